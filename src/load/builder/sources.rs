//! Finding and reading the text files that a story names.

use std::sync::Arc;

use typed_arena::Arena;

use super::Builder;
use crate::load::diagnostic::{excerpt, suggestion};
use crate::load::field::Field;
use crate::load::files::split_path;
use crate::load::xml::{self, Document, Element};
use crate::load::{Diagnostic, FileError, Severity};
use crate::story::{Source, Span};

/// What has been read. It outlives the builder, so that parts of it can be held while the builder changes.
#[derive(Default)]
pub struct Kept<'a> {
    texts: Arena<Arc<str>>,
    documents: Arena<Document<'a>>,
}

impl<'a> Builder<'a> {
    /// The true path of a file that the story names. A missing one is reported with `severity`.
    pub fn find(&mut self, path: Field, what: &str, severity: Severity) -> Option<String> {
        if self.ahead.holds(path.text) {
            return Some(path.text.to_owned());
        }
        let problem = match self.files.find(path.text) {
            Ok(found) => return Some(found),
            Err(problem) => problem,
        };
        let mut message = format!("the {what} `{}` {problem}", excerpt(path.text));
        if problem == FileError::Missing && !self.is_swamped() {
            let written = path.text.replace('\\', "/");
            let neighbours = self.files.list(split_path(&written).0, "");
            let with_ending =
                neighbours.iter().find(|near| near.rsplit_once('.').is_some_and(|(stem, _)| stem == written));
            let near = with_ending.map_or(written.as_str(), String::as_str);
            message += &suggestion(near, neighbours.iter().map(String::as_str));
        }
        let severity = if problem == FileError::Missing { severity } else { Severity::Error };
        self.report(Diagnostic { span: path.span, severity, message });
        None
    }

    /// Reads a text file by its true path. `named_at` is where the story asked for it.
    pub fn source(&mut self, path: &str, named_at: Option<Span>) -> Option<Field<'a>> {
        const NOT_TEXT: &str = "it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";
        let text = match self.ahead.text(path).map_or_else(|| self.files.read_text(path), Ok) {
            Ok(text) if memchr::memchr(0, text.as_bytes()).is_some() => Err(FileError::Unreadable(NOT_TEXT.into())),
            read => read,
        };
        match (text, named_at) {
            (Ok(text), _) => {
                let kept = self.kept.texts.alloc(text.clone());
                let source = self.story.sources.push(Source::new(path.to_owned(), text));
                return Some(Field { text: kept, span: Span::new(source, 0..kept.len()) });
            }
            (Err(problem), Some(span)) => self.error(span, format!("`{path}` {problem}")),
            (Err(problem), None) => self.error_in_file(path.to_owned(), format!("`{path}` {problem}")),
        }
        None
    }

    /// Reads a file that the format names, if it is there.
    pub fn optional_source(&mut self, path: &str) -> Option<Field<'a>> {
        match self.files.find(path) {
            Ok(found) => return self.source(&found, None),
            Err(FileError::Missing) => {}
            Err(problem) => self.error_in_file(path.to_owned(), format!("`{path}` {problem}")),
        }
        None
    }

    pub fn xml(&mut self, file: Field<'a>) -> Option<Element<'a>> {
        let source = file.span.source;
        let prepared = self.ahead.take_tree(&self.story.sources[source].name);
        let parsed = match prepared.filter(|tree| tree.elements <= self.elements_left) {
            Some(tree) => {
                self.elements_left -= tree.elements;
                Ok(tree)
            }
            None => xml::parse(file.text, &mut self.elements_left),
        };
        match parsed {
            Ok(tree) => self.kept.documents.alloc(Document { source, text: file.text, tree }).root(),
            Err((bytes, message)) => {
                self.broken.push(source);
                self.lost_declarations |= file.text.trim().is_empty();
                self.error(Span::new(source, bytes), message);
                None
            }
        }
    }
}
