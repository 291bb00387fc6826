//! Lists of effects.

use super::{Context, Lowering};
use crate::load::diagnostic::{excerpt, suggestion};
use crate::load::field::Field;
use crate::load::xml::Element;
use crate::load::{Names, limits};
use crate::story::{Effect, Ending, Line, NodeId, Outcome, Speaker, VarId, VariableKind, Whereabouts};

pub const EFFECTS: [&str; 14] =
    ["say", "vary", "set", "clear", "add", "gain", "remove", "show", "if", "do", "goto", "talk", "jump", "end"];

impl<'a> Lowering<'a, '_> {
    /// The effects among an element's children.
    pub fn effects(&mut self, parent: Element<'a>, context: Context<'a>) -> Vec<Effect> {
        let (mut effects, mut ended_by) = (Vec::with_capacity(parent.elements().count()), None);
        for element in parent.elements().filter(|element| EFFECTS.iter().any(|name| element.is(name))) {
            element.mark_used();
            if let Some(last) = ended_by.take() {
                self.builder.warn(
                    element.span(),
                    format!("this never runs, because <{last}> ends the list; move <{last}> to the end"),
                );
            }
            match self.effect(element, context) {
                Some(effect) => {
                    ended_by = effect.is_final().then_some(element.name());
                    effects.push(effect);
                }
                None => element.dismiss(),
            }
        }
        effects
    }

    fn effect(&mut self, element: Element<'a>, context: Context<'a>) -> Option<Effect> {
        Some(match element.name() {
            "say" => Effect::Say(self.line(element, context)),
            "vary" => self.vary(element, context)?,
            "set" => self.set(element, context)?,
            "clear" => Effect::Set(self.named(element, "flag", Names::flag)?, 0),
            "add" => {
                let by = self.number(element, "by", -limits::COUNTER..=limits::COUNTER).unwrap_or(1);
                Effect::Add(self.named(element, "counter", Names::counter)?, by)
            }
            "gain" => self.put(element, Whereabouts::Carried, context)?,
            "remove" => self.put(element, Whereabouts::Away, context)?,
            "show" => self.put(element, Whereabouts::Shown, context)?,
            "if" => {
                let test = self.required(element, "test").map(|test| self.parse_test(test, context));
                let then = self.effects(element, context);
                let otherwise = element.child("else").map(|other| self.effects(other, context)).unwrap_or_default();
                Effect::If { test: test?, then: then.into(), otherwise: otherwise.into() }
            }
            "do" => {
                let name = self.required(element, "action")?;
                let routine = self.actions.get(name.text).map(|&(routine, _)| routine);
                Effect::Do(self.or_unknown(routine, "action", name, |this| this.actions.keys().copied().collect())?)
            }
            "goto" => self.goto(element)?,
            "talk" => {
                let name = self.required(element, "dialogue")?;
                Effect::Enter(self.dialogue_start(name, context)?)
            }
            "jump" => {
                let name = self.required(element, "to")?;
                Effect::Enter(self.node_named(name, context)?)
            }
            _ => self.end(element),
        })
    }

    fn named(
        &mut self,
        element: Element<'a>,
        key: &'static str,
        find: fn(&Names, &crate::story::Story, &str) -> Result<VarId, String>,
    ) -> Option<VarId> {
        self.required(element, key).and_then(|name| self.resolve(name, find))
    }

    fn or_unknown<T>(
        &mut self,
        found: Option<T>,
        what: &str,
        name: Field,
        candidates: impl FnOnce(&Self) -> Vec<&'a str>,
    ) -> Option<T> {
        if found.is_none() {
            let advice =
                if self.builder.is_swamped() { String::new() } else { suggestion(name.text, candidates(self)) };
            self.unknown(name.text, name.span, format!("no {what} `{}`{advice}", excerpt(name.text)));
        }
        found
    }

    pub fn line(&mut self, element: Element<'a>, context: Context) -> Line {
        let by = match element.value("by") {
            Some(name) if name.text == "player" => Speaker::Player,
            Some(name) => self.object_named(name, context).map_or(Speaker::Narrator, Speaker::Object),
            None => Speaker::Narrator,
        };
        Line { by, text: self.prose(element) }
    }

    fn vary(&mut self, element: Element<'a>, context: Context<'a>) -> Option<Effect> {
        let lines: Vec<Line> = element.children("say").map(|say| self.line(say, context)).collect();
        if lines.is_empty() {
            self.builder.warn(element.span(), "this <vary> has no <say> in it");
            return None;
        }
        let next = self.keyed_variable(VariableKind::Vary, lines.len() as i32 - 1, context);
        Some(Effect::Vary { next, lines: lines.into(), cycle: self.is_true(element, "cycle") })
    }

    fn set(&mut self, element: Element<'a>, context: Context) -> Option<Effect> {
        if let Some(object) = element.value("object") {
            let (object, state) = (self.object_named(object, context)?, self.required(element, "state")?);
            let (var, state) = self.resolve(state, |names, story, name| names.state(story, object, name))?;
            Some(Effect::Set(var, state))
        } else if element.value("counter").is_some() {
            let counter = self.named(element, "counter", Names::counter)?;
            let field = self.required(element, "value")?;
            let value = self.builder.number(field, "`value`", -limits::COUNTER..=limits::COUNTER)?;
            Some(Effect::Set(counter, value.clamp(0, self.builder.story.variables[counter].max)))
        } else if element.value("flag").is_some() {
            let value = element.value("value").is_none() || self.is_true(element, "value");
            Some(Effect::Set(self.named(element, "flag", Names::flag)?, value.into()))
        } else {
            self.builder
                .error(element.span(), "<set> needs a `flag`, an `object` and `state`, or a `counter` and `value`");
            None
        }
    }

    fn put(&mut self, element: Element<'a>, whereabouts: Whereabouts, context: Context) -> Option<Effect> {
        let name = self.required(element, "object")?;
        let object = self.object_named(name, context)?;
        if whereabouts == Whereabouts::Shown {
            self.shows.push((object, name.span));
        }
        Some(self.builder.story.objects[object].put(whereabouts))
    }

    /// A link that is at fault still passes control on, so that it sets off no further message.
    fn goto(&mut self, element: Element<'a>) -> Option<Effect> {
        let tile = self.point(element);
        let scene = match (element.value("scene"), element.own_value()) {
            (Some(name), _) => self.resolve(name, Names::scene),
            (None, Some(path)) => self.documents.links.get(path.text).copied(),
            (None, None) => self.required(element, "path").and(None),
        };
        self.arrivals.extend(scene.zip(tile).map(|(scene, tile)| (scene, tile, element.span())));
        Some(scene.map_or_else(|| self.placeholder_end(element), |scene| Effect::Goto { scene, tile }))
    }

    /// An object's or a slide's `goto`, in any spelling. A blank one is no link.
    pub fn link(&mut self, element: Element<'a>) -> Option<Effect> {
        match element.attribute("goto") {
            Some(path) => Some(match self.documents.links.get(path.text) {
                Some(&scene) => Effect::Goto { scene, tile: None },
                None => self.placeholder_end(element),
            }),
            None => self.goto(
                element
                    .child("goto")
                    .filter(|goto| goto.own_value().is_some() || goto.unused_attributes().next().is_some())?,
            ),
        }
    }

    fn placeholder_end(&mut self, element: Element) -> Effect {
        Effect::End(self.builder.story.endings.push(Ending {
            outcome: Outcome::Lost,
            text: "".into(),
            span: element.span(),
        }))
    }

    pub fn end(&mut self, element: Element<'a>) -> Effect {
        let outcomes = [("win", Outcome::Won), ("lose", Outcome::Lost)];
        let outcome = self.required(element, "outcome").and_then(|outcome| self.one_of(outcome, "outcome", &outcomes));
        let ending =
            Ending { outcome: outcome.unwrap_or(Outcome::Won), text: self.prose(element), span: element.span() };
        Effect::End(self.builder.story.endings.push(ending))
    }

    /// The dialogue of this scene with that name, or else the game's, or else the only one.
    fn dialogue_start(&mut self, name: Field, context: Context) -> Option<NodeId> {
        let namesakes = self.dialogue_names.get(name.text).map_or(&[][..], Vec::as_slice);
        let in_scope = |scope| namesakes.iter().find(|&&index| self.dialogues[index].scene == scope);
        let found = in_scope(context.scene)
            .or_else(|| in_scope(None))
            .or(namesakes.first().filter(|_| namesakes.len() == 1))
            .copied();
        if found.is_none() && !namesakes.is_empty() {
            self.builder.error(
                name.span,
                format!("several scenes have a dialogue `{}`; rename one, or move it to config.xml", name.text),
            );
            return None;
        }
        let index = self.or_unknown(found, "dialogue", name, |this| {
            this.dialogues.iter().map(|dialogue| dialogue.name).collect()
        })?;
        self.dialogues[index].nodes.first().map(|&(node, _)| node)
    }

    /// A node of this conversation. An action is in none, so there the name must be the story's only one.
    pub fn node_named(&mut self, name: Field<'a>, context: Context) -> Option<NodeId> {
        let in_action = context.owner.is_some_and(|owner| owner.is("action"));
        let found = match context.dialogue {
            Some(dialogue) => self.node_names.get(&(dialogue, name.text)).copied(),
            None => {
                let mut all = (0..self.dialogues.len())
                    .filter_map(|dialogue| self.node_names.get(&(dialogue, name.text)).copied());
                let only = all.next().filter(|_| in_action && all.next().is_none());
                if only.is_none() {
                    self.builder.error(
                        name.span,
                        "<jump> only works inside a conversation; use <talk dialogue=\"...\"/> to start one",
                    );
                }
                return only;
            }
        };
        self.or_unknown(found, "node", name, |this| {
            this.node_names.keys().filter(|key| Some(key.0) == context.dialogue).map(|key| key.1).collect()
        })
    }
}
