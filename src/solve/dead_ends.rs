//! The commands that turn a winnable game into one that cannot be won, and what each one loses.

use std::collections::BTreeMap;

use super::analysis::{Analysis, Basin};
use super::model::{Mark, ValueSet};
use super::sets::{Cursor, Set};
use super::system::Values;
use super::{DeadEnd, Limit, Loss};
use crate::engine::{Command, State};

/// The walkthrough as it enters one stage. A way to a dead end branches off at the latest that it can.
#[derive(Clone)]
pub struct Milestone {
    pub commands: usize,
    pub state: State,
    pub values: Values,
}

impl Analysis<'_> {
    pub fn first_milestone(&self) -> Milestone {
        Milestone { commands: 0, state: self.start.clone(), values: self.system.start.clone() }
    }

    /// For each rule or choice that can be fatal, one transition that shows it.
    pub fn fatal_transitions(&mut self, winning: &Basin) -> (Vec<usize>, Vec<Set>) {
        let system = self.system;
        let mut dead: Vec<Set> = (0..self.reach.len())
            .map(|stage| self.sets.diagram.difference(self.reach[stage], winning.sets[stage]))
            .collect();
        for &place in system.model.places.iter().filter(|place| place.outcome().is_some()) {
            dead[system.stage_of[system.zone(place)]] = Set::EMPTY;
        }
        let mut fatal: BTreeMap<Option<Mark>, usize> = BTreeMap::new();
        for (number, stage) in system.stages.iter().enumerate() {
            let pairs = self.sets.diagram.pairs_by_level(winning.sets[number], dead[number]);
            let within = stage
                .by_top
                .iter()
                .enumerate()
                .flat_map(|(top, all)| all.iter().map(move |&transition| (transition, top)));
            for (transition, top) in within.chain(stage.exits.iter().map(|&exit| (exit, 0))) {
                let to = system.transitions[transition].to;
                let whole = [(winning.sets[number], dead[to])];
                let pairs = if to == number { pairs.get(top).map_or(&[][..], |pairs| pairs) } else { &whole };
                if self.is_live[transition]
                    && !fatal.contains_key(&system.cause(transition))
                    && pairs
                        .iter()
                        .any(|&(won, lost)| !self.sets.preimage(Cursor::at(transition, top), won, lost).is_empty())
                {
                    fatal.insert(system.cause(transition), transition);
                }
            }
        }
        (fatal.into_values().collect(), dead)
    }

    /// Commands from the start that end by taking a transition from one of the `ready` states.
    /// Also gives the states before and after that last step.
    pub fn commands_through(
        &mut self,
        transition: usize,
        ready: Set,
        walkthrough: &[Command],
        milestones: &[Milestone],
    ) -> Result<(Vec<Command>, [Values; 2]), Limit> {
        let (system, stage) = (self.system, self.system.transitions[transition].from);
        let mut branch = None;
        let basin = self.basin(stage, ready, |sets, stage, set| {
            branch = milestones
                .iter()
                .find(|stone| system.stage(&stone.values) == stage && sets.contains(set, 0, &stone.values));
            branch.is_some()
        });
        self.budget.verdict()?;
        let Milestone { commands, mut state, mut values } = branch.ok_or(Limit::Mismatch)?.clone();
        let deeds = self.descend(&basin, &values, usize::MAX)?;
        let is_ready = |values: &Values| system.stage(values) == stage && self.sets.contains(ready, 0, values);
        let deeds = self.shorten(&values, deeds, is_ready)?;
        let mut commands = walkthrough[..commands].to_vec();
        commands.extend(self.perform(&deeds, &mut state, &mut values)?);
        let before = values.clone();
        commands.extend(self.perform(&[system.transitions[transition].deed], &mut state, &mut values)?);
        Ok((commands, [before, values]))
    }

    pub fn dead_end(
        &mut self,
        transition: usize,
        (winning, dead): (&Basin, &[Set]),
        walkthrough: &[Command],
        milestones: &[Milestone],
    ) -> Result<DeadEnd, Limit> {
        let step = &self.system.transitions[transition];
        let ready = self.sets.preimage(Cursor::at(transition, 0), winning.sets[step.from], dead[step.to]);
        let (commands, [before, after]) = self.commands_through(transition, ready, walkthrough, milestones)?;
        if !self.is_in(&winning.sets, &before) || !self.is_in(dead, &after) {
            return Err(Limit::Mismatch);
        }
        let cause = self.system.cause(transition).ok_or(Limit::Mismatch)?;
        // The list of dead ends is whole without the explanation, so a limit here is no fault.
        Ok(DeadEnd { cause, commands, loss: self.loss(winning, &before, &after).unwrap_or(None) })
    }

    /// The first thing on the way to a win from `before` that can never be had from `after`.
    fn loss(&mut self, winning: &Basin, before: &Values, after: &Values) -> Result<Option<Loss>, Limit> {
        let (system, left) = (self.system, self.sets.reach(after));
        let mut possible = before.map(|_| Vec::new());
        for (stage, &set) in system.stages.iter().zip(&left) {
            for (&var, nodes) in stage.levels.iter().zip(self.sets.diagram.pairs_by_level(set, set)) {
                possible[var]
                    .extend(nodes.iter().flat_map(|&(node, _)| self.sets.diagram.edges(node)).map(|edge| edge.0));
            }
        }
        let is_live = self.live_in(&left);
        let still_possible: rustc_hash::FxHashSet<_> =
            (0..is_live.len()).filter(|&step| is_live[step]).map(|step| system.cause(step)).collect();
        let mut blocked = None;
        for stages in [1, 2, usize::MAX] {
            let deeds = self.descend(winning, before, stages)?;
            let mut end = before.clone();
            deeds.iter().for_each(|&deed| _ = system.play(deed, &mut end));
            let is_goal =
                |values: &Values| system.stage(values) == system.stage(&end) && self.is_in(&winning.sets, values);
            let mut values = before.clone();
            for deed in self.shorten(before, deeds, is_goal)? {
                let path = &system.model.deeds[deed].paths[system.play(deed, &mut values).ok_or(Limit::Mismatch)?];
                let Some(&needed_by) = path.marks.first().filter(|&&mark| !still_possible.contains(&Some(mark))) else {
                    continue;
                };
                let is_lost = |var, needs: &ValueSet| {
                    !possible[var].iter().chain([&after[var]]).any(|&value| needs.contains(value))
                };
                let lost = path
                    .touches
                    .iter()
                    .filter_map(|touch| Some((touch.var, touch.needs.as_ref()?)))
                    .filter(|&(var, needs)| self.is_the_storys(var) && is_lost(var, needs));
                // What the fatal step itself changed is the likeliest culprit.
                let need =
                    lost.min_by_key(|&(var, _)| before[var] == after[var]).map(|(var, needs)| (var, needs.0.clone()));
                if need.is_some() {
                    return Ok(Some(Loss { needed_by, need }));
                }
                blocked = blocked.or(Some(Loss { needed_by, need }));
            }
            if blocked.is_some() && stages > 1 {
                break;
            }
        }
        Ok(blocked)
    }
}
