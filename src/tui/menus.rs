//! Every menu is a list of items, and each item is data that says what choosing it does.

use super::app::App;
use super::keys::{BINDINGS, Key, Keys, When};
use crate::session::{Part, SaveInfo, Setting};
use crate::story::capitalised;
use crate::tui::game::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    /// A story that has a game to continue.
    Welcome,
    Pause,
    Saves,
    Settings,
    Keys,
    Help,
    Moves,
    Inspector,
    Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A line that is only to be read.
    Nothing,
    Story(usize),
    Close,
    NewGame,
    Load(SaveInfo),
    Open(Page),
    Cycle(Setting),
    Rebind(&'static str),
    ResetKeys,
    /// Closes the menus, and types a line.
    Type(String),
    /// Types a line, and stays.
    Adjust(String),
    /// Starts a line for the player to finish.
    Prompt(&'static str),
    Stories,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub label: String,
    pub detail: String,
    pub choice: Choice,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub page: Page,
    pub title: String,
    /// Words above the items.
    pub preface: String,
    pub items: Vec<Item>,
    pub selected: usize,
    /// The first item in view.
    pub first: usize,
}

fn item(label: impl Into<String>, detail: impl Into<String>, choice: Choice) -> Item {
    Item { label: label.into(), detail: detail.into(), choice }
}

fn typed(label: &str, line: &str) -> Item {
    item(label, "", Choice::Type(line.into()))
}

fn page(label: &str, page: Page) -> Item {
    item(label, "", Choice::Open(page))
}

impl App<'_> {
    pub(super) fn build(&self, page: Page) -> Menu {
        let story = self.game.as_ref().map(|game| game.session.story());
        let back = || item("Back", "", Choice::Close);
        let (title, preface, items): (&str, String, Vec<Item>) = match page {
            Page::Title => ("", String::new(), self.title_items()),
            Page::Welcome => (
                story.map_or("", |story| &story.title),
                story.map(|story| story.blurb.clone()).unwrap_or_default(),
                self.welcome_items(),
            ),
            Page::Pause => ("Paused", String::new(), self.pause_items()),
            Page::Saves => {
                let saves = self.game.iter().flat_map(|game| game.session.saves());
                let items: Vec<_> = saves
                    .map(|save| item(&save.name, &save.summary, Choice::Load(save.clone())))
                    .chain([back()])
                    .collect();
                (
                    "Load",
                    if items.len() == 1 { "There are no saves of this story yet.".into() } else { String::new() },
                    items,
                )
            }
            Page::Settings => {
                let settings = Setting::ALL.into_iter().filter(|setting| !setting.choices().is_empty());
                let row = |setting: Setting| {
                    item(
                        format!("{}: {}", capitalised(setting.name()), self.settings().get(setting)),
                        setting.purpose(),
                        Choice::Cycle(setting),
                    )
                };
                ("Settings", String::new(), settings.map(row).chain([self::page("Keys", Page::Keys), back()]).collect())
            }
            Page::Keys => {
                let rows = BINDINGS.iter().map(|binding| {
                    item(Keys(&self.settings().keys).of(binding).join(", "), binding.help, Choice::Rebind(binding.name))
                });
                (
                    "Keys",
                    "Choose a row, then press its new key.".into(),
                    [back(), item("Reset all", "", Choice::ResetKeys)].into_iter().chain(rows).collect(),
                )
            }
            Page::Help => ("Help", self.help_preface().into(), [back()].into_iter().chain(self.help_items()).collect()),
            Page::Moves => {
                let moves = self.game.iter().flat_map(|game| game.session.moves());
                (
                    "Moves",
                    String::new(),
                    moves
                        .map(|(plan, outcome)| item(plan.to_string(), outcome, Choice::Type(plan.to_string())))
                        .chain([back()])
                        .collect(),
                )
            }
            Page::Inspector => {
                let row = |(label, line): (String, String)| {
                    item(label, "", if line.starts_with("set ") { Choice::Adjust(line) } else { Choice::Type(line) })
                };
                let rows = self.game.iter().flat_map(|game| self.companion.panel(&game.session)).map(row);
                (
                    "Inspector",
                    "Choose a value to step it on, or type :set NAME VALUE.".into(),
                    [back()].into_iter().chain(rows).collect(),
                )
            }
            Page::Ending => (
                story.map_or("", |story| &story.title),
                self.ending_words(),
                [typed("Undo the last move", "undo"), typed("Play again", "restart"), self::page("Load", Page::Saves)]
                    .into_iter()
                    .chain(self.leaving_items())
                    .collect(),
            ),
        };
        let selected = if page == Page::Ending { items.len() - self.leaving_items().count() } else { 0 };
        Menu { page, title: title.into(), preface, items, selected, first: 0 }
    }

    fn title_items(&self) -> Vec<Item> {
        let stories =
            self.offers.iter().enumerate().map(|(index, offer)| item(&offer.story.title, "", Choice::Story(index)));
        stories
            .chain([page("Settings", Page::Settings), page("Help", Page::Help), item("Quit", "", Choice::Quit)])
            .collect()
    }

    fn welcome_items(&self) -> Vec<Item> {
        let latest = self.game.as_ref().and_then(|game| game.session.latest_save());
        let carry_on = latest.map(|save| item("Continue", &save.summary, Choice::Load(save.clone())));
        let others = [
            item("New game", "The old one stays saved.", Choice::NewGame),
            page("Load", Page::Saves),
            page("Settings", Page::Settings),
        ];
        carry_on.into_iter().chain(others).chain(self.leaving_items()).collect()
    }

    fn leaving_items(&self) -> impl Iterator<Item = Item> {
        (self.offers.len() > 1).then(|| item("Other stories", "", Choice::Stories)).into_iter().chain([item(
            "Quit",
            "",
            Choice::Quit,
        )])
    }

    fn pause_items(&self) -> Vec<Item> {
        let Some(game) = &self.game else { return Vec::new() };
        let names: Vec<String> = game.session.saves().into_iter().map(|save| save.name).collect();
        let free_name =
            (1..).map(|number| format!("game {number}")).find(|name| !names.contains(name)).unwrap_or_default();
        let mut items = vec![item("Resume", "", Choice::Close), typed("Hint", "hint")];
        items.extend(game.session.can_rewind().then(|| typed("Go back to when it could be won", "rewind")));
        items.extend([typed("Undo", "undo"), typed("Redo", "redo"), typed("The story so far", "recap")]);
        if game.is_night() {
            items.extend([typed("Start this night again", "retry"), typed("Skip this night", "skip night")]);
        }
        items.extend([
            typed("Save", &format!("save {free_name}")),
            item("Save with a name", "", Choice::Prompt("save ")),
            page("Load", Page::Saves),
        ]);
        items.extend(self.companion.status().map(|_| page("Inspector", Page::Inspector)));
        items.extend([
            page("Settings", Page::Settings),
            page("Help", Page::Help),
            typed("Restart the story", "restart"),
        ]);
        items.into_iter().chain(self.leaving_items()).collect()
    }

    fn help_preface(&self) -> &'static str {
        if self.game.as_ref().is_some_and(|game| game.is_night()) {
            "Run and jump with the keys. Or click a square to go there, or a button, and time waits for each move."
        } else {
            "Click a thing to do the obvious, or right-click to look. For more, pick a verb first. \
             Click something that you carry, then what to use it on. Digits answer."
        }
    }

    fn help_items(&self) -> Vec<Item> {
        let (keys, is_night) = (Keys(&self.settings().keys), self.game.as_ref().is_some_and(|game| game.is_night()));
        let applies = |when| match when {
            When::Always => true,
            When::Authoring => self.companion.status().is_some(),
            When::Day | When::Night => self.game.is_none() || is_night == (when == When::Night),
        };
        let is_for_pointing = |key| {
            matches!(key, Key::Next | Key::Previous | Key::Left | Key::Right | Key::Up | Key::Down | Key::Confirm)
        };
        let mut rows: Vec<_> = BINDINGS
            .iter()
            .filter(|binding| applies(binding.when) && !(is_night && is_for_pointing(binding.key)))
            .collect();
        rows.sort_by_key(|binding| ((binding.when == When::Night) != is_night, !is_for_pointing(binding.key)));
        let mut items: Vec<Item> = rows
            .iter()
            .map(|binding| {
                item(
                    keys.of(binding).join(", "),
                    format!(
                        "{}{}",
                        if binding.when == When::Night && !is_night { "At night: " } else { "" },
                        binding.help
                    ),
                    Choice::Nothing,
                )
            })
            .collect();
        for story in self.game.iter().filter(|_| !is_night).map(|game| game.session.story()) {
            let own = story.verbs.entries().zip(keys.for_verbs(story)).filter(|((verb, _), _)| !verb.is_built_in());
            items.extend(own.map(|((_, verb), key)| item(key, &verb.label, Choice::Nothing)));
        }
        items
    }

    fn ending_words(&self) -> String {
        let Some(game) = &self.game else { return String::new() };
        let mut words = String::new();
        let latest = game
            .log
            .entries
            .iter()
            .rev()
            .find_map(|entry| if let Entry::Part(part @ Part::Ending { .. }) = entry { Some(part) } else { None });
        latest.into_iter().for_each(|part| part.write(&mut words));
        words.trim_end().replace("\nThe end.", "\n\nThe end.")
    }
}
