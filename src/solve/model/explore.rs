//! Building the model, by trying every command in every place that it leads to.

use rustc_hash::FxHashSet;

use super::actions::Actions;
use super::symbolic::Symbolic;
use super::{Deed, Mark, Model, Path, Place, Touch, ValueSet};
use crate::engine::{Command, Refusal, Runner, State, Stop, Store};
use crate::solve::nights::{NightBook, inputs};
use crate::solve::{Budget, Limit};
use crate::story::{
    Action, Effect, NodeId, ObjectId, RuleId, RuleOrigin, Story, Table, Value, VarId, VariableKind, Whereabouts,
};

struct Explorer<'a> {
    story: &'a Story,
    budget: &'a Budget,
    actions: Actions<'a>,
    store: Symbolic<'a>,
    model: Model,
    known: FxHashSet<Place>,
    /// The actions on carried things that must be tried anew in each plain place.
    roaming: Option<Vec<Action>>,
    bytes: usize,
}

impl Model {
    /// Follows every command from the start, as if each of its conditions could be met.
    pub fn build(
        story: &Story,
        start: &State,
        nights: &NightBook,
        thorough: &FxHashSet<RuleId>,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (constants, first) = (constants(story, start), Place::of(start));
        let mut explorer = Explorer {
            story,
            budget,
            actions: Actions::new(story, thorough),
            store: Symbolic::new(story, &constants),
            model: Self { places: vec![first], deeds: Vec::new() },
            known: [first].into_iter().collect(),
            roaming: None,
            bytes: 0,
        };
        let mut next = 0;
        while let Some(&place) = explorer.model.places.get(next) {
            next += 1;
            budget.check(explorer.bytes)?;
            match place.node() {
                _ if place.outcome().is_some() => {}
                Some(node) => explorer.conversation(place, node)?,
                None if place.is_night(story) => explorer.night(place, nights)?,
                None => explorer.room(place)?,
            }
        }
        Ok(explorer.model)
    }
}

