//! Pixels: pictures scaled and stacked, and then turned into characters.

mod canvas;
mod cells;
mod gallery;

pub use canvas::{Canvas, mix};
pub use cells::{CELL_IN_CHARACTERS, transcribe};
pub use gallery::{Gallery, Wanted};
