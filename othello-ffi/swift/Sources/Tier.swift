import Dispatch

/// A level of play. Its move depends only on the position and a seed, on every platform.
public enum Tier: Int32, CaseIterable, Sendable, CustomStringConvertible {
    case beginner = 1, casual, club, strong, master

    /// Reads a name or an alias, such as `club` or `Advanced`.
    public init(_ name: String) throws {
        self.init(rawValue: try output { othello_tier_parse(try withoutNul(name), $0) })!
    }

    public var description: String { try! text { othello_tier_format(rawValue, $0, $1, $2) } }

    /// The tier's move, found on this thread.
    public func choose(in position: Position, seed: UInt64 = 0) throws -> Move {
        Move(rawValue: try output { othello_tier_choose(rawValue, [position.raw], seed, $0) })!
    }
}

/// The thinking that a match waits for, as a value that can go to any task.
public struct Request: Hashable, Sendable {
    /// The position to move in.
    public let position: Position
    /// The tier that is to move.
    public let tier: Tier
    /// The seed of its choice.
    public let seed: UInt64

    var raw: othello_request { othello_request(position: position.raw, seed: seed, tier: tier.rawValue) }

    /// Thinks on a thread of its own. Cancelling the task stops it, and throws `CancellationError`.
    public func answer() async throws -> Move {
        let thinking = try Thinking(self)
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                // Waiting blocks, which a thread of the cooperative pool must not do.
                DispatchQueue.global().async { continuation.resume(with: Result { try thinking.wait() }) }
            }
        } onCancel: {
            thinking.cancel()
        }
    }
}

/// The C functions that it calls are safe on several threads at once.
private final class Thinking: @unchecked Sendable {
    private let handle: OpaquePointer

    init(_ request: Request) throws { handle = try newHandle { othello_thinking_new([request.raw], $0) } }
    deinit { othello_thinking_free(handle) }

    func cancel() { othello_thinking_cancel(handle) }

    func wait() throws -> Move {
        do {
            return Move(rawValue: try output { othello_thinking_wait(handle, $0) })!
        } catch let error as OthelloError where error.code == OTHELLO_ERROR_CANCELLED {
            throw CancellationError()
        }
    }
}
