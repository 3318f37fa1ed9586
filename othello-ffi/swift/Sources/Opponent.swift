/// A named strength. Its move depends only on the position and a seed, on every platform.
public enum Tier: Int32, CaseIterable, Sendable, CustomStringConvertible, NumberCodedAsText {
    case beginner = 1, casual, club, strong, master

    /// Reads a name or an alias, such as `club` or `Advanced`.
    public init(_ name: String) throws { self = try known(Tier(rawValue: Opponent(name).rawValue)) }

    init(code: String) throws { try self.init(code) }
    var code: String { Opponent(self).code }

    public var description: String { Opponent(self).description }

    /// The tier's move, found on this thread.
    public func choose(in position: Position, seed: UInt64 = 0) throws -> Move {
        try Opponent(self).choose(in: position, seed: seed)
    }
}

/// A computer player: a tier, or one of the twenty levels.
public struct Opponent: Hashable, Sendable, CustomStringConvertible, CodedAsText {
    /// A number that the library knows, which this package may not.
    let rawValue: othello_tier

    /// The tier of that name.
    public static let beginner = Opponent(.beginner), casual = Opponent(.casual), club = Opponent(.club)
    /// The tier of that name, which needs a library with the weights.
    public static let strong = Opponent(.strong), master = Opponent(.master)
    /// The levels, weakest first.
    public static let levels = (1...20).map { Opponent(rawValue: OTHELLO_LEVEL_BASE + $0) }

    /// A level from 1 to 20.
    public static func level(_ number: Int) throws -> Opponent {
        guard (1...levels.count).contains(number) else { throw invalidArgument("expected a level from 1 to 20") }
        return levels[number - 1]
    }

    /// The level to play next, from a player's past games, oldest first. Recent ones count most.
    public static func suggested(after games: [(opponent: Opponent, verdict: Verdict)]) -> Opponent {
        let raw = games.map { othello_past_game(opponent: $0.opponent.rawValue, verdict: $0.verdict.rawValue) }
        return Opponent(rawValue: infallible { othello_level_suggest(raw, raw.count, $0) })
    }

    init(rawValue: othello_tier) { self.rawValue = rawValue }

    /// A tier as an opponent.
    public init(_ tier: Tier) { rawValue = tier.rawValue }

    /// Reads `level 7`, or a tier's name or alias, in either case.
    public init(_ name: String) throws { rawValue = try output { othello_tier_parse(try withoutNul(name), $0) } }

    init(code: String) throws { try self.init(code) }
    var code: String { description.lowercased() }

    /// The tier that it is. Nil for a level, and for a tier that only a later library has.
    public var tier: Tier? { Tier(rawValue: rawValue) }
    /// The number of the level that it is.
    public var level: Int? { rawValue > OTHELLO_LEVEL_BASE ? Int(rawValue - OTHELLO_LEVEL_BASE) : nil }

    /// Its name, such as `Club` or `Level 7`.
    public var description: String { try! text { othello_tier_format(rawValue, $0, $1, $2) } }
    /// Its other name, such as `Advanced`, or empty text.
    public var alias: String { try! text { othello_tier_format_alias(rawValue, $0, $1, $2) } }
    /// Its strength on this library's own Elo scale, on which Club is 1600.
    public var rating: Int { Int(infallible { othello_tier_get_rating(rawValue, $0) } as UInt32) }
    /// A number that rises with each release in which its moves change.
    public var version: Int { Int(infallible { othello_tier_get_version(rawValue, $0) } as UInt32) }
    /// Whether this build of the library can play it.
    public var isAvailable: Bool { infallible { othello_tier_is_available(rawValue, $0) } }

    /// Its move, found on this thread.
    public func choose(in position: Position, seed: UInt64 = 0) throws -> Move {
        try Move.from { othello_tier_choose(rawValue, [position.raw], seed, $0) }
    }
}
