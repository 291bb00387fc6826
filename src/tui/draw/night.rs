//! A night: its terrain, its elements and the player.

use ratatui::layout::{Position, Rect as Area};
use ratatui::style::Style;

use super::frame::{Frame, clip};
use super::layout::rows_per_square;
use super::room::{Lens, Place, place};
use super::{notes, tiles};
use crate::night::{Level, SQUARE, World};
use crate::story::{Colour, Element, Point, Reality, Rect, Size, SpotKind, Sprite, Terrain};
use crate::tui::game::Game;
use crate::tui::paint::{Canvas, mix};
use crate::tui::terminal::Drawing;
use crate::tui::theme;

const WHITE: Colour = [255, 255, 255];
const BLACK: Colour = [0, 0, 0];
const BRASS: Colour = [0xf0, 0xc0, 0x50];
const DANGER: Colour = [0xff, 0x3c, 0x46];
/// Elements this near the player are named.
const NAMED_WITHIN: i32 = 4;

/// Something to draw that is not terrain.
struct Figure<'a> {
    label: &'a str,
    place: Place,
    image: Option<&'a Sprite>,
    /// What stands for it when it has no image, and in ASCII.
    token: (&'static str, Colour),
}

impl Figure<'_> {
    /// Its square that is nearest to another.
    fn nearest(&self, to: Point) -> Point {
        let [x, y, width, height] = self.place.map(|number| number as i32);
        Point::new(to.x.clamp(x, x + (width - 1).max(0)), to.y.clamp(y, y + (height - 1).max(0)))
    }
}

pub fn draw(frame: &mut Frame, stage: Area, game: &mut Game) -> Option<()> {
    let (size, world) = game.night(frame.now).map(|(level, world)| (level.night.size, world))?;
    let rows = f32::from(rows_per_square(stage.width, stage.height, size.height.min(500) as u16));
    let mut lens = Lens { stage, scale: (2.0 * rows, rows), camera: Point::default() };
    let (x, y) = (world.x as f32 / SQUARE as f32, world.y as f32 / SQUARE as f32 - 1.0);
    // Whole cells, so that the player holds still on the screen while the view slides.
    let snapped = (x * lens.scale.0).round() / lens.scale.0;
    let is_low = size.height as f32 * rows <= f32::from(stage.height) + 4.0;
    lens.follow(frame, game, (snapped + 1.5, if is_low { size.height as f32 / 2.0 } else { y }), size, (0.06, 0.3));
    let scrolls = lens.camera.x > 0 && ((size.width as f32 * lens.scale.0) as i32 - lens.camera.x) > stage.width.into();
    let halves = |at: f32, scale: f32| (at * scale * 2.0).round() / (scale * 2.0);
    let player = [if scrolls { snapped } else { halves(x, lens.scale.0) }, halves(y, rows), 1.0, 1.0];

    let (level, world) = game.night(frame.now)?;
    let is_moving = world.heading != 0 || world.fall != 0;
    let (pose, mirrored) = level
        .night
        .walker
        .pose(is_moving, if world.heading == 0 { game.facing_left } else { world.heading < 0 })
        .unzip();
    let mut figures = figures(&level, &world);
    figures.push(Figure { label: "", place: player, image: pose, token: ("@", BRASS) });
    let (story, is_ascii) = (game.session.story(), frame.look.drawing == Drawing::Ascii);
    let is_pictured = |figure: &Figure| !is_ascii && figure.image.is_some_and(|image| !story.is_glyphs(image));
    if !is_ascii {
        let mut canvas = frame.canvas(stage, level.night.worlds[world.reality as usize].sky, false);
        backdrop(frame, &mut canvas, lens, game, &level, world.reality);
        tiles::in_view(lens).for_each(|at| paint_square(&mut canvas, lens, &level, &world, at));
        for figure in &figures {
            let pixels = lens.pixels(figure.place, canvas.cell);
            match figure.image.filter(|_| is_pictured(figure)) {
                Some(image) => {
                    frame.sprite(&mut canvas, story, image, pixels, figure.label.is_empty() && mirrored == Some(true))
                }
                None if figure.image.is_none() && figure.token.0 != "." => {
                    canvas.fill(part(pixels, [1, 0, 6, 8]), figure.token.1, 255)
                }
                None => {}
            }
        }
        threatened(&level, &world)
            .into_iter()
            .for_each(|(area, nearness)| canvas.fill(lens.pixels(place(area), canvas.cell), DANGER, nearness));
        frame.present(canvas);
    }
    let is_bare = |&at: &Point| is_ascii || figures.iter().all(|figure| figure.nearest(at) != at);
    tiles::in_view(lens).filter(is_bare).for_each(|at| write_square(frame, lens, &level, &world, at));
    let mut taken = vec![clip(lens.cells(player), stage)];
    for figure in &figures {
        let cells = clip(lens.cells(figure.place), stage);
        match figure.image {
            _ if is_pictured(figure) || cells.is_empty() => {}
            Some(image) if story.is_glyphs(image) => frame.glyphs(story, image, lens.cells(figure.place).at, stage),
            _ if figure.token.0 == "." => {}
            _ if is_ascii => cells.rows().for_each(|row| {
                _ = frame.write(
                    row,
                    &figure.token.0.repeat(row.width.into()),
                    theme::ACCENT.fg(theme::rgb(figure.token.1)),
                )
            }),
            _ => tiles::token(frame, cells, figure.token.0, theme::BUBBLE.bg(theme::rgb(figure.token.1))),
        }
        let is_near = figure.nearest(world.square()).steps_to(world.square()) <= NAMED_WITHIN;
        if !cells.is_empty() && !figure.label.is_empty() && (is_near && !is_moving || frame.is_hovering(cells)) {
            notes::tag(
                frame,
                stage,
                Area { y: cells.y.saturating_sub(1).max(stage.y), height: 1, ..cells },
                figure.label,
                theme::BUTTON,
                &mut taken,
            );
        }
    }
    frame.hits.push((stage, lens.floor()));
    frame.drawn.cursor = Some(Position::new(taken[0].x + taken[0].width / 2, taken[0].bottom().saturating_sub(1)))
        .filter(|_| !taken[0].is_empty());
    Some(())
}

