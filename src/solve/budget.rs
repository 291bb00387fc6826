//! How much time and memory a proof may take.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("it ran out of time")]
    Time,
    #[error("it ran out of memory")]
    Memory,
    #[error("it was stopped")]
    Cancelled,
    /// The engine disagreed with the proof, which is a fault in Duskwick.
    #[error("its answer did not replay in the engine, which is a fault in Duskwick")]
    Mismatch,
}

#[derive(Clone)]
pub struct Limits {
    pub time: Duration,
    pub bytes: usize,
    /// The diagram nodes that the first way of laying out the map may take before another is tried.
    pub first_trial: usize,
    pub cancel: Arc<AtomicBool>,
    /// Told every few seconds what is being worked on, and for how long the whole has run.
    pub progress: Option<fn(&str, Duration)>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(60),
            bytes: 1 << 30,
            first_trial: 100_000,
            cancel: Arc::default(),
            progress: None,
        }
    }
}

pub struct Budget {
    pub limits: Limits,
    began: Instant,
    next_progress: Cell<Duration>,
    doing: RefCell<String>,
    hit: Cell<Option<Limit>>,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            began: Instant::now(),
            next_progress: PROGRESS_EVERY.into(),
            doing: RefCell::default(),
            hit: None.into(),
        }
    }

    pub fn start(&self, doing: impl Into<String>) {
        self.doing.replace(doing.into());
    }

    /// Once a limit has been hit, it stays hit.
    pub fn check(&self, bytes: usize) -> Result<(), Limit> {
        let elapsed = self.began.elapsed();
        let limits = [
            (self.limits.cancel.load(Ordering::Relaxed), Limit::Cancelled),
            (bytes > self.limits.bytes, Limit::Memory),
            (elapsed > self.limits.time, Limit::Time),
        ];
        self.hit.set(self.hit.get().or(limits.into_iter().find_map(|(hit, limit)| hit.then_some(limit))));
        if let Some(tell) = self.limits.progress.filter(|_| elapsed > self.next_progress.get()) {
            self.next_progress.set(elapsed + PROGRESS_EVERY);
            tell(&self.doing.borrow(), elapsed);
        }
        self.verdict()
    }

    /// Whether all work so far is whole.
    pub fn verdict(&self) -> Result<(), Limit> {
        self.hit.get().map_or(Ok(()), Err)
    }
}
