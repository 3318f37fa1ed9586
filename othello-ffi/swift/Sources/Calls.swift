@_exported import COthello

/// The C library that this package runs on.
public enum OthelloLibrary {
    /// Its release, such as `0.2.0`.
    public static var version: String { String(cString: othello_library_get_version()) }
    /// The instruction set in use, such as `neon`. All give the same moves.
    public static var kernel: String { String(cString: othello_library_get_kernel()) }
}

func check(_ error: othello_error) throws {
    if error != OTHELLO_OK { throw OthelloError(last: error) }
}

/// Calls a C function that has one output.
func output<T>(_ call: (UnsafeMutablePointer<T>) throws -> othello_error) throws -> T {
    try withUnsafeTemporaryAllocation(of: T.self, capacity: 1) { buffer in
        try check(call(buffer.baseAddress!))
        return buffer[0]
    }
}

/// Calls a C function that cannot fail, because the types of this package keep its arguments valid.
func infallible<T>(_ call: (UnsafeMutablePointer<T>) -> othello_error) -> T {
    try! output(call)
}

func newHandle(_ call: (UnsafeMutablePointer<OpaquePointer?>) throws -> othello_error) throws -> OpaquePointer {
    try output(call)!
}

typealias ArrayCall<T> = (UnsafeMutablePointer<T>?, Int, UnsafeMutablePointer<Int>) throws -> othello_error

func array<T>(_ call: ArrayCall<T>) throws -> [T] {
    var needed = 0
    let error = try call(nil, 0, &needed)
    if error != OTHELLO_ERROR_SHORT_BUFFER { try check(error) }
    return try Array(unsafeUninitializedCapacity: needed) { items, count in
        try check(call(items.baseAddress, needed, &count))
    }
}

func text(_ call: ArrayCall<CChar>) throws -> String {
    String(decoding: try array(call).dropLast().map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
}

/// C would silently drop what follows a NUL.
func withoutNul(_ text: String) throws -> String {
    if text.utf8.contains(0) { throw OthelloError(code: OTHELLO_ERROR_PARSE, description: "the text holds a NUL") }
    return text
}

/// The start of a C array in a struct, which Swift sees as a tuple.
func prefix<T, Tuple>(_ count: UInt32, of tuple: Tuple) -> [T] {
    withUnsafeBytes(of: tuple) { Array($0.bindMemory(to: T.self).prefix(Int(count))) }
}

/// The text in such an array.
func string<Tuple>(in tuple: Tuple) -> String {
    withUnsafeBytes(of: tuple) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
}

func sizeField<T>(of options: T) -> UInt32 {
    UInt32(MemoryLayout<T>.stride)
}

/// A later library may give a number that this package has no name for.
func known<T>(_ value: T?) throws -> T {
    guard let value else {
        throw OthelloError(code: OTHELLO_ERROR_UNSUPPORTED, description: "this \(T.self) needs a newer Swift package")
    }
    return value
}

func invalidArgument(_ description: String) -> OthelloError {
    OthelloError(code: OTHELLO_ERROR_INVALID_ARGUMENT, description: description)
}

/// Refuses a number that C would take for another.
func exactly<T: BinaryInteger>(_ number: Int, _ name: String) throws -> T {
    guard number >= 0, let exact = T(exactly: number) else { throw invalidArgument("\(name) cannot be \(number)") }
    return exact
}

/// Copies of the text and arrays that a C struct points to. They last until the call returns.
final class Pointers {
    private var blocks: [UnsafeMutableRawPointer] = []

    static func during<T>(_ call: (Pointers) throws -> T) rethrows -> T {
        let pointers = Pointers()
        defer { for block in pointers.blocks { block.deallocate() } }
        return try call(pointers)
    }

    func to<T>(_ items: [T]) -> UnsafePointer<T> {
        let block = UnsafeMutablePointer<T>.allocate(capacity: items.count)
        block.initialize(from: items, count: items.count)
        blocks.append(block)
        return UnsafePointer(block)
    }

    func to(text: String) throws -> UnsafePointer<CChar> { to(Array(try withoutNul(text).utf8CString)) }
}
