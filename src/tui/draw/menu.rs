//! A menu in a box.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType, Widget};

use super::frame::{Frame, Target, centred, width, wrap};
use super::pockets::scroll_arrows;
use crate::tui::menus::{Menu, Page};
use crate::tui::theme;

fn label_width(menu: &Menu) -> u16 {
    menu.items.iter().map(|item| width(&item.label)).max().unwrap_or(0).min(44)
}

pub fn draw(frame: &mut Frame, menu: &mut Menu, note: Option<&str>) {
    let screen = frame.area();
    let details = menu.items.iter().map(|item| width(&item.detail)).max().unwrap_or(0);
    let words = [Some(menu.preface.as_str()), note]
        .into_iter()
        .flatten()
        .filter(|text| !text.is_empty())
        .collect::<Vec<_>>()
        .join("\n");
    let wide = (label_width(menu) + details + 10)
        .max(width(&words).min(66) + 4)
        .max(width(&menu.title) + 6)
        .max(28)
        .min(screen.width - 2);
    let mut lines = if words.is_empty() { Vec::new() } else { wrap(words.trim_end(), wide - 4) };
    lines.extend((!lines.is_empty()).then(String::new));
    lines.truncate(usize::from(screen.height.saturating_sub(6)));
    let mut place = centred(screen, wide, (lines.len() + menu.items.len()).min(500) as u16 + 2);
    match menu.page {
        // These are about what is on the screen, so they keep out of its way.
        Page::Ending => place.y = screen.bottom() - place.height,
        Page::Moves => place.y = screen.y,
        Page::Inspector => place.x = screen.x,
        _ => {}
    }
    frame.hits = vec![(screen, Target::Outside), (place, Target::Nothing)];
    frame.fill(place, theme::CHROME);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::FAINT)
        .render(place, &mut frame.drawn.buffer);
    frame.write_centred(place, &format!(" {} ", menu.title), theme::ACCENT);
    let inner = place.inner(Margin::new(2, 1));
    inner.rows().zip(&lines).for_each(|(row, line)| _ = frame.write(row, line, theme::CHROME));
    let taken = (lines.len() as u16).min(inner.height);
    items(frame, Rect { y: inner.y + taken, height: inner.height - taken, ..inner }, menu);
}

pub fn items(frame: &mut Frame, area: Rect, menu: &mut Menu) {
    let (rows, labels) = (usize::from(area.height.max(1)), label_width(menu));
    menu.first = menu.first.clamp((menu.selected + 1).saturating_sub(rows), menu.selected);
    for (row, (index, item)) in area.rows().zip(menu.items.iter().enumerate().skip(menu.first)) {
        let is_selected = index == menu.selected;
        let style = if is_selected { theme::CHOSEN } else { theme::CHROME };
        frame.fill(row, style);
        frame.hits.push((row, Target::Item(index)));
        frame.write(row, &format!("{} {}", if is_selected { "►" } else { " " }, item.label), style);
        frame.write(
            Rect { x: row.x + labels + 4, ..row }.intersection(row),
            &item.detail,
            if is_selected { style } else { theme::FAINT },
        );
        if is_selected {
            frame.drawn.cursor = Some(row.as_position());
        }
    }
    scroll_arrows(frame, Rect { width: area.width + 1, ..area }, menu.first > 0, menu.first + rows < menu.items.len());
}
