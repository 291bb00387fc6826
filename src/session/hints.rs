//! Hints: the author's own first, then the solver's, from a nudge to the very command.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::background::News;
use super::{Reply, Session, Snapshot};
use crate::engine::{self, Command, State};
use crate::night::Assists;
use crate::solve::{Advice, Limit, Limits, NightBook, advise};
use crate::story::{Outcome, Story, VarId, VariableKind, counted};

const THINKING_TIME: Duration = Duration::from_secs(20);

pub struct Finding {
    /// The game that it was asked about.
    state: State,
    advice: Result<Advice, Limit>,
    /// When stuck: how many steps back the game could last be won.
    way_back: Option<usize>,
}

#[derive(Default)]
pub struct Hints {
    /// Kept while it still wins, so that one hint does not undo the last.
    plan: VecDeque<Command>,
    /// The author's hint that is being given, by its address, and how many of its lines have been.
    told: (usize, usize),
    /// The step that the solver's hints are about, and how many there have been.
    nudges: Option<(Command, usize)>,
    way_back: Option<usize>,
    nights: Arc<Mutex<NightBook>>,
    cancel: Arc<AtomicBool>,
}

impl Hints {
    /// The player has done something.
    pub fn notice(&mut self, command: &Command) {
        self.forget_the_moment();
        if self.plan.front() == Some(command) {
            self.plan.pop_front();
        }
    }

    /// The game has jumped to another moment of the same story.
    pub fn forget_the_moment(&mut self) {
        self.way_back = None;
    }
}

impl Drop for Hints {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

impl Session {
    pub(super) fn hint(&mut self) -> Reply {
        if self.state.outcome() == Some(Outcome::Won) {
            return Reply::aside("You have won, and need no hint.");
        }
        if self.plan_still_wins() {
            return self.next_hint();
        }
        self.hints.cancel.store(true, Ordering::Relaxed);
        self.hints.cancel = Arc::default();
        let limits = Limits { time: THINKING_TIME, cancel: self.hints.cancel.clone(), ..Limits::default() };
        let (game, nights, postbox) = (self.snapshot(), self.hints.nights.clone(), self.background.postbox.clone());
        std::thread::spawn(move || {
            let mut nights = nights.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            let advice = advise(&game.story, &game.state, &mut nights, limits.clone());
            let way_back = (advice == Ok(Advice::Stuck)).then(|| way_back(&game, &mut nights, &limits)).flatten();
            postbox.post(News::Hint(Finding { state: game.state, advice, way_back }));
        });
        self.await_answer("Thinking. The hint will follow.")
    }

    fn plan_still_wins(&self) -> bool {
        let mut state = self.state.clone();
        let mut plan = self.hints.plan.iter();
        plan.all(|command| engine::apply(&self.story, &mut state, command, Assists::default()).refusal().is_none())
            && state.outcome() == Some(Outcome::Won)
    }

    pub(super) fn receive_hint(&mut self, finding: Finding) -> Reply {
        // A night's clocks run on while the player stands still, but that does not date a hint.
        let dates_it = |var: VarId| {
            let kind = &self.story.variables[var].kind;
            finding.state.get(var) != self.state.get(var)
                && !kind.is_cosmetic()
                && !matches!(kind, VariableKind::Night(..))
        };
        match finding.advice {
            Err(Limit::Cancelled) => Reply::default(),
            _ if self.story.variables.ids().any(dates_it) => {
                Reply::aside("You have moved on since you asked. Ask for a hint again.")
            }
            Ok(Advice::Follow(plan)) => {
                self.hints.plan = plan.into();
                self.next_hint()
            }
            Ok(Advice::Stuck) => {
                self.hints.way_back = finding.way_back;
                Reply::aside(match finding.way_back {
                    Some(steps) => format!(
                        "The game can no longer be won from here. Type rewind to go back {}, to when it last could.",
                        counted(steps, "move")
                    ),
                    None => "The game cannot be won from here, or from any moment that undo can reach.".into(),
                })
            }
            Ok(Advice::SeenAll) => self.authors_hint().unwrap_or_else(|| {
                Reply::aside("This story has no ending to win, and you have been everywhere that you can go.")
            }),
            Err(limit) => {
                self.authors_hint().unwrap_or_else(|| Reply::aside(format!("The search for a hint gave up: {limit}.")))
            }
        }
    }

