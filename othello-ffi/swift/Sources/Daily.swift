/// A day of the calendar in UTC, and its daily game. It reads and writes as `2027-01-31`.
public struct Day: Hashable, Sendable, CustomStringConvertible {
    public let year: Int, month: Int, day: Int

    private init(_ raw: othello_date) { (year, month, day) = (Int(raw.year), Int(raw.month), Int(raw.day)) }

    /// Reads `2027-01-31`.
    public init(_ text: String) throws { self.init(try output { othello_date_parse(try withoutNul(text), $0) }) }

    /// The day of a time in seconds since 1970, such as `Int64(Date().timeIntervalSince1970)`.
    public init(unixTime: Int64) throws { self.init(try output { othello_date_from_unix_time(unixTime, $0) }) }

    var raw: othello_date { othello_date(year: Int32(year), month: UInt32(month), day: UInt32(day)) }

    public var description: String { try! text { othello_date_format([raw], $0, $1, $2) } }

    /// Replays a submitted daily game, and gives the player's result.
    public func verify(_ transcript: String) throws -> Verdict {
        let result: othello_daily_result = try output { othello_daily_verify([raw], try withoutNul(transcript), $0) }
        return Verdict(rawValue: result.verdict)!
    }
}

/// The days in a row on which the daily game was won.
public final class Streak {
    private let handle: OpaquePointer

    /// No wins yet.
    public init() { handle = try! newHandle(othello_streak_new) }
    /// Reads the text of `saved`.
    public init(saved: String) throws { handle = try newHandle { othello_streak_parse(try withoutNul(saved), $0) } }
    deinit { othello_streak_free(handle) }

    /// The streak as text, to keep between launches.
    public var saved: String { try! text { othello_streak_format(handle, $0, $1, $2) } }

    /// Its length as it stands on `today`, and the longest so far.
    public func lengths(on today: Day) -> (current: Int, best: Int) {
        let state: othello_streak_state = infallible { othello_streak_get_state(handle, [today.raw], $0) }
        return (Int(state.current), Int(state.best))
    }

    /// Records a finished daily game under its own date. Doing so twice does no harm.
    public func record(_ match: Match) throws {
        try withExtendedLifetime(match) { try check(othello_streak_record_match(handle, match.handle, nil)) }
    }

    /// Records a result that is taken on trust.
    public func record(_ verdict: Verdict, on day: Day) {
        try! check(othello_streak_record_verdict(handle, [day.raw], verdict.rawValue, nil))
    }
}
