//! The words that every story understands.

use crate::story::{Direction, VerbId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meta {
    Look,
    Inventory,
    Exits,
    Choices,
    Verbs,
    Status,
    Repeat,
    Recap,
    Hint,
    Help,
    Again,
    Undo,
    Redo,
    Rewind,
    Save,
    Load,
    Saves,
    Continue,
    Restart,
    Quit,
    Settings,
    Scan,
    Peek,
    Moves,
}

impl Meta {
    pub fn of(line: &str) -> Option<(Self, &str)> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let meta = match (first, rest) {
            ("save", _) => return Some((Self::Save, rest)),
            ("load" | "restore", _) => return Some((Self::Load, rest)),
            ("settings" | "setting" | "options", _) => return Some((Self::Settings, rest)),
            ("look" | "l", "" | "around") | ("where", "" | "am i") => Self::Look,
            ("inventory" | "inv" | "i" | "pockets", "") => Self::Inventory,
            ("exits", "") => Self::Exits,
            ("choices", "") => Self::Choices,
            ("verbs", "") => Self::Verbs,
            ("status" | "score", "") => Self::Status,
            ("repeat", "") => Self::Repeat,
            ("recap", "") => Self::Recap,
            ("hint" | "hints" | "clue", "") => Self::Hint,
            ("help" | "?" | "commands", "") => Self::Help,
            ("again" | "g", "") => Self::Again,
            ("undo", "") => Self::Undo,
            ("redo", "") => Self::Redo,
            ("rewind", "") => Self::Rewind,
            ("saves", "") => Self::Saves,
            ("continue", "") => Self::Continue,
            ("restart", "") | ("new", "game") => Self::Restart,
            ("quit" | "q", "") => Self::Quit,
            ("scan", "") => Self::Scan,
            ("peek", "") => Self::Peek,
            ("moves" | "m", "") => Self::Moves,
            _ => return None,
        };
        Some((meta, ""))
    }
}

/// A story's own verbs and aliases win over these.
pub const SYNONYMS: [(VerbId, &str); 8] = [
    (
        VerbId::LOOK,
        "l,x,l at,examine,inspect,read,search,check,study,watch,look in,look into,look inside,look under,\
         look behind,look through,look out,look out of",
    ),
    (VerbId::TAKE, "get,grab,pick up,pick,collect,catch,fetch"),
    (
        VerbId::USE,
        "put,place,apply,combine,insert,try,push,pull,press,turn,turn on,switch on,move,light,touch,wear,\
         remove,sit on,sit in,lie on,play,play with,eat,drink,rub,shake,knock,knock on,\
         tie,attach,lower,fill,pour,fix,mend,hang,wake,wind,throw",
    ),
    (VerbId::OPEN, "unlock"),
    (VerbId::CLOSE, "shut"),
    (VerbId::TALK, "talk to,talk with,speak,speak to,speak with,chat,chat to,chat with,ask,greet"),
    (VerbId::GIVE, "offer,hand,show,feed"),
    (
        VerbId::GO,
        "go to,go into,go in,go through,go up,go down,go back to,walk,walk to,walk through,enter,climb,climb up,\
         climb down,leave,follow,get in,get into",
    ),
];

pub const PREPOSITIONS: [&str; 8] = ["on", "to", "with", "in", "into", "onto", "and", "at"];
pub const ARTICLES: [&str; 9] = ["the", "a", "an", "my", "your", "his", "her", "their", "some"];

pub fn direction(word: &str) -> Option<Direction> {
    match word {
        "north" | "n" | "up" => Some(Direction::North),
        "east" | "e" | "right" => Some(Direction::East),
        "south" | "s" | "down" => Some(Direction::South),
        "west" | "w" | "left" => Some(Direction::West),
        _ => None,
    }
}
