//! Typed words to what the player means, and commands back to words.

mod answers;
mod moves;
mod nouns;
mod sentence;
mod spelling;
mod words;

pub use nouns::{Lexicon, matching};
pub use sentence::Sentence;
pub use words::Meta;

use super::{Reply, Scope};
use crate::engine::{Command, View};
use crate::story::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Do(Command),
    /// A command about the game, and the rest of its line.
    About(Meta, String),
    /// Cross a night to something named.
    Cross(String),
    /// Push whatever is beside the player.
    Push,
    /// A number that answers the last list.
    Number(usize),
    /// A sentence that still lacks a noun, or has an unclear one.
    Ask(Sentence),
}

/// Reads lines as they apply to one moment of a game.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub view: View<'a>,
    pub scope: &'a Scope,
    pub lexicon: &'a Lexicon,
}

impl Reader<'_> {
    /// `asked` is the sentence that the last reply asked about.
    pub fn read(self, typed: &str, asked: Option<Sentence>) -> Result<Intent, Reply> {
        let folded = fold(typed);
        let whole = folded.strip_prefix("> ").unwrap_or(&folded);
        let line = Some(whole.trim_end_matches(['.', '!', '?', ' '])).filter(|line| !line.is_empty()).unwrap_or(whole);
        if line.is_empty() {
            let is_asked = self.view.state.node().is_some();
            return if is_asked {
                Ok(Intent::About(Meta::Choices, String::new()))
            } else {
                Err(Reply::puzzled("Type a command, or help."))
            };
        }
        if let Some(finished) = asked.and_then(|sentence| self.complete(sentence, line)) {
            return Ok(finished);
        }
        if let Some((meta, rest)) = Meta::of(line).filter(|(_, rest)| rest.is_empty() || !self.is_story_command(line)) {
            let as_typed = typed.trim().split_once(char::is_whitespace).filter(|_| !rest.is_empty());
            return Ok(Intent::About(meta, as_typed.map_or("", |(_, rest)| rest.trim()).to_owned()));
        }
        if self.view.state.node().is_some() {
            return self.answer(whole);
        }
        if let Ok(number) = line.parse() {
            return Ok(Intent::Number(number));
        }
        if self.view.scene().night().is_some() { moves::read(line) } else { self.command(line) }
    }

    /// A story may have a verb of its own called `save` or `load`.
    fn is_story_command(self, line: &str) -> bool {
        self.lexicon.verb(line).is_some() && matches!(self.command(line), Ok(Intent::Do(_)))
    }
}
