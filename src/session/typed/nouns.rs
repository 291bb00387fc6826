//! Which thing some words name.

use std::cell::OnceCell;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::Reader;
use super::words::{ARTICLES, SYNONYMS};
use crate::story::{ObjectId, Story, Table, VerbId, fold};

/// The most words in a verb phrase that is looked for.
const LONGEST_VERB: usize = 4;
const USUAL_VERB_WORDS: usize = 200;

/// A story's verbs and names in the form that typed words are compared in.
#[derive(Clone, Debug)]
pub struct Lexicon {
    verbs: FxHashMap<CompactString, VerbId>,
    /// The label, the name and the aliases, folded when first needed.
    names: Table<ObjectId, OnceCell<Vec<String>>>,
}

impl Lexicon {
    pub fn new(story: &Story) -> Self {
        let common = SYNONYMS.iter().flat_map(|(verb, words)| words.split(',').map(|word| (word.into(), *verb)));
        let mut verbs = FxHashMap::with_capacity_and_hasher(USUAL_VERB_WORDS, Default::default());
        verbs.extend(common);
        for (id, verb) in story.verbs.entries() {
            verbs.extend(verb.aliases.iter().chain([&verb.label]).map(|word| (fold(word).into(), id)));
        }
        verbs.extend(story.verbs.entries().map(|(id, verb)| (fold(&verb.name).into(), id)));
        Self { verbs, names: story.objects.map(|_| OnceCell::new()) }
    }

    /// Each verb that the line could start with and the rest of the line, the longest verb first.
    pub fn verbs<'a>(&self, line: &'a str) -> impl Iterator<Item = (VerbId, &'a str)> {
        let mut found = [None; LONGEST_VERB];
        let ends = line.match_indices(' ').map(|(at, _)| at).chain([line.len()]);
        for (slot, end) in found.iter_mut().zip(ends) {
            *slot = self.verbs.get(&line[..end]).map(|&verb| (verb, line[end..].trim_start()));
        }
        found.into_iter().rev().flatten()
    }

    pub fn verb<'a>(&self, line: &'a str) -> Option<(VerbId, &'a str)> {
        self.verbs(line).next()
    }

    pub fn verb_words(&self) -> impl Iterator<Item = &str> {
        self.verbs.keys().map(CompactString::as_str)
    }

    pub fn names(&self, story: &Story, id: ObjectId) -> &[String] {
        self.names[id].get_or_init(|| {
            let object = &story.objects[id];
            let names = [&*object.label, &object.name].into_iter().chain(object.aliases.iter().map(String::as_str));
            names.map(|name| fold(name).trim_end_matches(['.', '!', '?']).to_owned()).collect()
        })
    }
}

fn without_article(words: &str) -> &str {
    words.split_once(' ').filter(|(first, _)| ARTICLES.contains(first)).map_or(words, |(_, rest)| rest)
}

/// The candidates with a name that holds the words: as whole words if any does, else anywhere,
/// though two letters are too few for that: nobody means a path by "pa".
pub fn matching<'a, T: Copy>(words: &str, candidates: impl Iterator<Item = (T, &'a str)> + Clone) -> Vec<T> {
    let words = without_article(words);
    let has_word = |name: &str, word| name.split(|c: char| !c.is_alphanumeric() && c != '\'').any(|own| own == word);
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|name| without_article(name) == words, &|name| words.split(' ').all(|word| has_word(name, word)), &|name| {
            words.len() > 2 && name.contains(words)
        }];
    let passing = |test: &dyn Fn(&str) -> bool| -> Vec<T> {
        candidates.clone().filter(|(_, name)| test(name)).map(|(candidate, _)| candidate).collect()
    };
    tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default()
}

impl Reader<'_> {
    /// The things whose whole label, name, alias or number this is. A label wins.
    pub(super) fn named_wholly(self, words: &str) -> Vec<ObjectId> {
        let names = |object| self.lexicon.names(self.view.story, object);
        let having = |test: &dyn Fn(&[String]) -> bool| -> Vec<ObjectId> {
            self.scope.all().filter(|&object| test(names(object))).collect()
        };
        let bare = without_article(words);
        if let Some(object) = bare.parse().ok().and_then(|number| self.scope.numbered(number)) {
            return vec![object];
        }
        let labelled = having(&|names| names[0] == words);
        if !labelled.is_empty() {
            return labelled;
        }
        having(&|names| names.iter().any(|name| name == words || without_article(name) == bare))
    }

    pub(super) fn named(self, words: &str) -> Vec<ObjectId> {
        let whole = self.named_wholly(words);
        if !whole.is_empty() || words.is_empty() {
            return whole;
        }
        let names = |object| self.lexicon.names(self.view.story, object);
        let by_label = matching(words, self.scope.all().map(|object| (object, names(object)[0].as_str())));
        if !by_label.is_empty() {
            return by_label;
        }
        // Players repeat a thing as it is listed, or mix its label with an alias.
        let words: Vec<&str> = without_article(words).split(' ').collect();
        let answers_to = |object, word: &str| {
            word == self.scope.number(object).to_string()
                || names(object).iter().any(|name| name.split([' ', '_', '-']).any(|own| own == word))
        };
        self.scope.all().filter(|&object| words.iter().all(|word| answers_to(object, word))).collect()
    }
}
