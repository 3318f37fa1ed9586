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
    /// The empty squares that a millisecond proves the winner from.
    clock_solved_empties = 16;
    /// The moves' worth of time, in hundredths, that is kept for the end of the game.
    clock_spare_moves = 150;
    /// A stage may start until this share of a move's time has gone.
    clock_soft_share = 65;
    /// A move may take this share of its time, so that a stage can finish.
    clock_hard_share = 400;
    /// At this score, either way, a move gets half the time of one in a level game.
    clock_halving_score = 450;
    /// The further share of time after the best move has changed. It halves with each stage.
    clock_unstable_share = 80;
}
