//! Reading single values: names, numbers, text, pictures and conditions.

use std::ops::RangeInclusive;

use compact_str::CompactString;

use super::{Context, Lowering};
use crate::load::diagnostic::{excerpt, nearest, suggestion};
use crate::load::field::Field;
use crate::load::names::Unknown;
use crate::load::prose::{Prose, clean};
use crate::load::xml::{Attribute, Content, Element};
use crate::load::{Names, limits, parse_condition};
use crate::story::{Condition, ObjectId, Point, Span, Sprite, Story, Text, VarId, VariableKind, Variants, join_words};

impl<'a> Lowering<'a, '_> {
    /// A value that must be there. A misspelt attribute is reported once, and then read.
    pub fn required(&mut self, element: Element<'a>, name: &'static str) -> Option<Field<'a>> {
        if let Some(value) = element.value(name) {
            return Some(value);
        }
        let slip = element.unused_attributes().map(Attribute::name).find(|slip| nearest(slip.text, [name]).is_some());
        match slip {
            Some(slip) => self
                .builder
                .error(slip.span, format!("<{}> has no `{}`; did you mean `{name}`?", element.name(), slip.text)),
            None => self.builder.error(element.span(), format!("<{}> needs a `{name}`", element.name())),
        }
        slip.and_then(|slip| element.attribute(slip.text))
    }

    pub fn number(&mut self, element: Element<'a>, name: &'static str, range: RangeInclusive<i32>) -> Option<i32> {
        let field = element.value(name)?;
        let number = field.text.parse().ok().filter(|number| range.contains(number));
        number.or_else(|| self.builder.number(field, &format!("`{name}`"), range))
    }

    /// A coordinate or a length. The manual's engine took decimals, which are rounded.
    pub fn measure(&mut self, element: Element<'a>, name: &'static str, least: i32) -> Option<i32> {
        let field = element.value(name)?;
        let rounded = field.text.parse().ok().or_else(|| {
            field.text.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number.round() as i32)
        });
        let range = least..=limits::COORDINATE;
        rounded
            .filter(|number| range.contains(number))
            .or_else(|| self.builder.number(field, &format!("`{name}`"), range))
    }

    /// The `x` and `y` of an element, if it has either.
    pub fn point(&mut self, element: Element<'a>) -> Option<Point> {
        let [x, y] = ["x", "y"].map(|axis| self.measure(element, axis, -limits::COORDINATE));
        x.or(y).map(|_| Point::new(x.unwrap_or(0), y.unwrap_or(0)))
    }

    pub fn one_of<T: Copy>(&mut self, field: Field, what: &str, options: &[(&str, T)]) -> Option<T> {
        let found = options.iter().find(|(word, _)| word.eq_ignore_ascii_case(field.text)).map(|&(_, meaning)| meaning);
        if found.is_none() {
            let words = join_words(options.iter().map(|(word, _)| format!("`{word}`")), "or");
            let advice = suggestion(field.text, options.iter().map(|(word, _)| *word));
            self.builder.error(field.span, format!("`{what}` must be {words}, not `{}`{advice}", excerpt(field.text)));
        }
        found
    }

    pub fn is_true(&mut self, element: Element<'a>, name: &'static str) -> bool {
        element.value(name).is_some_and(|field| match field.text {
            "1" | "0" => field.text == "1",
            _ => self.one_of(field, name, &[("true", true), ("false", false)]).unwrap_or(false),
        })
    }

    /// Reports an unknown name, unless a file that could not be read may well have declared it.
    pub fn unknown(&mut self, name: &str, span: Span, message: Unknown) {
        self.names.terse = self.builder.is_swamped();
        let name = name.trim_matches('\'').rsplit('/').next().unwrap_or(name);
        let sources = &self.builder.story.sources;
        let declares = |text: &str| ['"', '\'', '>'].iter().any(|quote| text.contains(&format!("{quote}{name}")));
        let is_doubtful = self.builder.lost_declarations
            || !self.names.terse && self.builder.broken.iter().any(|&file| declares(&sources[file].text));
        if !(is_doubtful && message.starts_with("no ") && self.builder.has_errors()) {
            self.builder.error(span, message);
        }
    }

    pub fn resolve<T>(
        &mut self,
        name: Field,
        find: impl FnOnce(&Names, &Story, &str) -> Result<T, Unknown>,
    ) -> Option<T> {
        find(&self.names, &self.builder.story, name.text)
            .map_err(|message| self.unknown(name.text, name.span, message))
            .ok()
    }

    pub fn object_named(&mut self, name: Field, context: Context) -> Option<ObjectId> {
        self.resolve(name, |names, story, name| names.object(story, name, context.scene))
    }

    /// A faulty condition becomes one that depends on the state, so it sets off no further message.
    pub fn parse_test(&mut self, field: Field, context: Context) -> Condition {
        parse_condition(field.text, &self.builder.story, &self.names, context.scene).unwrap_or_else(|faults| {
            faults.into_iter().for_each(|(token, message)| self.unknown(token, field.part(token), message));
            Condition::is(VarId::OUTCOME, -1)
        })
    }

    pub fn condition(&mut self, element: Element<'a>, context: Context) -> Condition {
        // Where an element holds effects, an <if> inside it is one of those.
        let may_be_a_child = matches!(element.name(), "object" | "place" | "slide" | "hint" | "power");
        let test = if may_be_a_child { element.value("if") } else { element.attribute("if") };
        test.map(|field| self.parse_test(field, context)).unwrap_or_default()
    }

    /// An element's own words: its content, or its `text` or `content` value.
    pub fn prose(&mut self, element: Element<'a>) -> Text {
        for name in ["text", "content"] {
            if let Some(text) = self.text(element, name) {
                return text;
            }
        }
        element.mark_text_used();
        let mut writer = Prose::default();
        for content in element.content() {
            match content {
                Content::Text(text) => writer.write(text.text),
                Content::Element(value) if value.is("value") => {
                    value.mark_used();
                    let counter = self.required(value, "counter").and_then(|name| self.resolve(name, Names::counter));
                    counter.into_iter().for_each(|counter| writer.write_counter(counter));
                }
                Content::Element(_) => {}
            }
        }
        writer.text
    }

    /// Text in any of its spellings.
    pub fn text(&mut self, element: Element<'a>, name: &'static str) -> Option<Text> {
        match element.attribute(name) {
            Some(field) => Some(clean(field.text).into()),
            None => element.child(name).map(|child| self.prose(child)).filter(|text| !text.is_empty()),
        }
    }

    /// A line of text that holds no counters.
    pub fn words<S: From<CompactString>>(&mut self, element: Element<'a>, name: &'static str) -> Option<S> {
        let words = self.text(element, name)?.words;
        Some(S::from(if words.contains('\n') { words.replace('\n', " ").into() } else { words }))
    }

    pub fn descriptions(&mut self, element: Element<'a>, context: Context) -> Variants<Text> {
        let mut found = Variants::with_capacity(element.children("description").count());
        found.extend(element.children("description").map(|child| (self.condition(child, context), self.prose(child))));
        found.extend(element.attribute("description").map(|field| (Condition::Always, clean(field.text).into())));
        found.retain(|(_, text)| !text.is_empty());
        found
    }

    /// Each `name` child and then the `name` attribute. A missing picture keeps its place as `None`.
    pub fn images(&mut self, element: Element<'a>, name: &'static str, context: Context) -> Variants<Option<Sprite>> {
        let mut found = Variants::new();
        for child in element.children(name) {
            let (when, description) = (self.condition(child, context), self.words(child, "description"));
            if let Some(path) = child.own_value() {
                found.push((when, self.builder.picture(path).map(|sprite| Sprite { description, ..sprite })));
            }
        }
        found.extend(element.attribute(name).map(|path| (Condition::Always, self.builder.picture(path))));
        found
    }

    /// Like [`Self::images`], without those that are missing.
    pub fn pictures(&mut self, element: Element<'a>, name: &'static str, context: Context) -> Variants<Sprite> {
        self.images(element, name, context).into_iter().filter_map(|(when, sprite)| Some((when, sprite?))).collect()
    }

    pub fn picture(&mut self, element: Element<'a>, name: &'static str) -> Option<Sprite> {
        self.builder.picture(element.value(name)?)
    }

    pub fn aliases(&mut self, element: Element<'a>) -> Vec<String> {
        let all = element.value("aliases").into_iter().flat_map(|field| field.text.split(','));
        all.map(clean).filter(|alias| !alias.is_empty()).map(String::from).collect()
    }

    /// A variable for a `once` or a `vary`, keyed by what identifies its owner and never by position.
    pub fn keyed_variable(&mut self, kind: fn(String) -> VariableKind, max: i32, context: Context<'a>) -> VarId {
        let story = &self.builder.story;
        let holder = (context.node.map(|node| story.nodes[node].full_name()))
            .or(context.object.map(|object| story.full_name(object)))
            .or(context.scene.map(|scene| story.scenes[scene].name.clone()));
        let mut key = holder.unwrap_or_else(|| "game".into());
        if let Some(owner) = context.owner {
            let text = || {
                owner
                    .attribute("text")
                    .or_else(|| owner.child("text").and_then(|text| text.attribute("content").or(text.raw_text())))
            };
            let identity = match owner.value("name").or_else(text) {
                Some(name) => vec![name],
                None => {
                    [owner.value("verb"), owner.value("item"), owner.attribute("if")].into_iter().flatten().collect()
                }
            };
            key = identity
                .iter()
                .fold(format!("{key}: {}", owner.name()), |key, part| format!("{key} {}", clean(part.text)));
        }
        let uses = self.keys.entry(format!("{:?}", kind(key.clone()))).or_default();
        *uses += 1;
        if *uses > 1 {
            key += &format!(" #{uses}");
        }
        self.builder.variable(kind(key), 0, max)
    }

    pub fn once(&mut self, element: Element<'a>, context: Context<'a>) -> Option<VarId> {
        element.value("name");
        self.is_true(element, "once").then(|| self.keyed_variable(VariableKind::Once, 1, context))
    }
}
