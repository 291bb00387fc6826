//! The model cut down to size. Places that can be walked between freely become one zone, and the
//! story is cut at its one-way passages into stages, each with only the variables that matter there.

use pathfinding::prelude::strongly_connected_components;
use rustc_hash::FxHashSet;

use super::model::{Deed, Mark, Model, Path, Place, PlaceIndex, Touch, Update, ValueSet};
use super::order::ranks;
use crate::engine::{Command, State};
use crate::story::{Outcome, Story, Table, Value, VarId};

/// A state as the solver sees it. The scene's slot holds the zone.
pub type Values = Table<VarId, Value>;
pub const ZONE: VarId = VarId::SCENE;
/// Nothing touches it, and it is every stage's last level, so that all diagrams end alike.
pub const FLOOR: VarId = VarId::CONVERSATION;

/// One path of one deed, within a stage or out of it.
pub struct Transition {
    pub deed: usize,
    pub path: usize,
    pub from: usize,
    pub to: usize,
    /// From the top of the order down, on variables of either stage only.
    pub touches: Vec<Touch>,
}

#[derive(Default)]
pub struct Stage {
    /// From the top down.
    pub levels: Vec<VarId>,
    /// For each level, the transitions within the stage that change something and touch nothing higher.
    pub by_top: Vec<Vec<usize>>,
    pub exits: Vec<usize>,
    pub transitions: std::ops::Range<usize>,
    zones: Vec<usize>,
}

pub struct System {
    pub model: Model,
    pub start: Values,
    pub ranks: Table<VarId, u32>,
    pub index: PlaceIndex,
    /// By place.
    pub zone_of: Vec<usize>,
    /// By place: each deed that only moves the player, and the place that it leads to.
    pub walks: Vec<Vec<(usize, usize)>>,
    /// By zone.
    pub stage_of: Vec<usize>,
    has_plain_place: Vec<bool>,
    /// Whether diagrams hold the zone as a bit for each, beyond the story's variables, rather than as one level.
    has_zone_bits: bool,
    deed_zones: Vec<Option<usize>>,
    /// No transition leads to an earlier one.
    pub stages: Vec<Stage>,
    pub transitions: Vec<Transition>,
    pub is_read: Table<VarId, bool>,
}

/// Each node's group, with groups numbered so that edges never lead backward.
fn components(edges: &[Vec<usize>]) -> (Vec<usize>, usize) {
    let nodes: Vec<usize> = (0..edges.len()).collect();
    let groups = strongly_connected_components(&nodes, |&node| edges[node].iter().copied());
    let mut group_of = vec![0; edges.len()];
    for (index, group) in groups.iter().rev().enumerate() {
        group.iter().for_each(|&node| group_of[node] = index);
    }
    (group_of, groups.len())
}

/// Makes each path test and move the bits that say which zone the player is in.
fn add_zone_bits(model: &mut Model, zone: impl Fn(Place) -> usize, bits: &[Option<VarId>], has_plain_place: &[bool]) {
    let touch = |zone: usize, from: Value, to: Value| {
        Some(Touch {
            var: bits[zone]?,
            needs: Some(ValueSet::range(from, from)),
            update: (from != to).then(|| Update::set(to)),
        })
    };
    for deed in &mut model.deeds {
        for path in &mut deed.paths {
            match deed.from.map(|from| (zone(from), zone(path.to))) {
                Some((from, to)) if from == to => path.touches.extend(touch(from, 1, 1)),
                Some((from, to)) => path.touches.extend(touch(from, 1, 0).into_iter().chain(touch(to, 0, 1))),
                None => path.touches.extend(
                    (0..bits.len()).filter(|&zone| !has_plain_place[zone]).filter_map(|zone| touch(zone, 0, 0)),
                ),
            }
        }
    }
}

