extension Record {
    /// Reads records one at a time, in any format, and checks every move. A bad record takes its place as an error.
    public final class Reader: Sequence, IteratorProtocol {
        /// How to read. The defaults suit nearly every file.
        public struct Options: Hashable, Sendable {
            /// Takes the input to be in this format, rather than recognise it.
            public var format: FileFormat?
            /// Where the games of a text format start, unless they say so themselves.
            public var start: Position?
            /// Which column of a table is which: the heading of the moves, or a list such as `black=me,moves=line`.
            public var column: String?
            /// The encoding of text without a byte-order mark, such as `shift_jis`.
            public var encoding: String?
            /// The bytes of WTHOR's lists of names. A file that is opened finds its lists beside it.
            public var players: [UInt8]?, tournaments: [UInt8]?

            /// The defaults.
            public init() {}

            fileprivate func raw(_ pointers: Pointers) throws -> UnsafePointer<othello_reader_options> {
                var raw = othello_reader_options()
                raw.size = sizeField(of: raw)
                (raw.format, raw.start) = (format?.rawValue ?? 0, start.map { pointers.to([$0.raw]) })
                (raw.column, raw.encoding) = try (column.map(pointers.to(text:)), encoding.map(pointers.to(text:)))
                if let players {
                    (raw.players, raw.players_size) = (UnsafeRawPointer(pointers.to(players)), players.count)
                }
                if let tournaments {
                    (raw.tournaments, raw.tournaments_size) = (
                        UnsafeRawPointer(pointers.to(tournaments)), tournaments.count
                    )
                }
                return pointers.to([raw])
            }
        }

        /// How far a reader has come.
        public struct State: Hashable, Sendable, Codable {
            /// The number of the last record read, counted from 1 with the bad ones.
            public let recordNumber: UInt64
            /// How many bytes have been taken in, for showing progress.
            public let bytesRead: UInt64
            /// The input's format, if it has one.
            public let format: FileFormat?

            init(_ raw: othello_reader_state) {
                (recordNumber, bytesRead) = (raw.record_number, raw.bytes_read)
                format = raw.format == OTHELLO_NONE ? nil : FileFormat(rawValue: raw.format)
            }
        }

        private let handle: OpaquePointer

        /// Reads a file's bytes.
        public init(bytes: some Sequence<UInt8>, options: Options = Options()) throws {
            let bytes = Array(bytes)
            handle = try Pointers.during { pointers in
                try newHandle { othello_reader_new(bytes, bytes.count, try options.raw(pointers), $0) }
            }
        }

        /// Reads a file of any size.
        public init(path: String, options: Options = Options()) throws {
            handle = try Pointers.during { pointers in
                try newHandle { try othello_reader_open(withoutNul(path), options.raw(pointers), $0) }
            }
        }

        /// Reads files and folders, one after another and each file in its own format.
        public init(paths: [String], options: Options = Options()) throws {
            handle = try Pointers.during { pointers in
                let texts: [UnsafePointer<CChar>?] = try paths.map(pointers.to(text:))
                return try newHandle { othello_reader_open_all(texts, texts.count, try options.raw(pointers), $0) }
            }
        }

        deinit { othello_reader_free(handle) }

        /// The path of the file that the last record or error came from. It is empty for bytes.
        public var path: String { try! text { othello_reader_get_path(handle, $0, $1, $2) } }

        /// How far it has come. Before the first record, this reads ahead to learn the format.
        public func state() throws -> State { State(try output { othello_reader_get_state(handle, $0) }) }

        public func next() -> Result<Record, Error>? {
            do {
                let next: OpaquePointer? = try output { othello_reader_next(handle, $0) }
                return next.map { .success(Record(handle: $0)) }
            } catch {
                return .failure(error)
            }
        }
    }

    /// Collects records in memory, and turns them into one file.
    public final class Writer {
        private let handle: OpaquePointer

        /// A writer with no records.
        public init(_ format: FileFormat) throws { handle = try newHandle { othello_writer_new(format.rawValue, $0) } }
        deinit { othello_writer_free(handle) }

        /// Adds a copy of a record. If the format cannot hold its game, more records may still follow.
        public func add(_ record: Record) throws {
            try withExtendedLifetime(record) { try check(othello_writer_add(handle, record.handle)) }
        }

        /// What the format does not keep, such as `the players (12 records)`; empty if it keeps all.
        public func omissions() throws -> String { try text { othello_writer_format_omissions(handle, $0, $1, $2) } }

        /// The bytes of the file. WTHOR keeps names in lists of their own, which only `save` writes.
        public func bytes() throws -> [UInt8] { try array { othello_writer_get_bytes(handle, $0, $1, $2) } }

        /// Writes the file, all at once or not at all.
        public func save(toFile path: String) throws { try check(othello_writer_save(handle, withoutNul(path))) }
    }
}
