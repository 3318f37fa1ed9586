/// A format of game files. A later library may have more than are named here.
public struct FileFormat: Hashable, Sendable, CustomStringConvertible, CodedAsText {
    /// One game a line, such as `f5d6c3`.
    public static let transcript = FileFormat(rawValue: OTHELLO_FILE_TRANSCRIPT)
    /// A table with a column of transcripts.
    public static let csv = FileFormat(rawValue: OTHELLO_FILE_CSV)
    /// The binary files of the French federation's database.
    public static let wthor = FileFormat(rawValue: OTHELLO_FILE_WTHOR)
    /// The format of the GGS server and of NBoard.
    public static let ggf = FileFormat(rawValue: OTHELLO_FILE_GGF)
    /// Tags and numbered moves, as in chess.
    public static let pgn = FileFormat(rawValue: OTHELLO_FILE_PGN)
    /// Smart Game Format.
    public static let sgf = FileFormat(rawValue: OTHELLO_FILE_SGF)
    /// One position a line, with the scores of its moves.
    public static let obf = FileFormat(rawValue: OTHELLO_FILE_OBF)
    /// The games of Othello Quest. It is only read.
    public static let json = FileFormat(rawValue: OTHELLO_FILE_JSON)
    /// SGF with squares written as `f5`, the only form that Edax loads.
    public static let edaxSgf = FileFormat(rawValue: OTHELLO_FILE_EDAX_SGF)

    let rawValue: othello_file_format

    init(rawValue: othello_file_format) { self.rawValue = rawValue }

    /// Reads a format's name or extension, such as `wthor` or `WTB`.
    public init(_ name: String) throws { rawValue = try output { othello_file_format_parse(try withoutNul(name), $0) } }

    init(code: String) throws { try self.init(code) }
    var code: String { description }

    /// Its name, such as `wthor`.
    public var description: String { try! text { othello_file_format_get_name(rawValue, $0, $1, $2) } }
    /// The usual end of a file's name, such as `wtb`.
    public var fileExtension: String { try! text { othello_file_format_get_extension(rawValue, $0, $1, $2) } }
}
