use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoroshiro128PlusPlus as Generator;

use super::*;
use crate::board::Id;
use crate::game::{Deed, DiceSeries, Event, Game, KeyedDice, Referee};
use crate::player::{Opponents, Rows, Trained, Weights, play};
use crate::rules::{AbilityLevel, CounterOrder, Side};
use crate::scenario::Scenario;
use crate::study::replay::{Moment, Recorder};
use crate::tests::random_scenario;

fn host_of(scenario: &Scenario, is_duel: bool) -> Host {
    let rules = Terms::rules_of(scenario).unwrap();
    Host::new(Terms { rules, level: Default::default(), is_duel }).unwrap()
}

/// A Seneschal and a Hybrid.
fn corridor(map: &str, more: &str) -> Host {
    let forces = "forces = { griffon.seneschal = 1, scorpion.hybrid = 1 }";
    let rest = "deck.enabled = false\nbonus.threshold = 0\ntraining.games = 0";
    let text = format!("board.map = '{map}'\n{forces}\n{rest}\n{more}");
    host_of(&Scenario::from_text(&text, &[]).unwrap(), false)
}

fn events(moments: &[Moment]) -> Vec<Event> {
    moments.iter().filter_map(|moment| moment.event).collect()
}

fn order(x: usize, deed: Deed, victim: Option<usize>, ability: Option<AbilityLevel>) -> Entry {
    Entry::Order(Command { figure: 0, to: [x, 0], deed, victim, ability })
}

