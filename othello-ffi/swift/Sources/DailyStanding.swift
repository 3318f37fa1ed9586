/// What an app that stays open shows of a daily game.
public struct DailyStanding: Hashable, Sendable, Codable {
    /// Whether the game stays on the board. Otherwise today's takes its place.
    public let stays: Bool
    /// The streak to show. While yesterday's game can still be won, it stands as it did yesterday.
    public let streak: Int
    /// What a win in this game does to the streak. Nil unless it is a daily game.
    public let ifWon: Streak.Change?

    private enum CodingKeys: String, CodingKey { case stays, streak, ifWon = "if_won" }

    init(_ raw: othello_daily_standing) {
        (stays, streak) = (raw.stays, Int(raw.streak))
        ifWon = raw.if_won == OTHELLO_NONE ? nil : Streak.Change(number: raw.if_won)
    }
}
