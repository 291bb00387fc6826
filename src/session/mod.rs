//! One playthrough: typed commands, history, saves and hints. Both front ends are thin layers
//! over a [`Session`], which is why whatever one can do, the other can.

mod about;
mod background;
mod companion;
mod hints;
mod history;
mod night;
mod night_play;
mod profile;
mod reply;
mod saves;
mod scope;
mod settings;
mod storing;
mod telling;
mod typed;

use std::hash::BuildHasher;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

pub use background::Waker;
pub use companion::{Alone, Companion, Standing};
pub use history::{History, Step};
pub use profile::Profile;
pub use reply::{Part, Reply, Shown, Status};
pub use saves::{SaveError, SaveInfo, Shelf, Snapshot};
pub use settings::{Pictures, Setting, Settings};
pub use typed::Meta;

use crate::engine::{self, Change, Command, State, Turn, View};
use crate::night::Move;
use crate::story::{SceneId, Story, Value, VarId};
use background::Background;
use hints::Hints;
use night_play::Running;
use saves::Saver;
use scope::Scope;
use telling::{News, Teller};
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
    lexicon: Rc<Lexicon>,
    /// A hash of how each scene was last described, so that only a change is told again.
    settings_told: FxHashMap<SceneId, u64>,
    /// Whether replies give numbers, bearings and losses, which a screen shows by itself.
    pub is_by_ear: bool,
    pending: Pending,
    running: Running,
    last_intent: Option<Intent>,
    last_command: Option<Command>,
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
        let mut session = Self::at(State::new(&story), Rc::new(Lexicon::new(&story)), story, profile);
        let opening = session.restart();
        (session, opening)
    }

    /// The same game, to try something on. It saves nothing.
    pub fn branch(&self) -> Self {
        let copy = Self::at(self.state.clone(), self.lexicon.clone(), self.story.clone(), Profile::default());
        Self { history: self.history.clone(), scope: self.scope.clone(), ..copy }
    }

    fn at(state: State, lexicon: Rc<Lexicon>, story: Arc<Story>, profile: Profile) -> Self {
        Self {
            state,
            lexicon,
            story,
            history: History::default(),
            scope: Scope::default(),
            settings_told: FxHashMap::default(),
            is_by_ear: true,
            pending: Pending::Nothing,
            running: Running::default(),
            last_intent: None,
            last_command: None,
            last_reply: Reply::default(),
            last_turn: Turn::default(),
            hints: Hints::default(),
            saver: None,
            background: Background::default(),
            profile,
        }
    }

    pub fn restart(&mut self) -> Reply {
        let (state, turn) = engine::begin(&self.story);
        self.resume(state, History::default());
        self.last_reply = self.tell(turn);
        self.last_reply.clone()
    }

    /// Carries on from another game's state. The game that is left keeps its autosave.
    fn resume(&mut self, state: State, history: History) {
        self.end_run();
        self.saver.iter_mut().for_each(Saver::start_afresh);
        (self.state, self.history, self.scope) = (state, history, Scope::default());
        (self.pending, self.hints, self.last_turn) = Default::default();
        self.settings_told.clear();
        self.scope.update(View::new(&self.story, &self.state));
    }

    /// Takes up the game that a rehearsal has played, on that rehearsal's edition of the story.
    pub fn adopt(&mut self, rehearsal: Self) {
        self.running = Running::default();
        (self.story, self.lexicon) = (rehearsal.story, rehearsal.lexicon);
        self.resume(rehearsal.state, rehearsal.history);
        (self.scope, self.settings_told) = (rehearsal.scope, rehearsal.settings_told);
        (self.last_turn, self.last_command, self.last_intent) = (rehearsal.last_turn, rehearsal.last_command, None);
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
        self.last_command.as_ref()
    }

    /// The words that would give this command now.
    pub fn spell(&self, command: &Command) -> String {
        self.reader().spell(command)
    }

    fn reader(&self) -> Reader<'_> {
        Reader { view: self.view(), scope: &self.scope, lexicon: &self.lexicon }
    }

    fn teller(&self) -> Teller<'_> {
        Teller {
            view: self.view(),
            scope: &self.scope,
            assists: self.profile.settings.assists(),
            is_by_ear: self.is_by_ear,
        }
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
            (Err(reply), _) => {
                self.last_turn = Turn::default();
                reply
            }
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
            Intent::Cross(words) => {
                self.route(|night| night.route_to(words)).map_or_else(|reply| reply, |moves| self.play(&moves))
            }
            Intent::Push => {
                self.route(|night| night.push_beside()).map_or_else(|reply| reply, |moves| self.play(&moves))
            }
            Intent::About(Meta::Again, _) => return self.about(Meta::Again, ""),
            Intent::About(meta, rest) => self.about(*meta, rest),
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
        self.last_command = Some(command.clone());
        let turn = self.advance(command, self.spell(command));
        self.tell(turn)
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

    fn tell(&mut self, turn: Turn) -> Reply {
        let mut news = News::default();
        if !turn.changes.is_empty() || self.settings_told.is_empty() {
            news.was_in_view = self.scope.in_view.clone();
            self.scope.update(View::new(&self.story, &self.state));
            news.is_setting_new = self.learn_setting();
        }
        let reply = self.teller().turn(&turn, &news);
        self.last_turn = turn;
        reply
    }

    /// Notes that the player has had the scene's description, and says whether it was new to them.
    fn learn_setting(&mut self) -> bool {
        let setting = FxBuildHasher.hash_one(self.teller().setting());
        self.settings_told.insert(self.state.scene(), setting) != Some(setting)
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
