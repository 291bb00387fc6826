//! Whatever the loader did not read is something that it does not know.

use super::{Lowering, vocabulary};
use crate::load::diagnostic::{excerpt, suggestion};
use crate::load::field::Field;
use crate::load::xml::{Attribute, Content, Element};

impl Lowering<'_, '_> {
    pub fn report_leftovers(&mut self) {
        for root in self.documents.parts().chain(self.documents.scenes.iter().map(|&(_, root)| root)) {
            self.leftovers(root);
        }
    }

    fn leftovers(&mut self, element: Element) {
        if element.is_spent() {
            return;
        }
        let parent = element.name();
        for Field { text: name, span } in element.unused_attributes().map(Attribute::name) {
            if !name.starts_with("xmlns") && !name.starts_with("xsi:") {
                let advice = self.advice(name, parent);
                self.builder.warn(span, format!("`{}` means nothing on <{parent}>{advice}", excerpt(name)));
            }
        }
        for content in element.content() {
            match content {
                Content::Element(child) if child.is_used() => self.leftovers(child),
                Content::Element(child) => {
                    let advice = self.advice(child.name(), parent);
                    self.builder.warn(
                        child.span(),
                        format!("<{}> means nothing inside <{parent}>{advice}", excerpt(child.name())),
                    );
                }
                Content::Text(text) => {
                    if !element.is_text_used()
                        && let Some(text) = text.trimmed()
                    {
                        let advice = if vocabulary::words_in(parent).any(|word| word == "say") {
                            "; put it in <say>"
                        } else {
                            ""
                        };
                        self.builder.warn(text.span, format!("text inside <{parent}> is never shown{advice}"));
                    }
                }
            }
        }
    }

    fn advice(&self, word: &str, parent: &str) -> String {
        if self.builder.is_swamped() {
            String::new()
        } else if vocabulary::words_in(parent).any(|known| known == word) {
            " here: it is given twice, or does not suit this kind of element".into()
        } else if let Some(group) = vocabulary::words_in(parent).find(|group| group.strip_suffix('s') == Some(word)) {
            format!("; put it inside <{group}>")
        } else {
            suggestion(word, vocabulary::words_in(parent))
        }
    }
}
