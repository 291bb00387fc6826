//! XML text to a [`Tree`], or the first fault in it.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::errors::{Error, IllFormedError};
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::tree::{Extent, Node, Pair, Tag, Tree, Value, name_bit};
use crate::load::diagnostic::{Fault, excerpt};
use crate::load::field::offset_in;
use crate::load::limits;

const BAD_REFERENCE: &str = "broken XML: this `&` starts no known entity; write `&amp;` for the character itself";

/// About as dense as real files are. A guess that is too low only costs a copy.
const BYTES_PER_NODE: usize = 32;

/// `budget` is the number of elements that the story may still hold.
pub fn parse(text: &str, budget: &mut usize) -> Result<Tree, Fault> {
    let mut parser = Parser {
        text,
        tree: Tree::default(),
        open: Vec::with_capacity(8),
        last: Last::Other,
        has_references: memchr::memchr(b'&', text.as_bytes()).is_some(),
        second_root: None,
    };
    parser.tree.nodes.reserve(text.len() / BYTES_PER_NODE);
    parser.tree.attributes.reserve(text.len() / BYTES_PER_NODE);
    // A file can carry a second byte-order mark. The reader would skip it without counting its bytes.
    let body = text.trim_start_matches('\u{feff}');
    let (mut reader, at) = (Reader::from_str(body), |position: u64| text.len() - body.len() + position as usize);
    // Indentation would otherwise be a third of all events.
    reader.config_mut().trim_text_start = true;
    loop {
        let after_last = at(reader.buffer_position());
        let event = reader.read_event().map_err(|error| parser.explain(&error, at(reader.error_position())))?;
        let end = at(reader.buffer_position());
        let written = text.get(after_last..end).unwrap_or_default();
        let space = &written[..written.len() - written.trim_ascii_start().len()];
        let start = after_last + space.len();
        if !space.is_empty() && !matches!((&event, parser.last), (Event::Text(_), _) | (_, Last::Other)) {
            parser.add_text(space, after_last..start);
        }
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                *budget = budget.checked_sub(1).ok_or_else(|| {
                    parser.fault(start, format!("the story is over the limit of {} XML elements", limits::XML_ELEMENTS))
                })?;
                parser.open(start, tag.len(), tag.name().0.len())?;
                if matches!(event, Event::Empty(_)) {
                    parser.close();
                }
            }
            Event::End(_) => parser.close(),
            Event::Text(_) => parser.add_text(written, after_last..end),
            Event::CData(data) => parser.add_text(data, start..end),
            Event::GeneralRef(name) => {
                let character = name.resolve_char_ref().ok().flatten().map(String::from);
                let meaning = character.as_deref().or_else(|| resolve_predefined_entity(name));
                parser.add_text(meaning.ok_or_else(|| parser.fault(start, BAD_REFERENCE))?, start..end);
            }
            Event::Eof => return parser.finish(),
            Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
        }
    }
}

/// What came last inside the open element.
#[derive(Clone, Copy)]
enum Last {
    /// More may join it, after an entity or a comment.
    Text(Value),
    /// A `<value>`. Space means nothing between elements, except after one of these.
    Counter,
    Other,
}

struct Open<'t> {
    name: &'t str,
    node: usize,
    /// The bits of its attributes and children so far.
    names: u32,
    has_text: bool,
}

struct Parser<'t> {
    text: &'t str,
    tree: Tree,
    open: Vec<Open<'t>>,
    last: Last,
    has_references: bool,
    second_root: Option<&'t str>,
}

impl<'t> Parser<'t> {
    fn fault(&self, at: usize, message: impl Into<String>) -> Fault {
        let start = self.text.floor_char_boundary(at);
        (start..self.text.ceil_char_boundary(start + 1), message.into())
    }

    fn bytes_of(&self, part: &str) -> Range<usize> {
        let start = offset_in(self.text, part);
        start..start + part.len()
    }

    /// Its start and length.
    fn name(&self, name: &str) -> Result<(u32, u16), Fault> {
        let start = offset_in(self.text, name);
        let too_long = |_| self.fault(start, format!("this name is over the limit of {} bytes", u16::MAX));
        Ok((start as u32, name.len().try_into().map_err(too_long)?))
    }

    /// Of `<name`.
    fn opening_of(&self, name: &str) -> Range<usize> {
        let bytes = self.bytes_of(name);
        bytes.start - 1..bytes.end
    }

