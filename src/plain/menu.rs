//! The questions that come before a game.

use std::io;

use super::Console;
use crate::session::SaveInfo;
use crate::story::{Story, fold};

/// Nothing, if the player leaves.
pub fn choose_story(console: &mut Console, stories: &[&Story]) -> io::Result<Option<usize>> {
    let mut text = String::from("Duskwick. Which story would you like?\n");
    for (index, story) in stories.iter().enumerate() {
        text += &format!("{}. {}. {}\n", index + 1, story.title, story.blurb);
    }
    console.ask(&(text + "Type its number, or quit.\n"))?;
    while let Some(answer) = console.line()?.map(|line| fold(&line)).filter(|answer| answer != "quit" && answer != "q")
    {
        let is_chosen = |index: &usize| {
            answer == (index + 1).to_string() || answer.len() > 3 && fold(&stories[*index].title).contains(&answer)
        };
        match (0..stories.len()).find(is_chosen) {
            Some(index) => return Ok(Some(index)),
            None => console.ask(&format!("Type a number from 1 to {}, or quit.\n", stories.len()))?,
        }
    }
    console.say("Goodbye.\n", "").and_then(|()| console.flush()).map(|()| None)
}

/// Nothing, if the player leaves.
pub fn ask_to_continue(console: &mut Console, title: &str, save: &SaveInfo) -> io::Result<Option<bool>> {
    let question = format!("1. Continue: {}.\n2. New game. The old one stays saved.\n", save.summary);
    console.ask(&format!("{title}{question}"))?;
    while let Some(answer) = console.line()? {
        match fold(&answer).as_str() {
            "1" | "continue" | "c" | "yes" | "y" | "" => return Ok(Some(true)),
            "2" | "new" | "new game" | "restart" | "no" | "n" => return Ok(Some(false)),
            "quit" | "q" => break,
            _ => console.ask(&format!("Type 1 or 2.\n{question}"))?,
        }
    }
    Ok(None)
}
