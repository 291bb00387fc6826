//! The turns played so far, for undo, saves and replays.

use rpds::ListSync;

use crate::engine::Change;

/// One command that changed something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// In words that can be typed again.
    pub command: Box<str>,
    pub changes: Box<[Change]>,
}

impl Step {
    /// Starts the command of a step that an author made by fiat, so that no verb of the story is taken for it.
    pub const BY_FIAT: &str = "dev ";

    /// The command for a person to read. Real-time play is stored as keys.
    pub fn told(&self) -> &str {
        if self.command.starts_with("keys ") { "a run" } else { self.command.trim_start_matches(Self::BY_FIAT) }
    }
}

/// A copy costs nothing, so a save can be written in the background while play goes on.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The latest first.
    done: ListSync<Step>,
    undone: ListSync<Step>,
}

impl History {
    pub fn record(&mut self, step: Step) {
        self.done.push_front_mut(step);
        if !self.undone.is_empty() {
            self.undone = ListSync::default();
        }
    }

    pub fn undo(&mut self) -> Option<&Step> {
        shift(&mut self.done, &mut self.undone)
    }

    pub fn redo(&mut self) -> Option<&Step> {
        shift(&mut self.undone, &mut self.done)
    }

    pub fn len(&self) -> usize {
        self.done.len()
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty()
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Step> {
        self.done.iter()
    }

    pub fn in_order(&self) -> Vec<&Step> {
        let mut steps: Vec<_> = self.done.iter().collect();
        steps.reverse();
        steps
    }

    /// What `redo` would play, the next first.
    pub fn ahead(&self) -> impl Iterator<Item = &Step> {
        self.undone.iter()
    }
}

fn shift<'a>(from: &mut ListSync<Step>, to: &'a mut ListSync<Step>) -> Option<&'a Step> {
    to.push_front_mut(from.first()?.clone());
    from.drop_first_mut();
    to.first()
}
