import Dispatch

/// A request being answered on a thread of its own. Any thread may use it, and releasing it cancels it.
public final class Thinking: @unchecked Sendable {
    private let handle: OpaquePointer

    /// Starts at once.
    public init(_ request: Request) throws { handle = try newHandle { othello_thinking_new([request.raw], $0) } }
    deinit { othello_thinking_free(handle) }

    /// What is being answered, for `Match.accept`.
    public var request: Request { Request(infallible { othello_thinking_get_request(handle, $0) }) }
    /// Whether it has been paused and not resumed.
    public var isPaused: Bool { infallible { othello_thinking_is_paused(handle, $0) } }
    /// How many seconds it has thought, pauses left out.
    public var elapsed: Double { infallible { othello_thinking_get_elapsed(handle, $0) } }

    /// Puts the thread to sleep and holds back the answer. Pausing does not change the move.
    public func pause() { othello_thinking_pause(handle) }
    /// Carries on after a pause.
    public func resume() { othello_thinking_resume(handle) }
    /// Stops for good. Asking for the move then throws `CancellationError`.
    public func cancel() { othello_thinking_cancel(handle) }

    /// The move, or nil while it is thinking or paused. It never blocks.
    public func poll() throws -> Move? { try move { othello_thinking_poll(handle, $0) } }

    /// Blocks until there is a move, or for at most this long.
    public func wait(milliseconds: Int) throws -> Move? {
        try move { othello_thinking_wait_for(handle, UInt32(clamping: milliseconds), $0) }
    }

    /// The move, once there is one. Cancelling the task cancels the thinking.
    public func answer() async throws -> Move {
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                // Waiting blocks, which a thread of the cooperative pool must not do.
                DispatchQueue.global().async { continuation.resume(with: Result { try self.wait() }) }
            }
        } onCancel: {
            cancel()
        }
    }

    private func wait() throws -> Move { try known(move { othello_thinking_wait(handle, $0) }) }

    private func move(_ call: (UnsafeMutablePointer<othello_move>) -> othello_error) throws -> Move? {
        try cancellable { Move(rawValue: try output(call)) }
    }
}
