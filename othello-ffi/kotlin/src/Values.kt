package othello

/** White on d4 and e5, Black on e4 and d5, Black to move. */
val Position.Companion.START: Position get() = startPosition()

/** Reads 64 of `X`, `O` and `-` and the side to move, or a transcript. */
fun Position.Companion.parse(text: String): Position = parsePosition(text)

/** Reads a move such as `f5` or `pass`, in either case. */
fun Move.Companion.parse(text: String): Move = parseMove(text)

/** The move as it is written, such as `f5` or `pass`. */
val Move.text: String get() = name.lowercase()

/** The five tiers, weakest first. */
val Opponent.Companion.TIERS: List<Opponent> get() = Opponent.entries.filter { it < Opponent.LEVEL_1 }

/** The twenty levels, weakest first. */
val Opponent.Companion.LEVELS: List<Opponent> get() = Opponent.entries.filter { it >= Opponent.LEVEL_1 }

/** The level with this number, from 1 to 20. */
fun Opponent.Companion.level(number: Int): Opponent = parseOpponent("level $number")

/** Reads a tier's name or alias, or a level such as `level 7`. */
fun Opponent.Companion.parse(text: String): Opponent = parseOpponent(text)

/** The value of a tag, whatever the case of its name. */
fun GameRecord.tag(name: String): String? = tags.find { it.name.equals(name, ignoreCase = true) }?.value

/** The entries that have not been read yet. */
fun RecordReader.entries(): Sequence<ReadEntry> = generateSequence { next() }

/** The reason for a refusal. [OthelloException.details] also has the places in a file. */
val OthelloException.code: ErrorCode get() = details().code

/** The square of the move at fault. */
val OthelloException.square: Move? get() = details().square

/** Which move of a transcript or a record is at fault, counted from 1. */
val OthelloException.moveNumber: Int? get() = details().moveNumber
