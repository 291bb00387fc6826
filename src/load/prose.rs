//! A story's words as they are shown: no control characters, and no trace of how the file was laid out.

use std::borrow::Cow;

use crate::story::{Text, VarId, printable};

/// One safe line, with runs of space folded.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if is_folded(&text) { text } else { text.split_ascii_whitespace().collect::<Vec<_>>().join(" ").into() }
}

/// Whether it is one line with single spaces between words.
fn is_folded(printable: &str) -> bool {
    let (bytes, later) = (printable.as_bytes(), printable.as_bytes().get(1..).unwrap_or_default());
    let has_gap = bytes
        .iter()
        .zip(later)
        .fold(false, |gap, (&byte, &next)| gap | (byte == b'\n') | (byte == b' ') & (next == b' '));
    !has_gap && printable.trim_ascii().len() == printable.len()
}

/// Folds runs of white space to one space, and blank lines to a new paragraph.
#[derive(Default)]
pub struct Prose {
    pub text: Text,
    gap: Option<char>,
}

impl Prose {
    pub fn write(&mut self, raw: &str) {
        let raw = printable(raw);
        if is_folded(&raw) && !raw.is_empty() {
            self.close_gap();
            return self.text.words.push_str(&raw);
        }
        let mut rest = &*raw;
        while !rest.is_empty() {
            let (space, later) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
            let (word, later) =
                later.split_at(later.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(later.len()));
            if !space.is_empty() {
                self.gap = Some(if space.matches('\n').nth(1).is_some() { '\n' } else { ' ' });
            }
            if !word.is_empty() {
                self.close_gap();
                self.text.words.push_str(word);
            }
            rest = later;
        }
    }

    pub fn write_counter(&mut self, counter: VarId) {
        self.close_gap();
        self.text.counters.push((self.text.words.len(), counter));
    }

    fn close_gap(&mut self) {
        let gap = self.gap.take().filter(|_| !self.text.is_empty());
        self.text.words.extend(gap);
    }
}
