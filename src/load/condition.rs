//! The little language of conditions.

use thin_vec::{ThinVec, thin_vec};

use super::diagnostic::excerpt;
use super::names::Unknown;
use super::{Names, limits};
use crate::story::{Condition, SceneId, Story, Value, VarId, Whereabouts};

/// A slice of the condition, and what is wrong there.
pub type Fault<'t> = (&'t str, String);

const COMPARISONS: [&str; 7] = [">=", "<=", "!=", "==", "=", "<", ">"];

/// Parses a condition written in scene `here`. A fault in its grammar ends the parse, but every
/// unknown name before that is reported.
pub fn parse_condition<'t>(
    text: &'t str,
    story: &Story,
    names: &Names,
    here: Option<SceneId>,
) -> Result<Condition, Vec<Fault<'t>>> {
    if text.len() > limits::CONDITION_BYTES {
        return Err(vec![(
            &text[..0],
            format!("the condition is over the limit of {} KiB", limits::CONDITION_BYTES >> 10),
        )]);
    }
    let rest = text.trim_start();
    let mut parser = Parser { rest, next: first_token(rest), story, names, here, depth: 0, faults: Vec::new() };
    let parsed = parser.any().and_then(|condition| match parser.next {
        "" => Ok(condition),
        _ => Err(parser.expected("`and` or `or`")),
    });
    match parsed {
        Ok(condition) if parser.faults.is_empty() => Ok(condition),
        Ok(_) => Err(parser.faults),
        // Names that were misread because of the fault would only be noise.
        Err(fault) => Err(vec![fault]),
    }
}

fn first_token(rest: &str) -> &str {
    let length = match rest.chars().next() {
        None => 0,
        Some('(' | ')') => 1,
        Some('<' | '>' | '=' | '!') => {
            COMPARISONS.iter().find(|sign| rest.starts_with(**sign)).map_or(1, |sign| sign.len())
        }
        Some(_) => {
            let word = rest
                .find(|c: char| c.is_whitespace() || matches!(c, '(' | ')' | '<' | '>' | '=' | '!'))
                .unwrap_or(rest.len());
            let quote = if rest.starts_with('\'') {
                Some(0)
            } else {
                rest.as_bytes()[..word].windows(2).position(|pair| pair == b"/'").map(|slash| slash + 1)
            };
            quote.and_then(|open| Some(open + 2 + rest[open + 1..].find('\'')?)).unwrap_or(word)
        }
    };
    &rest[..length]
}

struct Parser<'t, 's> {
    rest: &'t str,
    /// The token that `rest` starts with.
    next: &'t str,
    story: &'s Story,
    names: &'s Names,
    here: Option<SceneId>,
    depth: usize,
    faults: Vec<Fault<'t>>,
}

