import Foundation
import Othello
import XCTest

final class SearchTests: XCTestCase {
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

    func testSearchAndReview() throws {
        let searcher = try Searcher(hashBytes: 1 << 20)
        XCTAssertEqual(try searcher.search(ending).line.first, try Move("a7"))
        XCTAssertEqual(try searcher.analyse(ending).map(\.score), [-10, -24, -30, -36])
        XCTAssertEqual(try searcher.search(.start, Limits(depth: 3)).depth, 3)
        XCTAssertEqual(try searcher.review(Game("d1", from: ending)).moves.map(\.loss), [26])
    }

    func testAnAnalysisReportsAndKeepsItsRows() throws {
        let analysis = try Analysis(hashBytes: 1 << 20)
        var last: [SearchResult] = []
        let rows = try analysis.run(ending) { last = $0.rows }
        XCTAssertEqual(rows.map(\.score), [-10, -24, -30, -36])
        XCTAssertEqual(try [last, analysis.known(ending)].map { $0.map(\.move) }, [rows, rows].map { $0.map(\.move) })
        XCTAssertEqual(try analysis.solve(ending).error, 0)
    }

    func testAReviewInJapanese() throws {
        var options = Review.Options.quick
        options.language = "ja"
        let reason = try smallSearcher().review(Game(wipeOut), options: options).moves[7].reasons[0]
        XCTAssertTrue(reason.kind == .allowsWipeOut && reason.text == "b4では全滅します")
        XCTAssertEqual(try [translate("Tiger", into: "ja"), openingID("Rose-Bill")], ["虎定石", "rose-bill"])
        XCTAssertEqual(try winChance(score: 0, empties: 30), 0.5)
    }

    func testProgressAndACanceller() throws {
        let (searcher, canceller) = (try smallSearcher(), Canceller())
        var depths: [Int] = []
        // The start cannot be solved, so only the canceller ends this.
        let result = try searcher.search(.start, canceller: canceller) { result in
            depths.append(result.depth)
            assertFails(OTHELLO_ERROR_BUSY) { try searcher.clear() }
            if depths.count == 3 { canceller.cancel() }
        }
        XCTAssertTrue(canceller.isCancelled && depths == depths.sorted())
        XCTAssertEqual(result.move, result.line.first)
    }

    func testLimits() throws {
        let searcher = try Searcher(threads: 2, hashBytes: 1 << 20, kernel: "portable")
        XCTAssertTrue(searcher.threads == 2 && searcher.kernel == "portable")
        XCTAssertNotNil(try searcher.search(.start, Limits(clock: TimeControl(milliseconds: 0))).move)
        XCTAssertEqual(try searcher.analyse(.start, Limits(softMilliseconds: 0)).count, 4)
        XCTAssertEqual(try searcher.search(ending, Limits(winDrawLoss: true)).accuracy, .winDrawLoss)
        XCTAssertEqual(try searcher.evaluate(Game(wipeOut).position), -64)
        assertFails(OTHELLO_ERROR_PARSE) { try Searcher(kernel: "mmx") }
    }

    func testAReviewHasAGraphGradesAndProgress() throws {
        var remaining: [Int] = []
        let review = try smallSearcher().review(Game(wipeOut), options: .quick) { remaining.append($0.remaining) }
        XCTAssertEqual(remaining, Array((0..<9).reversed()))
        XCTAssertTrue(review.isComplete && review.blackScores.count == 10 && review.blackScores.last == 64)
        XCTAssertEqual(review.moves[7].grade, .blunder)
        XCTAssertEqual(review.moves[7].reasons.first?.kind, .allowsWipeOut)
        XCTAssertEqual(review.moves[7].reasons.first?.text, "b4 allows a wipe-out")
        XCTAssertEqual(review.moves[7].playedLine.map(\.description), ["b4", "a4"])
        XCTAssertEqual(review[.white].turningPoint?.position.turn, .white)
        XCTAssertLessThan(review.white.accuracy, review.black.accuracy)
    }

    func testAReviewCanBeNarrowedAndCancelled() throws {
        let (searcher, game, canceller) = (try smallSearcher(), try Game(wipeOut), Canceller())
        var options = Review.Options.limits(Limits(depth: 1))
        options.exactFrom = 0
        XCTAssertFalse(try ending.hint(options: options).isExact)
        options.fromEmpties = 54
        XCTAssertEqual(try searcher.review(game, options: options).moves.map(\.ply), [6, 7, 8])
        let stopped = try searcher.annotate(Record(game), canceller: canceller) { _ in canceller.cancel() }
        XCTAssertFalse(stopped.review.isComplete)
        XCTAssertThrowsError(try Position.start.hint(canceller: canceller)) { XCTAssertTrue($0 is CancellationError) }
        options = .limits(Limits(winDrawLoss: true))
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try searcher.review(game, options: options) }
        assertFails(OTHELLO_ERROR_GAME_OVER) { try game.position.hint() }
    }

    func testAnnotatingExcusesDealtMoves() throws {
        let record = Record(try Game(wipeOut))
        try record.setTag("Dealt", to: "2")
        let (review, annotated) = try smallSearcher().annotate(record, options: .quick)
        XCTAssertEqual(review.moves.prefix(3).map(\.isDealt), [true, true, false])
        XCTAssertEqual(try annotated.comment(at: 7), review.moves[7].comment)
    }

    func testPuzzles() throws {
        let puzzle = try Puzzle(seed: 7, empties: 8...10)
        XCTAssertEqual(try puzzle.position.hint().best, puzzle.solution[0])
        XCTAssertTrue(try puzzle.check(puzzle.solution).isSolved)
        XCTAssertEqual(
            try puzzle.check(puzzle.position.legalMoves.filter { $0 != puzzle.solution[0] }.suffix(1)).wrongMove, 0)
        XCTAssertEqual(
            try Puzzle.find(in: Game(moves: puzzle.solution, from: puzzle.position), empties: 2...20).first, puzzle)
        let daily = try Puzzle(daily: Day("2027-01-04"))
        XCTAssertEqual(try Puzzle(daily.position), daily)
        assertFails(OTHELLO_ERROR_NOT_A_PUZZLE) { try Puzzle(ending) }
    }
}
