package othello

/** Searches, and gives [onProgress] the best result after each stage. If that throws, the search is cancelled. */
fun Searcher.search(
    position: Position,
    limits: Limits? = null,
    canceller: Canceller? = null,
    onProgress: (SearchResult) -> Unit,
): SearchResult = relaying(canceller, onProgress) { search(position, limits, it.canceller, SearchRelay(it)) }

/** Scores every move, and gives [onProgress] the best after each stage. If that throws, the search is cancelled. */
fun Searcher.analyse(
    position: Position,
    limits: Limits? = null,
    canceller: Canceller? = null,
    onProgress: (SearchResult) -> Unit,
): List<SearchResult> = relaying(canceller, onProgress) { analyse(position, limits, it.canceller, SearchRelay(it)) }

/** Reviews a game, and gives [onProgress] each verdict, last move first. If that throws, the review is cancelled. */
fun Searcher.review(
    record: GameRecord,
    options: ReviewOptions? = null,
    canceller: Canceller? = null,
    onProgress: (ReviewProgress) -> Unit,
): Review = relaying(canceller, onProgress) { review(record, options, it.canceller, ReviewRelay(it)) }

/** Deepens every move, and gives [onUpdate] the rows as they change. If that throws, the run is cancelled. */
fun Analysis.run(
    position: Position,
    limits: Limits? = null,
    canceller: Canceller? = null,
    onUpdate: (Update) -> Unit,
): List<SearchResult> = relaying(canceller, onUpdate) { run(position, limits, it.canceller, UpdateRelay(it)) }

/** Proves the score, and gives [onUpdate] the rows and the time left. If that throws, the proof is cancelled. */
fun Analysis.solve(position: Position, canceller: Canceller? = null, onUpdate: (Update) -> Unit): SearchResult =
    relaying(canceller, onUpdate) { solve(position, it.canceller, UpdateRelay(it)) }

/** An exception cannot pass through the engine, so this keeps it until the call has returned. */
private class Relay<Progress>(val canceller: Canceller, private val onProgress: (Progress) -> Unit) {
    var outcome = Result.success(Unit)

    fun send(progress: Progress) {
        outcome = outcome.mapCatching { onProgress(progress) }.onFailure { canceller.cancel() }
    }
}

private class SearchRelay(private val relay: Relay<SearchResult>) : SearchListener {
    override fun onProgress(result: SearchResult) = relay.send(result)
}

private class UpdateRelay(private val relay: Relay<Update>) : UpdateListener {
    override fun onUpdate(update: Update) = relay.send(update)
}

private class ReviewRelay(private val relay: Relay<ReviewProgress>) : ReviewListener {
    override fun onProgress(progress: ReviewProgress) = relay.send(progress)
}

private fun <Progress, T> relaying(given: Canceller?, onProgress: (Progress) -> Unit, call: (Relay<Progress>) -> T): T =
    Canceller().use { own ->
        val relay = Relay(given ?: own, onProgress)
        call(relay).also { relay.outcome.getOrThrow() }
    }