impl<'t> Parser<'t, '_> {
    fn advance(&mut self) -> &'t str {
        let token = self.next;
        self.rest = self.rest[token.len()..].trim_start();
        self.next = first_token(self.rest);
        token
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.next == word;
        if found {
            self.advance();
        }
        found
    }

    fn expected(&self, what: &str) -> Fault<'t> {
        let found = self.next;
        let message = match found {
            "" => format!("the condition ends where {what} should be"),
            "!" | "&&" | "||" | "&" | "|" => {
                format!("conditions are joined by the words `not`, `and` and `or`, not by `{found}`")
            }
            _ => format!("expected {what} in the condition, not `{}`", excerpt(found)),
        };
        (found, message)
    }

    fn name(&mut self, what: &str) -> Result<&'t str, Fault<'t>> {
        match self.next {
            "" | "(" | ")" | "!" | "and" | "or" => Err(self.expected(what)),
            sign if COMPARISONS.contains(&sign) => Err(self.expected(what)),
            open if open.starts_with('\'') && (open.len() == 1 || !open.ends_with('\'')) => {
                Err((open, "this quote is never closed".into()))
            }
            _ => Ok(self.advance()),
        }
    }

    /// Looks a name up, and notes it if it is unknown.
    fn resolve<T>(
        &mut self,
        token: &'t str,
        find: impl FnOnce(&Names, &Story, &str) -> Result<T, Unknown>,
    ) -> Option<T> {
        let quoted = token.strip_suffix('\'').filter(|_| token.starts_with('\'') || token.contains("/'"));
        let unquoted = quoted.map(|quoted| quoted.replacen('\'', "", 1));
        if self.faults.len() > 20 {
            return None;
        }
        find(self.names, self.story, unquoted.as_deref().unwrap_or(token))
            .map_err(|message| self.faults.push((token, message)))
            .ok()
    }

    fn list(
        &mut self,
        joiner: &str,
        part: fn(&mut Self) -> Result<Condition, Fault<'t>>,
        join: fn(ThinVec<Condition>) -> Condition,
    ) -> Result<Condition, Fault<'t>> {
        let first = part(self)?;
        if self.next != joiner {
            return Ok(first);
        }
        let mut parts = thin_vec![first];
        while self.eat(joiner) {
            parts.push(part(self)?);
        }
        Ok(join(parts))
    }

    fn any(&mut self) -> Result<Condition, Fault<'t>> {
        self.list("or", |parser| parser.list("and", Self::nested, Condition::All), Condition::Any)
    }

    fn nested(&mut self) -> Result<Condition, Fault<'t>> {
        if self.depth > limits::CONDITION_DEPTH {
            return Err((
                self.next,
                format!("the condition is nested over the limit of {} deep", limits::CONDITION_DEPTH),
            ));
        }
        self.depth += 1;
        let condition = if self.eat("not") {
            self.nested()?.negated()
        } else if self.eat("(") {
            let inner = self.any()?;
            if !self.eat(")") {
                return Err(self.expected("`)`"));
            }
            inner
        } else {
            self.test()?.unwrap_or_default()
        };
        self.depth -= 1;
        Ok(condition)
    }

    fn test(&mut self) -> Result<Option<Condition>, Fault<'t>> {
        let (story, here) = (self.story, self.here);
        let object = move |names: &Names, story: &Story, name: &str| names.object(story, name, here);
        Ok(match self.name("a test such as `has key`")? {
            "has" => {
                let name = self.name("an object's name")?;
                self.resolve(name, object).map(|object| story.objects[object].is(Whereabouts::Carried))
            }
            word @ ("in" | "visited") => {
                let name = self.name("a scene's name")?;
                self.resolve(name, Names::scene).map(|scene| match word {
                    "in" => Condition::is(VarId::SCENE, scene.as_value()),
                    _ => Condition::is(story.scenes[scene].visited, 1),
                })
            }
            name if self.eat("is") => {
                let (negated, state) = (self.eat("not"), self.name("a state's name")?);
                let state = self
                    .resolve(name, object)
                    .and_then(|object| self.resolve(state, |names, story, state| names.state(story, object, state)));
                state
                    .map(|(var, state)| Condition::is(var, state))
                    .map(|test| if negated { test.negated() } else { test })
            }
            name if COMPARISONS.contains(&self.next) => self.comparison(name)?,
            name => self.resolve(name, Names::flag).map(|flag| Condition::is(flag, 1)),
        })
    }

    fn comparison(&mut self, name: &'t str) -> Result<Option<Condition>, Fault<'t>> {
        let sign = self.advance();
        let number: Value = self.next.parse().map_err(|_| self.expected("a whole number"))?;
        self.advance();
        Ok(self.resolve(name, Names::counter).map(|var| {
            let within = |low, high| Condition::Within { var, low, high };
            match sign {
                ">=" => within(number, Value::MAX),
                ">" => within(number.saturating_add(1), Value::MAX),
                "<=" => within(0, number),
                "<" => within(0, number.saturating_sub(1)),
                "!=" => within(number, number).negated(),
                _ => within(number, number),
            }
        }))
    }
}
