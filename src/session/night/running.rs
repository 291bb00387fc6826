//! Real-time play, gathered into turns that undo, saves and replays can work with.

use crate::engine::{Change, Presses};
use crate::night::Input;

/// The ticks since the player last stood still.
#[derive(Clone, Debug, Default)]
pub struct Running {
    pub presses: Presses,
    pub changes: Vec<Change>,
}

impl Running {
    pub fn note(&mut self, input: Input, changes: &[Change]) {
        match self.presses.last_mut() {
            Some((held, ticks)) if *held == input => *ticks = ticks.saturating_add(1),
            _ => self.presses.push((input, 1)),
        }
        changes.iter().for_each(|change| change.merge_into(&mut self.changes));
    }

    pub fn has_moved(&self) -> bool {
        self.presses.iter().any(|(input, _)| *input != Input::default())
    }
}
