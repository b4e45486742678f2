//! What the players who choose may know, what they may spend, and what they gain.

use std::sync::LazyLock;

use itertools::Itertools;
use rayon::ThreadPoolBuilder;

use crate::board::Id;
use crate::game::{Dice, DiceSeries, Event, Game, KeyedDice, Observer, Purpose, Stream};
use crate::player::*;
use crate::rules::{ScriptId, Side};
use crate::scenario::Scenario;
use crate::sim::{Matchup, Simulator, Unwatched};

const MISSIONS: [(&str, &str); 2] = [("laboratory", "balanced"), ("chapel", "cautious")];
const SIMULATOR: Simulator<'_> =
    Simulator { seed: 1, series: DiceSeries::Main, monitor: &Unwatched };

static LABORATORY: LazyLock<Scenario> =
    LazyLock::new(|| Scenario::load("laboratory", &[]).unwrap());
static TRAINED: LazyLock<Matchup<'_>> = LazyLock::new(|| {
    // In a pool of its own, as another test's thread must not wait for it while it holds our work.
    let pool = ThreadPoolBuilder::new().build().unwrap();
    pool.install(|| trained(&LABORATORY, "balanced", 10_000))
});

fn cell<'s>(scenario: &'s Scenario, script: &str, playouts: Option<u32>) -> Matchup<'s> {
    let script = scenario.rules.scripts.iter().position(|known| known.name == script).unwrap();
    Matchup::solo(&scenario.rules, &Player { playouts, ..Player::scripted(ScriptId::new(script)) })
}

fn game(number: u64) -> GameId {
    GameId { seed: 1, series: DiceSeries::Main, number }
}

#[derive(Debug, PartialEq)]
enum Line {
    Seen(Event),
    Heard(Vec<Weighed>),
}

#[derive(Default)]
struct Transcript(Vec<Line>);

impl Observer for Transcript {
    fn see(&mut self, event: Event, _: &Game<'_>) {
        self.0.push(Line::Seen(event));
    }
}

impl Spectator for Transcript {
    fn listens(&self) -> bool {
        true
    }

    fn hear(&mut self, orders: &[Weighed], _: &Game<'_>) {
        self.0.push(Line::Heard(orders.to_vec()));
    }
}

impl Transcript {
    fn of(seat: &Seat<'_>, id: GameId) -> Self {
        let mut transcript = Self::default();
        seat.play(id, &mut transcript);
        transcript
    }

    fn decisions(&self) -> impl Iterator<Item = &[Weighed]> {
        self.0.iter().filter_map(|line| match line {
            Line::Heard(orders) => Some(orders.as_slice()),
            Line::Seen(_) => None,
        })
    }
}

/// The dice of a game, with some streams taken from other dice.
struct Tampered {
    dice: [KeyedDice; 2],
    is_changed: fn(Stream) -> bool,
    in_use: usize,
}

impl Dice for Tampered {
    fn turn_to(&mut self, stream: Stream) {
        self.in_use = usize::from((self.is_changed)(stream));
        self.dice[self.in_use].turn_to(stream);
    }

    fn roll(&mut self, sides: u8) -> u8 {
        self.dice[self.in_use].roll(sides)
    }

    fn sort_key(&self, stream: Stream) -> u64 {
        self.dice[usize::from((self.is_changed)(stream))].sort_key(stream)
    }
}

/// Plays games with and without a change to some streams. The two must agree in every order and
/// every score until the change shows on the table, which `shows` tells from the events of the
/// real game up to the first line that differs. It holds whomever look-ahead follows.
fn assert_unforeseen(is_changed: fn(Stream) -> bool, shows: impl Fn(&[Line]) -> bool) {
    for weights in [None, TRAINED.player.weights.clone()] {
        let player = Player { weights, playouts: Some(2), ..TRAINED.player };
        assert_unforeseen_by(&player.seat(TRAINED.rules), is_changed, &shows);
    }
}

