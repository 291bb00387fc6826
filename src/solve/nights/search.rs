//! Searching one night's moves. Every state is tried in the end, but those unlike any tried so far go first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Exit;
use super::outcomes::{Outcome, conceivable, kept_values, present_rules};
use crate::engine::{Event, Expansion, NightSearch, State, View, Visit};
use crate::night::{Assists, Level, Move, World};
use crate::solve::{Budget, Limit};
use crate::story::{Night, RuleId, RuleOrigin, Story};

/// Within this many squares of a thing, where it lies makes a state new.
const NEAR: i32 = 9;

struct Explorer<'a> {
    story: &'a Story,
    night: &'a Night,
    search: NightSearch<'a>,
    level: Level<'a>,
    /// The spots whose rules change something. Having touched any other makes no difference.
    telling_spots: u32,
}

impl<'a> Explorer<'a> {
    fn new(story: &'a Story, night: &'a Night, state: &State) -> Self {
        let telling =
            night.spots.iter().enumerate().filter(|(_, spot)| !story.is_inert(&story.rules[spot.rule].effects));
        Self {
            story,
            night,
            search: NightSearch::new(story, night, state, Assists::default()),
            level: Level::new(night, Assists::default(), |condition| state.holds(condition)),
            telling_spots: telling.fold(0, |bits, (index, _)| bits | 1 << index),
        }
    }

    fn simplify(&self, mut visit: Visit) -> Visit {
        visit.world.reached &= self.telling_spots;
        visit.values = kept_values(self.story, self.night, visit.values.into_iter());
        visit
    }

    fn start(&self, world: World) -> Visit {
        self.simplify(self.search.visit(world))
    }

    /// The states that moves pass through, up to the move that leaves, and how they leave.
    fn follow(&mut self, from: Visit, moves: &[Move], fired: &mut FxHashSet<RuleId>) -> (Vec<Visit>, Option<Outcome>) {
        let mut visits = vec![from];
        for &plan in moves {
            let next = self.search.try_move(&visits[visits.len() - 1], plan);
            fired.extend(rules_run(&next));
            let to = self.simplify(next.to);
            match next.leaving {
                Some(leaving) => return (visits, Some((leaving, to.values))),
                None => visits.push(to),
            }
        }
        (visits, None)
    }

    /// Shows `watch` each move with the moves that lead up to it, until it has seen enough.
    fn explore(
        &mut self,
        start: Visit,
        budget: &Budget,
        mut watch: impl FnMut(&Expansion, &dyn Fn() -> Vec<Move>) -> bool,
    ) -> Result<(), Limit> {
        let (mut seen, mut features) = (FxHashSet::from_iter([start.clone()]), FxHashSet::default());
        let (mut steps, mut open) = (vec![(start, 0, Move::Wait)], BinaryHeap::from([Reverse((0, 0, 0))]));
        while let Some(Reverse((staleness, cost, index))) = open.pop() {
            budget.check(steps.capacity() * 3 * (size_of::<Visit>() + 32))?;
            let visit = steps[index].0.clone();
            if staleness < 2 && !self.is_novel(&visit, staleness, &mut features) {
                open.push(Reverse((staleness + 1, cost, index)));
                continue;
            }
            for mut next in self.search.expand(&visit) {
                next.to = self.simplify(next.to);
                let route = || {
                    let back = std::iter::successors(Some(index), |&at| Some(steps[at].1)).take_while(|&at| at != 0);
                    let mut moves: Vec<Move> =
                        [next.report.plan].into_iter().chain(back.map(|at| steps[at].2)).collect();
                    moves.reverse();
                    moves
                };
                if watch(&next, &route) {
                    return Ok(());
                }
                if next.leaving.is_none() && seen.insert(next.to.clone()) {
                    let effort = 8 * next.report.beats() + i32::from(!matches!(next.report.plan, Move::Walk(..)));
                    open.push(Reverse((if next.is_harmful() { 2 } else { 0 }, cost + effort, steps.len())));
                    steps.push((next.to, index, next.report.plan));
                }
            }
        }
        Ok(())
    }

