//! A verb and its nouns.

use super::words::{PREPOSITIONS, direction};
use super::{Intent, Reader};
use crate::engine::Command;
use crate::load::nearest;
use crate::session::Reply;
use crate::story::{Action, Direction, Floor, ObjectId, Point, VerbId};

/// A longer line is not searched for a place to split it.
const MOST_WORDS: usize = 40;

/// Each noun holds the things that it could mean. With none, it was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub verb: VerbId,
    pub item: Option<Vec<ObjectId>>,
    pub target: Vec<ObjectId>,
}

impl Sentence {
    /// The first noun that does not yet mean exactly one thing.
    pub fn open_noun(&mut self) -> Option<&mut Vec<ObjectId>> {
        self.item.iter_mut().chain([&mut self.target]).find(|noun| noun.len() != 1)
    }

    fn intent(mut self) -> Intent {
        if self.open_noun().is_some() {
            return Intent::Ask(self);
        }
        let action = Action { verb: self.verb, target: self.target[0], item: self.item.map(|item| item[0]) };
        Intent::Do(Command::Act(action))
    }
}

impl Reader<'_> {
    /// Takes a line as the answer to "Which do you mean?", if it is one.
    pub(super) fn complete(self, mut sentence: Sentence, line: &str) -> Option<Intent> {
        let words =
            line.split_once(' ').filter(|(first, _)| PREPOSITIONS.contains(first)).map_or(line, |split| split.1);
        let mut named = self.named_wholly(words);
        if named.is_empty() && self.lexicon.verb(line).is_none() && super::Meta::of(line).is_none() {
            named = self.named(words);
        }
        let noun = sentence.open_noun()?;
        named.retain(|object| noun.is_empty() || noun.contains(object));
        *noun = named;
        (!noun.is_empty()).then(|| sentence.intent())
    }

    pub(super) fn command(self, line: &str) -> Result<Intent, Reply> {
        // "go to bed" may be the verb `go to` and a bed, or the verb `go` and a thing labelled "to bed".
        for (verb, rest) in self.lexicon.verbs(line) {
            let target = self.named_wholly(rest);
            if !target.is_empty() {
                return Ok(one_noun(verb, target));
            }
        }
        if let Some(walk) = self.walk(line) {
            return Ok(Intent::Do(walk));
        }
        match self.lexicon.verb(line) {
            Some((verb, "")) => Ok(self.verb_alone(verb, line)),
            Some((verb, rest)) => self.nouns(verb, rest),
            None => self.without_verb(line),
        }
    }

    fn walk(self, line: &str) -> Option<Command> {
        self.view.scene().room().filter(|room| !matches!(room.floor, Floor::Still))?;
        // In a side view, "go down" can only mean an exit.
        let is_level = |way: &Direction| self.view.scene().tiles().is_some() || way.from(Point::default()).y == 0;
        let direction = |word| direction(word).filter(is_level);
        let rest = self.lexicon.verbs(line).last().filter(|(verb, _)| *verb == VerbId::GO).map_or(line, |verb| verb.1);
        match rest.split(' ').take(4).collect::<Vec<_>>()[..] {
            [way] => Some(Command::Walk(direction(way)?, 1)),
            ["to", x, y] => Some(Command::WalkTo(Point::new(coordinate(x)?, coordinate(y)?))),
            [first, second] => {
                let (way, steps) = direction(first).zip(Some(second)).or(direction(second).zip(Some(first)))?;
                Some(Command::Walk(way, coordinate(steps).filter(|&steps| steps > 0)?))
            }
            _ => None,
        }
    }

    fn verb_alone(self, verb: VerbId, line: &str) -> Intent {
        let exits = || self.scope.in_view.iter().copied().filter(|&object| self.view.is_exit(object));
        let mut target = Vec::new();
        if verb == VerbId::GO {
            // In "go down" and "go upstairs", the last word may be part of an exit's name.
            target = line.split_once(' ').map(|(_, rest)| self.named(rest)).unwrap_or_default();
            target.retain(|&object| self.view.is_exit(object) && !line.ends_with(" to"));
            let is_vague = ["leave", "go up", "go down"].contains(&line) && target.is_empty();
            target = if is_vague { exits().collect() } else { target };
        }
        Sentence { verb, item: (verb == VerbId::GIVE).then(Vec::new), target }.intent()
    }

    fn nouns(self, verb: VerbId, rest: &str) -> Result<Intent, Reply> {
        let gaps = || rest.match_indices(' ').map(|(at, _)| at).take(MOST_WORDS);
        let splits = gaps().filter_map(|at| {
            let (link, second) = rest[at + 1..].split_once(' ')?;
            PREPOSITIONS.contains(&link).then_some((&rest[..at], link, second))
        });
        let splits: Vec<_> = splits.collect();
        for find in [Self::named_wholly, Self::named] {
            for &(first, link, second) in &splits {
                let first = first.strip_prefix("up ").unwrap_or(first);
                let (first, second) = (find(self, first), find(self, second));
                if !first.is_empty() && !second.is_empty() {
                    return Ok(self.two_nouns(verb, first, link, second));
                }
            }
        }
        // "pick the key up", "take key from table", "ask keeper about oil".
        let particles = ["up", "on", "off", "down", "out", "in", "at"];
        let trimmed = particles.iter().find_map(|word| rest.strip_suffix(word)?.strip_suffix(' '));
        let trimmed = trimmed.or_else(|| particles.iter().find_map(|word| rest.strip_prefix(word)?.strip_prefix(' ')));
        let clipped = [" from ", " about ", " for "].iter().find_map(|link| Some(rest.split_once(link)?.0));
        let mut readings = [Some(rest), trimmed, clipped].into_iter().flatten().map(|words| self.named(words));
        if let Some(target) = readings.find(|target| !target.is_empty()) {
            return Ok(one_noun(verb, self.likeliest(verb, target)));
        }
        // "give keeper the bun", and "use key door".
        for at in gaps().filter(|_| splits.is_empty() && [VerbId::GIVE, VerbId::USE].contains(&verb)) {
            let (first, second) = (self.named(&rest[..at]), self.named(&rest[at + 1..]));
            if let ([one], [_]) = (&first[..], &second[..]) {
                let (item, target) = if self.view.state.carries(*one) { (first, second) } else { (second, first) };
                return Ok(Sentence { verb, item: Some(item), target }.intent());
            }
        }
        let unknown =
            splits.first().map_or(rest, |split| if self.named(split.0).is_empty() { split.0 } else { split.2 });
        Err(Reply::puzzled(match unknown {
            "all" | "everything" => "One thing at a time, please. Type look to hear what is here.".into(),
            _ => format!("There is no \"{}\" here. Type look to hear what is.", clip(unknown)),
        }))
    }

    /// `go pond` cannot mean the pond weed in a pocket while there is a path to the pond.
    fn likeliest(self, verb: VerbId, named: Vec<ObjectId>) -> Vec<ObjectId> {
        let exits: Vec<_> = named.iter().copied().filter(|&object| self.view.is_exit(object)).collect();
        if verb == VerbId::GO && !exits.is_empty() { exits } else { named }
    }

    fn two_nouns(self, verb: VerbId, first: Vec<ObjectId>, link: &str, second: Vec<ObjectId>) -> Intent {
        let carried = |noun: &[ObjectId]| noun.iter().any(|&object| self.view.state.carries(object));
        // In "open door with key" and "light lamp with taper", the tool comes second.
        let tool_second = link == "with" && (verb != VerbId::USE || !carried(&first) && carried(&second));
        let (item, target) = if tool_second { (second, first) } else { (first, second) };
        let has_rule = match (&item[..], &target[..]) {
            (&[item], &[target]) => {
                let action = Action { verb, target, item: Some(item) };
                self.view.story.rules_for(self.view.state.scene(), action).next().is_some()
            }
            _ => true,
        };
        let verb = if has_rule || verb == VerbId::GIVE { verb } else { VerbId::USE };
        Sentence { verb, item: Some(item), target }.intent()
    }

    fn without_verb(self, line: &str) -> Result<Intent, Reply> {
        let first = line.split(' ').next().unwrap_or(line);
        if ["say", "yes", "no", "answer"].contains(&first) {
            return Err(Reply::puzzled("Nobody is waiting for an answer."));
        }
        if matches!(line, "exit" | "out" | "back") && self.named_wholly(line).is_empty() {
            return Ok(self.verb_alone(VerbId::GO, "leave"));
        }
        let named = if line.len() > 2 { self.named(line) } else { self.named_wholly(line) };
        if !named.is_empty() {
            let is_exit = named.iter().all(|&object| self.view.is_exit(object));
            return Ok(one_noun(if is_exit { VerbId::GO } else { VerbId::LOOK }, named));
        }
        Err(Reply::puzzled(match (first, nearest(first, self.lexicon.verb_words().filter(|word| word.len() > 3))) {
            _ if self.walk(first).is_some() => "Give a direction and a number of steps, as in east 3.".into(),
            _ if direction(first).is_some() => "There is no walking by direction here. Type exits.".into(),
            ("drop", _) => "There is no need to drop anything.".into(),
            ("listen" | "smell", _) => "Nothing new. Type look to take it all in again.".into(),
            ("buy" | "pay" | "sell", _) => "Try talking to whoever keeps the shop.".into(),
            ("wait" | "z", _) => "Nothing here happens until you act.".into(),
            (_, Some(verb)) => format!("I don't know \"{}\". Did you mean {verb}?", clip(first)),
            _ => format!("I don't know \"{}\". Try use, or type verbs for the list.", clip(first)),
        }))
    }
}

fn one_noun(verb: VerbId, named: Vec<ObjectId>) -> Intent {
    match verb {
        VerbId::GIVE => Sentence { verb, item: Some(named), target: Vec::new() },
        _ => Sentence { verb, item: None, target: named },
    }
    .intent()
}

fn coordinate(word: &str) -> Option<i32> {
    word.parse().ok().filter(|number| (-1_000_000..=1_000_000).contains(number))
}

/// The player's own words, short enough to say back.
pub(super) fn clip(words: &str) -> &str {
    &words[..words.floor_char_boundary(60)]
}
