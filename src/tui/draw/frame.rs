//! A frame being drawn: its cells, and what a click on each would mean.

use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::story::{self, Colour, ObjectId, PictureData, Point, Size, Sprite, Story, VerbId, printable};
use crate::tui::game::Millis;
use crate::tui::keys::{Key, Keys};
use crate::tui::paint::{CELL_IN_CHARACTERS, Canvas, Gallery, Wanted, transcribe};
use crate::tui::terminal::{Look, luminance};
use crate::tui::theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Nothing,
    /// Around a menu.
    Outside,
    Item(usize),
    Button(Key),
    /// A button that types a line.
    Line(&'static str),
    /// A button for a turn-based move.
    Move(Key),
    Verb(VerbId),
    Thing(ObjectId),
    Pocket(ObjectId),
    Choice(usize),
    Scroll(Pane, isize),
    /// A floor whose origin is at this cell, with this many cells to a unit.
    Floor {
        origin: Point,
        scale: (f32, f32),
    },
    /// One place on a floor.
    Spot(Point),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Text,
    Controls,
}

impl Target {
    pub fn at(self, cell: Position) -> Self {
        let Self::Floor { origin, scale } = self else { return self };
        let unit =
            |cell: u16, origin: i32, scale: f32| (((i32::from(cell) - origin) as f32 + 0.5) / scale).floor() as i32;
        Self::Spot(Point::new(unit(cell.x, origin.x, scale.0), unit(cell.y, origin.y, scale.1)))
    }

    /// What the mouse wheel scrolls here.
    pub fn pane(self) -> Pane {
        match self {
            Self::Pocket(_) | Self::Choice(_) => Pane::Controls,
            Self::Scroll(pane, _) => pane,
            _ => Pane::Text,
        }
    }
}

pub struct Drawn {
    pub buffer: Buffer,
    /// For the terminal's own graphics. It shows through the cells that are left empty.
    pub picture: Option<Canvas>,
    /// A view that has moved this many cells to the right since the last frame.
    pub scrolled: Option<(Rect, i32)>,
    pub cursor: Option<Position>,
    pub caption: String,
    pub wants_releases: bool,
    /// When an animation will next look different.
    pub changes_at: Option<Millis>,
}

pub struct Frame<'a> {
    pub drawn: Drawn,
    pub hits: Vec<(Rect, Target)>,
    pub look: Look,
    gallery: &'a mut Gallery,
    pub keys: Keys<'a>,
    pub now: Millis,
    pub is_lively: bool,
    pub pointer: Option<Position>,
    pub is_pressed: bool,
}

pub fn width(text: &str) -> u16 {
    text.width().min(10_000) as u16
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(&printable(text), usize::from(width.max(1))).into_iter().map(String::from).collect()
}

/// The part of a box of cells, which may lie anywhere, that is inside an area.
pub fn clip(cells: story::Rect, area: Rect) -> Rect {
    let across = |x: i32| x.clamp(area.left().into(), area.right().into()) as u16;
    let down = |y: i32| y.clamp(area.top().into(), area.bottom().into()) as u16;
    let (x, y) = (across(cells.at.x), down(cells.at.y));
    Rect::new(x, y, across(cells.right()).saturating_sub(x), down(cells.bottom()).saturating_sub(y))
}

/// A box of this size, or as much of it as fits, in the middle of an area.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

impl<'a> Frame<'a> {
    pub fn new(area: Rect, look: Look, gallery: &'a mut Gallery, keys: Keys<'a>, now: Millis) -> Self {
        let drawn = Drawn {
            buffer: Buffer::empty(area),
            picture: None,
            scrolled: None,
            cursor: None,
            caption: String::new(),
            wants_releases: false,
            changes_at: None,
        };
        Self { drawn, hits: Vec::new(), look, gallery, keys, now, is_lively: false, pointer: None, is_pressed: false }
    }

    pub fn area(&self) -> Rect {
        self.drawn.buffer.area
    }

