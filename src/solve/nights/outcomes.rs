//! Every way that a night could end if the player could get anywhere in it. Once the search has
//! found all of these, no other can exist, and it may stop.

use rustc_hash::FxHashSet;

use crate::engine::{State, run_rule};
use crate::story::{Condition, Night, RuleId, SpotKind, Story, Value};

/// With more than this to try, the search just runs to its end.
const MOST_STATES: usize = 2000;

/// A leaving rule, and what [`Night::kept`] holds as it begins.
pub type Outcome = (RuleId, Vec<Value>);

pub fn kept_values(story: &Story, night: &Night, values: impl Iterator<Item = Value>) -> Vec<Value> {
    let matters = night.kept.iter().map(|&(var, _)| !story.variables[var].kind.is_cosmetic());
    values.zip(matters).map(|(value, matters)| if matters { value } else { 0 }).collect()
}

/// Whether a condition holds throughout the night, or nothing if the night may change that.
pub fn fixed(night: &Night, state: &State, condition: &Condition) -> Option<bool> {
    let mut may_change = false;
    condition.each_variable(&mut |var| may_change |= night.kept.iter().any(|kept| kept.0 == var));
    (!may_change).then(|| state.holds(condition))
}

/// The rules of the spots and phases that may be there: those within the night, and those that leave it.
pub fn present_rules(night: &Night, state: &State) -> [Vec<RuleId>; 2] {
    let may_be = |condition| fixed(night, state, condition) != Some(false);
    let spots = night.spots.iter().filter(|spot| may_be(&spot.element.when));
    let (exits, inner): (Vec<_>, Vec<_>) = spots.partition(|spot| spot.kind == SpotKind::Exit);
    let boss = night.boss.iter().filter(|boss| may_be(&boss.element.when));
    let phases = boss.clone().flat_map(|boss| &boss.phases).filter(|phase| may_be(&phase.weak_spot.when));
    [
        inner.iter().map(|spot| spot.rule).chain(phases.map(|phase| phase.hit)).collect(),
        exits.iter().map(|spot| spot.rule).chain(boss.map(|boss| boss.beaten)).collect(),
    ]
}

pub fn conceivable(story: &Story, night: &Night, state: &State) -> Option<FxHashSet<Outcome>> {
    let [mut inner, leaving] = present_rules(night, state);
    inner.retain(|&rule| !story.is_inert(&story.rules[rule].effects));
    // Phases that are always there fall in order, and all before the boss does.
    let phases = night.boss.iter().flat_map(|boss| &boss.phases);
    let sure: Vec<RuleId> = phases
        .filter(|phase| fixed(night, state, &phase.weak_spot.when) == Some(true))
        .map(|phase| phase.hit)
        .collect();
    let bits = |rules: &[RuleId]| {
        (0..inner.len()).filter(|&index| rules.contains(&inner[index])).fold(0u64, |bits, index| bits | 1 << index)
    };
    let needs = |rule: RuleId| match sure.iter().position(|&phase| phase == rule) {
        Some(position) => bits(&sure[..position]),
        None if night.boss.as_ref().is_some_and(|boss| boss.beaten == rule) => bits(&sure),
        None => 0,
    };
    let values = |state: &State| kept_values(story, night, night.kept.iter().map(|&(var, _)| state.get(var)));
    let (mut open, mut seen, mut outcomes) = (vec![(0, values(state))], FxHashSet::default(), FxHashSet::default());
    let mut scratch = state.clone();
    while let Some((fired, now)) = open.pop() {
        if seen.len() > MOST_STATES {
            return None;
        }
        if !seen.insert((fired, now.clone())) {
            continue;
        }
        let is_ready = |rule: RuleId| fired & needs(rule) == needs(rule);
        outcomes.extend(leaving.iter().filter(|&&rule| is_ready(rule)).map(|&rule| (rule, now.clone())));
        for (index, &rule) in
            inner.iter().enumerate().filter(|&(index, &rule)| fired >> index & 1 == 0 && is_ready(rule))
        {
            night.kept.iter().zip(&now).for_each(|(&(var, _), &value)| scratch.set(story, var, value));
            run_rule(story, &mut scratch, rule);
            open.push((fired | 1 << index, values(&scratch)));
        }
    }
    Some(outcomes)
}
