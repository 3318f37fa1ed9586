/// Ends searches and reviews from any thread, with what they have found so far. Once cancelled, it stays so.
public final class Canceller: @unchecked Sendable {
    let handle: OpaquePointer

    /// One that is not cancelled.
    public init() { handle = try! newHandle(othello_canceller_new) }
    deinit { othello_canceller_free(handle) }

    /// Whether it has been cancelled.
    public var isCancelled: Bool { othello_canceller_is_cancelled(UnsafeMutableRawPointer(handle)) }

    /// Stops all work that was given this canceller.
    public func cancel() { othello_canceller_cancel(handle) }
}

/// Reports a cancellation as the rest of Swift does.
func cancellable<T>(_ work: () throws -> T) throws -> T {
    do {
        return try work()
    } catch let error as OthelloError where error.code == OTHELLO_ERROR_CANCELLED {
        throw CancellationError()
    }
}

/// Takes a closure and a canceller through C to the callbacks.
final class Context<Callback> {
    let callback: Callback?
    private let canceller: Canceller?

    init(_ callback: Callback?, _ canceller: Canceller?) { (self.callback, self.canceller) = (callback, canceller) }

    var pointer: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }
    var shouldStop: Bool { Task.isCancelled || canceller?.isCancelled == true }

    static func at(_ pointer: UnsafeMutableRawPointer?) -> Context {
        Unmanaged<Context>.fromOpaque(pointer!).takeUnretainedValue()
    }
}
