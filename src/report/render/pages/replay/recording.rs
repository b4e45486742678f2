//! What the script of a replay's page draws: the map once, then a frame for each line.

use indexmap::IndexSet;
use serde::Serialize;

use crate::board::{Base, Goal, Grid, Id, Set, Square};
use crate::game::{Event, Item};
use crate::report::content::narration::{Line, Standing};
use crate::report::wording::figures::FigureNames;
use crate::report::wording::places;
use crate::rules::{Language, Mode, Rules, Side};
use crate::study::{Piece, Scene};

/// A square's column and row.
type At = [usize; 2];

/// Most steps change little, so frames share their scenes, and scenes their goals and standings.
#[derive(Serialize)]
pub(super) struct Recording {
    map: Vec<String>,
    columns: Vec<String>,
    doors: Vec<Vec<At>>,
    objectives: Vec<At>,
    places: Vec<DrawnPlace>,
    figures: Vec<DrawnFigure>,
    goals: IndexSet<Vec<At>>,
    standings: IndexSet<Standing>,
    scenes: Vec<Drawing>,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct DrawnPlace {
    letter: String,
    squares: Vec<At>,
}

#[derive(Serialize)]
struct DrawnFigure {
    name: String,
    badge: String,
    size: usize,
}

#[derive(Serialize)]
struct Drawing {
    round: u8,
    /// A figure, its square, its side, its health, and whether it is on guard.
    pieces: Vec<(usize, At, Side, i16, bool)>,
    closed: Vec<usize>,
    locked: Vec<usize>,
    untaken: Vec<usize>,
    item: Option<At>,
    goal: usize,
    standing: usize,
}

#[derive(Serialize)]
struct Frame {
    scene: usize,
    figure: Option<usize>,
    at: Option<At>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<At>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blow: Option<DrawnBlow>,
}

#[derive(Serialize)]
struct DrawnBlow {
    at: At,
    size: usize,
    shot: bool,
    hit: bool,
}

fn at(square: Square) -> At {
    [square.x(), square.y()]
}

fn all_at(squares: impl IntoIterator<Item = Square>) -> Vec<At> {
    squares.into_iter().map(at).collect()
}

fn indices<T: Id>(set: Set<T>) -> Vec<usize> {
    set.iter().map(Id::index).collect()
}

impl Recording {
    pub(super) fn of(language: Language, rules: &Rules, lines: &[Line<'_>]) -> Self {
        let (map, terrain, names) =
            (&rules.map, &rules.map.terrain, FigureNames::new(language, rules));
        let figures = Set::below(rules.roster.len()).iter().map(|figure| DrawnFigure {
            name: names.name(figure),
            badge: names.badge(figure, Side::Griffon),
            size: rules.profile_of(figure).size.side(),
        });
        let places = places::lettered(map).map(|(letter, area)| DrawnPlace {
            letter,
            squares: all_at(map.layout().area(area).iter()),
        });
        let doors = terrain.doors().iter().map(|door| terrain.door_squares(door).iter().copied());
        let mut recording = Self {
            map: map.rows(),
            columns: (0..map.layout().width).map(Square::column_name).collect(),
            doors: doors.map(all_at).collect(),
            objectives: all_at(terrain.markers().iter().map(|marker| terrain.marker(marker))),
            places: places.collect(),
            figures: figures.collect(),
            goals: IndexSet::new(),
            standings: IndexSet::new(),
            scenes: Vec::new(),
            frames: Vec::new(),
        };
        for alike in lines.chunk_by(|a, b| a.moment.scene == b.moment.scene) {
            let scene = recording.add_scene(language, rules, &alike[0].moment.scene);
            recording.frames.extend(alike.iter().map(|line| Frame::of(line, scene)));
        }
        recording
    }

    fn add_scene(&mut self, language: Language, rules: &Rules, scene: &Scene) -> usize {
        let piece = |piece: &Piece| {
            let Piece { figure, base, side, health, stance, .. } = *piece;
            (figure.index(), at(base.place), side, health, stance.is_some())
        };
        let item = scene.progress.item.and_then(|item| match item {
            Item::Lies(square) => Some(square),
            Item::CarriedBy(figure) => scene.piece(figure).map(|piece| piece.base.place),
        });
        self.scenes.push(Drawing {
            round: scene.round,
            pieces: scene.pieces.iter().map(piece).collect(),
            closed: indices(scene.closed_doors),
            locked: indices(rules.map.terrain.doors_of(scene.locks)),
            untaken: indices(scene.progress.untaken),
            item: item.map(at),
            goal: self.goals.insert_full(goal_squares(rules, scene)).0,
            standing: self.standings.insert_full(Standing::of(language, rules, scene)).0,
        });
        self.scenes.len() - 1
    }
}

/// The squares of the current task's goal. For figures, those in contact with them.
fn goal_squares(rules: &Rules, scene: &Scene) -> Vec<At> {
    let terrain = &rules.map.terrain;
    match scene.goal {
        Some(Goal::Markers(markers)) => all_at(markers.iter().map(|marker| terrain.marker(marker))),
        Some(Goal::Square(square)) => vec![at(square)],
        Some(Goal::Area(area)) => all_at(terrain.layout.area(area).iter()),
        Some(Goal::Contact(figures)) => {
            let bases = figures.iter().filter_map(|id| scene.piece(id)).map(|piece| piece.base);
            let beside = bases.flat_map(Base::squares).flat_map(|square| {
                [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| square.offset(dx, dy))
            });
            all_at(Grid::from_iter(beside.flatten()).within(&terrain.layout.floor).iter())
        }
        Some(Goal::Door(_)) | None => Vec::new(),
    }
}

impl Frame {
    fn of(line: &Line<'_>, scene: usize) -> Self {
        let blow = match line.moment.event() {
            Some(Event::Tested { against, mode, success: hit, .. }) => {
                line.moment.scene.piece(against).map(|&Piece { base, .. }| DrawnBlow {
                    at: at(base.place),
                    size: base.size.side(),
                    shot: mode == Mode::Firing,
                    hit,
                })
            }
            _ => None,
        };
        Self {
            scene,
            figure: line.figure.map(Id::index),
            at: line.base.map(|base| at(base.place)),
            path: all_at(line.moment.path.iter().copied()),
            blow,
        }
    }
}
