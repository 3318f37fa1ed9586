//! Progress goes to the worker's script.

use std::{sync::Arc, time::Duration};

use super::{Supplied, now, report, write};
use crate::search::{ReviewListener, ReviewProgress, SearchListener, SearchResult, Update, UpdateListener};

struct Host;

impl SearchListener for Host {
    fn on_progress(&self, result: SearchResult) {
        report(write(&result));
    }
}

impl ReviewListener for Host {
    fn on_progress(&self, progress: ReviewProgress) {
        report(write(&progress));
    }
}

impl Supplied for Option<Arc<dyn SearchListener>> {
    fn supply() -> Self {
        Some(Arc::new(Host))
    }
}

impl Supplied for Option<Arc<dyn ReviewListener>> {
    fn supply() -> Self {
        Some(Arc::new(Host))
    }
}

impl UpdateListener for Host {
    fn on_update(&self, update: Update) {
        report(write(&update));
    }
}

impl Supplied for Option<Arc<dyn UpdateListener>> {
    fn supply() -> Self {
        Some(Arc::new(Host))
    }
}

/// A proof is cancelled by ending its worker, so the page is sent the work now and then.
pub(crate) struct Checkpoints {
    last: Duration,
}

impl Checkpoints {
    const EVERY: Duration = Duration::from_secs(2);

    pub(crate) fn new() -> Checkpoints {
        Checkpoints { last: now() }
    }

    pub(crate) fn offer(&mut self, update: &engine::Update<'_>) {
        if now() >= self.last + Checkpoints::EVERY {
            report(write(&update.book().as_bytes()));
            self.last = now();
        }
    }
}
