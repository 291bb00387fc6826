//! Everything in a night that moves or counts.

use super::{BEAT, HEIGHT, SQUARE};
use crate::story::{MAX_THINGS, MAX_TIMERS, Night, Point, Reality, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct World {
    /// The player's left edge, in units.
    pub x: i32,
    /// The height of the player's feet, in units from the top.
    pub y: i32,
    /// Speed downward.
    pub fall: i32,
    /// -1 or 1 between two squares, and 0 on one.
    pub heading: i32,
    pub reality: Reality,
    /// Ticks for which a jump is still allowed after leaving the ground.
    pub coyote: i32,
    /// Ticks for which a jump pressed in the air is remembered.
    pub buffer: i32,
    /// Ticks into the beat.
    pub clock: i32,
    /// The spot to return to, counted from 1. 0 is the start.
    pub checkpoint: i32,
    /// Blows that a shield has taken since the player was last sent back.
    pub blows: i32,
    /// Beats for which nothing hurts.
    pub grace: i32,
    pub phase: i32,
    pub attack: i32,
    /// Beats until the attack lands, or 0 while the boss rests.
    pub warning: i32,
    pub things: [Point; MAX_THINGS],
    /// Beats left on each timer.
    pub timers: [i32; MAX_TIMERS],
    /// One bit for each spot that has been touched.
    pub reached: u32,
}

impl World {
    pub fn new(night: &Night) -> Self {
        let mut world = Self::default();
        world.stand_on(night.start);
        for (position, thing) in world.things.iter_mut().zip(&night.things) {
            *position = thing.element.area.at;
        }
        world
    }

    pub(super) fn stand_on(&mut self, square: Point) {
        (self.x, self.y) = (square.x * SQUARE, (square.y + 1) * SQUARE);
        (self.fall, self.heading, self.coyote, self.buffer) = (0, 0, 0, 0);
    }

    /// The square that holds the middle of the player.
    pub fn square(&self) -> Point {
        Point::new((self.x + SQUARE / 2).div_euclid(SQUARE), (self.y - HEIGHT / 2).div_euclid(SQUARE))
    }

    /// The first and last column that the player overlaps.
    pub(super) fn columns(&self) -> [i32; 2] {
        [self.x, self.x + SQUARE - 1].map(|edge| edge.div_euclid(SQUARE))
    }

    /// The first and last row that the player overlaps.
    pub(super) fn rows(&self) -> [i32; 2] {
        [self.y - HEIGHT, self.y - 1].map(|edge| edge.div_euclid(SQUARE))
    }

    pub(super) fn covered(&self) -> [Point; 4] {
        let ([left, right], [top, bottom]) = (self.columns(), self.rows());
        [Point::new(left, top), Point::new(right, top), Point::new(left, bottom), Point::new(right, bottom)]
    }

    pub fn has_reached(&self, spot: usize) -> bool {
        self.reached >> spot & 1 == 1
    }

    /// The numbers that [`Night::variable_names`] names, in that order.
    pub fn values<'a>(&'a self, night: &Night) -> impl Iterator<Item = Value> + use<'a> {
        let body = [
            self.x,
            self.y,
            self.fall,
            self.heading,
            self.reality as i32,
            self.coyote,
            self.buffer,
            self.clock,
            self.checkpoint,
            self.blows,
            self.grace,
            self.phase,
            self.attack,
            self.warning,
        ];
        let things = self.things[..night.things.len()].iter().flat_map(|at| [at.x, at.y]);
        let timers = self.timers[..night.timers.len()].iter().copied();
        let spots = (0..night.spots.len()).map(|spot| Value::from(self.has_reached(spot)));
        body.into_iter().chain(things).chain(timers).chain(spots)
    }

    /// The reverse of [`Self::values`]. Numbers from an edited save are brought into range.
    pub fn from_values(night: &Night, mut values: impl Iterator<Item = Value>) -> Self {
        let mut next = |low: i32, high: i32| values.next().unwrap_or(0).clamp(low, high.max(low));
        let (width, height) = (night.size.width, night.size.height);
        let mut world = Self {
            x: next(0, (width - 1) * SQUARE),
            y: next(-16 * SQUARE, (height + 2) * SQUARE),
            fall: next(-SQUARE + 1, SQUARE - 1),
            heading: next(-1, 1),
            reality: Reality::BOTH[next(0, 1) as usize],
            coyote: next(0, BEAT),
            buffer: next(0, BEAT),
            clock: next(0, BEAT - 1),
            checkpoint: next(0, night.spots.len() as i32),
            blows: next(0, 99),
            grace: next(0, 9),
            phase: next(0, 99),
            attack: next(0, 99),
            warning: next(0, 9999),
            ..Self::default()
        };
        if world.heading == 0 {
            world.x -= world.x % SQUARE;
        }
        for at in &mut world.things[..night.things.len()] {
            *at = Point::new(next(0, width - 1), next(0, height));
        }
        for moves in &mut world.timers[..night.timers.len()] {
            *moves = next(0, 9999);
        }
        world.reached = (0..night.spots.len()).fold(0, |bits, spot| bits | (next(0, 1) as u32) << spot);
        world
    }
}
