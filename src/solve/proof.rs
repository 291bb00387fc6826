//! All that `solve` finds out about a story.

use rustc_hash::FxHashMap;

use super::analysis::{Analysis, Basin, analyse};
use super::dead_ends::Milestone;
use super::system::{Values, ZONE};
use super::{Budget, Limit, Limits, Mark, NightBook, with_deep_stack};
use crate::engine::{self, Command, Refusal, State};
use crate::night::Assists;
use crate::story::{Outcome, RuleOrigin, Span, Story, Value, VarId};

#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// Nothing, if a limit came first.
    pub winnable: Option<bool>,
    pub walkthrough: Vec<Command>,
    pub dead_ends: Vec<DeadEnd>,
    /// Each ends in a command that never stops for the player. An empty one is the opening.
    pub loops: Vec<Vec<Command>>,
    pub unreachable: Vec<Mark>,
    /// The walkthrough's steps that change something.
    pub puzzles: Vec<Puzzle>,
    /// What cut the proof short. All that is listed still holds, but there may be more.
    pub limit: Option<Limit>,
}

#[derive(Clone, Debug)]
pub struct DeadEnd {
    /// The rule or choice that the last command sets off.
    pub cause: Mark,
    pub commands: Vec<Command>,
    pub loss: Option<Loss>,
}

/// A step on the way to winning that can no longer be taken.
#[derive(Clone, Debug)]
pub struct Loss {
    pub needed_by: Mark,
    /// A variable, and the ranges that the step needs it in and that it can never be in again.
    pub need: Option<(VarId, Vec<(Value, Value)>)>,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub command: Command,
    pub cause: Option<Mark>,
    /// The earlier puzzles whose changes it relies on.
    pub after: Vec<usize>,
}

impl Proof {
    pub fn is_faulty(&self, story: &Story) -> bool {
        self.winnable == Some(false) && story.has_winning_ending()
            || !self.dead_ends.is_empty()
            || !self.loops.is_empty()
    }
}

impl Mark {
    pub fn span(self, story: &Story) -> Span {
        match self {
            Self::Scene(scene) => story.scenes[scene].span,
            Self::Object(object) => story.objects[object].span,
            Self::Rule(rule) => story.rules[rule].span,
            Self::Choice(choice) => story.choices[choice].span,
            Self::Ending(ending) => story.endings[ending].span,
            Self::Loop => story.scenes[story.start].span,
        }
    }

    /// Every part of a story that its author wrote and play could touch.
    pub fn all(story: &Story) -> impl Iterator<Item = Self> {
        let objects = story.objects.entries().filter(|(_, object)| !object.scenery);
        let rules = story.rules.entries().filter(|(_, rule)| rule.origin == RuleOrigin::Written);
        (story.scenes.ids().map(Self::Scene))
            .chain(objects.map(|(id, _)| Self::Object(id)))
            .chain(rules.map(|(id, _)| Self::Rule(id)))
            .chain(story.choices.ids().map(Self::Choice))
            .chain(story.endings.ids().map(Self::Ending))
    }
}

pub fn prove(story: &Story, limits: Limits) -> Proof {
    let (start, opening) = engine::begin(story);
    let mut proof = Proof::default();
    if let Some(Refusal::Loop(_)) = opening.refusal() {
        return Proof { winnable: Some(false), loops: vec![Vec::new()], ..proof };
    }
    let done = with_deep_stack(|| {
        analyse(story, &start, &mut NightBook::default(), &Budget::new(limits), true, |analysis| {
            analysis.reached.extend(opening.events.iter().filter_map(|event| Mark::of(story, event)));
            analysis.reached.extend(start.carried().iter().copied().map(Mark::Object));
            proof.unreachable = Mark::all(story).filter(|mark| !analysis.reached.contains(mark)).collect();
            analysis.conclude(&mut proof)
        })
    });
    prune(story, &start, &mut proof.walkthrough);
    proof.dead_ends.sort_by_key(|dead_end| dead_end.cause.span(story));
    Proof { limit: done.err(), ..proof }
}

/// Plans are shortened in whole steps, with the walks between them left out. A walk that turns out to
/// be needless is rare, and looking for one takes the square of the length, so long plans are spared.
fn prune(story: &Story, start: &State, commands: &mut Vec<Command>) {
    let (mut state, mut index) = (start.clone(), 0);
    while index < commands.len() && commands.len() <= 500 {
        let (mut trial, mut rest) = (state.clone(), commands[index + 1..].to_vec());
        rest.retain(|command| !engine::apply(story, &mut trial, command, Assists::default()).changes.is_empty());
        if trial.outcome() == Some(Outcome::Won) {
            commands.splice(index.., rest);
            (state, index) = (start.clone(), 0);
        } else {
            engine::apply(story, &mut state, &commands[index], Assists::default());
            index += 1;
        }
    }
}

