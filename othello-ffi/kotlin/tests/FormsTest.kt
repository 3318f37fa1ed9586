import othello.Answer
import othello.Attempt
import othello.BookMove
import othello.ErrorCode
import othello.Event
import othello.Fault
import othello.Game
import othello.Match
import othello.MatchState
import othello.Move
import othello.OthelloException
import othello.Outcome
import othello.Position
import othello.Puzzle
import othello.Request
import othello.Review
import othello.SearchResult
import othello.Streak
import othello.code
import othello.fromJson
import othello.moveNumber
import othello.square
import othello.toJson
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class FormsTest {
    private val values = File("forms.txt").readLines().map { it.substringBefore(' ') to it.substringAfter(' ') }

    private fun read(type: String, json: String): Any = when (type) {
        "Answer" -> fromJson<Answer>(json)
        "Attempt" -> fromJson<Attempt>(json)
        "BookMove" -> fromJson<BookMove>(json)
        "Events" -> fromJson<List<Event>>(json)
        "Game" -> fromJson<Game>(json)
        "Match" -> fromJson<Match>(json)
        "MatchState" -> fromJson<MatchState>(json)
        "Outcome" -> fromJson<Outcome>(json)
        "Position" -> fromJson<Position>(json)
        "Puzzle" -> fromJson<Puzzle>(json)
        "Request" -> fromJson<Request>(json)
        "Review" -> fromJson<Review>(json)
        "SearchResult" -> fromJson<SearchResult>(json)
        "Streak" -> fromJson<Streak>(json)
        else -> error("no reader for $type")
    }

    /** The keys and values, whatever their order. */
    private fun pieces(json: String) = json.split(Regex("[\\[\\]{},]")).sorted()

    @Test
    fun `each golden value is read and written back unchanged`() {
        for ((type, json) in values) assertEquals(pieces(json), pieces(toJson(read(type, json))), type)
        assertFailsWith<OthelloException.Parse> { fromJson<Request>("{}") }
    }

    @Test
    fun `a match has the golden state`() {
        val golden = values.toMap()
        val match = fromJson<Match>(golden.getValue("Match"))
        assertEquals(fromJson<MatchState>(golden.getValue("MatchState")), match.state())
    }

    @Test
    fun `an exception has a code, fields and a plain message`() {
        val error = assertFailsWith<OthelloException.FlipsNothing> { Game("f5d6a1") }
        assertEquals(Triple(ErrorCode.FLIPS_NOTHING, Move.A1, 3), Triple(error.code, error.square, error.moveNumber))
        assertEquals("move 3: a1 would flip nothing", error.message)
        assertEquals(error.fault, fromJson<Fault>(toJson(error)))
    }
}
