//! Runs the engine's own rules on unknown values, once for each way that they can go.

use super::touch::{Touch, Update, ValueSet};
use super::{Mark, Path, Place};
use crate::engine::{Event, Refusal, State, Stop, Store};
use crate::solve::{Budget, Limit};
use crate::story::{Effect, Id, Story, Table, Value, VarId, VariableKind, Whereabouts};

pub struct Symbolic<'a> {
    story: &'a Story,
    /// The value of each variable that nothing can change.
    constants: &'a Table<VarId, Option<Value>>,
    place: Place,
    unknowns: Vec<(VarId, ValueSet, Update)>,
    marks: Vec<Mark>,
    /// Which way each question goes in this run. Questions past the end go the way of yes.
    answers: Vec<bool>,
    asked: usize,
    /// Whether any run has depended on where the player is, or changed it.
    pub minds_the_place: bool,
}

impl<'a> Symbolic<'a> {
    pub fn new(story: &'a Story, constants: &'a Table<VarId, Option<Value>>) -> Self {
        let (unknowns, marks, answers) = Default::default();
        Self { story, constants, place: Place::default(), unknowns, marks, answers, asked: 0, minds_the_place: false }
    }

    /// Every way that `run` can go, refusals aside, and whether none is refused.
    pub fn paths(
        &mut self,
        from: Place,
        budget: &Budget,
        run: impl Fn(&mut Self) -> Stop,
    ) -> Result<(Vec<Path>, bool), Limit> {
        let (mut paths, mut total) = (Vec::new(), true);
        self.answers.clear();
        for runs in 1usize.. {
            (self.place, self.asked) = (from, 0);
            self.unknowns.clear();
            self.marks.clear();
            match run(self) {
                Ok(()) => paths.push(self.path()),
                Err(Refusal::Loop(_)) => {
                    let mut path = Path { to: from, marks: vec![Mark::Loop], ..self.path() };
                    path.touches.iter_mut().for_each(|touch| touch.update = None);
                    paths.push(path);
                    total = false;
                }
                Err(_) => total = false,
            }
            if runs % 256 == 0 {
                budget.check(paths.len() * (100 + self.unknowns.len() * 100))?;
            }
            let Some(last_yes) = self.answers.iter().rposition(|&answer| answer) else { break };
            self.answers.truncate(last_yes);
            self.answers.push(false);
        }
        Ok((paths, total))
    }

    fn path(&self) -> Path {
        let touch = |(var, values, update): &(VarId, ValueSet, Update)| {
            let max = self.story.variables[*var].max;
            let changes = values.only().map_or(*update != Update::none(max), |value| update.apply(value) != value);
            let needs = (values.0 != [(0, max)]).then(|| values.clone());
            (changes || needs.is_some()).then_some(Touch { var: *var, needs, update: changes.then_some(*update) })
        };
        Path {
            touches: self.unknowns.iter().filter_map(touch).collect(),
            to: self.place.canonical(),
            marks: self.marks.clone(),
        }
    }

    fn unknown(&mut self, var: VarId) -> &mut (VarId, ValueSet, Update) {
        let index = self.unknowns.iter().position(|unknown| unknown.0 == var).unwrap_or_else(|| {
            let max = self.story.variables[var].max;
            self.unknowns.push((var, ValueSet::range(0, max), Update::none(max)));
            self.unknowns.len() - 1
        });
        &mut self.unknowns[index]
    }

    pub fn mark(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// Narrows this run to one value of a variable. Only for use before anything else has.
    pub fn assume(&mut self, var: VarId, value: Value) -> bool {
        if let Some(constant) = self.constants[var] {
            return constant == value;
        }
        self.unknown(var).1 = ValueSet::range(value, value);
        true
    }
}

impl Store for Symbolic<'_> {
    fn within(&mut self, var: VarId, low: Value, high: Value) -> bool {
        let here = self.place.0.get(var.index()).copied();
        self.minds_the_place |= here.is_some();
        if let Some(known) = here.or(self.constants[var]) {
            return (low..=high).contains(&known);
        }
        let (_, values, update) = self.unknown(var);
        let (first, last) = update.sources(low, high);
        let (inside, outside) = values.split(first, last);
        if inside.0.is_empty() || outside.0.is_empty() {
            return outside.0.is_empty();
        }
        if self.asked == self.answers.len() {
            self.answers.push(true);
        }
        let answer = self.answers[self.asked];
        self.asked += 1;
        self.unknown(var).1 = if answer { inside } else { outside };
        answer
    }

    fn control(&self, var: VarId) -> Value {
        self.place.0[var.index()]
    }

    fn set(&mut self, var: VarId, value: Value) {
        if let (VariableKind::Whereabouts(object), Whereabouts::Carried) =
            (&self.story.variables[var].kind, Whereabouts::from_value(value))
        {
            self.marks.push(Mark::Object(*object));
        }
        if let Some(slot) = self.place.0.get_mut(var.index()) {
            (*slot, self.minds_the_place) = (value, true);
        } else if self.constants[var].is_none() {
            self.unknown(var).2 = Update::set(value);
        }
    }

    fn add(&mut self, var: VarId, by: Value) {
        if self.constants[var].is_none() {
            let max = self.story.variables[var].max;
            let update = &mut self.unknown(var).2;
            *update = update.then_add(by, max);
        }
    }

    fn report(&mut self, event: Event) {
        self.marks.extend(Mark::of(self.story, &event));
    }

    fn audience(&self) -> Option<&State> {
        None
    }

    fn heeds(&mut self, branches: [&[Effect]; 2]) -> bool {
        !branches.iter().all(|effects| self.story.is_inert(effects))
    }
}
