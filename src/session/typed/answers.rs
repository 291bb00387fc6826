//! Which choice some words pick.

use super::{Intent, Reader, matching};
use crate::engine::Command;
use crate::session::Reply;
use crate::story::{fold, join_words};

fn bare(text: &str) -> &str {
    text.trim_matches(['.', '!', '?', '"', ' '])
}

impl Reader<'_> {
    pub(super) fn answer(self, line: &str) -> Result<Intent, Reply> {
        let choices = self.view.choices();
        let texts: Vec<String> =
            choices.iter().map(|&choice| fold(&self.view.render(&self.view.story.choices[choice].text))).collect();
        let said = ["say ", "answer "].iter().find_map(|verb| line.strip_prefix(verb));
        let words = said.unwrap_or(line);
        let number = bare(words).parse::<usize>().ok();
        let by_number = number.and_then(|number| number.checked_sub(1)).filter(|&index| index < choices.len());
        let by_text = || {
            let exact = texts.iter().position(|text| text == words);
            exact.or_else(|| texts.iter().position(|text| bare(text) == bare(words)))
        };
        let yes_or_no = match bare(words) {
            "yes" | "y" if self.view.in_question() => Some(0),
            "no" | "n" if self.view.in_question() => Some(1),
            _ => None,
        };
        let ends_it =
            |&index: &usize| !self.view.story.always_passes_on(&self.view.story.choices[choices[index]].effects);
        let is_farewell = ["bye", "goodbye", "leave"].contains(&bare(words));
        let farewell = (0..choices.len()).filter(ends_it).filter(|_| is_farewell).collect::<Vec<_>>();
        let farewell = if let [only] = farewell[..] { Some(only) } else { None };
        let is_bare_number = said.is_none() && number.is_some();
        let sure = if is_bare_number { by_number } else { by_text().or(by_number).or(yes_or_no).or(farewell) };
        if sure.is_none()
            && self.lexicon.verb(line).is_some()
            && let Ok(command @ Intent::Do(_)) = self.command(bare(line))
        {
            // It was understood, so it is for the engine to refuse.
            return Ok(command);
        }
        let found = match sure {
            Some(index) => vec![index],
            None if is_bare_number || bare(words).is_empty() => Vec::new(),
            None => matching(bare(words), texts.iter().map(|text| bare(text)).enumerate()),
        };
        match found[..] {
            [index] if index < choices.len() => Ok(Intent::Do(Command::Choose(choices[index]))),
            [_, _, ..] => {
                let numbers = join_words(found.iter().map(|index| (index + 1).to_string()), "or");
                Err(Reply::puzzled(format!("That could be choice {numbers}. Which number?")))
            }
            _ if self.view.in_question() => Err(Reply::puzzled("Please answer yes or no.")),
            _ => Err(Reply::puzzled(format!(
                "Answer with a number from 1 to {}. Type choices to hear them again.",
                choices.len()
            ))),
        }
    }
}
