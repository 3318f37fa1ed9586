/// How a finished game came out.
public struct Outcome: Hashable, Sendable, Codable {
    /// The side that won, or nil for a draw.
    public let winner: Side?
    private let blackDiscs: UInt32, whiteDiscs: UInt32, blackScore: UInt32, whiteScore: UInt32

    private enum CodingKeys: String, CodingKey {
        case winner
        case blackDiscs = "black_discs", whiteDiscs = "white_discs"
        case blackScore = "black_score", whiteScore = "white_score"
    }

    init(_ raw: othello_outcome) {
        winner = Side(rawValue: raw.winner)
        (blackDiscs, whiteDiscs) = raw.discs
        (blackScore, whiteScore) = raw.scores
    }

    /// The official score, in which empty squares go to the winner.
    public func score(of side: Side) -> Int { Int(side.pick((blackScore, whiteScore))) }
    /// How many discs a side has on the board.
    public func discCount(of side: Side) -> Int { Int(side.pick((blackDiscs, whiteDiscs))) }
}

/// A finished game as one side sees it.
public enum Verdict: Int32, Sendable, CodedByName {
    case loss, draw, win

    static let names = ["loss", "draw", "win"]
}
