//! Finding and parsing a story's XML files.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::load::builder::Builder;
use crate::load::field::Field;
use crate::load::files::{path_key, split_path, stem};
use crate::load::xml::Element;
use crate::load::{Format, Severity, limits};
use crate::story::SceneId;

const USUAL_FOLDER: &str = "files/scenes";

#[derive(Default)]
pub struct Documents<'a> {
    pub(super) game: Option<Element<'a>>,
    pub(super) extras: Option<Element<'a>>,
    /// The roots of included files.
    pub(super) included: Vec<Element<'a>>,
    pub(super) scenes: Vec<(SceneId, Element<'a>)>,
    /// What each path, as written, leads to. One that leads nowhere has been reported.
    pub(super) links: FxHashMap<&'a str, SceneId>,
    by_file: FxHashMap<String, Option<SceneId>>,
    /// The XML files of each folder that holds a scene.
    folders: BTreeMap<String, Vec<String>>,
    scene_names: FxHashSet<String>,
    seen_includes: FxHashSet<String>,
    unfollowed: VecDeque<Field<'a>>,
}

impl<'a> Documents<'a> {
    pub fn gather_story(&mut self, builder: &mut Builder<'a>) {
        self.note_folder(builder, USUAL_FOLDER, builder.files.find(Format::Scene.main_file()).ok());
        let Some(root) = builder.optional_source(Format::Scene.main_file()).and_then(|file| builder.xml(file)) else {
            return;
        };
        if !has_name(builder, root, &["game"]) {
            return;
        }
        self.game = Some(root);
        let start = root.child("gameplay").and_then(|gameplay| gameplay.value("startScript"));
        if start.is_none() {
            builder.error(
                root.span(),
                "the game needs a first scene: <gameplay><startScript path=\"files/scenes/start.xml\"/></gameplay>",
            );
            root.children("gameplay").for_each(Element::dismiss);
        }
        self.unfollowed.extend(start);
        self.gather_part(builder, root, &mut vec![builder.story.sources[root.span().source].name.clone()]);
        self.follow_links(builder);
        if let Some(&scene) = start.and_then(|start| self.links.get(start.text)) {
            builder.story.start = scene;
        }
    }

    pub fn gather_extras(&mut self, builder: &mut Builder<'a>) {
        let root = builder.optional_source("extras.xml").and_then(|file| builder.xml(file));
        self.extras = root.filter(|&root| has_name(builder, root, &["extras"]));
        if let Some(root) = self.extras {
            self.gather_part(builder, root, &mut vec!["extras.xml".to_owned()]);
            self.follow_links(builder);
        }
        if self.game.is_some() {
            self.gather_unlinked(builder);
        }
    }

