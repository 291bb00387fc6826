//! A tool that rides along with a game, as `duskwick dev` does.

use super::{Reply, Session, Waker};

/// What a tool makes of the story, for a line that stays on the screen.
#[derive(Clone, Debug)]
pub struct Standing {
    pub words: String,
    pub is_good: bool,
    /// Its dead ends in fewer words, if there is one to play to.
    pub dead_ends: Option<String>,
}

pub trait Companion {
    /// Called once. It should call `waker` whenever [`Self::collect`] has something new.
    fn join(&mut self, _waker: Waker) {}

    /// Answers a typed line, if it is one of the tool's own commands.
    fn enter(&mut self, _session: &mut Session, _line: &str) -> Option<Reply> {
        None
    }

    fn collect(&mut self, _session: &mut Session) -> Option<Reply> {
        None
    }

    fn status(&self) -> Option<Standing> {
        None
    }

    /// The lines of its panel, each with the command that a click on it types.
    fn panel(&self, _session: &Session) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// No tool at all.
pub struct Alone;

impl Companion for Alone {}