    fn explain(&self, error: &Error, at: usize) -> Fault {
        let message = match (error, self.open.last()) {
            (Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }), Some(open)) => {
                let line = self.text[..offset_in(self.text, open.name)].matches('\n').count() + 1;
                let (found, expected) = (excerpt(found), excerpt(expected));
                format!("broken XML: found `</{found}>`, but `<{expected}>` from line {line} is still open")
            }
            (Error::IllFormed(IllFormedError::UnclosedReference), _) => BAD_REFERENCE.into(),
            _ => format!("broken XML: {error}"),
        };
        self.fault(at, message)
    }

    fn open(&mut self, start: usize, length: usize, name_length: usize) -> Result<(), Fault> {
        self.end_text(Last::Other);
        if self.open.len() >= limits::XML_DEPTH {
            return Err(self.fault(start, format!("elements are nested over the limit of {} deep", limits::XML_DEPTH)));
        }
        let tag = self.text.get(start + 1..start + 1 + length).unwrap_or_default();
        let name = tag.get(..name_length).unwrap_or_default();
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return Err(
                self.fault(start, "broken XML: this `<` starts no element; write `&lt;` for the character itself")
            );
        }
        let (node, first_attribute) = (self.tree.nodes.len(), self.tree.attributes.len());
        let names = if length > name_length { self.attributes(tag, name_length)? } else { 0 };
        match self.open.last_mut() {
            Some(parent) => parent.names |= name_bit(name),
            None if node > 0 => self.second_root = self.second_root.or(Some(name)),
            None => {}
        }
        let (name_start, name_length) = self.name(name)?;
        self.tree.elements += 1;
        self.tree.nodes.push(Node::Tag(Tag {
            name_start,
            name_length,
            first_attribute: first_attribute as u32,
            attribute_count: (self.tree.attributes.len() - first_attribute) as u8,
            inside: Extent::new(node + 1..node + 1),
            names,
            used: (node == 0).into(),
            has_text: false,
            text_used: false.into(),
        }));
        self.open.push(Open { name, node, names, has_text: false });
        Ok(())
    }

    /// Stores a tag's attributes, and returns the bits of their names.
    fn attributes(&mut self, tag: &'t str, name_length: usize) -> Result<u32, Fault> {
        let (first, mut names) = (self.tree.attributes.len(), 0);
        for attribute in Attributes::new(tag, name_length).with_checks(false) {
            let attribute = attribute.map_err(|error| self.explain_attribute(&error, offset_in(self.text, tag)))?;
            let (name, Cow::Borrowed(raw)) = (attribute.key.0, attribute.value) else { continue };
            let mut value = Value { written: Extent::new(self.bytes_of(raw)), is_escaped: false };
            if self.has_references
                && let Some(at) = raw.find('&')
            {
                let meant = unescape(raw).map_err(|_| self.fault(offset_in(self.text, raw) + at, BAD_REFERENCE))?;
                *self.tree.meaning_of(&mut value, self.text) = meant.into_owned();
            }
            let earlier = &self.tree.attributes[first..];
            if names & name_bit(name) != 0 && earlier.iter().any(|pair| &self.text[pair.name().range()] == name) {
                return Err((self.bytes_of(name), format!("broken XML: `{}` is given twice", excerpt(name))));
            }
            if earlier.len() >= limits::XML_ATTRIBUTES {
                return Err((self.bytes_of(name), format!("over the limit of {} attributes", limits::XML_ATTRIBUTES)));
            }
            names |= name_bit(name);
            let ((name_start, name_length), Value { written, is_escaped }) = (self.name(name)?, value);
            self.tree.attributes.push(Pair { name_start, name_length, written, is_escaped, used: false.into() });
        }
        Ok(names)
    }

    fn explain_attribute(&self, error: &AttrError, tag: usize) -> Fault {
        let (at, cause) = match *error {
            AttrError::ExpectedEq(at) => (at, "expected `=` and a value; is a quote or a `>` missing before this?"),
            AttrError::ExpectedName(at) => (at, "expected an attribute's name"),
            AttrError::ExpectedValue(at) => (at, "expected a value after `=`"),
            AttrError::UnquotedValue(at) => (at, "a value needs straight quotes around it, as in name=\"value\""),
            AttrError::ExpectedQuote(at, _) => (at, "a value's closing quote is missing"),
            AttrError::Duplicated(at, _) => (at, "an attribute is given twice"),
        };
        self.fault(tag + at, format!("broken XML: {cause}"))
    }

    fn close(&mut self) {
        let Some(open) = self.open.pop() else { return };
        self.end_text(if open.name == "value" { Last::Counter } else { Last::Other });
        let end = self.tree.nodes.len() as u32;
        if let Node::Tag(tag) = &mut self.tree.nodes[open.node] {
            (tag.inside.end, tag.names, tag.has_text) = (end, open.names, open.has_text);
        }
    }

    /// `words` is what the file's `bytes` mean.
    fn add_text(&mut self, words: &str, bytes: Range<usize>) {
        let Some(open) = self.open.last_mut() else { return };
        let text = match self.last {
            Last::Text(mut earlier) => {
                self.tree.meaning_of(&mut earlier, self.text).push_str(words);
                earlier.written.end = bytes.end as u32;
                earlier
            }
            Last::Other if words.trim_ascii_start().is_empty() => return,
            _ => {
                let mut text = Value { written: Extent::new(bytes.clone()), is_escaped: false };
                // Every escape is longer than what it stands for.
                if words.len() != bytes.len() {
                    words.clone_into(self.tree.meaning_of(&mut text, self.text));
                }
                text
            }
        };
        (self.last, open.has_text) = (Last::Text(text), true);
    }

    fn end_text(&mut self, next: Last) {
        if let Last::Text(text) = std::mem::replace(&mut self.last, next) {
            self.tree.nodes.push(Node::Text(text));
        }
    }

    fn finish(mut self) -> Result<Tree, Fault> {
        if let Some(open) = self.open.last() {
            let message = format!("broken XML: `<{}>` is never closed", excerpt(open.name));
            return Err((self.opening_of(open.name), message));
        }
        if let Some(second) = self.second_root {
            let message = "broken XML: a file has one outermost element, and this is a second";
            return Err((self.opening_of(second), message.into()));
        }
        if self.tree.nodes.is_empty() {
            return Err(self.fault(0, "broken XML: the file holds no element"));
        }
        self.tree.nodes.shrink_to_fit();
        self.tree.attributes.shrink_to_fit();
        Ok(self.tree)
    }
}
