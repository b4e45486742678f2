//! Valid scenarios, mutated: each is refused with a message or plays to its end.
//! Set `HYBRID_FUZZ` to a number of rounds for a long run.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::random_mission::{self, rows, word};
use super::*;
use crate::game::{DiceSeries, Event, Game, Observer, Outcome};
use crate::player::{GameId, Player, Spectator};

/// A number key at an end of its range, past one, or in between.
fn number_change(rng: &mut Rng, base: &Scenario) -> String {
    let numbers = base.ledger.iter().filter_map(|(key, set)| Some((key, set.bounds.clone()?)));
    let numbers: Vec<_> = numbers.collect();
    // By table first, so that the many abilities do not crowd out the few costs.
    let tables =
        "mission forces figures figures abilities movement combat groups tasks triggers returns";
    let table = tables.split(' ').nth(rng.random_range(0..14));
    let table = table.filter(|table| numbers.iter().any(|(key, _)| key.parts()[0] == *table));
    let within = |(key, _): &&(&Key, _)| table.is_none_or(|table| key.parts()[0] == table);
    let pool: Vec<_> = numbers.iter().filter(within).collect();
    let (key, bounds) = pool.choose(rng).unwrap();
    let (least, most) = (*bounds.start(), *bounds.end());
    let value = match rng.random_range(0..20) {
        0 => *[least - 1, most + 1].choose(rng).unwrap(),
        1..5 => least,
        5..9 => most,
        9..12 => rng.random_range(least..=most),
        _ => rng.random_range(0..4).clamp(least, most),
    };
    let mut parts = key.words();
    if parts[0] == "abilities" && rng.random() {
        parts[2] = "*";
    }
    format!("{}={value}", parts.join("."))
}

/// A card with enough copies to be drawn, and drawn twice.
fn card(rng: &mut Rng) -> String {
    let (side, any) = (word::<CardSide>(rng), word::<Timing>(rng));
    let (play, side, effect) = *[
        ("at_once", side, "'boost', move = 30, heal = 99, firing = 99, lasts = 'life'"),
        ("at_once", side, "'mutate', threshold = 3"),
        ("at_once", side, "'swarm', firing = -99, rounds = 100"),
        ("on_death", side, "'burst', damage = 99"),
        ("on_death", "griffon", "'infect', threshold = 9, reactions = 'pest'"),
        ("after_loss", side, "'revive'"),
        (any, side, "'reroll'"),
    ]
    .choose(rng)
    .unwrap();
    let play = if rng.random_ratio(1, 10) { any } else { play };
    let name = rng.random::<u32>();
    format!(
        "events.c{name}={{ copies = 100, play = '{play}', on.side = '{side}', \
         effect = {{ kind = {effect} }} }}"
    )
}

/// A map with no outer wall, from a corridor to the greatest size, and a mission that fits it.
fn new_map(rng: &mut Rng) -> Vec<String> {
    let sizes = [(24, 1), (1, 24), (5, 5), (8, 6), (12, 12), (64, 3), (3, 64), (30, 20), (64, 64)];
    let (width, height): (usize, usize) = *sizes.choose(rng).unwrap();
    let walls = rng.random_range(0..5);
    let mut squares: Vec<u8> = (0..width * height)
        .map(|_| if rng.random_ratio(walls, 10) { b'#' } else { b'.' })
        .collect();
    let doors = b"+".repeat(rng.random_range(0..=(width * height / 6).min(64)));
    for symbol in [&doors[..], b"112399***XX"].concat() {
        squares[rng.random_range(0..width * height)] = symbol;
    }
    let corner = rng.random_range(0..width * height);
    for offset in [0, 1, 2, 3, width, width + 1, width + 2, 2 * width, 3 * width, 4 * width] {
        squares[(corner + offset) % (width * height)] = b'G';
    }
    let rows: Vec<_> = squares.chunks(width).map(String::from_utf8_lossy).collect();
    let mission = format!(
        "mission={{ objectives = {}, escape = {}, survivors = {} }}",
        rng.random_range(0..3),
        rng.random_range(0..3),
        rng.random_range(0..3)
    );
    vec![format!("board.map='''{}'''", rows.join("\n")), mission]
}

