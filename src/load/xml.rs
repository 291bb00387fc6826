//! XML read once into a small tree with spans, for both XML formats.
//!
//! Reading a value marks it as used, so what is left over can be reported as unknown.

use std::cell::Cell;

use bumpalo::Bump;
use quick_xml::Reader;
use quick_xml::errors::{Error, IllFormedError};
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::diagnostic::excerpt;
use super::{Diagnostic, limits};
use crate::story::{SourceId, Span};

/// A value and where it was written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Debug)]
pub struct Attribute<'a> {
    pub name: Field<'a>,
    pub value: Field<'a>,
    pub used: Cell<bool>,
}

#[derive(Debug)]
pub enum Content<'a> {
    Text(Field<'a>),
    Element(Element<'a>),
}

#[derive(Debug)]
pub struct Element<'a> {
    pub name: &'a str,
    pub attributes: &'a [Attribute<'a>],
    pub content: &'a [Content<'a>],
    /// Of `<name`.
    pub span: Span,
    pub used: Cell<bool>,
    pub text_used: Cell<bool>,
    /// The [`name_bit`] of each attribute and child. Most that are asked for are absent, and this says so at once.
    names: u64,
}

#[inline(always)]
fn name_bit(name: &str) -> u64 {
    let byte = |byte: Option<&u8>| usize::from(byte.copied().unwrap_or(0));
    1 << ((7 * byte(name.as_bytes().first()) + 3 * byte(name.as_bytes().last()) + name.len()) % 64)
}

impl<'a> Element<'a> {
    /// An attribute, even a blank one.
    #[inline]
    pub fn raw_attribute(&self, name: &str) -> Option<Field<'a>> {
        (self.names & name_bit(name) != 0).then_some(())?;
        let attribute = self.attributes.iter().find(|attribute| attribute.name.text == name)?;
        attribute.used.set(true);
        Some(attribute.value)
    }

    #[inline]
    pub fn attribute(&self, name: &str) -> Option<Field<'a>> {
        self.raw_attribute(name).and_then(Field::trimmed)
    }

    /// Every child element, none of them marked as used.
    pub fn elements(&self) -> impl Iterator<Item = &'a Element<'a>> + Clone + use<'a> {
        self.content.iter().filter_map(|content| match content {
            Content::Element(element) => Some(element),
            Content::Text(_) => None,
        })
    }

    #[inline]
    pub fn children(&self, name: &'static str) -> impl Iterator<Item = &'a Element<'a>> + use<'a> {
        let most = if self.names & name_bit(name) == 0 { 0 } else { usize::MAX };
        self.elements().take(most).filter(move |child| child.name == name).inspect(|child| child.used.set(true))
    }

    #[inline]
    pub fn child(&self, name: &'static str) -> Option<&'a Element<'a>> {
        self.children(name).next()
    }

    /// The children called `item` of every child called `group`.
    pub fn grouped(&self, group: &'static str, item: &'static str) -> impl Iterator<Item = &'a Element<'a>> + use<'a> {
        self.children(group).flat_map(move |group| group.children(item))
    }

    /// Its first run of text, as it was laid out.
    pub fn raw_text(&self) -> Option<Field<'a>> {
        self.text_used.set(true);
        self.content.iter().find_map(|content| match content {
            Content::Text(text) => Some(*text),
            Content::Element(_) => None,
        })
    }

    /// A value in any of its spellings: `name="v"`, `<name>v</name>` or `<name path="v"/>`.
    #[inline]
    pub fn value(&self, name: &'static str) -> Option<Field<'a>> {
        self.attribute(name).or_else(|| self.child(name)?.own_value())
    }

    /// The value that this element stands for.
    pub fn own_value(&self) -> Option<Field<'a>> {
        self.value("path").or_else(|| self.raw_text()?.trimmed())
    }

    /// Marks all of it as used, where a fault has been reported and more would be noise.
    pub fn dismiss(&self) {
        self.used.set(true);
        self.text_used.set(true);
        self.attributes.iter().for_each(|attribute| attribute.used.set(true));
        self.elements().for_each(Element::dismiss);
    }
}

