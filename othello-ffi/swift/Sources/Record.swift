/// A game with what a file says about it. Text that it lacks is empty.
public final class Record {
    /// The formats that are text.
    public enum TextFormat: Int32, CaseIterable, Sendable {
        case transcript = 1, csv = 2, ggf = 4, pgn = 5, sgf = 6, obf = 7
    }

    private let handle: OpaquePointer

    private init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_record_free(handle) }

    /// A record of a copy of `game`.
    public convenience init(_ game: Game) {
        self.init(handle: withExtendedLifetime(game) { try! newHandle { othello_record_new(game.handle, $0) } })
    }

    /// Reads a file's bytes in any format. A bad record takes its place in the list as an error.
    public static func read(_ bytes: some Sequence<UInt8>) throws -> [Result<Record, Error>] {
        let reader = try Array(bytes).withUnsafeBytes { bytes in
            try newHandle { othello_reader_new(bytes.baseAddress, bytes.count, nil, $0) }
        }
        defer { othello_reader_free(reader) }
        return Array(AnyIterator {
            do {
                let next: OpaquePointer? = try output { othello_reader_next(reader, $0) }
                return next.map { .success(Record(handle: $0)) }
            } catch {
                return .failure(error)
            }
        })
    }

    /// A copy of the start and the moves.
    public var game: Game { Game(handle: try! newHandle { othello_record_copy_game(handle, $0) }) }
    /// The stated result, such as `34-30`.
    public var result: String { try! text { othello_record_format_result(handle, $0, $1, $2) } }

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

    /// The record as a file of its own.
    public func formatted(as format: TextFormat) throws -> String {
        try text { othello_record_format(handle, format.rawValue, $0, $1, $2) }
    }
}
