//! A story as places, and the guarded changes that can be made in each.

mod actions;
mod explore;
mod symbolic;
mod touch;

use rustc_hash::FxHashMap;

pub use touch::{Touch, Update, ValueSet};

use crate::engine::{Command, Event, State};
use crate::story::{ChoiceId, EndingId, NodeId, ObjectId, Outcome, RuleId, SceneId, Story, Value, VarId};

pub type PlaceIndex = FxHashMap<Place, usize>;

/// The scene, the conversation, the outcome and the region: all that is always known exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place([Value; 4]);

impl Place {
    pub fn of(state: &State) -> Self {
        Self([VarId::SCENE, VarId::CONVERSATION, VarId::OUTCOME, VarId::REGION].map(|var| state.get(var))).canonical()
    }

    fn canonical(self) -> Self {
        if self.outcome().is_some() { Self([0, 0, self.0[2], 0]) } else { self }
    }

    pub fn scene(self) -> SceneId {
        SceneId::from_value(self.0[0])
    }

    fn node(self) -> Option<NodeId> {
        NodeId::from_value(self.0[1])
    }

    pub fn outcome(self) -> Option<Outcome> {
        Outcome::from_value(self.0[2])
    }

    /// Whether the player is free to act, and has no scene's own rules to reckon with.
    pub fn is_plain(self, story: &Story) -> bool {
        let scene = &story.scenes[self.scene()];
        let has_rules = !(scene.shared_rules.before.is_empty() && scene.shared_rules.after.is_empty());
        self.outcome().is_none() && self.node().is_none() && scene.night().is_none() && !has_rules
    }

    pub fn is_night(self, story: &Story) -> bool {
        self.outcome().is_none() && self.node().is_none() && story.scenes[self.scene()].night().is_some()
    }
}

/// A part of the story that play can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Scene(SceneId),
    Object(ObjectId),
    Rule(RuleId),
    Choice(ChoiceId),
    Ending(EndingId),
    /// A command that never stops for the player.
    Loop,
}

impl Mark {
    pub fn of(story: &Story, event: &Event) -> Option<Self> {
        match *event {
            Event::Ran(rule) => Some(Self::Rule(story.original(rule))),
            Event::Chose(choice) => Some(Self::Choice(choice)),
            Event::Arrived { scene, .. } => Some(Self::Scene(scene)),
            Event::Ended { ending, .. } => Some(Self::Ending(ending)),
            _ => None,
        }
    }
}

/// One way that a command can go.
#[derive(Clone, Debug)]
pub struct Path {
    pub touches: Vec<Touch>,
    pub to: Place,
    /// The first is the rule or choice that the command set off.
    pub marks: Vec<Mark>,
}

/// A command in a place, or with no command, something that is only seen there.
#[derive(Clone, Debug)]
pub struct Deed {
    /// Without one, it is the same in every plain place, and stays there.
    pub from: Option<Place>,
    pub command: Option<Command>,
    pub paths: Vec<Path>,
    /// Whether it is never refused.
    pub total: bool,
}

pub struct Model {
    /// The start first.
    pub places: Vec<Place>,
    pub deeds: Vec<Deed>,
}
