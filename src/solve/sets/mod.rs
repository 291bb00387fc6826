//! Whole sets of states, moved through a system's transitions.

mod diagram;
mod saturation;

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

pub use diagram::Set;

use super::Budget;
use super::system::{System, Values};
use crate::story::VarId;
use diagram::{Diagram, Op};
use saturation::Closure;

pub struct Sets<'a> {
    pub system: &'a System,
    pub diagram: Diagram<'a>,
    /// By stage, bounds and goal.
    closures: FxHashMap<(usize, Set, Set), Closure>,
}

/// How far down the two stages' levels, and a transition's touches, an operation has come.
#[derive(Clone, Copy)]
pub struct Cursor {
    transition: usize,
    from: usize,
    to: usize,
    touch: usize,
}

impl Cursor {
    pub fn at(transition: usize, level: usize) -> Self {
        Self { transition, from: level, to: level, touch: 0 }
    }
}

/// The next variable down, by which of the two stages have it.
enum Next {
    /// Nothing below here is touched.
    Done,
    Forgotten,
    New(VarId),
    Shared,
}

impl<'a> Sets<'a> {
    pub fn new(system: &'a System, budget: &'a Budget) -> Self {
        Self { system, diagram: Diagram::new(budget), closures: FxHashMap::default() }
    }

    /// Frees every set made since [`Diagram::next_set`] gave this mark.
    pub fn release(&mut self, mark: Set) {
        self.diagram.release(mark);
        self.closures.retain(|_, closure| closure.is_older_than(mark));
    }

    pub fn single(&mut self, values: &Values) -> Set {
        self.diagram.single(self.system.stages[self.system.stage(values)].levels.iter().map(|&var| values[var]))
    }

    /// The set must be one of the state's own stage, from `level` down.
    pub fn contains(&self, set: Set, level: usize, values: &Values) -> bool {
        let levels = &self.system.stages[self.system.stage(values)].levels[level..];
        !set.is_empty() && self.diagram.contains(set, levels.iter().map(|&var| values[var]))
    }

    /// The next variable, what the transition does to it, and the cursor below it.
    fn advance(&self, mut at: Cursor) -> (Next, Option<&'a super::model::Touch>, Cursor) {
        let (system, transition) = (self.system, &self.system.transitions[at.transition]);
        let (from, to) = (&system.stages[transition.from].levels, &system.stages[transition.to].levels);
        let touch = transition.touches.get(at.touch);
        let (Some(&source), Some(&target)) = (from.get(at.from), to.get(at.to)) else { return (Next::Done, None, at) };
        let next = match system.ranks[source].cmp(&system.ranks[target]) {
            _ if touch.is_none() && transition.from == transition.to => Next::Done,
            Ordering::Less => Next::Forgotten,
            Ordering::Greater => Next::New(target),
            Ordering::Equal => Next::Shared,
        };
        let touch = touch.filter(|touch| touch.var == source && !matches!(next, Next::New(_)));
        at.from += usize::from(!matches!(next, Next::New(_)));
        at.to += usize::from(!matches!(next, Next::Forgotten));
        at.touch += usize::from(touch.is_some());
        (next, touch, at)
    }

    /// Where a transition takes a set.
    pub fn image(&mut self, at: Cursor, set: Set) -> Set {
        let (next, touch, below) = self.advance(at);
        match next {
            _ if set.is_empty() => return set,
            Next::Done => return set,
            Next::New(var) => {
                let child = self.image(below, set);
                return self.diagram.node(vec![(self.system.start[var], child)]);
            }
            Next::Forgotten | Next::Shared => {}
        }
        let key = (Op::Image(at.transition as u32), set, Set::EMPTY);
        self.diagram.recall(key).unwrap_or_else(|| {
            let mut edges = self.diagram.edges(set).to_vec();
            edges.retain(|edge| touch.is_none_or(|touch| touch.allows(edge.0)));
            for edge in &mut edges {
                *edge = (touch.map_or(edge.0, |touch| touch.after(edge.0)), self.image(below, edge.1));
            }
            let result = match next {
                Next::Shared => self.diagram.merge(edges),
                _ => edges.iter().fold(Set::EMPTY, |all, edge| self.diagram.union(all, edge.1)),
            };
            self.diagram.remember(key, result)
        })
    }

    /// The states of `within` that a transition takes into `goal`.
    pub fn preimage(&mut self, at: Cursor, within: Set, goal: Set) -> Set {
        let (next, touch, below) = self.advance(at);
        match next {
            _ if within.is_empty() || goal.is_empty() => return Set::EMPTY,
            Next::Done => return self.diagram.intersection(within, goal),
            Next::New(var) => return self.preimage(below, within, self.diagram.child(goal, self.system.start[var])),
            Next::Forgotten | Next::Shared => {}
        }
        let key = (Op::Preimage(at.transition as u32), within, goal);
        self.diagram.recall(key).unwrap_or_else(|| {
            let mut edges = self.diagram.edges(within).to_vec();
            edges.retain(|edge| touch.is_none_or(|touch| touch.allows(edge.0)));
            for (value, child) in &mut edges {
                let after = touch.map_or(*value, |touch| touch.after(*value));
                let goal = if matches!(next, Next::Shared) { self.diagram.child(goal, after) } else { goal };
                *child = self.preimage(below, *child, goal);
            }
            let result = self.diagram.node(edges);
            self.diagram.remember(key, result)
        })
    }

    /// The states of a set in which a transition can be taken.
    pub fn enabled(&mut self, at: Cursor, set: Set) -> Set {
        let transition = &self.system.transitions[at.transition];
        let Some(next) = transition.touches.get(at.touch).filter(|_| !set.is_empty()) else { return set };
        let touch = Some(next).filter(|touch| touch.var == self.system.stages[transition.from].levels[at.from]);
        let below = Cursor { from: at.from + 1, touch: at.touch + usize::from(touch.is_some()), ..at };
        let key = (Op::Enabled(at.transition as u32), set, Set::EMPTY);
        self.diagram.recall(key).unwrap_or_else(|| {
            let mut edges = self.diagram.edges(set).to_vec();
            edges.retain(|edge| touch.is_none_or(|touch| touch.allows(edge.0)));
            edges.iter_mut().for_each(|edge| edge.1 = self.enabled(below, edge.1));
            let result = self.diagram.node(edges);
            self.diagram.remember(key, result)
        })
    }

    /// For each stage, every state that can be reached from one state.
    pub fn reach(&mut self, start: &Values) -> Vec<Set> {
        let system = self.system;
        let mut reach = vec![Set::EMPTY; system.stages.len()];
        reach[system.stage(start)] = self.single(start);
        for stage in system.stage(start)..reach.len() {
            self.diagram.forget();
            reach[stage] = self.forward(stage, 0, reach[stage]);
            for &exit in &system.stages[stage].exits {
                let (arriving, to) = (self.image(Cursor::at(exit, 0), reach[stage]), system.transitions[exit].to);
                reach[to] = self.diagram.union(reach[to], arriving);
            }
        }
        reach
    }
}