impl<'a> Explorer<'a> {
    fn deed(
        &mut self,
        from: Place,
        command: Option<Command>,
        run: impl Fn(&mut Symbolic<'a>) -> Stop,
    ) -> Result<Deed, Limit> {
        let (mut paths, total) = self.store.paths(from, self.budget, run)?;
        let total = total && paths.iter().all(|path| path.to != from);
        let is_told =
            |mark: &Mark| !matches!(*mark, Mark::Rule(rule) if self.story.rules[rule].origin == RuleOrigin::Implied);
        paths.retain(|path| {
            path.to != from || path.touches.iter().any(|touch| touch.update.is_some()) || path.marks.iter().any(is_told)
        });
        Ok(Deed { from: Some(from), command, paths, total })
    }

    fn keep(&mut self, deed: Deed) {
        for path in &deed.paths {
            self.bytes += 300 + 250 * path.touches.len();
            if deed.from.is_some() && self.known.insert(path.to) {
                self.model.places.push(path.to);
            }
        }
        if !deed.paths.is_empty() {
            self.model.deeds.push(deed);
        }
    }

    fn conversation(&mut self, place: Place, node: NodeId) -> Result<(), Limit> {
        let story = self.story;
        for &choice in &story.nodes[node].choices {
            let deed =
                self.deed(place, Some(Command::Choose(choice)), |store| Runner::new(story, store).choose(choice))?;
            self.keep(deed);
        }
        Ok(())
    }

    fn room(&mut self, place: Place) -> Result<(), Limit> {
        let (story, scene) = (self.story, place.scene());
        for &object in story.scenes[scene].objects.iter().filter(|&&object| !story.objects[object].scenery) {
            let seen = self.deed(place, None, |store| {
                store.mark(Mark::Object(object));
                Runner::new(story, store).reach(object).map(drop)
            })?;
            self.keep(seen);
            for action in self.actions.on(scene, object) {
                let deed = self.act(place, action, Whereabouts::Shown)?;
                self.keep(deed);
            }
        }
        let on_carried = |actions: &Actions| -> Vec<Action> {
            actions.portable.iter().flat_map(|&object| actions.on(scene, object)).collect()
        };
        let first_plain = place.is_plain(story) && self.roaming.is_none();
        let actions =
            self.roaming.clone().filter(|_| place.is_plain(story)).unwrap_or_else(|| on_carried(&self.actions));
        let mut roaming = Vec::new();
        for action in actions {
            self.store.minds_the_place = false;
            let mut deed = self.act(place, action, Whereabouts::Carried)?;
            if first_plain && !self.store.minds_the_place {
                deed.from = None;
            } else {
                roaming.push(action);
            }
            self.keep(deed);
        }
        if first_plain {
            self.roaming = Some(roaming);
        }
        Ok(())
    }

    fn act(&mut self, place: Place, action: Action, target_is: Whereabouts) -> Result<Deed, Limit> {
        let story = self.story;
        let carried = |store: &mut Symbolic, item: ObjectId| {
            store.assume(story.objects[item].whereabouts, Whereabouts::Carried as Value)
        };
        let mut deed = self.deed(place, Some(Command::Act(action)), |store| {
            let possible = action.item != Some(action.target)
                && store.assume(story.objects[action.target].whereabouts, target_is as Value)
                && action.item.is_none_or(|item| carried(store, item));
            if possible { Runner::new(story, store).act(action) } else { Err(Refusal::NotHere(action.target)) }
        })?;
        let assumed = |touch: &Touch| {
            [Some(action.target), action.item]
                .into_iter()
                .flatten()
                .any(|object| story.objects[object].whereabouts == touch.var)
        };
        deed.total &= deed.paths.iter().all(|path| !path.touches.iter().any(assumed));
        Ok(deed)
    }

    /// A whole night is one step, known for each set of day conditions that has been searched.
    fn night(&mut self, place: Place, nights: &NightBook) -> Result<(), Limit> {
        let (story, scene) = (self.story, place.scene());
        let Some(night) = story.scenes[scene].night() else { return Ok(()) };
        let inputs = inputs(story, night);
        let read =
            |&var: &VarId| Touch { var, needs: Some(ValueSet::range(0, story.variables[var].max)), update: None };
        let reading = Path { touches: inputs.iter().map(read).collect(), to: place, marks: Vec::new() };
        self.keep(Deed { from: Some(place), command: None, paths: vec![reading], total: false });
        for (values, exits) in nights.searched(scene) {
            for exit in exits {
                let mut deed = self.deed(place, Some(Command::Moves(exit.moves.clone())), |store| {
                    if !inputs.iter().zip(values).all(|(&var, &value)| store.assume(var, value)) {
                        return Err(Refusal::NotAtNight);
                    }
                    store.mark(Mark::Rule(exit.leaving));
                    night.kept.iter().zip(&exit.values).for_each(|(&(var, _), &value)| store.set(var, value));
                    Runner::new(story, store).run(exit.leaving)
                })?;
                deed.total = false;
                self.keep(deed);
            }
        }
        Ok(())
    }
}

/// The variables that never change, or whose changes nothing can notice, with their values.
fn constants(story: &Story, start: &State) -> Table<VarId, Option<Value>> {
    let mut changes =
        story.variables.map(|variable| matches!(variable.kind, VariableKind::Once(_) | VariableKind::Visited(_)));
    for (effects, _) in story.effect_lists() {
        Effect::each(effects, &mut |effect| effect.written().into_iter().for_each(|var| changes[var] = true));
    }
    // A last `enter` rule that only speaks does the same to the game whether or not it is used up.
    for rule in story.scenes.iter().filter_map(|scene| scene.enter.last()).map(|&rule| &story.rules[rule]) {
        rule.once.into_iter().for_each(|once| changes[once] = !story.is_inert(&rule.effects));
    }
    story.variables.ids().map(|var| (!changes[var]).then(|| start.get(var))).collect()
}
