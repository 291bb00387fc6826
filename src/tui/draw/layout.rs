//! Sharing the screen between the picture, the text and the controls.

use ratatui::layout::Rect;

use super::controls::rows_wanted;
use super::frame::centred;
use crate::story::{Floor, Room};
use crate::tui::game::Game;

pub struct Layout {
    pub header: Rect,
    /// The stage, and the margin around it.
    pub surround: Rect,
    pub stage: Rect,
    pub panel: Rect,
    pub controls: Rect,
}

impl Layout {
    pub fn of(area: Rect, game: &Game) -> Self {
        let header = Rect { height: 1, ..area };
        let night = game.view().scene().night();
        let usual = if night.is_some() {
            3
        } else {
            (area.height / 7 + 2).clamp(4, 8).max(if area.height >= 20 { 6 } else { 4 })
        };
        // Text art cannot shrink, so the controls give up a row or two for it.
        let art_rows =
            game.view().scene().room().filter(|room| room.in_cells).map_or(0, |room| room.size.height.min(999) as u16);
        let usual = (area.height - 1).checked_sub(art_rows).filter(|spare| (4..usual).contains(spare)).unwrap_or(usual);
        let body = Rect { y: area.y + 1, height: area.height - 1 - usual, ..area };
        // Long lists of choices cover the foot of the picture, so that it does not change size.
        let rows = rows_wanted(game, area.width).clamp(usual, usual.max(area.height / 2));
        let controls = Rect { y: area.bottom() - rows, height: rows, ..area };
        let text_rows = (body.height / 9).clamp(3, 8);
        let (surround, mut panel, stage) = match (game.view().scene().room(), night) {
            (Some(room), _) => room_layout(body, room),
            (_, night) => {
                let (room, squares) =
                    (body.height - text_rows, night.map_or(1, |night| night.size.height.min(500) as u16));
                let stage = Rect { height: room.min(squares * rows_per_square(body.width, room, squares)), ..body };
                (stage, Rect { y: stage.bottom(), height: body.height - stage.height, ..body }, stage)
            }
        };
        if panel.y > body.y && controls.y < panel.bottom() {
            panel.y = panel.y.saturating_sub(panel.bottom() - controls.y).max(body.y);
        }
        panel.height = panel.height.min(controls.y.saturating_sub(panel.y));
        Self { header, surround, stage, panel, controls }
    }
}

/// A night's squares are as large as lets nearly all of its height show, with room to see ahead.
pub fn rows_per_square(columns: u16, rows: u16, squares_high: u16) -> u16 {
    ((rows + 4) / squares_high.clamp(1, 14)).min(columns / 36).clamp(2, 8)
}

/// The text goes beside the picture or below it, whichever leaves the picture larger.
fn room_layout(body: Rect, room: &Room) -> (Rect, Rect, Rect) {
    let beside = Rect { width: body.width - (body.width / 5).clamp(28, 60).min(body.width / 2), ..body };
    let above = Rect { height: body.height - (body.height / 5).clamp(5, 10).min(body.height / 2), ..body };
    let fit = |area: Rect| {
        let (width, height) = (room.view_width.max(1) as f32, room.size.height.max(1) as f32);
        let scale = (f32::from(area.width) / width).min(2.0 * f32::from(area.height) / height);
        // Enlarged pixel art is crisper when its pixels meet the quarters of a cell.
        let scale = if scale > 1.0 { (scale * 4.0).floor() / 4.0 } else { scale };
        match room.floor {
            Floor::Tiles(_) => area,
            _ if room.in_cells => centred(area, width.min(1000.0) as u16, height.min(1000.0) as u16),
            _ => centred(area, ((width * scale).round() as u16).max(1), ((height * scale / 2.0).round() as u16).max(1)),
        }
    };
    let is_tiles = matches!(room.floor, Floor::Tiles(_));
    if fit(beside).area() * 10 >= fit(above).area() * 9 || is_tiles && body.width >= 72 {
        let surround = Rect { width: (fit(beside).width).max(body.width.saturating_sub(64)).min(beside.width), ..body };
        (surround, Rect { x: surround.right(), width: body.width - surround.width, ..body }, fit(surround))
    } else {
        let surround = Rect { height: fit(above).height, ..body };
        (surround, Rect { y: surround.bottom(), height: body.height - surround.height, ..body }, fit(surround))
    }
}
