//! What the script of a replay's page draws: the map once, then a frame for each line.

use indexmap::IndexSet;
use itertools::Itertools;

use crate::board::{Base, Goal, Grid, Id, Set, Square};
use crate::game::{Event, Item};
use crate::report::content::narration::{Line, standing};
use crate::report::fields::{Fields, fields};
use crate::report::wording::figures::FigureNames;
use crate::report::wording::places;
use crate::rules::{Language, Mode, Rules, Side};
use crate::study::{Piece, Scene};

/// A square's column and row.
type At = [usize; 2];

fn at(square: Square) -> At {
    [square.x(), square.y()]
}

fn all_at(squares: impl IntoIterator<Item = Square>) -> Vec<At> {
    squares.into_iter().map(at).collect()
}

fn indices<T: Id>(set: Set<T>) -> Vec<usize> {
    set.iter().map(Id::index).collect()
}

/// Most steps change little, so frames share their scenes, and scenes their goals and standings.
pub(super) fn recording(language: Language, rules: &Rules, lines: &[Line<'_>]) -> Fields {
    let (map, terrain, names) = (&rules.map, &rules.map.terrain, FigureNames::new(language, rules));
    let figures = Set::below(rules.roster.len()).iter().map(|figure| {
        fields! {
            name: names.name(figure),
            badge: names.badge(figure, Side::Griffon),
            size: rules.profile_of(figure).size.side(),
        }
    });
    let places = places::lettered(map)
        .map(|(letter, area)| fields! { letter, squares: all_at(map.layout().area(area).iter()) });
    let doors = terrain.doors().iter().map(|door| terrain.door_squares(door).iter().copied());

    let (mut goals, mut standings) = (IndexSet::new(), IndexSet::new());
    let (mut scenes, mut frames) = (Vec::new(), Vec::new());
    for alike in lines.chunk_by(|a, b| a.moment.scene == b.moment.scene) {
        let scene = &alike[0].moment.scene;
        frames.extend(alike.iter().map(|line| frame(line, scenes.len())));
        let (goal, _) = goals.insert_full(goal_squares(rules, scene));
        let (standing, _) = standings.insert_full(standing(language, rules, scene));
        scenes.push(fields! { ..drawing(rules, scene), goal, standing });
    }
    fields! {
        map: map.rows(),
        columns: (0..map.layout().width).map(Square::column_name).collect_vec(),
        doors: doors.map(all_at).collect_vec(),
        objectives: all_at(map.layout().markers.iter().copied()),
        places: places.collect_vec(),
        figures: figures.collect_vec(),
        goals,
        standings,
        scenes,
        frames,
    }
}

fn drawing(rules: &Rules, scene: &Scene) -> Fields {
    let pieces =
        scene.pieces.iter().map(|&Piece { figure, base, side, health, stance, .. }| {
            (figure.index(), at(base.place), side, health, stance.is_some())
        });
    let item = scene.progress.item.and_then(|item| match item {
        Item::Lies(square) => Some(square),
        Item::CarriedBy(figure) => scene.piece(figure).map(|piece| piece.base.place),
    });
    fields! {
        round: scene.round,
        pieces: pieces.collect_vec(),
        closed: indices(scene.closed_doors),
        locked: indices(rules.map.terrain.doors_of(scene.locks)),
        untaken: indices(scene.progress.untaken),
        item: item.map(at),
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

fn frame(Line { moment, figure, base, .. }: &Line<'_>, scene: usize) -> Fields {
    let blow = match moment.event() {
        Some(Event::Tested { against, mode, success: hit, .. }) => {
            let shot = mode == Mode::Firing;
            let target = moment.scene.piece(against).map(|piece| piece.base);
            target.map(|base| fields! { at: at(base.place), size: base.size.side(), shot, hit })
        }
        _ => None,
    };
    fields! {
        scene,
        figure: figure.map(Id::index),
        at: base.map(|base| at(base.place)),
        ..(!moment.path.is_empty()).then(|| fields! { path: all_at(moment.path.clone()) }),
        ..blow.map(|blow| fields! { blow }),
    }
}