impl Analysis<'_> {
    fn conclude(&mut self, proof: &mut Proof) -> Result<(), Limit> {
        self.budget.start("finding the states that can be won from");
        let (system, winning) = (self.system, self.basin_of_winning());
        self.budget.verdict()?;
        let mut milestones = vec![self.first_milestone()];
        if self.is_in(&winning.sets, &system.start) {
            let deeds = self.winning_deeds(&winning)?;
            (proof.walkthrough, proof.puzzles) = (self.walk_through(&deeds, &mut milestones)?, self.puzzles(&deeds));
            proof.winnable = Some(true);
            self.budget.start("looking for dead ends");
            let (fatal, dead) = self.fatal_transitions(&winning);
            self.budget.verdict()?;
            let mark = self.sets.diagram.next_set();
            for transition in fatal {
                let dead_end = self.dead_end(transition, (&winning, &dead), &proof.walkthrough, &milestones)?;
                proof.dead_ends.push(dead_end);
                self.sets.release(mark);
            }
        } else {
            proof.winnable = Some(false);
        }
        let mut looping: Vec<usize> = (0..self.is_live.len())
            .filter(|&step| self.is_live[step] && system.cause(step) == Some(Mark::Loop))
            .collect();
        looping.dedup_by_key(|step| system.transitions[*step].deed);
        for transition in looping {
            let ready = self.ready_for(transition);
            proof.loops.push(self.commands_through(transition, ready, &proof.walkthrough, &milestones)?.0);
        }
        Ok(())
    }

    pub fn winning_deeds(&mut self, winning: &Basin) -> Result<Vec<usize>, Limit> {
        let system = self.system;
        let won = system.winning_zone();
        let deeds = self.descend(winning, &system.start, usize::MAX)?;
        self.shorten(&system.start, deeds, |values| Some(values[ZONE] as usize) == won)
    }

    /// Plays the deeds stage by stage, and notes where each stage begins.
    fn walk_through(&self, deeds: &[usize], milestones: &mut Vec<Milestone>) -> Result<Vec<Command>, Limit> {
        let Milestone { mut state, mut values, .. } = milestones[0].clone();
        let (mut commands, mut ahead, mut first) = (Vec::new(), values.clone(), 0);
        for (index, &deed) in deeds.iter().enumerate() {
            self.system.play(deed, &mut ahead);
            if self.system.stage(&ahead) != self.system.stage(&values) {
                commands.extend(self.perform(&deeds[first..=index], &mut state, &mut values)?);
                milestones.push(Milestone { commands: commands.len(), state: state.clone(), values: values.clone() });
                first = index + 1;
            }
        }
        if state.outcome() == Some(Outcome::Won) { Ok(commands) } else { Err(Limit::Mismatch) }
    }

    /// A step relies on the last that changed each variable it needs, and on what it took to first reach its zone.
    fn puzzles(&self, deeds: &[usize]) -> Vec<Puzzle> {
        let (system, mut puzzles) = (self.system, Vec::new());
        let mut values: Values = system.start.clone();
        let mut writers: FxHashMap<VarId, usize> = FxHashMap::default();
        let mut openers: FxHashMap<Value, Vec<usize>> = [(values[ZONE], Vec::new())].into_iter().collect();
        for &id in deeds {
            let (deed, zone) = (&system.model.deeds[id], values[ZONE]);
            let (Some(path), Some(command)) =
                (system.play(id, &mut values).map(|path| &deed.paths[path]), deed.command.clone())
            else {
                break;
            };
            let mut after: Vec<usize> = path
                .touches
                .iter()
                .filter(|touch| touch.needs.is_some())
                .filter_map(|touch| writers.get(&touch.var).copied())
                .collect();
            after.extend(openers.get(&zone).into_iter().flatten());
            after.sort_unstable();
            after.dedup();
            let changed = path
                .touches
                .iter()
                .filter(|touch| touch.update.is_some() && system.is_read[touch.var] && self.is_the_storys(touch.var));
            let changed: Vec<VarId> = changed.map(|touch| touch.var).collect();
            let is_bookkeeping = |&var: &VarId| {
                matches!(
                    self.story.variables[var].kind,
                    crate::story::VariableKind::Once(_) | crate::story::VariableKind::Visited(_)
                )
            };
            if !changed.iter().all(is_bookkeeping)
                || path.to.outcome().is_some()
                || matches!(command, Command::Moves(_))
            {
                writers.extend(changed.into_iter().map(|var| (var, puzzles.len())));
                puzzles.push(Puzzle { command, cause: path.marks.first().copied(), after });
                after = vec![puzzles.len() - 1];
            }
            if system.stage_of[zone as usize] != system.stage(&values) || !openers.contains_key(&values[ZONE]) {
                openers.insert(values[ZONE], after);
            }
        }
        puzzles
    }
}
