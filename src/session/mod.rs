//! One playthrough: typed commands, history, saves and hints. Both front ends are thin layers
//! over a [`Session`], which is why whatever one can do, the other can.

mod about;
mod background;
mod companion;
mod hints;
mod history;
mod night;
mod profile;
mod reply;
mod saves;
mod scope;
mod settings;
mod storing;
mod telling;
mod typed;

use std::sync::Arc;

pub use background::Waker;
pub use companion::{Alone, Companion};
pub use history::{History, Step};
pub use profile::Profile;
pub use reply::{Part, Reply, Shown, Status};
pub use saves::{SaveError, SaveInfo, Shelf, Snapshot};
pub use settings::{Pictures, Setting, Settings};
pub use typed::Meta;

use crate::engine::{self, Change, Command, Event, State, Turn, View};
use crate::night::{Input, Move};
use crate::story::{Point, Story, Value, VarId};
use background::Background;
use hints::Hints;
use night::Running;
use saves::Saver;
use scope::Scope;
use telling::{Before, Teller};
use typed::{Intent, Lexicon, Reader, Sentence};

/// What the last reply invited the next line to answer.
#[derive(Clone, Debug, Default)]
enum Pending {
    #[default]
    Nothing,
    Noun(Sentence),
    Moves(Vec<Move>),
    Saves(Vec<SaveInfo>),
}

pub struct Session {
    story: Arc<Story>,
    state: State,
    history: History,
    scope: Scope,
    lexicon: Lexicon,
    pending: Pending,
    running: Running,
    last_intent: Option<Intent>,
    last_reply: Reply,
    last_turn: Turn,
    hints: Hints,
    saver: Option<Saver>,
    background: Background,
    pub profile: Profile,
}

impl Session {
    /// A new game, and its opening.
    pub fn start(story: Arc<Story>, profile: Profile) -> (Self, Reply) {
        let mut session = Self {
            state: State::new(&story),
            lexicon: Lexicon::new(&story),
            story,
            history: History::default(),
            scope: Scope::default(),
            pending: Pending::Nothing,
            running: Running::default(),
            last_intent: None,
            last_reply: Reply::default(),
            last_turn: Turn::default(),
            hints: Hints::default(),
            saver: None,
            background: Background::default(),
            profile,
        };
        let opening = session.restart();
        (session, opening)
    }

    pub fn restart(&mut self) -> Reply {
        let (state, turn) = engine::begin(&self.story);
        self.resume(state, History::default());
        self.last_reply = self.teller().turn(&turn, &Before::default());
        self.last_turn = turn;
        self.last_reply.clone()
    }

    /// Carries on from another game's state. The game that is left keeps its autosave.
    fn resume(&mut self, state: State, history: History) {
        self.end_run();
        self.saver.iter_mut().for_each(Saver::start_afresh);
        (self.state, self.history, self.scope) = (state, history, Scope::default());
        (self.pending, self.hints) = (Pending::Nothing, Hints::default());
        self.scope.update(View::new(&self.story, &self.state));
    }

    /// Takes up the game that a rehearsal has played, on that rehearsal's edition of the story.
    pub fn adopt(&mut self, rehearsal: Self) {
        self.running = Running::default();
        (self.story, self.lexicon, self.last_turn) = (rehearsal.story, rehearsal.lexicon, rehearsal.last_turn);
        self.resume(rehearsal.state, rehearsal.history);
        (self.scope, self.last_intent) = (rehearsal.scope, None);
    }

    pub fn story(&self) -> &Arc<Story> {
        &self.story
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.story, &self.state)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// What the engine did for the last command that reached it.
    pub fn last_turn(&self) -> &Turn {
        &self.last_turn
    }

    pub fn last_command(&self) -> Option<&Command> {
        match &self.last_intent {
            Some(Intent::Do(command)) => Some(command),
            _ => None,
        }
    }

    /// The words that would give this command now.
    pub fn spell(&self, command: &Command) -> String {
        self.reader().spell(command)
    }

