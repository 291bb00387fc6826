//! Places a chart's boxes in rows, so that arrows mostly point down and cross little.
//!
//! The `layout-rs` crate does this too, but takes exponential time on a chart of many diamonds,
//! which is what a long story's puzzles are.

use std::collections::VecDeque;

const GAP: (f64, f64) = (22.0, 40.0);
const SWEEPS: usize = 8;

/// Where an arrow crosses a row, and the height of that row.
type Bend = (f64, f64, f64);

pub struct Placed {
    pub centres: Vec<(f64, f64)>,
    pub arrows: Vec<((usize, usize), Vec<Bend>)>,
    pub size: (f64, f64),
}

/// A box, or a point where a long arrow crosses a row.
#[derive(Default)]
struct Slot {
    width: f64,
    x: f64,
    /// The slots that it is joined to in the row above, and in the row below.
    links: [Vec<usize>; 2],
}

/// Each node's row: below everything that leads to it, the arrows that close a ring aside.
fn rows(count: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let (mut onward, mut waiting, mut row) = (vec![Vec::new(); count], vec![0; count], vec![0; count]);
    for &(from, to) in edges {
        onward[from].push(to);
        waiting[to] += 1;
    }
    let (mut placed, mut met) = (vec![false; count], VecDeque::new());
    let mut ready: Vec<usize> = (0..count).rev().filter(|&node| waiting[node] == 0).collect();
    let mut rest = 0..count;
    // When every node is waiting on another, the one that was met first goes next.
    while let Some(node) = ready.pop().or_else(|| met.pop_front()).or_else(|| rest.next()) {
        if std::mem::replace(&mut placed[node], true) {
            continue;
        }
        for &next in onward[node].iter().filter(|&&next| !placed[next]) {
            (row[next], waiting[next]) = (row[next].max(row[node] + 1), waiting[next] - 1);
            if waiting[next] == 0 { ready.push(next) } else { met.push_back(next) }
        }
    }
    row
}

pub fn place(sizes: &[(f64, f64)], edges: &[(usize, usize)], is_drawn: impl Fn(&(usize, usize)) -> bool) -> Placed {
    let mut row_of = rows(sizes.len(), edges);
    let mut slots: Vec<Slot> = sizes.iter().map(|size| Slot { width: size.0, ..Slot::default() }).collect();
    let mut crossings = Vec::new();
    for &(from, to) in edges.iter().filter(|edge| edge.0 != edge.1 && is_drawn(edge)) {
        let (top, bottom, first) =
            if row_of[from] < row_of[to] { (from, to, slots.len()) } else { (to, from, slots.len()) };
        row_of.extend(row_of[top] + 1..row_of[bottom]);
        slots.resize_with(row_of.len(), Slot::default);
        let mut between: Vec<usize> = (first..slots.len()).collect();
        for pair in [&[top], &between[..], &[bottom]].concat().windows(2) {
            slots[pair[0]].links[1].push(pair[1]);
            slots[pair[1]].links[0].push(pair[0]);
        }
        between.sort_by_key(|&slot| row_of[slot].abs_diff(row_of[from]));
        crossings.push(((from, to), between));
    }
    let mut members = vec![Vec::new(); row_of.iter().max().map_or(0, |last| last + 1)];
    row_of.iter().enumerate().for_each(|(slot, &row)| members[row].push(slot));
    for sweep in 0..=SWEEPS {
        let count = members.len();
        (0..count).for_each(|step| {
            settle(&mut members[if sweep % 2 == 0 { step } else { count - 1 - step }], &mut slots, sweep % 2)
        });
    }
    let mut middles = Vec::new();
    let height = members.iter().fold(GAP.1 / 2.0, |top, row| {
        let tallest = row.iter().filter_map(|&slot| sizes.get(slot)).fold(0.0, |tallest, size| size.1.max(tallest));
        middles.push((top + tallest / 2.0, tallest));
        top + tallest + GAP.1
    });
    let left = slots.iter().fold(f64::MAX, |left, slot| left.min(slot.x - slot.width / 2.0)) - GAP.0;
    let at = |slot: usize| (slots[slot].x - left, middles[row_of[slot]].0);
    let bend = |&slot: &usize| (at(slot).0, at(slot).1, middles[row_of[slot]].1);
    Placed {
        centres: (0..sizes.len()).map(at).collect(),
        arrows: crossings.iter().map(|(edge, between)| (*edge, between.iter().map(bend).collect())).collect(),
        size: (slots.iter().fold(0.0, |right, slot| (slot.x + slot.width / 2.0 - left + GAP.0).max(right)), height),
    }
}

/// Moves each slot of a row towards the mean of its neighbours on one side, and then apart.
fn settle(row: &mut [usize], slots: &mut [Slot], side: usize) {
    for &slot in row.iter() {
        let links = &slots[slot].links[side];
        if !links.is_empty() {
            slots[slot].x = links.iter().map(|&other| slots[other].x).sum::<f64>() / links.len() as f64;
        }
    }
    row.sort_by(|&first, &second| slots[first].x.total_cmp(&slots[second].x));
    // Each run of slots that touch is kept as its count, its width, and the sum of where each would have it start.
    let mut runs: Vec<(usize, f64, f64)> = Vec::new();
    for &slot in row.iter() {
        let mut run = (1, slots[slot].width + GAP.0, slots[slot].x - (slots[slot].width + GAP.0) / 2.0);
        while let Some(last) = runs.pop_if(|last| last.2 / last.0 as f64 + last.1 > run.2 / run.0 as f64) {
            run = (last.0 + run.0, last.1 + run.1, last.2 + run.2 - last.1 * run.0 as f64);
        }
        runs.push(run);
    }
    let mut row = row.iter();
    for (count, _, starts) in runs {
        row.by_ref().take(count).fold(starts / count as f64, |start, &slot| {
            slots[slot].x = start + (slots[slot].width + GAP.0) / 2.0;
            start + slots[slot].width + GAP.0
        });
    }
}
