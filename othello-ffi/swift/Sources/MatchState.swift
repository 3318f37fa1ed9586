extension Match {
    /// What a match is waiting for.
    public enum Status: Int32, Sendable, CodedByName {
        case personToMove, personToPass, computerToMove, over
        /// Something that only a later library knows.
        case unknown

        static let names = ["person_to_move", "person_to_pass", "computer_to_move", "over", "unknown"]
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

        private enum CodingKeys: String, CodingKey {
            case computer, discCount = "discs", safeCount = "safe_discs", millisecondsLeft = "time_left"
        }

        init(_ side: Side, _ raw: othello_match_state) {
            let player = side.pick(raw.players)
            computer = player == OTHELLO_PERSON ? nil : Opponent(rawValue: player)
            (discCount, safeCount) = (Int(side.pick(raw.discs)), Int(side.pick(raw.safe_discs)))
            millisecondsLeft = raw.milliseconds == 0 ? nil : Int(clamping: side.pick(raw.milliseconds_left))
        }
    }

    /// A match at one moment: everything that an app draws, as a value.
    public struct State: Hashable, Sendable, Codable {
        /// What it is waiting for.
        public let status: Status
        /// The position now, and before the first move.
        public let position: Position, start: Position
        /// The side to move, and the disc on each square from a1 to h8.
        public let turn: Side, board: [Side?]
        /// The moves so far with their passes, and as text without them.
        public let moves: [Move], transcript: String
        /// The last named opening that the game has reached.
        public let opening: String?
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
        /// How the game ended and its result. A resignation or a loss on time is scored 64-0.
        public let ending: Ending?, outcome: Outcome?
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
            case status, position, start, turn, board, moves, transcript, opening, black, white, person, verdict, score
            case ending, outcome, daily, passes, clock, handicap
            case playableSquares = "playable", lastSquare = "last_square", moveCount = "move_count"
            case dealtMoves = "dealt_moves", canUndo = "can_undo", canRedo = "can_redo", canTakeBack = "can_take_back"
            case isPaused = "paused", undoWhileThinking = "undo_while_thinking", codedSeed = "seed"
        }

        init(_ raw: othello_match_state) {
            let now = Position(raw.position), played = Move.line(raw.moves_length, of: raw.moves)
            (status, position, start) = (Status(rawValue: raw.status) ?? .unknown, now, Position(raw.start))
            (turn, board) = (now.turn, Move.all(in: .max).map { now[$0] })
            (moves, transcript) = (played, played.filter { $0 != .pass }.map(\.description).joined())
            opening = raw.opening.0 == 0 ? nil : string(in: raw.opening)
            (black, white) = (Player(.black, raw), Player(.white, raw))
            (playableSquares, lastSquare) = (Move.all(in: raw.playable), Move(rawValue: raw.last_square))
            (moveCount, dealtMoves) = (Int(raw.move_count), Int(raw.dealt_moves))
            (person, verdict, score) = (Side(rawValue: raw.person), Verdict(rawValue: raw.verdict), Int(raw.score))
            (ending, outcome) = (Ending(number: raw.ending), raw.ending == OTHELLO_NONE ? nil : Outcome(raw.outcome))
            (canUndo, canRedo, canTakeBack, isPaused) = (raw.can_undo, raw.can_redo, raw.can_take_back, raw.is_paused)
            (daily, codedSeed) = (Day(orNone: raw.daily), Seed(raw.seed))
            passes = raw.passes == OTHELLO_PASSES_AUTOMATIC ? .automatic : .confirmed
            undoWhileThinking = !raw.no_undo_while_thinking
            let (time, increment) = (Int(clamping: raw.milliseconds), Int(clamping: raw.increment_milliseconds))
            clock = time == 0 ? nil : TimeControl(milliseconds: time, increment: increment)
            handicap = Side(rawValue: raw.handicap_for).map { Handicap($0, corners: Int(raw.handicap)) }
        }

        /// The seed of the computer's moves.
        public var seed: UInt64 { codedSeed.value }

        /// One of the two sides.
        public subscript(side: Side) -> Player { side.pick((black, white)) }
    }
}
