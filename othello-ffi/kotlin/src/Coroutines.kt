package othello

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.coroutineScope
import kotlin.time.Duration

/**
 * Runs a blocking call on [Dispatchers.Default], and cancels it with the coroutine. It returns or throws only once the
 * call has ended, so a searcher is then free again.
 */
suspend fun <T> think(call: (Canceller) -> T): T = Canceller().use { canceller ->
    coroutineScope {
        // Caught, so that the exception of a cancelled call does not replace the coroutine's cancellation.
        val result = async(Dispatchers.Default) { runCatching { call(canceller) } }
        try {
            result.await().getOrThrow()
        } finally {
            canceller.cancel()
        }
    }
}

/**
 * Thinks in the background, plays the computer's move, and returns what it did.
 *
 * @param now The time as you give it to [Match.tick]. A match with clocks needs it, to charge the computer.
 */
suspend fun Match.playComputer(now: (() -> Duration)? = null): List<Event> {
    val state = state()
    if (state.status == Status.OVER) throw OthelloException.GameOver(Fault(ErrorCode.GAME_OVER, "the game is over"))
    val request = request()
        ?: throw OthelloException.PersonsTurn(Fault(ErrorCode.PERSONS_TURN, "it is a person's turn"))
    if (state.clock != null && now == null) {
        throw OthelloException.NeedsTick(Fault(ErrorCode.NEEDS_TICK, "a match with clocks needs now"))
    }
    val tickNow = { now?.let { tick(it()) }.orEmpty() }
    // The first tick starts the clocks if the computer opens the game.
    return tickNow().ifEmpty {
        val move = think { chooseMove(request.position, request.opponent, request.seed, it) }
        tickNow().ifEmpty { accept(request, move) }
    }
}
