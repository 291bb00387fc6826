//! Actions, and the checks on effects that need the whole story.

use super::{Context, Lowering};
use crate::load::{dat, limits};
use crate::story::{Effect, RoutineId, SceneKind, Span, Story, Table};

/// How deep and how long a list of effects is, with its actions written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    depth: usize,
    length: usize,
}

impl Extent {
    fn of(effects: &[Effect], action: &mut dyn FnMut(RoutineId, usize) -> Self, depth: usize) -> Self {
        effects.iter().fold(Self::default(), |total, effect| {
            let inner = match effect {
                Effect::Do(routine) => action(*routine, depth + 1),
                Effect::If { then, otherwise, .. } => {
                    Self::of(then, action, depth + 1).beside(Self::of(otherwise, action, depth + 1))
                }
                _ => Self::default(),
            };
            total.beside(Self { depth: inner.depth + 1, length: inner.length.saturating_add(1) })
        })
    }

    fn beside(self, other: Self) -> Self {
        Self { depth: self.depth.max(other.depth), length: self.length.saturating_add(other.length) }
    }

    fn excess(self) -> Option<String> {
        let (depth, length) = (limits::EFFECT_DEPTH, limits::EFFECTS);
        (self.depth > depth || self.length > length).then(|| {
            format!("with its actions written out, this is over the limit of {length} effects or of {depth} deep")
        })
    }
}

struct Measurer<'s> {
    story: &'s Story,
    known: Table<RoutineId, Option<Extent>>,
    calling: Vec<RoutineId>,
    faults: Vec<(RoutineId, String)>,
}

impl Measurer<'_> {
    fn measure(&mut self, routine: RoutineId, depth: usize) -> Extent {
        if let Some(extent) = self.known[routine] {
            return extent;
        }
        let story = self.story;
        let (extent, fault) = if let Some(first) = self.calling.iter().position(|&caller| caller == routine) {
            let ring: Vec<&str> = self.calling[first..]
                .iter()
                .chain([&routine])
                .map(|&step| story.routines[step].name.as_str())
                .collect();
            (Extent::default(), Some(format!("an action cannot run itself, but this is a loop: {}", ring.join(" > "))))
        } else if depth > limits::EFFECT_DEPTH {
            (Extent::default(), Extent { depth, length: 0 }.excess())
        } else {
            self.calling.push(routine);
            let extent =
                Extent::of(&story.routines[routine].effects, &mut |inner, depth| self.measure(inner, depth), depth);
            self.calling.pop();
            (extent, extent.excess())
        };
        let extent = if fault.is_some() { Extent::default() } else { extent };
        self.faults.extend(fault.map(|fault| (routine, fault)));
        self.known[routine] = Some(extent);
        extent
    }
}

impl Lowering<'_, '_> {
    /// An action at fault is emptied, so that everything after this can follow actions safely.
    pub fn actions(&mut self) {
        let mut actions: Vec<_> = self.actions.values().copied().collect();
        actions.sort_by_key(|&(routine, _)| routine);
        for (routine, element) in actions {
            self.builder.story.routines[routine].effects =
                self.effects(element, Context { owner: Some(element), ..Context::default() });
        }
        let story = &self.builder.story;
        let mut measurer =
            Measurer { story, known: story.routines.map(|_| None), calling: Vec::new(), faults: Vec::new() };
        story.routines.ids().for_each(|routine| _ = measurer.measure(routine, 0));
        for (routine, message) in measurer.faults {
            self.builder.story.routines[routine].effects.clear();
            self.builder.error(self.builder.story.routines[routine].span, message);
        }
    }

    pub fn check_effects(&mut self) {
        let story = &self.builder.story;
        let mut faults: Vec<(Span, String)> = Vec::new();
        if !story.routines.is_empty() {
            let mut measurer =
                Measurer { story, known: story.routines.map(|_| None), calling: Vec::new(), faults: Vec::new() };
            let mut excess = |effects| Extent::of(effects, &mut |routine, _| measurer.measure(routine, 0), 0).excess();
            faults.extend(story.effect_lists().filter_map(|(effects, span)| Some((span, excess(effects)?))));
        }
        for &(object, span) in self.shows.iter().filter(|(object, _)| story.objects[*object].places.is_empty()) {
            faults.push((
                span,
                format!(
                    "`{}` has nowhere to be shown: put it in a scene, or give it a <place>",
                    story.objects[object].name
                ),
            ));
        }
        for scene in story.scenes.iter().filter(|scene| scene.room().is_none()) {
            let what = if scene.is_cutscene() { "a cut-scene" } else { "a night" };
            let leaving = scene.night().into_iter().flat_map(|night| night.leaving_rules().chain(night.inner_rules()));
            let rules = scene.enter.iter().copied().chain(leaving).map(|rule| &story.rules[rule]);
            let talking =
                rules.filter(|rule| story.any_effect(&rule.effects, |effect| matches!(effect, Effect::Enter(_))));
            faults.extend(talking.map(|rule| {
                (rule.span, format!("{what} cannot <talk>; use a room whose <enter> starts the conversation"))
            }));
        }
        faults.into_iter().for_each(|(span, message)| self.builder.error(span, message));
        for (scene, tile, span) in std::mem::take(&mut self.arrivals) {
            let kind = std::mem::take(&mut self.builder.story.scenes[scene].kind);
            if let SceneKind::Room(room) = &kind
                && let crate::story::Floor::Tiles(map) = &room.floor
            {
                dat::check_arrival(self.builder, map, tile, span, "the arrival tile");
            }
            self.builder.story.scenes[scene].kind = kind;
        }
    }
}
