import kotlinx.coroutines.runBlocking
import othello.Match
import othello.Move
import othello.Opponent
import othello.Position
import othello.Status
import othello.chooseMove
import othello.level
import othello.parse
import othello.playComputer
import othello.text
import java.io.File
import java.time.LocalDate
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

val ROOT = File(System.getProperty("checkout"))

class GoldenTest {
    @Test
    fun `every line agrees`() {
        val lines = ROOT.resolve("othello/tests/golden/moves.txt").readLines().filter { !it.startsWith("#") }
        assertTrue(lines.size > 400)
        for (fields in lines.map { it.split(" ") }) {
            assertEquals(fields, if (fields[0] == "daily") daily(fields) else choice(fields))
        }
    }

    private fun choice(fields: List<String>): List<String> {
        val (kind, name, seed, board, side) = fields
        val opponent = if (kind == "level") Opponent.level(name.toInt()) else Opponent.valueOf(name.uppercase())
        return fields.dropLast(1) + chooseMove(Position.parse("$board $side"), opponent, seed.toULong().toLong()).text
    }

    private fun daily(fields: List<String>): List<String> = Match.daily(LocalDate.parse(fields[1])).use { match ->
        for (square in fields[3].chunked(2)) {
            val isReply = match.state().status == Status.COMPUTER_TO_MOVE
            if (isReply) runBlocking { match.playComputer() } else match.play(Move.parse(square))
        }
        fields.take(2) + match.state().person.toString().lowercase() + match.state().transcript
    }
}
