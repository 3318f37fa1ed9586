/// One thing that a move did. They come in the order to show them.
public enum Event: Hashable, Sendable {
    case placed(Side, Move)
    /// A disc turned to this side, `distance` steps along the move's run number `run`.
    case flipped(Side, Move, run: Int, distance: Int)
    case passed(Side)
    case ended(winner: Side?)

    init?(_ raw: othello_event) {
        switch (raw.kind, Side(rawValue: raw.color), Move(rawValue: raw.square)) {
        case (OTHELLO_EVENT_PLACED, let side?, let square?): self = .placed(side, square)
        case (OTHELLO_EVENT_FLIPPED, let side?, let square?):
            self = .flipped(side, square, run: Int(raw.run), distance: Int(raw.distance))
        case (OTHELLO_EVENT_PASSED, let side?, _): self = .passed(side)
        case (OTHELLO_EVENT_ENDED, let winner, _): self = .ended(winner: winner)
        default: return nil
        }
    }
}

/// A finished game as one side sees it.
public enum Verdict: Int32, Sendable {
    case loss, draw, win
}

/// What happens when a person is blocked.
public enum Passes: Int32, Sendable {
    /// The turn is skipped.
    case automatic
    /// The match waits until the person plays `Move.pass`.
    case confirmed
}

/// A game in which each side is a person or a tier: all that an app needs besides drawing.
public final class Match {
    /// What a match is waiting for.
    public enum Status: Int32, Sendable {
        case personToMove, personToPass, computerToMove, over
    }

    let handle: OpaquePointer

    private init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_match_free(handle) }

    /// A match from the standard start, or from `game`. A side without a tier is a person.
    public convenience init(
        black: Tier? = nil, white: Tier? = nil, seed: UInt64 = 0, passes: Passes = .automatic,
        undoWhileThinking: Bool = true, from game: Game? = nil
    ) {
        var options = othello_match_options()
        options.size = sizeField(of: options)
        (options.black, options.white) = (black?.rawValue ?? OTHELLO_PERSON, white?.rawValue ?? OTHELLO_PERSON)
        (options.seed, options.passes) = (seed, passes.rawValue)
        options.no_undo_while_thinking = undoWhileThinking ? 0 : 1
        let handle = try! newHandle { out in
            guard let game else { return othello_match_new(&options, out) }
            return withExtendedLifetime(game) { othello_match_new_from_game(game.handle, &options, out) }
        }
        self.init(handle: handle)
    }

    /// The daily game, which allows no take-backs.
    public convenience init(daily day: Day, passes: Passes = .automatic) {
        self.init(handle: try! newHandle { othello_match_new_daily([day.raw], passes.rawValue, $0) })
    }

    /// Reads the text of `saved`.
    public convenience init(saved: String) throws {
        self.init(handle: try newHandle { othello_match_parse(try withoutNul(saved), $0) })
    }

    private var state: othello_match_state { infallible { othello_match_get_state(handle, $0) } }

    /// The whole match as text, to keep between launches.
    public var saved: String { try! text { othello_match_format(handle, $0, $1, $2) } }
    /// A copy of the moves so far.
    public var game: Game { Game(handle: try! newHandle { othello_match_copy_game(handle, $0) }) }
    /// The position now.
    public var position: Position { Position(state.position) }
    /// What it is waiting for.
    public var status: Status { Status(rawValue: state.status)! }
    /// The squares that `play` would take now.
    public var playableSquares: [Move] { Move.all(in: state.playable) }
    /// Where the last disc was placed.
    public var lastSquare: Move? { Move(rawValue: state.last_square) }
    /// How many discs have been placed.
    public var moveCount: Int { Int(state.move_count) }
    /// The person's side in a game against the computer.
    public var person: Side? { Side(rawValue: state.person) }
    /// That person's result, once the game is over.
    public var verdict: Verdict? { Verdict(rawValue: state.verdict) }
    /// That person's points.
    public var score: Int { Int(state.score) }
    /// Whether `undo` would work now.
    public var canUndo: Bool { state.can_undo }
    /// Whether `redo` would work now.
    public var canRedo: Bool { state.can_redo }
    /// Whether `takeBack` would work now.
    public var canTakeBack: Bool { state.can_take_back }

    /// How many discs a side has.
    public func discCount(of side: Side) -> Int { Int(side.pick(state.discs)) }
    /// How many of them can never be flipped again.
    public func safeCount(of side: Side) -> Int { Int(side.pick(state.safe_discs)) }

    /// The thinking to be done, if it is the computer's turn.
    public var request: Request? {
        guard let raw: othello_request = try? output({ othello_match_get_request(handle, $0) }) else { return nil }
        return Request(position: Position(raw.position), tier: Tier(rawValue: raw.tier)!, seed: raw.seed)
    }

    /// A good move for the side to move, found on this thread.
    public func hint() throws -> Move { Move(rawValue: try output { othello_match_get_hint(handle, $0) })! }

    /// A new match with the same players and the next seed.
    public func rematch() -> Match { Match(handle: try! newHandle { othello_match_new_rematch(handle, $0) }) }

    /// Plays a person's move.
    @discardableResult
    public func play(_ move: Move) throws -> [Event] { try events { othello_match_play(handle, move.rawValue, $0) } }

    /// Thinks on this thread and plays the computer's move.
    @discardableResult
    public func playComputer() throws -> [Event] { try events { othello_match_play_computer(handle, $0) } }

    /// Plays the answer to a request, unless the match has moved on since.
    @discardableResult
    public func accept(_ move: Move, for request: Request) throws -> [Event] {
        try events { othello_match_accept(handle, [request.raw], move.rawValue, $0) }
    }

    /// Plays the last undone move again.
    @discardableResult
    public func redo() throws -> [Event] { try events { othello_match_redo(handle, $0) } }

    /// Undoes the last move of either side.
    public func undo() throws { try check(othello_match_undo(handle)) }
    /// Returns to a person's last decision.
    public func takeBack() throws { try check(othello_match_take_back(handle)) }

    private func events(_ call: (UnsafeMutablePointer<othello_events>) -> othello_error) throws -> [Event] {
        let list = try output(call)
        return prefix(list.count, of: list.items).compactMap(Event.init)
    }
}
