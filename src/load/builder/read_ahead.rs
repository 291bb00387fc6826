//! Reading many XML files before the loader asks for them, so that a second core can parse them.
//!
//! Nothing is reported from here. A file at fault is left for the loader to meet in its own order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

use rustc_hash::FxHashMap;

use crate::load::xml::{self, Tree};
use crate::load::{Files, limits};

/// With fewer files, a thread costs more than it saves.
const FEWEST_FILES: usize = 64;

#[derive(Default)]
pub struct ReadAhead(FxHashMap<String, (Arc<str>, Option<Tree>)>);

impl ReadAhead {
    pub fn holds(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub fn text(&self, path: &str) -> Option<Arc<str>> {
        self.0.get(path).map(|(text, _)| text.clone())
    }

    pub fn take_tree(&mut self, path: &str) -> Option<Tree> {
        self.0.get_mut(path)?.1.take()
    }

    /// Does nothing where one thread would be as quick.
    pub fn prepare<'p>(&mut self, files: &Files, paths: impl Iterator<Item = &'p String>) {
        let paths: Vec<&String> = paths.filter(|&path| !self.holds(path)).collect();
        if paths.len() < FEWEST_FILES || thread::available_parallelism().is_ok_and(|cores| cores.get() == 1) {
            return;
        }
        let (texts, next) = (vec![OnceLock::<Option<Arc<str>>>::new(); paths.len()], AtomicUsize::new(0));
        let parse = || {
            let (mut trees, mut budget) = (Vec::new(), limits::XML_ELEMENTS / 2);
            while let index = next.fetch_add(1, Ordering::Relaxed)
                && let Some(text) = texts.get(index)
            {
                trees.extend(text.wait().as_ref().and_then(|text| Some((index, xml::parse(text, &mut budget).ok()?))));
            }
            trees
        };
        // Reading takes about as long as parsing, and two readers would fight over the table of open files.
        let mut trees: FxHashMap<usize, Tree> = thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, parse);
            texts.iter().zip(&paths).for_each(|(text, path)| _ = text.set(files.read_text(path).ok()));
            parse().into_iter().chain(helper.into_iter().flat_map(|helper| helper.join().unwrap_or_default())).collect()
        });
        self.0.reserve(paths.len());
        for (index, (path, text)) in paths.into_iter().zip(texts).enumerate() {
            self.0.extend(text.into_inner().flatten().map(|text| (path.clone(), (text, trees.remove(&index)))));
        }
    }
}
