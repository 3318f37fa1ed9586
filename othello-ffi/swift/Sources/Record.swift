/// A game with what a file says about it. Text that it lacks is empty.
public final class Record {
    /// The result that a file states. After a resignation or a loss on time it is not the board's.
    public struct StatedResult: Hashable, Sendable, Codable {
        /// Nil for a draw.
        public let winner: Side?
        /// The discs that Black won by, if that is given; negative for a loss.
        public let blackMargin: Double?
        /// Each side's score, if that is given.
        public let blackScore: Int?, whiteScore: Int?

        init?(_ raw: othello_record_result) {
            guard raw.is_stated else { return nil }
            (winner, blackMargin) = (Side(rawValue: raw.winner), raw.has_margin ? raw.black_margin : nil)
            blackScore = raw.scores.0 == OTHELLO_NONE ? nil : Int(raw.scores.0)
            whiteScore = raw.scores.1 == OTHELLO_NONE ? nil : Int(raw.scores.1)
        }
    }

    let handle: OpaquePointer

    init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_record_free(handle) }

    /// A record of a copy of `game`.
    public convenience init(_ game: Game) {
        self.init(handle: withExtendedLifetime(game) { try! newHandle { othello_record_new(game.handle, $0) } })
    }

    /// Reads text that holds exactly one record, in any text format.
    public convenience init(text: String) throws {
        self.init(handle: try newHandle { othello_record_parse(try withoutNul(text), $0) })
    }

    /// Reads a file's bytes in any format. A bad record takes its place in the list as an error.
    public static func read(_ bytes: some Sequence<UInt8>) throws -> [Result<Record, Error>] {
        Array(try Reader(bytes: bytes))
    }

    /// A copy.
    public func copy() -> Record { Record(handle: try! newHandle { othello_record_clone(handle, $0) }) }

    /// A copy of the start and the moves.
    public var game: Game { Game(handle: try! newHandle { othello_record_copy_game(handle, $0) }) }
    /// The stated result, such as `34-30`.
    public var result: String { try! text { othello_record_format_result(handle, $0, $1, $2) } }
    /// The same as numbers, or nil if none is stated.
    public var statedResult: StatedResult? { StatedResult(infallible { othello_record_get_result(handle, $0) }) }
    /// A warning to show with it: a result that the board contradicts, or a doubt of the reader.
    public var note: String { try! text { othello_record_get_note(handle, $0, $1, $2) } }
    /// How many of the first moves were dealt, by its tags.
    public var dealtMoves: Int { Int(infallible { othello_record_get_dealt_moves(handle, $0) } as UInt32) }
    /// The names of its tags, in the file's order.
    public var tagNames: [String] {
        let count: Int = infallible { othello_record_get_tag_count(handle, $0) }
        return (0..<count).map { index in try! text { othello_record_get_tag_name(handle, index, $0, $1, $2) } }
    }
    /// The exact scores that an OBF file lists for the last position.
    public var scores: [(move: Move, score: Int)] {
        let raw: [othello_scored_move] = try! array { othello_record_get_scores(handle, $0, $1, $2) }
        return raw.compactMap { scored in Move(rawValue: scored.mv).map { ($0, Int(scored.score)) } }
    }

    /// The comment on the move at this index of `Game.moves`.
    public func comment(at ply: Int) throws -> String {
        try text { othello_record_get_comment(handle, try exactly(ply, "ply"), $0, $1, $2) }
    }
    /// Who played a side.
    public func player(_ side: Side) -> String {
        try! text { othello_record_get_player(handle, side.rawValue, $0, $1, $2) }
    }
    /// The value of a tag, such as `Event`.
    public func tag(_ name: String) -> String {
        (try? text { othello_record_get_tag(handle, try withoutNul(name), $0, $1, $2) }) ?? ""
    }

    /// Names a player.
    public func setPlayer(_ side: Side, to name: String) throws {
        try check(othello_record_set_player(handle, side.rawValue, withoutNul(name)))
    }
    /// Adds or replaces a tag. An empty value removes it.
    public func setTag(_ name: String, to value: String) throws {
        try check(othello_record_set_tag(handle, withoutNul(name), withoutNul(value)))
    }
    /// States a result, such as `34-30`, `B+4`, `W+` or `draw`. Empty text removes it.
    public func setResult(_ result: String) throws { try check(othello_record_set_result(handle, withoutNul(result))) }
    /// Comments on the move at this index of `Game.moves`. An empty comment removes it.
    public func setComment(at ply: Int, to comment: String) throws {
        try check(othello_record_set_comment(handle, exactly(ply, "ply"), withoutNul(comment)))
    }

    /// The record as a file of its own, in a format that is text.
    public func formatted(as format: FileFormat) throws -> String {
        try text { othello_record_format(handle, format.rawValue, $0, $1, $2) }
    }
}
