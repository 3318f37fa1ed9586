/// A game in which each side is a person, a tier or a level: all that an app needs besides drawing.
public final class Match {
    let handle: OpaquePointer

    private init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_match_free(handle) }

    /// A match from the standard start, or from `game`. A side without a tier is a person.
    public convenience init(
        black: Tier? = nil, white: Tier? = nil, seed: UInt64 = 0, passes: Passes = .automatic,
        undoWhileThinking: Bool = true, from game: Game? = nil
    ) {
        var options = othello_match_options(
            black: black.map(Opponent.init), white: white.map(Opponent.init), seed: seed, passes: passes,
            undoWhileThinking: undoWhileThinking)
        let handle = try! newHandle { out in
            guard let game else { return othello_match_new(&options, out) }
            return withExtendedLifetime(game) { othello_match_new_from_game(game.handle, &options, out) }
        }
        self.init(handle: handle)
    }

    /// The same with levels, clocks, a handicap, or eight opening moves dealt from `dealSeed`. A `game` must be new,
    /// or begin with the handicap and the dealt moves.
    @_disfavoredOverload
    public convenience init(
        black: Opponent? = nil, white: Opponent? = nil, seed: UInt64 = 0, passes: Passes = .automatic,
        undoWhileThinking: Bool = true, clock: TimeControl? = nil, handicap: Handicap? = nil, dealSeed: UInt64? = nil,
        from game: Game? = nil
    ) throws {
        let options = othello_match_options(
            black: black, white: white, seed: seed, passes: passes, undoWhileThinking: undoWhileThinking)
        let setUp = try othello_set_up(clock: clock, handicap: handicap, dealSeed: dealSeed)
        let handle = try withExtendedLifetime(game) {
            try newHandle { othello_match_new_set_up(game?.handle, [options], [setUp], $0) }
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

    /// Reads a file that `save` wrote.
    public convenience init(contentsOfFile path: String) throws {
        self.init(handle: try newHandle { othello_match_load(try withoutNul(path), $0) })
    }

    /// Writes `saved` to a file, all at once or not at all.
    public func save(toFile path: String) throws { try check(othello_match_save(handle, withoutNul(path))) }

    /// A copy, undone moves included.
    public func copy() -> Match { Match(handle: try! newHandle { othello_match_clone(handle, $0) }) }

    /// Everything that an app draws, as a value.
    public var state: State {
        State(infallible { othello_match_get_state(handle, $0) }, infallible { othello_match_get_details(handle, $0) })
    }
    /// The whole match as text, to keep between launches.
    public var saved: String { try! text { othello_match_format(handle, $0, $1, $2) } }
    /// A copy of the moves so far.
    public var game: Game { Game(handle: try! newHandle { othello_match_copy_game(handle, $0) }) }
    /// The moves so far as text, without passes.
    public var transcript: String { try! text { othello_match_format_transcript(handle, $0, $1, $2) } }
    /// The match so far as a record, with the computer's name, the result and the set-up.
    public var record: Record { Record(handle: try! newHandle { othello_match_copy_record(handle, $0) }) }
    /// The result, once the game is over. A resignation or a loss on time is scored 64-0.
    public var outcome: Outcome? { try? Outcome(output { othello_match_get_outcome(handle, $0) }) }
    /// The position now.
    public var position: Position { state.position }
    /// What it is waiting for. A status that only a later library has shows as the nearest, and is nil in `state`.
    public var status: Status { state.nearestStatus }
    /// The squares that `play` would take now.
    public var playableSquares: [Move] { state.playableSquares }
    /// Where the last disc was placed.
    public var lastSquare: Move? { state.lastSquare }
    /// How many discs have been placed.
    public var moveCount: Int { state.moveCount }
    /// The person's side in a game against the computer.
    public var person: Side? { state.person }
    /// That person's result, once the game is over.
    public var verdict: Verdict? { state.verdict }
    /// That person's points.
    public var score: Int { state.score }
    /// Whether `undo` would work now.
    public var canUndo: Bool { state.canUndo }
    /// Whether `redo` would work now.
    public var canRedo: Bool { state.canRedo }
    /// Whether `takeBack` would work now.
    public var canTakeBack: Bool { state.canTakeBack }

    /// How many discs a side has.
    public func discCount(of side: Side) -> Int { state[side].discCount }
    /// How many of them can never be flipped again.
    public func safeCount(of side: Side) -> Int { state[side].safeCount }

    /// The thinking to be done, if it is the computer's turn.
    public var request: Request? { try? Request(output { othello_match_get_request(handle, $0) }) }

    /// A good move for the side to move, found on this thread.
    public func hint() throws -> Move { try Move.from { othello_match_get_hint(handle, $0) } }

    /// A hint from a tier or a level, as a request that can be answered in the background.
    public func hintRequest(from opponent: Opponent = .master) throws -> Request {
        Request(try output { othello_match_get_hint_request(handle, opponent.rawValue, $0) })
    }

    /// Whether this is the daily game to carry on with on `today`, rather than start that day's.
    public func resumes(on today: Day) -> Bool { infallible { othello_match_resumes_on(handle, [today.raw], $0) } }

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

    /// Ends the game as a loss for a side. It cannot be undone.
    @discardableResult
    public func resign(_ side: Side) throws -> [Event] {
        try events { othello_match_resign(handle, side.rawValue, $0) }
    }

    /// Charges the side to move for the time since the last tick; the first starts the clocks. `now` is in
    /// milliseconds from any fixed moment. Tick just before each move, undo or redo, and whenever the clocks are
    /// drawn. There is an event only if the mover has lost on time.
    @discardableResult
    public func tick(at now: UInt64) throws -> [Event] { try events { othello_match_tick(handle, now, $0) } }

    /// Ticks, then stops the clocks. Until they resume, moves, undo and redo are refused.
    @discardableResult
    public func pause(at now: UInt64) throws -> [Event] { try events { othello_match_pause(handle, now, $0) } }

    /// Runs the clocks from `now`, which may count from a new moment, so this is also the call after a load.
    public func resume(at now: UInt64) throws { try check(othello_match_resume(handle, now)) }

    private func events(_ call: (UnsafeMutablePointer<othello_events>) -> othello_error) throws -> [Event] {
        let list = try output(call)
        return prefix(list.count, of: list.items).compactMap(Event.init)
    }
}

extension Match: Codable {
    public convenience init(from decoder: Decoder) throws {
        self.init(handle: try decoder.handle(parsedBy: othello_match_parse))
    }

    public func encode(to encoder: Encoder) throws { try saved.encode(to: encoder) }
}
