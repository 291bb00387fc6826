//! How a parsed file is stored: as offsets into its text, in flat lists.
//!
//! A large story's load time follows the size of these records, so they are kept small.

use std::cell::Cell;
use std::ops::Range;

use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Tree {
    /// In the order they were written. The root is first.
    pub(super) nodes: Vec<Node>,
    pub(super) attributes: Vec<Pair>,
    /// The text of each escaped value, by where it starts.
    meanings: FxHashMap<u32, String>,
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

    fn of(start: u32, length: u16) -> Self {
        Self { start, end: start + u32::from(length) }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    pub written: Extent,
    /// Whether it means something other than what is written.
    pub is_escaped: bool,
}

/// An attribute. Its name and value are spelled out, as nested records would be padded.
pub(super) struct Pair {
    pub name_start: u32,
    pub name_length: u16,
    pub written: Extent,
    pub is_escaped: bool,
    pub used: Cell<bool>,
}

impl Pair {
    pub fn name(&self) -> Extent {
        Extent::of(self.name_start, self.name_length)
    }

    pub fn value(&self) -> Value {
        Value { written: self.written, is_escaped: self.is_escaped }
    }
}

pub(super) enum Node {
    Text(Value),
    Tag(Tag),
}

pub(super) struct Tag {
    pub name_start: u32,
    pub name_length: u16,
    pub first_attribute: u32,
    pub attribute_count: u8,
    /// The nodes inside it, at every depth.
    pub inside: Extent,
    /// The [`name_bit`] of each attribute and child. Most that are asked for are absent, and this says so at once.
    pub names: u32,
    pub has_text: bool,
    pub used: Cell<bool>,
    pub text_used: Cell<bool>,
}

impl Tag {
    pub fn name(&self) -> Extent {
        Extent::of(self.name_start, self.name_length)
    }

    pub fn attributes(&self) -> Extent {
        Extent::of(self.first_attribute, self.attribute_count.into())
    }
}

#[inline(always)]
pub(super) fn name_bit(name: &str) -> u32 {
    let byte = |byte: Option<&u8>| usize::from(byte.copied().unwrap_or(0));
    1 << ((7 * byte(name.as_bytes().first()) + 3 * byte(name.as_bytes().last()) + name.len()) % 32)
}

impl Tree {
    #[inline]
    pub(super) fn text_of<'a>(&'a self, value: Value, file: &'a str) -> &'a str {
        let meaning = || self.meanings.get(&value.written.start).map(String::as_str);
        if value.is_escaped { meaning() } else { file.get(value.written.range()) }.unwrap_or_default()
    }

    /// A value's text, to be changed.
    pub(super) fn meaning_of(&mut self, value: &mut Value, file: &str) -> &mut String {
        value.is_escaped = true;
        self.meanings
            .entry(value.written.start)
            .or_insert_with(|| file.get(value.written.range()).unwrap_or_default().into())
    }
}
