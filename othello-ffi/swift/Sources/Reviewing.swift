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
        /// How many of the first moves are charged to nobody. Nil is none, or for a record what its tags say.
        public var dealtMoves: Int?

        fileprivate func raw() throws -> othello_review_options {
            let search = limits.searchOptions
            guard limits.timeOptions == nil, search.win_draw_loss == 0 else {
                throw OthelloError(
                    code: OTHELLO_ERROR_OPTIONS, description: "a review's limits are depth, nodes and milliseconds")
            }
            guard fromEmpties > 0 else { throw outOfRange("fromEmpties cannot be \(fromEmpties)") }
            var options = othello_review_options()
            options.size = sizeField(of: options)
            (options.depth, options.nodes, options.milliseconds) = (search.depth, search.nodes, search.milliseconds)
            (options.preset, options.from_empties) = (preset, UInt32(clamping: fromEmpties))
            options.dealt_moves = try exactly(dealtMoves ?? 0, "dealtMoves")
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
        /// The mover's score after the move played, and the discs that it gave away.
        public let score: Float, loss: Float
        /// Whether the loss is proven.
        public let isExact: Bool
        /// How many moves are still to come.
        public let remaining: Int

        fileprivate init?(_ raw: othello_move_review, remaining: UInt32) {
            guard let played = Move(rawValue: raw.played), let best = Move(rawValue: raw.best) else { return nil }
            (position, ply, self.played, self.best) = (Position(raw.position), Int(raw.ply), played, best)
            (score, loss, isExact, self.remaining) = (raw.played_score, raw.loss, raw.is_exact, Int(remaining))
        }
    }
}

extension Searcher {
    /// Gets each move as it is scored, on the reviewing thread.
    public typealias OnMove = (Review.Progress) -> Void

    /// A verdict on each move. The limits are for each search, and the last 18 empty squares are solved.
    public func review(_ game: Game, _ limits: Limits = Limits(depth: 10)) throws -> [MoveReview] {
        try review(game, options: .limits(limits)).moves
    }

    /// The whole review, with its graph and each side's accuracy and turning point.
    public func review(
        _ game: Game, options: Review.Options, canceller: Canceller? = nil, onMove: OnMove? = nil
    ) throws -> Review {
        try withExtendedLifetime(game) {
            try reviewing(options, canceller, onMove, read: Review.init) { othello_review_new($0, game.handle, $1, $2) }
        }
    }

    /// A record's review, and a copy of it with marks, comments and the better lines, to write as PGN or SGF.
    public func annotate(
        _ record: Record, options: Review.Options = .standard, canceller: Canceller? = nil, onMove: OnMove? = nil
    ) throws -> (review: Review, annotated: Record) {
        var options = options
        options.dealtMoves = options.dealtMoves ?? record.dealtMoves
        let read = { (review: OpaquePointer) in
            try (Review(review), Record(handle: newHandle { othello_review_annotate(review, record.handle, $0) }))
        }
        return try withExtendedLifetime(record.game) { game in
            try reviewing(options, canceller, onMove, read: read) { othello_review_new($0, game.handle, $1, $2) }
        }
    }

    /// The best move with its line and reasons. Cancelling throws `CancellationError`.
    public func hint(
        _ position: Position, options: Review.Options = .standard, canceller: Canceller? = nil
    ) throws -> MoveReview {
        try cancellable {
            try reviewing(options, canceller, nil, read: Review.init) {
                othello_review_new_hint($0, [position.raw], $1, $2)
            }.moves[0]
        }
    }

    private func reviewing<T>(
        _ given: Review.Options, _ canceller: Canceller?, _ onMove: OnMove?, read: (OpaquePointer) throws -> T,
        call: (OpaquePointer, UnsafePointer<othello_review_options>, UnsafeMutablePointer<OpaquePointer?>) -> Int32
    ) throws -> T {
        let context = Context(onMove, canceller)
        var options = try given.raw()
        (options.context, options.canceller) = (context.pointer, canceller?.handle)
        options.should_stop = { _ in Task.isCancelled }
        options.on_move = { context, move, remaining in
            guard let progress = Review.Progress(move!.pointee, remaining: remaining) else { return }
            Context<OnMove>.callback(at: context)?(progress)
        }
        defer { withExtendedLifetime(context) {} }
        let review = try exclusively { searcher in try newHandle { call(searcher, &options, $0) } }
        defer { othello_review_free(review) }
        return try read(review)
    }
}
