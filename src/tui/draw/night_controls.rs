//! A night's buttons, which also teach its keys, and its clocks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::frame::{Frame, Target, button_width, width};
use crate::story::{Element, capitalised, counted};
use crate::tui::game::Game;
use crate::tui::keys::Key;
use crate::tui::theme;

const MOVES: [(&str, Key); 12] = [
    ("Left", Key::RunLeft),
    ("Right", Key::RunRight),
    ("Jump", Key::Jump),
    ("Jump left", Key::JumpLeft),
    ("Jump right", Key::JumpRight),
    ("Switch", Key::Switch),
    ("Down", Key::Drop),
    ("Far left", Key::StrideLeft),
    ("Far right", Key::StrideRight),
    ("Wait", Key::Wait),
    ("Moves", Key::Moves),
    ("Restart", Key::Retry),
];

/// Returns what the sentence line should say.
pub fn draw(frame: &mut Frame, area: Rect, game: &Game) -> (String, Style) {
    let is_turn_based = game.session.profile.settings.turn_based;
    let (mut rows, mut row) = (area.rows(), Rect::ZERO);
    for (label, key) in MOVES.into_iter().chain([(if is_turn_based { "Real time" } else { "Turns" }, Key::TurnBased)]) {
        let name = match frame.keys.first(key) {
            "Left" => "←",
            "Right" => "→",
            "Down" => "↓",
            name => name,
        };
        if row.width < button_width(label, name) {
            row = rows.next().map_or(Rect::ZERO, |row| Rect { x: row.x + 1, width: row.width - 1, ..row });
        }
        let target = if matches!(key, Key::Moves | Key::Retry | Key::TurnBased) {
            Target::Button(key)
        } else {
            Target::Move(key)
        };
        row = frame.button(row, label, name, target);
    }
    let Some((level, world)) = game.night(frame.now) else { return Default::default() };
    let mut facts = vec![capitalised(world.reality.name())];
    for timer in level.pressing_timers(&world) {
        let gate = &level.night.gates[level.night.timers[timer].gate];
        facts.push(format!("{} shuts in {}", gate.label, world.timers[timer]));
    }
    if let Some((_, attack)) = level.attack(&world).filter(|_| world.warning > 0) {
        let only = only_in(&attack.element);
        facts.push(format!("{}{only} in {}", attack.element.label, counted(world.warning, "move")));
    }
    let is_urgent = facts.len() > 1;
    if let Some((_, phase)) = level.phases(&world).next().filter(|_| level.in_arena(&world)) {
        let only = only_in(&phase.weak_spot);
        facts.push(format!("reach {}{only}", phase.weak_spot.label));
    }
    facts.extend(
        (world.blows < level.setup.gift.shield)
            .then(|| format!("shield for {}", counted(level.setup.gift.shield - world.blows, "blow"))),
    );
    facts.extend((game.steering.next_tick.is_none() && !level.is_quiet(&world)).then(|| "paused".into()));
    while facts.len() > 1 && width(&facts.join(" · ")) > area.width {
        facts.pop();
    }
    (facts.join(" · "), if is_urgent { theme::BAD } else { theme::ACCENT })
}

/// The one reality that something is in, to follow its label.
fn only_in(element: &Element) -> String {
    element.realities.0.map(|only| format!(" ({})", only.name())).unwrap_or_default()
}
