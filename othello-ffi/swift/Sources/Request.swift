/// The thinking that a match waits for, as a value that can go to any task.
public struct Request: Hashable, Sendable {
    /// The position to move in.
    public let position: Position
    /// The tier or level that is to move.
    public let opponent: Opponent
    /// The seed of its choice.
    public let seed: UInt64

    /// A request for `opponent`'s move in any position.
    public init(position: Position, opponent: Opponent, seed: UInt64 = 0) {
        (self.position, self.opponent, self.seed) = (position, opponent, seed)
    }

    init(_ raw: othello_request) {
        self.init(position: Position(raw.position), opponent: Opponent(rawValue: raw.tier), seed: raw.seed)
    }

    var raw: othello_request { othello_request(position: position.raw, seed: seed, tier: opponent.rawValue) }

    /// Thinks on a thread of its own. Cancelling the task stops it, and throws `CancellationError`.
    public func answer() async throws -> Move { try await Thinking(self).answer() }
}

extension Request: Codable {
    private struct Form: Codable {
        let position: Position, opponent: Opponent, seed: Seed
    }

    public init(from decoder: Decoder) throws {
        let form = try Form(from: decoder)
        self.init(position: form.position, opponent: form.opponent, seed: form.seed.value)
    }

    public func encode(to encoder: Encoder) throws {
        try Form(position: position, opponent: opponent, seed: Seed(seed)).encode(to: encoder)
    }
}

/// It is coded as text, because JavaScript rounds a number from 2⁵³ on, and a rounded seed gives other moves.
struct Seed: Hashable, Sendable, Codable {
    let value: UInt64

    init(_ value: UInt64) { self.value = value }

    init(from decoder: Decoder) throws {
        if let number = try? UInt64(from: decoder), number < 1 << 53 {
            value = number
        } else if let number = UInt64(try String(from: decoder)) {
            value = number
        } else {
            throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "not a seed"))
        }
    }

    func encode(to encoder: Encoder) throws { try String(value).encode(to: encoder) }
}
