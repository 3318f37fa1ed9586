import Foundation
import Othello
import XCTest

final class OthelloTests: XCTestCase {
    /// Black's moves score a7 -10, g2 -24, f1 -30 and d1 -36.
    let ending = try! Position("OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X")

    func assertFails(_ code: Int32, line: UInt = #line, _ work: () throws -> Any) {
        XCTAssertThrowsError(try work(), line: line) { XCTAssertEqual(($0 as? OthelloError)?.code, code, line: line) }
    }

    func testGoldenFile() throws {
        let file = URL(fileURLWithPath: #filePath + "/../../../../othello/tests/golden/moves.txt").standardized
        let lines = try String(contentsOf: file, encoding: .utf8).split(separator: "\n").filter { !$0.hasPrefix("#") }
        XCTAssertGreaterThan(lines.count, 100)
        for line in lines {
            let words = line.split(separator: " ").map(String.init)
            if words[0] == "tier" {
                let move = try Tier(words[1]).choose(in: Position(words[3] + words[4]), seed: UInt64(words[2])!)
                XCTAssertEqual(move.description, words[5], String(line))
            } else if words[0] == "daily" {
                let day = try Day(words[1])
                XCTAssertEqual(Match(daily: day).person, words[2] == "black" ? .black : .white)
                XCTAssertNoThrow(try day.verify(words[3]), String(line))
            }
        }
    }

    func testEnumsHaveTheHeadersNumbers() {
        XCTAssertEqual(Tier.allCases.map(\.description), ["Beginner", "Casual", "Club", "Strong", "Master"])
        XCTAssertEqual(Side.white.rawValue, OTHELLO_WHITE)
        XCTAssertEqual(Verdict.win.rawValue, OTHELLO_VERDICT_WIN)
        XCTAssertEqual(Match.Status.over.rawValue, OTHELLO_STATUS_OVER)
        XCTAssertEqual(
            Record.TextFormat.allCases.map(\.rawValue),
            [
                OTHELLO_FILE_TRANSCRIPT, OTHELLO_FILE_CSV, OTHELLO_FILE_GGF, OTHELLO_FILE_PGN, OTHELLO_FILE_SGF,
                OTHELLO_FILE_OBF,
            ])
    }

    func testRules() throws {
        XCTAssertEqual(Position.start.legalMoves.map(\.description), ["d3", "c4", "f5", "e6"])
        XCTAssertEqual(try Position.start.flips(Move("f5")), [try Move("e5")])
        XCTAssertEqual(try Position.start.playing(Move("f5"))[Move("e5")], .black)
        XCTAssertNil(Position.start[.pass])
        XCTAssertEqual(try Game("c4c5e6e3e2d6c6b4a4").position.outcome?.score(of: .black), 64)
        assertFails(OTHELLO_ERROR_FLIPS_NOTHING) { try Position.start.playing(Move("a1")) }
        assertFails(OTHELLO_ERROR_PARSE) { try Game("f5\0d6") }

        let game = try Game("e6f6d3e7e8d8g7f8")
        XCTAssertEqual(game.position.legalMoves, [.pass])
        XCTAssertEqual(try Match(passes: .confirmed, from: game).play(.pass), [.passed(.black)])
        XCTAssertEqual(try Match(from: Game("c4c5e6e3e2d6c6b4")).play(Move("a4")).last, .ended(winner: .black))
        try game.play(.pass)
        try game.undo()
        try game.redo()
        XCTAssertEqual(game.moves.last, .pass)
    }

    func testMatch() async throws {
        let match = Match(white: .strong, seed: 3)
        let (f5, e5) = try (Move("f5"), Move("e5"))
        XCTAssertEqual(try match.play(f5), [.placed(.black, f5), .flipped(.black, e5, run: 0, distance: 1)])
        let request = try XCTUnwrap(match.request)
        let move = try await request.answer()
        XCTAssertEqual(move, try Tier.strong.choose(in: match.position, seed: 3))
        try match.takeBack()
        assertFails(OTHELLO_ERROR_STALE_ANSWER) { try match.accept(move, for: request) }
        try match.redo()
        try match.accept(move, for: request)
        XCTAssertEqual(try Match(saved: match.saved).lastSquare, move)
        XCTAssertEqual(match.rematch().moveCount, 0)
    }

    func testCancellingATaskStopsItsWork() async throws {
        let request = try XCTUnwrap(Match(black: .master).request)
        let task = Task { () -> (Bool, Bool) in
            withUnsafeCurrentTask { $0?.cancel() }
            let isExact = try Searcher(hashBytes: 1 << 16).search(.start).isExact
            do { _ = try await request.answer() } catch is CancellationError { return (isExact, true) }
            return (isExact, false)
        }
        let (isExact, wasCancelled) = try await task.value
        XCTAssertTrue(!isExact && wasCancelled)
    }

    func testStreak() throws {
        let (streak, day) = (Streak(), try Day(unixTime: 1_798_761_600))
        XCTAssertEqual(day.description, "2027-01-01")
        assertFails(OTHELLO_ERROR_UNFINISHED) { try streak.record(Match(daily: day)) }
        streak.record(.win, on: day)
        XCTAssertEqual(try Streak(saved: streak.saved).lengths(on: day).current, 1)
    }

    func testSearchAndReview() throws {
        let searcher = try Searcher(hashBytes: 1 << 20)
        XCTAssertEqual(try searcher.search(ending).line.first, try Move("a7"))
        XCTAssertEqual(try searcher.analyse(ending).map(\.score), [-10, -24, -30, -36])
        XCTAssertEqual(try searcher.search(.start, Limits(depth: 3)).depth, 3)
        XCTAssertEqual(try searcher.review(Game("d1", from: ending)).map(\.loss), [26])
    }

    func testRecords() throws {
        let record = Record(try Game("c4c5e6e3e2d6c6b4a4"))
        try record.setPlayer(.white, to: "Club")
        try record.setTag("Event", to: "Café")
        let read = try Record.read(record.formatted(as: .pgn).utf8)[0].get()
        XCTAssertEqual([read.player(.white), read.tag("Event"), read.result], ["Club", "Café", "64-0"])
        XCTAssertEqual(try Record.read("f5a1\ne6\n".utf8).map { try? $0.get().game.transcript }, [nil, "e6"])
    }
}
