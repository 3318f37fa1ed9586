/// The days in a row on which the daily game was won.
public final class Streak {
    /// What a result did to a streak.
    public enum Change: String, Sendable, Codable {
        /// A draw or a loss changes nothing, and the day can still be won.
        case notAWin = "not_a_win"
        /// This is the first win, or the first since a missed day.
        case started
        /// The streak is a day longer.
        case extended
        /// That day was won already.
        case alreadyCounted = "already_counted"
        /// The day comes before the last one won, and does not count.
        case backdated
        /// Something that only a later library knows.
        case unknown

        init(number: othello_streak_change) {
            switch number {
            case OTHELLO_STREAK_NOT_A_WIN: self = .notAWin
            case OTHELLO_STREAK_STARTED: self = .started
            case OTHELLO_STREAK_EXTENDED: self = .extended
            case OTHELLO_STREAK_ALREADY_COUNTED: self = .alreadyCounted
            case OTHELLO_STREAK_BACKDATED: self = .backdated
            default: self = .unknown
            }
        }
    }

    let handle: OpaquePointer

    private init(handle: OpaquePointer) { self.handle = handle }
    /// No wins yet.
    public init() { handle = try! newHandle(othello_streak_new) }
    /// Reads the text of `saved`.
    public init(saved: String) throws { handle = try newHandle { othello_streak_parse(try withoutNul(saved), $0) } }
    /// Reads a file that `save` wrote.
    public init(contentsOfFile path: String) throws {
        handle = try newHandle { othello_streak_load(try withoutNul(path), $0) }
    }
    deinit { othello_streak_free(handle) }

    /// The streak as text, to keep between launches.
    public var saved: String { try! text { othello_streak_format(handle, $0, $1, $2) } }

    /// Writes `saved` to a file, all at once or not at all.
    public func save(toFile path: String) throws { try check(othello_streak_save(handle, withoutNul(path))) }

    /// Its length as it stands on `today`, and the longest so far.
    public func lengths(on today: Day) -> (current: Int, best: Int) {
        let state = state(on: today.raw)
        return (Int(state.current), Int(state.best))
    }

    /// The last day that counted.
    public var lastWin: Day? {
        let anyDay = othello_date(year: 1, month: 1, day: 1)
        return Day(orNone: state(on: anyDay).last_win)
    }

    /// Records a finished daily game under its own date, and says what that did. Doing so twice does no harm.
    @discardableResult
    public func record(_ match: Match) throws -> Change {
        try withExtendedLifetime(match) {
            Change(number: try output { othello_streak_record_match(handle, match.handle, $0) })
        }
    }

    /// Records a result that is taken on trust, and says what that did.
    @discardableResult
    public func record(_ verdict: Verdict, on day: Day) -> Change {
        Change(number: infallible { othello_streak_record_verdict(handle, [day.raw], verdict.rawValue, $0) })
    }

    private func state(on today: othello_date) -> othello_streak_state {
        infallible { othello_streak_get_state(handle, [today], $0) }
    }
}

extension Streak: Codable {
    public convenience init(from decoder: Decoder) throws {
        self.init(handle: try decoder.handle(parsedBy: othello_streak_parse))
    }

    public func encode(to encoder: Encoder) throws { try saved.encode(to: encoder) }
}
