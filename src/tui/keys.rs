//! Keys are data: the help is made from this table, and the settings can change any row of it.

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::story::{Id, Story, VerbId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Next,
    Previous,
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Verb(VerbId),
    Hotspots,
    Pockets,
    Type,
    Hint,
    Undo,
    Redo,
    LogBack,
    LogOn,
    QuickSave,
    QuickLoad,
    Menu,
    Help,
    RunLeft,
    RunRight,
    Jump,
    JumpLeft,
    JumpRight,
    Drop,
    Switch,
    Wait,
    StrideLeft,
    StrideRight,
    Moves,
    Retry,
    TurnBased,
    Inspector,
    Outlines,
    Why,
    DeadEnd,
}

/// When a key applies. The narrowest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Day,
    Night,
    Always,
    Authoring,
}

pub struct Binding {
    pub key: Key,
    pub when: When,
    /// Its name in the settings file.
    pub name: &'static str,
    usual: &'static str,
    pub help: &'static str,
}

const fn bind(key: Key, when: When, name: &'static str, usual: &'static str, help: &'static str) -> Binding {
    Binding { key, when, name, usual, help }
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(Key::Verb(VerbId::LOOK), When::Day, "look", "l x", "Look at"),
    bind(Key::Verb(VerbId::TAKE), When::Day, "take", "t", "Take"),
    bind(Key::Verb(VerbId::USE), When::Day, "use", "u", "Use"),
    bind(Key::Verb(VerbId::OPEN), When::Day, "open", "o", "Open"),
    bind(Key::Verb(VerbId::CLOSE), When::Day, "close", "c", "Close"),
    bind(Key::Verb(VerbId::TALK), When::Day, "talk", "k", "Talk to"),
    bind(Key::Verb(VerbId::GIVE), When::Day, "give", "v", "Give"),
    bind(Key::Verb(VerbId::GO), When::Day, "go", "g", "Go"),
    bind(Key::Hotspots, When::Day, "hotspots", "Space", "Show every hotspot"),
    bind(Key::Pockets, When::Day, "pockets", "i", "Go to what you carry"),
    bind(Key::RunLeft, When::Night, "run_left", "Left a", "Run left"),
    bind(Key::RunRight, When::Night, "run_right", "Right d", "Run right"),
    bind(Key::Jump, When::Night, "jump", "Space Up w", "Jump, the way you are running"),
    bind(Key::JumpLeft, When::Night, "jump_left", "q Home", "Jump left"),
    bind(Key::JumpRight, When::Night, "jump_right", "e End", "Jump right"),
    bind(Key::Drop, When::Night, "drop", "Down s", "Drop through a platform, or stop in the air"),
    bind(Key::Switch, When::Night, "switch", "x", "Switch between dream and nightmare"),
    bind(Key::Wait, When::Night, "wait", ".", "Wait one move"),
    bind(Key::StrideLeft, When::Night, "stride_left", "< A", "Walk left as far as one move goes"),
    bind(Key::StrideRight, When::Night, "stride_right", "> D", "Walk right as far as one move goes"),
    bind(Key::Moves, When::Night, "moves", "m", "List the moves, and where each lands"),
    bind(Key::Retry, When::Night, "retry", "R", "Start the night again"),
    bind(Key::TurnBased, When::Night, "turn_based", "t", "Real time, or turn by turn"),
    bind(Key::Next, When::Always, "next", "Tab", "Next thing"),
    bind(Key::Previous, When::Always, "previous", "Shift-Tab", "Previous thing"),
    bind(Key::Left, When::Always, "left", "Left", "The thing to the left, or walk"),
    bind(Key::Right, When::Always, "right", "Right", "The thing to the right, or walk"),
    bind(Key::Up, When::Always, "up", "Up", "The thing above, or walk"),
    bind(Key::Down, When::Always, "down", "Down", "The thing below, or walk"),
    bind(Key::Confirm, When::Always, "confirm", "Enter", "Do what the sentence says"),
    bind(Key::Type, When::Always, "type", ":", "Type any command"),
    bind(Key::Hint, When::Always, "hint", "h", "Hint"),
    bind(Key::Undo, When::Always, "undo", "z Backspace", "Undo"),
    bind(Key::Redo, When::Always, "redo", "Z", "Redo"),
    bind(Key::LogBack, When::Always, "log_back", "PageUp", "Scroll the text back"),
    bind(Key::LogOn, When::Always, "log_on", "PageDown", "Scroll the text on"),
    bind(Key::QuickSave, When::Always, "quick_save", "F5", "Quick save"),
    bind(Key::QuickLoad, When::Always, "quick_load", "F9", "Load the quick save"),
    bind(Key::Menu, When::Always, "menu", "Esc", "Cancel, skip, or the menu"),
    bind(Key::Help, When::Always, "help", "? F1", "This help"),
    bind(Key::Inspector, When::Authoring, "inspector", "F2", "Inspector"),
    bind(Key::Outlines, When::Authoring, "outlines", "F3", "Outlines of hotspots and panels"),
    bind(Key::Why, When::Authoring, "why", "F4", "Why the last command did what it did"),
    bind(Key::DeadEnd, When::Authoring, "dead_end", "F6", "Play to the dead end"),
];

