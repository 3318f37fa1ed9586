/// A fact about a move, checked on the board or the expected lines.
public struct Reason: Hashable, Sendable, Codable {
    /// What a reason states.
    public enum Kind: String, Sendable, Codable {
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
        /// One that only a later library knows. Its text still holds.
        case unknown

        init(number: othello_reason_kind) {
            switch number {
            case OTHELLO_REASON_ONLY_WIN: self = .onlyWin
            case OTHELLO_REASON_ONLY_DRAW: self = .onlyDraw
            case OTHELLO_REASON_WIPES_OUT: self = .wipesOut
            case OTHELLO_REASON_TAKES_CORNER: self = .takesCorner
            case OTHELLO_REASON_LEAVES_FEWEST_REPLIES: self = .leavesFewestReplies
            case OTHELLO_REASON_ALLOWS_WIPE_OUT: self = .allowsWipeOut
            case OTHELLO_REASON_GIVES_UP_CORNER: self = .givesUpCorner
            case OTHELLO_REASON_OPENS_X_SQUARE: self = .opensXSquare
            case OTHELLO_REASON_LOSES_LAST_MOVE: self = .losesLastMove
            case OTHELLO_REASON_LEAVES_FEWER_MOVES: self = .leavesFewerMoves
            case OTHELLO_REASON_GIVES_MORE_REPLIES: self = .givesMoreReplies
            default: self = .unknown
            }
        }

        public init(from decoder: Decoder) throws { self = Kind(rawValue: try String(from: decoder)) ?? .unknown }
    }

    /// What it states.
    public let kind: Kind
    /// The move that it is about.
    public let subject: Move
    /// The corner or the region that its kind names.
    public let squares: [Move]
    /// The number of moves that its kind names and the number that this is compared with, or 0.
    public let count: Int, otherCount: Int
    /// The fact in English, such as "g2 gives up the corner h1".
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
