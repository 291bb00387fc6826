//! Nights on a screen. Real-time play is gathered into turns that undo, saves and replays can work with.

use super::night::NightTeller;
use super::telling::ONLY_AT_NIGHT;
use super::{Reply, Session};
use crate::engine::{self, Change, Command, Event, Presses};
use crate::night::{Input, Move};
use crate::story::Point;

/// The ticks since the player last stood still.
#[derive(Clone, Debug, Default)]
pub struct Running {
    pub presses: Presses,
    pub changes: Vec<Change>,
}

impl Running {
    pub fn note(&mut self, input: Input, changes: &[Change]) {
        match self.presses.last_mut() {
            Some((held, ticks)) if *held == input => *ticks = ticks.saturating_add(1),
            _ => self.presses.push((input, 1)),
        }
        changes.iter().for_each(|change| change.merge_into(&mut self.changes));
    }

    pub fn has_moved(&self) -> bool {
        self.presses.iter().any(|(input, _)| *input != Input::default())
    }
}

impl Session {
    /// Each different move that can be made in a night, and what it would do.
    pub fn moves(&self) -> Vec<(Move, String)> {
        self.teller().night().map(|night| night.options()).unwrap_or_default()
    }

    /// Walks and jumps to a square of a night, or to the ground below it.
    pub fn cross_to(&mut self, square: Point) -> Reply {
        self.route(|night| night.route_to_square(square))
            .map_or_else(|reply| reply, |moves| self.perform(moves).clone())
    }

    /// The moves that `find` gives in this night, or why there are none.
    pub(super) fn route(&self, find: impl FnOnce(NightTeller) -> Result<Vec<Move>, Reply>) -> Result<Command, Reply> {
        find(self.teller().night().ok_or_else(|| Reply::refusal(ONLY_AT_NIGHT))?).map(Command::Moves)
    }

    /// Plays one tick of a night in real time.
    pub fn tick(&mut self, input: Input) -> Option<Reply> {
        let assists = self.profile.settings.assists();
        let turn = engine::apply(&self.story, &mut self.state, &Command::Run(vec![(input, 1)]), assists);
        if turn.refusal().is_some() && turn.changes.is_empty() {
            return turn
                .refusal()
                .is_some_and(|refusal| matches!(refusal, engine::Refusal::Loop(_)))
                .then(|| self.tell(turn));
        }
        self.running.note(input, &turn.changes);
        let left = turn.events.iter().any(|event| matches!(event, Event::Arrived { .. } | Event::Ended { .. }));
        let resting = || self.view().night(assists).is_none_or(|(level, world)| level.is_at_rest(&world));
        if left || input == Input::default() && self.running.has_moved() && resting() {
            self.end_run();
        }
        (!turn.events.is_empty()).then(|| self.tell(turn))
    }

    /// Makes a turn of the real-time play since the last one.
    pub fn end_run(&mut self) {
        let Running { presses, mut changes } = std::mem::take(&mut self.running);
        changes.retain(|change| change.from != change.to);
        if !changes.is_empty() {
            let command = Command::Run(presses);
            self.hints.notice(&command);
            self.record(self.spell(&command), changes);
        }
    }
}
