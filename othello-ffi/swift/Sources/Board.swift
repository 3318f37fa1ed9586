/// The colour of a disc or a player.
public enum Side: Int32, CaseIterable, Sendable, CodedByName {
    case black, white

    static let names = ["black", "white"]

    /// The other colour.
    public var opponent: Side { self == .black ? .white : .black }

    func pick<T>(_ pair: (T, T)) -> T { self == .black ? pair.0 : pair.1 }
}

/// A square, from a1 = 0 to h8 = 63, or a pass. It reads and writes as `f5` or `pass`.
public struct Move: RawRepresentable, Hashable, Sendable, CustomStringConvertible, NumberCodedAsText {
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

    init(code: String) throws { try self.init(code) }
    var code: String { description }

    /// The same move on a turned or mirrored board.
    public func transformed(by symmetry: Symmetry) -> Move {
        Move(rawValue: infallible { othello_move_transform(rawValue, symmetry.rawValue, $0) })!
    }

    /// Calls a C function whose output is a move.
    static func from(_ call: (UnsafeMutablePointer<othello_move>) throws -> othello_error) throws -> Move {
        try known(Move(rawValue: output(call)))
    }

    static func line<Tuple>(_ length: UInt32, of tuple: Tuple) -> [Move] {
        prefix(length, of: tuple).compactMap(Move.init(rawValue:))
    }

    static func list(_ call: ArrayCall<othello_move>) -> [Move] { try! array(call).compactMap(Move.init(rawValue:)) }

    static func all(in mask: UInt64) -> [Move] {
        (0..<64).filter { mask >> UInt64($0) & 1 == 1 }.compactMap(Move.init(rawValue:))
    }
}

/// One of the eight ways to turn or mirror the board. Turns are clockwise.
public enum Symmetry: Int32, CaseIterable, Sendable, CodedByName {
    case identity, rotate90, rotate180, rotate270, flipHorizontal, flipVertical, flipDiagonal, flipAntiDiagonal

    static let names = [
        "identity", "rotate_90", "rotate_180", "rotate_270", "flip_horizontal", "flip_vertical", "flip_diagonal",
        "flip_anti_diagonal",
    ]

    /// The symmetry that undoes this one.
    public var inverse: Symmetry { Symmetry(rawValue: infallible { othello_symmetry_invert(rawValue, $0) })! }
}
