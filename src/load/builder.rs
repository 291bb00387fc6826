//! A story under construction, and what every format's loader needs in order to add to it.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};
use thin_vec::ThinVec;
use typed_arena::Arena;

use super::diagnostic::{excerpt, suggestion};
use super::field::Field;
use super::files::split_path;
use super::prose::clean;
use super::read_ahead::{Prepared, read_ahead};
use super::xml::{self, Document, Element};
use super::{Diagnostic, FileError, Files, Severity, art, decode, limits};
use crate::story::{
    Condition, Frames, Object, ObjectId, Picture, PictureData, PictureId, Place, Rule, RuleId, Scene, SceneId, Sheet,
    Size, Source, SourceId, Span, Sprite, Story, Value, VarId, Variable, VariableKind, Verb, VerbId, Whereabouts,
};

pub struct Builder<'a> {
    pub files: &'a Files,
    /// These two outlive the builder, so that what is read from them can be held while it changes.
    texts: &'a Arena<Arc<str>>,
    documents: &'a Arena<Document<'a>>,
    prepared: FxHashMap<String, Prepared>,
    pub story: Story,
    pub diagnostics: Vec<Diagnostic>,
    /// Files that could not be understood. What they might have declared is not reported missing.
    pub broken: Vec<SourceId>,
    /// Whether an included file is missing, so that any name might have been declared in it.
    pub lost_declarations: bool,
    /// Scene files that nothing leads to. A fault in one cannot affect play, so it only warns.
    pub unlinked: FxHashSet<SourceId>,
    pictures: FxHashMap<String, Option<Sprite>>,
    elements_left: usize,
    pixels: u64,
    art_cells: u64,
    tiles: u64,
}

impl<'a> Builder<'a> {
    pub fn new(files: &'a Files, texts: &'a Arena<Arc<str>>, documents: &'a Arena<Document<'a>>) -> Self {
        let mut story = Story { title: clean(&files.name()).into(), milliseconds_per_letter: 25, ..Story::default() };
        for kind in VariableKind::BUILT_IN {
            story.variables.push(Variable { kind, start: 0, max: Value::MAX, span: None });
        }
        for (name, label) in VerbId::BUILT_IN {
            story.verbs.push(Verb { name: name.into(), label: label.into(), on_bar: true, ..Verb::default() });
        }
        Self {
            files,
            texts,
            documents,
            prepared: FxHashMap::default(),
            story,
            diagnostics: Vec::new(),
            broken: Vec::new(),
            lost_declarations: false,
            unlinked: FxHashSet::default(),
            pictures: FxHashMap::default(),
            elements_left: limits::XML_ELEMENTS,
            pixels: 0,
            art_cells: 0,
            tiles: 0,
        }
    }

