/// Finds best moves and scores, on the caller's thread. If that runs a task, cancelling the task
/// ends the work with what has been found so far, as a `Canceller` does.
public final class Searcher {
    /// Gets the best result each time a search completes a stage, on the searching thread.
    public typealias OnProgress = (SearchResult) -> Void

    private let handle: OpaquePointer
    private var isBusy = false
    /// How many threads it uses, and the size of its hash table.
    public let threads: Int, hashBytes: Int
    /// The instruction set that it uses.
    public let kernel: String

    /// A searcher with up to 64 threads and a hash table that lasts from one call to the next. `kernel` forces an
    /// instruction set, named as by `OthelloLibrary.kernel`.
    public init(threads: Int = 1, hashBytes: Int = 64 << 20, kernel: String? = nil) throws {
        let handle = try Pointers.during { pointers in
            var options = othello_searcher_options()
            options.size = sizeField(of: options)
            (options.threads, options.hash_bytes) = (UInt32(clamping: threads), max(hashBytes, 1))
            options.kernel = try kernel.map(pointers.to(text:))
            return try newHandle { othello_searcher_new(&options, $0) }
        }
        let info: othello_searcher_info = infallible { othello_searcher_get_info(handle, $0) }
        (self.handle, self.threads, self.hashBytes) = (handle, Int(info.threads), info.hash_bytes)
        self.kernel = String(cString: info.kernel)
    }

    deinit { othello_searcher_free(handle) }

    /// Forgets all earlier searches.
    public func clear() throws { try exclusively { try check(othello_searcher_clear($0)) } }

    /// The margin in discs that the evaluation expects for the side to move, without looking ahead.
    public func evaluate(_ position: Position) throws -> Float {
        try exclusively { handle in try output { othello_searcher_evaluate(handle, [position.raw], $0) } }
    }

    /// The best move within the limits.
    public func search(
        _ position: Position, _ limits: Limits = Limits(), canceller: Canceller? = nil, onProgress: OnProgress? = nil
    ) throws -> SearchResult {
        try within(limits, canceller, onProgress) { handle, options in
            SearchResult(try output { othello_searcher_search(handle, [position.raw], options, $0) })
        }
    }

    /// One result for each legal move, best first.
    public func analyse(
        _ position: Position, _ limits: Limits = Limits(), canceller: Canceller? = nil, onProgress: OnProgress? = nil
    ) throws -> [SearchResult] {
        try within(limits, canceller, onProgress) { handle, options in
            try array { othello_searcher_analyse(handle, [position.raw], options, $0, $1, $2) }
                .map(SearchResult.init)
        }
    }

    /// A callback that used its own searcher would corrupt it.
    func exclusively<T>(_ work: (OpaquePointer) throws -> T) throws -> T {
        if isBusy {
            throw OthelloError(code: OTHELLO_ERROR_BUSY, description: "a callback cannot use its own searcher")
        }
        isBusy = true
        defer { isBusy = false }
        return try work(handle)
    }

    private func within<T>(
        _ limits: Limits, _ canceller: Canceller?, _ onProgress: OnProgress?,
        work: (OpaquePointer, UnsafePointer<othello_search_options>) throws -> T
    ) throws -> T {
        let context = Context(onProgress, canceller)
        var options = limits.searchOptions
        options.context = context.pointer
        options.should_stop = { Context<OnProgress>.at($0).shouldStop }
        options.on_progress = { Context<OnProgress>.at($0).callback?(SearchResult($1!.pointee)) }
        defer { withExtendedLifetime(context) {} }
        return try exclusively { try work($0, [options]) }
    }
}
