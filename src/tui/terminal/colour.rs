//! Colours, reduced to what the terminal has.

use ratatui::style::Color;

use crate::story::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    Full,
}

/// The sixteen colours as xterm has them.
pub const SIXTEEN: [Colour; 16] = [
    [0, 0, 0],
    [205, 0, 0],
    [0, 205, 0],
    [205, 205, 0],
    [0, 0, 238],
    [205, 0, 205],
    [0, 205, 205],
    [229, 229, 229],
    [127, 127, 127],
    [255, 0, 0],
    [0, 255, 0],
    [255, 255, 0],
    [92, 92, 255],
    [255, 0, 255],
    [0, 255, 255],
    [255, 255, 255],
];

pub fn luminance([red, green, blue]: Colour) -> i32 {
    (77 * i32::from(red) + 150 * i32::from(green) + 29 * i32::from(blue)) >> 8
}

pub fn distance(first: Colour, second: Colour) -> i32 {
    let apart = |channel: usize| (i32::from(first[channel]) - i32::from(second[channel])).pow(2);
    3 * apart(0) + 4 * apart(1) + 2 * apart(2)
}

impl Depth {
    pub fn reduce(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::None, _) => Color::Reset,
            (Self::Indexed, Color::Rgb(red, green, blue)) => Color::Indexed(indexed([red, green, blue])),
            (Self::Sixteen, Color::Rgb(red, green, blue)) => Color::Indexed(
                (0..16).min_by_key(|&index| distance(SIXTEEN[usize::from(index)], [red, green, blue])).unwrap_or(0),
            ),
            _ => colour,
        }
    }
}

/// The nearest of the colour cube and the grey ramp. Grey pays extra for the hue that it loses.
fn indexed(colour: Colour) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let [red, green, blue] = colour.map(|channel| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 });
    let step = ((luminance(colour) - 3) / 10).clamp(0, 23) as u8;
    let in_cube = distance(colour, [red, green, blue].map(|level| LEVELS[usize::from(level)]));
    if 2 * distance(colour, [8 + 10 * step; 3]) < in_cube { 232 + step } else { 16 + 36 * red + 6 * green + blue }
}
