//! The search's tuned numbers. They are constants, unless a build for tuning makes them settable.
#![cfg_attr(not(feature = "std"), allow(dead_code, reason = "there is no clock"))]

/// Declares a function for each parameter, and with `unstable-tuning` the list of them all.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)+) => {
        $($(#[$doc])*
        #[inline(always)]
        pub(super) fn $name() -> i32 {
            #[cfg(feature = "unstable-tuning")]
            return settings::$name.load(core::sync::atomic::Ordering::Relaxed);
            #[cfg(not(feature = "unstable-tuning"))]
            $value
        })+

        #[cfg(feature = "unstable-tuning")]
        #[allow(non_upper_case_globals, reason = "each has its function's name")]
        pub(crate) mod settings {
            use core::sync::atomic::AtomicI32;

            $(pub(super) static $name: AtomicI32 = AtomicI32::new($value);)+
            /// Each parameter's name, its setting for the whole process, and its default.
            pub static PARAMETERS: &[(&str, &AtomicI32, i32)] = &[$((stringify!($name), &$name, $value)),+];
        }
    };
}

// Scores are in 64ths of a disc, and shares in hundredths.
parameters! {
    /// The depth rises to within this many squares of the end before the first search to the end.
    midgame_gap = 4;
    /// But only to this share of the empty squares beyond these, since a small solve is soon done.
    midgame_depth_share = 190;
    midgame_depth_from = 15;
    /// The same two with a limit on nodes or time, which may end the search before that solve.
    limited_depth_share = 300;
    limited_depth_from = 10;
    /// From this score either way the evaluation tells moves apart no more, so deepening ends early.
    one_sided_score = 3328;
    /// That is, with up to this many empty squares.
    one_sided_empties = 34;
    /// And after this depth.
    one_sided_depth = 4;
    /// Half the first aspiration window.
    aspiration_reach = 105;
    /// What another move must gain to replace the last stage's best, from this depth on.
    hysteresis = 14;
    hysteresis_depth = 9;
    /// The part of the stage before in an estimate.
    previous_stage_share = 35;
    /// The part of the static score in a search of one ply.
    static_share = 35;
    /// The principal variation is solved from this many empty squares. Earlier, it costs more than a deeper search.
    extension_empties = 9;

    /// Late moves are reduced from this depth.
    reduction_depth = 4;
    /// They are those whose rank is this far below alpha.
    reduction_margin = 160;
    /// That grows by this for a move to a board of twice the usual volatility.
    reduction_volatility_margin = 175;
    /// From this depth a move is reduced twice if it is this far below, and twice that growth.
    second_reduction_depth = 9;
    second_reduction_margin = 260;
    /// Both margins are this much wider in an open window, where a move that is overlooked costs most.
    principal_reduction_margin = 200;
    /// From this depth a node that the table does not know is reduced, if its static score has this lead.
    unknown_reduction_depth = 8;
    unknown_reduction_lead = 140;
    /// A leaf of twice the usual volatility is extended within this of alpha, less the next.
    quiescence_reach = 500;
    quiescence_threshold = 30;
    /// Enhanced transposition cuts start at this depth in the midgame.
    etc_depth = 6;
    /// Results up to this depth share a part of the table that is small enough to stay in the processor's cache.
    shallow_entry_depth = 6;

    /// ProbCut's margin in the midgame, as a share of the standard deviation.
    midgame_confidence = 136;
    /// Between these depths it grows by this with each ply, and the margins of reductions by the next. A wider top
    /// plays as well on one thread, and gives several threads more to share.
    widening_from = 8;
    widening_to = 17;
    confidence_growth = 15;
    reduction_margin_growth = 53;
    /// From this depth the margins are plain again, since each wide ply multiplies the time of a deep search.
    widening_end = 24;
    /// The same margin in the first search to the end.
    first_confidence = 95;
    second_confidence = 162;
    third_confidence = 212;
    /// The empty squares from which that search repays its cost in the next.
    first_confidence_empties = 17;
    second_confidence_empties = 20;
    third_confidence_empties = 23;
    /// The share of its margin that the static score must clear, since it errs with long tails.
    midgame_static_margin = 100;
    /// The same at 12 empty squares in a search to the end.
    endgame_static_margin = 130;
    /// What those shares grow by with each ply.
    midgame_static_growth = 10;
    endgame_static_growth = 15;
    /// How much of a board's excess of volatility widens the margin of its static score, and of a shallow search.
    static_volatility_share = 100;
    shallow_volatility_share = 75;
    /// A shallow search is tried if the static score clears this share of that search's margin.
    promising_share = 70;
    /// The shallow search's share of the plies after the first.
    midgame_shallow_share = 42;
    /// Its share of the empty squares beyond 12, in a search to the end.
    endgame_shallow_share = 55;

    /// A search to the end ranks moves by a search whose depth is a share of the empty squares beyond these.
    /// In the midgame that costs more than it saves.
    look_ahead_from = 15;
    look_ahead_share = 42;
    /// A move this far below the best is not worth that search.
    hopeless_margin = 512;

    /// The part of a surprise that the history puts down to the move's square, and to its flips.
    history_square_share = 6;
    history_flips_share = 35;
    /// A move that loses more counts as losing this, so that one blunder does not bury it.
    history_worst_loss = 900;
    /// A move is evaluated once the history puts it this near the best of those that have been.
    history_reach = 220;
    /// But none is after one has this lead.
    history_safe_lead = 200;
    /// A late move is dropped unevaluated if the history puts it this far below alpha, and more with each ply.
    history_pruning_margin = 740;
    history_pruning_growth = 60;

    /// When solving, each reply that a move leaves counts this much against it.
    reply_cost = 130;
    /// A reply in a corner counts this much more.
    corner_reply_cost = 90;
    /// There, a move that is this far above alpha is good enough.
    ample_margin = 320;
    /// This share of its lead beyond that is ignored.
    surplus_share = 40;
    /// And a further share beyond this lead.
    vast_margin = 960;
    vast_share = 25;
    /// What the best move of a search short of the end gains in its lead.
    favourite_bonus = 175;
    /// Below these empty squares, a shallow search's move is too seldom there to repay looking for it.
    favourite_empties = 17;
    /// In a proof, a node this far below alpha is expected to need all its moves, so they are not evaluated.
    failing_margin = 150;
    /// Nor, once one move has this lead, are those whose replies cost over `reply_reach` more than the least.
    safe_lead = 450;
    reply_reach = 290;
    /// From this many empty squares, a proof's size is estimated two plies on.
    sizing_empties = 16;
    /// That is, if some move has this lead.
    sizing_lead = 100;
    /// And for the moves whose rank is this near the best.
    sizing_reach = 280;
    /// Two plies on, this stands in for `reply_reach`.
    sizing_reply_reach = 190;

    /// Threads share the moves of a node from this depth, or from this many empty squares in a search to the end.
    split_depth = 6;
    split_empties = 12;
    /// An open window makes a larger tree, so that is shared from this depth.
    open_split_depth = 4;
    /// Below these, a node is shared only if a thread is idle, since sharing has a cost.
    eager_depth = 13;
    eager_empties = 16;
    /// The same for the plies of the searches that rank moves.
    eager_ranking_depth = 2;
    /// A node's moves are offered at once if the one in hand, or its last search, puts it less than this above alpha.
    split_lead = 90;
    /// The later moves of the principal variation are tried once a score has come within this many plies of them.
    trial_reach = 4;
    /// That is, with this many threads. Fewer have enough work that is sure to be needed.
    trial_threads = 4;
    /// With fewer, and from this depth, new tests wait while one move is raising alpha. Elsewhere they wait for two.
    patient_depth = 11;
    /// In a search to the end, a move in hand puts its siblings' use in doubt once its static score is this near alpha.
    doubt_reach = 150;
    /// For each of these beyond that, the siblings are offered as if they were a ply shallower.
    doubt_step = 36;
    /// Nodes between two looks at whether another thread has cut a node above.
    glance_nodes = 64;

    /// The empty squares that a millisecond proves the winner from.
    clock_solved_empties = 17;
    /// The moves' worth of time, in hundredths, that is kept for the end of the game.
    clock_spare_moves = 150;
    /// A stage may start until this share of a move's time has gone.
    clock_soft_share = 70;
    /// A move may take this share of its time, so that a stage can finish.
    clock_hard_share = 360;
    /// At this score, either way, a move gets half the time of one in a level game.
    clock_halving_score = 450;
    /// The share of time for a move whose rivals are refuted at no cost, and what is added if they take all the nodes.
    clock_obvious_share = 22;
    clock_rival_share = 210;
    /// The further share of time after the best move has changed. It halves with each stage.
    clock_unstable_share = 80;
}
