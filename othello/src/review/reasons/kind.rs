//! Each kind of reason, with its idea and its English.

use super::idea::Idea::{self, *};

macro_rules! kinds {
    ($($(#[$meaning:meta])* $kind:ident = $name:literal, $idea:expr, $sentence:literal;)+) => {
        /// What a [`Reason`](crate::review::Reason) states of its subject. A move's line is the play that is expected
        /// from it on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ReasonKind {
            $($(#[$meaning])* $kind,)+
        }

        impl ReasonKind {
            /// Every kind.
            pub const ALL: &[ReasonKind] = &[$(ReasonKind::$kind),+];

            /// A key that never changes, such as `gives_up_corner`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(ReasonKind::$kind => $name,)+
                }
            }

            /// The idea that it teaches. A bare result or a count of moves has none.
            pub const fn idea(self) -> Option<Idea> {
                match self {
                    $(ReasonKind::$kind => $idea,)+
                }
            }

            /// `@` is the move, `#` and `%` are the counts, `~` makes a plural, `*` lists the squares and `^` spans them.
            /// Annotated files keep these, so `earlier_notes` must still know one that is reworded.
            pub(in crate::review) const fn sentence(self) -> &'static str {
                match self {
                    $(ReasonKind::$kind => $sentence,)+
                }
            }
        }
    };
}

kinds! {
    /// It is proven to win, and every other move not to.
    OnlyWin = "only_win", None, "@ is the only move that wins";
    /// It is proven to draw, and every other move to lose.
    OnlyDraw = "only_draw", None, "@ is the only move that draws";
    /// Its line takes every disc of the opponent.
    WipesOut = "wipes_out", None, "@ leads to a wipe-out";
    /// It takes the corner in `squares`.
    TakesCorner = "takes_corner", Some(Corners), "@ takes a corner";
    /// It leaves the opponent `count` moves, and every other move at least `other_count`, which is more.
    LeavesFewestReplies = "leaves_fewest_replies", None, "@ leaves the opponent the fewest moves, #";
    /// Its line loses every disc, and the best line does not.
    AllowsWipeOut = "allows_wipe_out", None, "@ allows a wipe-out";
    /// The opponent takes the corner in `squares` `count` turns after the reply, and not in the best line.
    GivesUpCorner = "gives_up_corner", Some(Corners), "@ leads to losing the corner*, # turn~ later";
    /// It is on the X-square of the empty corner in `squares`, which the best line keeps off.
    OpensXSquare = "opens_x_square", Some(Corners), "@ opens the X-square next to the empty corner*";
    /// In its line the opponent moves last in the region in `squares`, and in the best line the mover does.
    LosesLastMove = "loses_last_move", Some(Parity), "@ loses the last move in the region*";
    /// After the expected reply the mover has `count` moves, against `other_count` in the best line.
    LeavesFewerMoves = "leaves_fewer_moves", None, "@ leaves # move~ for the next turn instead of %";
    /// It gives the opponent `count` moves, against `other_count` after the best move.
    GivesMoreReplies = "gives_more_replies", None, "@ gives the opponent # move~ instead of %";
    /// It is on a C-square of the empty corner in `squares`, which the best line keeps off.
    OpensCSquare = "opens_c_square", Some(Corners), "@ takes the risky C-square next to the empty corner*";
    /// It makes an unbalanced edge or a gap of one square. `squares` has the hole.
    WeakensEdge = "weakens_edge", Some(Edges), "@ leaves a weak edge, with a hole at*";
    /// In its line the opponent wedges in at `squares`, and in the best line nowhere.
    AllowsWedge = "allows_wedge", Some(Edges), "@ lets the opponent wedge in at*";
    /// Its line ends with `count` discs on the edge in `squares`, and the best line with `other_count`.
    LosesEdge = "loses_edge", Some(Edges), "@ leads to losing the edge^";
    /// The expected reply is the square of the best move, in `squares`.
    MissesKeySquare = "misses_key_square", Some(KeySquares), "@ lets the opponent take the key square* first";
    /// The expected reply, in `squares`, is not legal after the best move.
    GivesAccess = "gives_access", Some(Access), "@ allows the opponent access to*, which the best move denies";
    /// It is a free move, and would still be one after the best move and its reply.
    SpendsFreeMove = "spends_free_move", Some(FreeMoves), "@ spends a free move, which could have waited";
    /// The expected reply, in `squares`, would flip more frontier discs after the best move.
    MissesPoison = "misses_poison", Some(Poison), "@ leaves the opponent the reply*, which the best move poisons";
    /// After the expected reply the best move, in `squares`, flips at least two more frontier discs.
    PoisonsOwnMove = "poisons_own_move", Some(Poison), "@ poisons the better move*, which is louder next turn";
    /// The best move leaves the opponent the wall in `squares`, and this one a wall three or more discs shorter.
    BreaksWall = "breaks_wall", Some(Walls), "@ breaks through the opponent's wall";
    /// At once or four plies on, the mover has the wall in `squares`, of `count` discs against `other_count`.
    BuildsWall = "builds_wall", Some(Walls), "@ leads to a wall of # discs, against % in the best line";
    /// It flips the `count` frontier discs in `squares`, and the best move `other_count`.
    IsLoud = "is_loud", Some(QuietMoves), "@ is loud: it flips # frontier disc~, against % for the best move";
    /// The opponent then has the `count` quiet moves in `squares`, against `other_count` after the best move.
    GivesQuietMoves = "gives_quiet_moves", Some(QuietMoves), "@ leaves the opponent # quiet moves instead of %";
    /// At one of its next three turns the mover has `count` harmless moves, and in the best line `other_count`.
    LosesTempo = "loses_tempo", Some(Tempo), "@ loses tempo: its line comes down to # harmless move~, against %";
    /// Within three more turns of its line the mover opens the X-square in `squares`, and in the best line none.
    ForcedToXSquare = "forced_to_x_square", Some(Tempo), "@ leads to playing the X-square*";
    /// It is harmless, and of the discs in `squares` that it flips, only `count` are on the frontier.
    IsQuiet = "is_quiet", Some(QuietMoves), "@ is quiet: it flips # frontier disc~";
    /// The opponent's quiet move in `squares` is no longer legal.
    DeniesAccess = "denies_access", Some(Access), "@ denies the opponent access to*";
    /// The opponent had a quiet move on the same square.
    TakesKeySquare = "takes_key_square", Some(KeySquares), "@ takes a key square, where the opponent had a quiet move";
    /// It goes between the opponent's two edge discs in `squares`.
    Wedges = "wedges", Some(Edges), "@ wedges in between the opponent's discs on the edge";
    /// The mover then controls the diagonal in `squares`, and did not before.
    TakesDiagonal = "takes_diagonal", Some(Diagonals), "@ takes control of the diagonal^";
    /// It makes the free move in `squares`.
    GainsFreeMove = "gains_free_move", Some(FreeMoves), "@ gains a free move at*";
    /// The opponent's quiet move in `squares` is still legal, but no longer quiet.
    PoisonsReply = "poisons_reply", Some(Poison), "@ poisons the opponent's quiet move*";
    /// The opponent is left with the wall of `count` discs in `squares`.
    KeepsWall = "keeps_wall", Some(Walls), "@ leaves the opponent's wall of # discs standing";
    /// It plays into the odd region in `squares`, and in its line the mover moves last there.
    TakesLastMove = "takes_last_move", Some(Parity), "@ gets the last move in the odd region*";
}
