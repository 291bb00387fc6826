//! `duskwick dev`: a game that follows its files, with a solver behind it and an inspector.

mod inspector;
mod prover;
mod replay;
mod why;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::check::{check, render, summary};
use super::{Layout, naming, solving, watch};
use crate::load::{Files, Origin};
use crate::session::{Companion, Part, Reply, Session, Standing, Waker};
use crate::solve::Proof;
use crate::story::{Story, capitalised, counted};
use prover::Prover;

pub struct Bench {
    path: PathBuf,
    origin: Origin,
    watcher: Option<notify::RecommendedWatcher>,
    saved: Arc<AtomicBool>,
    prover: Prover,
    /// The last good story's errors and warnings, or those of a broken save.
    problems: String,
    /// What the broken save is, while the last good story runs on.
    broken: Option<String>,
    /// Commands that the last replay could not get to, and the length of the history that they follow.
    stranded: (Vec<String>, usize),
    /// Something to say when next asked.
    news: Reply,
    verdict: Option<Standing>,
}

impl Bench {
    pub fn new(path: PathBuf, origin: Origin, story: &Arc<Story>, warnings: String) -> Self {
        let news = if warnings.is_empty() { Reply::default() } else { Reply::aside(warnings.trim_end()) };
        Self {
            path,
            origin,
            watcher: None,
            saved: Arc::default(),
            prover: Prover::new(story.clone()),
            problems: warnings,
            broken: None,
            stranded: Default::default(),
            news: Reply::aside("Watching the story's files. Type dev for the inspector's commands.").then(news),
            verdict: None,
        }
    }

    fn reload(&mut self, session: &mut Session) -> Reply {
        let loaded = match Files::open(&self.path) {
            Ok(files) => check(&files),
            Err(error) => return self.break_down("the story is gone", format!("{error}\n")),
        };
        let (problems, count) =
            (render(&loaded.story, &loaded.diagnostics, Layout::Spoken), summary(&loaded.diagnostics));
        let Ok(story) = loaded.playable().map(Arc::new) else { return self.break_down(&count, problems) };
        session.end_run();
        let mut script: Vec<String> =
            session.history().in_order().iter().map(|step| step.command.to_string()).collect();
        let played = script.len();
        if self.stranded.1 == played {
            script.append(&mut self.stranded.0);
        }
        let outcome = replay::replay(session, &story, &script, played);
        self.stranded = (script.split_off(outcome.commands), outcome.game.history().len());
        session.adopt(outcome.game);
        self.prover.restart(story);
        let mut reply = Reply::aside(format!("Reloaded, with {count}."));
        reply
            .parts
            .extend((problems != self.problems && !problems.is_empty()).then(|| Part::Aside(first_lines(&problems))));
        reply.parts.extend(outcome.difference.map(Part::Notice));
        (self.problems, self.broken, self.verdict) = (problems, None, None);
        reply.then(outcome.view)
    }

    fn break_down(&mut self, what: &str, problems: String) -> Reply {
        let reply = Reply::trouble(format!(
            "Not reloaded: {what}. The last good story is still running.\n{}",
            first_lines(&problems)
        ));
        (self.problems, self.broken) = (problems, Some(format!("Not reloaded: {what}")));
        reply
    }

    fn judge(story: &Arc<Story>, proof: &Proof) -> Standing {
        let report = solving::Report { story, proof };
        let place = proof.dead_ends.first().map(|dead_end| format!(": {}", naming::at(story, dead_end.cause)));
        Standing {
            words: capitalised(report.headline().trim_start_matches("it ")) + place.as_deref().unwrap_or_default(),
            is_good: !proof.is_faulty(story) && proof.limit.is_none(),
            dead_ends: place.map(|place| counted(proof.dead_ends.len(), "dead end") + &place),
        }
    }
}

fn first_lines(problems: &str) -> String {
    const MOST: usize = 8;
    let more = (problems.lines().count() > MOST).then_some("Type problems for the rest.");
    problems.lines().take(MOST).chain(more).collect::<Vec<_>>().join("\n")
}

impl Companion for Bench {
    fn join(&mut self, waker: Waker) {
        let (saved, wake) = (self.saved.clone(), waker.clone());
        let on_save = move || {
            saved.store(true, Ordering::Relaxed);
            wake();
        };
        match watch(&self.origin, false, on_save) {
            Ok(watcher) => self.watcher = watcher,
            Err(error) => {
                self.news =
                    Reply::trouble(format!("The files cannot be watched: {error}. Type reload after each save."))
            }
        }
        self.prover.begin(waker.clone());
        waker();
    }

    fn enter(&mut self, session: &mut Session, line: &str) -> Option<Reply> {
        self.inspect(session, line)
    }

    fn collect(&mut self, session: &mut Session) -> Option<Reply> {
        let mut reply = std::mem::take(&mut self.news);
        if self.saved.swap(false, Ordering::Relaxed) {
            reply = reply.then(self.reload(session));
        }
        if let Some(proof) = self.prover.finished().filter(|_| self.verdict.is_none()) {
            let verdict = Self::judge(session.story(), proof);
            let key = if proof.dead_ends.is_empty() { "" } else { " Type deadend to play to it." };
            reply.push(Part::Listing(format!("{}.{key}", verdict.words)));
            self.verdict = Some(verdict);
        }
        (!reply.parts.is_empty()).then_some(reply)
    }

    fn status(&self) -> Option<Standing> {
        Some(match (&self.broken, &self.verdict) {
            (Some(what), _) => Standing { words: what.clone(), is_good: false, dead_ends: None },
            (None, Some(verdict)) => verdict.clone(),
            (None, None) => Standing { words: "Solving".into(), is_good: true, dead_ends: None },
        })
    }

    fn panel(&self, session: &Session) -> Vec<(String, String)> {
        inspector::panel(session)
    }
}
