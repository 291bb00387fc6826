//! Line mode, for screen readers and scripts. It only ever appends, and never touches the
//! terminal's modes.

mod console;
mod menu;
mod speakable;

use std::io;
use std::sync::Arc;

pub use console::Console;
pub use menu::choose_story;
pub use speakable::speakable;

use crate::load::Origin;
use crate::session::{Companion, Part, Profile, Reply, Session, Status};
use crate::story::Story;
use console::Heard;

/// On a terminal, a cut-scene pauses after about this many lines.
const PAGE: usize = 12;

pub fn play(
    console: &mut Console,
    story: Arc<Story>,
    origin: &Origin,
    profile: Profile,
    companion: Option<&mut dyn Companion>,
) -> io::Result<()> {
    let (mut session, opening) = Session::start(story, profile);
    let is_players_own = console.is_interactive() && companion.is_none();
    session.keep_saves(origin, is_players_own);
    let mut alone = crate::session::Alone;
    let companion = companion.map_or(&mut alone as &mut dyn Companion, |tool| {
        tool.join(console.waker());
        tool
    });
    let played = converse(console, &mut session, opening, companion, is_players_own);
    let unsaved = session.finish().unwrap_or_default();
    played.and_then(|()| console.say(&unsaved.text(), "")).and_then(|()| console.flush())
}

fn converse(
    console: &mut Console,
    session: &mut Session,
    opening: Reply,
    companion: &mut dyn Companion,
    offers_continue: bool,
) -> io::Result<()> {
    console.adopt(&session.profile.settings);
    let title = Reply::aside(format!("{}. Type help for the commands.", session.story().title.trim_end_matches('.')));
    let opening = match offers_continue.then(|| session.latest_save()).flatten() {
        Some(save) if save.playable => match menu::ask_to_continue(console, &title.text(), &save)? {
            Some(true) => session.load(&save),
            Some(false) => opening,
            None => return Ok(()),
        },
        _ => title.then(opening),
    };
    let mut next = say(console, &opening)?;
    loop {
        let heard = match next.take() {
            Some(line) => Heard::Line(line),
            None => console.listen()?,
        };
        let reply = match heard {
            Heard::End => return console.say("\n", ""),
            Heard::Woken => match companion.collect(session) {
                Some(news) => &{ news },
                None => continue,
            },
            Heard::Line(line) => {
                console.hold(&session.collect().unwrap_or_default().text());
                match companion.enter(session, &line) {
                    Some(reply) => &{ reply },
                    None => session.enter(&line),
                }
            }
        };
        if reply.status == Status::Quit {
            return console.say(&reply.text(), "");
        }
        let prompt_may_change = matches!(reply.parts.first(), Some(Part::Aside(_)));
        next = if prompt_may_change {
            let reply = reply.clone();
            console.adopt(&session.profile.settings);
            say(console, &reply)?
        } else {
            say(console, reply)?
        };
    }
}

/// Says a reply. Returns a command that the player typed at a pause, in place of a bare Enter.
fn say(console: &mut Console, reply: &Reply) -> io::Result<Option<String>> {
    let (mut text, mut pausing, mut typed) = (String::with_capacity(512), console.is_interactive(), None);
    for part in &reply.parts {
        if pausing && matches!(part, Part::Slide(_)) && text.lines().count() >= PAGE {
            console.ask(&format!("{}Press Enter to go on, or type skip.\n", std::mem::take(&mut text)))?;
            match console.line()? {
                Some(line) if line.trim().is_empty() => {}
                line => (pausing, typed) = (false, line.filter(|line| !line.trim().eq_ignore_ascii_case("skip"))),
            }
        }
        if pausing || !console.is_interactive() || !matches!(part, Part::Slide(_)) {
            part.write(&mut text);
        }
    }
    console.ask(if text.is_empty() { "Done.\n" } else { &text })?;
    Ok(typed)
}
