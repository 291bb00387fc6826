//! What is written over a picture: names, marks and speech. It is always real text.

use ratatui::layout::{Position, Rect as Area};
use ratatui::style::Style;

use super::frame::{Frame, Target, clip, width, wrap};
use crate::story::{ObjectId, Point, Rect, Size, Speaker};
use crate::tui::game::Game;
use crate::tui::theme;

/// Makes the things clickable, and returns the one that the mouse is over.
pub fn draw(
    frame: &mut Frame,
    stage: Area,
    game: &Game,
    things: &[(ObjectId, Rect)],
    figure: Option<Rect>,
) -> Option<ObjectId> {
    let (view, mut taken) = (game.view(), Vec::new());
    let is_free = view.state.node().is_none();
    let visible: Vec<(ObjectId, Area)> = things
        .iter()
        .map(|&(object, cells)| (object, clip(cells, stage)))
        .filter(|(_, cells)| !cells.is_empty())
        .collect();
    frame.hits.extend(visible.iter().filter(|_| is_free).map(|&(object, cells)| (cells, Target::Thing(object))));
    frame.drawn.cursor = figure
        .map(|figure| clip(figure, stage))
        .filter(|cells| !cells.is_empty())
        .map(|cells| Position::new(cells.x + cells.width / 2, cells.bottom() - 1));
    for &(object, cells) in &visible {
        if game.outlines {
            outline(frame, cells, &view.story.objects[object].name);
        } else if view.is_exit(object) && view.image(object).is_none() && is_free && view.scene().tiles().is_none() {
            exit_mark(frame, stage, cells);
        }
    }
    // Things that are off to one side of a wide room.
    let sides = [
        (stage.x, "«", things.iter().any(|(_, cells)| cells.right() <= stage.x.into())),
        (stage.right().saturating_sub(1), "»", things.iter().any(|(_, cells)| cells.at.x >= stage.right().into())),
    ];
    sides
        .into_iter()
        .filter(|side| side.2)
        .for_each(|(x, symbol, _)| mark(frame, Position::new(x, stage.y + stage.height * 2 / 3), symbol));
    bubble(frame, stage, game, things, figure, &mut taken);
    for &(object, cells) in visible.iter().rev().filter(|_| game.hotspots && is_free) {
        let cells = if cells.height <= 4 {
            Area { y: cells.y.saturating_sub(1).max(stage.y), height: 1, ..cells }
        } else {
            cells
        };
        let place = tag(frame, stage, cells, &view.story.objects[object].label, theme::BUTTON, &mut taken);
        frame.hits.push((place, Target::Thing(object)));
    }
    let under_mouse = |&(cells, target): &(Area, Target)| {
        if let (true, Target::Thing(object)) = (frame.is_hovering(cells), target) { Some(object) } else { None }
    };
    let pointed = frame.hits.iter().rev().find_map(under_mouse);
    let marked = pointed.or(game.selected.filter(|_| frame.pointer.is_none() && is_free));
    if let Some(&(object, cells)) = visible.iter().find(|(object, _)| Some(*object) == marked) {
        corners(frame, stage, cells);
        if !game.hotspots {
            let above = Area { y: cells.y.saturating_sub(1).max(stage.y), height: 1, ..cells };
            tag(frame, stage, above, &format!("►{}", view.story.objects[object].label), theme::CHOSEN, &mut taken);
        }
        frame.drawn.cursor = Some(Position::new(cells.x + cells.width / 2, cells.y + cells.height / 2));
    }
    pointed
}

/// Writes a name as near the middle of some cells as it can without covering another.
pub fn tag(frame: &mut Frame, stage: Area, cells: Area, label: &str, style: Style, taken: &mut Vec<Area>) -> Area {
    let length = (width(label) + 2).min(stage.width);
    let x = (cells.x + cells.width / 2).saturating_sub(length / 2).clamp(stage.x, stage.right() - length);
    let at = |by: i16| Area::new(x, (cells.y + cells.height / 2).saturating_add_signed(by), length, 1);
    let is_free =
        |place: &Area| stage.contains(place.as_position()) && taken.iter().all(|other| !other.intersects(*place));
    let place = [0, -1, 1, -2, 2, -3, 3, -4, 4].map(at).into_iter().find(is_free).unwrap_or(at(0)).intersection(stage);
    frame.fill(place, style);
    frame.write(place, &format!(" {label}"), style);
    taken.push(place);
    place
}

