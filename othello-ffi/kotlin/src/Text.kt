package othello

/** A colour, grade, idea, tier, level, opening or error code, from its English name, in `ja`, `zh` or `en`. */
fun text(name: String, language: String): String = nameText(name, Translation(language))

/** The reason in a language. */
fun text(reason: Reason, language: String): String = reasonText(reason, Translation(language))

/** The verdict and its reasons in a language. */
fun text(review: MoveReview, language: String): String = commentText(review, Translation(language))

/** The refusal in a language. */
fun text(refusal: OthelloException, language: String): String = faultText(refusal.details(), Translation(language))

/** The grade in a language. */
fun text(grade: Grade, language: String): String = text(grade.name.lowercase(), language)

/** The name of the tier or the level in a language. */
fun text(opponent: Opponent, language: String): String = text(opponentInfo(opponent).name, language)