fn assert_unforeseen_by(
    seat: &Seat<'_>,
    is_changed: fn(Stream) -> bool,
    shows: impl Fn(&[Line]) -> bool,
) {
    let (mut parted, mut decisions) = (0, 0);
    for id in (1..=8).map(game) {
        let real = KeyedDice::new(id.seed, id.series, id.number);
        let dice = Tampered { dice: [real.clone(), real.branch(1)], is_changed, in_use: 0 };
        let (real, mut changed) = (Transcript::of(seat, id), Transcript::default());
        seat.play_with(dice, id, &mut changed);
        if let Some(at) = real.0.iter().zip(&changed.0).position(|(one, other)| one != other) {
            assert!(shows(&real.0[..=at]), "{:?}, not {:?}", changed.0[at], real.0[at]);
            parted += 1;
            decisions += real.0[..at].iter().filter(|line| matches!(line, Line::Heard(_))).count();
        }
    }
    assert!(parted >= 4 && decisions >= 10, "{parted} games parted, after {decisions} decisions");
}

fn rounds_begun(lines: &[Line]) -> usize {
    lines.iter().filter(|&line| *line == Line::Seen(Event::RoundBegan)).count()
}

#[test]
fn undrawn_event_cards_do_not_change_the_pick() {
    assert_unforeseen(
        |stream| matches!(stream.purpose, Purpose::EventDeck),
        |lines| matches!(lines, [.., Line::Seen(Event::CardDrawn { .. })]),
    );
}

#[test]
fn undrawn_action_cards_do_not_change_the_pick() {
    assert_unforeseen(
        |stream| matches!(stream.purpose, Purpose::ActionCards) && stream.round > 1,
        |lines| matches!(lines, [.., Line::Seen(Event::ActionCardDrawn { .. })]),
    );
}

#[test]
fn the_real_dice_do_not_change_the_pick() {
    assert_unforeseen(
        |stream| {
            matches!(stream.purpose, Purpose::Attack | Purpose::AttackBonus | Purpose::Ability)
                && stream.round > 1
        },
        |lines| {
            use Event::*;
            let Some(Line::Seen(event)) = lines.last() else { return false };
            matches!(event, AbilityRolled { .. } | BonusRolled { .. } | Tested { .. })
        },
    );
}

#[test]
fn the_scorpions_hand_does_not_change_the_pick() {
    let scenario = Scenario::load("laboratory", &["cards.scorpions=true"]).unwrap();
    let seat = Player { playouts: Some(2), ..TRAINED.player.clone() }.seat(&scenario.rules);
    let is_changed =
        |stream: Stream| matches!(stream.purpose, Purpose::ActionCards) && stream.subject.0 == 1;
    let until_one_is_played = |dice: [KeyedDice; 2], id: GameId| {
        let mut seen = Transcript::default();
        seat.play_with(Tampered { dice, is_changed, in_use: 0 }, id, &mut seen);
        let is_played = |line: &Line| {
            matches!(line, Line::Seen(Event::ActionCardSpent { side: Side::Scorpion, .. }))
        };
        let is_dealt = |line: &Line| matches!(line, Line::Seen(Event::ActionCardDrawn { .. }));
        seen.0.into_iter().take_while(|line| !is_played(line)).partition::<Vec<Line>, _>(is_dealt)
    };
    let mut hands_differed = 0;
    for id in (1..=8).map(game) {
        let [real, changed] = [id.dice(), id.dice().branch(1)]
            .map(|other| until_one_is_played([id.dice(), other], id));
        assert_eq!(real.1, changed.1);
        let has_thought = real.1.iter().any(|line| matches!(line, Line::Heard(_)));
        hands_differed += usize::from(real.0 != changed.0 && has_thought);
    }
    assert!(hands_differed >= 4, "{hands_differed}");
}

#[test]
fn later_activation_orders_do_not_change_the_pick() {
    assert_unforeseen(
        |stream| {
            matches!(stream.purpose, Purpose::Shuffle | Purpose::Initiative) && stream.round >= 3
        },
        |lines| rounds_begun(lines) >= 3,
    );
}

#[test]
fn results_repeat_on_any_number_of_threads() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    let play = |threads: usize| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| SIMULATOR.record(&cell(&scenario, "balanced", Some(2)), 1..13).unwrap())
    };
    assert_eq!(play(1), play(3));
}

