//! Moves that the player could make: the list of them, and the way to a landmark.

use super::landmarks::Landmark;
use super::{NightTeller, gap, offset, the};
use crate::engine::{Expansion, NightSearch};
use crate::night::{Happening, Harm, Move, Side};
use crate::session::Reply;
use crate::story::{Point, Rect, Size, capitalised, counted, join_words};

/// The states that `go` may try. It keeps the reply quick in any level.
const BUDGET: usize = 4000;

impl<'a> NightTeller<'a> {
    pub(super) fn search(self) -> NightSearch<'a> {
        NightSearch::new(self.view.story, self.level.night, self.view.state, self.level.setup.assists)
    }

    /// Each different move, and what it would do.
    pub fn options(self) -> Vec<(Move, String)> {
        let mut search = self.search();
        let mut found = search.expand(&search.visit(self.world));
        // A shorter walk or push ends somewhere on the way of the longest.
        let mut longest = Vec::new();
        found.retain(|next| match next.report.plan {
            Move::Walk(side, _) | Move::Push(side, _) => {
                let kind = (side, matches!(next.report.plan, Move::Walk(..)));
                let first = !longest.contains(&kind);
                longest.push(kind);
                first
            }
            _ => true,
        });
        found.sort_by_key(Expansion::is_harmful);
        let told = |next: &Expansion| {
            let cost = if next.report.beats() > 1 {
                format!(", and takes {}", counted(next.report.beats(), "move"))
            } else {
                String::new()
            };
            (next.report.plan, format!("{}{cost}", self.outcome(next)))
        };
        found.iter().map(told).collect()
    }

    /// "lands 3 right, beside the candle".
    pub(super) fn outcome(self, next: &Expansion) -> String {
        let harm = next.happenings().find_map(|happening| match happening {
            Happening::SentBack(harm) | Happening::Shielded(harm) => Some(harm),
            _ => None,
        });
        match harm {
            Some(Harm::Fall) => return "falls out of the night".into(),
            Some(Harm::Hazard(reality)) => return format!("ends in the {}", self.hazard(reality)),
            Some(Harm::Attack) => return "leaves you in the way of the attack".into(),
            None => {}
        }
        let (after, from) = (self.with(next.to.world), self.world.square());
        let by = after.world.square().moved(-from.x, -from.y);
        let mut told = vec![match next.report.plan {
            Move::Switch if by == Point::default() => format!("crosses to the {}", after.world.reality.name()),
            _ if by == Point::default() => "stays here".into(),
            Move::Walk(..) | Move::Push(..) => format!("ends {}", offset(by)),
            _ => format!("lands {}", offset(by)),
        }];
        told.extend(after.neighbour(after.world.square()).filter(|_| by != Point::default()));
        let moved = self.level.things().filter(|&thing| after.world.things[thing] != self.world.things[thing]);
        told.extend(moved.map(|thing| format!("moves {}", the(self.thing(thing)))));
        let night = self.level.night;
        told.extend(next.happenings().filter_map(|happening| match happening {
            Happening::Reached(spot) if !night.spots[spot].element.area.contains(after.world.square()) => {
                Some(format!("touches {}", the(&night.spots[spot].element.label)))
            }
            Happening::TimerStarted(timer) => Some(format!("starts {}", the(&night.timers[timer].element.label))),
            Happening::BossHit { .. } => Some(format!("scores against {}", the(&night.boss.as_ref()?.element.label))),
            _ => None,
        }));
        told.join(", ")
    }

    /// Walks and jumps to something named. Pushing and switching are left to the player.
    pub fn route_to(self, words: &str) -> Result<Vec<Move>, Reply> {
        let mut named = self.named(words);
        let Some(first) = named.first().cloned() else {
            return Err(Reply::puzzled(super::NO_SUCH_LANDMARK));
        };
        named.retain(|other| {
            other.realities.has(self.world.reality) && self.distance(other) <= self.distance(&first) + 12
        });
        named.dedup_by_key(|landmark| landmark.label);
        if named.len() > 1 {
            let labels = join_words(named.iter().map(|landmark| the(landmark.label)), "or");
            return Err(Reply::puzzled(format!("Which do you mean: {labels}?")));
        }
        let label = the(first.label);
        if !first.realities.has(self.world.reality) {
            let other = self.world.reality.other().name();
            return Err(Reply::refusal(format!("{} is only in the {other}. Switch first.", capitalised(&label))));
        }
        self.route(&first)
    }

    /// A push at whatever stands beside the player.
    pub fn push_beside(self) -> Result<Vec<Move>, Reply> {
        let has_thing =
            |&side: &Side| self.level.thing_at(&self.world, self.world.square().moved(side as i32, 0)).is_some();
        match Side::BOTH.into_iter().filter(has_thing).collect::<Vec<_>>()[..] {
            [side] => Ok(vec![Move::Push(side, 1)]),
            _ => Err(Reply::refusal("Stand beside it, then type push left or push right.")),
        }
    }

    pub fn route_to_square(self, square: Point) -> Result<Vec<Move>, Reply> {
        let is_there =
            |landmark: &Landmark| landmark.area.contains(square) && landmark.realities.has(self.world.reality);
        let column = (square.y - 1..self.level.night.size.height).map(|y| Point::new(square.x, y));
        let ground = column.into_iter().find(|&at| self.can_stand(at)).unwrap_or(square);
        let place = Landmark { label: "that place", area: Rect::new(ground, Size::new(1, 1)), ..Landmark::default() };
        self.route(&self.landmarks().into_iter().find(is_there).unwrap_or(place))
    }

    fn route(self, goal: &Landmark) -> Result<Vec<Move>, Reply> {
        let label = the(goal.label);
        if is_at(self.world.square(), goal) {
            return Err(Reply::refusal(format!("You are already there. {}", self.locate(goal))));
        }
        let mut search = self.search();
        let start = search.visit(self.world);
        let plain = |next: &Expansion| {
            !matches!(next.report.plan, Move::Push(..) | Move::Switch | Move::Wait)
                && next.report.before.things == next.report.after.things
        };
        let is_in_the_air = !goal.area.points().any(|at| self.can_stand(at));
        let arrives = |next: &Expansion| {
            is_at(next.to.world.square(), goal) || (is_in_the_air || next.leaving.is_some()) && self.touches(next, goal)
        };
        let mut route = search.route(start.clone(), BUDGET, plain, arrives).ok_or_else(|| {
            let place = offset(self.gap_to(goal.area));
            let advice = if self.world.warning > 0 {
                "The attack may be in the way: try wait, or moves."
            } else {
                "It may need a switch or a push first."
            };
            Reply::refusal(format!("Walking and jumping will not get you safely to {label}, {place}. {advice}"))
        })?;
        // Stop where the boss wakes, so that its goal attack is heard before it lands.
        let mut visit = start;
        let woke = route.iter().position(|&plan| {
            let next = search.try_move(&visit, plan);
            visit = next.to.clone();
            next.to.world.phase == 0 && next.happenings().any(|happening| happening == Happening::BossWoke)
        });
        route.truncate(woke.map_or(route.len(), |at| at + 1));
        Ok(route)
    }

    /// Whether a move passes through a landmark, perhaps in mid-air.
    fn touches(self, next: &Expansion, landmark: &Landmark) -> bool {
        let night = self.level.night;
        next.happenings().any(|happening| {
            let element = match (happening, &night.boss) {
                (Happening::Reached(spot), _) => &night.spots[spot].element,
                (Happening::TimerStarted(timer), _) => &night.timers[timer].element,
                (Happening::BossHit { phase }, Some(boss)) => &boss.phases[phase].weak_spot,
                _ => return false,
            };
            element.area == landmark.area
        })
    }
}

fn is_at(square: Point, landmark: &Landmark) -> bool {
    let gap = gap(square, landmark.area);
    gap.y == 0 && gap.x.abs() <= i32::from(landmark.solid)
}
