/// A game in which each side is a person, a tier or a level: all that an app needs besides drawing.
public final class Match {
    let handle: OpaquePointer

    private init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_match_free(handle) }

    /// A match from the standard start, or from `game`. A side without a tier or a level is a person.
    public convenience init(
        black: Opponent? = nil, white: Opponent? = nil, seed: UInt64 = 0, passes: Passes = .automatic,
        undoWhileThinking: Bool = true, from game: Game? = nil
    ) {
        try! self.init(
            black: black, white: white, seed: seed, passes: passes, undoWhileThinking: undoWhileThinking, clock: nil,
            from: game)
    }

    /// The same with a set-up, which can be refused. `deal` deals eight moves that `seed` chooses, and `dealSeed`
    /// those of a seed of its own. A `game` must be new, or begin with the handicap and the dealt moves.
    @_disfavoredOverload
    public convenience init(
        black: Opponent? = nil, white: Opponent? = nil, seed: UInt64 = 0, passes: Passes = .automatic,
        undoWhileThinking: Bool = true, clock: TimeControl? = nil, handicap: Handicap? = nil, deal: Bool = false,
        dealSeed: UInt64? = nil, from game: Game? = nil
    ) throws {
        var options = othello_match_options()
        options.size = sizeField(of: options)
        (options.black, options.white) = (black?.rawValue ?? OTHELLO_PERSON, white?.rawValue ?? OTHELLO_PERSON)
        (options.seed, options.passes, options.game) = (seed, passes.rawValue, game?.handle)
        (options.no_undo_while_thinking, options.deal) = (undoWhileThinking ? 0 : 1, deal ? 1 : 0)
        try clock?.add(to: &options)
        try handicap?.add(to: &options)
        defer { withExtendedLifetime(game) {} }
        let handle = try Pointers.during { pointers in
            options.deal_seed = dealSeed.map { pointers.to([$0]) }
            return try newHandle { othello_match_new([options], $0) }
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
    public var state: State { State(infallible { othello_match_get_state(handle, $0) }) }
    /// The whole match as text, to keep between launches.
    public var saved: String { try! text { othello_match_format(handle, $0, $1, $2) } }
    /// A copy of the moves so far.
    public var game: Game { Game(handle: try! newHandle { othello_match_copy_game(handle, $0) }) }
    /// The moves so far as text, without passes.
    public var transcript: String { try! text { othello_match_format_transcript(handle, $0, $1, $2) } }
    /// The match so far as a record, with the computer's name, the result and the set-up.
    public var record: Record { Record(handle: try! newHandle { othello_match_copy_record(handle, $0) }) }
    /// The position now.
    public var position: Position { state.position }

    /// The thinking to be done, if it is the computer's turn.
    public var request: Request? { try? Request(output { othello_match_get_request(handle, $0) }) }

    /// The move of `Position.hint`, found on this thread.
    public func hint() throws -> Move { try Move.from { othello_match_get_hint(handle, $0) } }

    /// A hint from a tier or a level, as a request that can be answered in the background.
    public func hintRequest(from opponent: Opponent = .master) throws -> Request {
        Request(try output { othello_match_get_hint_request(handle, opponent.rawValue, $0) })
    }

    /// Whether this is the daily game to carry on with on `today`, for a player with this streak.
    public func resumes(for streak: Streak, on today: Day) -> Bool {
        withExtendedLifetime(streak) {
            infallible { othello_match_resumes_for(handle, streak.handle, [today.raw], $0) }
        }
    }

    /// The same for a daily game that is on the board. Times are in seconds since 1970.
    public func dailyStanding(for streak: Streak, at now: Int64, lastPlayed: Int64? = nil) throws -> DailyStanding {
        defer { withExtendedLifetime(streak) {} }
        return try Pointers.during { pointers in
            let last = lastPlayed.map { pointers.to([$0]) }
            return DailyStanding(try output { othello_match_get_daily_standing(handle, streak.handle, now, last, $0) })
        }
    }

    /// A new match with the same players and the next seed.
    public func rematch() -> Match { Match(handle: try! newHandle { othello_match_new_rematch(handle, $0) }) }

    /// Plays a person's move.
    @discardableResult
    public func play(_ move: Move) throws -> [Event] { try events { othello_match_play(handle, move.rawValue, $0) } }

    /// For a server: checks that it is the turn of the person with `side`, ticks at `now`, and plays.
    @discardableResult
    public func play(_ move: Move, as side: Side, at now: UInt64) throws -> [Event] {
        try events { othello_match_play_as(handle, side.rawValue, move.rawValue, now, $0) }
    }

    /// Thinks on this thread and plays the computer's move. In a timed match, answer the request, tick and accept.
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
    /// milliseconds from any fixed moment. A move, undo or redo without its own tick before it is refused.
    /// There is an event only if the mover has lost on time.
    @discardableResult
    public func tick(at now: UInt64) throws -> [Event] { try events { othello_match_tick(handle, now, $0) } }

    /// Ticks, then stops the clocks. Until they resume, moves, undo and redo are refused.
    @discardableResult
    public func pause(at now: UInt64) throws -> [Event] { try events { othello_match_pause(handle, now, $0) } }

    /// Runs the clocks from `now`, which may count from a new moment, so this is also the call after a load.
    public func resume(at now: UInt64) throws { try check(othello_match_resume(handle, now)) }

    private func events(_ call: (UnsafeMutablePointer<othello_events>) -> othello_error) throws -> [Event] {
        let list = try output(call)
        return prefix(list.count, of: list.items).compactMap { Event($0, outcome: state.outcome) }
    }
}

extension Match: Codable {
    public convenience init(from decoder: Decoder) throws {
        self.init(handle: try decoder.handle(parsedBy: othello_match_parse))
    }

    public func encode(to encoder: Encoder) throws { try saved.encode(to: encoder) }
}
