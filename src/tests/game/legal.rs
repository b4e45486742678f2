//! The list of legal orders, against plain geometry and against what the referee then does.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoroshiro128PlusPlus as Generator;

use super::random_play::random_scenario;
use crate::board::plain::Plain;
use crate::board::{FigureId, Id, Size, Square};
use crate::game::{
    Activation, Choice, Deed, DiceSeries, Game, KeyedDice, LegalOrders, Pause, Referee,
};
use crate::rules::{Action, Heading, Mode, ProfileId, ScriptId, Side, Target};
use crate::scenario::Scenario;

type Upshot = (Square, u8, Option<FigureId>);

fn upshot(choice: &Choice) -> Upshot {
    (choice.to, choice.deed as u8, choice.victim)
}

/// Walks to each square that Dijkstra reaches, and asks whom each `target` would attack there.
fn plainly(game: &Game<'_>, Activation { figure, side, .. }: Activation) -> BTreeSet<Upshot> {
    let plain = Plain { board: &game.board, mover: game.mover(figure) };
    let action = |mode: Mode, target: Target| {
        let ability = game.ability_of(figure, mode);
        Action { heading: Heading::Enemy, mode: Some(mode), ability, sacrifice: false, target }
    };
    let reach = |action: Action| {
        let points = game.rules.points(game.profile(figure), &action) + game.move_boost(figure);
        plain.reachable(points).into_keys()
    };
    let after = |to: Square| {
        let mut after = game.clone();
        let path = game.board.path(plain.mover, to);
        path.iter().flat_map(|&at| plain.doors_at(at)).for_each(|door| after.board.open(door));
        after.board.shift(figure, to);
        after
    };
    let types = (0..game.rules.profiles.len()).map(|index| Target::Type(ProfileId::new(index)));
    let targets = [Target::Nearest, Target::Weakest, Target::Carrier].into_iter().chain(types);
    let walks: BTreeSet<Square> = reach(action(Mode::Defensive, Target::Nearest)).collect();
    let mut all = BTreeSet::new();
    for to in reach(action(Mode::Moving, Target::Nearest)) {
        all.insert((to, if walks.contains(&to) { Deed::Guard } else { Deed::Run } as u8, None));
    }
    for deed in [Deed::Strike, Deed::Shoot] {
        for to in reach(action(deed.mode(), Target::Nearest)) {
            let after = after(to);
            let victim = |target| {
                after.upshot(figure, after.board.base(figure), &action(deed.mode(), target)).1
            };
            all.extend(targets.clone().filter_map(victim).map(|one| (to, deed as u8, Some(one))));
        }
    }
    let sacrifice = match side {
        Side::Scorpion => game.table_actions(figure).find(|action| action.sacrifice).copied(),
        Side::Griffon if game.profile(figure).sacrifice == 0 => None,
        Side::Griffon => Some(action(Mode::Moving, Target::Nearest)),
    };
    let places =
        sacrifice.into_iter().flat_map(|by| reach(Action { heading: Heading::Enemy, ..by }));
    let in_contact = places.filter(|&to| after(to).is_engaged(figure));
    all.extend(in_contact.map(|to| (to, Deed::Sacrifice as u8, None)));
    all
}

#[test]
fn the_legal_orders_are_those_of_plain_geometry_and_any_of_them_lead_to_an_end() {
    let built_in = ["laboratory", "prison"].map(|name| Scenario::load(name, &[]).unwrap());
    let (mut deeds, mut large, mut through_doors) = ([0; 5], 0, 0);
    for (seed, scenario) in (1..).zip(built_in.into_iter().chain((0..30).map(random_scenario))) {
        let game = Game::new(&scenario.rules, ScriptId::new(0));
        let dice = KeyedDice::new(seed, DiceSeries::Main, 1);
        let mut referee = Referee { game, dice, observer: () };
        let (mut rng, mut choices) = (Generator::seed_from_u64(seed), Vec::new());
        while let Pause::Decision(activation) = referee.advance() {
            let (game, figure) = (&referee.game, activation.figure);
            let mut legal = LegalOrders::of(game, activation, &mut choices);
            let is_table = activation.side == Side::Scorpion && legal.by_rows.is_some();
            let count = legal.choices().len();
            let free = legal.choices()[..count - usize::from(is_table)].to_vec();
            if rng.random_bool(0.15) {
                let mut listed: Vec<Upshot> = free.iter().map(upshot).collect();
                listed.sort_unstable();
                assert_eq!(listed, Vec::from_iter(plainly(game, activation)), "{}", scenario.name);
                for (index, choice) in free.iter().enumerate() {
                    let order = legal.order(index);
                    assert_eq!(Choice::of(game, figure, &order), *choice);
                    deeds[choice.deed as usize] += 1;
                    large += usize::from(game.profile(figure).size == Size::Large);
                    through_doors +=
                        usize::from(choice.deed == Deed::Shoot && !order.movement.opens.is_empty());
                }
            }
            let order = legal.order(rng.random_range(0..count));
            drop(legal);
            referee.carry_out(activation, &Some(order));
        }
    }
    assert!(deeds.iter().all(|&count| count > 30), "{deeds:?}");
    assert!(large > 100 && through_doors > 10, "{large}, {through_doors}");
}
