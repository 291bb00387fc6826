//! A tile map. Only the tiles in view are looked at, so its size costs nothing.

use std::sync::Arc;

use ratatui::layout::Rect as Area;
use ratatui::style::Style;

use super::frame::{Frame, centred, clip};
use super::room::Lens;
use crate::story::{PictureData, Point, Rect, Sheet, Size, Story, TileLayer, TileMap};
use crate::tui::paint::{Canvas, Wanted};
use crate::tui::theme;

pub fn has_pictures(story: &Story, map: &TileMap) -> bool {
    map.walls.picture.is_some_and(|picture| !matches!(story.pictures[picture].data, PictureData::Glyphs(_)))
}

/// Cells to a tile: as many as show the whole map, or else enough to make the tiles out.
pub fn scale(story: &Story, map: &TileMap, stage: Area) -> (f32, f32) {
    let size = map.walls.size;
    let whole = (i32::from(stage.height) / size.height.max(1)).min(i32::from(stage.width) / 2 / size.width.max(1));
    let least = if has_pictures(story, map) { (i32::from(stage.height) / 10).clamp(2, 4) } else { 1 };
    let rows = whole.clamp(least, if has_pictures(story, map) { 8 } else { 3 }) as f32;
    (2.0 * rows, rows)
}

pub fn in_view(lens: Lens) -> impl Iterator<Item = Point> {
    let (across, down) = (lens.scale.0 as i32, lens.scale.1 as i32);
    let first = Point::new(lens.camera.x.div_euclid(across), lens.camera.y.div_euclid(down));
    Rect::new(first, Size::new(i32::from(lens.stage.width) / across + 2, i32::from(lens.stage.height) / down + 2))
        .points()
}

pub fn square(at: Point) -> [f32; 4] {
    [at.x as f32, at.y as f32, 1.0, 1.0]
}

pub fn paint(frame: &mut Frame, canvas: &mut Canvas, lens: Lens, story: &Arc<Story>, map: &TileMap) {
    for layer in map.background.iter().chain([&map.walls]) {
        let Some((picture, sheet)) = layer.picture.map(|picture| (picture, sheet(layer, story.pictures[picture].size)))
        else {
            continue;
        };
        for (at, tile) in in_view(lens).filter_map(|at| Some((at, layer.tile(at)?.checked_sub(1)?))) {
            let place = lens.pixels(square(at), canvas.cell);
            frame.stamp(
                canvas,
                story,
                Wanted { picture, sheet, frame: tile.into(), size: place.size, mirrored: false },
                place.at,
            );
        }
    }
}

fn sheet(layer: &TileLayer, picture: Size) -> Sheet {
    let count = |whole: i32, part: i32| (whole / part.max(1)).max(1) as u32;
    Sheet {
        columns: count(picture.width, layer.tile_size.width),
        rows: count(picture.height, layer.tile_size.height),
        cell: Some(layer.tile_size),
    }
}

/// Without pictures, a map is walls and floor.
pub fn write(frame: &mut Frame, lens: Lens, story: &Story, map: &TileMap) {
    for (at, tile) in
        in_view(lens).filter(|_| !has_pictures(story, map)).filter_map(|at| Some((at, map.walls.tile(at)?)))
    {
        let cells = clip(lens.cells(square(at)), lens.stage);
        match tile {
            0 => token(frame, cells, ".", theme::FAINT),
            _ => cells.rows().for_each(|row| _ = frame.write(row, "######", theme::BUTTON)),
        }
    }
}

pub fn token(frame: &mut Frame, cells: Area, letter: &str, style: Style) {
    frame.write(centred(cells, super::frame::width(letter), 1), letter, style);
}