fn mutation(rng: &mut Rng, base: &Scenario) -> Vec<String> {
    let figure = &base.rules.profiles.choose(rng).unwrap().key;
    let table = &base.rules.tables.choose(rng).unwrap().name;
    let flags =
        ["bonus.chain", "deck.enabled", "figures.*.opens_doors", "readings.fire_into_melee"];
    vec![match rng.random_range(0..23) {
        18..23 => return random_mission::settings(rng, &base.rules),
        0..3 => return new_map(rng),
        3 => format!("reactions.{table}={}", rows(rng, Side::Scorpion)),
        4 => format!(
            "policies.*={{ order = '{}', rows = {} }}",
            word::<CounterOrder>(rng),
            rows(rng, Side::Griffon)
        ),
        5 | 6 => card(rng),
        7 => format!("{}={}", flags.choose(rng).unwrap(), rng.random::<bool>()),
        8 => format!("figures.{figure}.size=2"),
        9 => {
            format!("figures.{figure}.mastery.{}={}", word::<Mode>(rng), word::<AbilityLevel>(rng))
        }
        10 => {
            let count = *[0, 1, 2, 51].choose(rng).unwrap();
            let force = format!("forces.{}.{figure}={count}", word::<Side>(rng));
            return vec![force, format!("figures.{figure}.reactions={table}")];
        }
        _ => number_change(rng, base),
    }]
}

/// Checks that a game keeps within its rounds and activations, and ends once.
#[derive(Default)]
struct Umpire {
    activations: usize,
    endings: Vec<Outcome>,
}

impl Observer for Umpire {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        assert!(self.endings.is_empty() && game.round <= game.rules.mission.rounds);
        match event {
            Event::Activated { .. } => self.activations += 1,
            Event::Ended { outcome } => self.endings.push(outcome),
            _ => {}
        }
        assert!(self.activations <= usize::from(game.round) * game.rules.roster.len());
    }
}

impl Spectator for Umpire {}

fn play(rng: &mut Rng, scenario: &Scenario) {
    let rules = &scenario.rules;
    let mut players: Vec<Player> =
        (0..rules.scripts.len()).map(|index| Player::scripted(ScriptId::new(index))).collect();
    // The cost of looking ahead grows with the square of a game's length.
    if usize::from(rules.mission.rounds) * rules.roster.len() < 200 && rng.random_ratio(1, 8) {
        players.push(Player { playouts: Some(1), ..players.choose(rng).unwrap().clone() });
    }
    for player in players {
        let mut umpire = Umpire::default();
        let id = GameId { seed: rng.random(), series: DiceSeries::Main, number: 1 };
        let outcome = player.seat(rules).play(id, &mut umpire);
        assert_eq!(umpire.endings, [outcome]);
    }
}

#[test]
fn a_mutated_scenario_is_refused_or_plays_to_its_end() {
    let bases = built_in::SCENARIOS.map(|(name, _)| loaded(Scenario::load(name, &[])));
    let (rounds, mut taken) = (fuzz_rounds(160), 0);
    for seed in 0..rounds {
        let rng = &mut Rng::seed_from_u64(seed);
        let base = bases.choose(rng).unwrap();
        let typed: Vec<String> =
            (0..rng.random_range(1..8)).flat_map(|_| mutation(rng, base)).collect();
        let overrides: Vec<&str> = typed.iter().map(String::as_str).collect();
        // Checking the variants is most of the work of loading, so most rounds do without.
        let whole = seed % 8 == 0;
        let remove = if whole { "" } else { "remove = 'variants'" };
        let text = format!("include = '{}'\n{remove}", base.document.stem);
        let round = AssertUnwindSafe(|| match Scenario::from_text(&text, &overrides) {
            Err(error) => fuzz::assert_well_formed(&error, &base.document.stem),
            Ok(scenario) => {
                taken += 1;
                assert!(scenario.warnings().iter().all(|warning| warning.contains("; ")));
                play(rng, &scenario);
                if whole {
                    written_files::assert_round_trip(&scenario);
                }
            }
        });
        assert!(catch_unwind(round).is_ok(), "seed {seed}: {} with {typed:#?}", base.document.stem);
    }
    println!("{taken} of {rounds} taken");
    assert!(taken > rounds / 3 && taken < rounds, "{taken} of {rounds} taken");
}
