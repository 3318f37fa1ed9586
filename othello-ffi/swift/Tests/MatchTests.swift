import Foundation
import Othello
import XCTest

final class MatchTests: XCTestCase {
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
        XCTAssertEqual(try Match(saved: match.saved).state.lastSquare, move)
        XCTAssertEqual(match.rematch().state.moveCount, 0)
    }

    func testStreak() throws {
        let (streak, day) = (Streak(), try Day(unixTime: 1_798_761_600))
        XCTAssertEqual(day.description, "2027-01-01")
        assertFails(OTHELLO_ERROR_UNFINISHED) { try streak.record(Match(daily: day)) }
        streak.record(.win, on: day)
        XCTAssertEqual(try Streak(saved: streak.saved).lengths(on: day).current, 1)
    }

    func testALevelPlaysAlsoAfterALoad() async throws {
        let path = try temporaryPath("match.txt")
        try Match(black: .level(7), seed: 4).save(toFile: path)
        let match = try Match(contentsOfFile: path)
        let request = try XCTUnwrap(match.request)
        XCTAssertEqual(request.opponent.level, 7)
        XCTAssertEqual(match.state.black.computer, try Opponent("Level 7"))
        let move = try await request.answer()
        try match.accept(move, for: request)
        XCTAssertEqual(match.transcript, try Opponent.level(7).choose(in: .start, seed: 4).description)
        XCTAssertEqual(match.record.player(.black), "Level 7")
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try Opponent.level(21) }
    }

    func testOpponents() throws {
        XCTAssertEqual([Opponent.club.rating, Opponent.club.version], [1600, 1])
        XCTAssertEqual(Opponent.club.alias, "Advanced")
        XCTAssertTrue(Opponent.master.isAvailable)
        let seventh = try Opponent.level(7)
        XCTAssertGreaterThan(Opponent.suggested(after: [(seventh, .win), (seventh, .win)]).rating, seventh.rating)
        XCTAssertNotNil(Opponent.suggested(after: []).level)
        XCTAssertEqual(try Match().hintRequest(from: seventh).opponent, seventh)
    }

    func testClocks() throws {
        let match = try Match(white: .club, clock: TimeControl(milliseconds: 1000, increment: 50))
        try match.tick(at: 0)
        try match.pause(at: 400)
        XCTAssertTrue(match.state.isPaused)
        assertFails(OTHELLO_ERROR_PAUSED) { try match.play(Move("f5")) }
        try match.resume(at: 9000)
        try match.play(Move("f5"))
        XCTAssertEqual(match.state.black.millisecondsLeft, 650)
        let resigned = match.copy()
        XCTAssertEqual(try match.tick(at: 10_001), [.ended(try XCTUnwrap(match.state.outcome))])
        try resigned.resign(.black)
        XCTAssertEqual([match.state.outcome?.winner, resigned.state.outcome?.winner], [.black, .white])
        XCTAssertEqual([match.state.ending, resigned.state.ending], [.outOfTime, .resigned])
        XCTAssertEqual(resigned.state.outcome?.score(of: .white), 64)
    }

    func testSetUps() throws {
        let handicap = Handicap(.white, corners: 2)
        XCTAssertEqual(try Match(handicap: handicap).state.handicap, handicap)
        XCTAssertEqual(try Match(black: .club, handicap: Handicap(corners: 2)).state.handicap, handicap)
        XCTAssertEqual(try Match(dealSeed: 0).state.dealtMoves, 8)
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try Match(handicap: Handicap(.white, corners: -1)) }
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try Match(clock: TimeControl(milliseconds: 0)) }
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try Match(clock: TimeControl(milliseconds: 9, increment: -1)) }
        assertFails(OTHELLO_ERROR_OTHER_START) { try Match(dealSeed: 0, from: Game("f5")) }
    }

    func testThinkingPausesAndIsCancelled() async throws {
        let request = Request(position: ending, opponent: .master)
        let thinking = try Thinking(request)
        thinking.pause()
        XCTAssertTrue(thinking.isPaused)
        XCTAssertNil(try thinking.poll() ?? thinking.wait(milliseconds: 20))
        thinking.resume()
        let move = try await thinking.answer()
        XCTAssertEqual(move, try Move("a7"))
        XCTAssertEqual(thinking.request, request)
        thinking.cancel()
        XCTAssertThrowsError(try thinking.poll()) { XCTAssertTrue($0 is CancellationError) }
    }

    func testTheDailyGame() throws {
        let day = try Day(year: 2027, month: 1, day: 1)
        let (match, next) = (Match(daily: day), try day.adding(days: 1))
        XCTAssertTrue(match.resumes(for: Streak(), on: day) && !match.resumes(for: Streak(), on: next) && day < next)
        XCTAssertEqual(try match.dailyStanding(for: Streak(), at: 1_798_761_600).ifWon, .started)
        XCTAssertEqual(match.state.daily, day)
        while match.state.status != .over {
            if match.position.turn == day.daily.side {
                try match.play(Tier.beginner.choose(in: match.position))
            } else {
                try match.accept(day.reply(in: match.position), for: XCTUnwrap(match.request))
            }
        }
        XCTAssertEqual(try day.verify(match.transcript).outcome, match.state.outcome)
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try Day(year: 2027, month: 2, day: 29) }

        let (streak, path) = (Streak(), try temporaryPath("streak.txt"))
        XCTAssertNil(streak.lastWin)
        XCTAssertEqual(try streak.record(match), .notAWin)
        let changes = [day, next, next, try day.adding(days: -9)].map { streak.record(.win, on: $0) }
        XCTAssertEqual(changes, [.started, .extended, .alreadyCounted, .backdated])
        try streak.save(toFile: path)
        XCTAssertEqual(try Streak(contentsOfFile: path).lastWin, next)
    }
}
