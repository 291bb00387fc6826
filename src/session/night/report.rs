//! What a move did, and what matters now.

use super::{NightTeller, offset, the};
use crate::engine::{Event, NightReport, Turn};
use crate::night::{Halt, Happening, Harm, Move};
use crate::session::{Part, Reply};
use crate::story::{Point, SpotKind, capitalised, counted};

const PRIMER: &str = "Time passes only when you move. Try right 3, jump right, push left or switch. \
                      Type scan, peek or moves to look about, go and a name to cross to it, or help.";

impl NightTeller<'_> {
    pub fn happening(self, happening: Happening) -> Option<Part> {
        let night = self.level.night;
        let boss = night.boss.as_ref();
        let named = |label: &str| capitalised(&the(label));
        let back = if self.world.checkpoint == 0 { "the start" } else { "the checkpoint" };
        let harm = |harm| match harm {
            Harm::Fall => "You fall".into(),
            Harm::Hazard(reality) => format!("You touch the {}", self.hazard(reality)),
            Harm::Attack => "You are still in its way, so you are hit".to_owned(),
        };
        Some(Part::Notice(match happening {
            Happening::Switched => return None,
            Happening::SwitchRefused => return Some(Part::Refusal("No room: it is solid on the other side.".into())),
            Happening::ThingReturned(thing) => {
                format!("{} falls, and is back where it began.", named(self.thing(thing)))
            }
            Happening::Reached(spot) if night.spots[spot].kind == SpotKind::Pickup => {
                format!("You collect {}.", the(&night.spots[spot].element.label))
            }
            Happening::Reached(_) => return None,
            Happening::Checkpoint(spot) => format!("Checkpoint: {}.", night.spots[spot].element.label),
            Happening::TimerStarted(timer) => format!("You set off {}.", the(&night.timers[timer].element.label)),
            Happening::TimerEnded(timer) => format!("Time is up for {}.", the(&night.timers[timer].element.label)),
            Happening::BossWoke if self.world.phase > 0 => return None,
            Happening::BossWoke => format!("{} wakes. {}", named(&boss?.element.label), boss?.element.description),
            Happening::AttackLanded { phase, attack } => {
                let label = &boss?.phases.get(phase)?.attacks.get(attack)?.element.label;
                return Some(Part::Listing(format!("{} lands.", named(label))));
            }
            Happening::BossHit { phase } => format!("You reach {}.", the(&boss?.phases.get(phase)?.weak_spot.label)),
            Happening::BossBeaten => format!("{} is beaten.", named(&boss?.element.label)),
            Happening::Shielded(cause) => format!("{}, but your shield holds.", harm(cause)),
            Happening::SentBack(cause) => format!("{}, and are back at {back}.", harm(cause)),
        }))
    }

    /// Completes the reply to a turn that ends in this night.
    pub fn finish(self, turn: &Turn, arrived: bool, reply: &mut Reply) {
        let reports: Vec<&NightReport> = turn.moves().collect();
        let happened = |test: fn(&Happening) -> bool| {
            turn.events.iter().any(|event| matches!(event, Event::Night(happening) if test(happening)))
        };
        if arrived {
            reply.push(Part::Setting(self.level.night.worlds[self.world.reality as usize].description.clone()));
            reply.parts.extend(self.powers().map(Part::Notice));
            reply.push(Part::Listing(format!("{}\n{PRIMER} {}", self.scan(), self.abilities())));
        } else if let (Some(first), Some(last)) = (reports.first(), reports.last()) {
            let (before, sent_back) = (self.with(first.before), happened(|it| matches!(it, Happening::SentBack(_))));
            if reports.iter().all(|report| report.ticks == 0) {
                return reply.push(Part::Refusal(last.halt.map(|halt| self.halt(halt, last.plan)).unwrap_or_default()));
            }
            if !sent_back {
                reply.parts.insert(0, Part::Listing(self.motion(&reports)));
            }
            reply.parts.extend(self.consequences(before).into_iter().map(Part::Listing));
            let new_goal = happened(|it| matches!(it, Happening::BossHit { .. } | Happening::BossWoke));
            let mut now = vec![if sent_back {
                format!("In the {}. {}", self.world.reality.name(), self.sides())
            } else {
                self.sides()
            }];
            now.extend(self.newly_near(before, new_goal));
            now.extend(self.clocks());
            reply.push(Part::Listing(now.join("\n")));
        } else if turn.refusal().is_none() {
            reply.push(Part::Listing(self.scan()));
        }
    }

    fn motion(self, reports: &[&NightReport]) -> String {
        let (Some(first), Some(last)) = (reports.first(), reports.last()) else { return String::new() };
        let (from, here) = (first.before.square(), self.world.square());
        let by = here.moved(-from.x, -from.y);
        let still = by == Point::default();
        let mut told = match last.plan {
            _ if reports.len() > 1 && !still => format!("Went {}", offset(by)),
            Move::Switch if still => format!("You are in the {}", self.world.reality.name()),
            Move::Switch => format!("You are in the {}, and fall {}", self.world.reality.name(), by.y),
            Move::Wait => "You wait".into(),
            _ if still => "You land where you were".into(),
            Move::Walk(..) => format!("Walked {}", offset(by)),
            Move::Push(..) => format!("Pushed {}", offset(by)),
            _ => format!("Landed {}", offset(by)),
        };
        told.extend(
            self.neighbour(here)
                .filter(|_| !still && !matches!(last.plan, Move::Push(..)))
                .map(|place| format!(", {place}")),
        );
        let beats = reports.iter().map(|report| report.beats()).sum::<i32>();
        if beats > 1 && !self.clocks().is_empty() {
            told += &format!(", in {}", counted(beats, "move"));
        }
        told.push('.');
        told.extend(last.halt.map(|halt| format!(" {}", self.halt(halt, last.plan))));
        told
    }

    fn halt(self, halt: Halt, plan: Move) -> String {
        let night = self.level.night;
        match halt {
            Halt::Wall => "A wall stops you.".into(),
            Halt::Gate(gate) => format!("{} is shut.", capitalised(&the(&night.gates[gate].label))),
            Halt::Thing(thing) => {
                let why = match plan {
                    _ if !night.things[thing].element.realities.has(self.world.reality) => {
                        format!("It moves only in the {}", self.world.reality.other().name())
                    }
                    Move::Push(..) => return "It will go no further that way.".into(),
                    _ if !self.can_stand(self.world.things[thing].moved(0, -1)) => "You can push it".into(),
                    _ => "You can push it, or jump onto it".into(),
                };
                format!("{} is in the way. {why}.", capitalised(&the(self.thing(thing))))
            }
            Halt::Drop => "You stop short of a drop.".into(),
            Halt::Hazard => format!("You stop short of the {}.", self.hazard(self.world.reality)),
            Halt::NothingToPush => "There is nothing beside you to push.".into(),
            Halt::NoPlatform => "You are not on a platform. To step off an edge, type drop left or drop right.".into(),
            Halt::NoRoom => {
                format!("You cannot switch here: in the {} this square is solid.", self.world.reality.other().name())
            }
        }
    }

    /// Things that moved and gates that swung, in both realities.
    fn consequences(self, before: Self) -> Vec<String> {
        let (mut told, there) = (Vec::new(), self.in_other_reality());
        for thing in self.level.things().filter(|&thing| self.world.things[thing] != before.world.things[thing]) {
            let (from, to) = (before.world.things[thing], self.world.things[thing]);
            let place = self.neighbour(to).map(|place| format!(", {place}")).unwrap_or_default();
            let moved =
                format!("{} moved {}{place}.", capitalised(self.thing(thing)), offset(to.moved(-from.x, -from.y)));
            let twin = there.neighbour(to).map_or_else(|| "moved with it".into(), |place| format!("is now {place}"));
            told.push(format!("{moved} In the {}, {} {twin}.", there.world.reality.name(), the(there.thing(thing))));
        }
        for index in self.level.gates() {
            let (gate, open) = (&self.level.night.gates[index], self.level.is_open(&self.world, index));
            if open != self.level.is_open(&before.world, index) {
                let only = gate.realities.0.filter(|&only| only != self.world.reality);
                let only = only.map(|only| format!(" in the {}", only.name())).unwrap_or_default();
                told.push(format!(
                    "{} {}{only}.",
                    capitalised(&the(&gate.label)),
                    if open { "opens" } else { "shuts" }
                ));
            }
        }
        told
    }

    /// Landmarks that have just come close, so that nobody has to scan after every step.
    fn newly_near(self, before: Self, with_goal: bool) -> Vec<String> {
        const CLOSE: i32 = 8;
        let mut landmarks = self.landmarks();
        landmarks.retain(|landmark| {
            let near =
                |teller: Self| landmark.realities.has(teller.world.reality) && teller.distance(landmark) <= CLOSE;
            near(self) && !near(before) && !landmark.is_done && self.distance(landmark) > 0
                || landmark.goal && with_goal
        });
        landmarks.iter().take(4).map(|landmark| self.locate(landmark)).collect()
    }
}