impl Field<'_> {
    /// Without surrounding space, or nothing if that is all there is.
    pub fn trimmed(self) -> Option<Self> {
        let text = self.text.trim();
        let lead = (self.text.len() - self.text.trim_start().len()) as u32;
        let start = (self.span.start + lead).min(self.span.end);
        let end =
            if text.len() == self.text.len() { self.span.end } else { (start + text.len() as u32).min(self.span.end) };
        (!text.is_empty()).then_some(Self { text, span: Span { start, end, ..self.span } })
    }

    /// A slice of this field's text, with its own span.
    pub fn part(self, part: &str) -> Span {
        let start = (self.span.start + offset_in(self.text, part) as u32).min(self.span.end);
        Span { start, end: (start + part.len() as u32).min(self.span.end), ..self.span }
    }
}

fn offset_in(whole: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize)
}

/// Parses a file to its root element. `budget` is the number of elements that the story may still hold.
pub fn parse<'a>(
    arena: &'a Bump,
    source: SourceId,
    text: &'a str,
    budget: &mut usize,
) -> Result<&'a Element<'a>, Diagnostic> {
    let mut parser =
        Parser { arena, source, text, open: Vec::new(), content: Vec::new(), attributes: Vec::new(), run: None };
    let mut reader = Reader::from_str(text);
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| parser.explain(&error, reader.error_position() as usize))?;
        let end = reader.buffer_position() as usize;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                *budget = budget.checked_sub(1).ok_or_else(|| {
                    parser.error(start, format!("the story is over the limit of {} XML elements", limits::XML_ELEMENTS))
                })?;
                parser.open(start, tag.len(), tag.name().0.len())?;
                if matches!(event, Event::Empty(_)) {
                    parser.close();
                }
            }
            Event::End(_) => parser.close(),
            Event::Text(_) => parser.add_text(text.get(start..end).unwrap_or_default(), start..end),
            Event::CData(data) => parser.add_text(arena.alloc_str(data), start..end),
            Event::GeneralRef(name) => {
                let character =
                    name.resolve_char_ref().ok().flatten().map(|c| &*arena.alloc_str(c.encode_utf8(&mut [0; 4])));
                let meaning = character.or_else(|| resolve_predefined_entity(name));
                parser.add_text(meaning.ok_or_else(|| parser.error(start, BAD_REFERENCE.into()))?, start..end);
            }
            Event::Eof => return parser.root(),
            Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
        }
    }
}

const BAD_REFERENCE: &str = "broken XML: this `&` starts no known entity; write `&amp;` for the character itself";

struct Parser<'a> {
    arena: &'a Bump,
    source: SourceId,
    text: &'a str,
    /// Each open element, and where its content starts in `content`.
    open: Vec<(Element<'a>, usize)>,
    content: Vec<Content<'a>>,
    attributes: Vec<Attribute<'a>>,
    /// Text that entities or comments have split, and that is being joined.
    run: Option<String>,
}

impl<'a> Parser<'a> {
    fn error(&self, at: usize, message: String) -> Diagnostic {
        let start = self.text.floor_char_boundary(at);
        Diagnostic::error(Span::new(self.source, start..self.text.ceil_char_boundary(start + 1)), message)
    }

