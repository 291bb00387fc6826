//! What the game says back, marked by meaning so that each front end picks its own look.

use crate::story::{Outcome, Point, SlideId, Speaker, Sprite};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The name of a place that the player is now in.
    Heading(String),
    /// What a place looks like.
    Setting(String),
    Narration(String),
    Speech {
        by: Speaker,
        name: String,
        text: String,
    },
    Slide(Shown),
    /// A change that the story's own words might not tell.
    Notice(String),
    /// What a screen shows by itself: things in view, choices, the ground ahead.
    Listing(String),
    Refusal(String),
    /// An answer about the game rather than in it.
    Aside(String),
    /// A fault outside the game, such as a full disk.
    Trouble(String),
    Ending {
        outcome: Outcome,
        text: String,
    },
    /// The places that the player walked through.
    Walk(Vec<Point>),
}

/// One slide of a cut-scene.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub slide: SlideId,
    pub text: String,
    pub background: Option<Sprite>,
    pub image: Option<Sprite>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Understood,
    /// The words meant nothing, or named nothing that is here.
    NotUnderstood,
    Quit,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub parts: Vec<Part>,
    pub status: Status,
}

impl Reply {
    pub fn aside(text: impl Into<String>) -> Self {
        Part::Aside(text.into()).into()
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Part::Refusal(text.into()).into()
    }

    pub fn trouble(text: impl Into<String>) -> Self {
        Part::Trouble(text.into()).into()
    }

    pub fn puzzled(text: impl Into<String>) -> Self {
        Self { status: Status::NotUnderstood, ..Self::refusal(text) }
    }

    pub fn push(&mut self, part: Part) {
        self.parts.push(part);
    }

    pub fn then(mut self, later: Self) -> Self {
        self.parts.extend(later.parts);
        self
    }

    /// The whole reply in words, a line for each part.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.parts.iter().for_each(|part| part.write(&mut text));
        text
    }
}

impl From<Part> for Reply {
    fn from(part: Part) -> Self {
        Self { parts: vec![part], status: Status::Understood }
    }
}

impl Part {
    /// Appends the part in words, each line ended.
    pub fn write(&self, out: &mut String) {
        let mut line = |pieces: &[&str]| {
            if pieces.last().is_some_and(|last| !last.is_empty()) {
                out.extend(pieces.iter().copied());
                out.push('\n');
            }
        };
        match self {
            Self::Heading(text) if !text.ends_with(['.', '!', '?']) => line(&[text, "."]),
            Self::Heading(text)
            | Self::Setting(text)
            | Self::Narration(text)
            | Self::Notice(text)
            | Self::Listing(text)
            | Self::Refusal(text)
            | Self::Aside(text)
            | Self::Trouble(text) => line(&[text]),
            Self::Speech { name, text, .. } => line(&[name, ": ", text]),
            Self::Slide(shown) => {
                line(&["Picture: ", description(&shown.background)]);
                line(&[&shown.text]);
                line(&["Picture: ", description(&shown.image)]);
            }
            Self::Ending { outcome, text } => {
                line(&[text]);
                line(&["The end. You ", outcome.name(), "."]);
            }
            Self::Walk(_) => {}
        }
    }
}

fn description(sprite: &Option<Sprite>) -> &str {
    sprite.as_ref().and_then(|sprite| sprite.description.as_deref()).unwrap_or_default()
}