fn figures<'a>(level: &Level<'a>, world: &World) -> Vec<Figure<'a>> {
    let (night, side) = (level.night, world.reality as usize);
    let of = |element: &'a Element, token| {
        let figure = Figure { label: &element.label, place: place(element.area), image: element.image.as_ref(), token };
        element.realities.has(world.reality).then_some(figure)
    };
    let mut all = Vec::new();
    if let Some(boss) = level.boss() {
        let figure = Figure {
            label: &boss.element.label,
            place: place(boss.element.area),
            image: boss.images[side].as_ref(),
            token: ("B", [0x90, 0x50, 0xa0]),
        };
        all.push(figure);
    }
    all.extend(level.spots(world).filter_map(|(_, spot)| {
        let token = match spot.kind {
            SpotKind::Landmark => (".", WHITE),
            SpotKind::Checkpoint => ("F", [0x80, 0xe0, 0x90]),
            SpotKind::Pickup => ("*", [0xff, 0xf0, 0x90]),
            SpotKind::Exit => ("E", [0xa0, 0xe0, 0xff]),
        };
        of(&spot.element, token)
    }));
    all.extend(level.timers().filter_map(|timer| of(&night.timers[timer].element, ("T", [0x80, 0xd0, 0xff]))));
    all.extend(level.plates().filter_map(|plate| of(&night.plates[plate].element, (".", BRASS))));
    all.extend(level.phases(world).next().and_then(|(_, phase)| of(&phase.weak_spot, ("X", [0xff, 0x90, 0x60]))));
    all.extend(level.things().map(|index| {
        let thing = &night.things[index];
        Figure {
            label: &thing.labels[side],
            place: tiles::square(world.things[index]),
            image: thing.images[side].as_ref(),
            token: ("O", [0xc8, 0x96, 0x64]),
        }
    }));
    all
}

/// The squares that the coming attack will hit in this reality, and how strongly to tint them. It never blinks.
fn threatened(level: &Level, world: &World) -> Option<(Rect, u8)> {
    let (_, attack) =
        level.attack(world).filter(|(_, attack)| world.warning > 0 && attack.element.realities.has(world.reality))?;
    Some((attack.element.area, if world.warning == 1 { 130 } else { 60 }))
}

/// It moves with the terrain, so that the terminal can slide whole rows.
fn backdrop(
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
fn part(square: Rect, [x, y, width, height]: [i32; 4]) -> Rect {
    let (across, down) = (|eighths| square.size.width * eighths / 8, |eighths| square.size.height * eighths / 8);
    Rect::new(square.at.moved(across(x), down(y)), Size::new(across(x + width) - across(x), down(y + height) - down(y)))
}

fn paint_square(canvas: &mut Canvas, lens: Lens, level: &Level, world: &World, at: Point) {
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
fn write_square(frame: &mut Frame, lens: Lens, level: &Level, world: &World, at: Point) {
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