    /// The roots that may hold game-wide declarations.
    pub(super) fn parts(&self) -> impl Iterator<Item = Element<'a>> {
        self.game.into_iter().chain(self.included.iter().copied()).chain(self.extras)
    }

    /// `chain` holds the files that are including this one.
    fn gather_part(&mut self, builder: &mut Builder<'a>, root: Element<'a>, chain: &mut Vec<String>) {
        self.note_links(root);
        for include in root.children("include") {
            let Some(path) = include.own_value() else {
                builder.error(include.span(), "<include> needs a `path`");
                include.dismiss();
                continue;
            };
            let Some(file) = builder.find(path, "included file", Severity::Error) else {
                builder.lost_declarations = true;
                continue;
            };
            if chain.contains(&file) {
                builder.error(
                    path.span,
                    format!("these files include each other in a loop: {} > {file}", chain.join(" > ")),
                );
            } else if chain.len() >= limits::XML_DEPTH {
                builder.error(path.span, format!("includes are nested over the limit of {} deep", limits::XML_DEPTH));
            } else if self.seen_includes.insert(file.clone())
                && let Some(part) = builder.source(&file, Some(path.span)).and_then(|file| builder.xml(file))
                && has_name(builder, part, &["dialogues", "objects", "variables", "verbs", "actions", "action", "game"])
            {
                self.included.push(part);
                chain.push(file);
                self.gather_part(builder, part, chain);
                chain.pop();
            }
        }
    }

    fn note_links(&mut self, root: Element<'a>) {
        for element in root.family() {
            let link = if element.is("goto") { element.own_value() } else { None };
            self.unfollowed.extend(link.or_else(|| element.find_attribute("goto")?.peek().trimmed()));
        }
    }

    /// Every XML file beside a scene will be read, whether or not a link leads to it. `first` is read with them.
    fn note_folder(&mut self, builder: &mut Builder, folder: &str, first: Option<String>) {
        if !self.folders.contains_key(folder) {
            let files = builder.files.list(folder, ".xml");
            builder.ahead.prepare(builder.files, first.iter().chain(&files));
            self.folders.insert(folder.to_owned(), files);
        }
    }

    fn follow_links(&mut self, builder: &mut Builder<'a>) {
        while let Some(path) = self.unfollowed.pop_front() {
            if self.links.contains_key(path.text) {
                continue;
            }
            if !path.text.contains('.')
                && let by_name = format!("{USUAL_FOLDER}/{}.xml", path.text)
                && builder.files.find(&by_name).is_ok()
            {
                builder.error(path.span, format!("a link takes the scene's path; write `{by_name}`"));
                continue;
            }
            let Some(file) = builder.find(path, "scene", Severity::Error) else { continue };
            let scene = match self.by_file.get(&file) {
                Some(known) => *known,
                None => self.read_scene(builder, &file, Some(path)),
            };
            self.links.extend(scene.map(|scene| (path.text, scene)));
        }
    }

    /// The scene takes its name from the link, so a file saved in another letter case changes nothing.
    fn read_scene(&mut self, builder: &mut Builder<'a>, file: &str, link: Option<Field<'a>>) -> Option<SceneId> {
        self.by_file.insert(file.to_owned(), None);
        if self.by_file.len() > limits::FILES {
            builder.error(link?.span, format!("the story is over the limit of {} scenes", limits::FILES));
            return None;
        }
        self.note_folder(builder, split_path(file).0, None);
        let unlinked = link.is_none_or(|link| builder.unlinked.contains(&link.span.source));
        let source = builder.source(file, link.map(|link| link.span))?;
        if link.is_none() && !source.text.contains("<scene") {
            return None;
        }
        builder.unlinked.extend(unlinked.then_some(source.span.source));
        let root = builder.xml(source).filter(|&root| has_name(builder, root, &["scene"]));
        let name = stem(link.map_or(file, |link| link.text));
        let span = root.map_or(crate::story::Span { end: 0, ..source.span }, |root| root.span());
        if !self.scene_names.insert(path_key(name).into()) {
            builder.error(
                span,
                format!("another scene file is also called `{name}`; a scene's name is its file's, so rename one"),
            );
        }
        let scene = builder.scene(name, span);
        builder.story.scenes[scene].unlinked = unlinked;
        self.by_file.insert(file.to_owned(), Some(scene));
        if let Some(root) = root {
            self.scenes.push((scene, root));
            self.note_links(root);
        }
        Some(scene)
    }

    /// Scenes that lie beside the others but that nothing leads to yet can still be named and checked.
    fn gather_unlinked(&mut self, builder: &mut Builder<'a>) {
        let read: FxHashSet<String> =
            self.parts().map(|root| builder.story.sources[root.span().source].name.clone()).collect();
        for file in self.folders.values_mut().flat_map(std::mem::take).collect::<Vec<_>>() {
            if !self.by_file.contains_key(&file) && !read.contains(&file) && !self.seen_includes.contains(&file) {
                self.read_scene(builder, &file, None);
                self.follow_links(builder);
            }
        }
    }
}

fn has_name(builder: &mut Builder, root: Element, names: &[&str]) -> bool {
    if !names.contains(&root.name()) {
        let wanted = crate::story::join_words(names.iter().take(3).map(|name| format!("<{name}>")), "or");
        builder.error(
            root.span(),
            format!("this file should hold {wanted}, not <{}>", crate::load::diagnostic::excerpt(root.name())),
        );
        builder.broken.push(root.span().source);
    }
    names.contains(&root.name())
}
