import Foundation
import Othello
import XCTest

final class CodingTests: XCTestCase {
    private func json(_ value: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return String(decoding: try encoder.encode(value), as: UTF8.self)
    }

    private func read<T: Decodable>(_ type: T.Type, _ json: String) throws -> T {
        try JSONDecoder().decode(type, from: Data(json.utf8))
    }

    private func assertSurvives<T: Codable & Equatable>(_ value: T, line: UInt = #line) {
        XCTAssertEqual(try read(T.self, json(value)), value, line: line)
    }

    func testTheFormsAreThoseOfTheCrate() throws {
        let request = Request(position: .start, opponent: try .level(7), seed: .max)
        XCTAssertEqual(
            try json(request), #"{"opponent":"level 7","position":"\#(Position.start)","seed":"18446744073709551615"}"#)
        XCTAssertEqual(try json(Game("f5")), #"{"moves":["f5"],"start":"\#(Position.start)"}"#)
        XCTAssertEqual(
            try json(Game(wipeOut).position.outcome),
            #"{"black_discs":13,"black_score":64,"white_discs":0,"white_score":0,"winner":"black"}"#)
        XCTAssertEqual(try json(Event.placed(.black, Move("f5"))), #"{"color":"black","kind":"placed","square":"f5"}"#)
        XCTAssertEqual(try [json(Tier.club), json(Verdict.win), json(Move.pass)], [#""club""#, #""win""#, #""pass""#])
        XCTAssertEqual(try read(Game.self, #"{"moves":["f5","d6"]}"#).transcript, "f5d6")
    }

    func testValuesSurvive() throws {
        let match = try Match(
            white: .level(3), seed: .max, clock: TimeControl(milliseconds: 9), handicap: Handicap(.black, corners: 1))
        try match.tick(at: 0)
        assertSurvives(try match.play(Move("f5")) + [.passed(.white)] + match.copy().resign(.black))
        assertSurvives(match.state)
        assertSurvives(match.request)
        assertSurvives(Match(daily: try Day("2027-01-01")).state)
        assertSurvives(Symmetry.allCases)
        assertSurvives([FileFormat.sgf, .edaxSgf, .json, .transcript])
        assertSurvives(try smallSearcher().analyse(ending))
        assertSurvives(try smallSearcher().review(Game(wipeOut), options: .quick))
        assertSurvives(try Puzzle(seed: 7, empties: 8...10))
        XCTAssertEqual(try read(Match.self, json(match)).saved, match.saved)
        let streak = Streak()
        streak.record(.win, on: try Day("2027-01-01"))
        XCTAssertEqual(try read(Streak.self, json(streak)).saved, streak.saved)
    }

    func testWhatAnAppStoredIsRead() throws {
        XCTAssertEqual(try read([Tier].self, #"[3, "Expert"]"#), [.club, .master])
        XCTAssertEqual(try read([Side].self, #"[1, "black"]"#), [.white, .black])
        XCTAssertEqual(try read(TimeControl.self, #"{"milliseconds":9,"increment":1}"#).milliseconds, 9)
        XCTAssertEqual(try read(Handicap.self, #"{"side":"white","corners":2}"#), Handicap(.white, corners: 2))
    }

    func testBadValuesAreRefused() {
        let request = #"{"position":"\#(Position.start)","opponent":"club","seed":"#
        XCTAssertEqual(try read(Request.self, request + "42}").seed, 42)
        let bad: [(Decodable.Type, String)] = [
            (Move.self, #""z9""#), (Move.self, "65"), (Side.self, #""red""#), (Opponent.self, #""level 21""#),
            (Day.self, #""2027-02-29""#), (Game.self, #"{"moves":["a1"]}"#), (Match.self, #""f5""#),
            (Event.self, #"{"kind":"placed"}"#), (Request.self, request + "9007199254740993}"),
        ]
        for (type, json) in bad {
            XCTAssertThrowsError(try read(type, json), json) { XCTAssertTrue($0 is DecodingError, json) }
        }
    }
}