impl System {
    pub fn new(story: &Story, start: &State, mut model: Model, has_zone_bits: bool) -> Self {
        let index: PlaceIndex = model.places.iter().copied().zip(0..).collect();
        let mut is_read = story.variables.map(|_| false);
        let touches = model.deeds.iter().flat_map(|deed| &deed.paths).flat_map(|path| &path.touches);
        touches.filter(|touch| touch.needs.is_some()).for_each(|touch| is_read[touch.var] = true);

        let mut walks = vec![Vec::new(); model.places.len()];
        for (id, deed) in model.deeds.iter().enumerate().filter(|(_, deed)| deed.total) {
            let only_moves = |path: &Path| {
                path.to == deed.paths[0].to
                    && path.touches.iter().all(|touch| touch.update.is_none() || !is_read[touch.var])
            };
            if let Some(from) = deed.from.filter(|_| deed.paths.iter().all(only_moves)) {
                walks[index[&from]].push((id, index[&deed.paths[0].to]));
            }
        }
        let (zone_of, zones) =
            components(&walks.iter().map(|walks| walks.iter().map(|walk| walk.1).collect()).collect::<Vec<_>>());
        let mut passages = vec![Vec::new(); zones];
        for (from, deed) in model.deeds.iter().filter_map(|deed| Some((deed.from?, deed))) {
            passages[zone_of[index[&from]]].extend(deed.paths.iter().map(|path| zone_of[index[&path.to]]));
        }
        let (stage_of, count) = components(&passages);
        let mut stages: Vec<Stage> = (0..count).map(|_| Stage::default()).collect();
        (0..zones).for_each(|zone| stages[stage_of[zone]].zones.push(zone));
        let mut has_plain_place = vec![false; zones];
        model.places.iter().zip(&zone_of).for_each(|(place, &zone)| has_plain_place[zone] |= place.is_plain(story));

        let mut values: Values = story.variables.ids().map(|var| start.get(var)).collect();
        values[ZONE] = zone_of[0] as Value;
        if has_zone_bits {
            let needs_bit = |zone: usize| stages[stage_of[zone]].zones.len() > 1;
            let bits: Vec<_> =
                (0..zones).map(|zone| needs_bit(zone).then(|| values.push(Value::from(zone == zone_of[0])))).collect();
            bits.iter().flatten().for_each(|_| _ = is_read.push(true));
            add_zone_bits(&mut model, |place| zone_of[index[&place]], &bits, &has_plain_place);
        }
        let mut system = Self {
            ranks: ranks(&model, &index, &is_read),
            has_zone_bits,
            deed_zones: model.deeds.iter().map(|deed| deed.from.map(|place| zone_of[index[&place]])).collect(),
            model,
            start: values,
            index,
            zone_of,
            walks,
            stage_of,
            has_plain_place,
            stages,
            transitions: Vec::new(),
            is_read,
        };
        let deeds = system.deeds_by_stage();
        system.choose_levels(&deeds);
        deeds.iter().enumerate().for_each(|(stage, deeds)| system.compile(stage, deeds));
        system
    }

    /// Whether the zone varies within any stage, so that it matters how it is held.
    pub fn has_many_zones(&self) -> bool {
        self.stages.iter().any(|stage| stage.zones.len() > 1)
    }

    pub fn zone(&self, place: Place) -> usize {
        self.zone_of[self.index[&place]]
    }

    pub fn winning_zone(&self) -> Option<usize> {
        self.model.places.iter().find(|place| place.outcome() == Some(Outcome::Won)).map(|&place| self.zone(place))
    }

    pub fn stage(&self, values: &Values) -> usize {
        self.stage_of[values[ZONE] as usize]
    }

    /// Nothing, for a deed that can be done in any.
    pub fn stage_of_deed(&self, deed: usize) -> Option<usize> {
        self.deed_zones[deed].map(|zone| self.stage_of[zone])
    }

    /// The deed, and if it is a way through a night, the ways through it with other powers.
    pub fn stand_ins(&self, deed: usize) -> impl Iterator<Item = usize> {
        let deeds = &self.model.deeds;
        let is_night = matches!(deeds[deed].command, Some(Command::Moves(_)));
        let is_alike =
            move |other: &usize| is_night && deeds[*other].from == deeds[deed].from && deeds[*other].command.is_some();
        let first = (0..deed).rev().take_while(is_alike).last().unwrap_or(deed);
        std::iter::once(deed).chain((first..deeds.len()).take_while(is_alike))
    }

    pub fn path(&self, transition: usize) -> &Path {
        &self.deed(transition).paths[self.transitions[transition].path]
    }

    pub fn deed(&self, transition: usize) -> &Deed {
        &self.model.deeds[self.transitions[transition].deed]
    }

    /// The rule or choice that a transition's command sets off.
    pub fn cause(&self, transition: usize) -> Option<Mark> {
        self.path(transition).marks.first().copied()
    }

    fn deeds_by_stage(&self) -> Vec<Vec<usize>> {
        let mut deeds = vec![Vec::new(); self.stages.len()];
        let plain = |stage: &usize| self.stages[*stage].zones.iter().any(|&zone| self.has_plain_place[zone]);
        let plain_stages: Vec<usize> = (0..self.stages.len()).filter(plain).collect();
        for (id, deed) in self.model.deeds.iter().enumerate() {
            match deed.from {
                Some(place) => deeds[self.stage_of[self.zone(place)]].push(id),
                None => plain_stages.iter().for_each(|&stage| deeds[stage].push(id)),
            }
        }
        deeds
    }

