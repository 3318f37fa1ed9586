/// What a search found.
public struct SearchResult: Hashable, Sendable, Codable {
    /// How far a score can be trusted.
    public enum Accuracy: String, Sendable, Codable {
        /// Nothing is proven.
        case estimate
        /// The sign is proven, and the true margin is at least as far from zero.
        case winDrawLoss = "win_draw_loss"
        /// It is the margin after perfect play.
        case exact
    }

    /// The best move. Nil only if the game is over.
    public let move: Move?
    /// The expected play, from the best move on. Empty only if the game is over.
    public let line: [Move]
    /// The final margin in discs for the side to move.
    public let score: Float
    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    public var error: Float { statedError ?? (isExact ? 0 : 64) }
    /// How far the score can be trusted.
    public let accuracy: Accuracy
    /// How many discs ahead the search looked.
    public let depth: Int
    /// The positions visited.
    public let nodes: UInt64
    /// Results that release 0.1 coded lack it.
    private let statedError: Float?

    private enum CodingKeys: String, CodingKey { case move, line, score, statedError = "error", accuracy, depth, nodes }

    init(_ raw: othello_search_result) {
        (move, line) = (Move(rawValue: raw.best_move), Move.line(raw.line_length, of: raw.line))
        (score, statedError, depth, nodes) = (raw.score, raw.error, Int(raw.depth), raw.nodes)
        switch raw.accuracy {
        case OTHELLO_ACCURACY_EXACT: accuracy = .exact
        case OTHELLO_ACCURACY_WIN_DRAW_LOSS: accuracy = .winDrawLoss
        default: accuracy = .estimate
        }
    }

    /// Whether the score is the margin after perfect play.
    public var isExact: Bool { accuracy == .exact }
}
