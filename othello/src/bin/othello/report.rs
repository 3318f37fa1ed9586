//! `othello report`

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{
    Language, Text,
    records::Record,
    review::{Losses, Preset, Report, ReviewOptions, review_many},
    write_atomically,
};

use crate::{
    engine_options::EngineOptions,
    input::{Input, InputOptions, count, locate_error},
    terminal::{printable, tell},
};

/// What every page that this command wrote has.
const PAGE_MARK: &str = "<article class=\"othello-report\"";

#[derive(clap::Args)]
pub struct Arguments {
    /// Files or folders of games, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<PathBuf>,
    /// Whose games to review, by a name in any case and order of words
    #[arg(long, value_name = "NAME")]
    player: String,
    /// Also write a page with examples and puzzles, to read or to print
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// Let --output replace a file that is no report
    #[arg(long, requires = "output")]
    force: bool,
    /// How hard to look: quick, default (about a second a game) or thorough
    #[arg(long, value_name = "NAME", default_value_t)]
    preset: Preset,
    /// The report's language: en, ja, zh, or a file such as fr.ftl
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = Language::open)]
    language: Language,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    if let Some(path) = &arguments.output {
        ensure!(
            arguments.force || is_free(path),
            "{} is no report. Name another file, or replace it with --force",
            path.display()
        );
    }
    let (Input { name, reader, .. }, mut errors) = (arguments.reading.open_all(&arguments.inputs)?, 0);
    let records = reader.filter_map(|item| {
        errors += u64::from(item.is_err());
        item.inspect_err(|error| tell(locate_error(&name, error))).ok()
    });
    let report = report(&arguments, &Report::games_of(&arguments.player, records)?)?;
    let printed = io::stdout().write_all(summary(&report, &arguments.language).as_bytes());
    if let Some(path) = &arguments.output {
        let page = report.to_html(&arguments.language);
        write_atomically(path, |file| file.write_all(page.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    ensure!(errors == 0, "{} in the input", count(errors, "error"));
    Ok(printed?)
}

fn is_free(path: &Path) -> bool {
    !path.is_file() || fs::read_to_string(path).is_ok_and(|text| text.is_empty() || text.contains(PAGE_MARK))
}

fn report(arguments: &Arguments, games: &[Record]) -> Result<Report> {
    let options = ReviewOptions::from(arguments.preset);
    let searchers = &mut arguments.engine.searcher_for_each_thread(options.searcher_options())?;
    let bar = ProgressBar::new(games.len() as u64);
    bar.set_style(ProgressStyle::with_template("{bar:30} {pos} of {len} games, {eta} to go")?);
    let mut reviewed = Vec::new();
    let is_done = review_many(
        searchers,
        games,
        |record| record.game(),
        options,
        |record, review| {
            reviewed.push((record, review.with_dealt_moves(record.dealt_moves())));
            bar.inc(1);
        },
        || false,
    );
    bar.finish_and_clear();
    ensure!(is_done, "no thread could be started");
    Ok(Report::new(&arguments.player, reviewed)?)
}

fn summary(report: &Report, language: &Language) -> String {
    let mut lines = vec![language.phrase("report-title", &[("player", report.player())])];
    lines.extend(report.findings(language));
    let others = language.phrase("report-column-others", &[]);
    for rows in report.rows().chunk_by(|a, b| a.topic.kind() == b.topic.kind()) {
        let title = language.phrase(&format!("report-by-{}", rows[0].topic.kind()), &[]);
        let games = language.phrase("report-column-games", &[]);
        lines.extend(["".into(), format!("{title} ({}, {others}, {games})", report.player())]);
        let line = |row: &Losses| {
            format!("{:6.1} {:6.1} {:5}  {}", row.loss, row.others_loss, row.games, row.topic.text(language))
        };
        lines.extend(rows.iter().map(line));
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}
