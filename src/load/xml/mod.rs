//! XML elements with spans, for both XML formats.
//!
//! Reading a value marks it as used, so what is left over can be reported as unknown.

mod parse;
mod tree;

pub use parse::parse;
pub use tree::Tree;

use super::field::Field;
use crate::story::{SourceId, Span};
use tree::{Extent, Node, Pair, Tag, Value, name_bit};

/// A file and the tree that it was parsed to.
pub struct Document<'a> {
    pub source: SourceId,
    pub text: &'a str,
    pub tree: Tree,
}

impl<'a> Document<'a> {
    pub fn root(&'a self) -> Option<Element<'a>> {
        self.elements(0..1).next()
    }

    fn elements(&'a self, nodes: std::ops::Range<usize>) -> impl Iterator<Item = Element<'a>> {
        self.tree.nodes[nodes].iter().filter_map(|node| match node {
            Node::Tag(tag) => Some(Element { document: self, tag }),
            Node::Text(_) => None,
        })
    }

    #[inline]
    fn field(&'a self, value: Value) -> Field<'a> {
        Field { text: self.tree.text_of(value, self.text), span: Span::new(self.source, value.written.range()) }
    }

    #[inline]
    fn spells(&self, written: Extent, name: &str) -> bool {
        // Names are too short to be worth a call to `memcmp`.
        let is_same = |bytes: &[u8]| bytes.iter().zip(name.as_bytes()).all(|(ours, theirs)| ours == theirs);
        written.range().len() == name.len() && self.text.as_bytes().get(written.range()).is_some_and(is_same)
    }
}

#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    document: &'a Document<'a>,
    pair: &'a Pair,
}

impl<'a> Attribute<'a> {
    pub fn name(self) -> Field<'a> {
        self.document.field(Value { written: self.pair.name(), is_escaped: false })
    }

    /// Its value, without marking it as used.
    #[inline]
    pub fn peek(self) -> Field<'a> {
        self.document.field(self.pair.value())
    }
}

pub enum Content<'a> {
    Text(Field<'a>),
    Element(Element<'a>),
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    document: &'a Document<'a>,
    tag: &'a Tag,
}

impl<'a> Element<'a> {
    #[inline]
    pub fn name(self) -> &'a str {
        &self.document.text[self.tag.name().range()]
    }

    #[inline]
    pub fn is(self, name: &str) -> bool {
        self.document.spells(self.tag.name(), name)
    }

    /// Of `<name`.
    pub fn span(self) -> Span {
        Span { source: self.document.source, start: self.tag.name().start - 1, end: self.tag.name().end }
    }

    #[inline]
    fn may_have(self, name: &str) -> bool {
        self.tag.names & name_bit(name) != 0
    }

    #[inline]
    fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        let document = self.document;
        document.tree.attributes[self.tag.attributes().range()].iter().map(move |pair| Attribute { document, pair })
    }

    pub fn unused_attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.attributes().filter(|attribute| !attribute.pair.used.get())
    }

    /// An attribute, without marking it as used.
    #[inline]
    pub fn find_attribute(self, name: &str) -> Option<Attribute<'a>> {
        self.may_have(name).then_some(())?;
        self.attributes().find(|attribute| self.document.spells(attribute.pair.name(), name))
    }

    /// An attribute, even a blank one.
    #[inline]
    pub fn raw_attribute(self, name: &str) -> Option<Field<'a>> {
        self.find_attribute(name).inspect(|attribute| attribute.pair.used.set(true)).map(Attribute::peek)
    }

    #[inline]
    pub fn attribute(self, name: &str) -> Option<Field<'a>> {
        self.raw_attribute(name).and_then(Field::trimmed)
    }

    #[inline]
    fn nodes(self) -> impl Iterator<Item = &'a Node> + Clone {
        let mut rest = &self.document.tree.nodes[self.tag.inside.range()];
        std::iter::from_fn(move || {
            let (node, later) = rest.split_first()?;
            rest = if let Node::Tag(tag) = node { &later[tag.inside.range().len()..] } else { later };
            Some(node)
        })
    }

    /// Its text and child elements in order, none of them marked as used.
    pub fn content(self) -> impl Iterator<Item = Content<'a>> {
        self.nodes().map(move |node| match node {
            Node::Text(text) => Content::Text(self.document.field(*text)),
            Node::Tag(tag) => Content::Element(Self { tag, ..self }),
        })
    }

    /// Every child element, none of them marked as used.
    #[inline]
    pub fn elements(self) -> impl Iterator<Item = Self> + Clone {
        self.nodes().filter_map(move |node| match node {
            Node::Tag(tag) => Some(Self { tag, ..self }),
            Node::Text(_) => None,
        })
    }

    /// Itself and the elements inside it at every depth, none of them marked as used.
    pub fn family(self) -> impl Iterator<Item = Self> {
        self.document.elements(self.tag.inside.start as usize - 1..self.tag.inside.end as usize)
    }

    #[inline]
    pub fn children(self, name: &'static str) -> impl Iterator<Item = Self> {
        let most = if self.may_have(name) { usize::MAX } else { 0 };
        self.elements().take(most).filter(move |child| child.is(name)).inspect(|child| child.mark_used())
    }

    #[inline]
    pub fn child(self, name: &'static str) -> Option<Self> {
        self.may_have(name).then(|| self.children(name).next())?
    }

    /// The children called `item` of every child called `group`.
    pub fn grouped(self, group: &'static str, item: &'static str) -> impl Iterator<Item = Self> {
        self.children(group).flat_map(move |group| group.children(item))
    }

    /// Its first run of text, as it was laid out.
    pub fn raw_text(self) -> Option<Field<'a>> {
        self.mark_text_used();
        self.content().find_map(|content| match content {
            Content::Text(text) => Some(text),
            Content::Element(_) => None,
        })
    }

    /// A value in any of its spellings: `name="v"`, `<name>v</name>` or `<name path="v"/>`.
    #[inline(always)]
    pub fn value(self, name: &'static str) -> Option<Field<'a>> {
        self.may_have(name).then(|| self.likely_value(name))?
    }

    fn likely_value(self, name: &'static str) -> Option<Field<'a>> {
        self.attribute(name).or_else(|| self.child(name)?.own_value())
    }

    /// The value that this element stands for.
    pub fn own_value(self) -> Option<Field<'a>> {
        self.value("path").or_else(|| self.raw_text()?.trimmed())
    }

    /// Whether all of it has been read, at every depth.
    pub fn is_spent(self) -> bool {
        self.family()
            .all(|element| element.is_used() && element.is_text_used() && element.unused_attributes().next().is_none())
    }

    pub fn is_used(self) -> bool {
        self.tag.used.get()
    }

    pub fn is_text_used(self) -> bool {
        !self.tag.has_text || self.tag.text_used.get()
    }

    pub fn mark_used(self) {
        self.tag.used.set(true);
    }

    pub fn mark_text_used(self) {
        self.tag.text_used.set(true);
    }

    /// Marks all of it as used, where a fault has been reported and more would be noise.
    pub fn dismiss(self) {
        for element in self.family() {
            element.mark_used();
            element.mark_text_used();
            element.attributes().for_each(|attribute| attribute.pair.used.set(true));
        }
    }
}