    fn reader(&self) -> Reader<'_> {
        Reader { view: self.view(), scope: &self.scope, lexicon: &self.lexicon }
    }

    fn teller(&self) -> Teller<'_> {
        Teller { view: self.view(), scope: &self.scope, assists: self.profile.settings.assists() }
    }

    /// Plays a line that the player typed.
    pub fn enter(&mut self, line: &str) -> &Reply {
        self.end_run();
        let pending = std::mem::take(&mut self.pending);
        let asked = if let Pending::Noun(sentence) = &pending { Some(sentence.clone()) } else { None };
        let reply = match (self.reader().read(line, asked), pending) {
            (Ok(Intent::Number(number)), pending) => self.pick(number, pending),
            (Ok(Intent::About(Meta::Repeat, _)), pending) => {
                self.pending = pending;
                return &self.last_reply;
            }
            (Ok(intent), _) => self.follow(intent),
            (Err(reply), _) => reply,
        };
        self.last_reply = reply;
        &self.last_reply
    }

    /// Plays a command that the player pointed at.
    pub fn perform(&mut self, command: Command) -> &Reply {
        self.end_run();
        self.pending = Pending::Nothing;
        self.last_reply = self.follow(Intent::Do(command));
        &self.last_reply
    }

    fn follow(&mut self, intent: Intent) -> Reply {
        let reply = match &intent {
            Intent::Do(command) => self.play(command),
            Intent::Cross(words) => match self.teller().night().map(|night| night.route_to(words)) {
                Some(Ok(moves)) => self.play(&Command::Moves(moves)),
                Some(Err(reply)) => reply,
                None => Reply::refusal("That only works at night."),
            },
            Intent::About(meta, rest) => return self.about(*meta, rest),
            Intent::Number(number) => return self.pick(*number, Pending::Nothing),
            Intent::Ask(sentence) => {
                self.pending = Pending::Noun(sentence.clone());
                return Reply::puzzled(self.teller().question(sentence));
            }
        };
        self.last_intent = Some(intent);
        reply
    }

    fn pick(&mut self, number: usize, pending: Pending) -> Reply {
        let index = number.wrapping_sub(1);
        match (pending, self.scope.numbered(number)) {
            (Pending::Moves(moves), _) if index < moves.len() => {
                self.follow(Intent::Do(Command::Moves(vec![moves[index]])))
            }
            (Pending::Saves(saves), _) if index < saves.len() => self.load(&saves[index]),
            _ if self.view().scene().night().is_some() => Reply::puzzled("Type moves for a numbered list of them."),
            (_, Some(object)) => Reply::puzzled(format!(
                "Number {number} is {}. Put a verb before it, as in look at {number}.",
                self.story.objects[object].the()
            )),
            _ => Reply::puzzled("Nobody is waiting for an answer."),
        }
    }

    /// Plays a command without making a reply, and gives the words for it.
    pub fn perform_quietly(&mut self, command: &Command) -> String {
        let spelled = self.spell(command);
        self.advance(command, spelled.clone());
        self.scope.update(View::new(&self.story, &self.state));
        spelled
    }

    fn play(&mut self, command: &Command) -> Reply {
        let before = Before { setting: self.teller().setting(), in_view: self.scope.in_view.clone() };
        let turn = self.advance(command, self.spell(command));
        self.tell(turn, &before)
    }

    fn advance(&mut self, command: &Command, spelled: String) -> Turn {
        let turn = engine::apply(&self.story, &mut self.state, command, self.profile.settings.assists());
        let walked = matches!(command, Command::Walk(..) | Command::WalkTo(_));
        let lasting = |change: &Change| walked || !self.story.variables[change.var].kind.is_cosmetic();
        if turn.changes.iter().any(lasting) {
            self.hints.notice(command);
            self.record(spelled, turn.changes.clone());
        }
        turn
    }

    fn tell(&mut self, turn: Turn, before: &Before) -> Reply {
        if !turn.changes.is_empty() {
            self.scope.update(View::new(&self.story, &self.state));
        }
        let reply = self.teller().turn(&turn, before);
        self.last_turn = turn;
        reply
    }

    fn record(&mut self, command: String, mut changes: Vec<Change>) {
        // Walking up to a thing makes no step of its own, so each step says where the player stood.
        for var in [VarId::X, VarId::Y] {
            let at = self.state.get(var);
            if at != 0 && changes.iter().all(|change| change.var != var) {
                changes.push(Change { var, from: at, to: at });
            }
        }
        self.history.record(Step { command: command.into(), changes: changes.into() });
        self.autosave();
    }

    /// Each different move that can be made in a night, and what it would do.
    pub fn moves(&self) -> Vec<(Move, String)> {
        self.teller().night().map(|night| night.options()).unwrap_or_default()
    }

    /// Walks and jumps to a square of a night, or to the ground below it.
    pub fn cross_to(&mut self, square: Point) -> Reply {
        match self.teller().night().map(|night| night.route_to_square(square)) {
            Some(Ok(moves)) => self.perform(Command::Moves(moves)).clone(),
            Some(Err(reply)) => reply,
            None => Reply::refusal("That only works at night."),
        }
    }

    /// Plays one tick of a night in real time.
    pub fn tick(&mut self, input: Input) -> Option<Reply> {
        let assists = self.profile.settings.assists();
        let turn = engine::apply(&self.story, &mut self.state, &Command::Run(vec![(input, 1)]), assists);
        if turn.refusal().is_some() && turn.changes.is_empty() {
            return turn
                .refusal()
                .is_some_and(|refusal| matches!(refusal, engine::Refusal::Loop(_)))
                .then(|| self.tell(turn, &Before::default()));
        }
        self.running.note(input, &turn.changes);
        let left = turn.events.iter().any(|event| matches!(event, Event::Arrived { .. } | Event::Ended { .. }));
        let resting = || self.view().night(assists).is_none_or(|(level, world)| level.is_at_rest(&world));
        if left || input == Input::default() && self.running.has_moved() && resting() {
            self.end_run();
        }
        (!turn.events.is_empty()).then(|| self.tell(turn, &Before::default()))
    }

    /// Makes a turn of the real-time play since the last one.
    pub fn end_run(&mut self) {
        let Running { presses, mut changes } = std::mem::take(&mut self.running);
        changes.retain(|change| change.from != change.to);
        if !changes.is_empty() {
            let command = Command::Run(presses);
            self.hints.notice(&command);
            self.record(self.spell(&command), changes);
        }
    }

    /// Sets a variable by an author's fiat, as a step that can be undone.
    pub fn force(&mut self, command: String, var: VarId, to: Value) {
        self.end_run();
        let from = self.state.get(var);
        self.state.set(&self.story, var, to);
        self.hints.forget_the_moment();
        self.record(command, vec![Change { var, from, to }]);
        self.last_turn = Turn::default();
        self.scope.update(View::new(&self.story, &self.state));
    }
}
