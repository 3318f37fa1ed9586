/// Positions of the opening, with a score for each of their moves. It never changes, so any thread may use it.
public final class Book: @unchecked Sendable {
    /// A move with its score in a book.
    public struct Entry: Hashable, Sendable, Codable {
        /// The move.
        public let move: Move
        /// The expected final margin in discs, for the side that plays it.
        public let score: Float
        /// Whether the book has the position after it.
        public let staysInBook: Bool
        /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
        public var error: Float { statedError ?? 64 }
        /// How many discs ahead the score looks.
        public var depth: Int { statedDepth ?? 0 }
        /// Entries that release 0.1 coded lack these.
        private let statedError: Float?, statedDepth: Int?

        private enum CodingKeys: String, CodingKey {
            case move, score, staysInBook = "stays_in_book", statedError = "error", statedDepth = "depth"
        }

        init?(_ raw: othello_book_move) {
            guard let move = Move(rawValue: raw.mv) else { return nil }
            (self.move, score, staysInBook) = (move, raw.score, raw.stays_in_book)
            (statedError, statedDepth) = (raw.error, Int(raw.depth))
        }
    }

    private let handle: OpaquePointer

    /// The book that comes with the engine, unless the library was built without it.
    public init() throws { handle = try newHandle(othello_book_new) }

    /// Reads a book of ours or of Edax.
    public init(contentsOfFile path: String) throws {
        handle = try newHandle { othello_book_load(try withoutNul(path), $0) }
    }

    /// Reads such a file's bytes.
    public init(bytes: some Sequence<UInt8>) throws {
        let bytes = Array(bytes)
        handle = try newHandle { othello_book_from_bytes(bytes, bytes.count, $0) }
    }

    deinit { othello_book_free(handle) }

    /// Every legal move, best first, or none if the book lacks the position.
    public func moves(in position: Position) -> [Entry] {
        try! array { othello_book_get_moves(handle, [position.raw], $0, $1, $2) }.compactMap(Entry.init)
    }

    /// A move within half a disc of the best, which the seed picks, or nil if the book lacks the position.
    public func choose(in position: Position, seed: UInt64 = 0) -> Move? {
        Move(rawValue: infallible { othello_book_choose(handle, [position.raw], seed, $0) })
    }
}