    /// At staleness 0 clocks and distant things are ignored, and at 1 only distant things.
    fn is_novel(&self, visit: &Visit, staleness: i32, features: &mut FxHashSet<u64>) -> bool {
        let world = &visit.world;
        let gates = self.level.gates().fold(0u32, |bits, gate| bits << 1 | u32::from(self.level.is_open(world, gate)));
        let clocks = if staleness == 0 { None } else { Some((world.timers, world.attack, world.warning)) };
        let mut near = world.things;
        near.iter_mut()
            .filter(|thing| thing.steps_to(world.square()) > NEAR)
            .for_each(|thing| *thing = Default::default());
        features.insert(FxBuildHasher.hash_one((
            world.square(),
            world.reality,
            world.phase,
            world.reached,
            &visit.values,
            gates,
            clocks,
            near,
        )))
    }
}

fn rules_run(next: &Expansion) -> impl Iterator<Item = RuleId> {
    next.events.iter().filter_map(|event| if let Event::Ran(rule) = event { Some(*rule) } else { None })
}

/// `fired` gathers the rules that were seen to run. With its flag, the search goes on until all have.
pub fn all_exits(
    story: &Story,
    night: &Night,
    state: &State,
    routes: &mut Vec<Vec<Move>>,
    (fired, wants_every_rule): (&mut FxHashSet<RuleId>, bool),
    budget: &Budget,
) -> Result<Vec<Exit>, Limit> {
    let mut explorer = Explorer::new(story, night, state);
    let (start, most) = (explorer.start(World::new(night)), conceivable(story, night, state).map(|all| all.len()));
    let [mut wanted, _] = present_rules(night, state);
    wanted.retain(|&rule| wants_every_rule && story.rules[rule].origin == RuleOrigin::Written);
    let mut exits: Vec<Exit> = Vec::new();
    let is_new = |exits: &[Exit], leaving, values: &Vec<_>| {
        exits.iter().all(|exit| (exit.leaving, &exit.values) != (leaving, values))
    };
    for route in routes.iter().rev().take(64) {
        let (visits, outcome) = explorer.follow(start.clone(), route, fired);
        if let Some((leaving, values)) = outcome.filter(|(leaving, values)| is_new(&exits, *leaving, values)) {
            exits.push(Exit { moves: route[..visits.len()].to_vec(), leaving, values });
        }
    }
    let is_done = |exits: &[Exit], fired: &FxHashSet<RuleId>| {
        Some(exits.len()) == most && wanted.iter().all(|rule| fired.contains(rule))
    };
    if !is_done(&exits, fired) {
        explorer.explore(start, budget, |next, route| {
            fired.extend(rules_run(next));
            if let Some(leaving) = next.leaving.filter(|&leaving| is_new(&exits, leaving, &next.to.values)) {
                exits.push(Exit { moves: route(), leaving, values: next.to.values.clone() });
                routes.push(route());
            }
            is_done(&exits, fired)
        })?;
    }
    Ok(exits)
}

/// From the middle of a night, moves that end it just as `moves` do from the `fresh` state.
pub fn way_out(
    story: &Story,
    fresh: &State,
    moves: &[Move],
    now: &State,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    let Some((level, world)) = View::new(story, now).night(Assists::default()) else { return Ok(None) };
    let mut from_fresh = Explorer::new(story, level.night, fresh);
    let (_, wanted) = from_fresh.follow(from_fresh.start(World::new(level.night)), moves, &mut FxHashSet::default());
    let (mut explorer, mut found) = (Explorer::new(story, level.night, now), None);
    explorer.explore(explorer.start(world), budget, |next, route| {
        found = (next.leaving.is_some() && next.leaving.map(|leaving| (leaving, next.to.values.clone())) == wanted)
            .then(route);
        found.is_some()
    })?;
    Ok(found.map(|moves| polish(story, now, &moves)))
}

/// The same way out of the state's night, without any move that it can do without.
pub fn polish(story: &Story, state: &State, moves: &[Move]) -> Vec<Move> {
    let Some((level, world)) = View::new(story, state).night(Assists::default()) else { return moves.to_vec() };
    let (mut explorer, fired) = (Explorer::new(story, level.night, state), &mut FxHashSet::default());
    let (mut moves, start) = (moves.to_vec(), explorer.start(world));
    let (mut visits, wanted) = explorer.follow(start.clone(), &moves, fired);
    let mut index = 0;
    while index + 1 < moves.len() {
        let (rest, outcome) = explorer.follow(visits[index].clone(), &moves[index + 1..], fired);
        if outcome == wanted {
            moves.remove(index);
            moves.truncate(index + rest.len());
            (visits, index) = (explorer.follow(start.clone(), &moves, fired).0, 0);
        } else {
            index += 1;
        }
    }
    moves
}
