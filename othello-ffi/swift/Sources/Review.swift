/// How good a move was. Later cases are worse.
public enum Grade: Int32, CaseIterable, Sendable, Comparable, CodedByName {
    case best, good, inaccuracy, mistake, blunder

    static let names = ["best", "good", "inaccuracy", "mistake", "blunder"]

    public static func < (left: Grade, right: Grade) -> Bool { left.rawValue < right.rawValue }
}

/// The verdict on one move of a game. Scores are for the side that played it.
public struct MoveReview: Hashable, Sendable, Codable {
    /// The position before the move.
    public let position: Position
    /// The move's index in `Game.moves`, and its number as players count: from 1, without passes.
    public let ply: Int, number: Int
    /// The move played, and the best one.
    public let played: Move, best: Move
    /// The score after the move played, and the discs that it gave away.
    public let score: Float, loss: Float
    /// The score after the best move.
    public let bestScore: Float
    /// Whether the loss is proven.
    public let isExact: Bool
    /// Whether the move was dealt, and so is charged to nobody.
    public let isDealt: Bool
    /// Whether it leads from one position of the embedded book to another.
    public let isBook: Bool
    /// How good it was.
    public let grade: Grade
    /// The expected play from the best move on, and from the move played on.
    public let line: [Move], playedLine: [Move]
    /// What speaks for a best move, or against one that is worse than good, weightiest first.
    public let reasons: [Reason]
    /// The verdict and its reasons in the review's language, with ~ before an estimate.
    public let comment: String
    /// Reviews that release 0.1 coded lack it.
    private let onlyMove: Bool?

    /// Whether it is proven that no move but the best keeps the result.
    public var isOnlyMove: Bool { onlyMove == true }

    private enum CodingKeys: String, CodingKey {
        case position, ply, number, played, best, loss, grade, line, reasons, comment
        case score = "played_score", bestScore = "best_score", playedLine = "played_line"
        case isExact = "exact", isDealt = "dealt"
        case isBook = "book", onlyMove = "only_move"
    }

    init(_ raw: othello_move_review, at index: Int, of review: OpaquePointer) throws {
        (position, ply, number) = (Position(raw.position), Int(raw.ply), Int(raw.number))
        (played, best) = try (known(Move(rawValue: raw.played)), known(Move(rawValue: raw.best)))
        (score, loss, bestScore) = (raw.played_score, raw.loss, raw.best_score)
        (isExact, isDealt, isBook, onlyMove) = (raw.is_exact, raw.is_dealt, raw.is_book, raw.is_only_move)
        grade = try known(Grade(rawValue: raw.grade))
        line = Move.line(raw.line_length, of: raw.line)
        playedLine = Move.line(raw.played_line_length, of: raw.played_line)
        reasons = try prefix(raw.reason_count, of: raw.reasons).map { try Reason($0 as othello_reason) }
        comment = try text { othello_review_get_comment(review, index, $0, $1, $2) }
    }
}

/// How one side played.
public struct SideReview: Hashable, Sendable, Codable {
    /// How many of its moves were reviewed, without its passes and dealt moves.
    public let moveCount: Int
    /// The discs that it gave away in all, and with each move.
    public let totalLoss: Float, meanLoss: Float
    /// From 0 to 100.
    public let accuracy: Float
    /// Whether all its losses are proven.
    public let isExact: Bool
    /// Its last move that threw away a win or a draw, or else its costliest. There may be none.
    public let turningPoint: MoveReview?

    private enum CodingKeys: String, CodingKey {
        case moveCount = "move_count", totalLoss = "total_loss", meanLoss = "mean_loss", accuracy
        case isExact = "exact", turningPoint = "turning_point"
    }

    init(_ side: Side, of review: OpaquePointer, moves: [MoveReview]) throws {
        let raw: othello_side_review = try output { othello_review_get_side(review, side.rawValue, $0) }
        (moveCount, totalLoss, meanLoss, isExact) = (Int(raw.move_count), raw.total_loss, raw.mean_loss, raw.is_exact)
        accuracy = raw.accuracy
        turningPoint = raw.turning_point == OTHELLO_NONE ? nil : moves[Int(raw.turning_point)]
    }
}

/// The verdicts on the moves of one game.
public struct Review: Hashable, Sendable, Codable {
    /// The moves reviewed, passes included, in the order of play.
    public let moves: [MoveReview]
    /// How each side played.
    public let black: SideReview, white: SideReview
    /// The points of a graph: Black's score before the first move reviewed, and after each.
    public let blackScores: [Float]
    /// False if the review was cancelled. It then has only the game's last moves.
    public let isComplete: Bool

    private enum CodingKeys: String, CodingKey {
        case moves, black, white, blackScores = "black_scores", isComplete = "complete"
    }

    init(_ handle: OpaquePointer) throws {
        let raw: [othello_move_review] = try array { othello_review_get_moves(handle, $0, $1, $2) }
        moves = try raw.enumerated().map { try MoveReview($1, at: $0, of: handle) }
        black = try SideReview(.black, of: handle, moves: moves)
        white = try SideReview(.white, of: handle, moves: moves)
        blackScores = try array { othello_review_get_black_scores(handle, $0, $1, $2) }
        isComplete = try output { othello_review_is_complete(handle, $0) }
    }

    /// How one side played.
    public subscript(side: Side) -> SideReview { side.pick((black, white)) }
}