/// Answers each question of a game until it is over. Gives the entries, and the events as told.
fn play_out(
    host: &Host,
    seed: u64,
    mut answer: impl FnMut(&Sitting<'_>) -> Entry,
) -> (Vec<Entry>, Vec<Event>) {
    let (mut entries, mut told) = (Vec::new(), Vec::new());
    loop {
        let sitting = host.play(seed, &entries, told.len()).unwrap();
        told.extend(events(&sitting.moments));
        if matches!(sitting.prompt, Prompt::Over(_)) {
            return (entries, told);
        }
        entries.push(answer(&sitting));
    }
}

#[test]
fn a_programs_game_entered_order_by_order_has_the_same_events() {
    let (mut cards, mut out_of_turn) = (0, 0);
    for (seed, name) in (1..).zip(Scenario::built_in_names()) {
        // Action points could put an attack beyond any card, which a habit would then waste.
        let by_habit = seed % 2 == 0;
        let set = if by_habit { &[][..] } else { &["bonus.threshold=0", "deck.enabled=false"] };
        let host = host_of(&Scenario::load(name, set).unwrap(), false);
        let mut game = Game::new(host.rules(), host.habitual());
        game.habits[Side::Griffon].order = Some(CounterOrder::WeakestFirst);
        let (weights, dice) =
            (Weights::innate(&game, Side::Griffon), KeyedDice::new(seed, DiceSeries::Main, 1));
        let mut referee = Referee { game, dice, observer: Recorder::default() };
        play(&mut referee, &mut Opponents::from_array([&mut Trained::new(&weights), &mut Rows]));
        let mut told = referee.observer.moments;
        told.retain(|moment| moment.event.is_some());

        let (_, entered) = play_out(&host, seed, |sitting| {
            let mut ahead = told[sitting.seen..].iter();
            match (&sitting.prompt, ahead.next().unwrap().event.unwrap()) {
                _ if by_habit && !sitting.by_habit => Entry::Habit { on: true },
                (Prompt::Order { game, called }, Event::Activated { figure }) => {
                    out_of_turn += usize::from(figure != *called);
                    let choice = ahead.find_map(|moment| moment.choice).unwrap();
                    Entry::Order(Turn::of(game, figure.index()).unwrap().command(choice))
                }
                (_, Event::ActionCardSpent { points, .. }) => {
                    cards += 1;
                    Entry::Card { points: Some(points) }
                }
                _ => Entry::Card { points: None },
            }
        });
        assert_eq!(entered, events(&told), "{name}");
    }
    assert!(cards > 3 && out_of_turn > 3, "{cards}, {out_of_turn}");
}

#[test]
fn random_legal_entries_end_a_game_on_random_missions_and_never_change_its_past() {
    for seed in 0..25 {
        let host = host_of(&random_scenario(seed), false);
        let mut rng = Generator::seed_from_u64(seed);
        let (entries, told) = play_out(&host, seed, |sitting| match &sitting.prompt {
            _ if rng.random_bool(0.1) => Entry::Habit { on: !sitting.by_habit },
            Prompt::Order { game, .. } => {
                let figure = *Vec::from_iter(Turn::ready(game)).choose(&mut rng).unwrap();
                let turn = Turn::of(game, figure.index()).unwrap();
                let choice = *turn.choices().choose(&mut rng).unwrap();
                let ability = turn.abilities(choice.deed).choose(&mut rng).copied();
                Entry::Order(Command { ability, ..turn.command(choice) })
            }
            Prompt::Card(offer) => {
                Entry::Card { points: offer.chances.choose(&mut rng).unwrap().0 }
            }
            Prompt::Over(_) => unreachable!(),
        });
        assert_eq!(events(&host.play(seed, &entries, 0).unwrap().moments), told, "{seed}");
    }
}

#[test]
fn in_a_playout_the_griffon_that_let_another_go_first_still_acts() {
    let host = host_of(&Scenario::load("laboratory", &[]).unwrap(), false);
    let sitting = host.play(1, &[], 0).unwrap();
    let Prompt::Order { game, called } = sitting.prompt else { panic!("an order comes first") };
    let other = Turn::ready(&game).iter().find(|&figure| figure != called).unwrap();
    let Turn { game, activation } = Turn::of(&game, other.index()).unwrap();
    let dice = KeyedDice::new(1, DiceSeries::Imagined, 1);
    let mut referee = Referee { game, dice, observer: Recorder::default() };
    referee.carry_out(activation, &None);
    play(&mut referee, &mut Rows);
    let told = events(&referee.observer.moments);
    let mut round = told.iter().take_while(|&&event| event != Event::RoundBegan);
    assert!(round.any(|&event| event == Event::Activated { figure: called }));
}

/// The Hybrid neither moves nor fires, and every card is worth 1.
const STILL: &str = "figures.hybrid = { move = 0, range = 0 }\ncards.die = 1\nmission.rounds = 1";

#[test]
fn an_illegal_entry_is_refused_with_its_reason() {
    let host = corridor("G..1.........", STILL);
    let (guard, strike) =
        (order(0, Deed::Guard, None, None), order(2, Deed::Strike, Some(1), None));
    let Entry::Order(command) = guard else { unreachable!() };
    let cases = [
        (vec![Entry::Order(Command { figure: 1, ..command })], Illegal::NoCounter),
        (vec![Entry::Order(Command { figure: 999, ..command })], Illegal::NoCounter),
        (vec![order(12, Deed::Run, None, None)], Illegal::OutOfReach),
        (vec![order(999, Deed::Run, None, None)], Illegal::OutOfReach),
        (vec![order(1, Deed::Strike, Some(1), None)], Illegal::NotFromThere),
        (vec![order(0, Deed::Guard, None, Some(AbilityLevel::Heroic))], Illegal::NoSuchAbility),
        (vec![Entry::Card { points: None }], Illegal::OrderAwaited),
        (vec![strike, guard], Illegal::CardAwaited),
        (vec![strike, Entry::Card { points: Some(2) }], Illegal::NoSuchCard),
        (vec![guard, guard], Illegal::Over),
    ];
    for (entries, reason) in cases {
        assert_eq!(host.play(1, &entries, 0).err(), Some(reason), "{entries:?}");
    }
}

#[test]
fn a_card_is_offered_before_the_roll_and_only_where_it_changes_the_odds() {
    let skilled = order(2, Deed::Strike, Some(1), Some(AbilityLevel::Skilled));
    let srs = |sitting: &Sitting<'_>| -> Vec<i32> {
        let sr = |event| match event {
            Event::Tested { figure, sr, .. } if figure.index() == 0 => Some(sr),
            _ => None,
        };
        events(&sitting.moments).into_iter().filter_map(sr).collect()
    };
    let host = corridor("G..1", STILL);
    let asked = host.play(1, &[skilled], 0).unwrap();
    let Prompt::Card(offer) = &asked.prompt else { panic!("no card is offered") };
    assert_eq!(offer.chances, [(None, 0.8), (Some(1), 0.9)]);
    assert!(!offer.hinders && srs(&asked).is_empty());
    assert_eq!(srs(&host.play(1, &[skilled, Entry::Card { points: Some(1) }], 0).unwrap()), [9]);

    let sure = corridor("G..1", &format!("{STILL}\nfigures.seneschal.nv = 5"));
    assert_eq!(srs(&sure.play(1, &[skilled], 0).unwrap()), [9]);
}

#[test]
fn the_thinking_opponents_cards_are_not_told() {
    let host = host_of(&Scenario::load("chapel", &["training.games=100"]).unwrap(), true);
    let sitting = host.play(1, &[], 0).unwrap();
    let drawn = |side| {
        let is_drawn = |event: &&Event| matches!(event, Event::ActionCardDrawn { side: by, .. } if *by == side);
        events(&sitting.moments).iter().filter(is_drawn).count()
    };
    assert!(host.rules().action_cards.scorpions);
    assert_eq!(Side::ALL.map(drawn), [3, 0]);
}

#[test]
fn a_review_finds_the_order_that_threw_the_game_away_and_none_in_a_sure_win() {
    let host =
        corridor("G..*.........1", &format!("{STILL}\ntasks.get = {{ kind = 'take', count = 1 }}"));
    let thrown = host.play(1, &[order(1, Deed::Guard, None, None)], 0).unwrap();
    let [mistake] = &host.coach(1).review(&thrown)[..] else { panic!("there is one mistake") };
    assert_eq!([&mistake.given, &mistake.better].map(|one| one.chance), [0.0, 1.0]);
    assert_eq!(mistake.better.choice.to.x(), 3);

    let won = host.play(1, &[order(3, Deed::Guard, None, Some(AbilityLevel::Basic))], 0).unwrap();
    assert!(host.coach(1).review(&won).is_empty());
}
