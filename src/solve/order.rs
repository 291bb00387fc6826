//! An order of variables in which those of one puzzle sit side by side, which keeps diagrams small.

use super::model::Model;
use crate::story::{Story, Table, VarId};

/// A change that touches more variables than this, such as a door with forty locks, joins no puzzles.
const WIDEST_LINK: usize = 6;

/// Each variable's distance from the top. What is used first lies lowest, and the player's zone lowest of all.
pub fn ranks(story: &Story, model: &Model, is_read: &Table<VarId, bool>) -> Table<VarId, u32> {
    let mut links: Vec<Vec<VarId>> = Vec::new();
    for path in model.deeds.iter().flat_map(|deed| &deed.paths) {
        let touches = path.touches.iter().filter(|touch| is_read[touch.var]);
        if touches.clone().any(|touch| touch.update.is_some()) {
            links.push(touches.map(|touch| touch.var).collect());
        }
    }
    let mut links_of = story.variables.map(|_| Vec::new());
    for (index, link) in links.iter().enumerate().filter(|(_, link)| link.len() <= WIDEST_LINK) {
        link.iter().for_each(|&var| links_of[var].push(index));
    }
    let mut ranks = story.variables.map(|_| 0);
    let mut next = u32::MAX - 1;
    ranks[VarId::SCENE] = next;
    let (narrow, wide): (Vec<_>, Vec<_>) = links.iter().partition(|link| link.len() <= WIDEST_LINK);
    for seed in narrow.into_iter().chain(wide).flatten().copied().chain(story.variables.ids()) {
        let mut open = vec![seed];
        while let Some(var) = open.pop() {
            if ranks[var] == 0 {
                next -= 1;
                ranks[var] = next;
                let mut near: Vec<VarId> = links_of[var]
                    .iter()
                    .flat_map(|&link| &links[link])
                    .copied()
                    .filter(|&var| ranks[var] == 0)
                    .collect();
                // A variable that many puzzles share comes after the rest of this one.
                near.sort_by_key(|&var| std::cmp::Reverse(links_of[var].len()));
                open.extend(near);
            }
        }
    }
    ranks
}
