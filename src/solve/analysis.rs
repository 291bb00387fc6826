//! What can be reached from a start, and ways to get there.

use rustc_hash::FxHashSet;

use super::model::{Mark, Model};
use super::nights::{NightBook, inputs};
use super::sets::{Cursor, Set, Sets};
use super::system::{System, Values};
use super::{Budget, Limit};
use crate::engine::State;
use crate::story::{ItemPattern, RuleOrigin, Story, Value, VarId};

pub struct Analysis<'a> {
    pub story: &'a Story,
    pub start: &'a State,
    pub budget: &'a Budget,
    pub system: &'a System,
    pub sets: Sets<'a>,
    /// By stage.
    pub reach: Vec<Set>,
    /// By transition: whether any reachable state can take it.
    pub is_live: Vec<bool>,
    pub reached: FxHashSet<Mark>,
}

/// The states that can get to some goal, by stage.
pub struct Basin {
    goal: Vec<Set>,
    /// The goal, and the states that leave the stage straight into the basin.
    seeds: Vec<Set>,
    pub sets: Vec<Set>,
}

/// Works out all that can be reached, and hands it to `conclude`.
///
/// Which day conditions a night can be entered with is only known once the days before it are,
/// so this goes round until it meets none that are new.
pub fn analyse<T>(
    story: &Story,
    start: &State,
    nights: &mut NightBook,
    budget: &Budget,
    wants_every_rule: bool,
    conclude: impl FnOnce(&mut Analysis) -> Result<T, Limit>,
) -> Result<T, Limit> {
    let mut thorough = FxHashSet::default();
    // The zone as one low level suits many puzzles in a few places. A bit for each zone suits many doors that
    // decide where the player can be. Each is tried in turn with more and more room, until one fits.
    let (mut has_zone_bits, mut allowance) = (false, budget.limits.first_trial);
    loop {
        budget.start("reading the rules");
        let system = System::new(story, start, Model::build(story, start, nights, &thorough, budget)?, has_zone_bits);
        budget.start("finding every state that can be reached");
        let mut sets = Sets::new(&system, budget);
        sets.diagram.allowance = if system.has_many_zones() { allowance } else { usize::MAX };
        let reach = sets.reach(&system.start);
        if sets.diagram.is_over_allowance() {
            (has_zone_bits, allowance) = (!has_zone_bits, 2 * allowance);
            continue;
        }
        sets.diagram.allowance = usize::MAX;
        let mut analysis = Analysis {
            story,
            start,
            budget,
            system: &system,
            sets,
            reach,
            is_live: Vec::new(),
            reached: FxHashSet::default(),
        };
        analysis.is_live = analysis.live_in(&analysis.reach.clone());
        budget.verdict()?;
        if analysis.search_nights(nights, wants_every_rule)? {
            continue;
        }
        let live = (0..system.transitions.len()).filter(|&transition| analysis.is_live[transition]);
        analysis.reached =
            live.flat_map(|transition| system.path(transition).marks.iter().copied()).chain(nights.marks()).collect();
        let known = thorough.len();
        let unproved = story.rules.entries().filter(|(id, rule)| {
            rule.item == ItemPattern::Any
                && rule.origin == RuleOrigin::Written
                && !analysis.reached.contains(&Mark::Rule(*id))
        });
        thorough.extend(unproved.map(|(id, _)| id).filter(|_| wants_every_rule));
        if thorough.len() == known {
            return conclude(&mut analysis);
        }
    }
}

