/// A fact about a move, checked on the board or the expected lines.
public struct Reason: Hashable, Sendable, Codable {
    /// What a reason states.
    public enum Kind: String, Sendable, Codable, CaseIterable {
        case onlyWin = "only_win"
        case onlyDraw = "only_draw"
        case wipesOut = "wipes_out"
        case takesCorner = "takes_corner"
        case leavesFewestReplies = "leaves_fewest_replies"
        case allowsWipeOut = "allows_wipe_out"
        case givesUpCorner = "gives_up_corner"
        case opensXSquare = "opens_x_square"
        case losesLastMove = "loses_last_move"
        case leavesFewerMoves = "leaves_fewer_moves"
        case givesMoreReplies = "gives_more_replies"
        case opensCSquare = "opens_c_square"
        case weakensEdge = "weakens_edge"
        case allowsWedge = "allows_wedge"
        case losesEdge = "loses_edge"
        case missesKeySquare = "misses_key_square"
        case givesAccess = "gives_access"
        case spendsFreeMove = "spends_free_move"
        case missesPoison = "misses_poison"
        case poisonsOwnMove = "poisons_own_move"
        case breaksWall = "breaks_wall"
        case buildsWall = "builds_wall"
        case isLoud = "is_loud"
        case givesQuietMoves = "gives_quiet_moves"
        case losesTempo = "loses_tempo"
        case forcedToXSquare = "forced_to_x_square"
        case isQuiet = "is_quiet"
        case deniesAccess = "denies_access"
        case takesKeySquare = "takes_key_square"
        case wedges
        case takesDiagonal = "takes_diagonal"
        case gainsFreeMove = "gains_free_move"
        case poisonsReply = "poisons_reply"
        case keepsWall = "keeps_wall"
        case takesLastMove = "takes_last_move"
        /// One that only a later library knows. Its text still holds.
        case unknown

        /// The cases are in the order of C's numbers.
        init(number: othello_reason_kind) {
            self = number > 0 ? Kind.allCases.dropFirst(Int(number) - 1).first ?? .unknown : .unknown
        }

        public init(from decoder: Decoder) throws { self = Kind(rawValue: try String(from: decoder)) ?? .unknown }
    }

    /// What it states.
    public let kind: Kind
    /// The move that it is about.
    public let subject: Move
    /// The squares that show it on the board.
    public let squares: [Move]
    /// The number of moves or discs that its kind names and the number that this is compared with, or 0.
    public let count: Int, otherCount: Int
    /// The fact in the review's language, such as "g2 gives up the corner h1".
    public let text: String

    private enum CodingKeys: String, CodingKey {
        case kind, subject, squares, count, otherCount = "other_count", text
    }

    init(_ raw: othello_reason) throws {
        (kind, squares) = (Kind(number: raw.kind), Move.all(in: raw.squares))
        subject = try known(Move(rawValue: raw.subject))
        (count, otherCount) = (Int(raw.count), Int(raw.other_count))
        text = string(in: raw.text)
    }
}
