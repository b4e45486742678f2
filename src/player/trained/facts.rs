//! What the critic is told of a game.

use arrayvec::ArrayVec;

use super::outlook::{chance_to_return, reach};
use super::squares::stage;
use crate::board::{FigureId, Id, Set, Size, Slot};
use crate::game::Game;
use crate::rules::Side;

pub(super) const MEASURES: usize = 16;
/// Facts are hashed to this many rows of the critic (Weinberger and others, 2009).
pub(super) const FACT_ROWS: usize = 1 << 13;
/// In a crowd, the last Scorpions go untold.
const MOST_FACTS: usize = 94;

/// The state of a game: some measures from about 0 to 1, and the facts that hold.
#[derive(Clone)]
pub(super) struct State {
    pub(super) measures: [f32; MEASURES],
    pub(super) facts: ArrayVec<u16, MOST_FACTS>,
}

/// A kind of fact. Each is told with a few small numbers.
#[derive(Clone, Copy)]
enum Fact {
    /// The rounds left, and the steps of the mission.
    Clock,
    /// The rounds left, and the runs that the nearest Griffon needs.
    Race,
    Hand,
    ClosedDoor,
    /// A Griffon's health and turn.
    Fitness,
    /// A Griffon's health, and the Scorpions that will make for it.
    Peril,
    GriffonPlace,
    /// A kind of Scorpion, and how far it is from the nearest Griffon.
    Approach,
    ScorpionHealth,
    ScorpionPlace,
}

/// The share of the mission that is left.
pub(super) fn undone(game: &Game<'_>) -> f32 {
    game.steps_left() as f32 / game.steps() as f32
}

