//! The named parts of a night.

use super::{NightTeller, offset, the};
use crate::session::typed::matching;
use crate::story::{Element, Realities, Reality, Rect, Size, SpotKind, capitalised, counted, fold};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Landmark<'a> {
    pub label: &'a str,
    /// Other words for it: its name, and its form in the other reality.
    pub aliases: [&'a str; 2],
    pub description: &'a str,
    pub area: Rect,
    pub realities: Realities,
    /// What it is for, and how it stands.
    pub role: String,
    /// Whether it is reached by standing beside it rather than on it.
    pub solid: bool,
    /// Whether the player must get to it to go on.
    pub goal: bool,
    /// Whether the player has been there, and has no more need of it.
    pub is_done: bool,
}

impl<'a> Landmark<'a> {
    fn of(element: &'a Element, role: impl Into<String>) -> Self {
        Self {
            label: &element.label,
            aliases: [&element.name, ""],
            description: &element.description,
            area: element.area,
            realities: element.realities,
            role: role.into(),
            solid: false,
            goal: false,
            is_done: false,
        }
    }
}

impl<'a> NightTeller<'a> {
    /// Those of both realities, the nearest first.
    pub(super) fn landmarks(self) -> Vec<Landmark<'a>> {
        let (level, world, night) = (self.level, &self.world, self.level.night);
        let mut all = Vec::new();
        for (index, spot) in level.spots(world) {
            let role = match spot.kind {
                SpotKind::Landmark => "",
                SpotKind::Checkpoint if world.checkpoint == index as i32 + 1 => "your checkpoint",
                SpotKind::Checkpoint => "a checkpoint",
                SpotKind::Pickup => "to collect",
                SpotKind::Exit => "the way out",
            };
            all.push(Landmark {
                goal: spot.kind == SpotKind::Exit,
                is_done: world.has_reached(index),
                ..Landmark::of(&spot.element, role)
            });
        }
        for index in level.things() {
            let (thing, other) = (&night.things[index], world.reality.other());
            let role = if thing.element.realities.has(world.reality) {
                "can be pushed".into()
            } else {
                format!("moves only in the {}", other.name())
            };
            all.push(Landmark {
                label: self.thing(index),
                aliases: [&thing.element.name, &thing.labels[other as usize]],
                area: Rect::new(world.things[index], Size::new(1, 1)),
                realities: Realities(None),
                solid: true,
                ..Landmark::of(&thing.element, role)
            });
        }
        for gate in level.gates() {
            let open = level.is_open(world, gate);
            let role = if open { "open" } else { "shut" };
            all.push(Landmark { solid: !open, ..Landmark::of(&night.gates[gate], role) });
        }
        for plate in level.plates().map(|plate| &night.plates[plate]) {
            let state =
                if level.is_pressed(world, &plate.element) { "weighed down, which helps" } else { "needs a weight" };
            let role = format!("{state} to open {}", the(&night.gates[plate.gate].label));
            all.push(Landmark::of(&plate.element, role));
        }
        for timer in level.timers().map(|timer| &night.timers[timer]) {
            let moves = counted(timer.moves + level.setup.gift.time, "move");
            let role = format!("touch it to open {} for {moves}", the(&night.gates[timer.gate].label));
            all.push(Landmark::of(&timer.element, role));
        }
        if let (Some(boss), Some((_, phase))) = (level.boss(), level.phases(world).next()) {
            let role = format!("reach it to get the better of {}", the(&boss.element.label));
            let is_fighting = level.in_arena(world);
            all.push(Landmark { goal: is_fighting, ..Landmark::of(&phase.weak_spot, role) });
            all.extend(
                (!is_fighting).then(|| Landmark { goal: true, ..Landmark::of(&boss.element, "waiting for you") }),
            );
        }
        all.sort_by_key(|landmark| self.distance(landmark));
        all
    }

    pub(super) fn distance(self, landmark: &Landmark) -> i32 {
        self.gap_to(landmark.area).steps_to(Default::default())
    }

    /// "Candle, 4 right: can be pushed."
    pub(super) fn locate(self, landmark: &Landmark) -> String {
        let only = landmark.realities.0.filter(|&only| only != self.world.reality);
        let place = offset(self.gap_to(landmark.area)) + &only.map(in_the).unwrap_or_default();
        let colon = if landmark.role.is_empty() { "" } else { ": " };
        format!("{}, {place}{colon}{}.", capitalised(landmark.label), landmark.role)
    }

    /// The landmarks that some words could name, those of this reality first.
    pub(super) fn named(self, words: &str) -> Vec<Landmark<'a>> {
        let mut all = self.landmarks();
        all.extend(
            self.level
                .boss()
                .filter(|_| self.level.in_arena(&self.world))
                .map(|boss| Landmark { solid: true, ..Landmark::of(&boss.element, "") }),
        );
        all.sort_by_key(|landmark| !landmark.realities.has(self.world.reality));
        let names = |index: usize| {
            [all[index].label].into_iter().chain(all[index].aliases).map(move |name| (index, fold(name)))
        };
        let names: Vec<(usize, String)> = (0..all.len()).flat_map(names).collect();
        let mut found = matching(&fold(words), names.iter().map(|(index, name)| (*index, name.as_str())));
        found.dedup();
        found.into_iter().map(|index| all[index].clone()).collect()
    }

    /// What a place is next to, for saying where something has ended up.
    pub(super) fn neighbour(self, at: crate::story::Point) -> Option<String> {
        let own = Rect::new(at, Size::new(1, 1));
        let mut near = self.landmarks();
        near.retain(|landmark| landmark.realities.has(self.world.reality) && !(landmark.solid && landmark.area == own));
        let apart = |landmark: &Landmark| super::gap(at, landmark.area);
        let nearest = near.iter().min_by_key(|landmark| apart(landmark).steps_to(Default::default()))?;
        let relation = match (apart(nearest).x.abs(), apart(nearest).y) {
            (0, 0) => "at",
            (0, 1) if nearest.solid => "on",
            (1, 0) => "beside",
            (0, -4..=-1) => "below",
            _ => return None,
        };
        Some(format!("{relation} {}", the(nearest.label)))
    }
}

fn in_the(reality: Reality) -> String {
    format!(" in the {}", reality.name())
}
