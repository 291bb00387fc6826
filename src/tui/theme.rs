//! Colours. Whatever sets a background sets a foreground too, and the rest is the terminal's own.

use ratatui::style::{Color, Modifier, Style};

use crate::story::Colour;

pub const DUSK: Colour = [0x17, 0x13, 0x29];
const CREAM: Color = Color::Rgb(0xee, 0xe2, 0xc8);
const GOLD: Color = Color::Rgb(0xff, 0xcf, 0x5c);
const INK: Color = rgb(DUSK);

pub const fn rgb([red, green, blue]: Colour) -> Color {
    Color::Rgb(red, green, blue)
}

pub const CHROME: Style = Style::new().fg(CREAM).bg(INK);
pub const FAINT: Style = CHROME.fg(Color::Rgb(0x96, 0x8e, 0xb4));
pub const ACCENT: Style = CHROME.fg(GOLD).add_modifier(Modifier::BOLD);
pub const BUTTON: Style = Style::new().fg(CREAM).bg(Color::Rgb(0x2e, 0x27, 0x4d));
/// Reversed, so that it shows without colour too.
pub const HOVER: Style = Style::new().fg(CREAM).bg(INK).add_modifier(Modifier::REVERSED);
pub const CHOSEN: Style = ACCENT.add_modifier(Modifier::REVERSED);
pub const GOOD: Style = CHROME.fg(Color::Rgb(0x8f, 0xe0, 0x8a));
pub const BAD: Style = CHROME.fg(Color::Rgb(0xff, 0x7a, 0x6b)).add_modifier(Modifier::BOLD);
pub const BUBBLE: Style = Style::new().fg(INK).bg(Color::Rgb(0xfa, 0xf3, 0xe0));
pub const OWN_BUBBLE: Style = Style::new().fg(INK).bg(Color::Rgb(0xff, 0xe3, 0x9a));

// The log lies on the terminal's own background, so it uses the terminal's own palette.
pub const HEADING: Style = Style::new().fg(Color::Indexed(3)).add_modifier(Modifier::BOLD);
pub const SPEAKER: Style = Style::new().fg(Color::Indexed(6)).add_modifier(Modifier::BOLD);
pub const NOTICE: Style = Style::new().fg(Color::Indexed(2));
pub const TROUBLE: Style = Style::new().fg(Color::Indexed(1)).add_modifier(Modifier::BOLD);
pub const ECHO: Style = Style::new().add_modifier(Modifier::BOLD);
