//! The fast movement and sight code beside the plain versions that the tests hold it to.
//!
//! One iteration asks one question for each figure of a few seeded random boards. Before it is
//! timed, each version must give the same answers as the other, and so must every timed iteration.

use std::fmt::{self, Debug, Display};
use std::sync::Arc;

use divan::Bencher;
use divan::counter::ItemsCount;
use hybrid_balance_engine::board::plain::{Plain, random_board, random_layout};
use hybrid_balance_engine::board::{Board, Goal, Mover, Terrain};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

const BOARDS: u64 = 8;
/// The size of the laboratory, and its number of figures.
const WIDTH: usize = 30;
const HEIGHT: usize = 20;
const FIGURES: usize = 13;
const POINTS: usize = 5;
const RANGE: usize = 8;

#[derive(Clone, Copy)]
enum Version {
    Fast,
    Plain,
}

const VERSIONS: [Version; 2] = [Version::Fast, Version::Plain];

impl Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fast => "fast",
            Self::Plain => "plain",
        })
    }
}

fn main() {
    divan::main();
}

/// Times one version of a question. Every third figure cannot open doors.
fn compare<T: PartialEq + Debug>(
    bencher: Bencher<'_, '_>,
    version: Version,
    fast: impl Fn(&Plain<'_>) -> T,
    plain: impl Fn(&Plain<'_>) -> T,
) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let terrains: Vec<Arc<Terrain>> =
        (0..BOARDS).map(|_| Terrain::shared(random_layout(&mut rng, WIDTH, HEIGHT))).collect();
    let boards: Vec<Board<'_>> =
        terrains.iter().map(|terrain| random_board(&mut rng, terrain, FIGURES)).collect();
    let mut cases: Vec<Plain<'_>> = Vec::new();
    for board in &boards {
        for (index, figure) in board.figures().iter().enumerate() {
            cases.push(Plain { board, mover: Mover { figure, opens_doors: index % 3 > 0 } });
        }
    }
    let answers: Vec<T> = cases.iter().map(&plain).collect();
    // This also fills the tables, as the first few hundred games of a run do.
    assert_eq!(cases.iter().map(&fast).collect::<Vec<T>>(), answers);
    bencher.counter(ItemsCount::new(cases.len())).bench_local(|| {
        for (case, answer) in divan::black_box(&cases).iter().zip(&answers) {
            let found = match version {
                Version::Fast => fast(case),
                Version::Plain => plain(case),
            };
            assert_eq!(found, *answer);
        }
    });
}

fn enemy(case: &Plain<'_>) -> Goal {
    Goal::Contact(case.enemies())
}

#[divan::bench(args = VERSIONS, max_time = 1)]
fn arrive(bencher: Bencher<'_, '_>, version: Version) {
    compare(
        bencher,
        version,
        |case| case.scout(enemy(case)).arrive(POINTS).map(|found| found.to),
        |case| case.arrive(enemy(case), POINTS),
    );
}

#[divan::bench(args = VERSIONS, max_time = 1)]
fn approach(bencher: Bencher<'_, '_>, version: Version) {
    compare(
        bencher,
        version,
        |case| case.scout(enemy(case)).approach(POINTS).to,
        |case| case.head(enemy(case), POINTS, 1),
    );
}

#[divan::bench(args = VERSIONS, max_time = 1)]
fn retreat(bencher: Bencher<'_, '_>, version: Version) {
    compare(
        bencher,
        version,
        |case| case.scout(enemy(case)).retreat(POINTS).to,
        |case| case.head(enemy(case), POINTS, -1),
    );
}

#[divan::bench(args = VERSIONS, max_time = 1)]
fn blocking_door(bencher: Bencher<'_, '_>, version: Version) {
    compare(
        bencher,
        version,
        |case| case.scout(enemy(case)).blocking_door(),
        |case| case.blocking_door(enemy(case)),
    );
}

#[divan::bench(args = VERSIONS, max_time = 1)]
fn enemy_in_sight(bencher: Bencher<'_, '_>, version: Version) {
    compare(
        bencher,
        version,
        |Plain { board, mover }| board.sees_any(mover.figure, board.enemies_of(mover.figure)),
        |case| case.enemies().iter().any(|enemy| case.sees(enemy)),
    );
}

#[divan::bench(args = VERSIONS, max_time = 1)]
fn target(bencher: Bencher<'_, '_>, version: Version) {
    compare(
        bencher,
        version,
        |Plain { board, mover }| {
            let enemies =
                board.in_range(board.base(mover.figure), board.enemies_of(mover.figure), RANGE);
            board.nearest_in_the_open(
                mover.figure,
                board.base(mover.figure),
                enemies,
                RANGE,
                |_| true,
            )
        },
        |case| {
            let shots = case.enemies().iter();
            let shots = shots.filter_map(|enemy| Some((case.shot(enemy, RANGE)?, enemy)));
            shots.min().map(|(_, enemy)| enemy)
        },
    );
}
