package othello

import kotlin.reflect.KClass

/**
 * A value as the JSON that every language has for it: a position, game, match, state, streak, request, answer, list of
 * events, outcome, search result, review, move's review, puzzle, attempt, book move or exception.
 */
fun toJson(value: Any): String = writeJson(
    when (value) {
        is Answer -> JsonValue.OfAnswer(value)
        is Attempt -> JsonValue.OfAttempt(value)
        is BookMove -> JsonValue.OfBookMove(value)
        is Fault -> JsonValue.OfFault(value)
        is Game -> JsonValue.OfGameMoves(GameMoves(value.start(), value.moves()))
        is List<*> -> JsonValue.OfList(value.map { it as Event })
        is Match, is Streak -> JsonValue.OfString("$value")
        is MatchState -> JsonValue.OfMatchState(value)
        is MoveReview -> JsonValue.OfMoveReview(value)
        is OthelloException -> JsonValue.OfFault(value.details())
        is Outcome -> JsonValue.OfOutcome(value)
        is Position -> JsonValue.OfPosition(value)
        is Puzzle -> JsonValue.OfPuzzle(value)
        is Request -> JsonValue.OfRequest(value)
        is Review -> JsonValue.OfReview(value)
        is SearchResult -> JsonValue.OfSearchResult(value)
        else -> throw IllegalArgumentException("a ${value::class.simpleName} has no JSON form")
    },
)

/** Reads what any language wrote, as in `fromJson<Request>(text)`. An error is read as a [Fault]. */
inline fun <reified T : Any> fromJson(text: String): T = fromJson(T::class, text) as T

@PublishedApi
internal fun fromJson(type: KClass<*>, text: String): Any = when (type) {
    Game::class -> fromJson<GameMoves>(text).run { Game.fromRecord(GameRecord(start, moves)) }
    Match::class -> Match.parse(fromJson(text))
    Streak::class -> Streak.parse(fromJson(text))
    else -> readJson(type.simpleName.orEmpty(), text).content()
}

private fun JsonValue.content(): Any = when (this) {
    is JsonValue.OfAnswer -> value
    is JsonValue.OfAttempt -> value
    is JsonValue.OfBookMove -> value
    is JsonValue.OfFault -> value
    is JsonValue.OfGameMoves -> value
    is JsonValue.OfList -> value
    is JsonValue.OfMatchState -> value
    is JsonValue.OfMoveReview -> value
    is JsonValue.OfOutcome -> value
    is JsonValue.OfPosition -> value
    is JsonValue.OfPuzzle -> value
    is JsonValue.OfRequest -> value
    is JsonValue.OfReview -> value
    is JsonValue.OfSearchResult -> value
    is JsonValue.OfString -> value
}
