//! Building a sentence by pointing: a verb, perhaps an item, and a thing.

use super::{Game, Millis};
use crate::engine::Command;
use crate::story::{Action, Direction, ObjectId, Point, VerbId};

impl Game {
    /// What picking a thing would do now. Nothing, if it would become the first of two nouns.
    fn action_on(&self, target: ObjectId) -> Option<Action> {
        let view = self.session.view();
        match (self.verb, self.item) {
            (verb, Some(item)) if item == target => Some(Action::on(verb.unwrap_or(VerbId::USE), target)),
            (Some(verb), Some(item)) => Some(Action { verb, target, item: Some(item) }),
            (None, Some(item)) => Some(view.obvious_with(item, target)),
            (verb, None) if view.state.carries(target) && verb.is_none_or(|verb| view.takes_item(verb)) => None,
            (Some(verb), None) => Some(Action::on(verb, target)),
            (None, None) => Some(view.obvious(target)),
        }
    }

    /// "Use iron key on tower door".
    pub(super) fn sentence_for(&self, action: Action) -> String {
        let story = self.session.story();
        let item = action.item.map(|item| format!(" {} {}", story.objects[item].label, action.verb.preposition()));
        format!("{}{} {}", story.verbs[action.verb].label, item.unwrap_or_default(), story.objects[action.target].label)
    }

    /// The sentence so far, with the thing that is being pointed at.
    pub fn sentence(&self, pointed: Option<ObjectId>) -> String {
        let (story, verb) = (self.session.story(), self.verb.unwrap_or(VerbId::USE));
        match (pointed.and_then(|target| self.action_on(target)), self.item.or(pointed)) {
            (Some(action), _) if self.item.is_some() && action.item.is_none() => {
                format!(
                    "{} {} ... or pick it again to {} it by itself",
                    self.sentence_for(action),
                    verb.preposition(),
                    story.verbs[verb].name
                )
            }
            (Some(action), _) => self.sentence_for(action),
            (None, Some(item)) => {
                format!("{} {} {} ...", story.verbs[verb].label, story.objects[item].label, verb.preposition())
            }
            (None, None) => self.verb.map(|verb| format!("{} ...", story.verbs[verb].label)).unwrap_or_default(),
        }
    }

    pub fn pick(&mut self, target: ObjectId, now: Millis) {
        match self.action_on(target) {
            Some(action) => self.perform(Command::Act(action), now),
            None => self.item = Some(target),
        }
    }

    /// A verb's button. A second press lets it go.
    pub fn arm(&mut self, verb: VerbId) {
        self.item = self.item.filter(|_| self.verb.is_none() && self.session.view().takes_item(verb));
        self.verb = Some(verb).filter(|_| self.verb != Some(verb));
    }

    /// A verb's key acts on the selected thing at once, unless that thing cannot be its first noun.
    pub fn press_verb(&mut self, verb: VerbId, now: Millis) {
        let had_item = self.item.is_some();
        self.arm(verb);
        let fits = |&target: &ObjectId| had_item || verb != VerbId::GIVE || self.session.state().carries(target);
        if let Some(target) =
            self.selected.filter(fits).filter(|&target| self.verb.is_some() && self.item != Some(target))
        {
            self.pick(target, now);
        }
    }

    /// Returns whether there was anything to cancel.
    pub fn cancel(&mut self) -> bool {
        self.verb.take().is_some() | self.item.take().is_some() | std::mem::take(&mut self.hotspots)
    }

    /// The things in view from left to right, then those carried.
    fn in_order(&self) -> Vec<(ObjectId, Option<Point>)> {
        let view = self.session.view();
        let mut things: Vec<_> =
            view.things().map(|seen| (seen.object, Some(view.bounds(seen.object, seen.at).centre()))).collect();
        things.sort_by_key(|&(_, centre)| centre);
        things.into_iter().chain(view.state.carried().iter().map(|&object| (object, None))).collect()
    }

    pub fn step_selection(&mut self, by: isize) {
        let order = self.in_order();
        let at = order.iter().position(|&(object, _)| Some(object) == self.selected);
        let next = at.map_or(by.min(0), |at| at as isize + by);
        self.selected = next.checked_rem_euclid(order.len() as isize).map(|next| order[next as usize].0);
    }

    /// Goes to the next carried thing.
    pub fn select_pocket(&mut self) {
        let carried = self.session.state().carried();
        let next = carried.iter().position(|&object| Some(object) == self.selected).map_or(0, |at| at + 1);
        self.selected = carried.get(next).or(carried.first()).copied().or(self.selected);
    }

    /// In a tile room the arrows walk, and elsewhere they move the selection.
    pub fn arrow(&mut self, direction: Direction, now: Millis) {
        if self.session.view().scene().tiles().is_some() {
            return self.walk(direction, now);
        }
        let order = self.in_order();
        let from = order.iter().find(|&&(object, _)| Some(object) == self.selected).map(|&(_, centre)| centre);
        match (direction, from) {
            (Direction::East, _) | (Direction::South, None | Some(None)) => self.step_selection(1),
            (Direction::West, _) | (Direction::North, None | Some(None)) => self.step_selection(-1),
            (_, Some(Some(from))) => {
                let sign = direction.from(Point::default()).y;
                let beyond = order
                    .iter()
                    .filter_map(|&(object, centre)| Some((object, centre?)))
                    .filter(|(_, at)| (at.y - from.y) * sign > 0);
                match beyond.min_by_key(|(_, at)| at.steps_to(from)) {
                    Some((object, _)) => self.selected = Some(object),
                    None if direction == Direction::South => self.select_pocket(),
                    None => {}
                }
            }
        }
    }

    /// Selects whatever the player comes up to, so that Enter or a verb acts on it.
    fn walk(&mut self, direction: Direction, now: Millis) {
        let (sentence, view) = ((self.verb, self.item), self.session.view());
        if view.scene().tiles().is_some_and(|map| map.is_floor(direction.from(view.state.position()))) {
            self.perform(Command::Walk(direction, 1), now);
        }
        let (view, here) = (self.session.view(), self.session.state().position());
        let near = view.things().filter(|seen| seen.at.steps_to(here) <= 1);
        self.selected = near.min_by_key(|seen| seen.at.steps_to(direction.from(here))).map(|seen| seen.object);
        (self.verb, self.item) = sentence;
    }

    pub fn answer(&mut self, index: usize, now: Millis) {
        if let Some(&choice) = self.session.view().choices().get(index) {
            self.perform(Command::Choose(choice), now);
        }
    }
}
