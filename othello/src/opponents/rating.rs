//! Tiers and levels on one scale, and the level that suits a player.

use super::{Level, Opponent, Tier, Verdict, ladder::LEVELS};

/// From the calibration in docs/performance.md. An opponent that keeps its moves keeps its rating.
const LEVEL_RATINGS: [u32; LEVELS] =
    [310, 470, 620, 770, 920, 1090, 1250, 1430, 1610, 1790, 1980, 2180, 2370, 2520, 2730, 2880, 3080, 3290, 3490, 3690];
/// Beginner to Strong. Master is level 20.
const TIER_RATINGS: [u32; 4] = [330, 1070, 1600, 2880];

/// The thousandths of the points that a lead of 0, 100, 200 and so on takes, by Elo's formula.
const SHARES: [i32; 12] = [500, 640, 760, 849, 909, 947, 969, 983, 990, 994, 997, 998];
const WHOLE_POINT: i32 = 1000;
/// Each game counts this many sixteenths as much as the one after it.
const MEMORY: i32 = 13;
/// Draws imagined against the latest opponent, so that one result moves the advice by one level. A
/// run of like results thins them out, and the advice moves faster.
const IMAGINED_DRAWS: i32 = 2;
/// For a player who has no results yet.
const FIRST_LEVEL: usize = 3;

impl Tier {
    /// Its strength on the scale of [`Level::rating`].
    pub const fn rating(self) -> u32 {
        match self {
            Tier::Master => Level::MAX.rating(),
            _ => TIER_RATINGS[self as usize],
        }
    }
}

impl Level {
    /// Its strength on this library's own Elo scale, on which Club is 1600. A lead of 100 takes 64%
    /// of the points. The scale is not that of any federation or site.
    pub const fn rating(self) -> u32 {
        LEVEL_RATINGS[self.index()]
    }

    /// The level to play next, from a player's results against tiers and levels, oldest first: the
    /// one against which those results promise an even score. Recent games count most.
    ///
    /// ```
    /// use othello::{Level, Verdict};
    ///
    /// let (six, seven) = (Level::new(6)?, Level::new(7)?);
    /// assert_eq!(Level::suggest([(six, Verdict::Win)]), seven);
    /// assert_eq!(Level::suggest([(seven, Verdict::Loss)]), six);
    /// # Ok::<(), othello::LevelError>(())
    /// ```
    pub fn suggest(results: impl IntoIterator<Item = (impl Into<Opponent>, Verdict)>) -> Level {
        // For each level, the points that the player took beyond what that level would have.
        let mut surplus = [0; LEVELS];
        let (mut suggested, mut run) = (None, (Verdict::Draw, 0_i32));
        for (opponent, verdict) in results {
            let opponent = opponent.into();
            run = (verdict, if verdict == run.0 { run.1.saturating_add(1) } else { 1 });
            for (surplus, level) in surplus.iter_mut().zip(Level::all()) {
                *surplus = *surplus * MEMORY / 16 + points_beyond(level, opponent, verdict);
            }
            let misfit = |level: &Level| {
                (surplus[level.index()] + IMAGINED_DRAWS * points_beyond(*level, opponent, Verdict::Draw) / run.1).abs()
            };
            // A loss, even to a far stronger opponent, is no reason to go up.
            let ceiling = suggested.filter(|_| verdict == Verdict::Loss).unwrap_or(Level::MAX);
            suggested = Level::all().min_by_key(misfit).map(|level| level.min(ceiling));
        }
        suggested.or(Level::all().nth(FIRST_LEVEL - 1)).unwrap_or(Level::MIN)
    }
}

impl Opponent {
    /// As [`Tier::rating`] or [`Level::rating`].
    pub const fn rating(self) -> u32 {
        match self {
            Opponent::Tier(tier) => tier.rating(),
            Opponent::Level(level) => level.rating(),
        }
    }
}

/// How far `verdict` against `opponent` is above what `level` takes on average.
fn points_beyond(level: Level, opponent: Opponent, verdict: Verdict) -> i32 {
    let lead = level.rating().abs_diff(opponent.rating());
    let [below, above] = [0, 1].map(|step| SHARES.get(lead as usize / 100 + step).copied().unwrap_or(WHOLE_POINT));
    let leaders_share = below + (above - below) * (lead % 100) as i32 / 100;
    let expected = if level.rating() > opponent.rating() { leaders_share } else { WHOLE_POINT - leaders_share };
    let taken = match verdict {
        Verdict::Win => WHOLE_POINT,
        Verdict::Draw => WHOLE_POINT / 2,
        Verdict::Loss => 0,
    };
    taken - expected
}
