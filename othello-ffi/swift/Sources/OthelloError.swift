/// A refusal or a failure. It has changed nothing.
public struct OthelloError: Error, Hashable, CustomStringConvertible {
    /// One of the `OTHELLO_ERROR_` numbers.
    public let code: Int32
    /// The particulars, such as `a1 would flip nothing`.
    public let description: String
    /// The square of the move at fault.
    public private(set) var square: Move?
    /// Which move and which record are at fault, and the line in a text file. They count from 1.
    public private(set) var moveNumber: Int?, record: Int?, line: Int?
    /// The byte of the fault in a binary file, from 0.
    public private(set) var offset: Int?

    /// The code as every language names it, such as `flips_nothing`.
    public var name: String { String(cString: othello_error_get_name(code)) }
    /// What `code` means, without the particulars.
    public var message: String { String(cString: othello_error_get_message(code)) }
}

extension OthelloError {
    /// This thread's last failure.
    init(last code: othello_error) {
        self.init(code: code, description: String(cString: othello_error_get_detail()))
        let fields: othello_error_fields = infallible(othello_error_get_fields)
        let number = { (field: Int64) in field == Int64(OTHELLO_NONE) ? nil : Int(field) }
        (square, moveNumber) = (Move(rawValue: fields.square), number(fields.move_number))
        (record, line, offset) = (number(fields.record), number(fields.line), number(fields.offset))
    }
}

extension OthelloError: Codable {
    private struct Form: Codable {
        let code: String, message: String, square: Move?
        let moveNumber: Int?, record: Int?, line: Int?, offset: Int?

        enum CodingKeys: String, CodingKey {
            case code, message, square, moveNumber = "move_number", record, line, offset
        }
    }

    public init(from decoder: Decoder) throws {
        let form = try Form(from: decoder)
        let code: Int32 = try decoder.checking { try output { othello_error_parse(try withoutNul(form.code), $0) } }
        self.init(
            code: code, description: form.message, square: form.square, moveNumber: form.moveNumber,
            record: form.record, line: form.line, offset: form.offset)
    }

    public func encode(to encoder: Encoder) throws {
        let form = Form(
            code: name, message: description, square: square, moveNumber: moveNumber, record: record, line: line,
            offset: offset)
        try form.encode(to: encoder)
    }
}
