//! From a list of deeds that works to commands that a person would type.

use pathfinding::prelude::bfs;

use super::Limit;
use super::analysis::Analysis;
use super::model::{Deed, Place};
use super::nights::polish;
use super::system::{Values, ZONE};
use crate::engine::{self, Command, State};
use crate::night::Assists;
use crate::story::VarId;

/// The most deeds that are put in order at a time.
const LONGEST_TIDIED: usize = 1000;

impl Analysis<'_> {
    /// Drops each deed, and whatever it made possible, if the rest still meets the goal.
    pub fn shorten(
        &self,
        from: &Values,
        mut deeds: Vec<usize>,
        is_goal: impl Fn(&Values) -> bool,
    ) -> Result<Vec<usize>, Limit> {
        let (system, mut trial, mut rest) = (self.system, from.clone(), Vec::new());
        loop {
            let (length, mut values, mut index) = (deeds.len(), from.clone(), 0);
            while index < deeds.len() {
                self.budget.check(0)?;
                trial.copy_from_slice(&values);
                rest.clear();
                for &deed in &deeds[index + 1..] {
                    // A plan only goes on through the stages, so a trial that is left behind stays behind.
                    if system.stage_of_deed(deed).is_some_and(|stage| stage > system.stage(&trial)) {
                        break;
                    }
                    rest.extend(system.stand_ins(deed).find(|&deed| system.play(deed, &mut trial).is_some()));
                }
                if is_goal(&trial) {
                    deeds.splice(index.., rest.iter().copied());
                } else {
                    system.play(deeds[index], &mut values).ok_or(Limit::Mismatch)?;
                    index += 1;
                }
            }
            if deeds.len() == length {
                return Ok(deeds);
            }
        }
    }

    /// Plays deeds through the engine, walking to each, and gives the commands that it took.
    pub fn perform(&self, deeds: &[usize], state: &mut State, values: &mut Values) -> Result<Vec<Command>, Limit> {
        let (system, mut commands) = (self.system, Vec::new());
        let (mut ahead, mut run) = (values.clone(), Vec::new());
        for (index, &deed) in deeds.iter().enumerate() {
            let zone = ahead[ZONE];
            let path = system.play(deed, &mut ahead).ok_or(Limit::Mismatch)?;
            let is_barrier = ahead[ZONE] != zone || index + 1 == deeds.len();
            if !is_barrier {
                run.push((deed, path));
            }
            if is_barrier || run.len() == LONGEST_TIDIED {
                self.perform_nearest_first(std::mem::take(&mut run), state, &mut commands)?;
            }
            if is_barrier {
                let (_, way) = self.way_to(state, |place| self.suits(&system.model.deeds[deed], place).then_some(0))?;
                self.obey(way.into_iter().chain([deed]), state, &mut commands)?;
            }
        }
        *values = ahead;
        let agrees = values
            .entries()
            .take(self.story.variables.len())
            .all(|(var, &value)| var == ZONE || !system.is_read[var] || state.get(var) == value);
        let place = system.index.get(&Place::of(state));
        if agrees && place.is_some_and(|&place| system.zone_of[place] == values[ZONE] as usize) {
            Ok(commands)
        } else {
            Err(Limit::Mismatch)
        }
    }

    /// Deeds in one zone that share no variable can be done in any order, so the nearest goes first.
    fn perform_nearest_first(
        &self,
        run: Vec<(usize, usize)>,
        state: &mut State,
        commands: &mut Vec<Command>,
    ) -> Result<(), Limit> {
        let deeds = &self.system.model.deeds;
        let mut last_user: rustc_hash::FxHashMap<VarId, usize> = Default::default();
        let (mut blockers, mut blocks) = (vec![0; run.len()], vec![Vec::new(); run.len()]);
        for (index, &(deed, path)) in run.iter().enumerate() {
            for earlier in deeds[deed].paths[path].touches.iter().filter_map(|touch| last_user.insert(touch.var, index))
            {
                blockers[index] += 1;
                blocks[earlier].push(index);
            }
        }
        let mut ready: Vec<usize> = (0..run.len()).filter(|&index| blockers[index] == 0).collect();
        while !ready.is_empty() {
            let (chosen, way) =
                self.way_to(state, |place| ready.iter().position(|&index| self.suits(&deeds[run[index].0], place)))?;
            let index = ready.remove(chosen);
            self.obey(way.into_iter().chain([run[index].0]), state, commands)?;
            for &later in &blocks[index] {
                blockers[later] -= 1;
                ready.extend((blockers[later] == 0).then_some(later));
            }
        }
        Ok(())
    }

    fn suits(&self, deed: &Deed, place: Place) -> bool {
        deed.from.map_or_else(|| place.is_plain(self.story), |from| from == place)
    }

    /// The shortest walk within the zone to a place that `wanted` has an answer for.
    fn way_to(&self, state: &State, wanted: impl Fn(Place) -> Option<usize>) -> Result<(usize, Vec<usize>), Limit> {
        let system = self.system;
        let here = *system.index.get(&Place::of(state)).ok_or(Limit::Mismatch)?;
        let onward = |&place: &usize| {
            system.walks[place].iter().map(|walk| walk.1).filter(|&next| system.zone_of[next] == system.zone_of[here])
        };
        let places =
            bfs(&here, onward, |&place| wanted(system.model.places[place]).is_some()).ok_or(Limit::Mismatch)?;
        let answer = places.last().and_then(|&place| wanted(system.model.places[place])).ok_or(Limit::Mismatch)?;
        let deed = |pair: &[usize]| Some(system.walks[pair[0]].iter().find(|walk| walk.1 == pair[1])?.0);
        Ok((answer, places.windows(2).filter_map(deed).collect()))
    }

    fn obey(
        &self,
        deeds: impl Iterator<Item = usize>,
        state: &mut State,
        commands: &mut Vec<Command>,
    ) -> Result<(), Limit> {
        for command in deeds.filter_map(|deed| self.system.model.deeds[deed].command.as_ref()) {
            let first = commands.len();
            match command {
                Command::Moves(moves) => {
                    commands.extend(polish(self.story, state, moves).into_iter().map(|plan| Command::Moves(vec![plan])))
                }
                other => commands.push(other.clone()),
            }
            for command in &commands[first..] {
                let turn = engine::apply(self.story, state, command, Assists::default());
                if turn.refusal().is_some_and(|refusal| !matches!(refusal, engine::Refusal::Loop(_))) {
                    return Err(Limit::Mismatch);
                }
            }
        }
        Ok(())
    }
}
