extension Review {
    /// How hard a review looks, and at which moves.
    public struct Options: Hashable, Sendable {
        /// A fraction of a second a game.
        public static let quick = Options(preset: OTHELLO_PRESET_QUICK)
        /// About a second a game.
        public static let standard = Options(preset: OTHELLO_PRESET_DEFAULT)
        /// Several seconds a game, and exact from 24 empty squares.
        public static let thorough = Options(preset: OTHELLO_PRESET_THOROUGH)

        /// A depth, nodes or milliseconds for each search, with the last 18 empty squares solved.
        public static func limits(_ limits: Limits) -> Options {
            Options(preset: OTHELLO_PRESET_DEFAULT, limits: limits)
        }

        fileprivate let preset: othello_preset
        fileprivate var limits = Limits()
        /// Solves each position with at most this many empty squares, whatever the limits.
        public var exactFrom: Int?
        /// Reviews only the moves played with at most this many empty squares.
        public var fromEmpties = 64
        /// How many of the first moves are charged to nobody. Nil is those that its record or match dealt.
        public var dealtMoves: Int?
        /// The language of reasons, comments and annotations, as for `translate`. Nil is English.
        public var language: String?

        fileprivate func raw() throws -> othello_review_options {
            let search = limits.searchOptions
            guard search.soft_milliseconds == 0, search.has_clock == 0, search.win_draw_loss == 0 else {
                throw invalidArgument("a review's limits are depth, nodes and milliseconds")
            }
            guard fromEmpties > 0 else { throw invalidArgument("fromEmpties cannot be \(fromEmpties)") }
            var options = othello_review_options()
            options.size = sizeField(of: options)
            (options.depth, options.nodes, options.milliseconds) = (search.depth, search.nodes, search.milliseconds)
            (options.preset, options.from_empties) = (preset, UInt32(clamping: fromEmpties))
            if let dealtMoves {
                options.dealt_moves = dealtMoves == 0 ? .max : try exactly(dealtMoves, "dealtMoves")
            }
            if let exactFrom {
                options.exact_from = exactFrom == 0 ? OTHELLO_NONE : try exactly(exactFrom, "exactFrom")
            }
            return options
        }
    }

    /// A move that a running review has just scored. They come last move first.
    public struct Progress: Hashable, Sendable, Codable {
        /// The position before the move, and the move's index in `Game.moves`.
        public let position: Position, ply: Int
        /// The move played, and the best one.
        public let played: Move, best: Move
        /// The score after the move played, for the mover and for Black, and the discs that it gave away.
        public let score: Float, blackScore: Float, loss: Float
        /// Whether the loss is proven.
        public let isExact: Bool
        /// How many moves are still to come.
        public let remaining: Int

        fileprivate init?(_ raw: othello_move_review, remaining: UInt32) {
            guard let played = Move(rawValue: raw.played), let best = Move(rawValue: raw.best) else { return nil }
            (position, ply, self.played, self.best) = (Position(raw.position), Int(raw.ply), played, best)
            (score, blackScore, loss) = (raw.played_score, raw.black_score, raw.loss)
            (isExact, self.remaining) = (raw.is_exact, Int(remaining))
        }
    }
}

extension Searcher {
    /// Gets each move as it is scored, on the reviewing thread.
    public typealias OnMove = (Review.Progress) -> Void

    /// A verdict on each move, with the graph and each side's accuracy and turning point.
    public func review(
        _ game: Game, options: Review.Options = .standard, canceller: Canceller? = nil, onMove: OnMove? = nil
    ) throws -> Review {
        try review(game, options, Context(onMove, canceller), read: Review.init)
    }

    /// A record's review, and a copy of it with marks, comments and the better lines, to write as PGN or SGF.
    public func annotate(
        _ record: Record, options: Review.Options = .standard, canceller: Canceller? = nil, onMove: OnMove? = nil
    ) throws -> (review: Review, annotated: Record) {
        try review(record.game, options, Context(onMove, canceller)) { review in
            try (Review(review), Record(handle: newHandle { othello_review_annotate(review, record.handle, $0) }))
        }
    }

    private func review<T>(
        _ game: Game, _ options: Review.Options, _ context: Context<OnMove>, read: (OpaquePointer) throws -> T
    ) throws -> T {
        defer { withExtendedLifetime(game) {} }
        return try exclusively { searcher in
            try reviewing(options, context, read: read) { othello_review_new(searcher, game.handle, $0, $1) }
        }
    }
}

extension Position {
    /// The best move with its line and reasons, found on this thread. Cancelling throws `CancellationError`.
    public func hint(options: Review.Options = .standard, canceller: Canceller? = nil) throws -> MoveReview {
        try cancellable {
            try reviewing(options, Context(nil, canceller), read: Review.init) {
                othello_review_new_hint([raw], $0, $1)
            }
            .moves[0]
        }
    }
}

private func reviewing<T>(
    _ given: Review.Options, _ context: Context<Searcher.OnMove>, read: (OpaquePointer) throws -> T,
    call: (UnsafePointer<othello_review_options>, UnsafeMutablePointer<OpaquePointer?>) -> Int32
) throws -> T {
    var options = try given.raw()
    options.context = context.pointer
    options.should_stop = { Context<Searcher.OnMove>.at($0).shouldStop }
    options.on_move = { context, move, remaining in
        guard let progress = Review.Progress(move!.pointee, remaining: remaining) else { return }
        Context<Searcher.OnMove>.at(context).callback?(progress)
    }
    defer { withExtendedLifetime(context) {} }
    let review = try Pointers.during { pointers in
        options.language = try given.language.map { try pointers.to(text: $0) }
        return try newHandle { call(&options, $0) }
    }
    defer { othello_review_free(review) }
    return try read(review)
}
