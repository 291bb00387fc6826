//! Duskwick plays adventure games in the terminal, and proves that they can be won.
//!
//! Each module uses only those before it: `story`, `night`, `load`, `engine`, `solve`, `session`,
//! `plain` and `tui`, `author`, `cli`.

pub mod author;
pub mod cli;
pub mod engine;
pub mod load;
pub mod night;
pub mod plain;
pub mod session;
pub mod solve;
pub mod story;
pub mod tui;
