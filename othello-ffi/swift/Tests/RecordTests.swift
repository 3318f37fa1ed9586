import Foundation
import Othello
import XCTest

final class RecordTests: XCTestCase {
    func testRecords() throws {
        let record = Record(try Game("c4c5e6e3e2d6c6b4a4"))
        try record.setPlayer(.white, to: "Club")
        try record.setTag("Event", to: "Café")
        let read = try Record.read(record.formatted(as: .pgn).utf8)[0].get()
        XCTAssertEqual([read.player(.white), read.tag("Event"), read.result], ["Club", "Café", "64-0"])
        XCTAssertEqual(try Record.read("f5a1\ne6\n".utf8).map { try? $0.get().game.transcript }, [nil, "e6"])
    }

    func testResultsCommentsAndScores() throws {
        let record = Record(try Game(wipeOut))
        let copy = record.copy()
        try record.setResult("W+4")
        try record.setComment(at: 1, to: "parallel")
        try record.setTag("Event", to: "Test")
        XCTAssertEqual([record.statedResult?.blackMargin, copy.statedResult?.blackMargin], [-4, 64])
        XCTAssertEqual([record.statedResult?.blackScore, copy.statedResult?.blackScore], [30, 64])
        XCTAssertTrue(!record.note.isEmpty && copy.note.isEmpty && record.tagNames == ["Event"])
        XCTAssertEqual(try Record(text: record.formatted(as: .sgf)).comment(at: 1), "parallel")
        XCTAssertTrue(try record.formatted(as: .edaxSgf).contains("B[c4]"))
        XCTAssertEqual(try Record(text: "\(ending); A7:-10;").scores.map(\.score), [-10])
        assertFails(OTHELLO_ERROR_INVALID_ARGUMENT) { try record.comment(at: -1) }
    }

    func testFiles() throws {
        let (record, writer) = (Record(try Game(wipeOut)), try Record.Writer(FileFormat("WTB")))
        let path = try temporaryPath("games.\(FileFormat.wthor.fileExtension)")
        try record.setPlayer(.black, to: "Club")
        try record.setComment(at: 0, to: "lost in WTHOR")
        try writer.add(record)
        try writer.save(toFile: path)
        XCTAssertTrue(try writer.omissions().contains("comments"))
        XCTAssertEqual(try Record.read(writer.bytes()).map { try $0.get().game.transcript }, [wipeOut])
        XCTAssertEqual(try Record.Reader(path: path).next()?.get().player(.black), "Club")
        let reader = try Record.Reader(paths: [path, path])
        XCTAssertEqual(try reader.state().format, .wthor)
        XCTAssertEqual(reader.map { _ in reader.path }, [path, path])
        assertFails(OTHELLO_ERROR_FILE_NOT_FOUND) { try Record.Reader(path: path + ".missing") }
    }

    func testReaderOptionsAndFaults() throws {
        var options = Record.Reader.Options()
        (options.format, options.column, options.start) = (.csv, "line", ending)
        let reader = try Record.Reader(bytes: "name,line\nx,d1f1\ny,a7a7\n".utf8, options: options)
        XCTAssertEqual(try reader.next()?.get().game.start, ending)
        XCTAssertThrowsError(try XCTUnwrap(reader.next()).get()) {
            XCTAssertEqual([($0 as? OthelloError)?.line, ($0 as? OthelloError)?.moveNumber], [3, 2])
        }
    }
}
