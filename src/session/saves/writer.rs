//! Writes saves on a thread of its own, so that a slow disk never holds up a key.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::shelf::now;
use super::{SaveError, Shelf, Snapshot};
use crate::session::Reply;
use crate::session::background::{News, Postbox};
use crate::session::profile::write_atomically;

enum Job {
    Autosave(PathBuf, Snapshot, Postbox),
    Named(String, Snapshot, Postbox),
    /// Answers when every earlier job is done.
    Flush(Sender<()>),
}

pub struct Saver {
    pub shelf: Shelf,
    pub autosaves: bool,
    /// This playthrough's autosave, and the lock that keeps other copies of the game off it.
    slot: Option<(PathBuf, Option<File>)>,
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Saver {
    pub fn new(shelf: Shelf, autosaves: bool) -> Self {
        Self { shelf, autosaves, slot: None, worker: None }
    }

    pub fn start_afresh(&mut self) {
        self.slot = None;
    }

    /// Goes on writing to an autosave, unless another copy of the game already is.
    pub fn carry_on(&mut self, autosave: &Path) {
        self.slot = lock(autosave).map(|lock| (autosave.to_owned(), Some(lock)));
    }

    pub fn autosave(&mut self, snapshot: Snapshot, postbox: Postbox) {
        let (path, _) = self.slot.get_or_insert_with(|| {
            let path = self.shelf.new_autosave();
            let lock = lock(&path);
            (path, lock)
        });
        let job = Job::Autosave(path.clone(), snapshot, postbox);
        self.send(job);
    }

    pub fn save(&mut self, name: String, snapshot: Snapshot, postbox: Postbox) {
        self.send(Job::Named(name, snapshot, postbox));
    }

    pub fn flush(&self) {
        let (done, wait) = channel();
        if self.worker.as_ref().is_some_and(|(jobs, _)| jobs.send(Job::Flush(done)).is_ok()) {
            let _ = wait.recv();
        }
    }

    fn send(&mut self, job: Job) {
        let (jobs, _) = self.worker.get_or_insert_with(|| {
            let ((jobs, inbox), shelf) = (channel(), self.shelf.clone());
            (jobs, std::thread::spawn(move || work(&shelf, &inbox)))
        });
        // The worker only stops when this end is dropped.
        let _ = jobs.send(job);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((jobs, worker)) = self.worker.take() {
            drop(jobs);
            let _ = worker.join();
        }
    }
}

fn lock(autosave: &Path) -> Option<File> {
    let path = autosave.with_file_name("locks").join(autosave.file_stem()?);
    std::fs::create_dir_all(path.parent()?).ok()?;
    File::create(path).ok().filter(|file| file.try_lock().is_ok())
}

fn work(shelf: &Shelf, inbox: &Receiver<Job>) {
    let mut failing = false;
    while let Ok(first) = inbox.recv() {
        let mut jobs = std::iter::once(first).chain(inbox.try_iter()).peekable();
        while let Some(job) = jobs.next() {
            match (job, jobs.peek()) {
                (Job::Autosave(path, ..), Some(Job::Autosave(newer, ..))) if path == *newer => {}
                (Job::Autosave(path, snapshot, postbox), _) => {
                    let failure = write_atomically(&path, &snapshot.encode("autosave", now())).err();
                    if let Some(error) = failure.as_ref().filter(|_| !failing) {
                        let folder = path.parent().unwrap_or(&path).display();
                        postbox.post(News::Alert(Reply::trouble(format!(
                            "The autosave could not be written to {folder}: {error}. Earlier saves are safe."
                        ))));
                    }
                    failing = failure.is_some();
                }
                (Job::Named(name, snapshot, postbox), _) => {
                    postbox.post(News::Answer(match save(shelf, &name, &snapshot) {
                        Ok(()) => Reply::aside(format!("Saved as {name}.")),
                        Err(error) => {
                            Reply::trouble(format!("The game was not saved: {error}. Earlier saves are safe."))
                        }
                    }))
                }
                (Job::Flush(done), _) => drop(done),
            }
        }
    }
}

fn save(shelf: &Shelf, name: &str, snapshot: &Snapshot) -> Result<(), SaveError> {
    let path = shelf.named(name)?;
    if let Ok(old) = std::fs::read(&path)
        && let Err(error @ (SaveError::Damaged(_) | SaveError::Newer(_))) = Snapshot::decode(&snapshot.story, &old)
    {
        return Err(SaveError::Occupied(Box::new(error)));
    }
    Ok(write_atomically(&path, &snapshot.encode(name, now()))?)
}