/// Puts a character over the picture, on whatever colour is there.
fn mark(frame: &mut Frame, at: Position, symbol: &str) {
    if let Some(cell) = frame.drawn.buffer.cell_mut(at) {
        let paper = cell.bg;
        cell.set_symbol(symbol).set_style(theme::ACCENT).set_bg(paper);
    }
}

fn corners(frame: &mut Frame, stage: Area, cells: Area) {
    let around = Rect::new(
        Point::new(i32::from(cells.x) - 1, cells.y.into()),
        Size::new(i32::from(cells.width) + 2, cells.height.into()),
    );
    let around = clip(around, stage);
    let (left, right, top, bottom) = (around.x, around.right() - 1, around.y, around.bottom() - 1);
    let marks = if top == bottom { ["[", "]", "[", "]"] } else { ["┌", "┐", "└", "┘"] };
    [(left, top), (right, top), (left, bottom), (right, bottom)]
        .into_iter()
        .zip(marks)
        .for_each(|(at, symbol)| mark(frame, at.into(), symbol));
}

/// An exit at the picture's edge may have nothing painted for it.
fn exit_mark(frame: &mut Frame, stage: Area, cells: Area) {
    let middle = Position::new(cells.x + cells.width / 2, cells.y + cells.height / 2);
    let margin = stage.width / 12;
    if cells.width > stage.width / 5 && cells.bottom() != stage.bottom() {
        return;
    }
    if middle.x <= stage.x + margin || cells.x == stage.x {
        mark(frame, Position { x: cells.x, ..middle }, "◄");
    } else if middle.x + margin >= stage.right() || cells.right() == stage.right() {
        mark(frame, Position { x: cells.right() - 1, ..middle }, "►");
    } else if cells.bottom() == stage.bottom() {
        mark(frame, Position { y: cells.bottom() - 1, ..middle }, "▼");
    }
}

pub fn outline(frame: &mut Frame, cells: Area, name: &str) {
    for at in cells.positions() {
        match (at.x == cells.x || at.x + 1 == cells.right(), at.y == cells.y || at.y + 1 == cells.bottom()) {
            (true, true) => mark(frame, at, "+"),
            (true, false) => mark(frame, at, "│"),
            (false, true) => mark(frame, at, "─"),
            (false, false) => {}
        }
    }
    frame.write(Area { width: width(name), height: cells.height.min(1), ..cells }, name, theme::CHOSEN);
}

fn bubble(
    frame: &mut Frame,
    stage: Area,
    game: &Game,
    things: &[(ObjectId, Rect)],
    figure: Option<Rect>,
    taken: &mut Vec<Area>,
) {
    let Some(bubble) = game.bubbles.front().filter(|_| stage.width >= 12 && stage.height >= 3 && !game.hotspots) else {
        return;
    };
    let speaker = match bubble.by {
        Speaker::Object(speaker) => things.iter().find(|(object, _)| *object == speaker).map(|&(_, cells)| cells),
        _ => figure,
    };
    let mut lines = wrap(&bubble.text, (stage.width - 4).min(30.max(width(&bubble.text) / 3)).min(56));
    if lines.len() > usize::from(stage.height / 2) {
        lines.truncate(usize::from(stage.height / 2));
        lines.last_mut().into_iter().for_each(|last| last.push('…'));
    }
    let (wide, high) =
        ((lines.iter().map(|line| width(line)).max().unwrap_or(0) + 2).min(stage.width), lines.len() as u16);
    // Someone who is not in the picture speaks from the foot of it.
    let head = speaker.map_or(Point::new((stage.x + stage.width / 2).into(), i32::from(stage.bottom()) + 1), |cells| {
        Point::new(cells.centre().x, cells.at.y)
    });
    let x = (head.x - i32::from(wide / 2)).clamp(stage.x.into(), (stage.right() - wide).into()) as u16;
    let y = (head.y - i32::from(high) - 1).clamp(stage.y.into(), (stage.bottom() - high).into()) as u16;
    let (place, style) =
        (Area::new(x, y, wide, high), if bubble.by == Speaker::Player { theme::OWN_BUBBLE } else { theme::BUBBLE });
    frame.fill(place, style);
    place.rows().zip(&lines).for_each(|(row, line)| _ = frame.write_centred(row, line, style));
    if speaker.is_some() && place.bottom() < stage.bottom() {
        let tail = Position::new(head.x.clamp(x.into(), (place.right() - 1).into()) as u16, place.bottom());
        mark(frame, tail, "▼");
        frame.drawn.buffer[tail].set_fg(style.bg.unwrap_or_default());
    }
    taken.push(place);
}
