//! The fast code against the plain one, on seeded random boards.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::plain::{Plain, random_board, random_layout};
use super::*;

/// Runs a check for figures on boards that suit each of the three window sizes.
fn on_random_boards(check: impl Fn(&Plain<'_>, &mut Xoshiro256PlusPlus)) {
    for (sides, boards, figures) in [(3..=14, 400, 10), (15..=34, 40, 40), (62..=64, 6, 64)] {
        for seed in 0..boards {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let (width, height) =
                (rng.random_range(sides.clone()), rng.random_range(sides.clone()));
            let terrain = Terrain::shared(random_layout(&mut rng, width, height));
            let board = random_board(&mut rng, &terrain, figures);
            for figure in board.figures().iter().take(8) {
                let mover = Mover { figure, opens_doors: rng.random_bool(0.5) };
                check(&Plain { board: &board, mover }, &mut rng);
            }
        }
    }
}

fn random_goal(plain: &Plain<'_>, rng: &mut Xoshiro256PlusPlus) -> Goal {
    let terrain = plain.board.terrain();
    let unlocked = terrain.doors() - terrain.doors_of(plain.board.locks());
    match (rng.random_range(0..8), unlocked.iter().choose(rng)) {
        (0, Some(door)) => Goal::Door(door),
        (1, _) => Goal::Markers(terrain.markers().iter().filter(|_| rng.random()).collect()),
        (2, _) => Goal::Area(if rng.random() { Area::Start } else { Area::Exit }),
        (3, _) => Goal::Area(Area::Named(AreaId::new(0))),
        (4, _) => Goal::Square(terrain.layout.floor.iter().choose(rng).unwrap_or_default()),
        (5, _) => Goal::Contact(plain.enemies()),
        _ => Goal::Contact(plain.enemies().iter().take(rng.random_range(1..6)).collect()),
    }
}

fn random_points(rng: &mut Xoshiro256PlusPlus) -> usize {
    let most = [7, 7, 7, 7, 17, 17, 40, 180][rng.random_range(0..8)];
    rng.random_range(0..=most)
}

#[test]
fn moves_end_where_dijkstra_says() {
    on_random_boards(|plain, rng| {
        let (goal, points) = (random_goal(plain, rng), random_points(rng));
        assert_eq!(plain.scout(goal).arrive(points).map(|m| m.to), plain.arrive(goal, points));
        assert_eq!(plain.scout(goal).approach(points).to, plain.head(goal, points, 1));
        assert_eq!(plain.scout(goal).retreat(points).to, plain.head(goal, points, -1));
        assert_eq!(plain.scout(goal).escort(points).to, plain.escort(goal, points));
    });
}

#[test]
fn a_mover_that_locks_cut_off_takes_the_route_that_it_would_have_without_them() {
    let walked = std::cell::Cell::new(0);
    on_random_boards(|plain, rng| {
        if plain.board.locks().is_empty() {
            return;
        }
        let mut board = *plain.board;
        board.locks().iter().for_each(|lock| board.unlock(lock));
        for _ in 0..4 {
            let (goal, points) = (random_goal(plain, rng), random_points(rng));
            let to = plain.scout(goal).overlook_locks().approach(points).to;
            assert_eq!(to, plain.head_for_gate(goal, points, &Plain { board: &board, ..*plain }));
            walked.set(walked.get() + usize::from(to != plain.scout(goal).approach(points).to));
        }
    });
    assert!(walked.get() > 20, "only {} movers walked up to a lock", walked.get());
}

#[test]
fn equal_layouts_share_their_tables() {
    let layout = random_layout(&mut Xoshiro256PlusPlus::seed_from_u64(u64::MAX), 9, 9);
    let (one, other) = (Terrain::shared(layout.clone()), Terrain::shared(layout));
    assert!(std::sync::Arc::ptr_eq(&one, &other));
}

#[test]
fn a_scout_answers_alike_whatever_it_was_asked_before() {
    on_random_boards(|plain, rng| {
        let mut scout = plain.scout(random_goal(plain, rng));
        for _ in 0..3 {
            let goal = random_goal(plain, rng);
            scout.aim(goal);
            for _ in 0..3 {
                let points = rng.random_range(0..10);
                assert_eq!(scout.approach(points), plain.scout(goal).approach(points));
                assert_eq!(scout.arrive(points), plain.scout(goal).arrive(points));
            }
        }
    });
}

#[test]
fn paths_are_cheapest_and_open_the_doors_they_cover() {
    on_random_boards(|plain, rng| {
        let (goal, points) = (random_goal(plain, rng), random_points(rng));
        let chosen = plain.scout(goal).approach(points);
        let path = plain.board.path(plain.mover, chosen.to);
        assert!(path.windows(2).all(|step| step[0].length_to(step[1]) == 1));
        let cost = path.windows(2).map(|step| plain.step_cost(step[0], step[1]).unwrap()).sum();
        assert_eq!(plain.reachable(points).get(&chosen.to), Some(&cost));
        assert_eq!(path[0], plain.board.base(plain.mover.figure).place);
        assert_eq!(chosen.opens, path.iter().flat_map(|&place| plain.doors_at(place)).collect());
    });
}

#[test]
fn every_place_in_reach_is_that_of_dijkstra_and_has_the_move_of_its_path() {
    on_random_boards(|plain, rng| {
        let (mut scout, points) = (Scout::new(plain.board, plain.mover), random_points(rng));
        let reach = scout.reach(points);
        assert!(reach.iter().eq(plain.reachable(points).into_keys()));
        for place in reach.iter().sample(rng, 3) {
            let doors = plain.board.path(plain.mover, place).into_iter();
            let doors = doors.flat_map(|step| plain.doors_at(step));
            assert_eq!(scout.move_to(place, points), Move { to: place, opens: doors.collect() });
        }
    });
}

#[test]
fn routes_and_blocking_doors_are_those_of_dijkstra() {
    let blocked = std::cell::Cell::new(0);
    on_random_boards(|plain, rng| {
        let goal = random_goal(plain, rng);
        let distance = plain.scout(goal).route_distance();
        assert_eq!(distance.map(usize::from), plain.route_distance(goal));
        let door = plain.scout(goal).blocking_door();
        assert_eq!(door, plain.blocking_door(goal));
        blocked.set(blocked.get() + usize::from(door.is_some()));
    });
    assert!(blocked.get() > 100, "only {} movers were blocked", blocked.get());
}

#[test]
fn sight_is_that_of_geometry_and_symmetric() {
    on_random_boards(|plain, rng| {
        let (board, figure) = (plain.board, plain.mover.figure);
        for other in board.figures() - Set::only(figure) {
            let range = rng.random_range(0..20);
            assert_eq!(board.sees_any(figure, Set::only(other)), plain.sees(other));
            assert_eq!(board.sees_any(other, Set::only(figure)), plain.sees(other));
            let near = board.in_range(board.base(figure), Set::only(other), range);
            assert!(near.contains(other) || plain.shot(other, range).is_none());
            assert_eq!(
                board.shot(figure, board.base(figure), other, range),
                plain.shot(other, range)
            );
            assert_eq!(
                board.shot(other, board.base(other), figure, range),
                plain.shot(other, range)
            );
        }
    });
}

#[test]
fn routes_longer_than_a_byte_are_followed() {
    let on_snake = |s: &Square| s.y().is_multiple_of(2) || s.x() == [63, 0][s.y() / 2 % 2];
    let layout = Layout {
        width: 64,
        height: 64,
        floor: (0..4096).map(|n| Square::new(n % 64, n / 64)).filter(on_snake).collect(),
        door_squares: Grid::EMPTY,
        markers: vec![Square::new(0, 62)],
        start: Grid::EMPTY,
        exit: Grid::EMPTY,
        areas: Vec::new(),
        locks: Vec::new(),
    };
    let terrain = Terrain::shared(layout);
    let (figure, goal) = (FigureId::new(0), Goal::Markers(terrain.markers()));
    for y in (0..62).step_by(6) {
        let mut board = Board::new(&terrain, Costs { door: 1, squeeze: 1, disengage: 2 });
        board.put(figure, Base { place: Square::new(60, y), size: Size::Small }, Camp::First);
        let plain = Plain { board: &board, mover: Mover { figure, opens_doors: true } };
        for points in [7, 127] {
            assert_eq!(plain.scout(goal).approach(points).to, plain.head(goal, points, 1));
            assert_eq!(plain.scout(goal).retreat(points).to, plain.head(goal, points, -1));
        }
    }
}