impl Analysis<'_> {
    /// By transition: whether some state of these sets can take it.
    pub fn live_in(&mut self, sets: &[Set]) -> Vec<bool> {
        let mut is_live = vec![false; self.system.transitions.len()];
        for (stage, &set) in self.system.stages.iter().zip(sets).filter(|(_, set)| !set.is_empty()) {
            self.sets.diagram.forget();
            let nodes = self.sets.diagram.pairs_by_level(set, set);
            for transition in stage.transitions.clone() {
                let top = self.system.top(transition);
                let mut nodes = nodes.get(top).into_iter().flatten();
                is_live[transition] =
                    nodes.any(|&(node, _)| !self.sets.enabled(Cursor::at(transition, top), node).is_empty());
            }
        }
        is_live
    }

    /// Returns whether there were any new conditions to search a night with.
    fn search_nights(&mut self, nights: &mut NightBook, wants_every_rule: bool) -> Result<bool, Limit> {
        let (story, system, mut any_new) = (self.story, self.system, false);
        for (id, transition) in system.transitions.iter().enumerate() {
            if !self.is_live[id] {
                continue;
            }
            let deed = system.deed(id);
            let Some(scene) =
                deed.from.filter(|place| deed.command.is_none() && place.is_night(story)).map(|place| place.scene())
            else {
                continue;
            };
            let inputs = story.scenes[scene].night().map(|night| inputs(story, night)).unwrap_or_default();
            let arriving = self.ready_for(id);
            self.budget.start(format!("searching the night {}", story.scenes[scene].name));
            for values in valuations(&mut self.sets, self.budget, transition.from, arriving, &inputs)? {
                let mut state = self.start.clone();
                state.set(story, VarId::SCENE, scene.as_value());
                inputs.iter().zip(&values).for_each(|(&var, &value)| state.set(story, var, value));
                any_new |= nights.search(story, &state, values, wants_every_rule, self.budget)?;
            }
        }
        Ok(any_new)
    }

    /// The reachable states in which a transition can be taken.
    pub fn ready_for(&mut self, transition: usize) -> Set {
        self.sets.enabled(Cursor::at(transition, 0), self.reach[self.system.transitions[transition].from])
    }

    pub fn basin_of_winning(&mut self) -> Basin {
        let won = self.system.winning_zone();
        let stage = won.map_or(0, |zone| self.system.stage_of[zone]);
        self.basin(stage, won.map_or(Set::EMPTY, |_| self.reach[stage]), |_, _, _| false)
    }

    /// Works back from a goal in one stage, until `is_enough` says so of a stage's set.
    pub fn basin(&mut self, last: usize, goal: Set, mut is_enough: impl FnMut(&Sets, usize, Set) -> bool) -> Basin {
        let none = vec![Set::EMPTY; self.reach.len()];
        let mut basin = Basin { goal: none.clone(), seeds: none.clone(), sets: none };
        basin.goal[last] = goal;
        for stage in (0..=last).rev() {
            self.sets.diagram.forget();
            let mut seed = basin.goal[stage];
            for &exit in &self.system.stages[stage].exits {
                let leaving = self.sets.preimage(
                    Cursor::at(exit, 0),
                    self.reach[stage],
                    basin.sets[self.system.transitions[exit].to],
                );
                seed = self.sets.diagram.union(seed, leaving);
            }
            (basin.seeds[stage], basin.sets[stage]) = (seed, self.sets.backward(stage, 0, self.reach[stage], seed));
            if is_enough(&self.sets, stage, basin.sets[stage]) {
                break;
            }
        }
        basin
    }

    /// Whether a variable is the story's own, and not one that the solver has added.
    pub fn is_the_storys(&self, var: VarId) -> bool {
        var < self.story.variables.next_id()
    }

    pub fn is_in(&self, sets: &[Set], values: &Values) -> bool {
        self.sets.contains(sets[self.system.stage(values)], 0, values)
    }

    /// Deeds that lead from a state of the basin to its goal, or out of `stages` stages on the way there.
    pub fn descend(&mut self, basin: &Basin, from: &Values, stages: usize) -> Result<Vec<usize>, Limit> {
        self.budget.verdict()?;
        let (mut values, mut deeds) = (from.clone(), Vec::new());
        for _ in 0..stages {
            let stage = self.system.stage(&values);
            let way = self.sets.way_into(self.reach[stage], basin.seeds[stage], &mut values);
            self.budget.verdict()?;
            deeds.extend(way.ok_or(Limit::Mismatch)?);
            if self.is_in(&basin.goal, &values) {
                break;
            }
            let onward = self.system.stages[stage].exits.iter().find_map(|&exit| {
                let (deed, mut next) = (self.system.transitions[exit].deed, values.clone());
                self.system.play(deed, &mut next)?;
                (self.system.stage(&next) != stage && self.is_in(&basin.sets, &next)).then_some((deed, next))
            });
            let (deed, next) = onward.ok_or(Limit::Mismatch)?;
            deeds.push(deed);
            values = next;
        }
        Ok(deeds)
    }
}

/// Each combination of values that some variables have in a set.
fn valuations(
    sets: &mut Sets,
    budget: &Budget,
    stage: usize,
    set: Set,
    variables: &[VarId],
) -> Result<Vec<Vec<Value>>, Limit> {
    let system = sets.system;
    let mut partial = vec![(variables.iter().map(|&var| system.start[var]).collect::<Vec<_>>(), set)];
    for var in &system.stages[stage].levels {
        let (slot, mut next) = (variables.iter().position(|wanted| wanted == var), Vec::new());
        for (mut values, node) in partial {
            let edges = sets.diagram.edges(node).to_vec();
            match slot {
                Some(slot) => next.extend(edges.into_iter().map(|(value, child)| {
                    values[slot] = value;
                    (values.clone(), child)
                })),
                None => next.push((values, edges.iter().fold(Set::EMPTY, |all, edge| sets.diagram.union(all, edge.1)))),
            }
            budget.check(next.len() * (64 + 4 * variables.len()))?;
        }
        partial = next;
    }
    Ok(partial.into_iter().map(|(values, _)| values).collect())
}
