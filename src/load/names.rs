//! What the names in conditions and effects refer to.

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::diagnostic::{excerpt, suggestion};
use super::files::path_key;
use crate::story::{ObjectId, SceneId, Story, Value, VarId, VariableKind, VerbId, join_words};

/// An index of a story's declared names.
#[derive(Default)]
pub struct Names {
    objects: FxHashMap<CompactString, SmallVec<[ObjectId; 2]>>,
    variables: FxHashMap<String, VarId>,
    scenes: FxHashMap<CompactString, SceneId>,
    /// Turns off suggestions, which cost time for each wrong name.
    pub terse: bool,
}

/// A name that could not be resolved, as a message.
pub type Unknown = String;

impl Names {
    pub fn of(story: &Story) -> Self {
        let mut names = Self::default();
        names.objects.reserve(story.objects.len());
        names.scenes.reserve(story.scenes.len());
        for (id, object) in story.objects.entries() {
            names.objects.entry(object.name.clone()).or_default().push(id);
        }
        for (id, variable) in story.variables.entries() {
            if let VariableKind::Flag(name) | VariableKind::Counter { name, .. } = &variable.kind {
                names.variables.entry(name.to_string()).or_insert(id);
            }
        }
        for (id, scene) in story.scenes.entries() {
            names.scenes.entry(path_key(&scene.name).into()).or_insert(id);
        }
        names
    }

    fn unknown<'a>(&self, what: &str, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Unknown {
        format!(
            "no {what} `{}`{}",
            excerpt(name),
            if self.terse { String::new() } else { suggestion(name, candidates) }
        )
    }

    /// Objects that share both a name and a scene with an earlier one.
    pub fn duplicates(&self, story: &Story) -> Vec<ObjectId> {
        let mut repeated = Vec::new();
        for namesakes in self.objects.values().filter(|namesakes| namesakes.len() > 1) {
            let mut homes = rustc_hash::FxHashSet::default();
            repeated.extend(namesakes.iter().filter(|&&object| !homes.insert(story.objects[object].home)));
        }
        repeated
    }

    /// The object in the scene where the name is written, or else the only one in the story.
    pub fn object(&self, story: &Story, name: &str, here: Option<SceneId>) -> Result<ObjectId, Unknown> {
        let scope = |object: &ObjectId| story.objects[*object].home.map(|home| story.scenes[home].scope());
        let Some(namesakes) = self.objects.get(name) else {
            let in_scope = |(wanted, name): (&str, &str)| {
                self.objects
                    .get(name)?
                    .iter()
                    .copied()
                    .find(|object| scope(object).is_some_and(|scope| path_key(scope) == path_key(wanted)))
            };
            let candidates = story.objects.iter().map(|object| object.name.as_str());
            return name.split_once('/').and_then(in_scope).ok_or_else(|| self.unknown("object", name, candidates));
        };
        if let [only] = namesakes[..] {
            return Ok(only);
        }
        let here = here.map(|scene| story.scenes[scene].scope());
        let linked = || {
            namesakes
                .iter()
                .filter(|&&object| !story.objects[object].home.is_some_and(|home| story.scenes[home].unlinked))
        };
        let sole = || linked().next().filter(|first| linked().all(|other| scope(other) == scope(first)));
        let found = [here, None]
            .into_iter()
            .find_map(|wanted| namesakes.iter().find(|object| scope(object) == wanted))
            .or_else(sole);
        found.copied().ok_or_else(|| {
            let spellings = namesakes.iter().take(4).map(|&object| format!("`{}`", story.full_name(object)));
            format!("several scenes have an object `{name}`; write {}", join_words(spellings, "or"))
        })
    }

    pub fn state(&self, story: &Story, object: ObjectId, name: &str) -> Result<(VarId, Value), Unknown> {
        let object = &story.objects[object];
        match object.state.zip(object.states.iter().position(|state| state == name)) {
            Some((var, state)) => Ok((var, state as Value)),
            None if name == "carried" => Err(format!("no state `carried`; did you mean `has {}`?", object.name)),
            None if object.states.is_empty() => {
                Err(format!("no state `{}`: `{}` has no <state> elements", excerpt(name), object.name))
            }
            None => Err(self.unknown("state", name, object.states.iter().map(CompactString::as_str))),
        }
    }

    pub fn flag(&self, story: &Story, name: &str) -> Result<VarId, Unknown> {
        match self.variables.get(name).map(|&var| (var, &story.variables[var].kind)) {
            Some((var, VariableKind::Flag(_))) => Ok(var),
            Some(_) => {
                Err(format!("`{name}` is a counter, not a flag; compare it, as in `{name} >= 1`, or give it a value"))
            }
            None if self.objects.contains_key(name) => {
                Err(format!("`{name}` is an object, not a flag; did you mean `has {name}`?"))
            }
            None => Err(self.unknown("flag", name, self.variables.keys().map(String::as_str))),
        }
    }

    pub fn counter(&self, story: &Story, name: &str) -> Result<VarId, Unknown> {
        match self.variables.get(name).map(|&var| (var, &story.variables[var].kind)) {
            Some((var, VariableKind::Counter { .. })) => Ok(var),
            Some(_) => Err(format!("`{name}` is a flag, not a counter")),
            None => Err(self.unknown("counter", name, self.variables.keys().map(String::as_str))),
        }
    }

    pub fn scene(&self, story: &Story, name: &str) -> Result<SceneId, Unknown> {
        let known = self.scenes.get(&*path_key(name)).copied();
        known.ok_or_else(|| self.unknown("scene", name, story.scenes.iter().map(|scene| scene.name.as_str())))
    }

    pub fn verb(&self, story: &Story, name: &str) -> Result<VerbId, Unknown> {
        let known = story.verbs.entries().find(|(_, verb)| verb.name == name).map(|(id, _)| id);
        known.ok_or_else(|| match self.unknown("verb", name, story.verbs.iter().map(|verb| verb.name.as_str())) {
            bare if bare.ends_with('`') => {
                format!("{bare}; declare it in <verbs>, or use look, take, use, open, close, talk, give or go")
            }
            advised => advised,
        })
    }
}
