//! What `templates/board.js` draws: the map once, then a frame for each line.

use std::hash::Hash;

use indexmap::IndexSet;
use serde::Serialize;

use super::narration::Line;
use crate::board::{Base, FigureId, Goal, Grid, Id, Set, Square};
use crate::game::{Deed, Event, Item};
use crate::report::wording::{Rulebook, places};
use crate::rules::{Mode, Rules, Side};
use crate::study::{Hint, Piece, Scene, Turn};

/// A square's column and row.
pub(super) type At = [usize; 2];

/// Most steps change little, so frames share their scenes, and scenes their goals and standings.
/// A standing is what a page writes beside the board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Recording<S> {
    map: Vec<String>,
    columns: Vec<String>,
    doors: Vec<Vec<At>>,
    objectives: Vec<At>,
    /// Each with its letter.
    places: Vec<(String, Vec<At>)>,
    figures: Vec<Badge>,
    goals: IndexSet<Vec<At>>,
    standings: IndexSet<S>,
    scenes: Vec<Drawing>,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Badge {
    name: String,
    badge: String,
    size: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Drawing {
    round: u8,
    /// Each figure with its square, side and health, and whether it is on guard.
    pieces: Vec<(usize, At, &'static str, i16, bool)>,
    closed: Vec<usize>,
    locked: Vec<usize>,
    untaken: Vec<usize>,
    item: Option<At>,
    goal: usize,
    standing: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Frame {
    scene: usize,
    figure: Option<usize>,
    at: Option<At>,
    /// Where an order that is not carried out would take the figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    to: Option<At>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    path: Option<Vec<At>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    blow: Option<Blow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Blow {
    victim: usize,
    shot: bool,
    hit: bool,
}

pub(super) fn at(square: Square) -> At {
    [square.x(), square.y()]
}

fn all_at(squares: impl IntoIterator<Item = Square>) -> Vec<At> {
    squares.into_iter().map(at).collect()
}

fn indices<T: Id>(set: Set<T>) -> Vec<usize> {
    set.iter().map(Id::index).collect()
}

impl<S: Hash + Eq> Recording<S> {
    pub(crate) fn of(book: &Rulebook<'_>, lines: &[Line<'_>], stand: impl Fn(&Scene) -> S) -> Self {
        let mut recording = Self::empty(book);
        for alike in lines.chunk_by(|a, b| a.moment.scene == b.moment.scene) {
            let scene = &alike[0].moment.scene;
            recording.frames.extend(alike.iter().map(|line| frame(line, recording.scenes.len())));
            recording.add(book.rules, scene, stand(scene));
        }
        recording
    }

    fn empty(book: &Rulebook<'_>) -> Self {
        let (rules, map, terrain) = (book.rules, &book.rules.map, &book.rules.map.terrain);
        let badge = |figure: FigureId| Badge {
            name: book.name(figure),
            badge: book.badge(figure, Side::Griffon),
            size: rules.profile_of(figure).size.side(),
        };
        let places = places::lettered(map)
            .map(|(letter, area)| (letter, all_at(map.layout().area(area).iter())));
        let doors = terrain.doors().iter().map(|door| terrain.door_squares(door).iter().copied());
        Self {
            map: map.rows(),
            columns: (0..map.layout().width).map(Square::column_name).collect(),
            doors: doors.map(all_at).collect(),
            objectives: all_at(map.layout().markers.iter().copied()),
            places: places.collect(),
            figures: Set::below(rules.roster.len()).iter().map(badge).collect(),
            goals: IndexSet::new(),
            standings: IndexSet::new(),
            scenes: Vec::new(),
            frames: Vec::new(),
        }
    }

    fn add(&mut self, rules: &Rules, scene: &Scene, standing: S) {
        let pieces =
            scene.pieces.iter().map(|&Piece { figure, base, side, health, stance, .. }| {
                (figure.index(), at(base.place), side.word(), health, stance.is_some())
            });
        let item = scene.progress.item.and_then(|item| match item {
            Item::Lies(square) => Some(square),
            Item::CarriedBy(figure) => scene.piece(figure).map(|piece| piece.base.place),
        });
        self.scenes.push(Drawing {
            round: scene.round,
            pieces: pieces.collect(),
            closed: indices(scene.closed_doors),
            locked: indices(rules.map.terrain.doors_of(scene.locks)),
            untaken: indices(scene.progress.untaken),
            item: item.map(at),
            goal: self.goals.insert_full(goal_squares(rules, scene)).0,
            standing: self.standings.insert_full(standing).0,
        });
    }
}

impl Recording<()> {
    /// One scene, and a frame for each order that a figure might be given there.
    pub(super) fn of_orders(book: &Rulebook<'_>, turn: &Turn<'_>, orders: [&Hint; 2]) -> Self {
        let (game, figure) = (&turn.game, turn.activation.figure);
        let frames = orders.map(|Hint { choice, .. }| Frame {
            scene: 0,
            figure: Some(figure.index()),
            at: Some(at(game.board.base(figure).place)),
            to: Some(at(choice.to)),
            path: Some(all_at(game.board.path(game.mover(figure), choice.to))),
            blow: choice.victim.map(|victim| Blow {
                victim: victim.index(),
                shot: choice.deed == Deed::Shoot,
                hit: true,
            }),
        });
        let mut recording = Self { frames: frames.into(), ..Self::empty(book) };
        recording.add(book.rules, &Scene::of(game), ());
        recording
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
            let beside = bases.flat_map(Base::squares).flat_map(Square::beside);
            all_at(Grid::from_iter(beside).within(&terrain.layout.floor).iter())
        }
        Some(Goal::Door(_)) | None => Vec::new(),
    }
}

fn frame(Line { moment, figure, base, .. }: &Line<'_>, scene: usize) -> Frame {
    let blow = match moment.event {
        Some(Event::Tested { against, mode, success: hit, .. }) => {
            Some(Blow { victim: against.index(), shot: mode == Mode::Firing, hit })
        }
        _ => None,
    };
    let (figure, at) = (figure.map(Id::index), base.map(|base| at(base.place)));
    let path = (!moment.path.is_empty()).then(|| all_at(moment.path.clone()));
    Frame { scene, figure, at, to: None, path, blow }
}
