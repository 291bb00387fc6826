//! An order of variables in which those of one puzzle sit side by side, and puzzles follow the map.
//! That is what keeps diagrams small.

use std::cmp::Reverse;

use super::model::{Model, PlaceIndex};
use super::system::{FLOOR, ZONE};
use crate::story::{Id, Table, VarId};

/// A change that touches more variables than this, such as a door with forty locks, joins no puzzles.
const WIDEST_LINK: usize = 6;

/// Each variable's distance from the top. What is used first lies lowest, and the zone below that.
pub fn ranks(model: &Model, index: &PlaceIndex, is_read: &Table<VarId, bool>) -> Table<VarId, u32> {
    let (mut map, mut puzzles) = (Graph::new(model.places.len()), Graph::new(is_read.len()));
    let mut changed_at = vec![Vec::new(); model.places.len()];
    for (deed, path) in model.deeds.iter().flat_map(|deed| deed.paths.iter().map(move |path| (deed, path))) {
        let from = deed.from.map_or(0, |place| index[&place]);
        map.near[from].extend(deed.from.map(|_| index[&path.to]));
        let touches = path.touches.iter().filter(|touch| is_read[touch.var]);
        let link: Vec<usize> = touches.clone().map(|touch| touch.var.index()).collect();
        changed_at[from].extend(touches.clone().filter(|touch| touch.update.is_some()).map(|touch| touch.var.index()));
        if link.len() <= WIDEST_LINK && touches.clone().any(|touch| touch.update.is_some()) {
            link.iter().for_each(|&var| puzzles.near[var].extend(&link));
        }
    }
    let seeds = map.line_up(0).into_iter().flat_map(|place| std::mem::take(&mut changed_at[place]));
    let seeds = [FLOOR.index(), ZONE.index()].into_iter().chain(seeds).chain(0..is_read.len());
    let mut ranks = is_read.map(|_| 0);
    for (position, var) in seeds.flat_map(|seed| puzzles.line_up(seed)).enumerate() {
        ranks[VarId::from_index(var)] = u32::MAX - position as u32;
    }
    ranks
}

struct Graph {
    near: Vec<Vec<usize>>,
    /// Of each node's branch of the spanning tree. It is 0 until the node is lined up.
    sizes: Vec<usize>,
    positions: Vec<usize>,
}

impl Graph {
    fn new(nodes: usize) -> Self {
        Self { near: vec![Vec::new(); nodes], sizes: vec![0; nodes], positions: vec![0; nodes] }
    }

    /// The nodes that are joined to `root` and not yet lined up, in an order that keeps neighbours close.
    fn line_up(&mut self, root: usize) -> Vec<usize> {
        if self.sizes[root] > 0 {
            return Vec::new();
        }
        self.sizes[root] = 1;
        let (mut by_distance, mut children) = (vec![root], Vec::new());
        while let Some(&node) = by_distance.get(children.len()) {
            let first = by_distance.len();
            by_distance
                .extend(self.near[node].iter().filter(|&&other| std::mem::replace(&mut self.sizes[other], 1) == 0));
            children.push(first..by_distance.len());
        }
        for (at, children) in children.iter().enumerate().rev() {
            self.sizes[by_distance[at]] =
                1 + children.clone().map(|child| self.sizes[by_distance[child]]).sum::<usize>();
        }
        // Short side branches first suits a tree, and nearest first suits a band, such as a row of switches.
        let (mut by_branch, mut open) = (Vec::new(), vec![0]);
        while let Some(at) = open.pop() {
            by_branch.push(by_distance[at]);
            let first = open.len();
            open.extend(children[at].clone());
            open[first..].sort_by_key(|&child| Reverse(self.sizes[by_distance[child]]));
        }
        if self.crowding(&by_branch) <= self.crowding(&by_distance) { by_branch } else { by_distance }
    }

    /// Grows with the number of nodes that, at each point of an order, still have a neighbour to come.
    fn crowding(&mut self, order: &[usize]) -> u64 {
        order.iter().enumerate().for_each(|(position, &node)| self.positions[node] = position);
        let (mut closing, mut open, mut total) = (vec![0; order.len()], 0u64, 0u64);
        for (position, &node) in order.iter().enumerate() {
            closing[self.near[node].iter().map(|&other| self.positions[other]).fold(position, usize::max)] += 1;
            open = open + 1 - closing[position];
            total = total.saturating_add(open.saturating_pow(3));
        }
        total
    }
}
