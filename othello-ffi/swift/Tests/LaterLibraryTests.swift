import XCTest

@testable import Othello

final class LaterLibraryTests: XCTestCase {
    func testAnUnknownStatusOrEndingIsNoTrap() throws {
        let match = Match(black: .club)
        var state: othello_match_state = infallible { othello_match_get_state(match.handle, $0) }
        var details: othello_match_details = infallible { othello_match_get_details(match.handle, $0) }
        state.status = 99
        XCTAssertNil(Match.State(state, details).status)
        XCTAssertEqual(Match.State(state, details).nearestStatus, .computerToMove)
        details.ending = 99
        XCTAssertEqual(Match.State(state, details).ending, .unknown)
        XCTAssertEqual(Match.State(state, details).nearestStatus, .over)
    }

    func testOtherUnknownNumbersAreErrorsOrUnknownCases() {
        XCTAssertEqual(Reason.Kind(number: 99), .unknown)
        XCTAssertEqual(Streak.Change(number: 99), .unknown)
        XCTAssertNil(Opponent(rawValue: 6).tier)
        assertFails(OTHELLO_ERROR_UNSUPPORTED) { try known(Tier(rawValue: 6)) }
    }

    /// A level is a number that `Tier` lacks, as a new tier would be.
    func testARequestNamesTheTierThatTheLibraryTakesForNearest() throws {
        for level in Opponent.levels {
            let match = try Match(black: level)
            let state: othello_match_state = infallible { othello_match_get_state(match.handle, $0) }
            XCTAssertEqual(match.request?.tier.rawValue, state.players.0)
        }
    }
}
