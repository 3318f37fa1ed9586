import kotlinx.coroutines.runBlocking
import othello.Color
import othello.Ending
import othello.Event
import othello.Game
import othello.Handicap
import othello.LEVELS
import othello.Match
import othello.MatchOptions
import othello.Move
import othello.Opponent
import othello.OthelloException
import othello.Position
import othello.START
import othello.Streak
import othello.StreakChange
import othello.TIERS
import othello.TimeControl
import othello.Verdict
import othello.level
import othello.opponentInfo
import othello.parse
import othello.playComputer
import othello.text
import java.time.LocalDate
import kotlin.io.path.createTempDirectory
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

class PlayingTest {
    @Test
    fun `a position is a value`() {
        val position = Position.START.play(Move.F5)
        assertEquals(listOf(Move.D3, Move.C4, Move.F5, Move.E6), Position.START.legalMoves())
        assertEquals(setOf(position), setOf(Position.parse("$position"), Game("f5").use { it.position() }))
        assertEquals(Color.WHITE, position.turn)
        assertFailsWith<OthelloException.InvalidArgument> { Position(1u, 1u, Color.BLACK).legalMoves() }
    }

    @Test
    fun `the enums have the engine's names`() {
        assertEquals(Move.entries, Move.entries.map { Move.parse(it.text) })
        assertEquals(Opponent.LEVELS, (1..20).map { Opponent.level(it) })
        assertEquals(5, Opponent.TIERS.size)
        for (opponent in Opponent.entries) {
            assertEquals(opponent.name, opponentInfo(opponent).name.uppercase().replace(' ', '_'))
        }
    }

    @Test
    fun `a refusal is an exception of its own, and changes nothing`() {
        val match = Match()
        val before = match.state()
        assertFailsWith<OthelloException.Occupied> { match.play(Move.D4) }
        assertFailsWith<OthelloException.NothingToUndo> { match.undo() }
        assertFailsWith<OthelloException.InvalidArgument> { match.tick((-1).seconds) }
        assertFailsWith<OthelloException.InvalidArgument> { Match(MatchOptions(handicap = Handicap(Color.BLACK, 5))) }
        assertFailsWith<OthelloException.InvalidArgument> { Match.daily(LocalDate.MAX) }
        assertFailsWith<OthelloException.SaveDamaged> { Match.parse("$match".take(40)) }
        assertEquals(before, match.state())
        match.close()
        assertFailsWith<IllegalStateException> { match.state() }
    }

    @Test
    fun `clocks charge each side, the computer too`() = runBlocking {
        Match(MatchOptions(white = Opponent.LEVEL_3, clock = TimeControl(1.seconds, 100.milliseconds))).use { match ->
            match.tick(0.seconds)
            match.tick(300.milliseconds)
            assertEquals(Event.Placed(Color.BLACK, Move.F5), match.play(Move.F5).first())
            assertFailsWith<OthelloException.NeedsTick> { match.playComputer() }
            match.playComputer { 500.milliseconds }
            assertEquals(800.milliseconds to 900.milliseconds, match.state().run { black.timeLeft to white.timeLeft })
            match.playAs(Color.BLACK, match.state().playable.first(), 500.milliseconds)
            match.playComputer { 5.seconds }
            assertEquals(Ending.OUT_OF_TIME to Verdict.WIN, match.state().run { ending to verdict })
        }
    }

    @Test
    fun `saves come back whole`() {
        val (folder, day) = createTempDirectory().toFile() to LocalDate.of(2027, 1, 31)
        val released = ROOT.resolve("othello/tests/stored/0.1.0/match-undone.txt")
        Match.load("$released").use { it.save("$folder/match") }
        assertEquals(released.readText(), folder.resolve("match").readText())
        Streak().use {
            assertEquals(StreakChange.STARTED, it.recordVerdict(day, Verdict.WIN))
            it.save("$folder/streak")
        }
        assertEquals(1 to day, Streak.load("$folder/streak").use { it.current(day.plusDays(1)) to it.lastWin() })
        folder.deleteRecursively()
        assertFailsWith<OthelloException.FileNotFound> { Match.load("$folder/match") }
    }
}
