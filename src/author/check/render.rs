//! Diagnostics as text and as JSON.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde_json::json;

use crate::author::Layout;
use crate::load::{Diagnostic, Loaded};
use crate::story::{Story, counted, printable};

/// The bytes of a long line that are drawn to each side of the fault.
const MARGIN: usize = 200;

fn severity(diagnostic: &Diagnostic) -> &'static str {
    if diagnostic.is_error() { "error" } else { "warning" }
}

pub fn render<'a>(story: &Story, diagnostics: impl IntoIterator<Item = &'a Diagnostic>, layout: Layout) -> String {
    let one = |diagnostic: &Diagnostic| {
        let place = story.locate(diagnostic.span);
        let (file, message) = (one_line(place.file), one_line(&diagnostic.message));
        match layout {
            Layout::Drawn { colour } if !story.sources[diagnostic.span.source].text.is_empty() => {
                draw(story, diagnostic, &format!("{file}:{}:{}", place.line, place.column), &message, colour)
            }
            _ => format!("{file}:{}:{}: {}: {message}\n", place.line, place.column, severity(diagnostic)),
        }
    };
    diagnostics.into_iter().map(one).collect()
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

fn draw(story: &Story, diagnostic: &Diagnostic, place: &str, message: &str, colour: bool) -> String {
    let source = &story.sources[diagnostic.span.source];
    let cut = |at: usize| source.text.floor_char_boundary(at);
    let start = cut(diagnostic.span.start as usize);
    let (number, line) = source.line_at(start);
    let end = cut((diagnostic.span.end as usize).clamp(start, line.end.max(start)).min(start + MARGIN));
    let (first, last) = (cut(start.saturating_sub(MARGIN).max(line.start)), cut((end + MARGIN).min(line.end.max(end))));
    let [before, marked, after] = [first..start, start..end, end..last].map(|bytes| printable(&source.text[bytes]));
    let snippet = Snippet::source(format!("{before}{marked}{after}"))
        .line_start(number)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    // The library counts the column itself, which is only right if the whole line is drawn.
    let is_whole = first == line.start && before.len() == start - first;
    let title = level.primary_title(message);
    let report = [match place.rsplitn(3, ':').last().filter(|_| is_whole) {
        Some(file) => title.element(snippet.path(file)),
        None => title.element(annotate_snippets::Origin::path(place)).element(snippet),
    }];
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&report) + "\n\n"
}

/// "2 errors and 1 warning".
pub fn summary(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    match (errors, diagnostics.len() - errors) {
        (0, 0) => "no errors and no warnings".into(),
        (errors, 0) => counted(errors, "error"),
        (0, warnings) => format!("no errors, and {}", counted(warnings, "warning")),
        (errors, warnings) => format!("{} and {}", counted(errors, "error"), counted(warnings, "warning")),
    }
}

pub fn to_json(loaded: &Loaded) -> serde_json::Value {
    let entry = |diagnostic: &Diagnostic| {
        let place = loaded.story.locate(diagnostic.span);
        json!({"severity": severity(diagnostic), "file": place.file, "line": place.line, "column": place.column, "message": diagnostic.message})
    };
    json!({"diagnostics": loaded.diagnostics.iter().map(entry).collect::<Vec<_>>()})
}
