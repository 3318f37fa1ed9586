/// What happens when a person is blocked.
public enum Passes: Int32, Sendable, CodedByName {
    /// The turn is skipped.
    case automatic
    /// The match waits until the person plays `Move.pass`.
    case confirmed

    static let names = ["automatic", "confirmed"]
}

/// The clocks of a match.
public struct TimeControl: Hashable, Sendable, Codable {
    /// Each side's time for the game, up to a year.
    public var milliseconds: Int
    /// What a side gains with each disc that it places.
    public var increment: Int

    private enum CodingKeys: String, CodingKey { case milliseconds = "time", increment }
    /// Release 0.1 coded it so.
    private struct Stored: Decodable { let milliseconds: Int }

    /// Both are in milliseconds.
    public init(milliseconds: Int, increment: Int = 0) {
        (self.milliseconds, self.increment) = (milliseconds, increment)
    }

    public init(from decoder: Decoder) throws {
        let keys = try decoder.container(keyedBy: CodingKeys.self)
        milliseconds = try (try? Stored(from: decoder))?.milliseconds ?? keys.decode(Int.self, forKey: .milliseconds)
        increment = try keys.decodeIfPresent(Int.self, forKey: .increment) ?? 0
    }

    // In C a 0 means none, which is not what one who passes a clock or a handicap asks for.
    func add(to options: inout othello_match_options) throws {
        guard milliseconds > 0 else { throw invalidArgument("a clock needs some time") }
        options.milliseconds = UInt64(milliseconds)
        options.increment_milliseconds = try exactly(increment, "the increment")
    }
}

/// Corners that one side starts with: a1, then h8, h1 and a8.
public struct Handicap: Hashable, Sendable, Codable {
    /// The side that gets them. Nil is the person who plays the computer, and otherwise Black.
    public var side: Side?
    /// From 1 to 4.
    public var corners: Int

    private enum CodingKeys: String, CodingKey { case side = "color", corners }
    /// Release 0.1 coded it so.
    private struct Stored: Decodable { let side: Side? }

    /// The match checks the number.
    public init(_ side: Side? = nil, corners: Int) { (self.side, self.corners) = (side, corners) }

    public init(from decoder: Decoder) throws {
        let keys = try decoder.container(keyedBy: CodingKeys.self)
        side = try keys.decodeIfPresent(Side.self, forKey: .side) ?? Stored(from: decoder).side
        corners = try keys.decode(Int.self, forKey: .corners)
    }

    func add(to options: inout othello_match_options) throws {
        guard corners > 0 else { throw invalidArgument("a handicap needs a corner") }
        switch side {
        case nil: options.handicap = UInt32(clamping: corners)
        case .black: options.black_handicap = UInt32(clamping: corners)
        case .white: options.white_handicap = UInt32(clamping: corners)
        }
    }
}
