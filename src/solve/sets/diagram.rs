//! Sets of states as decision diagrams: a node for each variable, and an edge for each value.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::solve::Budget;
use crate::story::Value;

/// Equal sets have equal ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set(u32);

impl Set {
    pub const EMPTY: Self = Self(0);
    /// What lies below the last variable.
    pub const END: Self = Self(1);

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

pub type Edge = (Value, Set);

/// An operation whose results are remembered. Numbers are those of transitions or stages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Op {
    Union,
    Intersection,
    Difference,
    Image(u32),
    Preimage(u32),
    Enabled(u32),
    Forward(u32),
    Widen(u32),
}

pub struct Diagram<'a> {
    edges: Vec<Edge>,
    /// Where each node's edges start, and the next node with the same hash.
    nodes: Vec<(u32, Set)>,
    unique: FxHashMap<u64, Set>,
    results: FxHashMap<(Op, Set, Set), Set>,
    budget: &'a Budget,
    work: u32,
    /// For a trial: past this many nodes it gives up, as it would at a limit.
    pub allowance: usize,
    /// Memory that is held elsewhere on the diagram's behalf.
    pub other_bytes: usize,
}

impl<'a> Diagram<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        let (unique, results) = Default::default();
        Self {
            edges: Vec::new(),
            nodes: vec![(0, Set::EMPTY); 2],
            unique,
            results,
            budget,
            work: 0,
            allowance: usize::MAX,
            other_bytes: 0,
        }
    }

    pub fn edges(&self, set: Set) -> &[Edge] {
        let end = self.nodes.get(set.0 as usize + 1).map_or(self.edges.len(), |next| next.0 as usize);
        &self.edges[self.nodes[set.0 as usize].0 as usize..end]
    }

    pub fn child(&self, set: Set, value: Value) -> Set {
        let edges = self.edges(set);
        edges.binary_search_by_key(&value, |edge| edge.0).map_or(Set::EMPTY, |at| edges[at].1)
    }

    /// The edges must be in order of value.
    pub fn node(&mut self, mut edges: Vec<Edge>) -> Set {
        edges.retain(|edge| !edge.1.is_empty());
        if edges.is_empty() {
            return Set::EMPTY;
        }
        self.work += edges.len() as u32 / 16;
        let hash = FxBuildHasher.hash_one(&edges[..]);
        let first = self.unique.get(&hash).copied().unwrap_or(Set::EMPTY);
        let mut same_hash = std::iter::successors(Some(first), |set| Some(self.nodes[set.0 as usize].1))
            .take_while(|set| !set.is_empty());
        same_hash.find(|&set| self.edges(set) == edges).unwrap_or_else(|| {
            let set = Set(self.nodes.len() as u32);
            self.nodes.push((self.edges.len() as u32, first));
            self.edges.extend(edges);
            self.unique.insert(hash, set);
            set
        })
    }

    /// Past a limit every operation gives the empty set at once, and the budget tells that it has.
    pub fn is_spent(&mut self) -> bool {
        self.work += 1;
        if self.work >= 2048 {
            self.work = 0;
            // A table briefly takes three times its size as it grows.
            let tables = 3 * (self.results.capacity() * 21 + self.unique.capacity() * 17);
            let _ =
                self.budget.check(tables + 2 * 8 * (self.edges.capacity() + self.nodes.capacity()) + self.other_bytes);
        }
        self.is_over_allowance() || self.budget.verdict().is_err()
    }

    pub fn is_over_allowance(&self) -> bool {
        self.nodes.len() > self.allowance
    }

    pub fn recall(&mut self, key: (Op, Set, Set)) -> Option<Set> {
        self.results.get(&key).copied().or_else(|| self.is_spent().then_some(Set::EMPTY))
    }

    /// Results from another stage are of no use, and a small table is a much quicker one.
    pub fn forget(&mut self) {
        if self.results.len() > 4096 {
            self.results.clear();
        }
    }

    /// A mark that is greater than every set so far, and no greater than any later one.
    pub fn next_set(&self) -> Set {
        Set(self.nodes.len() as u32)
    }

    /// Frees every set made since a mark.
    pub fn release(&mut self, mark: Set) {
        while self.next_set() > mark {
            let last = Set(self.next_set().0 - 1);
            let hash = FxBuildHasher.hash_one(self.edges(last));
            let Some((start, same_hash)) = self.nodes.pop() else { break };
            self.edges.truncate(start as usize);
            let _ = if same_hash.is_empty() { self.unique.remove(&hash) } else { self.unique.insert(hash, same_hash) };
        }
        self.results.clear();
    }

    pub fn remember(&mut self, key: (Op, Set, Set), result: Set) -> Set {
        self.results.insert(key, result);
        result
    }

    pub fn union(&mut self, first: Set, second: Set) -> Set {
        if first == second || first.is_empty() || second.is_empty() {
            return first.max(second);
        }
        let key = (Op::Union, first.min(second), first.max(second));
        self.recall(key).unwrap_or_else(|| {
            let edges = [self.edges(first), self.edges(second)].concat();
            let result = self.merge(edges);
            self.remember(key, result)
        })
    }

    /// A node from edges in any order, of which several may have one value.
    pub fn merge(&mut self, mut edges: Vec<Edge>) -> Set {
        edges.sort_by_key(|edge| edge.0);
        edges.dedup_by(|later, kept| {
            if later.0 == kept.0 {
                kept.1 = self.union(kept.1, later.1);
            }
            later.0 == kept.0
        });
        self.node(edges)
    }

    pub fn intersection(&mut self, first: Set, second: Set) -> Set {
        if first == second || first.is_empty() || second.is_empty() {
            return first.min(second);
        }
        self.pairwise((Op::Intersection, first.min(second), first.max(second)), Self::intersection)
    }

    pub fn difference(&mut self, whole: Set, part: Set) -> Set {
        match whole {
            _ if whole == part => Set::EMPTY,
            _ if whole.is_empty() || part.is_empty() => whole,
            _ => self.pairwise((Op::Difference, whole, part), Self::difference),
        }
    }

    fn pairwise(&mut self, key: (Op, Set, Set), combine: fn(&mut Self, Set, Set) -> Set) -> Set {
        self.recall(key).unwrap_or_else(|| {
            let mut edges = self.edges(key.1).to_vec();
            for (value, child) in &mut edges {
                *child = combine(self, *child, self.child(key.2, *value));
            }
            let result = self.node(edges);
            self.remember(key, result)
        })
    }

    /// The set of one state, given from the top down.
    pub fn single(&mut self, values: impl DoubleEndedIterator<Item = Value>) -> Set {
        values.rev().fold(Set::END, |below, value| self.node(vec![(value, below)]))
    }

    pub fn contains(&self, set: Set, mut values: impl Iterator<Item = Value>) -> bool {
        values.try_fold(set, |set, value| Some(self.child(set, value)).filter(|child| !child.is_empty())).is_some()
    }

    /// For each level, the pairs of nodes that the same values lead to in two sets.
    pub fn pairs_by_level(&self, first: Set, second: Set) -> Vec<Vec<(Set, Set)>> {
        let mut levels = Vec::new();
        let mut pairs = if first.is_empty() || second.is_empty() { Vec::new() } else { vec![(first, second)] };
        while !pairs.is_empty() && self.budget.check(levels.len() * pairs.len()).is_ok() {
            let below = |&(first, second): &(Set, Set)| {
                self.edges(first).iter().map(move |&(value, child)| (child, self.child(second, value)))
            };
            let mut next: Vec<_> = pairs.iter().flat_map(below).filter(|pair| !pair.1.is_empty()).collect();
            next.sort_unstable();
            next.dedup();
            levels.push(std::mem::replace(&mut pairs, next));
        }
        levels
    }
}
