/// A search ends at the first of these that it meets. With none, it solves the position.
public struct Limits: Hashable, Sendable {
    var depth: UInt32, nodes: UInt64, milliseconds: UInt32

    /// A limit below 1 counts as 1.
    public init(depth: Int? = nil, nodes: Int? = nil, milliseconds: Int? = nil) {
        self.depth = UInt32(clamping: depth.map { max($0, 1) } ?? 0)
        self.nodes = UInt64(nodes.map { max($0, 1) } ?? 0)
        self.milliseconds = UInt32(clamping: milliseconds.map { max($0, 1) } ?? 0)
    }
}

/// What a search found.
public struct SearchResult: Hashable, Sendable {
    /// The expected play, from the best move on. Empty only if the game is over.
    public let line: [Move]
    /// The final margin in discs for the side to move.
    public let score: Float
    /// Whether the score is the margin after perfect play.
    public let isExact: Bool
    /// How many discs ahead the search looked.
    public let depth: Int
    /// The positions visited.
    public let nodes: UInt64

    init(_ raw: othello_search_result) {
        line = prefix(raw.line_length, of: raw.line).compactMap(Move.init(rawValue:))
        (score, isExact, depth, nodes) = (raw.score, raw.accuracy == OTHELLO_ACCURACY_EXACT, Int(raw.depth), raw.nodes)
    }
}

/// The verdict on one move of a game. Scores are for the side that played it.
public struct MoveReview: Hashable, Sendable {
    /// The position before the move.
    public let position: Position
    /// The move played, and the best one.
    public let played: Move, best: Move
    /// The score after the move played, and the discs that it gave away.
    public let score: Float, loss: Float
    /// Whether the loss is proven.
    public let isExact: Bool

    init(_ raw: othello_move_review) {
        (position, played, best) = (Position(raw.position), Move(rawValue: raw.played)!, Move(rawValue: raw.best)!)
        (score, loss, isExact) = (raw.played_score, raw.loss, raw.is_exact)
    }
}

/// Finds best moves and scores, on the caller's thread. If that runs a task, cancelling the task
/// ends the work with what has been found so far.
public final class Searcher {
    private let handle: OpaquePointer
    private let isTaskCancelled: othello_stop_callback = { _ in Task.isCancelled }

    /// A searcher with up to 64 threads and a hash table that lasts from one call to the next.
    public init(threads: Int = 1, hashBytes: Int = 64 << 20) throws {
        var options = othello_searcher_options()
        options.size = sizeField(of: options)
        (options.threads, options.hash_bytes) = (UInt32(clamping: threads), max(hashBytes, 1))
        handle = try newHandle { othello_searcher_new(&options, $0) }
    }

    deinit { othello_searcher_free(handle) }

    /// The best move within the limits.
    public func search(_ position: Position, _ limits: Limits = Limits()) throws -> SearchResult {
        SearchResult(try output { othello_searcher_search(handle, [position.raw], [options(limits)], $0) })
    }

    /// One result for each legal move, best first.
    public func analyse(_ position: Position, _ limits: Limits = Limits()) throws -> [SearchResult] {
        try array { othello_searcher_analyse(handle, [position.raw], [options(limits)], $0, $1, $2) }
            .map(SearchResult.init)
    }

    /// A verdict on each move. The limits are for each search, and the last 18 empty squares are solved.
    public func review(_ game: Game, _ limits: Limits = Limits(depth: 10)) throws -> [MoveReview] {
        var options = othello_review_options()
        options.size = sizeField(of: options)
        (options.depth, options.nodes, options.milliseconds) = (limits.depth, limits.nodes, limits.milliseconds)
        options.should_stop = isTaskCancelled
        let review = try withExtendedLifetime(game) {
            try newHandle { othello_review_new(handle, game.handle, &options, $0) }
        }
        defer { othello_review_free(review) }
        return try array { othello_review_get_moves(review, $0, $1, $2) }.map(MoveReview.init)
    }

    private func options(_ limits: Limits) -> othello_search_options {
        var options = othello_search_options()
        options.size = sizeField(of: options)
        (options.depth, options.nodes, options.milliseconds) = (limits.depth, limits.nodes, limits.milliseconds)
        options.should_stop = isTaskCancelled
        return options
    }
}
