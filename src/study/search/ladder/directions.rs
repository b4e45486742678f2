//! Which of a key's values are easier than the scenario's own, and which are harder.
//!
//! Some values of the key play the very same games, which shows even a small effect. They do so
//! over several settings of the other keys, since a key may matter only where another lets it.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::player::Player;
use crate::sim::Interrupted;
use crate::stats::{Confidence, Paired, Proportion, Scale};
use crate::study::search::{Combination, KeyValues, Settings, evenly, with_value};

/// The settings of the other keys: so many times their own values, both ends, and drawn ones.
const OWN_BLOCKS: usize = 2;
const BLOCKS: usize = 8;
/// The values that are tried beside the scenario's own: at first, and if they show no one order.
const FEW_VALUES: usize = 3;
const MANY_VALUES: usize = 16;
/// A key that shows no effect at first plays so many times the games at its two ends.
const SECOND_LOOK: u64 = 3;
/// High, since many pairs of values are compared.
const CONFIDENCE: f64 = 99.5;

/// The indices of a key's values, each list leading away from the scenario's own. Those that are
/// not known to be either are left out.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Direction {
    pub(super) easier: Vec<usize>,
    pub(super) harder: Vec<usize>,
}

/// What the games of one key have shown.
#[derive(Default)]
pub(super) struct Trend {
    pub(super) direction: Direction,
    /// The games played with the other keys at the scenario's values.
    pub(super) alone: Vec<(Combination, Proportion)>,
}

/// One value's wins, game by game, in each block that it can play.
struct Run {
    value: usize,
    blocks: Vec<Option<Vec<bool>>>,
}

/// The trend of each key, from so many games for each value and block.
pub(super) fn trends(
    settings: &Settings<'_>,
    player: Player,
    games: u64,
    seed: u64,
) -> Result<Vec<Trend>, Interrupted> {
    let space = settings.space;
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut others = [&vec![space.home(); OWN_BLOCKS][..], &space.ends()].concat();
    others.resize_with(BLOCKS, || space.draw(&mut generator));
    let trend = |(index, key): (usize, &KeyValues)| {
        let mut trend = Trend::default();
        let mut look = |look: usize, values: BTreeSet<usize>, games: u64| {
            let run = |value: usize| {
                let block = |(block, others): (usize, &Combination)| {
                    let first = (((index * 2 + look) * BLOCKS + block) as u64) << 20;
                    settings.wins_by_game(
                        player,
                        &with_value(others, index, value),
                        first..first + games,
                    )
                };
                let blocks = others.par_iter().enumerate().map(block).collect::<Result<_, _>>()?;
                Ok(Run { value, blocks })
            };
            let runs: Vec<Run> =
                values.into_par_iter().map(run).collect::<Result<_, Interrupted>>()?;
            for Run { value, blocks } in &runs {
                trend
                    .alone
                    .push((with_value(&others[0], index, *value), wins(&blocks[..OWN_BLOCKS])));
            }
            Ok(runs)
        };
        let some = |most: usize| evenly(key.values.len(), most).chain([key.home]).collect();
        let direction = match key.scale {
            _ if key.values.len() == 1 => Direction::default(),
            Scale::Unordered => by_wins(key.home, &look(0, some(MANY_VALUES), games)?),
            Scale::Ordered => {
                let mut shown = signs(&look(0, some(FEW_VALUES), games)?);
                if shown.is_empty() {
                    shown = signs(&look(
                        1,
                        evenly(key.values.len(), 2).collect(),
                        SECOND_LOOK * games,
                    )?);
                }
                match Vec::from_iter(shown)[..] {
                    [] => Direction::default(),
                    [sign] => in_order(key, sign),
                    _ => by_wins(key.home, &look(1, some(MANY_VALUES), games)?),
                }
            }
        };
        Ok(Trend { direction, ..trend })
    };
    space.keys.par_iter().enumerate().map(trend).collect()
}

fn wins(blocks: &[Option<Vec<bool>>]) -> Proportion {
    let games = || blocks.iter().flatten().flatten();
    Proportion::new(games().filter(|&&won| won).count() as u64, games().count() as u64)
}

impl Run {
    /// On the blocks that both can play.
    fn against(&self, other: &Self) -> Paired {
        let mut paired = Paired::default();
        for (own, other) in self.blocks.iter().zip(&other.blocks) {
            if let (Some(own), Some(other)) = (own, other) {
                paired += Paired::of(own, other);
            }
        }
        paired
    }

    fn stands_to(&self, other: &Self) -> Ordering {
        self.against(other).sign(Confidence::percent(CONFIDENCE))
    }
}

/// The ways in which a later value is shown to change the wins of an earlier one.
fn signs(runs: &[Run]) -> BTreeSet<Ordering> {
    let pairs = runs.iter().enumerate().flat_map(|(index, later)| {
        runs[..index].iter().map(move |earlier| later.stands_to(earlier))
    });
    pairs.filter(|sign| sign.is_ne()).collect()
}

/// For a key whose wins only rise, or only fall.
fn in_order(key: &KeyValues, sign: Ordering) -> Direction {
    let (earlier, later) =
        ((0..key.home).rev().collect(), (key.home + 1..key.values.len()).collect());
    match sign {
        Ordering::Greater => Direction { easier: later, harder: earlier },
        _ => Direction { easier: earlier, harder: later },
    }
}

/// For any other key: only values that are each shown to go further than the one before.
fn by_wins(home: usize, runs: &[Run]) -> Direction {
    let own = runs.iter().find(|run| run.value == home).expect("the scenario's value has played");
    let mut ranked: Vec<&Run> = runs.iter().collect();
    ranked.sort_by(|a, b| a.against(own).gain().total_cmp(&b.against(own).gain()));
    let chain = |runs: &mut dyn Iterator<Item = &&Run>, way: Ordering| {
        let (mut last, mut values) = (own, Vec::<usize>::new());
        for &run in runs {
            if run.stands_to(last) == way {
                values.push(run.value);
                last = run;
            }
        }
        values
    };
    Direction {
        easier: chain(&mut ranked.iter(), Ordering::Greater),
        harder: chain(&mut ranked.iter().rev(), Ordering::Less),
    }
}