#[test]
fn a_player_names_its_order_and_a_few_distinct_rivals_and_look_ahead_tries_each() {
    for playouts in [None, Some(1), Some(5)] {
        let seat = Player { playouts, ..TRAINED.player.clone() }.seat(TRAINED.rules);
        let transcript = Transcript::of(&seat, game(1));
        assert!(transcript.decisions().filter(|orders| orders.len() == 4).count() > 5);
        for orders in transcript.decisions() {
            assert!(orders.iter().all(|order| order.playouts == playouts.unwrap_or(0)));
            assert!(orders.iter().array_combinations().all(|[a, b]| a.choice != b.choice));
            assert!(playouts.is_some() || orders.is_sorted_by(|a, b| a.score >= b.score));
        }
    }
}

#[test]
fn looking_ahead_beats_the_script() {
    for (name, script) in MISSIONS {
        let scenario = Scenario::load(name, &[]).unwrap();
        let rate = |playouts: Option<u32>, games: u64| {
            SIMULATOR.wins(&cell(&scenario, script, playouts), 1..games + 1).unwrap().rate()
        };
        let (scripted, ahead) = (rate(None, 2000), rate(Some(4), 100));
        assert!(ahead > scripted + 0.15, "{name}: {ahead} against {scripted}");
    }
}

fn trained<'s>(scenario: &'s Scenario, script: &str, games: u64) -> Matchup<'s> {
    let Matchup { rules, player, .. } = cell(scenario, script, None);
    Matchup::solo(rules, &SIMULATOR.train(&[rules], player.script, games).unwrap())
}

fn rate(matchup: Matchup<'_>, games: u64) -> f64 {
    SIMULATOR.wins(&matchup, 1..games + 1).unwrap().rate()
}

#[test]
fn a_third_of_the_usual_training_reaches_the_promised_strength() {
    let chapel = Scenario::load("chapel", &[]).unwrap();
    // With a short list of orders, no training wins half of these games.
    let gauntlet = Scenario::from_text(include_str!("../../benches/missions/gauntlet.toml"), &[]);
    for (matchup, least) in [
        (TRAINED.clone(), 0.67),
        (trained(&chapel, "cautious", 10_000), 0.86),
        (trained(&gauntlet.unwrap(), "balanced", 10_000), 0.7),
    ] {
        let rate = rate(matchup, 3000);
        assert!(rate > least, "{rate}");
    }
}

#[test]
fn looking_ahead_with_the_critic_beats_the_trained_player() {
    let ahead = Matchup {
        player: Player { playouts: Some(8), ..TRAINED.player.clone() },
        ..TRAINED.clone()
    };
    let (trained, ahead) = (rate(TRAINED.clone(), 3000), rate(ahead, 300));
    assert!(ahead > trained + 0.04, "{ahead} against {trained}");
}

#[test]
fn training_repeats_on_any_number_of_threads() {
    let scenario = Scenario::load("relic", &[]).unwrap();
    let train = |threads: usize| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| trained(&scenario, "balanced", 2000).player)
    };
    assert_eq!(train(1), train(3));
}

#[test]
fn too_little_training_gives_the_games_of_the_script() {
    for name in ["laboratory", "last-stand"] {
        let scenario = Scenario::load(name, &[]).unwrap();
        let play = |matchup| SIMULATOR.record(&matchup, 1..201).unwrap();
        assert_eq!(
            play(trained(&scenario, "cautious", 3)),
            play(cell(&scenario, "cautious", None))
        );
    }
}

#[test]
fn a_mission_that_the_script_never_wins_is_learnt() {
    let idle = "policies.idle.rows=[{ when = 'always', move = 'stay', mode = 'moving' }]";
    let scenario = Scenario::load("laboratory", &[idle]).unwrap();
    assert_eq!(rate(cell(&scenario, "idle", None), 200), 0.0);
    assert!(rate(trained(&scenario, "idle", 10_000), 1000) > 0.3);
}

#[test]
fn griffons_who_need_only_last_learn_to_hide() {
    let siege = Scenario::from_text(include_str!("../../benches/missions/barricade.toml"), &[]);
    // Those who fight in the yard win under half of the games.
    let rate = rate(trained(&siege.unwrap(), "cautious", 10_000), 1000);
    assert!(rate > 0.7, "{rate}");
}

