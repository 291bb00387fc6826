//! Platformer physics: a pure, integer step at a fixed rate, so that a run replays exactly.
//!
//! Real-time play calls [`Level::tick`]. Turn-based play calls the same function through a
//! [`Pilot`], which presses the keys for one [`Move`] and then lets the beat run out.

mod level;
mod moves;
mod step;
mod world;

pub use level::{Assists, Level, Setup};
pub use moves::{Halt, Move, Pilot, Side};
pub use step::{Happening, Harm, Input};
pub use world::World;

pub const TICKS_PER_SECOND: u32 = 60;
/// The ticks in one move. Timers and attacks count in these, so they can be told in moves.
pub const BEAT: i32 = 36;
/// The units in the side of one square.
pub const SQUARE: i32 = 240;
/// The player is a little shorter than a square, so a one-square gap can be entered in mid-air.
pub const HEIGHT: i32 = 180;