    pub fn can_rewind(&self) -> bool {
        self.hints.way_back.is_some()
    }

    pub(super) fn rewind(&mut self) -> Reply {
        match self.hints.way_back {
            Some(steps) => self.undo(steps),
            None => Reply::refusal(
                "Ask for a hint first. If the game can no longer be won, rewind goes back to when it could.",
            ),
        }
    }

    fn authors_hint(&mut self) -> Option<Reply> {
        let hint = self.view().hint()?;
        let address = std::ptr::from_ref(hint).addr();
        let told = if self.hints.told.0 == address { self.hints.told.1 } else { 0 };
        let line = self.view().render(&hint.lines.get(told)?.text);
        self.hints.told = (address, told + 1);
        Some(Reply::aside(format!("Hint: {line}")))
    }

    fn next_hint(&mut self) -> Reply {
        if let Some(reply) = self.authors_hint() {
            return reply;
        }
        let (plan, story) = (self.hints.plan.make_contiguous().to_vec(), &*self.story);
        let Some((index, there)) = first_real_step(story, &self.state, &plan) else {
            return Reply::aside("There is nothing left to do.");
        };
        let given = self.hints.nudges.take().filter(|(step, _)| *step == plan[index]).map_or(0, |(_, given)| given);
        self.hints.nudges = Some((plan[index].clone(), given + 1));
        let title = &story.scenes[there.scene()].title;
        let thing = |command: &Command| {
            if let Command::Act(action) = command { Some(story.objects[action.target].the()) } else { None }
        };
        Reply::aside(match (given, &plan[index], plan[..=index].iter().rev().find_map(thing)) {
            (_, Command::Retry, _) => "Hint: this try cannot be finished. Type retry to start the night again.".into(),
            (_, Command::Moves(_), _) => {
                let moves = plan
                    .iter()
                    .take_while(|command| matches!(command, Command::Moves(_)))
                    .take(if given == 0 { 1 } else { 4 });
                let moves: Vec<String> = moves.map(|command| self.spell(command)).collect();
                format!("Hint: type {}", if moves.is_empty() { self.spell(&plan[0]) } else { moves.join(", ") })
            }
            (0, ..) if there.scene() != self.state.scene() => {
                format!("Hint: there is something to do elsewhere: {title}.")
            }
            (0, ..) if self.state.node().is_some() && index == 0 => "Hint: one of these answers matters.".into(),
            (0, ..) => "Hint: there is something to do right here.".into(),
            (1, _, Some(thing)) => format!("Hint: think about {thing}."),
            _ => format!("Hint: type {}", self.spell(&plan[0])),
        })
    }
}

/// The first command that does more than walk or talk, and the state that it is given in.
fn first_real_step(story: &Story, state: &State, plan: &[Command]) -> Option<(usize, State)> {
    let mut state = state.clone();
    for (index, command) in plan.iter().enumerate() {
        let turn = engine::apply(story, &mut state, command, Assists::default());
        let is_real = |change: &engine::Change| {
            let kind = &story.variables[change.var].kind;
            kind.is_declared() || matches!(kind, VariableKind::Night(..))
        };
        if turn.changes.iter().any(is_real) || index + 1 == plan.len() {
            state.undo(story, &turn.changes);
            return Some((index, state));
        }
    }
    None
}

/// A game that cannot be won never can again, so the last winnable moment is found by halving.
fn way_back(game: &Snapshot, nights: &mut NightBook, limits: &Limits) -> Option<usize> {
    let candidates: Vec<usize> = (1..=game.history.len()).collect();
    let mut gave_up = false;
    let first = candidates.partition_point(|&steps| {
        let mut state = game.state.clone();
        game.history.latest_first().take(steps).for_each(|step| state.undo(&game.story, &step.changes));
        let advice = advise(&game.story, &state, nights, limits.clone());
        gave_up |= advice.is_err();
        advice == Ok(Advice::Stuck)
    });
    candidates.get(first).copied().filter(|_| !gave_up)
}
