//! Tile maps, and which of their tiles are joined by walking.

use super::{PictureId, Point, Rect, Size, Value};

#[derive(Debug, Default)]
pub struct TileLayer {
    pub size: Size,
    /// Row by row. Tiles count from 1, and 0 is empty.
    pub tiles: Vec<u16>,
    pub picture: Option<PictureId>,
    /// In pixels.
    pub tile_size: Size,
}

impl TileLayer {
    pub fn tile(&self, at: Point) -> Option<u16> {
        self.tiles.get(self.size.index(at)?).copied()
    }
}

#[derive(Debug, Default)]
pub struct TileMap {
    /// Every tile here but 0 is solid.
    pub walls: TileLayer,
    pub background: Option<TileLayer>,
    pub start: Option<Point>,
    /// For each tile, its connected part of the floor, counted from 1. Walls have 0.
    regions: Vec<Value>,
}

impl TileMap {
    pub fn new(walls: TileLayer, background: Option<TileLayer>, start: Option<Point>) -> Self {
        let mut map = Self { regions: vec![0; walls.tiles.len()], walls, background, start };
        let mut region = 0;
        for seed in map.bounds().points() {
            if map.is_floor(seed) && map.region(seed) == 0 {
                region += 1;
                map.flood(seed, region);
            }
        }
        map
    }

    fn flood(&mut self, seed: Point, region: Value) {
        let mut open = vec![seed];
        while let Some(at) = open.pop() {
            if let Some(index) = self.walls.size.index(at)
                && self.is_floor(at)
                && self.regions[index] == 0
            {
                self.regions[index] = region;
                open.extend(Direction::ALL.map(|direction| direction.from(at)));
            }
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(Point::default(), self.walls.size)
    }

    pub fn is_floor(&self, at: Point) -> bool {
        self.walls.tile(at) == Some(0)
    }

    pub fn region(&self, at: Point) -> Value {
        self.walls.size.index(at).and_then(|index| self.regions.get(index)).copied().unwrap_or(0)
    }

    /// An object is reached from its own tile or the four beside it.
    pub fn reaches(&self, region: Value, object: Point) -> bool {
        let beside = Direction::ALL.map(|direction| direction.from(object));
        region != 0 && beside.into_iter().chain([object]).any(|tile| self.region(tile) == region)
    }

    /// Where a player who arrives at a tile stands: there, or else on the nearest floor.
    pub fn landing(&self, tile: Option<Point>) -> Point {
        let wanted = tile.or(self.start).unwrap_or_default();
        if self.is_floor(wanted) {
            return wanted;
        }
        let floor = self.bounds().points().filter(|&at| self.is_floor(at));
        floor.min_by_key(|at| at.steps_to(wanted)).unwrap_or(wanted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn from(self, at: Point) -> Point {
        match self {
            Self::North => at.moved(0, -1),
            Self::East => at.moved(1, 0),
            Self::South => at.moved(0, 1),
            Self::West => at.moved(-1, 0),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }
}
