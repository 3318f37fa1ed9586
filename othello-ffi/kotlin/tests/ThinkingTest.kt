import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import othello.Accuracy
import othello.Analysis
import othello.Canceller
import othello.Format
import othello.Grade
import othello.Limits
import othello.Move
import othello.Opponent
import othello.OthelloException
import othello.Position
import othello.Request
import othello.ReviewOptions
import othello.START
import othello.Searcher
import othello.Thinking
import othello.analyse
import othello.annotate
import othello.chooseMove
import othello.formatRecord
import othello.hint
import othello.parse
import othello.parseRecord
import othello.review
import othello.run
import othello.search
import othello.text
import othello.think
import othello.winChance
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNull
import kotlin.time.Duration.Companion.milliseconds

class ThinkingTest {
    private val ending = Position.parse("OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X")
    private val searcher = Searcher(hashMb = 1, threads = 2)

    @AfterTest
    fun close() = searcher.close()

    @Test
    fun `a search solves an ending, keeps to its limits and reports each stage`() {
        val solved = searcher.search(ending)
        assertEquals(Triple(Move.A7, -10.0, Accuracy.EXACT), Triple(solved.move, solved.score, solved.accuracy))
        assertEquals(Accuracy.ESTIMATE, searcher.search(Position.START, Limits(time = 20.milliseconds)).accuracy)
        searcher.clear()
        val depths = mutableListOf<Int>()
        assertEquals(4, searcher.analyse(Position.START, Limits(depth = 3)) { depths += it.depth }.size)
        assertEquals(listOf(1, 2, 3), depths)
        assertFailsWith<OthelloException.InvalidArgument> { searcher.search(ending, Limits(depth = -1)) }
    }

    @Test
    fun `reasons, verdicts, names and refusals come in Japanese and Chinese`() {
        val blunder = searcher.review(parseRecord("c4c5e6e3e2d6c6b4a4"), ReviewOptions(depth = 4)).moves[7]
        assertEquals("b4では全滅します", text(blunder.reasons[0], "ja"))
        assertContains(text(blunder, "zh"), "b4会被吃光。")
        assertEquals("大悪手 レベル7", "${text(blunder.grade, "ja")} ${text(Opponent.LEVEL_7, "ja")}")
        val refusal = assertFailsWith<OthelloException> { parseRecord("f5d6d6") }
        assertContains(text(refusal, "zh"), "第3手 d6")
        assertEquals(0.5, winChance(0.0, 30))
    }

    @Test
    fun `an analysis reports its rows, and another takes them over`() {
        val saved =
            Analysis(hashMb = 1).use { analysis ->
                val counts = mutableSetOf<Int>()
                val rows = analysis.run(ending) { counts += it.rows.size }
                assertEquals(setOf(4) to listOf(-10.0, -24.0, -30.0, -36.0), counts to rows.map { it.score })
                analysis.toBytes()
            }
        Analysis(hashMb = 1).use { analysis ->
            analysis.merge(saved)
            assertEquals(Move.A7 to 0.0, analysis.known(ending).first().let { it.move to it.error })
        }
    }

    @Test
    fun `cancelling a coroutine ends an endless search, and frees the searcher`() = runBlocking {
        val started = CompletableDeferred<Unit>()
        val job = launch { think { searcher.search(Position.START, canceller = it) { started.complete(Unit) } } }
        started.await()
        assertFailsWith<OthelloException.Busy> { searcher.evaluate(ending) }
        job.cancelAndJoin()
        assertEquals(Move.A7, searcher.search(ending).move)
    }

    @Test
    fun `a hint takes a transcript's position`() = assertEquals(Move.A4, hint(Position.parse("c4c5e6e3e2d6c6b4")).best)

    @Test
    fun `an exception in a callback ends an endless search`() {
        assertFailsWith<ArithmeticException> { searcher.search(Position.START) { throw ArithmeticException() } }
    }

    @Test
    fun `a cancelled move throws`() {
        Canceller().use {
            it.cancel()
            assertFailsWith<OthelloException.Cancelled> { chooseMove(Position.START, Opponent.MASTER, canceller = it) }
        }
    }

    @Test
    fun `a pause holds a move back`() = Thinking(Request(ending, Opponent.MASTER, 0)).use { thinking ->
        thinking.pause()
        assertNull(thinking.poll(10.milliseconds))
        thinking.resume()
        assertEquals(Move.A7 to Move.A7, thinking.join() to thinking.poll())
    }

    @Test
    fun `a review grades moves and annotates its game`() {
        val (record, remaining) = parseRecord("c4c5e6e3e2d6c6b4a4") to mutableListOf<Int>()
        val review = searcher.review(record, ReviewOptions(depth = 4)) { remaining += it.remaining }
        assertEquals((8 downTo 0).toList() to Grade.BLUNDER, remaining to review.moves[7].grade)
        assertContains(formatRecord(annotate(record, review), Format.PGN), "b4??")
    }
}