    pub fn is_hovering(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|at| area.contains(at))
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        area.intersection(self.area()).positions().for_each(|at| self.drawn.buffer[at] = blank.clone());
    }

    /// Writes on the first row of an area, and returns what is left of that row.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return area;
        }
        let (end, _) = self.drawn.buffer.set_stringn(area.x, area.y, printable(text), area.width.into(), style);
        Rect::new(end, area.y, area.right() - end, 1)
    }

    pub fn write_centred(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let place = centred(Rect { height: area.height.min(1), ..area }, width(text), 1);
        self.write(place, text, style);
        place
    }

    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        area.rows().zip(wrap(text, area.width)).for_each(|(row, line)| _ = self.write(row, &line, style));
    }

    /// Makes an area a button, and gives the style that it has just now.
    pub fn press_area(&mut self, area: Rect, target: Target, is_chosen: bool) -> Style {
        let style = match self.is_hovering(area) {
            true if self.is_pressed => theme::CHOSEN,
            _ if is_chosen => theme::CHOSEN,
            true => theme::HOVER,
            false => theme::BUTTON,
        };
        self.hits.push((area.intersection(self.area()), target));
        self.fill(area, style);
        style
    }

    /// A label with its key after it, at the left of an area. Returns the rest of the row.
    pub fn button(&mut self, area: Rect, label: &str, key: &str, target: Target) -> Rect {
        let place = Rect { width: button_width(label, key).min(area.width), height: area.height.min(1), ..area };
        let style = self.press_area(place, target, false);
        let rest = self.write(place, &format!(" {label} "), style);
        self.write(
            rest,
            key,
            if style == theme::BUTTON { style.fg(theme::FAINT.fg.unwrap_or_default()) } else { style },
        );
        let taken = (place.width + 1).min(area.width);
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    }

    /// Only one canvas in a frame can use the terminal's graphics.
    pub fn canvas(&self, area: Rect, colour: Colour, may_use_graphics: bool) -> Canvas {
        let has_graphics = may_use_graphics
            && self.look.has_graphics()
            && self.drawn.picture.is_none()
            && self.look.cell != CELL_IN_CHARACTERS;
        Canvas::new(
            area.intersection(self.area()),
            if has_graphics { self.look.cell } else { CELL_IN_CHARACTERS },
            colour,
        )
    }

    pub fn present(&mut self, canvas: Canvas) {
        if canvas.cell == CELL_IN_CHARACTERS {
            transcribe(&canvas, self.look.in_characters(), &mut self.drawn.buffer);
        } else if !canvas.area.is_empty() {
            self.fill(canvas.area, Style::new());
            self.drawn.picture = Some(canvas);
        }
    }

    /// Draws a sprite's current frame over a box of pixels.
    pub fn sprite(
        &mut self,
        canvas: &mut Canvas,
        story: &Arc<Story>,
        sprite: &Sprite,
        place: story::Rect,
        mirrored: bool,
    ) {
        let frames = &sprite.frames;
        if self.is_lively && frames.is_animated() && canvas.shows(place) {
            let rate = Millis::from(frames.per_second);
            let next = ((self.now * rate / 1000 + 1) * 1000).div_ceil(rate);
            self.drawn.changes_at = Some(self.drawn.changes_at.map_or(next, |earlier| earlier.min(next)));
        }
        let frame = frames.at(if self.is_lively { self.now } else { 0 });
        self.stamp(
            canvas,
            story,
            Wanted { picture: sprite.picture, sheet: frames.sheet, frame, size: place.size, mirrored },
            place.at,
        );
    }

    pub fn stamp(&mut self, canvas: &mut Canvas, story: &Arc<Story>, wanted: Wanted, at: Point) {
        if canvas.shows(story::Rect::new(at, wanted.size)) {
            canvas.stamp(self.gallery.get(story, wanted), at);
        }
    }

    /// Draws text art, if that is what the sprite is, with its top left at a cell.
    pub fn glyphs(&mut self, story: &Story, sprite: &Sprite, at: Point, within: Rect) {
        let PictureData::Glyphs(glyphs) = &story.pictures[sprite.picture].data else { return };
        for glyph in glyphs {
            let place = clip(
                story::Rect::new(
                    at.moved(glyph.column.into(), glyph.row.into()),
                    Size::new(width(&glyph.symbol).into(), 1),
                ),
                within,
            );
            let Some(under) = self.drawn.buffer.cell(place.as_position()).filter(|_| !place.is_empty()) else {
                continue;
            };
            let paper = glyph
                .paper
                .map(theme::rgb)
                .or((under.bg == Color::Reset).then_some(theme::rgb(theme::DUSK)))
                .unwrap_or(under.bg);
            let is_light = matches!(paper, Color::Rgb(red, green, blue) if luminance([red, green, blue]) > 140);
            let usual = if is_light { theme::BUBBLE } else { theme::CHROME };
            self.write(place, &glyph.symbol, glyph.ink.map_or(usual, |ink| usual.fg(theme::rgb(ink))).bg(paper));
        }
    }

    /// Draws a sprite as large as fits in an area, with its shape kept, and returns the cells that it covers.
    pub fn picture(
        &mut self,
        story: &Arc<Story>,
        sprite: &Sprite,
        area: Rect,
        behind: Colour,
        may_use_graphics: bool,
    ) -> Rect {
        let size = story.frame_size(sprite);
        if story.is_glyphs(sprite) {
            let place = centred(area, size.width as u16, size.height as u16);
            self.glyphs(story, sprite, Point::new(place.x.into(), place.y.into()), area);
            return place;
        }
        let scale = (f32::from(area.width) / size.width as f32).min(2.0 * f32::from(area.height) / size.height as f32);
        let place = centred(
            area,
            (size.width as f32 * scale).round() as u16,
            (size.height as f32 * scale / 2.0).round() as u16,
        );
        let mut canvas = self.canvas(place, behind, may_use_graphics);
        let whole = story::Rect::new(Point::default(), canvas.size);
        self.sprite(&mut canvas, story, sprite, whole, false);
        self.present(canvas);
        place
    }
}

pub fn button_width(label: &str, key: &str) -> u16 {
    width(label) + 2 + if key.is_empty() { 0 } else { width(key) + 1 }
}