    pub fn report(&mut self, mut diagnostic: Diagnostic) {
        if self.unlinked.contains(&diagnostic.span.source) {
            diagnostic.severity = Severity::Warning;
        }
        // Warnings stop short of the limit, so that they can never crowd out an error.
        let room = if diagnostic.is_error() { limits::DIAGNOSTICS } else { limits::DIAGNOSTICS / 2 };
        if self.diagnostics.len() < room {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Whether there are so many faults that looking for likely fixes would only waste time.
    pub fn is_swamped(&self) -> bool {
        self.diagnostics.len() > 100
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    pub fn warn(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::warning(span, message));
    }

    pub fn error_in_file(&mut self, name: String, message: String) {
        let source = self.story.sources.push(Source::new(name, "".into()));
        self.error(Span::new(source, 0..0), message);
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// The true path of a file that the story names. A missing one is reported with `severity`.
    pub fn find(&mut self, path: Field, what: &str, severity: Severity) -> Option<String> {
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

    /// Says which XML files are likely to be asked for.
    pub fn expect_xml(&mut self, paths: &[String]) {
        self.prepared.extend(read_ahead(self.files, paths));
    }

    /// Reads a text file by its true path. `named_at` is where the story asked for it.
    pub fn source(&mut self, path: &str, named_at: Option<Span>) -> Option<Field<'a>> {
        let prepared = self.prepared.get(path).map(|file| Ok(file.text.clone()));
        let text = prepared.unwrap_or_else(|| self.files.read_text(path)).and_then(|text| {
            match memchr::memchr(0, text.as_bytes()).is_some() {
                true => Err(FileError::Unreadable(
                    "it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8".into(),
                )),
                false => Ok(text),
            }
        });
        match (text, named_at) {
            (Ok(text), _) => {
                let kept = self.texts.alloc(text.clone());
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
        let prepared = self.prepared.remove(&self.story.sources[source].name).and_then(|file| file.tree);
        let parsed = match prepared.filter(|tree| tree.elements <= self.elements_left) {
            Some(tree) => {
                self.elements_left -= tree.elements;
                Ok(tree)
            }
            None => xml::parse(file.text, &mut self.elements_left),
        };
        match parsed {
            Ok(tree) => self.documents.alloc(Document { source, text: file.text, tree }).root(),
            Err((bytes, message)) => {
                self.broken.push(source);
                self.lost_declarations |= file.text.trim().is_empty();
                self.error(Span::new(source, bytes), message);
                None
            }
        }
    }

    /// A whole number in a range. `what` names it in the error.
    pub fn number(&mut self, field: Field, what: &str, range: RangeInclusive<i32>) -> Option<i32> {
        let number = field.text.parse().ok().filter(|number| range.contains(number));
        if number.is_none() {
            let (low, high) = range.into_inner();
            self.error(
                field.span,
                format!("{what} must be a whole number from {low} to {high}, not `{}`", excerpt(field.text)),
            );
        }
        number
    }

    /// Counts a map's tiles towards the story's limit, and says whether they fit.
    pub fn admit_tiles(&mut self, size: Size, span: Span) -> bool {
        self.tiles += size.width as u64 * size.height as u64;
        if self.tiles > limits::MAP_TILES {
            self.error(span, format!("the story's maps are over the limit of {} tiles in all", limits::MAP_TILES));
        }
        self.tiles <= limits::MAP_TILES
    }

    /// A picture or text art. A missing or unreadable one is a warning.
    pub fn picture(&mut self, path: Field) -> Option<Sprite> {
        let found = self.find(path, "picture", Severity::Warning)?;
        if let Some(known) = self.pictures.get(&found) {
            return known.clone();
        }
        let sprite = self.read_picture(&found, path.span);
        self.pictures.insert(found, sprite.clone());
        sprite
    }

    fn read_picture(&mut self, path: &str, span: Span) -> Option<Sprite> {
        let files = self.files;
        let bytes = files
            .read(path, limits::PICTURE_FILE_BYTES)
            .map_err(|problem| self.error(span, format!("`{path}` {problem}")))
            .ok()?;
        let named_as_bitmap = image::ImageFormat::from_path(path).is_ok();
        let format = image::guess_format(&bytes).ok().filter(|_| named_as_bitmap || bytes.contains(&0));
        if format.is_none() && !named_as_bitmap {
            return self.read_art(path, &bytes);
        }
        let dimensions =
            format.map(|format| image::ImageReader::with_format(Cursor::new(&bytes), format).into_dimensions());
        let (width, height) = match dimensions {
            Some(Ok((width, height))) if width > 0 && height > 0 => (width, height),
            Some(Err(image::ImageError::Limits(_))) => (u32::MAX, 1),
            _ => {
                self.warn(span, format!("the picture `{path}` is not a PNG, JPEG, GIF or BMP that can be read"));
                return None;
            }
        };
        self.pixels += u64::from(width) * u64::from(height);
        if width.max(height) > limits::PICTURE_SIDE || self.pixels > limits::PICTURE_PIXELS {
            let (side, total) = (limits::PICTURE_SIDE, limits::PICTURE_PIXELS >> 20);
            self.error(
                span,
                format!(
                    "the picture `{path}` is over the limit of {side} pixels a side, or of {total} megapixels in all"
                ),
            );
            return None;
        }
        let size = Size::new(width as i32, height as i32);
        let picture = Picture { name: path.to_owned(), size, data: PictureData::Encoded(bytes.into_owned()) };
        Some(Sprite::new(self.story.pictures.push(picture), Frames::default()))
    }

    fn read_art(&mut self, path: &str, bytes: &[u8]) -> Option<Sprite> {
        let text = decode(bytes);
        let source = self.story.sources.next_id();
        self.art_cells += text.len() as u64;
        let art = match self.art_cells > limits::ART_CELLS {
            true => {
                Err((0..0, format!("the story's text art is over the limit of {} MiB in all", limits::ART_CELLS >> 20)))
            }
            false => art::parse(&text),
        };
        match art {
            Ok(art) => {
                let sheet = Sheet { rows: art.frames, ..Sheet::default() };
                let picture =
                    self.story.pictures.push(Picture { name: path.to_owned(), size: art.size, data: art.data });
                Some(Sprite::new(picture, Frames::all(sheet, art.per_second)))
            }
            Err((bytes, message)) => {
                self.story.sources.push(Source::new(path.to_owned(), text.into()));
                self.error(Span::new(source, bytes), message);
                None
            }
        }
    }

    /// A picture as a strip of frames of one size.
    pub fn strip(&self, picture: PictureId, frame: Size, per_second: u32) -> Sprite {
        let size = self.story.pictures[picture].size;
        let fits = size.width >= frame.width && size.height >= frame.height;
        let sheet = match fits {
            true => Sheet { columns: (size.width / frame.width) as u32, rows: 1, cell: Some(frame) },
            false => Sheet::default(),
        };
        Sprite::new(picture, Frames::all(sheet, per_second))
    }

    pub fn variable(&mut self, kind: VariableKind, start: Value, max: Value) -> VarId {
        self.story.variables.push(Variable { kind, start, max, span: None })
    }

    pub fn scene(&mut self, name: &str, span: Span) -> SceneId {
        let visited = self.variable(VariableKind::Visited(self.story.scenes.next_id()), 0, 1);
        self.story.scenes.push(Scene { name: clean(name).into(), visited, span, ..Scene::default() })
    }

    /// Declares an object, unless the story already has too many.
    pub fn object(&mut self, name: &str, home: Option<SceneId>, start: Whereabouts, span: Span) -> Option<ObjectId> {
        if self.story.objects.len() >= limits::OBJECTS {
            self.error(span, format!("the story is over the limit of {} objects", limits::OBJECTS));
            return None;
        }
        let kind = VariableKind::Whereabouts(self.story.objects.next_id());
        let whereabouts = self.variable(kind, start as Value, Whereabouts::Away as Value);
        Some(self.story.objects.push(Object { name: clean(name).into(), home, whereabouts, span, ..Object::default() }))
    }

    pub fn give_states(&mut self, object: ObjectId, states: ThinVec<CompactString>) -> VarId {
        let var = self.variable(VariableKind::State(object), 0, states.len() as Value - 1);
        (self.story.objects[object].state, self.story.objects[object].states) = (Some(var), states);
        var
    }

    pub fn place(&mut self, object: ObjectId, place: Place) {
        let listed = &mut self.story.scenes[place.scene].objects;
        if listed.last() != Some(&object) {
            listed.push(object);
        }
        let places = &mut self.story.objects[object].places;
        // Nearly every object has just one.
        places.reserve_exact(usize::from(places.is_empty()));
        places.push(place);
    }

    pub fn add_rule(&mut self, object: ObjectId, rule: Rule) -> RuleId {
        let id = self.story.rules.push(rule);
        self.story.objects[object].rules.push(id);
        id
    }

    /// Lets `take` pick an object up while `when` holds, after any `words`.
    pub fn make_takeable(&mut self, id: ObjectId, when: Condition, words: Option<crate::story::Effect>) {
        let object = &mut self.story.objects[id];
        object.takeable = true;
        let effects = words.into_iter().chain([object.put(Whereabouts::Carried)]).collect();
        let rule = Rule::new(VerbId::TAKE, object.is(Whereabouts::Shown).and(when), effects, object.span);
        self.add_rule(id, rule.implied());
    }
}
