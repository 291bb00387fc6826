//! Nights in a proof. `retry` undoes anything within one, so all that matters is the ways out,
//! and they are found by playing the real physics.

mod outcomes;
mod search;

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

pub use search::{polish, way_out};

use super::model::Mark;
use super::{Budget, Limit};
use crate::engine::State;
use crate::night::Move;
use crate::story::{Effect, Night, RuleId, SceneId, Story, Value, VarId};

/// One way that a night can end.
#[derive(Clone, Debug)]
pub struct Exit {
    pub moves: Vec<Move>,
    pub leaving: RuleId,
    /// What [`Night::kept`] holds as the leaving rule begins.
    pub values: Vec<Value>,
}

/// What is known of a story's nights. It holds for any start, so it can be kept between proofs.
#[derive(Clone, Debug, Default)]
pub struct NightBook {
    /// By night, and by the values of its [`inputs`].
    exits: FxHashMap<SceneId, BTreeMap<Vec<Value>, Vec<Exit>>>,
    /// Moves that led out under other conditions, which often still do.
    routes: FxHashMap<SceneId, Vec<Vec<Move>>>,
    fired: FxHashSet<RuleId>,
}

impl NightBook {
    pub fn searched(&self, scene: SceneId) -> impl Iterator<Item = (&Vec<Value>, &Vec<Exit>)> {
        self.exits.get(&scene).into_iter().flatten()
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.fired.iter().copied().map(Mark::Rule)
    }

    /// Finds every way out of the state's night. Returns whether these inputs were new.
    pub fn search(
        &mut self,
        story: &Story,
        state: &State,
        inputs: Vec<Value>,
        wants_every_rule: bool,
        budget: &Budget,
    ) -> Result<bool, Limit> {
        let (known, routes) =
            (self.exits.entry(state.scene()).or_default(), self.routes.entry(state.scene()).or_default());
        let Some(night) = story.scenes[state.scene()].night().filter(|_| !known.contains_key(&inputs)) else {
            return Ok(false);
        };
        let exits = search::all_exits(story, night, state, routes, (&mut self.fired, wants_every_rule), budget)?;
        known.insert(inputs, exits);
        Ok(true)
    }
}

/// The day's variables that can make a difference to a night, or that it can change.
pub fn inputs(story: &Story, night: &Night) -> Vec<VarId> {
    let mut inputs: Vec<VarId> = night.kept.iter().map(|kept| kept.0).collect();
    night.conditions().for_each(|condition| condition.each_variable(&mut |var| inputs.push(var)));
    for rule in night.inner_rules() {
        story.each_effect(&story.rules[rule].effects, &mut |effect| match effect {
            Effect::If { test, then, otherwise } if !(story.is_inert(then) && story.is_inert(otherwise)) => {
                test.each_variable(&mut |var| inputs.push(var));
            }
            _ => {}
        });
    }
    inputs.retain(|&var| var > VarId::Y && !story.variables[var].kind.is_cosmetic());
    inputs.sort();
    inputs.dedup();
    inputs
}
