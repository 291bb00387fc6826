//! The shape of the ground near the player.

use super::{NightTeller, offset, the};
use crate::night::{Halt, Side};
use crate::story::{Point, Terrain, capitalised, counted};

/// How far to each side platforms are worth telling.
const NEARBY: i32 = 6;

impl NightTeller<'_> {
    fn footing(self, at: Point) -> Terrain {
        self.level.footing(&self.world, self.world.reality, at)
    }

    pub(super) fn can_stand(self, at: Point) -> bool {
        !matches!(self.footing(at), Terrain::Solid | Terrain::Hazard)
            && self.level.bears(&self.world, self.world.reality, at.moved(0, 1))
    }

    /// "Right: 2 clear, then a gap 3 wide. Left: a wall 2 high."
    pub(super) fn sides(self) -> String {
        Side::BOTH.map(|side| format!("{}: {}.", capitalised(side.name()), self.side(side))).join(" ")
    }

    pub(super) fn side(self, side: Side) -> String {
        let (mut at, mut clear) = (self.world.square(), 0);
        let halt = loop {
            match self.level.obstacle(&self.world, at, side) {
                Some(halt) => break halt,
                None => (at, clear) = (at.moved(side as i32, 0), clear + 1),
            }
        };
        let obstacle = self.obstacle(halt, at.moved(side as i32, 0), side);
        if clear == 0 { obstacle } else { format!("{clear} clear, then {obstacle}") }
    }

    fn obstacle(self, halt: Halt, at: Point, side: Side) -> String {
        let night = self.level.night;
        match halt {
            Halt::Thing(thing) => the(self.thing(thing)),
            Halt::Gate(gate) => format!("{}, shut", the(&night.gates[gate].label)),
            Halt::Hazard => {
                let run = (0..night.size.width)
                    .take_while(|&n| self.footing(at.moved(n * side as i32, 0)) == Terrain::Hazard);
                format!("{} {} wide", self.hazard(self.world.reality), run.count())
            }
            Halt::Drop => self.drop(at, side),
            _ if !(0..night.size.width).contains(&at.x) => "the edge of the level".into(),
            _ => match (1..=at.y).find(|&up| self.footing(at.moved(0, -up)) != Terrain::Solid) {
                Some(height) if height <= self.level.jump_height() => format!("a step {height} high"),
                Some(height) => format!("a wall {height} high, too high to jump"),
                None => "a wall to the roof".into(),
            },
        }
    }

    fn drop(self, at: Point, side: Side) -> String {
        let bottom = (1..self.level.night.size.height - at.y)
            .map(|down| at.moved(0, down))
            .find(|&below| self.footing(below) == Terrain::Hazard || self.can_stand(below));
        let depth = match bottom {
            Some(floor) if self.can_stand(floor) => format!("a safe drop of {}", floor.y - at.y),
            Some(_) => format!("a drop onto {}", self.hazard(self.world.reality)),
            None => "a bottomless drop".into(),
        };
        let heights = [0, -1, -2, -3, 1, 2, 3, 4];
        let heights = if bottom.is_some_and(|floor| self.can_stand(floor)) { &heights[..3] } else { &heights[..] };
        let across = (1..=2 * NEARBY).find_map(|wide| {
            heights.iter().find(|&&down| self.can_stand(at.moved(wide * side as i32, down))).map(|&down| (wide, down))
        });
        match across {
            Some((wide, 0)) => format!("{depth}, {wide} wide"),
            Some((wide, down)) => format!("{depth}, {wide} wide, with the far side {}", offset(Point::new(0, down))),
            None => depth,
        }
    }

    /// The nearest square of each place overhead that could be stood on.
    pub(super) fn ledges(self) -> Vec<String> {
        let (here, mut found) = (self.world.square(), Vec::new());
        for up in 1..=self.level.jump_height() + 2 {
            let stands = |x: i32| self.can_stand(Point::new(x, here.y - up)) && here.y - up >= 0;
            let mut x = here.x - NEARBY;
            while x <= here.x + NEARBY {
                let length = (x..self.level.night.size.width).take_while(|&x| stands(x)).count() as i32;
                if length > 0 {
                    let start = x - (0..x).rev().take_while(|&x| stands(x)).count() as i32;
                    let nearest = Point::new(here.x.clamp(x, x + length - 1), here.y - up);
                    let below = nearest.moved(0, 1);
                    let kind = if self.footing(below) == Terrain::Platform { "a platform" } else { "a ledge" };
                    let (long, place) = (x + length - start, offset(nearest.moved(-here.x, -here.y)));
                    let on_thing = long == 1 && self.level.thing_at(&self.world, below).is_some();
                    let extent = match (start < nearest.x, nearest.x + 1 < start + long) {
                        (true, true) => format!(", {long} long"),
                        (true, false) => format!(", running {long} to the left"),
                        (false, true) => format!(", running {long} to the right"),
                        (false, false) => String::new(),
                    };
                    found.extend((!on_thing).then(|| format!("{kind} at {place}{extent}")));
                }
                x += length + 1;
            }
        }
        found.truncate(4);
        found
    }

    pub(super) fn underfoot(self) -> String {
        let below = self.world.square().moved(0, 1);
        match (self.level.thing_at(&self.world, below), self.footing(below)) {
            (Some(thing), _) => format!("on {}", the(self.thing(thing))),
            (_, Terrain::Platform) => "on a platform".into(),
            (_, Terrain::Solid) => "on solid ground".into(),
            _ => "in the air".into(),
        }
    }

    pub(super) fn abilities(self) -> String {
        let (stride, height) = (counted(self.level.stride(), "square"), self.level.jump_height());
        format!("Each {stride} walked take one move, a jump takes one or two, and a jump can land {height} up.")
    }
}
