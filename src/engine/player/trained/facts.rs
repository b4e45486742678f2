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
/// This many squares to the goal measure 1, and so does having no route to it.
const FAR: u16 = 16;

/// The state of a game: some measures from about 0 to 1, and the facts that hold.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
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

/// Where a figure is in the round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Done,
    ToCome,
    Now,
}

/// How the Scorpions bear down on the Griffons. Each makes for the nearest.
struct Hunt {
    /// By Griffon, in roster order: those that can get at it, and those of them that have yet to act.
    hunters: [[u8; 2]; FigureId::LIMIT],
    /// By Scorpion, in roster order: its distance, unless doors shut it out.
    distances: ArrayVec<Option<u16>, { FigureId::LIMIT }>,
}

/// A game, as a figure that has spent its counter is about to move.
struct View<'g> {
    game: &'g Game<'g>,
    active: Option<FigureId>,
    /// For each Griffon who can work on the task: its distance to the goal, and the runs that it needs.
    workers: ArrayVec<(u16, usize), { FigureId::LIMIT }>,
}

impl State {
    #[inline(never)]
    pub(super) fn of(game: &Game<'_>, active: Option<FigureId>) -> Self {
        let mut view = View { game, active, workers: ArrayVec::new() };
        for worker in game.side(Side::Griffon) & game.progress.workers {
            let distance = game.board.distance(game.board.base(worker), game.goal()).unwrap_or(FAR);
            let runs = distance.div_ceil(u16::from(game.profile(worker).movement) + 2);
            view.workers
                .push((distance, usize::from(runs) + usize::from(view.turn(worker) == Turn::Done)));
        }
        let mut state = Self { measures: view.measures(), facts: ArrayVec::new() };
        view.tell(&mut state);
        state
    }

    #[inline(always)]
    fn note(&mut self, fact: Fact, numbers: &[usize]) {
        const GOLDEN: u32 = 0x9e37_79b1;
        let mix =
            |hash: u32, &more: &usize| (hash ^ more as u32).wrapping_mul(GOLDEN).rotate_left(15);
        let hash = numbers.iter().fold((fact as u32 + 1).wrapping_mul(0x85eb_ca6b), mix);
        let row = hash.wrapping_mul(GOLDEN) >> (u32::BITS - FACT_ROWS.ilog2());
        self.facts.try_push(row as u16).ok();
    }
}

