/// A day of the calendar in UTC, and its daily game. It reads and writes as `2027-01-31`.
public struct Day: Hashable, Sendable, CustomStringConvertible, CodedAsText {
    public let year: Int, month: Int, day: Int

    private init(_ raw: othello_date) { (year, month, day) = (Int(raw.year), Int(raw.month), Int(raw.day)) }

    init?(orNone raw: othello_date) {
        if raw.month == 0 { return nil }
        self.init(raw)
    }

    /// Refuses a day that the calendar lacks.
    public init(year: Int, month: Int, day: Int) throws {
        let raw = othello_date(year: Int32(clamping: year), month: UInt32(clamping: month), day: UInt32(clamping: day))
        self = try Day(raw).adding(days: 0)
    }

    /// Reads `2027-01-31`.
    public init(_ text: String) throws { self.init(try output { othello_date_parse(try withoutNul(text), $0) }) }

    /// The day of a time in seconds since 1970, such as `Int64(Date().timeIntervalSince1970)`.
    public init(unixTime: Int64) throws { self.init(try output { othello_date_from_unix_time(unixTime, $0) }) }

    init(code: String) throws { try self.init(code) }
    var code: String { description }
    var raw: othello_date { othello_date(year: Int32(year), month: UInt32(month), day: UInt32(day)) }

    public var description: String { try! text { othello_date_format([raw], $0, $1, $2) } }

    /// A later day, or an earlier one if `days` is negative.
    public func adding(days: Int) throws -> Day {
        var moved = raw
        try check(othello_date_add_days(&moved, Int32(clamping: days)))
        return Day(moved)
    }

    /// The days from `earlier` to this one; negative if this one comes first.
    public func days(since earlier: Day) -> Int {
        Int(infallible { othello_date_get_days_since([raw], [earlier.raw], $0) } as Int32)
    }

    /// Its daily game: the player's side, the opponent, and the seed of the replies.
    public var daily: (side: Side, opponent: Opponent, seed: UInt64) {
        let daily: othello_daily = infallible { othello_daily_get([raw], $0) }
        return (daily.color == OTHELLO_BLACK ? .black : .white, Opponent(rawValue: daily.tier), daily.seed)
    }

    /// The computer's move in a position of the daily game.
    public func reply(in position: Position) throws -> Move {
        try Move.from { othello_daily_reply([raw], [position.raw], $0) }
    }

    /// Replays a submitted daily game, and gives the player's result with the final counts.
    public func verify(_ transcript: String) throws -> (verdict: Verdict, outcome: Outcome) {
        let result: othello_daily_result = try output { othello_daily_verify([raw], try withoutNul(transcript), $0) }
        return (try known(Verdict(rawValue: result.verdict)), Outcome(result.outcome))
    }
}

extension Day: Comparable {
    public static func < (left: Day, right: Day) -> Bool { left.days(since: right) < 0 }
}