    fn field(&self, text: &'a str) -> Field<'a> {
        let start = offset_in(self.text, text);
        Field { text, span: Span::new(self.source, start..start + text.len()) }
    }

    fn explain(&self, error: &Error, at: usize) -> Diagnostic {
        let message = match (error, self.open.last()) {
            (Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }), Some((open, _))) => {
                let line = self.text[..open.span.start as usize].matches('\n').count() + 1;
                format!(
                    "broken XML: found `</{}>`, but `<{}>` from line {line} is still open",
                    excerpt(found),
                    excerpt(expected)
                )
            }
            (Error::IllFormed(IllFormedError::UnclosedReference), _) => BAD_REFERENCE.into(),
            _ => format!("broken XML: {error}"),
        };
        self.error(at, message)
    }

    fn open(&mut self, start: usize, length: usize, name_length: usize) -> Result<(), Diagnostic> {
        self.end_run();
        if self.open.len() >= limits::XML_DEPTH {
            return Err(self.error(start, format!("elements are nested over the limit of {} deep", limits::XML_DEPTH)));
        }
        let tag = self.text.get(start + 1..start + 1 + length).unwrap_or_default();
        let name = tag.get(..name_length).unwrap_or_default();
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return Err(self
                .error(start, "broken XML: this `<` starts no element; write `&lt;` for the character itself".into()));
        }
        for attribute in Attributes::new(tag, name_length).with_checks(false) {
            let attribute = attribute.map_err(|error| self.explain_attribute(&error, start + 1))?;
            let std::borrow::Cow::Borrowed(raw) = attribute.value else { continue };
            let (name, mut value) = (self.field(attribute.key.0), self.field(raw));
            if let Some(at) = raw.find('&') {
                let meant =
                    unescape(raw).map_err(|_| self.error(value.span.start as usize + at, BAD_REFERENCE.into()))?;
                value.text = self.arena.alloc_str(&meant);
            }
            if self.attributes.iter().any(|earlier| earlier.name.text == name.text) {
                return Err(Diagnostic::error(
                    name.span,
                    format!("broken XML: `{}` is given twice", excerpt(name.text)),
                ));
            }
            if self.attributes.len() >= limits::XML_ATTRIBUTES {
                return Err(Diagnostic::error(
                    name.span,
                    format!("over the limit of {} attributes", limits::XML_ATTRIBUTES),
                ));
            }
            self.attributes.push(Attribute { name, value, used: Cell::new(false) });
        }
        let attributes = self.arena.alloc_slice_fill_iter(self.attributes.drain(..));
        let span = Span::new(self.source, start..start + 1 + name_length);
        let names = attributes.iter().fold(0, |names, attribute| names | name_bit(attribute.name.text));
        if let Some((parent, _)) = self.open.last_mut() {
            parent.names |= name_bit(name);
        }
        let element =
            Element { name, attributes, content: &[], span, used: false.into(), text_used: false.into(), names };
        self.open.push((element, self.content.len()));
        Ok(())
    }

    fn explain_attribute(&self, error: &AttrError, tag: usize) -> Diagnostic {
        let (at, cause) = match *error {
            AttrError::ExpectedEq(at) => (at, "expected `=` and a value; is a quote or a `>` missing before this?"),
            AttrError::ExpectedName(at) => (at, "expected an attribute's name"),
            AttrError::ExpectedValue(at) => (at, "expected a value after `=`"),
            AttrError::UnquotedValue(at) => (at, "a value needs straight quotes around it, as in name=\"value\""),
            AttrError::ExpectedQuote(at, _) => (at, "a value's closing quote is missing"),
            AttrError::Duplicated(at, _) => (at, "an attribute is given twice"),
        };
        self.error(tag + at, format!("broken XML: {cause}"))
    }

    fn close(&mut self) {
        self.end_run();
        if let Some((mut element, first)) = self.open.pop() {
            element.content = self.arena.alloc_slice_fill_iter(self.content.drain(first..));
            self.content.push(Content::Element(element));
        }
    }

    fn add_text(&mut self, text: &'a str, bytes: std::ops::Range<usize>) {
        let first = self.open.last().map_or(0, |(_, first)| *first);
        match self.content[first..].last_mut() {
            Some(Content::Text(earlier)) => {
                self.run.get_or_insert_with(|| earlier.text.to_owned()).push_str(text);
                earlier.span.end = bytes.end as u32;
            }
            // Space between elements means nothing, except between two printed counters.
            last if text.trim_ascii().is_empty()
                && !matches!(last, Some(Content::Element(Element { name: "value", .. }))) => {}
            _ => self.content.push(Content::Text(Field { text, span: Span::new(self.source, bytes) })),
        }
    }

    fn end_run(&mut self) {
        if let (Some(run), Some(Content::Text(text))) = (self.run.take(), self.content.last_mut()) {
            text.text = self.arena.alloc_str(&run);
        }
    }

    fn root(mut self) -> Result<&'a Element<'a>, Diagnostic> {
        if let Some((element, _)) = self.open.last() {
            return Err(Diagnostic::error(
                element.span,
                format!("broken XML: `<{}>` is never closed", excerpt(element.name)),
            ));
        }
        let empty = self.error(0, "broken XML: the file holds no element".into());
        let mut roots = self.content.drain(..).filter_map(|content| match content {
            Content::Element(element) => Some(element),
            Content::Text(_) => None,
        });
        match (roots.next(), roots.next()) {
            (Some(root), None) => Ok(self.arena.alloc(root)),
            (_, Some(second)) => Err(Diagnostic::error(
                second.span,
                "broken XML: a file has one outermost element, and this is a second",
            )),
            (None, None) => Err(empty),
        }
    }
}
