extension Match {
    /// What a match is waiting for.
    public enum Status: Int32, Sendable, CodedByName {
        case personToMove, personToPass, computerToMove, over

        static let names = ["person_to_move", "person_to_pass", "computer_to_move", "over"]
    }

    /// How a match ended.
    public enum Ending: String, Sendable, Codable {
        case playedOut = "played_out", resigned, outOfTime = "out_of_time"
        /// In a way that only a later library knows.
        case unknown

        init?(number: othello_ending) {
            switch number {
            case OTHELLO_NONE: return nil
            case OTHELLO_ENDING_PLAYED_OUT: self = .playedOut
            case OTHELLO_ENDING_RESIGNED: self = .resigned
            case OTHELLO_ENDING_OUT_OF_TIME: self = .outOfTime
            default: self = .unknown
            }
        }
    }

    /// One side of a match at one moment.
    public struct Player: Hashable, Sendable, Codable {
        /// The tier or level that plays it, or nil for a person.
        public let computer: Opponent?
        /// How many discs it has, and how many of them can never be flipped again.
        public let discCount: Int, safeCount: Int
        /// What its clock showed at the last tick, or nil without clocks.
        public let millisecondsLeft: Int?

        init(_ side: Side, _ state: othello_match_state, _ details: othello_match_details) {
            let player = side.pick(details.players)
            computer = player == OTHELLO_PERSON ? nil : Opponent(rawValue: player)
            (discCount, safeCount) = (Int(side.pick(state.discs)), Int(side.pick(state.safe_discs)))
            millisecondsLeft = details.milliseconds == 0 ? nil : Int(clamping: side.pick(details.milliseconds_left))
        }
    }

    /// A match at one moment: everything that an app draws, as a value.
    public struct State: Hashable, Sendable, Codable {
        /// The position now.
        public let position: Position
        /// What it is waiting for, or nil if only a later library has a name for that.
        public let status: Status?
        /// The two sides.
        public let black: Player, white: Player
        /// The squares that `play` would take now.
        public let playableSquares: [Move]
        /// Where the last disc was placed.
        public let lastSquare: Move?
        /// How many discs have been placed, and how many of the first were dealt.
        public let moveCount: Int, dealtMoves: Int
        /// The person's side in a game against the computer.
        public let person: Side?
        /// That person's result, once the game is over.
        public let verdict: Verdict?
        /// That person's points.
        public let score: Int
        /// How the game ended, once it has.
        public let ending: Ending?
        /// Whether `undo`, `redo` and `takeBack` would work now.
        public let canUndo: Bool, canRedo: Bool, canTakeBack: Bool
        /// Whether the clocks are paused.
        public let isPaused: Bool
        /// The date of a daily game.
        public let daily: Day?
        /// What the match was made with.
        public let passes: Passes, undoWhileThinking: Bool, clock: TimeControl?, handicap: Handicap?
        private let codedSeed: Seed

        private enum CodingKeys: String, CodingKey {
            case position, status, black, white, playableSquares, lastSquare, moveCount, dealtMoves, person, verdict
            case score, ending, canUndo, canRedo, canTakeBack, isPaused, daily, passes, undoWhileThinking, clock
            case handicap, codedSeed = "seed"
        }

        init(_ state: othello_match_state, _ details: othello_match_details) {
            (position, status) = (Position(state.position), Status(rawValue: state.status))
            (black, white) = (Player(.black, state, details), Player(.white, state, details))
            (playableSquares, lastSquare) = (Move.all(in: state.playable), Move(rawValue: state.last_square))
            (moveCount, dealtMoves) = (Int(state.move_count), Int(details.dealt_moves))
            (person, verdict, score) = (
                Side(rawValue: state.person), Verdict(rawValue: state.verdict), Int(state.score)
            )
            (ending, isPaused) = (Ending(number: details.ending), details.is_paused)
            (canUndo, canRedo, canTakeBack) = (state.can_undo, state.can_redo, state.can_take_back)
            (daily, codedSeed) = (Day(orNone: state.daily), Seed(state.seed))
            passes = state.passes == OTHELLO_PASSES_AUTOMATIC ? .automatic : .confirmed
            undoWhileThinking = !state.no_undo_while_thinking
            let (time, increment) = (Int(clamping: details.milliseconds), Int(clamping: details.increment_milliseconds))
            clock = time == 0 ? nil : TimeControl(milliseconds: time, increment: increment)
            handicap = Side(rawValue: details.handicap_for).map { Handicap($0, corners: Int(details.handicap)) }
        }

        /// The seed of the computer's moves.
        public var seed: UInt64 { codedSeed.value }

        /// One of the two sides.
        public subscript(side: Side) -> Player { side.pick((black, white)) }

        /// `Status` can get no case for the unknown, since that would break every `switch` over it.
        var nearestStatus: Status {
            if let status { return status }
            if ending != nil { return .over }
            if self[position.turn].computer != nil { return .computerToMove }
            return position.mustPass ? .personToPass : .personToMove
        }
    }
}
