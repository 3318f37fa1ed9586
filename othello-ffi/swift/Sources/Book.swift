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

        private enum CodingKeys: String, CodingKey {
            case move, score, staysInBook = "stays_in_book"
        }

        init?(_ raw: othello_book_move) {
            guard let move = Move(rawValue: raw.mv) else { return nil }
            (self.move, score, staysInBook) = (move, raw.score, raw.stays_in_book)
        }
    }

    private let handle: OpaquePointer

    /// The book that comes with the engine, unless the library was built without it.
    public init() throws { handle = try newHandle(othello_book_new) }

    /// Reads a file that `othello book` made.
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
