//! A night's ground, sky, gates and hazards.

use ratatui::style::Style;

use super::frame::{Frame, clip};
use super::room::Lens;
use super::tiles;
use crate::night::{Level, World};
use crate::story::{Colour, Element, Point, Reality, Rect, Size, Terrain};
use crate::tui::game::Game;
use crate::tui::paint::{Canvas, mix};
use crate::tui::terminal::Drawing;
use crate::tui::theme;

pub const WHITE: Colour = [255, 255, 255];
const BLACK: Colour = [0, 0, 0];
pub const BRASS: Colour = [0xf0, 0xc0, 0x50];
pub const DANGER: Colour = [0xff, 0x3c, 0x46];

/// The squares that the coming attack will hit in this reality, and how strongly to tint them. It never blinks.
pub fn threatened(level: &Level, world: &World) -> Option<(Rect, u8)> {
    let (_, attack) =
        level.attack(world).filter(|(_, attack)| world.warning > 0 && attack.element.realities.has(world.reality))?;
    Some((attack.element.area, if world.warning == 1 { 130 } else { 60 }))
}

/// It moves with the terrain, so that the terminal can slide whole rows.
pub fn backdrop(
    frame: &mut Frame,
    canvas: &mut Canvas,
    lens: Lens,
    game: &Game,
    level: &Level,
    reality: Reality,
) -> Option<()> {
    let (story, sprite) = (game.session.story(), level.night.worlds[reality as usize].backdrop.as_ref()?);
    let (size, high) = (story.frame_size(sprite), (level.night.size.height as f32).min(16.0));
    let wide = (high * size.width as f32 / size.height as f32).round().max(2.0);
    let first = [lens.camera.x as f32 / lens.scale.0 / wide, lens.camera.y as f32 / lens.scale.1 / high]
        .map(|copies| copies.max(0.0).floor() as i32);
    let across = (f32::from(lens.stage.width) / lens.scale.0 / wide) as i32 + 2;
    for at in Rect::new(Point::new(first[0], first[1]), Size::new(across, 3))
        .points()
        .filter(|at| at.y as f32 * high < level.night.size.height as f32)
    {
        let pixels = lens.pixels([at.x as f32 * wide, at.y as f32 * high, wide, high], canvas.cell);
        frame.sprite(canvas, story, sprite, pixels, false);
    }
    Some(())
}

/// A part of a square, in eighths: left, top, width and height.
pub fn part(square: Rect, [x, y, width, height]: [i32; 4]) -> Rect {
    let (across, down) = (|eighths| square.size.width * eighths / 8, |eighths| square.size.height * eighths / 8);
    Rect::new(square.at.moved(across(x), down(y)), Size::new(across(x + width) - across(x), down(y + height) - down(y)))
}

pub fn paint_square(canvas: &mut Canvas, lens: Lens, level: &Level, world: &World, at: Point) {
    let (reality, square) = (world.reality, lens.pixels(tiles::square(at), canvas.cell));
    let (realm, is_dream) = (&level.night.worlds[reality as usize], reality == Reality::Dream);
    let mut fill = |eighths, colour, alpha| canvas.fill(part(square, eighths), colour, alpha);
    let light = mix(realm.ground, WHITE, if is_dream { 110 } else { 60 });
    match level.terrain(reality, at) {
        Terrain::Solid => {
            let is_top = at.y > 0 && level.terrain(reality, at.moved(0, -1)) != Terrain::Solid;
            fill([0, 0, 8, 8], if is_top { realm.ground } else { mix(realm.ground, BLACK, 50) }, 255);
            fill([0, 0, 8, 2], light, if is_top { 255 } else { 0 });
        }
        Terrain::Platform => {
            fill([0, 0, 8, 2], light, 255);
            fill(if is_dream { [0, 2, 8, 2] } else { [2, 2, 2, 2] }, realm.ground, 255);
        }
        Terrain::Hazard => {
            let colour = if is_dream { [0xff, 0x70, 0xa0] } else { DANGER };
            [0, 4]
                .into_iter()
                .flat_map(|x| [[x + 1, 2, 1, 6], [x, 6, 3, 2]])
                .for_each(|spike| fill(spike, colour, 255));
        }
        // The other reality's ground shows faintly, so that a switch is never a guess.
        Terrain::Air => match level.terrain(reality.other(), at) {
            Terrain::Solid => fill([0, 0, 8, 8], light, 34),
            Terrain::Platform => fill([0, 0, 8, 2], light, 50),
            Terrain::Hazard => fill([0, 6, 8, 2], DANGER, 50),
            Terrain::Air => {}
        },
    }
    if let Some(gate) = level.gate_at(reality, at) {
        let alpha = if level.is_open(world, gate) { 45 } else { 255 };
        [1, 5].into_iter().for_each(|x| fill([x, 0, 2, 8], BRASS, alpha));
    }
    if let Some(plate) = plate_at(level, reality, at) {
        fill(if level.is_pressed(world, plate) { [0, 7, 8, 1] } else { [0, 6, 8, 2] }, BRASS, 255);
    }
}

fn plate_at<'a>(level: &Level<'a>, reality: Reality, at: Point) -> Option<&'a Element> {
    level
        .plates()
        .map(|plate| &level.night.plates[plate].element)
        .find(|plate| plate.area.at == at && plate.realities.has(reality))
}

/// The two realities differ in their characters too: all of them in ASCII, and a sprinkling otherwise.
pub fn write_square(frame: &mut Frame, lens: Lens, level: &Level, world: &World, at: Point) {
    let (side, whole) = (world.reality as usize, lens.cells(tiles::square(at)));
    let (terrain, ground) = (level.terrain(world.reality, at), level.night.worlds[side].ground);
    if frame.look.drawing != Drawing::Ascii {
        let spot = clip(
            Rect::new(
                whole.at.moved((at.x * 3 + at.y).rem_euclid(whole.size.width), whole.size.height - 1),
                Size::new(1, 1),
            ),
            lens.stage,
        );
        if terrain == Terrain::Solid && (at.x + at.y) % 2 == 0 {
            frame.write(spot, ["·", "x"][side], Style::new().fg(theme::rgb(mix(ground, [WHITE, BLACK][side], 110))));
        }
        return;
    }
    let shut = level.gate_at(world.reality, at).map(|gate| !level.is_open(world, gate));
    let is_threatened = threatened(level, world).is_some_and(|(area, _)| area.contains(at));
    let (letters, colour, rows) = match terrain {
        Terrain::Solid => (["#", "%"][side], mix(ground, WHITE, 70), 0..whole.size.height),
        _ if shut.is_some() => (if shut == Some(true) { "|" } else { "'" }, BRASS, 0..whole.size.height),
        Terrain::Platform => (["=", "~"][side], mix(ground, WHITE, 110), 0..1),
        Terrain::Hazard => (["*", "^"][side], DANGER, whole.size.height - 1..whole.size.height),
        _ if is_threatened => ("!", DANGER, 0..whole.size.height),
        _ if plate_at(level, world.reality, at).is_some() => ("_", BRASS, whole.size.height - 1..whole.size.height),
        _ if matches!(level.terrain(world.reality.other(), at), Terrain::Solid | Terrain::Platform) => {
            (".", [0x70; 3], 0..1)
        }
        Terrain::Air => return,
    };
    let cells =
        clip(Rect::new(whole.at.moved(0, rows.start), Size::new(whole.size.width, rows.len() as i32)), lens.stage);
    cells
        .rows()
        .for_each(|row| _ = frame.write(row, &letters.repeat(row.width.into()), theme::CHROME.fg(theme::rgb(colour))));
}
