import Foundation
import Othello
import XCTest

/// The JSON that every language shares.
final class GoldenFormsTests: XCTestCase {
    private struct Forms: Decodable {
        struct Failure: Decodable { let parse: String, text: String, error: OthelloError }
        struct Step: Decodable {
            let call: String, now: UInt64?, color: Side?, move: Move?
            let error: String?, events: [Event]?, state: Match.State
        }
        struct Timed: Decodable { let steps: [Step] }

        let errors: [Failure], timed: Timed

        enum CodingKeys: String, CodingKey { case errors, timed = "timed_match" }
    }

    private let data = try! Data(contentsOf: golden("forms.json"))

    /// Swift leaves out nulls, and keys that follow from the others.
    private func assertPart(_ written: Any, of golden: Any?, _ type: String) {
        switch (written, golden) {
        case (let written as [String: Any], let golden as [String: Any]):
            for (key, value) in written { assertPart(value, of: golden[key], "\(type).\(key)") }
        case (let written as [Any], let golden as [Any]) where written.count == golden.count:
            for (value, other) in zip(written, golden) { assertPart(value, of: other, type) }
        case (let written as NSNumber, let golden as NSNumber):
            XCTAssertEqual(written.doubleValue, golden.doubleValue, accuracy: 1e-4, type)
        default: XCTAssertEqual("\(written)", golden.map { "\($0)" }, type)
        }
    }

    func testEachValueIsReadAndWrittenAlike() throws {
        let types: [String: Codable.Type] = [
            "Position": Position.self, "Game": Game.self, "Request": Request.self, "Match": Match.self,
            "MatchState": Match.State.self, "Streak": Streak.self, "Events": [Event].self, "Outcome": Outcome.self,
            "SearchResult": SearchResult.self, "Review": Review.self, "Puzzle": Puzzle.self,
            "Attempt": Puzzle.Attempt.self, "BookMove": Book.Entry.self,
        ]
        let values = try XCTUnwrap((JSONSerialization.jsonObject(with: data) as? [String: Any])?["values"] as? [Any])
        // Swift passes an answer as its request and its move.
        for case let value as [String: Any] in values where value["type"] as? String != "Answer" {
            let name = try XCTUnwrap(value["type"] as? String)
            let json = try JSONSerialization.data(withJSONObject: value["json"]!, options: .fragmentsAllowed)
            let type = try XCTUnwrap(types[name])
            let read: any Codable = try JSONDecoder().decode(type, from: json)
            let written = try JSONEncoder().encode(read)
            assertPart(
                try JSONSerialization.jsonObject(with: written, options: .fragmentsAllowed), of: value["json"], name)
        }
    }

    func testErrorsHaveTheirCodesAndFields() throws {
        let parsers: [String: (String) throws -> Any] = [
            "Game": { try Game($0) }, "Record": Record.init(text:), "Match": Match.init(saved:),
        ]
        for failure in try JSONDecoder().decode(Forms.self, from: data).errors {
            XCTAssertThrowsError(try parsers[failure.parse]!(failure.text)) {
                XCTAssertEqual($0 as? OthelloError, failure.error)
            }
        }
    }

    func testATimedMatchHasTheSameStateAfterEveryCall() throws {
        let clock = TimeControl(milliseconds: 300_000, increment: 3000)
        let match = try Match(white: .level(7), seed: 5, clock: clock, handicap: Handicap(corners: 1), deal: true)
        for step in try JSONDecoder().decode(Forms.self, from: data).timed.steps {
            do {
                let events = try call(step, on: match)
                XCTAssertEqual(events, step.events)
            } catch let error as OthelloError {
                XCTAssertEqual(error.name, step.error)
            }
            XCTAssertEqual(match.state, step.state)
        }
    }

    private func call(_ step: Forms.Step, on match: Match) throws -> [Event] {
        switch step.call {
        case "tick": return try match.tick(at: step.now!)
        case "pause": return try match.pause(at: step.now!)
        case "play": return try match.play(step.move!)
        case "play_as": return try match.play(step.move!, as: step.color!, at: step.now!)
        case "play_computer": return try match.playComputer()
        case "resume": try match.resume(at: step.now!)
        case "take_back": try match.takeBack()
        default:
            let request = try XCTUnwrap(match.request)
            return try match.accept(request.opponent.choose(in: request.position, seed: request.seed), for: request)
        }
        return []
    }
}