impl View<'_> {
    fn turn(&self, figure: FigureId) -> Turn {
        match self.game.counters.contains(figure) {
            _ if self.active == Some(figure) => Turn::Now,
            true => Turn::ToCome,
            false => Turn::Done,
        }
    }

    fn slot(&self, figure: FigureId) -> Slot {
        self.game.board.slot(self.game.board.base(figure).place)
    }

    #[inline(always)]
    fn measures(&self) -> [f32; MEASURES] {
        let (game, rules, progress) = (self.game, self.game.rules, &self.game.progress);
        let [griffons, scorpions] = Side::ALL.map(|side| game.side(side));
        let forces = Side::ALL.map(|side| rules.force(side));
        let health = |standing: Set<FigureId>, of: Set<FigureId>| {
            let left: i16 = standing.iter().map(|figure| game.health(figure)).sum();
            let full: i16 = of.iter().map(|figure| i16::from(game.profile(figure).nv)).sum();
            f32::from(left) / f32::from(full.max(1))
        };
        let each = |sum: f32, of: Set<FigureId>| sum / of.len().max(1) as f32;
        let to_act =
            each(griffons.filter(|one| self.turn(one) != Turn::Done).len() as f32, griffons);
        let time = f32::from(rules.mission.rounds - game.round) + to_act;
        let ways = self
            .workers
            .iter()
            .map(|&(distance, _)| (f32::from(distance) / f32::from(FAR)).min(3.0));
        let mean_way: f32 = ways.clone().map(|way| way / self.workers.len() as f32).sum();
        let returns = |one: FigureId| chance_to_return(game, one, game.round.saturating_add(1));
        [
            1.0,
            time / f32::from(rules.mission.rounds),
            1.0 / (1.0 + time),
            undone(game),
            health(griffons, forces[0]),
            1.0 / (1.0 + f32::from(progress.spare_griffons.max(0))),
            health(griffons & progress.precious, progress.precious),
            health(scorpions, forces[1]),
            each((game.counters & scorpions).len() as f32, forces[1]),
            health(scorpions & progress.wanted, progress.wanted),
            to_act,
            ways.fold(3.0, f32::min),
            mean_way,
            (mean_way * 3.0 / (1.0 + time)).min(3.0),
            2.0 * each(forces[1].iter().map(returns).sum(), forces[1]),
            f32::from(rules.card_test.threshold.0) / 5.0,
        ]
    }

    #[inline(always)]
    fn tell(&self, state: &mut State) {
        let (game, stage, hunt) = (self.game, stage(self.game), self.hunt());
        let rounds_left = usize::from(game.rules.mission.rounds - game.round);
        let runs = self.workers.iter().map(|&(_, runs)| runs).fold(6, usize::min);
        state.note(Fact::Clock, &[rounds_left, game.steps_left() as usize]);
        state.note(Fact::Race, &[stage, rounds_left, runs]);
        state.note(Fact::Hand, &[game.hand_size(Side::Griffon)]);
        for door in game.board.closed_doors().iter().take(16) {
            state.note(Fact::ClosedDoor, &[door.index()]);
        }
        for (griffon, [any, now]) in game.side(Side::Griffon).iter().zip(hunt.hunters) {
            let (health, guards) = (game.health(griffon) as usize, game.stance(griffon).is_some());
            let is_precious = game.progress.precious.contains(griffon);
            let peril = [
                is_precious.into(),
                health.min(4),
                any.min(3).into(),
                now.min(2).into(),
                guards.into(),
            ];
            state.note(Fact::Fitness, &[griffon.index(), health, self.turn(griffon) as usize]);
            state.note(Fact::Peril, &peril);
            state.note(
                Fact::GriffonPlace,
                &[stage, game.escorts(griffon).into(), self.slot(griffon).0],
            );
        }
        for (scorpion, distance) in game.side(Side::Scorpion).iter().zip(hunt.distances) {
            let (kind, profile) =
                (game.rules.figure(scorpion).profile.index(), game.profile(scorpion));
            let (acts, distance) =
                (self.turn(scorpion) != Turn::Done, distance.map_or(15, |far| far.min(14)));
            state.note(Fact::Approach, &[kind, acts.into(), distance.into()]);
            state.note(
                Fact::ScorpionPlace,
                &[(profile.sacrifice > 0).into(), self.slot(scorpion).0],
            );
            if profile.nv > 1 {
                let is_wanted = game.progress.wanted.contains(scorpion);
                state.note(
                    Fact::ScorpionHealth,
                    &[kind, is_wanted.into(), game.health(scorpion) as usize],
                );
            }
        }
    }

    #[inline(always)]
    fn hunt(&self) -> Hunt {
        let (game, board, griffons) = (self.game, &self.game.board, self.game.side(Side::Griffon));
        let slots: ArrayVec<Slot, { FigureId::LIMIT }> =
            griffons.iter().map(|one| self.slot(one)).collect();
        let mut hunt = Hunt { hunters: [[0; 2]; _], distances: ArrayVec::new() };
        for scorpion in game.side(Side::Scorpion) {
            let routes = board.routes_to(scorpion, Size::Small);
            let distances = slots.iter().map(|&slot| routes.distance(slot));
            let (distance, prey) = distances.zip(0..).min().unwrap_or((u16::MAX, 0));
            let is_free = game.profile(scorpion).opens_doors || {
                let is_joined = board.joined_to(board.base(scorpion).place);
                griffons.iter().any(|griffon| is_joined(board.base(griffon).place))
            };
            let hunts = u8::from(is_free & (distance <= reach(game, scorpion)));
            hunt.hunters[prey][0] += hunts;
            hunt.hunters[prey][1] += hunts * u8::from(self.turn(scorpion) != Turn::Done);
            hunt.distances.push(is_free.then_some(distance));
        }
        hunt
    }
}
