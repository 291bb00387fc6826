//! Commands about the game, which cost no game time.

use super::telling::ONLY_AT_NIGHT;
use super::{Meta, Part, Pending, Reply, Session, Setting, Status, Step};
use crate::engine::View;
use crate::story::{VarId, capitalised, fold, full_stop};

impl Session {
    pub fn about(&mut self, meta: Meta, rest: &str) -> Reply {
        if meta == Meta::Undo && !self.running.has_moved() {
            // Standing still in a night is not a move to take back.
            self.state.undo(&self.story, &std::mem::take(&mut self.running).changes);
        }
        self.end_run();
        let (teller, night) = (self.teller(), self.teller().night());
        match (meta, night) {
            (Meta::Look, Some(night)) if !rest.is_empty() => night.look_at(rest),
            (Meta::Scan | Meta::Exits, Some(night)) => Reply::aside(night.scan()),
            (Meta::Peek, Some(night)) => Reply::aside(night.peek()),
            (Meta::Moves | Meta::Choices, Some(night)) => {
                let (moves, outcomes): (Vec<_>, Vec<_>) = night.options().into_iter().unzip();
                let line = |index: usize| format!("{}. {}: {}.", index + 1, moves[index], outcomes[index]);
                let reply = Reply::aside((0..moves.len()).map(line).collect::<Vec<_>>().join("\n"));
                self.pending = Pending::Moves(moves);
                reply
            }
            (Meta::Look | Meta::Scan, _) => teller.look(),
            (Meta::Peek | Meta::Moves, None) => Reply::refusal(ONLY_AT_NIGHT),
            (Meta::Inventory, _) => Reply::aside(teller.inventory()),
            (Meta::Exits, _) => Reply::aside(teller.exits()),
            (Meta::Choices, _) => Reply::aside(teller.choices()),
            (Meta::Verbs, None) => Reply::aside(teller.verbs()),
            (Meta::Help | Meta::Verbs, _) => Reply::aside(teller.help()),
            (Meta::Status, _) => Reply::aside(teller.status(self.history.len())),
            (Meta::Recap, _) => Reply::aside(teller.recap(&self.history)),
            (Meta::Repeat, _) => self.last_reply.clone(),
            (Meta::Again, _) => match self.last_intent.clone() {
                Some(intent) => self.follow(intent),
                None => Reply::refusal("There is no command to do again."),
            },
            (Meta::Hint, _) => self.hint(),
            (Meta::Rewind, _) => self.rewind(),
            (Meta::Undo, _) => self.undo(1),
            (Meta::Redo, _) => self.redo(),
            (Meta::Save, _) => self.save_as(rest),
            (Meta::Load, _) => self.load_named(rest),
            (Meta::Saves, _) => self.list_saves(),
            (Meta::Continue, _) => self.load_latest(),
            (Meta::Restart, _) => Reply::aside("Starting again.").then(self.restart()),
            (Meta::Settings, _) => self.settings(rest),
            (Meta::Quit, _) => Reply { status: Status::Quit, ..Reply::aside("Goodbye.") },
        }
    }

    pub fn undo(&mut self, steps: usize) -> Reply {
        let (scene, mut undone) = (self.state.scene(), None);
        for _ in 0..steps {
            let Some(step) = self.history.undo() else { break };
            self.state.undo(&self.story, &step.changes);
            undone = Some(step.clone());
        }
        match undone {
            Some(step) => self.after_time_travel(
                if steps > 1 { "Undone back to and including" } else { "Undone" },
                &step,
                self.state.scene() != scene,
            ),
            None => Reply::refusal("There is nothing to undo."),
        }
    }

    fn redo(&mut self) -> Reply {
        let Some(step) = self.history.redo().cloned() else { return Reply::refusal("There is nothing to redo.") };
        self.state.redo(&self.story, &step.changes);
        self.after_time_travel("Redone", &step, step.changes.iter().any(|change| change.var == VarId::SCENE))
    }

    fn after_time_travel(&mut self, done: &str, step: &Step, moved: bool) -> Reply {
        self.state.settle(&self.story);
        self.scope.update(View::new(&self.story, &self.state));
        self.hints.forget_the_moment();
        self.last_turn = Default::default();
        self.autosave();
        let mut reply = Reply::aside(format!("{done}: {}{}", step.told(), full_stop(step.told())));
        reply.parts.extend(moved.then(|| Part::Heading(self.view().scene().title.clone())));
        self.teller().push_situation(&mut reply, true);
        reply
    }

    /// Lists the settings, or changes one: "prompt Your move?".
    fn settings(&mut self, words: &str) -> Reply {
        if words.is_empty() {
            let line = |setting: Setting| {
                let (name, value) = (capitalised(setting.name()), self.profile.settings.get(setting));
                format!("{name}: {value}. {}", setting.purpose())
            };
            let lines = Setting::ALL.map(line).join("\n");
            return Reply::aside(format!(
                "{lines}\nTo change one, type its name and a value, as in: setting timers off"
            ));
        }
        let folded = fold(&words.replace(['_', '-'], " "));
        let Some(setting) = Setting::ALL.into_iter().find(|setting| folded.starts_with(setting.name())) else {
            return Reply::puzzled("There is no such setting. Type settings for the list.");
        };
        let value = words.get(setting.name().len()..).unwrap_or_default().trim();
        if let Err(expected) = self.profile.settings.set(setting, value) {
            return Reply::puzzled(format!("{} can be {expected}.", capitalised(setting.name())));
        }
        let now = format!("{} is now {}.", capitalised(setting.name()), self.profile.settings.get(setting));
        let mut reply = Reply::aside(now);
        reply.parts.extend(self.profile.store().err().map(|trouble| Part::Trouble(trouble.to_string())));
        reply
    }
}
