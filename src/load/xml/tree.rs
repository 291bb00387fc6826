//! How a parsed file is stored: as offsets into its text, in flat lists.
//!
//! A large story's load time follows the size of these records, so they are kept small.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Range;

#[derive(Default)]
pub struct Tree {
    /// In the order they were written. The root is first.
    pub(super) nodes: Vec<Node>,
    pub(super) attributes: Vec<Pair>,
    /// The text of each value that is not just as it was written.
    meanings: Vec<String>,
    pub elements: usize,
}

/// A range of bytes, nodes or attributes.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub start: u32,
    pub end: u32,
}

impl Extent {
    pub fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    pub written: Extent,
    /// Counts from 1 in [`Tree::meanings`].
    pub meaning: Option<NonZeroU32>,
}

pub(super) struct Pair {
    pub name: Extent,
    pub value: Value,
    pub used: Cell<bool>,
}

pub(super) enum Node {
    Text(Value),
    Tag(Tag),
}

pub(super) struct Tag {
    pub name: Extent,
    pub attributes: Extent,
    /// The nodes inside it, at every depth.
    pub inside: Extent,
    /// The [`name_bit`] of each attribute and child. Most that are asked for are absent, and this says so at once.
    pub names: u32,
    pub used: Cell<bool>,
    pub has_unread_text: Cell<bool>,
}

#[inline(always)]
pub(super) fn name_bit(name: &str) -> u32 {
    let byte = |byte: Option<&u8>| usize::from(byte.copied().unwrap_or(0));
    1 << ((7 * byte(name.as_bytes().first()) + 3 * byte(name.as_bytes().last()) + name.len()) % 32)
}

impl Tree {
    #[inline]
    pub(super) fn text_of<'a>(&'a self, value: Value, file: &'a str) -> &'a str {
        match value.meaning {
            Some(number) => &self.meanings[number.get() as usize - 1],
            None => file.get(value.written.range()).unwrap_or_default(),
        }
    }

    /// A value's text, to be changed.
    pub(super) fn meaning_of(&mut self, value: &mut Value, file: &str) -> &mut String {
        let number = *value.meaning.get_or_insert_with(|| {
            self.meanings.push(file.get(value.written.range()).unwrap_or_default().to_owned());
            NonZeroU32::MIN.saturating_add(self.meanings.len() as u32 - 1)
        });
        &mut self.meanings[number.get() as usize - 1]
    }
}
