/// An ending in which exactly one of several moves wins, or a midgame in which one is clearly best.
public struct Puzzle: Hashable, Sendable, Codable {
    /// What `check` makes of some moves.
    public struct Attempt: Hashable, Sendable, Codable {
        /// The index of the move that threw the win away.
        public let wrongMove: Int?
        /// The opponent's best answer to the wrong move, or else to the last one. Nil on the solver's turn.
        public let reply: Move?
        /// Whether the solver has played the game out and won.
        public let isSolved: Bool

        /// Whether every move has kept the win.
        public var isRight: Bool { wrongMove == nil }

        private enum CodingKeys: String, CodingKey {
            case wrongMove = "wrong_move", reply, isSolved = "solved"
        }
        private enum DerivedKeys: CodingKey { case right }

        public func encode(to encoder: Encoder) throws {
            var keys = encoder.container(keyedBy: CodingKeys.self),
                derived = encoder.container(keyedBy: DerivedKeys.self)
            try keys.encode(wrongMove, forKey: .wrongMove)
            try keys.encode(reply, forKey: .reply)
            try keys.encode(isSolved, forKey: .isSolved)
            try derived.encode(isRight, forKey: .right)
        }

        init(_ raw: othello_attempt) {
            wrongMove = raw.wrong_move == OTHELLO_NONE ? nil : Int(raw.wrong_move)
            (reply, isSolved) = (Move(rawValue: raw.reply), raw.is_solved)
        }
    }

    /// The position to solve, for the side to move.
    public let position: Position
    /// The best play by both sides, passes included, and in an ending to the end of the game.
    public let solution: [Move]
    /// The final margin of the solution, in discs for the solver.
    public let margin: Int
    /// From 1 for the easiest to 5.
    public let difficulty: Int
    /// Puzzles that release 0.1 coded lack it.
    private let exact: Bool?

    /// Whether it is a proven ending. A midgame's solution and margin are estimates.
    public var isExact: Bool { exact != false }

    private init(raw: othello_puzzle) {
        (position, solution) = (Position(raw.position), Move.line(raw.solution_length, of: raw.solution))
        (margin, difficulty, exact) = (Int(raw.margin), Int(raw.difficulty), raw.is_exact)
    }

    /// The puzzle of a position, if it is one.
    public init(_ position: Position) throws {
        self.init(raw: try output { othello_puzzle_from_position([position.raw], $0) })
    }

    /// The puzzle of a day, the same for everyone.
    public init(daily day: Day) throws { self.init(raw: try output { othello_puzzle_from_date([day.raw], $0) }) }

    /// A puzzle from the engine's own games. An ending depends only on these arguments, in every release.
    public init(seed: UInt64, empties: ClosedRange<Int>) throws {
        let (least, most) = Self.bounds(empties)
        self.init(raw: try output { othello_puzzle_from_seed(seed, least, most, $0) })
    }

    /// The puzzles among a game's positions, in the order of play.
    public static func find(in game: Game, empties: ClosedRange<Int>) throws -> [Puzzle] {
        let (least, most) = bounds(empties)
        // Asking for the size first would solve each position twice. A board has 64 squares to be empty.
        let found = try withExtendedLifetime(game) {
            try [othello_puzzle](unsafeUninitializedCapacity: 64) { puzzles, count in
                try Othello.check(othello_puzzle_find(game.handle, least, most, puzzles.baseAddress, 64, &count))
            }
        }
        return found.map(Puzzle.init(raw:))
    }

    /// Judges the moves of both sides, passes included. Every move that keeps the win is right.
    public func check(_ moves: [Move]) throws -> Attempt {
        let game = try Game(from: position)
        for move in moves { try game.play(move) }
        return try withExtendedLifetime(game) { Attempt(try output { othello_puzzle_check(game.handle, $0) }) }
    }

    private static func bounds(_ empties: ClosedRange<Int>) -> (UInt32, UInt32) {
        (UInt32(clamping: empties.lowerBound), UInt32(clamping: empties.upperBound))
    }
}
