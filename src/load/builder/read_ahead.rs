//! Reading and parsing many XML files on several cores, before the loader asks for them.
//!
//! Nothing is reported from here. A file at fault is left for the loader to meet in its own order,
//! so the result never depends on the number of cores.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::load::xml::{self, Tree};
use crate::load::{Files, limits};

/// A thread takes about as long to start as this many files take to read.
const FILES_PER_THREAD: usize = 24;
const MOST_THREADS: usize = 4;

pub struct Prepared {
    pub text: Arc<str>,
    pub tree: Option<Tree>,
}

/// Some of the files, by path. There are none if one thread would be as quick.
pub fn read_ahead(files: &Files, paths: &[&String]) -> Vec<(String, Prepared)> {
    let wanted = (paths.len() / FILES_PER_THREAD).min(MOST_THREADS);
    let threads = if wanted < 2 { 1 } else { thread::available_parallelism().map_or(1, usize::from).min(wanted) };
    if threads == 1 {
        return Vec::new();
    }
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut prepared, mut budget) = (Vec::new(), limits::XML_ELEMENTS / threads);
        while let Some(&path) = paths.get(next.fetch_add(1, Ordering::Relaxed)).filter(|_| budget > 0) {
            if let Ok(text) = files.read_text(path) {
                prepared.push((path.clone(), Prepared { tree: xml::parse(&text, &mut budget).ok(), text }));
            }
        }
        prepared
    };
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        work().into_iter().chain(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_default())).collect()
    })
}