#[test]
fn the_trained_player_learns_to_step_round_a_trap_that_the_script_walks_into() {
    let mission = "
        mission.rounds = 4
        forces = { griffon.purifier = 1, scorpion = {} }
        board.map = 'G..........X'
        places = { pit = 'G1', end = 'L1' }
        tasks.cross = { kind = 'reach', place = 'end' }
        triggers.fall = { enters = 'pit', wounds = 3 }
    ";
    let scenario = Scenario::from_text(mission, &[]).unwrap();
    assert_eq!(rate(cell(&scenario, "rush", None), 20), 0.0);
    assert_eq!(rate(trained(&scenario, "rush", 1000), 20), 1.0);
}

#[test]
fn an_escort_learns_to_go_back_for_the_figure_that_it_must_protect() {
    let mission = "
        mission = { rounds = 11, protect = ['scribe'] }
        forces = { griffon.purifier = 2, scorpion = {} }
        deck.enabled = false
        figures.scribe = { rank = 0, nv = 2, move = 1 }
        places = { cell = 'B2', lair = 'A1:A3', gate = 'Z2' }
        groups.scribe = { side = 'griffon', figures.scribe = 1, start = 'cell' }
        groups.hunters = { side = 'scorpion', figures.hybrid = 2, start = 'lair', returns = false }
        triggers.hunt = { round = 3, bring = 'hunters' }
        tasks.flee = { kind = 'escape', place = 'gate', by = ['scribe'] }
        board.map = '''
..............#######.....
........................G.
..............#######...G.
'''
    ";
    let scenario = Scenario::from_text(mission, &[]).unwrap();
    assert!(rate(cell(&scenario, "aggressive", None), 200) < 0.05);
    assert!(rate(trained(&scenario, "aggressive", 10_000), 200) > 0.5);
}

#[test]
fn being_listened_to_changes_no_game_of_either_side() {
    let matchup = SIMULATOR.practise(&TRAINED, &[TRAINED.rules], &Side::ALL, 1..501).unwrap();
    let (heard, silent) = (matchup.seat(), SIMULATOR.record(&matchup, 1..21).unwrap().1);
    for (id, record) in (1..).map(game).zip(silent) {
        let transcript = Transcript::of(&heard, id);
        assert_eq!(
            transcript.decisions().count(),
            transcript
                .0
                .iter()
                .filter(|line| matches!(line, Line::Seen(Event::Ordered { .. })))
                .count()
        );
        let activations =
            transcript.0.iter().filter(|line| matches!(line, Line::Seen(Event::Activated { .. })));
        assert_eq!(activations.count() as u32, record.activations);
        assert_eq!(
            transcript.0.last(),
            Some(&Line::Seen(Event::Ended { outcome: record.outcome }))
        );
    }
}

#[test]
fn look_ahead_stops_thinking_when_it_is_told_to() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    let seat = cell(&scenario, "balanced", Some(1024)).player.seat(&scenario.rules);
    let transcript = Transcript::of(&seat.until(&|| true), game(1));
    assert!(transcript.decisions().count() > 5);
    assert!(transcript.decisions().flatten().all(|order| order.playouts == 0));
}

#[test]
fn bonus_rolls_shift_no_die_of_a_test() {
    let scenarios = ["bonus.threshold=0", "bonus.threshold=5"]
        .map(|set| Scenario::load("laboratory", &[set, "cards.hand=0"]).unwrap());
    let mut after_a_bonus = 0;
    for id in (1..=100).map(game) {
        let [plain, boosted] = scenarios.each_ref().map(|scenario| {
            let seat = cell(scenario, "balanced", None).player.seat(&scenario.rules);
            Transcript::of(&seat, id).0.into_iter().filter_map(|line| match line {
                Line::Seen(Event::Tested { figure, roll, sr, success, .. }) => {
                    Some(((figure, roll), sr, success))
                }
                _ => None,
            })
        });
        // The two games are one until a bonus turns a failure into a success.
        for (plain, boosted) in plain.zip(boosted) {
            assert_eq!(plain.0, boosted.0);
            after_a_bonus += usize::from(plain.1 != boosted.1);
            if plain.2 != boosted.2 {
                break;
            }
        }
    }
    assert!(after_a_bonus > 100, "{after_a_bonus}");
}