/// A key press as the settings file and the help spell it.
pub fn spell(event: KeyEvent) -> String {
    let name = match event.code {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) if event.modifiers.contains(KeyModifiers::SHIFT) => letter.to_uppercase().to_string(),
        KeyCode::Char(letter) => letter.to_string(),
        KeyCode::BackTab => "Shift-Tab".into(),
        KeyCode::F(number) => format!("F{number}"),
        other => format!("{other:?}"),
    };
    let held = [(KeyModifiers::CONTROL, "Ctrl-"), (KeyModifiers::ALT, "Alt-")];
    held.into_iter()
        .filter(|(modifier, _)| event.modifiers.contains(*modifier))
        .map(|(_, prefix)| prefix)
        .collect::<String>()
        + &name
}

/// The usual keys, with a player's changes.
#[derive(Clone, Copy)]
pub struct Keys<'a>(pub &'a BTreeMap<String, Vec<String>>);

impl<'a> Keys<'a> {
    pub fn of(self, binding: &Binding) -> Vec<&'a str> {
        self.0
            .get(binding.name)
            .map_or_else(|| binding.usual.split(' ').collect(), |own| own.iter().map(String::as_str).collect())
    }

    /// The key to show on a button.
    pub fn first(self, key: Key) -> &'a str {
        BINDINGS
            .iter()
            .find(|binding| binding.key == key)
            .and_then(|binding| self.of(binding).first().copied())
            .unwrap_or_default()
    }

    /// A key that the player chose wins over a usual one.
    pub fn meaning(self, pressed: &str, when: When) -> Option<Key> {
        let is_pressed = |name: &&str| *name == pressed || name.len() > 1 && name.eq_ignore_ascii_case(pressed);
        let applies =
            |binding: &&Binding| binding.when == when || matches!(binding.when, When::Always | When::Authoring);
        let matching = BINDINGS.iter().filter(applies).filter(|binding| self.of(binding).iter().any(is_pressed));
        matching.min_by_key(|binding| !self.0.contains_key(binding.name)).map(|binding| binding.key)
    }

    /// The key of each of a story's verbs. One of its own gets the first free letter of its label.
    pub fn for_verbs(self, story: &Story) -> Vec<String> {
        let mut keys: Vec<String> = Vec::new();
        for (id, verb) in story.verbs.entries() {
            let is_free = |letter: &String| !keys.contains(letter) && self.meaning(letter, When::Day).is_none();
            let letters = verb
                .label
                .to_lowercase()
                .chars()
                .chain('a'..='z')
                .filter(char::is_ascii_lowercase)
                .map(String::from)
                .find(is_free);
            let own = self.0.get(&verb.name).and_then(|keys| keys.first().cloned());
            keys.push(if id.is_built_in() {
                self.first(Key::Verb(id)).into()
            } else {
                own.or(letters).unwrap_or_default()
            });
        }
        keys
    }

    pub fn story_verb(self, story: &Story, pressed: &str) -> Option<Key> {
        self.for_verbs(story).iter().position(|key| key == pressed).map(|index| Key::Verb(VerbId::from_index(index)))
    }
}
