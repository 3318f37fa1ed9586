/// One thing that a move did. They come in the order to show them.
public enum Event: Hashable, Sendable {
    case placed(Side, Move)
    /// A disc turned to this side, `distance` steps along the move's run number `run`.
    case flipped(Side, Move, run: Int, distance: Int)
    case passed(Side)
    case ended(Outcome)

    init?(_ raw: othello_event, outcome: @autoclosure () -> Outcome?) {
        switch (raw.kind, Side(rawValue: raw.color), Move(rawValue: raw.square)) {
        case (OTHELLO_EVENT_PLACED, let side?, let square?): self = .placed(side, square)
        case (OTHELLO_EVENT_FLIPPED, let side?, let square?):
            self = .flipped(side, square, run: Int(raw.run), distance: Int(raw.distance))
        case (OTHELLO_EVENT_PASSED, let side?, _): self = .passed(side)
        case (OTHELLO_EVENT_ENDED, _, _):
            guard let outcome = outcome() else { return nil }
            self = .ended(outcome)
        default: return nil
        }
    }
}

extension Event: Codable {
    private struct Form: Codable {
        enum Kind: String, Codable { case placed, flipped, passed, ended }

        let kind: Kind
        var color: Side?, square: Move?, run: Int?, distance: Int?, outcome: Outcome?
    }

    public init(from decoder: Decoder) throws {
        let form = try Form(from: decoder)
        func required<T>(_ value: T?) throws -> T {
            if let value { return value }
            let context = DecodingError.Context(codingPath: decoder.codingPath, debugDescription: "a key is missing")
            throw DecodingError.valueNotFound(T.self, context)
        }
        switch form.kind {
        case .placed: self = try .placed(required(form.color), required(form.square))
        case .flipped:
            self = try .flipped(
                required(form.color), required(form.square), run: required(form.run), distance: required(form.distance))
        case .passed: self = try .passed(required(form.color))
        case .ended: self = try .ended(required(form.outcome))
        }
    }

    public func encode(to encoder: Encoder) throws {
        let form =
            switch self {
            case .placed(let side, let square): Form(kind: .placed, color: side, square: square)
            case .flipped(let side, let square, let run, let distance):
                Form(kind: .flipped, color: side, square: square, run: run, distance: distance)
            case .passed(let side): Form(kind: .passed, color: side)
            case .ended(let outcome): Form(kind: .ended, outcome: outcome)
            }
        try form.encode(to: encoder)
    }
}
