//! The terrain, and where the Scorpions come in.

use std::sync::Arc;

use crate::board::{Base, Grid, Id, Layout, Size, Square, Terrain, id};

id!(
    /// An entrance, in the order of the digits on the map.
    EntranceId
);

/// What is drawn on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Door,
    Start,
    Objective,
    Exit,
    Entrance(char),
}

impl Tile {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let plain = [Self::Wall, Self::Floor, Self::Door, Self::Start, Self::Objective, Self::Exit];
        let mut tiles = plain.into_iter().chain(('1'..='9').map(Self::Entrance));
        tiles.find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol))
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Door => '+',
            Self::Start => 'G',
            Self::Objective => '*',
            Self::Exit => 'X',
            Self::Entrance(digit) => digit,
        }
    }
}

#[derive(Debug)]
pub struct Entrance {
    pub digit: char,
    /// In reading order.
    squares: Vec<Square>,
    large_places: Vec<Square>,
}

impl Entrance {
    pub fn new(digit: char, squares: Vec<Square>, floor: &Grid) -> Self {
        let covering = Grid::from_iter(squares.iter().copied()).places_covering(Size::Large);
        let large_places = covering.within(&floor.places_within(Size::Large)).iter().collect();
        Self { digit, squares, large_places }
    }

    /// The bases that cover a square of the entrance and no wall, in reading order.
    pub fn bases(&self, size: Size) -> impl Iterator<Item = Base> {
        let places = if size == Size::Small { &self.squares } else { &self.large_places };
        places.iter().map(move |&place| Base { place, size })
    }
}

/// The terrain, and where the Scorpions come in.
#[derive(Clone, Debug)]
pub struct Map {
    pub terrain: Arc<Terrain>,
    pub entrances: Arc<[Entrance]>,
    /// By [`AreaId`](crate::board::AreaId), the names under `[places]`.
    pub places: Arc<[String]>,
    /// By [`LockId`](crate::board::LockId), the names under `[locks]`.
    pub locks: Arc<[String]>,
}

impl Map {
    pub fn layout(&self) -> &Layout {
        &self.terrain.layout
    }

    pub fn entrance(&self, entrance: EntranceId) -> &Entrance {
        &self.entrances[entrance.index()]
    }

    pub fn tile(&self, square: Square) -> Tile {
        let layout = self.layout();
        let holds = |entrance: &&Entrance| entrance.squares.binary_search(&square).is_ok();
        match self.entrances.iter().find(holds) {
            Some(entrance) => Tile::Entrance(entrance.digit),
            None if !layout.floor.contains(square) => Tile::Wall,
            None if layout.door_squares.contains(square) => Tile::Door,
            None if layout.start.contains(square) => Tile::Start,
            None if layout.exit.contains(square) => Tile::Exit,
            None if layout.markers.contains(&square) => Tile::Objective,
            None => Tile::Floor,
        }
    }

    /// Every square with its tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        let Layout { width, height, .. } = *self.layout();
        let squares = (0..width * height).map(move |n| Square::new(n % width, n / width));
        squares.map(|square| (square, self.tile(square)))
    }

    /// The map in its tidy form, a string for each row.
    pub fn rows(&self) -> Vec<String> {
        let symbols: Vec<char> = self.tiles().map(|(_, tile)| tile.symbol()).collect();
        symbols.chunks(self.layout().width).map(String::from_iter).collect()
    }
}
