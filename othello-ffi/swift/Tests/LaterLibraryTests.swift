import XCTest

@testable import Othello

final class LaterLibraryTests: XCTestCase {
    func testAnUnknownStatusOrEndingIsNoTrap() throws {
        let match = Match(black: .club)
        var state: othello_match_state = infallible { othello_match_get_state(match.handle, $0) }
        (state.status, state.ending) = (99, 99)
        XCTAssertEqual(Match.State(state).status, .unknown)
        XCTAssertEqual(Match.State(state).ending, .unknown)
    }

    func testOtherUnknownNumbersAreErrorsOrUnknownCases() {
        XCTAssertEqual(Reason.Kind(number: 99), .unknown)
        XCTAssertEqual(Streak.Change(number: 99), .unknown)
        XCTAssertNil(Opponent(rawValue: 6).tier)
        assertFails(OTHELLO_ERROR_UNSUPPORTED) { try known(Tier(rawValue: 6)) }
    }
}
