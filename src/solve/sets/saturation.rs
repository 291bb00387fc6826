//! Closing a set under a stage's transitions by saturation: each node is closed under the
//! transitions that touch nothing above it before its parent is looked at. Independent puzzles
//! then cost their sum, not their product.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use super::diagram::Op;
use super::{Cursor, Set, Sets};
use crate::solve::system::Values;
use crate::story::Value;

/// The states that can get to a goal, and how each part of them was found.
pub struct Closure {
    set: Set,
    gains: Vec<Gain>,
    /// Every set that it refers to is below this.
    made: Set,
}

impl Closure {
    pub(super) fn is_older_than(&self, mark: Set) -> bool {
        self.made <= mark
    }
}

/// With this value at the closure's level, `transition` leads from `seed` to states found earlier.
#[derive(Clone, Copy)]
struct Gain {
    value: Value,
    transition: usize,
    seed: Set,
    /// The states that can get to the seed by lower transitions.
    closed: Set,
}

impl Sets<'_> {
    fn below(transition: usize, level: usize) -> Cursor {
        Cursor { touch: 1, ..Cursor::at(transition, level + 1) }
    }

    pub(super) fn forward(&mut self, stage: usize, level: usize, set: Set) -> Set {
        let system = self.system;
        let Some(transitions) = system.stages[stage].by_top.get(level).filter(|_| !set.is_empty()) else { return set };
        let key = (Op::Forward(stage as u32), set, Set::EMPTY);
        if let Some(known) = self.diagram.recall(key) {
            return known;
        }
        let mut edges = self.diagram.edges(set).to_vec();
        edges.iter_mut().for_each(|edge| edge.1 = self.forward(stage, level + 1, edge.1));
        if transitions.is_empty() {
            let result = self.diagram.node(edges);
            return self.diagram.remember(key, result);
        }
        let mut children: BTreeMap<Value, Set> = edges.into_iter().collect();
        let mut open: VecDeque<Value> = children.keys().copied().collect();
        let mut done: FxHashMap<Value, Set> = FxHashMap::default();
        while let Some(value) = open.pop_front().filter(|_| !self.diagram.is_spent()) {
            if done.insert(value, children[&value]) == Some(children[&value]) {
                continue;
            }
            self.diagram.other_bytes += 64;
            for &transition in transitions {
                let touch = &system.transitions[transition].touches[0];
                if touch.allows(value) {
                    let moved = self.image(Self::below(transition, level), children[&value]);
                    let known = children.get(&touch.after(value)).copied().unwrap_or(Set::EMPTY);
                    if self.diagram.union(known, moved) != known {
                        let closed = self.forward(stage, level + 1, moved);
                        children.insert(touch.after(value), self.diagram.union(known, closed));
                        open.push_back(touch.after(value));
                    }
                }
            }
        }
        let result = self.diagram.node(children.into_iter().collect());
        self.diagram.remember((key.0, result, Set::EMPTY), result);
        self.diagram.remember(key, result)
    }

    /// The states of `within` that can get to `goal`, which lies inside it, without leaving the stage.
    pub fn backward(&mut self, stage: usize, level: usize, within: Set, goal: Set) -> Set {
        if goal.is_empty() || goal == within || self.diagram.is_spent() {
            return goal;
        }
        if let Some(known) = self.closures.get(&(stage, within, goal)) {
            return known.set;
        }
        let (system, bounds) = (self.system, self.diagram.edges(within).to_vec());
        let mut children = bounds.clone();
        for (value, child) in &mut children {
            *child = self.backward(stage, level + 1, *child, self.diagram.child(goal, *value));
        }
        // For each value, the transitions that lead to it, and from which value.
        let mut ways_in = vec![Vec::new(); bounds.len()];
        for &transition in &system.stages[stage].by_top[level] {
            let touch = &system.transitions[transition].touches[0];
            for (from, &(value, _)) in bounds.iter().enumerate().filter(|(_, edge)| touch.allows(edge.0)) {
                if let Ok(to) = bounds.binary_search_by_key(&touch.after(value), |edge| edge.0) {
                    ways_in[to].push((transition, from));
                }
            }
        }
        let (mut open, mut gains): (VecDeque<usize>, _) = ((0..bounds.len()).collect(), Vec::new());
        let mut done = vec![Set::EMPTY; bounds.len()];
        while let Some(to) = open.pop_front().filter(|_| !self.diagram.is_spent()) {
            if std::mem::replace(&mut done[to], children[to].1) == children[to].1 {
                continue;
            }
            for &(transition, from) in &ways_in[to] {
                let ((value, within), known) = (bounds[from], children[from].1);
                let seed = if known == within {
                    Set::EMPTY
                } else {
                    self.preimage(Self::below(transition, level), within, children[to].1)
                };
                if self.diagram.union(known, seed) != known {
                    let closed = self.backward(stage, level + 1, within, seed);
                    children[from].1 = self.diagram.union(known, closed);
                    gains.push(Gain { value, transition, seed, closed });
                    open.push_back(from);
                }
            }
        }
        let set = self.diagram.node(children);
        self.diagram.other_bytes += 150 + gains.len() * size_of::<Gain>();
        self.closures.insert((stage, within, goal), Closure { set, gains, made: self.diagram.next_set() });
        set
    }

    /// Moves a state into `goal`, which [`Self::backward`] has been worked out for, and gives the deeds.
    pub fn way_into(&mut self, within: Set, goal: Set, values: &mut Values) -> Option<Vec<usize>> {
        let (start, mut deeds) = (values.clone(), Vec::new());
        if self.retrace(0, within, goal, values, &mut deeds).is_some() {
            return Some(deeds);
        }
        *values = start;
        self.shortest_way(within, goal, values)
    }

    /// Much slower than retracing, but the way that it finds is never long without need.
    fn shortest_way(&mut self, within: Set, goal: Set, values: &mut Values) -> Option<Vec<usize>> {
        let system = self.system;
        let transitions = || system.stages[system.stage(values)].by_top.iter().flatten().copied();
        let (transitions, mut rings): (Vec<usize>, _) = (transitions().collect(), vec![goal]);
        while let Some(&ring) = rings.last().filter(|&&ring| !self.contains(ring, 0, values)) {
            let wider = self.widen(system.stage(values), 0, within, ring);
            rings.push(Some(wider).filter(|_| wider != ring && !self.diagram.is_spent())?);
            self.diagram.forget();
        }
        let mut next = values.clone();
        let step = |&ring: &Set| {
            let deed = transitions.iter().map(|&transition| system.transitions[transition].deed).find(|&deed| {
                next.copy_from_slice(values);
                system.play(deed, &mut next).is_some()
                    && system.stage(&next) == system.stage(values)
                    && self.contains(ring, 0, &next)
            });
            values.copy_from_slice(&next);
            deed
        };
        rings.iter().rev().skip(1).map(step).collect()
    }

    /// `goal`, and the states of `within` that are one step from it.
    fn widen(&mut self, stage: usize, level: usize, within: Set, goal: Set) -> Set {
        let key = (Op::Widen(stage as u32), within, goal);
        if let Some(known) =
            Some(goal).filter(|_| goal.is_empty() || goal == within).or_else(|| self.diagram.recall(key))
        {
            return known;
        }
        let mut edges = self.diagram.edges(within).to_vec();
        edges
            .iter_mut()
            .for_each(|(value, child)| *child = self.widen(stage, level + 1, *child, self.diagram.child(goal, *value)));
        let (system, mut wider) = (self.system, self.diagram.node(edges));
        for &transition in &system.stages[stage].by_top[level] {
            let earlier = self.preimage(Cursor::at(transition, level), within, goal);
            wider = self.diagram.union(wider, earlier);
        }
        self.diagram.remember(key, wider)
    }

    /// Follows how the closure was found. That is quick, but on some puzzles it wanders for
    /// exponentially long, and then it gives up.
    fn retrace(&self, level: usize, within: Set, goal: Set, values: &mut Values, deeds: &mut Vec<usize>) -> Option<()> {
        if goal == within {
            return Some(());
        }
        let stage = self.system.stage(values);
        let var = *self.system.stages[stage].levels.get(level)?;
        let mut gains = &self.closures.get(&(stage, within, goal))?.gains[..];
        loop {
            let (bounds, direct) = (self.diagram.child(within, values[var]), self.diagram.child(goal, values[var]));
            let closed = || self.closures.get(&(stage, bounds, direct)).map_or(direct, |closure| closure.set);
            if gains.iter().all(|gain| gain.value != values[var]) || self.contains(closed(), level + 1, values) {
                return self.retrace(level + 1, bounds, direct, values, deeds);
            }
            let earliest = gains
                .iter()
                .position(|gain| gain.value == values[var] && self.contains(gain.closed, level + 1, values))?;
            if !self.contains(gains[earliest].seed, level + 1, values) {
                self.retrace(level + 1, bounds, gains[earliest].seed, values, deeds)?;
            }
            let deed = self.system.transitions[gains[earliest].transition].deed;
            self.system.play(deed, values)?;
            deeds.push(Some(deed).filter(|_| deeds.len() < 1000 + 4 * self.system.stages[stage].transitions.len())?);
            gains = &gains[..earliest];
        }
    }
}