    /// A variable has a level from the first stage that writes it to the last that reads it.
    fn choose_levels(&mut self, deeds: &[Vec<usize>]) {
        let mut spans = self.start.map(|_| (usize::MAX, 0));
        for (stage, deeds) in deeds.iter().enumerate() {
            for touch in deeds.iter().flat_map(|&deed| &self.model.deeds[deed].paths).flat_map(|path| &path.touches) {
                let (first, end) = &mut spans[touch.var];
                *first = if touch.update.is_some() { stage.min(*first) } else { *first };
                *end = if touch.needs.is_some() { stage + 1 } else { *end };
            }
        }
        spans[FLOOR] = (0, self.stages.len());
        spans[ZONE] = if self.has_zone_bits { (0, 0) } else { spans[FLOOR] };
        let mut order: Vec<VarId> = self.start.ids().collect();
        order.sort_by_key(|&var| self.ranks[var]);
        for var in order {
            (spans[var].0..spans[var].1).for_each(|stage| self.stages[stage].levels.push(var));
        }
    }

    fn compile(&mut self, from: usize, deeds: &[usize]) {
        let stage = &self.stages[from];
        let own: FxHashSet<VarId> = stage.levels.iter().copied().collect();
        let (first, mut by_top, mut exits) = (self.transitions.len(), vec![Vec::new(); own.len()], Vec::new());
        let plain =
            stage.zones.iter().filter(|&&zone| self.has_plain_place[zone]).map(|&zone| (zone as Value, zone as Value));
        let plain = ValueSet(plain.collect());
        for &id in deeds {
            let deed = &self.model.deeds[id];
            let zone = deed.from.map(|place| self.zone(place));
            for (number, path) in deed.paths.iter().enumerate() {
                if path.touches.iter().any(|touch| !own.contains(&touch.var) && !touch.allows(self.start[touch.var])) {
                    continue;
                }
                let lands = zone.map(|_| self.zone(path.to)).filter(|&lands| Some(lands) != zone);
                let to = lands.map_or(from, |zone| self.stage_of[zone]);
                let mut touches: Vec<Touch> =
                    path.touches.iter().filter(|touch| own.contains(&touch.var)).cloned().collect();
                let needs = zone.map_or_else(|| plain.clone(), |zone| ValueSet::range(zone as Value, zone as Value));
                if !self.has_zone_bits && (lands.is_some() || needs.0.len() < stage.zones.len()) {
                    touches.push(Touch {
                        var: ZONE,
                        needs: Some(needs),
                        update: lands.map(|zone| Update::set(zone as Value)),
                    });
                }
                touches.sort_by_key(|touch| self.ranks[touch.var]);
                if to != from {
                    exits.push(self.transitions.len());
                } else if touches.iter().any(|touch| touch.update.is_some()) {
                    by_top[level_of(&stage.levels, &self.ranks, touches[0].var)].push(self.transitions.len());
                }
                self.transitions.push(Transition { deed: id, path: number, from, to, touches });
            }
        }
        let stage = &mut self.stages[from];
        (stage.by_top, stage.exits, stage.transitions) = (by_top, exits, first..self.transitions.len());
    }

    /// The highest level that a transition touches.
    pub fn top(&self, transition: usize) -> usize {
        let Transition { from, touches, .. } = &self.transitions[transition];
        level_of(&self.stages[*from].levels, &self.ranks, touches.first().map_or(FLOOR, |touch| touch.var))
    }

    /// Plays a deed on one state, and says which path it took.
    pub fn play(&self, deed: usize, values: &mut Values) -> Option<usize> {
        let zone = values[ZONE] as usize;
        if !self.deed_zones[deed].map_or(self.has_plain_place[zone], |own| own == zone) {
            return None;
        }
        let deed = &self.model.deeds[deed];
        let number =
            deed.paths.iter().position(|path| path.touches.iter().all(|touch| touch.allows(values[touch.var])))?;
        deed.paths[number].touches.iter().for_each(|touch| values[touch.var] = touch.after(values[touch.var]));
        if deed.from.is_some_and(|from| from != deed.paths[number].to) {
            values[ZONE] = self.zone(deed.paths[number].to) as Value;
        }
        Some(number)
    }
}

fn level_of(levels: &[VarId], ranks: &Table<VarId, u32>, var: VarId) -> usize {
    levels.partition_point(|&level| ranks[level] < ranks[var])
}
