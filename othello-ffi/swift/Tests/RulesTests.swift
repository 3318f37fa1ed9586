import Foundation
import Othello
import XCTest

final class RulesTests: XCTestCase {
    func testGoldenFile() throws {
        let lines = try String(contentsOf: golden("moves.txt"), encoding: .utf8).split(separator: "\n").filter {
            !$0.hasPrefix("#")
        }
        XCTAssertGreaterThan(lines.count, 100)
        for line in lines {
            let words = line.split(separator: " ").map(String.init)
            if words[0] != "daily" {
                let opponent = try words[0] == "tier" ? Opponent(Tier(words[1])) : .level(Int(words[1])!)
                let move = try opponent.choose(in: Position(words[3] + words[4]), seed: UInt64(words[2])!)
                XCTAssertEqual(move.description, words[5], String(line))
            } else {
                let day = try Day(words[1])
                XCTAssertEqual(Match(daily: day).state.person, words[2] == "black" ? .black : .white)
                XCTAssertNoThrow(try day.verify(words[3]), String(line))
            }
        }
    }

    func testEnumsHaveTheHeadersNumbers() {
        XCTAssertEqual(Tier.allCases.map(\.description), ["Beginner", "Casual", "Club", "Strong", "Master"])
        XCTAssertEqual(Side.white.rawValue, OTHELLO_WHITE)
        XCTAssertEqual(Verdict.win.rawValue, OTHELLO_VERDICT_WIN)
        XCTAssertEqual(Match.Status.over.rawValue, OTHELLO_STATUS_OVER)
        XCTAssertEqual(Grade.blunder.rawValue, OTHELLO_GRADE_BLUNDER)
        XCTAssertEqual(Symmetry.flipAntiDiagonal.rawValue, OTHELLO_SYMMETRY_FLIP_ANTI_DIAGONAL)
        XCTAssertEqual(OthelloLibrary.version, OTHELLO_VERSION)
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
        let outcome = try XCTUnwrap(Position(wipeOut).outcome)
        XCTAssertEqual(try Match(from: Game("c4c5e6e3e2d6c6b4")).play(Move("a4")).last, .ended(outcome))
        try game.play(.pass)
        try game.undo()
        try game.redo()
        XCTAssertEqual(game.moves.last, .pass)
    }

    func testSymmetriesAndSetUpBoards() throws {
        let turned = ending.transformed(by: .rotate90)
        XCTAssertEqual(try Move("a1").transformed(by: .rotate90), try Move("h1"))
        XCTAssertEqual(turned.transformed(by: Symmetry.rotate90.inverse), ending)
        XCTAssertEqual(
            turned.transformed(by: turned.canonicalSymmetry), ending.transformed(by: ending.canonicalSymmetry))
        XCTAssertEqual(try Position(black: 1, white: 2, turn: .black).legalMask, 4)
        XCTAssertTrue(try Position(black: 1, white: 2, turn: .white).mustPass)
        XCTAssertTrue(try Position(black: 1, white: 0, turn: .white).isGameOver)
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try Position(black: 1, white: 1, turn: .black) }
    }

    func testOpenings() throws {
        let (book, game) = (try Book(), try Game("f5"))
        XCTAssertEqual([try Game("c4e3f6e6f5").opening, game.opening], ["Tiger", nil])
        XCTAssertEqual(book.moves(in: game.position).last?.move, try Move("f4"))
        XCTAssertTrue(try [Move("d6"), Move("f6")].contains(book.choose(in: game.position, seed: 7)))
        XCTAssertNil(book.choose(in: ending))
        XCTAssertTrue(try smallSearcher().review(game, options: .limits(Limits(depth: 1))).moves[0].isBook)

        let withoutPositions = Data("othello-book".utf8) + [1, 0, 0, 0, 0, 0, 0, 0, 0xd4, 0x18, 0xbf, 0x38]
        let path = try temporaryPath("empty.book")
        try withoutPositions.write(to: URL(fileURLWithPath: path))
        XCTAssertEqual(try Book(contentsOfFile: path).moves(in: .start), [])
        XCTAssertNil(try Book(bytes: withoutPositions).choose(in: .start))
        assertFails(OTHELLO_ERROR_SAVE_DAMAGED) { try Book(bytes: withoutPositions.dropLast()) }
    }

    func testACopyOfAGameKeepsItsUndoneMoves() throws {
        let game = try Game(moves: [Move("d1")], from: ending)
        try game.undo()
        let copy = game.copy()
        try game.redo()
        XCTAssertEqual(copy.undoneMoves, game.moves)
        XCTAssertEqual(copy.position, game.start)
    }
}
