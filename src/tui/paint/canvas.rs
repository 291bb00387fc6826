//! The pixels behind a box of cells.

use ratatui::layout::Rect as Area;

use super::gallery::Bitmap;
use crate::story::{Colour, Point, Rect, Size};

pub type Pixel = [u8; 4];

pub struct Canvas {
    pub area: Area,
    /// The pixels in one cell.
    pub cell: Size,
    pub size: Size,
    pub pixels: Vec<Pixel>,
}

/// `amount` goes from 0, all `under`, to 255, all `over`.
pub fn mix(under: Colour, over: Colour, amount: u8) -> Colour {
    let (over_share, under_share) = (u16::from(amount), u16::from(255 - amount));
    [0, 1, 2]
        .map(|channel| ((u16::from(under[channel]) * under_share + u16::from(over[channel]) * over_share) / 255) as u8)
}

fn blend(pixel: &mut Pixel, [red, green, blue, alpha]: Pixel) {
    match alpha {
        0 => {}
        255 => *pixel = [red, green, blue, 255],
        _ => {
            let mixed = mix([pixel[0], pixel[1], pixel[2]], [red, green, blue], alpha);
            pixel[..3].copy_from_slice(&mixed);
        }
    }
}

impl Canvas {
    pub fn new(area: Area, cell: Size, [red, green, blue]: Colour) -> Self {
        let size = Size::new(i32::from(area.width) * cell.width, i32::from(area.height) * cell.height);
        Self { area, cell, size, pixels: vec![[red, green, blue, 255]; (size.width * size.height) as usize] }
    }

    /// The part of each row that a box covers, with where in the box that part starts.
    fn spans(&mut self, place: Rect) -> impl Iterator<Item = (Point, &mut [Pixel])> {
        let (left, right) = (place.at.x.clamp(0, self.size.width), place.right().clamp(0, self.size.width));
        let (top, bottom) = (place.at.y.max(0), place.bottom().max(0));
        let rows =
            self.pixels.chunks_mut(self.size.width.max(1) as usize).zip(0..).take(bottom as usize).skip(top as usize);
        rows.filter(move |_| left < right).map(move |(row, y)| {
            (Point::new(left - place.at.x, y - place.at.y), &mut row[left as usize..right as usize])
        })
    }

    pub fn fill(&mut self, place: Rect, [red, green, blue]: Colour, alpha: u8) {
        self.spans(place).flat_map(|(_, row)| row).for_each(|pixel| blend(pixel, [red, green, blue, alpha]));
    }

    pub fn stamp(&mut self, bitmap: &Bitmap, at: Point) {
        for (from, row) in self.spans(Rect::new(at, bitmap.size)) {
            let source = &bitmap.pixels[(from.y * bitmap.size.width + from.x) as usize..][..row.len()];
            if bitmap.opaque {
                row.copy_from_slice(source);
            } else {
                row.iter_mut().zip(source).for_each(|(pixel, &over)| blend(pixel, over));
            }
        }
    }

    pub fn shows(&self, place: Rect) -> bool {
        place.right() > 0 && place.bottom() > 0 && place.at.x < self.size.width && place.at.y < self.size.height
    }

    /// The pixels behind some of its cells, row by row.
    pub fn rows_of(&self, cells: Area) -> impl Iterator<Item = &[Pixel]> {
        let (across, down) = (self.cell.width as usize, self.cell.height as usize);
        let (left, top) = (usize::from(cells.x - self.area.x) * across, usize::from(cells.y - self.area.y) * down);
        let rows = self.pixels.chunks(self.size.width.max(1) as usize).skip(top).take(usize::from(cells.height) * down);
        rows.map(move |row| &row[left..left + usize::from(cells.width) * across])
    }
}
