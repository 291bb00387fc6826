//! `duskwick solve`: a proof in plain words and as JSON.

use std::sync::Arc;

use serde_json::json;

use super::naming::{self, spell, spell_branches};
use super::test::walkthrough;
use crate::engine::{self, Command, Refusal, spell_loop};
use crate::solve::{DeadEnd, Loss, Mark, Proof};
use crate::story::{Outcome, Story, VariableKind, Whereabouts, capitalised, counted};

/// Of a longer list of commands, the text form shows only the end.
const LONGEST_SHOWN: usize = 400;

pub struct Report<'a> {
    pub story: &'a Arc<Story>,
    pub proof: &'a Proof,
}

impl Report<'_> {
    /// The verdict in a few words.
    pub fn headline(&self) -> String {
        let proof = self.proof;
        let verdict = match (proof.winnable, proof.dead_ends.len()) {
            (None, _) => "it is not known whether it can be won".into(),
            (Some(false), _) if !self.story.has_winning_ending() => "it declares no winning ending".into(),
            (Some(false), _) => "it cannot be won".into(),
            (Some(true), 0) if proof.limit.is_some() => "it can be won, but may have dead ends".into(),
            (Some(true), 0) => "it can be won, no dead ends".into(),
            (Some(true), count) => format!("it can be won, but has {}", counted(count, "dead end")),
        };
        if proof.loops.is_empty() {
            verdict
        } else {
            format!("{verdict}; {} never stop", counted(proof.loops.len(), "command"))
        }
    }

    /// The words for the walkthrough, then for each dead end, then for each loop.
    fn routes(&self) -> impl Iterator<Item = Vec<String>> {
        let proof = self.proof;
        let others = proof.dead_ends.iter().map(|dead_end| &dead_end.commands).chain(&proof.loops);
        let lists: Vec<&[Command]> = [&proof.walkthrough].into_iter().chain(others).map(Vec::as_slice).collect();
        spell_branches(self.story, &proof.walkthrough, &lists).into_iter()
    }

    pub fn text(&self) -> String {
        let (story, proof, mut routes) = (&**self.story, self.proof, self.routes());
        let mut steps = || steps(&routes.next().unwrap_or_default());
        let walkthrough = steps();
        let mut text = format!("{}: {}.\n", story.title, self.headline());
        if let Some(limit) = proof.limit {
            text += &format!("The proof is not complete: {limit}. What is listed here holds, but there may be more.\n");
        }
        if proof.winnable == Some(true) {
            text += &format!("\nWalkthrough, {}:\n{}", counted(proof.walkthrough.len(), "command"), walkthrough);
        }
        for (index, dead_end) in proof.dead_ends.iter().enumerate() {
            let (cause, why) = (naming::at(story, dead_end.cause), capitalised(&self.why(dead_end)));
            text += &format!("\nDead end {}: {cause}.\n{why}.\nTo get there:\n{}", index + 1, steps());
        }
        for commands in &proof.loops {
            text += &format!("\nA command never stops for the player. The loop is {}.\n", self.lap(commands));
            text += &if commands.is_empty() {
                "It is the opening.\n".into()
            } else {
                format!("To get there:\n{}", steps())
            };
        }
        if !proof.unreachable.is_empty() {
            text += &format!("\nNever reached:\n{}", naming::list(story, &self.unreachable()));
        }
        if text.lines().count() > 20 {
            text += &format!("\nIn short: {}.\n", self.headline());
        }
        text
    }

    fn unreachable(&self) -> Vec<Mark> {
        let mut marks = self.proof.unreachable.clone();
        marks.sort_by_key(|mark| (!matches!(mark, Mark::Scene(_)), mark.span(self.story)));
        marks
    }

    fn lap(&self, commands: &[Command]) -> String {
        let (mut state, mut turn) = engine::begin(self.story);
        commands.iter().for_each(|command| turn = engine::apply(self.story, &mut state, command, Default::default()));
        if let Some(Refusal::Loop(lap)) = turn.refusal() { spell_loop(self.story, lap) } else { String::new() }
    }

    /// "after this, `coins` can never reach 2, which the choice at quay.xml:18 needs".
    pub fn why(&self, dead_end: &DeadEnd) -> String {
        let story = &**self.story;
        let Some(Loss { needed_by, need }) = &dead_end.loss else {
            return "after this, no winning ending can be reached".into();
        };
        let needer = naming::at(story, *needed_by);
        let Some((var, ranges)) = need else {
            return format!("after this, {needer} can never be reached, and winning needs it");
        };
        let (variable, (low, high)) = (&story.variables[*var], ranges.first().copied().unwrap_or_default());
        let lost = match &variable.kind {
            VariableKind::Counter { name, .. } if ranges.len() == 1 && high == variable.max => {
                format!("`{name}` can never reach {low}")
            }
            VariableKind::Flag(name) => format!("`{name}` can never be {}", if low == 1 { "set" } else { "clear" }),
            VariableKind::Whereabouts(object) if ranges.len() == 1 && low == high => {
                format!("`{}` can never be {}", story.objects[*object].name, Whereabouts::from_value(low).name())
            }
            VariableKind::Once(_) => return format!("after this, {needer} is used up, and winning needs it"),
            _ => {
                let tests: Vec<String> = ranges.iter().map(|&(low, high)| story.spell_range(*var, low, high)).collect();
                format!("`{}` can never hold", tests.join(" or "))
            }
        };
        format!("after this, {lost}, which {needer} needs")
    }

    /// The walkthrough as a `.walk` file.
    pub fn walk_file(&self) -> Option<String> {
        (self.proof.winnable == Some(true))
            .then(|| walkthrough::write(spell(self.story, &self.proof.walkthrough).0, Some(Outcome::Won)))
    }

    pub fn to_json(&self) -> serde_json::Value {
        let (story, proof, mut routes) = (self.story, self.proof, self.routes());
        let mut with_route = |mut entry: serde_json::Value, key: &str| {
            entry[key] = routes.next().unwrap_or_default().into();
            entry
        };
        let verdict = json!({
            "winnable": proof.winnable,
            "complete": proof.limit.is_none(),
            "limit": proof.limit.map(|limit| limit.to_string()),
            "has_winning_ending": story.has_winning_ending(),
            "unreachable": naming::to_json(story, &self.unreachable()),
        });
        let mut report = with_route(verdict, "walkthrough");
        let dead_end = |dead_end: &DeadEnd| {
            let place = story.locate(dead_end.cause.span(story));
            json!({"file": place.file, "line": place.line, "lost": self.why(dead_end)})
        };
        report["dead_ends"] = proof.dead_ends.iter().map(|entry| with_route(dead_end(entry), "commands")).collect();
        report["loops"] =
            proof.loops.iter().map(|route| with_route(json!({"loop": self.lap(route)}), "commands")).collect();
        report
    }
}

fn steps(spelled: &[String]) -> String {
    let skipped = spelled.len().saturating_sub(LONGEST_SHOWN);
    let note =
        (skipped > 0).then(|| format!("The first {skipped} are left out here; --json and --write give them all.\n"));
    note.unwrap_or_default() + &walkthrough::write(&spelled[skipped..], None)
}
