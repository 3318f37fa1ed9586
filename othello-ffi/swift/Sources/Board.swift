/// The colour of a disc or a player.
public enum Side: Int32, CaseIterable, Sendable {
    case black, white

    /// The other colour.
    public var opponent: Side { self == .black ? .white : .black }

    func pick<T>(_ pair: (T, T)) -> T { self == .black ? pair.0 : pair.1 }
}

/// A square, from a1 = 0 to h8 = 63, or a pass. It reads and writes as `f5` or `pass`.
public struct Move: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    public let rawValue: Int32

    /// The move of a blocked side.
    public static let pass = Move(rawValue: OTHELLO_PASS)!

    public init?(rawValue: Int32) {
        guard (0...OTHELLO_PASS).contains(rawValue) else { return nil }
        self.rawValue = rawValue
    }

    /// Reads `f5` or `pass`, in either case.
    public init(_ name: String) throws {
        rawValue = try output { othello_move_parse(try withoutNul(name), $0) }
    }

    public var description: String { try! text { othello_move_format(rawValue, $0, $1, $2) } }

    static func all(in mask: UInt64) -> [Move] {
        (0..<64).filter { mask >> UInt64($0) & 1 == 1 }.compactMap(Move.init(rawValue:))
    }
}

/// How a finished game came out.
public struct Outcome {
    let raw: othello_outcome

    /// The side with more discs, or nil for a draw.
    public var winner: Side? { Side(rawValue: raw.winner) }

    /// The official score, in which empty squares go to the winner.
    public func score(of side: Side) -> Int { Int(side.pick(raw.scores)) }
}

/// The discs and the side to move. It reads and writes as 64 of `X`, `O` and `-`, then the mover.
public struct Position: Hashable, Sendable, CustomStringConvertible {
    private let black: UInt64
    private let white: UInt64
    /// The side to move.
    public let turn: Side

    /// The standard start.
    public static let start = Position(infallible(othello_position_init))

    init(_ raw: othello_position) {
        (black, white, turn) = (raw.black, raw.white, Side(rawValue: raw.turn)!)
    }

    /// Reads the text of `description`.
    public init(_ text: String) throws {
        self.init(try output { othello_position_parse(try withoutNul(text), $0) })
    }

    var raw: othello_position { othello_position(black: black, white: white, turn: turn.rawValue) }

    public var description: String { try! text { othello_position_format([raw], $0, $1, $2) } }

    /// The disc on a square.
    public subscript(square: Move) -> Side? {
        Side.allCases.first { $0.pick((black, white)) >> UInt64(square.rawValue) & 1 == 1 }
    }

    /// The legal squares, a lone pass for a blocked side, or none once the game is over.
    public var legalMoves: [Move] {
        try! array { othello_position_get_legal_moves([raw], $0, $1, $2) }.compactMap(Move.init(rawValue:))
    }

    /// The result, once the game is over.
    public var outcome: Outcome? { try? Outcome(raw: output { othello_position_get_outcome([raw], $0) }) }

    /// The discs that a move would flip.
    public func flips(_ move: Move) -> [Move] {
        Move.all(in: infallible { othello_position_get_flips([raw], move.rawValue, $0) })
    }

    /// The discs that can never be flipped again.
    public func safeDiscs(of side: Side) -> [Move] {
        Move.all(in: infallible { othello_position_get_safe_discs([raw], side.rawValue, $0) })
    }

    /// The position after a move.
    public func playing(_ move: Move) throws -> Position {
        var next = raw
        try check(othello_position_play(&next, move.rawValue))
        return Position(next)
    }
}

/// A start and the moves from it, with unlimited undo and redo.
public final class Game {
    let handle: OpaquePointer

    init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_game_free(handle) }

    /// Replays a transcript such as `f5d6c3`.
    public convenience init(_ transcript: String = "", from start: Position = .start) throws {
        self.init(handle: try newHandle { othello_game_parse([start.raw], try withoutNul(transcript), $0) })
    }

    /// The position now.
    public var position: Position { Position(infallible { othello_game_get_position(handle, $0) }) }
    /// The moves so far, passes included.
    public var moves: [Move] {
        try! array { othello_game_get_moves(handle, $0, $1, $2) }.compactMap(Move.init(rawValue:))
    }
    /// The moves so far as text, without passes.
    public var transcript: String { try! text { othello_game_format(handle, $0, $1, $2) } }

    /// Plays a move and forgets the undone ones.
    public func play(_ move: Move) throws { try check(othello_game_play(handle, move.rawValue, nil)) }
    /// Takes back the last move, which may be a pass.
    public func undo() throws { try check(othello_game_undo(handle, nil)) }
    /// Plays the last undone move again.
    public func redo() throws { try check(othello_game_redo(handle, nil)) }
}
