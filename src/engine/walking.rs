//! Paths across a room's floor.

use pathfinding::prelude::astar;

use super::{Refusal, View};
use crate::story::{Direction, Floor, ObjectId, Point, Rect, Room, TileMap};

type Path = Result<Vec<Point>, Refusal>;

/// As far as the way is clear, up to this many steps.
pub fn straight(view: View, direction: Direction, steps: i32) -> Path {
    let (room, from) = (view.scene().room().ok_or(Refusal::NoWalking)?, view.state.position());
    let path = match &room.floor {
        Floor::Tiles(map) => {
            let ahead =
                std::iter::successors(Some(from), |&at| Some(direction.from(at)).filter(|&next| map.is_floor(next)));
            ahead.take(steps.max(0) as usize + 1).collect()
        }
        Floor::Line { start, step } => {
            let heading = direction.from(Point::default()).x;
            along(
                room,
                *start,
                from,
                from.x + heading * steps.min(10_000) * step.unwrap_or(start.size.width).min(10_000),
            )
        }
        Floor::Still => return Err(Refusal::NoWalking),
    };
    if path.first() == path.last() { Err(Refusal::Blocked) } else { Ok(path) }
}

pub fn to_point(view: View, goal: Point) -> Path {
    let (room, from) = (view.scene().room().ok_or(Refusal::NoWalking)?, view.state.position());
    match &room.floor {
        Floor::Tiles(map) if map.is_floor(goal) && map.region(goal) == map.region(from) => {
            Ok(route(map, from, goal, 0))
        }
        Floor::Tiles(map) if map.reaches(map.region(from), goal) => Ok(route(map, from, goal, 1)),
        Floor::Tiles(_) => Err(Refusal::Blocked),
        Floor::Line { start, .. } => Ok(along(room, *start, from, goal.x - start.size.width / 2)),
        Floor::Still => Err(Refusal::NoWalking),
    }
}

/// To just beside an object, on the player's side of it.
pub fn to_object(view: View, object: ObjectId, at: Point) -> Vec<Point> {
    let from = view.state.position();
    let Some(room) = view.scene().room() else { return Vec::new() };
    match &room.floor {
        Floor::Tiles(map) => route(map, from, at, 1),
        Floor::Line { start, .. } => {
            let (bounds, width) = (view.bounds(object, at), start.size.width);
            let (left, right) = (bounds.at.x - width, bounds.right());
            let nearer_left = from.x + width / 2 <= bounds.centre().x;
            let on_left = right + width > room.size.width || nearer_left && left >= 0;
            along(room, *start, from, if on_left { left } else { right })
        }
        Floor::Still => Vec::new(),
    }
}

fn along(room: &Room, figure: Rect, from: Point, x: i32) -> Vec<Point> {
    let x = x.clamp(0, (room.size.width - figure.size.width).max(0));
    if x == from.x { Vec::new() } else { vec![from, Point::new(x, from.y)] }
}

fn route(map: &TileMap, from: Point, goal: Point, within: i32) -> Vec<Point> {
    let neighbours = |&at: &Point| {
        Direction::ALL.into_iter().map(move |way| (way.from(at), 1)).filter(|&(next, _)| map.is_floor(next))
    };
    let left = |at: &Point| (at.steps_to(goal) - within).max(0);
    astar(&from, neighbours, left, |at| left(at) == 0).map(|(path, _)| path).unwrap_or_default()
}
