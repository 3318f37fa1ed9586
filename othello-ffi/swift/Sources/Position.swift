/// The discs and the side to move. It reads and writes as 64 of `X`, `O` and `-`, then the mover.
public struct Position: Hashable, Sendable, CustomStringConvertible, CodedAsText {
    /// The mask of a side's discs, in which bit i is square i.
    public let black: UInt64, white: UInt64
    /// The side to move.
    public let turn: Side

    /// The standard start.
    public static let start = Position(infallible(othello_position_init))

    init(_ raw: othello_position) {
        (black, white, turn) = (raw.black, raw.white, Side(rawValue: raw.turn)!)
    }

    /// Reads the text of `description`, or a transcript such as `f5d6`.
    public init(_ text: String) throws {
        self.init(try output { othello_position_parse(try withoutNul(text), $0) })
    }

    /// Any board, from the masks of the discs. No square may be in both.
    public init(black: UInt64, white: UInt64, turn: Side) throws {
        let raw = othello_position(black: black, white: white, turn: turn.rawValue)
        let _: UInt64 = try output { othello_position_get_legal_mask([raw], $0) }
        self.init(raw)
    }

    init(code: String) throws { try self.init(code) }
    var code: String { description }
    var raw: othello_position { othello_position(black: black, white: white, turn: turn.rawValue) }

    public var description: String { try! text { othello_position_format([raw], $0, $1, $2) } }

    /// The disc on a square.
    public subscript(square: Move) -> Side? {
        Side.allCases.first { $0.pick((black, white)) >> UInt64(square.rawValue) & 1 == 1 }
    }

    /// The legal squares, a lone pass for a blocked side, or none once the game is over.
    public var legalMoves: [Move] { Move.list { othello_position_get_legal_moves([raw], $0, $1, $2) } }
    /// The legal squares as a mask.
    public var legalMask: UInt64 { infallible { othello_position_get_legal_mask([raw], $0) } }
    /// Whether a pass is the only legal move.
    public var mustPass: Bool { infallible { othello_position_must_pass([raw], $0) } }
    /// Whether neither side can move.
    public var isGameOver: Bool { infallible { othello_position_is_game_over([raw], $0) } }

    /// The result, once the game is over.
    public var outcome: Outcome? { try? Outcome(output { othello_position_get_outcome([raw], $0) }) }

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

    /// The board turned or mirrored.
    public func transformed(by symmetry: Symmetry) -> Position {
        var turned = raw
        try! check(othello_position_transform(&turned, symmetry.rawValue))
        return Position(turned)
    }

    /// The symmetry that gives the one form which all eight transforms of this position share.
    public var canonicalSymmetry: Symmetry {
        Symmetry(rawValue: infallible { othello_position_get_canonical_symmetry([raw], $0) })!
    }
}