impl State {
    /// `active` has spent its counter, and has yet to move.
    #[inline(never)]
    pub(super) fn of(game: &Game<'_>, active: Option<FigureId>) -> Self {
        let (progress, board, rounds) = (&game.progress, &game.board, game.rules.mission.rounds);
        let (griffons, scorpions) = (game.side(Side::Griffon), game.side(Side::Scorpion));
        let mut facts = ArrayVec::new();
        let mut tell = |fact: Fact, numbers: &[usize]| {
            let mix = |hash: u32, &number: &usize| {
                (hash ^ number as u32).wrapping_mul(0x9e37_79b1).rotate_left(15)
            };
            let hash = numbers.iter().fold((fact as u32 + 1).wrapping_mul(0x85eb_ca6b), mix);
            facts
                .try_push((hash.wrapping_mul(0x9e37_79b1) >> (32 - FACT_ROWS.ilog2())) as u16)
                .ok();
        };
        let slot = |figure: FigureId| board.slot(board.base(figure).place);
        let turn = |one: FigureId| {
            if active == Some(one) { 2 } else { usize::from(game.counters.contains(one)) }
        };
        let (stage, rounds_left) = (stage(game), usize::from(rounds - game.round));
        let steps_left = game.steps_left();

        let (mut nearest, mut mean, mut runs) = (3.0_f32, 0.0, 6);
        let (workers, goal) = (griffons & progress.workers, game.goal());
        for worker in workers {
            let distance = board.distance(board.base(worker), goal).unwrap_or(16);
            let run = usize::from(game.profile(worker).movement) + 2;
            runs = runs.min(usize::from(distance).div_ceil(run) + usize::from(turn(worker) == 0));
            let distance = (f32::from(distance) / 16.0).min(3.0);
            (nearest, mean) = (nearest.min(distance), mean + distance / workers.len() as f32);
        }
        tell(Fact::Clock, &[rounds_left, steps_left as usize]);
        tell(Fact::Race, &[stage, rounds_left, runs]);
        tell(Fact::Hand, &[game.hand_size(Side::Griffon)]);
        board
            .closed_doors()
            .iter()
            .take(16)
            .for_each(|door| tell(Fact::ClosedDoor, &[door.index()]));

        let slots: ArrayVec<Slot, { FigureId::LIMIT }> = griffons.iter().map(slot).collect();
        let mut hunters = [[0_u8; 2]; FigureId::LIMIT];
        let mut approaches = ArrayVec::<usize, { FigureId::LIMIT }>::new();
        for scorpion in scorpions {
            let routes = board.routes_to(scorpion, Size::Small);
            let keys =
                (0..).zip(&slots).map(|(prey, &slot)| u32::from(routes.distance(slot)) << 8 | prey);
            let key = keys.min().unwrap_or(u32::MAX);
            let (distance, prey) = ((key >> 8) as u16, key as usize % FigureId::LIMIT);
            let is_free = game.profile(scorpion).opens_doors || {
                let is_joined = board.joined_to(board.base(scorpion).place);
                griffons.iter().any(|griffon| is_joined(board.base(griffon).place))
            };
            let hunts = u8::from(is_free & (distance <= reach(game, scorpion)));
            hunters[prey][0] += hunts;
            hunters[prey][1] += hunts * u8::from(turn(scorpion) > 0);
            approaches.push(if is_free { usize::from(distance).min(14) } else { 15 });
        }
        let (mut health, mut precious) = ([0; 2], 0);
        for ((griffon, slot), [hunters, now]) in griffons.iter().zip(slots).zip(hunters) {
            let (left, is_precious) = (game.health(griffon), progress.precious.contains(griffon));
            let guards = game.stance(griffon).is_some();
            (health[0], precious) = (health[0] + left, precious + left * i16::from(is_precious));
            tell(Fact::Fitness, &[griffon.index(), left as usize, turn(griffon)]);
            let (hunters, now) = (hunters.min(3).into(), now.min(2).into());
            tell(
                Fact::Peril,
                &[is_precious.into(), left.min(4) as usize, hunters, now, guards.into()],
            );
            tell(Fact::GriffonPlace, &[stage, game.escorts(griffon).into(), slot.0]);
        }
        let mut wanted = 0;
        for (scorpion, approach) in scorpions.iter().zip(approaches) {
            let (kind, left) = (game.rules.figure(scorpion).profile.index(), game.health(scorpion));
            let (is_wanted, profile) = (progress.wanted.contains(scorpion), game.profile(scorpion));
            (health[1], wanted) = (health[1] + left, wanted + left * i16::from(is_wanted));
            tell(Fact::Approach, &[kind, turn(scorpion).min(1), approach]);
            tell(Fact::ScorpionPlace, &[(profile.sacrifice > 0).into(), slot(scorpion).0]);
            if profile.nv > 1 {
                tell(Fact::ScorpionHealth, &[kind, is_wanted.into(), left as usize]);
            }
        }

        let share = |left: i16, of: Set<FigureId>| {
            let full = of.iter().map(|figure| i16::from(game.profile(figure).nv)).sum::<i16>();
            f32::from(left) / f32::from(full.max(1))
        };
        let count =
            |some: Set<FigureId>, of: Set<FigureId>| some.len() as f32 / of.len().max(1) as f32;
        let forces = Side::ALL.map(|side| game.rules.force(side));
        let to_act = count(griffons.filter(|griffon| turn(griffon) > 0), griffons);
        let time = rounds_left as f32 + to_act;
        let returns = |one: FigureId| chance_to_return(game, one, game.round.saturating_add(1));
        let returns = forces[1].iter().map(returns).sum::<f32>() / forces[1].len().max(1) as f32;
        let measures = [
            1.0,
            time / f32::from(rounds),
            1.0 / (1.0 + time),
            steps_left as f32 / game.steps() as f32,
            share(health[0], forces[0]),
            1.0 / (1.0 + f32::from(progress.spare_griffons.max(0))),
            share(precious, progress.precious),
            share(health[1], forces[1]),
            count(game.counters & scorpions, forces[1]),
            share(wanted, progress.wanted),
            to_act,
            nearest,
            mean,
            (mean * 3.0 / (1.0 + time)).min(3.0),
            2.0 * returns,
            f32::from(game.rules.card_test.threshold.0) / 5.0,
        ];
        Self { measures, facts }
    }
}
