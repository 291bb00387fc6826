//! Saving and loading, as the player asks for them.

use super::saves::{SaveError, Saver};
use super::{Part, Pending, Reply, SaveInfo, Session, Shelf, Snapshot};
use crate::load::Origin;
use crate::story::{fold, join_words, printable};

/// What `save` and `load` mean without a name.
const QUICK: &str = "quick";
const LISTED_AUTOSAVES: usize = 5;

impl Session {
    /// Until this is called, nothing is read from disk or written to it.
    pub fn keep_saves(&mut self, origin: &Origin, autosaves: bool) {
        let shelf = self.profile.saves_folder.as_ref().map(|folder| Shelf::of(folder, &self.story, origin));
        self.saver = shelf.map(|shelf| Saver::new(shelf, autosaves));
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { story: self.story.clone(), state: self.state.clone(), history: self.history.clone() }
    }

    pub(super) fn autosave(&mut self) {
        let snapshot = self.saver.as_ref().filter(|saver| saver.autosaves).map(|_| self.snapshot());
        if let Some((saver, snapshot)) = self.saver.as_mut().zip(snapshot) {
            saver.autosave(snapshot, self.background.postbox.clone());
        }
    }

    /// Waits until everything is on disk, and tells what could not be written.
    pub fn finish(&mut self) -> Option<Reply> {
        self.end_run();
        self.saver.iter().for_each(Saver::flush);
        self.collect()
    }

    pub fn saves(&self) -> Vec<SaveInfo> {
        self.shelf().map(|shelf| shelf.list(LISTED_AUTOSAVES)).unwrap_or_default()
    }

    pub fn latest_save(&self) -> Option<SaveInfo> {
        self.shelf()?.latest()
    }

    fn shelf(&self) -> Option<&Shelf> {
        self.saver.iter().for_each(Saver::flush);
        self.saver.as_ref().map(|saver| &saver.shelf)
    }

    pub(super) fn save_as(&mut self, name: &str) -> Reply {
        let name = printable(name.trim_matches('"').trim());
        if fold(&name).starts_with("autosave") {
            return Reply::refusal("That name is kept for autosaves. Choose another.");
        }
        let (name, snapshot) = (if name.is_empty() { QUICK } else { &name }, self.snapshot());
        let Some(saver) = &mut self.saver else { return Reply::trouble("There is no folder to save in here.") };
        saver.save(name.into(), snapshot, self.background.postbox.clone());
        self.await_answer("")
    }

    pub(super) fn list_saves(&mut self) -> Reply {
        let saves = self.saves();
        if saves.is_empty() {
            return Reply::aside("There are no saves of this story yet.");
        }
        let line = |(index, save): (usize, &SaveInfo)| format!("{}. {}: {}.\n", index + 1, save.name, save.summary);
        let list: String = saves.iter().enumerate().map(line).collect();
        self.pending = Pending::Saves(saves);
        Reply::aside(list + "Type load and a name or a number.")
    }

    pub(super) fn load_named(&mut self, name: &str) -> Reply {
        let wanted = if name.is_empty() { QUICK.into() } else { fold(name.trim_matches('"')) };
        let autosaves = if wanted.starts_with("autosave") { usize::MAX } else { LISTED_AUTOSAVES };
        let saves = self.shelf().map(|shelf| shelf.list(autosaves)).unwrap_or_default();
        let path = self.shelf().and_then(|shelf| shelf.named(&wanted).ok());
        let by_name = saves.iter().find(|save| save.name == wanted || Some(&save.path) == path.as_ref());
        let by_number = || saves.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        match by_name.or_else(by_number) {
            Some(save) => self.load(save),
            None if name.is_empty() => self.list_saves(),
            None => Reply::refusal("There is no save by that name.").then(self.list_saves()),
        }
    }

    pub(super) fn load_latest(&mut self) -> Reply {
        match self.latest_save() {
            Some(save) => self.load(&save),
            None => Reply::refusal("There is no game to continue."),
        }
    }

    /// If the save cannot be opened, the reply is a [`Part::Trouble`] and the game is as it was.
    pub fn load(&mut self, save: &SaveInfo) -> Reply {
        match std::fs::read(&save.path).map_err(SaveError::from).and_then(|bytes| self.restore(&bytes)) {
            Ok(reply) => {
                self.saver.iter_mut().filter(|_| save.automatic).for_each(|saver| saver.carry_on(&save.path));
                Reply::aside(format!("Loaded {}.", save.name)).then(reply)
            }
            Err(error) => {
                Reply::trouble(format!("The save {} cannot be loaded: {error}. It is left as it is.", save.name))
            }
        }
    }

    pub fn restore(&mut self, bytes: &[u8]) -> Result<Reply, SaveError> {
        let (snapshot, gone) = Snapshot::decode(&self.story, bytes)?;
        self.resume(snapshot.state, snapshot.history);
        self.learn_setting();
        let mut reply = Reply::default();
        if !gone.is_empty() {
            let names = join_words(gone.iter().take(8).map(|name| printable(name).into_owned()), "and");
            reply.push(Part::Notice(format!("The story has changed since this save, and no longer has: {names}.")));
        }
        Ok(reply.then(self.teller().look()))
    }
}
