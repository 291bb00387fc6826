//! Proofs: whether a story can be won, every way to get stuck, and what can never be reached.
//!
//! The engine's own rules are run on unknown values to give a [`model`]. That is cut into a
//! [`system`] of stages, whose states are handled as whole [`sets`]. Nothing is sampled, and every
//! list of commands is played through the engine before it is returned.

mod advice;
mod analysis;
mod budget;
mod dead_ends;
mod model;
mod nights;
mod order;
mod plan;
mod proof;
mod sets;
mod system;

pub use advice::{Advice, advise, route_to};
pub use budget::{Limit, Limits};
pub use model::Mark;
pub use nights::NightBook;
pub use proof::{DeadEnd, Loss, Proof, Puzzle, prove};

use budget::Budget;

/// Diagrams are walked by recursion, one call deep for each variable.
const STACK_BYTES: usize = 512 << 20;

fn with_deep_stack<T: Send>(work: impl FnOnce() -> Result<T, Limit> + Send) -> Result<T, Limit> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.map_err(|_| Limit::Memory)?.join().unwrap_or(Err(Limit::Mismatch))
    })
}
