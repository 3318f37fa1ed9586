// Play Black against a tier: `swift run play [TIER]`. Type a square, `undo`, or nothing to take a hint.

import Foundation
import Othello

func draw(_ position: Position) {
    print("\n  a b c d e f g h")
    for row: Int32 in 0..<8 {
        let discs = (0..<8).map { position[Move(rawValue: row * 8 + $0)!] }
        print(row + 1, discs.map { $0 == .black ? "X" : $0 == .white ? "O" : "-" }.joined(separator: " "))
    }
}

func personsTurn(in match: Match) {
    draw(match.position)
    print("Your move:")
    do {
        switch readLine() ?? "" {
        case "undo": try match.takeBack()
        case "": try match.play(match.hint())
        case let square: try match.play(Move(square))
        }
    } catch {
        print("Refused: \(error).")
    }
}

do {
    let match = Match(white: try Opponent(CommandLine.arguments.dropFirst().first ?? "club"))
    while match.state.status != .over {
        if let request = match.request {
            let move = try await request.answer()
            try match.accept(move, for: request)
            print("White plays \(move).")
        } else {
            personsTurn(in: match)
        }
    }
    draw(match.position)
    print("Game over: \(match.state.black.discCount)-\(match.state.white.discCount)")
} catch {
    FileHandle.standardError.write(Data("error: \(error)\n".utf8))
    exit(1)
}
