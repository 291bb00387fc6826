//! Games on disk: their format, their folder, and the thread that writes them.

mod format;
mod shelf;
mod writer;

pub use format::Snapshot;
pub use shelf::{SaveInfo, Shelf};
pub use writer::Saver;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is from a newer version of Duskwick (format {0})")]
    Newer(u32),
    #[error("it was made in the scene `{0}`, which the story no longer has")]
    SceneGone(String),
    #[error("a name can have at most 40 characters")]
    LongName,
    #[error("a save by that name is already there and {0}; it is left alone, so choose another name")]
    Occupied(Box<SaveError>),
    #[error("{0}")]
    Io(#[from] std::io::Error),
}
