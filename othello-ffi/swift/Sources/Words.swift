/// A colour, grade, idea, tier, level, opening or error code, from its English name, in `ja`, `zh` or the language of a
/// file such as `fr.ftl`.
public func translate(_ name: String, into language: String) throws -> String {
    try text { othello_language_get_text(try withoutNul(language), try withoutNul(name), $0, $1, $2) }
}

/// The key of a named opening, such as `rose-bill`, which never changes.
public func openingID(_ name: String) throws -> String {
    try text { othello_opening_get_id(try withoutNul(name), $0, $1, $2) }
}

/// The share of the points, from 0 to 1, that tournament players take with this score and this many squares empty.
public func winChance(score: Float, empties: Int) throws -> Float {
    try output { othello_score_get_win_chance(score, try exactly(empties, "empties"), $0) }
}
