//! Progress goes to the worker's script.

use std::sync::Arc;

use super::{Supplied, report, write};
use crate::search::{ReviewListener, ReviewProgress, SearchListener, SearchResult};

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
