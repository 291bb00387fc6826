//! Noticing that a story's files have been saved.

use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher, recommended_watcher};

use crate::load::Origin;

/// An editor's save is several events; they have stopped when none has come for this long.
const QUIET: Duration = Duration::from_millis(12);

/// Calls `changed` after each save, for as long as the result is kept. A bundled story never changes.
pub fn watch(
    origin: &Origin,
    with_walkthroughs: bool,
    changed: impl Fn() + Send + 'static,
) -> notify::Result<Option<RecommendedWatcher>> {
    // Watching the folder rather than the files keeps working when an editor saves by renaming.
    let (folder, only) = match origin {
        Origin::Folder(folder) => (folder.as_path(), None),
        Origin::Archive(file) => (file.parent().unwrap_or(file), Some(file.clone())),
        Origin::BuiltIn(_) => return Ok(None),
    };
    let mode = if only.is_some() { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };
    let ((sender, saves), root) = (channel(), folder.to_owned());
    let mut watcher = recommended_watcher(move |event: notify::Result<Event>| {
        let matters = |path: &Path| {
            only.as_ref().map_or_else(|| !is_litter(path.strip_prefix(&root).unwrap_or(path)), |file| path == file)
        };
        let is_save = |event: &Event| {
            !matches!(event.kind, EventKind::Access(_))
                && event.paths.iter().any(|path| {
                    matters(path) && (with_walkthroughs || path.extension().is_none_or(|end| end != "walk"))
                })
        };
        if event.is_ok_and(|event| is_save(&event)) {
            let _ = sender.send(());
        }
    })?;
    watcher.watch(folder, mode)?;
    std::thread::spawn(move || {
        while saves.recv().is_ok() {
            while saves.recv_timeout(QUIET).is_ok() {}
            changed();
        }
    });
    Ok(Some(watcher))
}

/// Editors' swap and backup files, and version control.
fn is_litter(path: &Path) -> bool {
    path.iter().map(|part| part.to_string_lossy()).any(|part| part.starts_with(['.', '#']) || part.ends_with('~'))
}
