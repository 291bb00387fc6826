//! A piece of a story's file, with its place.

use crate::story::Span;

/// A value and where it was written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field<'a> {
    pub text: &'a str,
    pub span: Span,
}

impl Field<'_> {
    /// Without surrounding space, or nothing if that is all there is.
    #[inline]
    pub fn trimmed(self) -> Option<Self> {
        let ends = [self.text.as_bytes().first(), self.text.as_bytes().last()];
        if ends.into_iter().all(|end| end.is_some_and(u8::is_ascii_graphic)) {
            return Some(self);
        }
        let text = self.text.trim();
        let span = if text.len() == self.text.len() { self.span } else { self.part(text) };
        (!text.is_empty()).then_some(Self { text, span })
    }

    /// The span of a slice of this field's text.
    pub fn part(self, part: &str) -> Span {
        let start = (self.span.start + offset_in(self.text, part) as u32).min(self.span.end);
        Span { start, end: (start + part.len() as u32).min(self.span.end), ..self.span }
    }
}

/// Where a slice of `whole` starts.
pub fn offset_in(whole: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize)
}
