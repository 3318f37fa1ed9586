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

    /// Both are in milliseconds.
    public init(milliseconds: Int, increment: Int = 0) {
        (self.milliseconds, self.increment) = (milliseconds, increment)
    }
}

/// Corners that one side starts with: a1, then h8, h1 and a8.
public struct Handicap: Hashable, Sendable, Codable {
    /// The side that gets them.
    public var side: Side
    /// From 1 to 4.
    public var corners: Int

    /// The match checks the number.
    public init(_ side: Side, corners: Int) { (self.side, self.corners) = (side, corners) }
}

extension othello_match_options {
    init(black: Opponent?, white: Opponent?, seed: UInt64, passes: Passes, undoWhileThinking: Bool) {
        self.init()
        size = sizeField(of: self)
        (self.black, self.white) = (black?.rawValue ?? OTHELLO_PERSON, white?.rawValue ?? OTHELLO_PERSON)
        (self.seed, self.passes) = (seed, passes.rawValue)
        no_undo_while_thinking = undoWhileThinking ? 0 : 1
    }
}

extension othello_set_up {
    // In C a 0 means none, which is not what one who passes a clock or a handicap asks for.
    init(clock: TimeControl?, handicap: Handicap?, dealSeed: UInt64?) throws {
        self.init()
        size = sizeField(of: self)
        if let clock {
            guard clock.milliseconds > 0 else { throw outOfRange("a clock needs some time") }
            milliseconds = UInt64(clock.milliseconds)
            increment_milliseconds = try exactly(clock.increment, "the increment")
        }
        if let handicap {
            guard handicap.corners > 0 else { throw outOfRange("a handicap needs a corner") }
            (self.handicap, handicap_for) = (UInt32(clamping: handicap.corners), handicap.side.rawValue)
        }
        if let dealSeed { (deal, deal_seed) = (1, dealSeed) }
    }
}
