import othello.Book
import othello.ErrorCode
import othello.Format
import othello.Game
import othello.GameRecord
import othello.Move
import othello.OthelloException
import othello.Position
import othello.RecordReader
import othello.START
import othello.Tag
import othello.checkPuzzle
import othello.dailyPuzzle
import othello.entries
import othello.formatRecord
import othello.parseRecord
import othello.saveRecords
import othello.tag
import java.time.LocalDate
import kotlin.io.path.createTempDirectory
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue

class RecordsTest {
    @Test
    fun `comments, marks and variations come back as they were`() {
        val record = parseRecord("1. f5 d6?! {why} (1... f6 2. e6! (2. d3)) 2. c3 *")
        assertEquals(listOf(Move.F6, Move.E6), record.annotations.single().variations.single().moves)
        assertEquals(record.annotations, parseRecord(formatRecord(record, Format.SGF)).annotations)
    }

    @Test
    fun `a folder is read one record at a time, and a bad one costs only itself`() {
        val folder = createTempDirectory().toFile()
        val record = GameRecord(moves = listOf(Move.F5), black = "村上", tags = listOf(Tag("Event", "Größe")))
        assertEquals(emptyList(), saveRecords("$folder/a.pgn", listOf(record), Format.PGN))
        folder.resolve("b.txt").writeText("f5f5\nc4\n")
        val (first, bad, last) = RecordReader(listOf("$folder")).use { it.entries().toList() }
        folder.deleteRecursively()
        assertEquals("村上" to "Größe", first.record?.black to first.record?.tag("event"))
        assertEquals(ErrorCode.OCCUPIED to "$folder/b.txt", bad.fault?.code to bad.path)
        assertEquals(listOf(Move.C4), last.record?.moves)
    }

    @Test
    fun `an opening has a name and book moves`() {
        assertEquals("Tiger", Game("f5d6c3d3c4").use { it.opening() })
        val moves = Book().use { it.moves(Position.START.play(Move.F5)) }
        assertEquals(setOf(Move.D6, Move.F4, Move.F6), moves.map { it.move }.toSet())
        assertEquals(
            moves,
            Book.load("$ROOT/othello/book/openings.book").use {
                it.moves(Position.START.play(Move.F5))
            },
        )
        assertFailsWith<OthelloException.SaveDamaged> { Book.load("$ROOT/Makefile") }
    }

    @Test
    fun `a puzzle's solution solves it`() {
        val puzzle = dailyPuzzle(LocalDate.of(2027, 1, 4))
        assertTrue(checkPuzzle(puzzle, puzzle.solution).solved)
    }
}
