//! What a player can do to the world.

use crate::night::{Input, Move};
use crate::story::{Action, ChoiceId, Direction, Point};

/// The keys of a real-time run, each with the ticks that it was held for.
pub type Presses = Vec<(Input, u32)>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Act(Action),
    Choose(ChoiceId),
    Walk(Direction, i32),
    WalkTo(Point),
    Moves(Vec<Move>),
    Run(Presses),
    /// Starts the night again.
    Retry,
    SkipNight,
}
