//! What a player can change about how games behave.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::night::Assists;
use crate::story::{fold, printable};

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub format: u32,
    pub line_mode: bool,
    pub prompt: String,
    /// The column at which line mode wraps, or 0.
    pub wrap: u16,
    pub pictures: Pictures,
    pub typewriter: bool,
    pub reduced_motion: bool,
    /// In per cent.
    pub night_speed: u16,
    pub turn_based: bool,
    pub timers: bool,
    pub damage: bool,
    /// The full screen's keys that differ from the usual ones, by what they do.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            line_mode: false,
            prompt: "> ".into(),
            wrap: 0,
            pictures: Pictures::Best,
            typewriter: true,
            reduced_motion: false,
            night_speed: 100,
            turn_based: false,
            timers: true,
            damage: true,
            keys: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pictures {
    /// The terminal's own graphics where it has them, else blocks.
    Best,
    Blocks,
    /// Half blocks only, which every font has.
    Halves,
    Ascii,
    Kitty,
    Sixel,
    Iterm,
}

const PICTURES: [(&str, Pictures); 7] = [
    ("best", Pictures::Best),
    ("blocks", Pictures::Blocks),
    ("halves", Pictures::Halves),
    ("ascii", Pictures::Ascii),
    ("kitty", Pictures::Kitty),
    ("sixel", Pictures::Sixel),
    ("iterm", Pictures::Iterm),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Pictures,
    Typewriter,
    ReducedMotion,
    NightSpeed,
    TurnBased,
    Timers,
    Damage,
    LineMode,
    Prompt,
    Wrap,
}

impl Setting {
    pub const ALL: [Self; 10] = [
        Self::Pictures,
        Self::Typewriter,
        Self::ReducedMotion,
        Self::NightSpeed,
        Self::TurnBased,
        Self::Timers,
        Self::Damage,
        Self::LineMode,
        Self::Prompt,
        Self::Wrap,
    ];

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn purpose(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Pictures => ("pictures", "How the full screen draws."),
            Self::Typewriter => ("typewriter", "Cut-scene text appears letter by letter."),
            Self::ReducedMotion => ("reduced motion", "Stills animations and effects."),
            Self::NightSpeed => ("night speed", "How fast real-time nights run, in per cent."),
            Self::TurnBased => ("turn based", "In the full screen, nights wait for each move."),
            Self::Timers => ("timers", "Timed gates shut again."),
            Self::Damage => ("damage", "Hazards and attacks send you back."),
            Self::LineMode => ("line mode", "Games start in line mode, for screen readers."),
            Self::Prompt => ("prompt", "What line mode prints when it is your turn."),
            Self::Wrap => ("wrap", "The column at which line mode breaks lines."),
        }
    }

    /// The values that a menu steps through.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Pictures => &["best", "blocks", "halves", "ascii", "kitty", "sixel", "iterm"],
            Self::NightSpeed => &["100", "75", "50", "25", "125"],
            Self::Prompt | Self::Wrap => &[],
            _ => &["on", "off"],
        }
    }
}

impl Settings {
    pub fn assists(&self) -> Assists {
        Assists { no_timers: !self.timers, no_damage: !self.damage }
    }

    fn switch(&mut self, setting: Setting) -> Option<&mut bool> {
        match setting {
            Setting::Typewriter => Some(&mut self.typewriter),
            Setting::ReducedMotion => Some(&mut self.reduced_motion),
            Setting::TurnBased => Some(&mut self.turn_based),
            Setting::Timers => Some(&mut self.timers),
            Setting::Damage => Some(&mut self.damage),
            Setting::LineMode => Some(&mut self.line_mode),
            Setting::Pictures | Setting::NightSpeed | Setting::Prompt | Setting::Wrap => None,
        }
    }

    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Pictures => PICTURES[self.pictures as usize].0.into(),
            Setting::NightSpeed => self.night_speed.to_string(),
            Setting::Prompt if self.prompt.is_empty() => "none".into(),
            Setting::Prompt => format!("\"{}\"", self.prompt.trim_end()),
            Setting::Wrap if self.wrap > 0 => self.wrap.to_string(),
            _ => if self.clone().switch(setting).is_some_and(|on| *on) { "on" } else { "off" }.into(),
        }
    }

    /// The error says what the value could be.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), &'static str> {
        let word = fold(value);
        let number = |range: std::ops::RangeInclusive<u16>| {
            word.trim_end_matches('%').parse().ok().filter(|n| range.contains(n))
        };
        match setting {
            Setting::Pictures => {
                self.pictures = PICTURES
                    .iter()
                    .find(|(name, _)| *name == word)
                    .ok_or("best, blocks, halves, ascii, kitty, sixel or iterm")?
                    .1;
            }
            Setting::NightSpeed => self.night_speed = number(10..=200).ok_or("from 10 to 200")?,
            Setting::Wrap if word == "off" => self.wrap = 0,
            Setting::Wrap => self.wrap = number(20..=1000).ok_or("off, or from 20 to 1000")?,
            Setting::Prompt if word.is_empty() => return Err("any words, or none"),
            Setting::Prompt if word == "none" || word == "off" => self.prompt.clear(),
            Setting::Prompt => self.prompt = format!("{} ", printable(value.trim_matches('"')).trim_end()),
            _ => {
                let on = match word.as_str() {
                    "on" | "yes" | "true" => true,
                    "off" | "no" | "false" => false,
                    _ => return Err("on or off"),
                };
                self.switch(setting).into_iter().for_each(|switch| *switch = on);
            }
        }
        Ok(())
    }
}
