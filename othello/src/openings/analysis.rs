//! Scoring every move of a position, and keeping what was found.

use core::{fmt, time::Duration};
use std::{io, path::Path, vec, vec::Vec};

use super::{book_bytes::Book, book_file::BookFile, findings::Finding, job::finding_of, ledger::Ledger};
use crate::{
    rules::{Move, Position},
    search::{Accuracy, Control, Limits, Score, SearchResult, Searcher, Session, Trial},
};

/// Updates are at least this far apart, except for the last.
const UPDATE_EVERY: Duration = Duration::from_millis(40);
/// A move is searched a ply less deeply for each disc that it trails by, up to this many.
const MOST_LAG: f32 = 8.0;

/// Scores all the moves of positions, and never loses or repeats what it has finished.
///
/// Its work is a [`Book`], which it can keep in a file. What is learned in a position flows back to those before it.
///
/// ```
/// use othello::{Analysis, Control, Limits, Position, Searcher};
///
/// let mut analysis = Analysis::new(Searcher::new());
/// let position = Position::reached_by("f5d6c3")?;
/// let rows = analysis.run(position, Limits::new().nodes(100_000), &mut Control::new(), |_update| {})?;
/// println!("{} scores {:.1} ± {:.1}", rows[0].line()[0], rows[0].score(), rows[0].error());
/// assert_eq!(analysis.known(position).len(), position.legal_moves().len());
/// # Ok::<(), othello::Error>(())
/// ```
pub struct Analysis {
    pub(super) searcher: Searcher,
    pub(super) work: Work,
    /// The next run may carry on with these searches.
    last_run: Option<(Task, Vec<Trial>)>,
}

/// A run's position and its limit on depth.
type Task = (Position, Option<u32>);

/// What is known, and where it is kept.
#[derive(Default)]
pub(super) struct Work {
    pub(super) ledger: Ledger,
    file: Option<BookFile>,
}

/// How far an [`Analysis`] has come.
pub struct Update<'a> {
    /// A result for each legal move, best first.
    pub rows: Vec<SearchResult>,
    /// How long a proof still needs, once it can tell.
    pub time_left: Option<Duration>,
    pub(super) ledger: &'a Ledger,
}

impl Update<'_> {
    /// All that the analysis knows, for a caller that saves the work by itself.
    pub fn book(&self) -> Book {
        self.ledger.book()
    }
}

impl fmt::Debug for Update<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Update").field("rows", &self.rows).field("time_left", &self.time_left).finish_non_exhaustive()
    }
}

impl Analysis {
    /// An analysis that knows nothing yet, and lives in memory.
    pub fn new(searcher: Searcher) -> Analysis {
        Analysis { searcher, work: Work::default(), last_run: None }
    }

    /// Starts from the book at `path`, if there is one, and saves to it every ten seconds and at the end of each call.
    /// Runs that share a file add to each other's work.
    ///
    /// # Errors
    /// As for [`Book::load`] if the file holds anything but a book of ours, and if it cannot be written.
    pub fn saved_in(mut self, path: impl AsRef<Path>) -> io::Result<Analysis> {
        let (mut file, book) = BookFile::open(path.as_ref())?;
        match book {
            Some(book) => self.merge(&book)?,
            None => file.save(&mut self.work.ledger, Ledger::book)?,
        }
        self.work.file = Some(file);
        Ok(self)
    }

    /// Takes in what a book knows, as [`Book::merge`] does.
    ///
    /// # Errors
    /// If it is [saved in a file](Self::saved_in), and that fails.
    pub fn merge(&mut self, book: &Book) -> io::Result<()> {
        let Work { ledger, file } = &mut self.work;
        if ledger.positions.is_empty() && ledger.claims.is_empty() {
            *ledger = book.into();
        } else {
            ledger.merge(book);
            ledger.back_up();
        }
        file.as_mut().map_or(Ok(()), |file| file.save(ledger, Ledger::book))
    }

    /// Its searcher, for work that need not be kept.
    pub fn searcher(&mut self) -> &mut Searcher {
        &mut self.searcher
    }

    /// All that it knows.
    pub fn book(&self) -> Book {
        self.work.ledger.book()
    }

    /// The rows that are known of a position, best first, without a search. Their lines go as far as the book can tell.
    pub fn known(&self, position: Position) -> Vec<SearchResult> {
        self.work.rows(position, 0)
    }

