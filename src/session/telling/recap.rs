//! The story so far, from the history.

use super::Teller;
use crate::session::History;
use crate::story::{SceneId, VarId};

const MOST_PLACES: usize = 10;
const MOST_DEEDS: usize = 8;

impl Teller<'_> {
    pub fn recap(self, history: &History) -> String {
        let story = self.view.story;
        let mut scene = self.view.state.scene();
        let mut stays: Vec<(SceneId, Vec<&str>)> = Vec::new();
        for step in history.latest_first() {
            if let Some(left) = step.changes.iter().find(|change| change.var == VarId::SCENE) {
                scene = SceneId::from_value(left.from);
            }
            let lasting = step.changes.iter().any(|change| story.variables[change.var].kind.is_declared());
            let deed = if story.scenes[scene].night().is_some() { "the night" } else { &step.command };
            let full = stays.len() == MOST_PLACES;
            match stays.last_mut() {
                _ if !lasting => {}
                Some((last, deeds)) if *last == scene => deeds.extend((!deeds.contains(&deed)).then_some(deed)),
                _ if full => break,
                _ => stays.push((scene, vec![deed])),
            }
        }
        let mut text = String::from(if stays.is_empty() { "Nothing has happened yet." } else { "The story so far." });
        for (scene, deeds) in stays.iter().rev() {
            let deeds: Vec<_> = deeds.iter().take(MOST_DEEDS).rev().map(|deed| deed.trim_end_matches('.')).collect();
            text += &format!("\n{}: {}.", story.scenes[*scene].title, deeds.join("; "));
        }
        text + &format!("\nYou are at: {}.", self.view.scene().title)
    }
}
