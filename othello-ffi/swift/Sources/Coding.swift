// Values are coded in the forms of docs/json.md, so that an app and a server in Rust understand each other.

/// A value that is coded as one string.
protocol CodedAsText: Codable {
    init(code: String) throws
    var code: String { get }
}

extension CodedAsText {
    public init(from decoder: Decoder) throws {
        let code = try String(from: decoder)
        self = try decoder.checking { try Self(code: code) }
    }

    public func encode(to encoder: Encoder) throws { try code.encode(to: encoder) }
}

/// The same for a value with a raw number. An app that made the type `Codable` itself has stored that number.
protocol NumberCodedAsText: Codable, RawRepresentable where RawValue == Int32 {
    init(code: String) throws
    var code: String { get }
}

extension NumberCodedAsText {
    public init(from decoder: Decoder) throws {
        if let stored = (try? Int32(from: decoder)).flatMap(Self.init(rawValue:)) {
            self = stored
        } else {
            let code = try String(from: decoder)
            self = try decoder.checking { try Self(code: code) }
        }
    }

    public func encode(to encoder: Encoder) throws { try code.encode(to: encoder) }
}

/// An enum whose cases count from 0.
protocol CodedByName: NumberCodedAsText {
    static var names: [String] { get }
}

extension CodedByName {
    init(code: String) throws {
        guard let index = Self.names.firstIndex(of: code), let named = Self(rawValue: Int32(index)) else {
            throw OthelloError(code: OTHELLO_ERROR_PARSE, description: "expected one of \(Self.names)")
        }
        self = named
    }

    var code: String { Self.names[Int(rawValue)] }
}

extension Decoder {
    /// Says where in the data the library refused a value.
    func checking<T>(_ read: () throws -> T) throws -> T {
        do {
            return try read()
        } catch let error as OthelloError {
            throw DecodingError.dataCorrupted(
                .init(codingPath: codingPath, debugDescription: error.description, underlyingError: error))
        }
    }

    /// Reads a value that is coded as its saved text.
    func handle(
        parsedBy parse: (UnsafePointer<CChar>?, UnsafeMutablePointer<OpaquePointer?>?) -> othello_error
    ) throws -> OpaquePointer {
        let saved = try String(from: self)
        return try checking { try newHandle { parse(try withoutNul(saved), $0) } }
    }
}
