//! What to do next from the middle of a game.

use super::analysis::{Analysis, analyse};
use super::nights::way_out;
use super::{Budget, Limit, Limits, Mark, NightBook, with_deep_stack};
use crate::engine::{self, Command, State};
use crate::night::Assists;
use crate::story::{SceneId, Story};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Commands that win or, in a story with no winning ending, lead somewhere new.
    Follow(Vec<Command>),
    Stuck,
    /// The story has no winning ending, and nowhere is left to see.
    SeenAll,
}

pub fn advise(story: &Story, state: &State, nights: &mut NightBook, limits: Limits) -> Result<Advice, Limit> {
    with_deep_stack(|| {
        let (budget, mut fresh) = (Budget::new(limits), state.clone());
        let retried = engine::apply(story, &mut fresh, &Command::Retry, Assists::default());
        let commands = analyse(story, &fresh, nights, &budget, false, |analysis| {
            if !story.has_winning_ending() {
                let is_new = |scene| scene != state.scene() && state.get(story.scenes[scene].visited) == 0;
                return analysis.commands_to(is_new);
            }
            let (winning, mut values) = (analysis.basin_of_winning(), analysis.system.start.clone());
            analysis.budget.verdict()?;
            if !analysis.is_in(&winning.sets, &values) {
                return Ok(None);
            }
            let deeds = analysis.winning_deeds(&winning)?;
            analysis.perform(&deeds, &mut fresh.clone(), &mut values).map(Some)
        })?;
        let Some(mut commands) = commands else {
            return Ok(if story.has_winning_ending() { Advice::Stuck } else { Advice::SeenAll });
        };
        if !retried.changes.is_empty() {
            let (mut played, mut moves) = (fresh.clone(), Vec::new());
            for command in &commands {
                let turn = engine::apply(story, &mut played, command, Assists::default());
                moves.extend(if let Command::Moves(plans) = command { &plans[..] } else { &[] });
                if turn.events.iter().any(|event| {
                    matches!(
                        event,
                        engine::Event::Arrived { .. } | engine::Event::Ended { .. } | engine::Event::Entered(_)
                    )
                }) {
                    break;
                }
            }
            // Starting the night again always works, so running out of time here is no failure.
            match way_out(story, &fresh, &moves, state, &budget).unwrap_or(None) {
                Some(way) => {
                    drop(commands.splice(..moves.len(), way.into_iter().map(|plan| Command::Moves(vec![plan]))))
                }
                None => commands.insert(0, Command::Retry),
            }
        }
        Ok(Advice::Follow(commands))
    })
}

/// Commands that lead from the opening to a scene, if any do.
pub fn route_to(story: &Story, scene: SceneId, limits: Limits) -> Result<Option<Vec<Command>>, Limit> {
    let (start, opening) = engine::begin(story);
    if opening.events.iter().any(|event| Mark::of(story, event) == Some(Mark::Scene(scene))) {
        return Ok(Some(Vec::new()));
    }
    with_deep_stack(|| {
        analyse(story, &start, &mut NightBook::default(), &Budget::new(limits), false, |analysis| {
            analysis.commands_to(|arrived| arrived == scene)
        })
    })
}

impl Analysis<'_> {
    /// Commands that end by arriving in a wanted scene, the one nearest the start.
    fn commands_to(&mut self, is_wanted: impl Fn(SceneId) -> bool) -> Result<Option<Vec<Command>>, Limit> {
        let system = self.system;
        let arrives = |&step: &usize| {
            system.path(step).marks.iter().any(|mark| matches!(mark, Mark::Scene(scene) if is_wanted(*scene)))
        };
        let Some(transition) = (0..self.is_live.len()).filter(|&step| self.is_live[step]).find(arrives) else {
            return Ok(None);
        };
        let ready = self.ready_for(transition);
        let start = self.first_milestone();
        Ok(Some(self.commands_through(transition, ready, &[], &[start])?.0))
    }
}
