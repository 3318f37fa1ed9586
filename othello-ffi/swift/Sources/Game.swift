/// A start and the moves from it, with unlimited undo and redo.
public final class Game {
    let handle: OpaquePointer

    init(handle: OpaquePointer) { self.handle = handle }
    deinit { othello_game_free(handle) }

    /// Replays a transcript such as `f5d6c3`.
    public convenience init(_ transcript: String = "", from start: Position = .start) throws {
        self.init(handle: try newHandle { othello_game_parse([start.raw], try withoutNul(transcript), $0) })
    }

    /// Plays `moves` from `start`. Passes may be left out.
    public convenience init(moves: [Move], from start: Position = .start) throws {
        self.init(handle: try newHandle { othello_game_new([start.raw], $0) })
        for move in moves { try playAfterAnyPass(move) }
    }

    /// A copy, undone moves included.
    public func copy() -> Game { Game(handle: try! newHandle { othello_game_clone(handle, $0) }) }

    /// The position before the first move.
    public var start: Position { Position(infallible { othello_game_get_start(handle, $0) }) }
    /// The position now.
    public var position: Position { Position(infallible { othello_game_get_position(handle, $0) }) }
    /// The moves so far, passes included.
    public var moves: [Move] { Move.list { othello_game_get_moves(handle, $0, $1, $2) } }
    /// The moves that `redo` would play, in that order.
    public var undoneMoves: [Move] { Move.list { othello_game_get_undone_moves(handle, $0, $1, $2) } }
    /// The moves so far as text, without passes.
    public var transcript: String { try! text { othello_game_format(handle, $0, $1, $2) } }
    /// The name of the last named opening that it has reached, such as `Tiger`.
    public var opening: String? {
        let name = try! text { othello_game_get_opening(handle, $0, $1, $2) }
        return name.isEmpty ? nil : name
    }

    /// Plays a move and forgets the undone ones.
    public func play(_ move: Move) throws { try check(othello_game_play(handle, move.rawValue, nil)) }
    /// The same, but a blocked side passes first.
    public func playAfterAnyPass(_ move: Move) throws {
        try check(othello_game_play_after_any_pass(handle, move.rawValue, nil))
    }
    /// Takes back the last move, which may be a pass.
    public func undo() throws { try check(othello_game_undo(handle, nil)) }
    /// Plays the last undone move again.
    public func redo() throws { try check(othello_game_redo(handle, nil)) }
}

/// Undone moves are not coded.
extension Game: Codable {
    private struct Form: Codable {
        let start: Position?
        let moves: [Move]
    }

    public convenience init(from decoder: Decoder) throws {
        let form = try Form(from: decoder)
        let game = try decoder.checking { try Game(moves: form.moves, from: form.start ?? .start) }
        self.init(handle: try withExtendedLifetime(game) { try newHandle { othello_game_clone(game.handle, $0) } })
    }

    public func encode(to encoder: Encoder) throws { try Form(start: start, moves: moves).encode(to: encoder) }
}