    /// Deepens all the moves together, the close ones most, and gives a row for each, best first.
    ///
    /// The limits are for the whole call, and without any, every move is solved. A move is searched only if the limits
    /// allow a greater depth than is known, and its row never falls back to a lesser one. `on_update` gets the rows
    /// as they change, and last those that are returned.
    ///
    /// # Errors
    /// If it is [saved in a file](Self::saved_in), and that fails.
    pub fn run(
        &mut self,
        position: Position,
        limits: Limits,
        control: &mut Control<'_>,
        mut on_update: impl FnMut(&Update<'_>),
    ) -> io::Result<Vec<SearchResult>> {
        let key = (position, limits.depth);
        let earlier = self.last_run.take().filter(|(last, _)| *last == key);
        let (work, mut session) =
            (&mut self.work, Session::new(&mut self.searcher, position, limits, control, earlier.is_some()));
        let (_, trials) = self.last_run.insert(earlier.unwrap_or_else(|| (key, work.trials(&mut session, position))));
        let mut next_update = UPDATE_EVERY / 4;
        while let Some(trial) = work.neediest(trials, position) {
            if !session.deepen(trial) {
                break;
            }
            work.learn(position, &trial.result());
            if session.elapsed() >= next_update {
                work.ledger.refresh(position.view().canonical().0);
                let rows = work.rows_with_lines(position, &session);
                next_update = session.elapsed() + UPDATE_EVERY;
                let goes_on = session.finish_stage(&rows[0]);
                on_update(&Update { rows, time_left: None, ledger: &work.ledger });
                work.save_if_due(position)?;
                if !goes_on {
                    break;
                }
            }
        }
        work.save(position)?;
        let update = Update { rows: work.rows_with_lines(position, &session), time_left: None, ledger: &work.ledger };
        on_update(&update);
        Ok(update.rows)
    }
}

impl Work {
    /// A trial for each move but mirror images. Each move then has a score.
    fn trials(&mut self, session: &mut Session<'_, '_>, position: Position) -> Vec<Trial> {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        let after = |&mv: &Move| position.play_unchecked(mv).view().canonical().0;
        moves.sort_by_key(after);
        moves.dedup_by_key(|mv| after(mv));
        for &mv in &moves {
            // No limit holds the first stage back.
            let mut trial = session.trial(mv, 0);
            session.deepen(&mut trial);
            self.learn(position, &trial.result());
        }
        self.ledger.refresh(position.view().canonical().0);
        let known = self.ledger.moves(position).into_iter().filter(|(mv, _)| moves.contains(mv));
        known.map(|(mv, found)| session.trial(mv, found.depth.into())).collect()
    }

    /// The trial whose next stage is the cheapest, counting what its move trails by.
    fn neediest<'t>(&self, trials: &'t mut [Trial], position: Position) -> Option<&'t mut Trial> {
        let moves = self.ledger.moves(position);
        let best = moves.first()?.1.score.discs();
        let need = |trial: &Trial| {
            let (_, found) = moves.iter().find(|(mv, _)| *mv == trial.mv())?;
            let is_open = !found.is_exact(position.empty_mask().count());
            Some(trial.next_cost().filter(|_| is_open)? + (best - found.score.discs()).min(MOST_LAG) as u32)
        };
        trials
            .iter_mut()
            .filter_map(|trial| Some((need(trial)?, trial)))
            .min_by_key(|(need, _)| *need)
            .map(|(_, trial)| trial)
    }

    /// Takes the result of a move.
    pub(super) fn learn(&mut self, position: Position, result: &SearchResult) {
        let Some((&mv, replies)) = result.line().split_first() else { return };
        self.ledger.learn(position, mv, finding_of(result, position.empty_mask().count()));
        if result.is_exact() {
            self.ledger.learn_line(position.play_unchecked(mv), -result.score(), replies);
        }
    }

    pub(super) fn save_if_due(&mut self, position: Position) -> io::Result<()> {
        if self.file.as_ref().is_some_and(BookFile::is_due) { self.save(position) } else { Ok(()) }
    }

    /// Lets what was learned in `position` flow back, and saves.
    pub(super) fn save(&mut self, position: Position) -> io::Result<()> {
        self.ledger.back_up_from(position.view().canonical().0);
        self.file.as_mut().map_or(Ok(()), |file| file.save(&mut self.ledger, Ledger::book))
    }

    pub(super) fn rows(&self, position: Position, nodes: u64) -> Vec<SearchResult> {
        let empties = position.empty_mask().count();
        let row = |(mv, found): (Move, Finding)| SearchResult {
            score: found.score,
            error: found.error(empties),
            accuracy: if found.is_exact(empties) { Accuracy::Exact } else { Accuracy::Estimate },
            line: self.line(position, mv, found),
            depth: found.depth.into(),
            nodes,
            smoothing: 0,
        };
        self.ledger.moves(position).into_iter().map(row).collect()
    }

    /// Where the book's line ends, the searcher's table may know how it goes on.
    fn rows_with_lines(&self, position: Position, session: &Session<'_, '_>) -> Vec<SearchResult> {
        let mut rows = self.rows(position, session.nodes());
        for row in rows.iter_mut().filter(|row| !row.is_exact()) {
            let end = row.line.iter().fold(position, |position, &mv| position.play_unchecked(mv));
            session.recall_line(end, row.depth.saturating_sub(row.line.len() as u32), &mut row.line);
        }
        rows
    }

    /// The play that a move's score rests on.
    fn line(&self, mut position: Position, mv: Move, mut found: Finding) -> Vec<Move> {
        let mut line = vec![mv];
        loop {
            let is_exact = found.is_exact(position.empty_mask().count());
            position = position.play_unchecked(line[line.len() - 1]);
            let next = match self.ledger.moves(position).first() {
                _ if is_exact => self.perfect_move(position, -found.score),
                best => best.copied().filter(|_| found.is_backed_up),
            };
            let Some((mv, next)) = next else { return line };
            line.push(mv);
            found = next;
        }
    }

    /// A move that is known to keep the exact `score` of a position.
    pub(super) fn perfect_move(&self, position: Position, score: Score) -> Option<(Move, Finding)> {
        let keeps =
            |&mv: &Move| self.ledger.exact_score(position.play_unchecked(mv).view().canonical().0) == Some(-score);
        let mv = position.legal_moves().find(keeps)?;
        Some((mv, Finding::exact(score, position.empty_mask().count())))
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("positions", &self.work.ledger.positions.len()).finish_non_exhaustive()
    }
}
