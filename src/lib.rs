//! Duskwick, an adventure-game interpreter for the terminal. `docs/architecture.md` is the map.

pub mod engine;
pub mod load;
pub mod night;
pub mod story;
