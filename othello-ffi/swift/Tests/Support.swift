import Foundation
import Othello
import XCTest

/// Black's moves score a7 -10, g2 -24, f1 -30 and d1 -36.
let ending = try! Position("OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X")
/// Black wins with 13 discs to none, after White's blunder b4.
let wipeOut = "c4c5e6e3e2d6c6b4a4"

func golden(_ name: String) -> URL {
    URL(fileURLWithPath: #filePath + "/../../../../othello/tests/golden/" + name).standardized
}

func smallSearcher() throws -> Searcher { try Searcher(hashBytes: 1 << 20) }

func assertFails(_ code: Int32, file: StaticString = #filePath, line: UInt = #line, _ work: () throws -> Any) {
    XCTAssertThrowsError(try work(), file: file, line: line) {
        XCTAssertEqual(($0 as? OthelloError)?.code, code, file: file, line: line)
    }
}

extension XCTestCase {
    /// A path in an empty folder that lasts as long as the test.
    func temporaryPath(_ name: String) throws -> String {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
        addTeardownBlock { try FileManager.default.removeItem(at: folder) }
        return folder.appendingPathComponent(name).path
    }
}
