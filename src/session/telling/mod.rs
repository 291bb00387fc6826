//! Putting the game into words: what a turn did, and what there is to see.

mod help;
mod places;
mod recap;
mod refusals;
mod turns;

pub use refusals::ONLY_AT_NIGHT;
pub use turns::News;

use std::fmt::Write;

use super::Scope;
use crate::engine::View;
use crate::night::Assists;
use crate::story::{Object, ObjectId, Point, full_stop};

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub view: View<'a>,
    pub scope: &'a Scope,
    pub assists: Assists,
    pub is_by_ear: bool,
}

impl<'a> Teller<'a> {
    fn object(self, object: ObjectId) -> &'a Object {
        &self.view.story.objects[object]
    }

    /// Appends "Lead: 1 keeper, 2 fog bell.", or nothing if there are no things.
    fn list(self, out: &mut String, lead: &str, things: impl IntoIterator<Item = ObjectId>) {
        let (start, mut separator) = (out.len(), ", ");
        for object in things {
            if out.len() == start {
                out.extend([if start == 0 { "" } else { " " }, lead, ": "]);
            } else {
                out.push_str(separator);
            }
            if self.is_by_ear {
                let _ = write!(out, "{} ", self.scope.number(object));
            }
            out.push_str(&self.object(object).label);
            if self.is_by_ear && self.push_bearing(out, object) {
                separator = "; ";
            }
        }
        if out.len() > start {
            out.push_str(full_stop(out));
        }
    }

    fn push_bearing(self, out: &mut String, object: ObjectId) -> bool {
        let Some((seen, bearing)) = self.view.find(object).and_then(|seen| Some((seen, self.view.bearing(seen)?)))
        else {
            return false;
        };
        out.push_str(", ");
        push_offset(out, bearing, ["east", "west", "south", "north"]);
        if !self.view.in_reach(seen) {
            out.push_str(", out of reach");
        }
        true
    }
}

/// Appends "4 east, 2 north", with the words for +x, -x, +y and -y.
pub fn push_offset(out: &mut String, offset: Point, ways: [&str; 4]) {
    let start = out.len();
    for (steps, ways) in [(offset.x, &ways[..2]), (offset.y, &ways[2..])].into_iter().filter(|(steps, _)| *steps != 0) {
        out.push_str(if out.len() > start { ", " } else { "" });
        let _ = write!(out, "{} ", steps.abs());
        out.push_str(ways[usize::from(steps < 0)]);
    }
    if out.len() == start {
        out.push_str("right here");
    }
}
