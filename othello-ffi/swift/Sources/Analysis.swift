/// Scores all the moves of positions, and never loses or repeats what it has finished. What is learned in a position
/// flows back to those before it. It works on the caller's thread, and is cancelled as a `Searcher` is.
public final class Analysis {
    /// How far it has come.
    public struct Update: Hashable, Sendable {
        /// A result for each legal move, best first.
        public let rows: [SearchResult]
        /// How long a proof still needs, once it can tell.
        public let secondsLeft: Double?

        init(_ raw: othello_update) {
            rows = UnsafeBufferPointer(start: raw.rows, count: Int(raw.row_count)).map(SearchResult.init)
            secondsLeft = raw.seconds_left < 0 ? nil : raw.seconds_left
        }
    }

    /// Gets the rows as they change, on the searching thread.
    public typealias OnUpdate = (Update) -> Void

    private let handle: OpaquePointer
    private var isBusy = false

    /// With a `path` it starts from the book there, if any, and saves to it every ten seconds and at the end of each call.
    public init(path: String? = nil, threads: Int = 1, hashBytes: Int = 64 << 20) throws {
        var options = othello_searcher_options()
        options.size = sizeField(of: options)
        (options.threads, options.hash_bytes) = (UInt32(clamping: threads), max(hashBytes, 1))
        let path = try path.map(withoutNul)
        handle = try newHandle { out in
            path.map { othello_analysis_open($0, [options], out) } ?? othello_analysis_new([options], out)
        }
    }

    deinit { othello_analysis_free(handle) }

    /// Deepens all the moves together, the close ones most, and gives a row for each, best first.
    public func run(
        _ position: Position, _ limits: Limits = Limits(), canceller: Canceller? = nil, onUpdate: OnUpdate? = nil
    ) throws -> [SearchResult] {
        try within(limits, canceller, onUpdate) { options in
            try array { othello_analysis_run(handle, [position.raw], options, $0, $1, $2) }.map(SearchResult.init)
        }
    }

    /// The exact result of a position with up to 40 empty squares. If it is cancelled, a later call carries on.
    public func solve(_ position: Position, canceller: Canceller? = nil, onUpdate: OnUpdate? = nil) throws
        -> SearchResult
    {
        try within(Limits(), canceller, onUpdate) { options in
            SearchResult(try output { othello_analysis_solve(handle, [position.raw], options, $0) })
        }
    }

    /// The rows that are known of a position, without a search.
    public func known(_ position: Position) throws -> [SearchResult] {
        try within(Limits(), nil, nil) { _ in
            try array { othello_analysis_get_known(handle, [position.raw], $0, $1, $2) }.map(SearchResult.init)
        }
    }

    private func within<T>(
        _ limits: Limits, _ canceller: Canceller?, _ onUpdate: OnUpdate?,
        work: (UnsafePointer<othello_search_options>) throws -> T
    ) throws -> T {
        let context = Context(onUpdate, canceller)
        var options = limits.searchOptions
        options.context = context.pointer
        options.should_stop = { Context<OnUpdate>.at($0).shouldStop }
        options.on_update = { Context<OnUpdate>.at($0).callback?(Update($1!.pointee)) }
        if isBusy {
            throw OthelloError(code: OTHELLO_ERROR_BUSY, description: "a callback cannot use its own analysis")
        }
        isBusy = true
        defer { withExtendedLifetime(context) { isBusy = false } }
        return try work([options])
    }
}
