//! Works out the features of the legal orders, [`LANES`] orders at a time.

use std::array;

use wide::{i32x8, u16x8};

use super::features::{Block, Feature, Feature::*, LANES, Lanes};
use super::harms::{Attacks, HARMS};
use super::outlook::{Aim, Outlook};
use super::squares::Squares;
use crate::board::{Field, FigureId, Grid, Id, Slot, Square};
use crate::game::{Choice, Deed, LegalOrders};
use crate::rules::Side;

/// Beyond this many squares, one distance is as good as another.
const FAR: f32 = 10.0;
/// An enemy that falls short by this much or less is just out of reach.
const NEAR_MISS: f32 = 3.0;

/// [`LANES`] orders. Past the end of the list, the last one is repeated.
struct Orders {
    choices: [Choice; LANES],
    slots: [Slot; LANES],
    columns: Lanes,
    rows: Lanes,
}

/// The enemies of one kind that can come into contact, by their strength.
#[derive(Clone, Copy)]
struct Comers {
    any: Lanes,
    now: Lanes,
    drawn: Lanes,
    drawn_now: Lanes,
    /// Of the nearest, whether it can come or not.
    distance: Lanes,
}

impl Comers {
    const NONE: Self = {
        let (none, distance) = (Lanes::ZERO, Lanes::splat(FAR));
        Self { any: none, now: none, drawn: none, drawn_now: none, distance }
    };
}

#[inline(always)]
fn lanes(of: impl Fn(usize) -> u16) -> Lanes {
    // Spelt out, as `array::from_fn` goes through memory.
    let narrow = u16x8::from_array([of(0), of(1), of(2), of(3), of(4), of(5), of(6), of(7)]);
    i32x8::from_u16x8(narrow).round_float()
}

#[inline(always)]
fn all(value: impl Into<f32>) -> Lanes {
    Lanes::splat(value.into())
}

impl Orders {
    #[inline(always)]
    fn distances(&self, routes: &Field) -> Lanes {
        lanes(|lane| routes.distance(self.slots[lane]))
    }

    /// A mask of those that end on some squares.
    #[inline(always)]
    fn end_on(&self, squares: &Grid) -> Lanes {
        lanes(|lane| squares.contains(self.choices[lane].to).into()).simd_eq(Lanes::ONE)
    }

    /// The columns and the rows that lie between their places and a square.
    #[inline(always)]
    fn offsets(&self, square: Square) -> [Lanes; 2] {
        [(self.columns - square.x() as f32).abs(), (self.rows - square.y() as f32).abs()]
    }
}

impl Outlook<'_> {
    /// Fills a block for each [`LANES`] of the legal orders.
    #[inline(never)]
    pub(super) fn survey(&self, legal: &LegalOrders<'_>, squares: &Squares, blocks: &mut [Block]) {
        let (choices, board) = (legal.choices(), &self.game.board);
        let mut attacks: Attacks = [[None; 2]; FigureId::LIMIT];
        for (first, block) in (0..).step_by(LANES).zip(blocks) {
            let padded = || array::from_fn(|lane| choices[(first + lane).min(choices.len() - 1)]);
            let choices: [Choice; LANES] =
                choices[first..].first_chunk().copied().unwrap_or_else(padded);
            let orders = Orders {
                slots: array::from_fn(|lane| board.slot(choices[lane].to)),
                columns: lanes(|lane| choices[lane].to.x() as u16),
                rows: lanes(|lane| choices[lane].to.y() as u16),
                choices,
            };
            self.deeds(&orders, legal, first, &mut attacks, block);
            self.progress(&orders, block);
            let opens_door = self.ground(&orders, squares, block);
            self.danger(&orders, opens_door, block);
            self.company(&orders, block);
            if self.game.profile(self.figure).sacrifice > 0 {
                // Where it stood no longer matters.
                let lives = block.get(Sacrifices).simd_eq(Lanes::ZERO);
                block.0[Progress as usize..].iter_mut().for_each(|values| *values &= lives);
            }
        }
    }

    #[inline(always)]
    fn deeds(
        &self,
        orders: &Orders,
        legal: &LegalOrders<'_>,
        first: usize,
        known: &mut Attacks,
        block: &mut Block,
    ) {
        let ends_on = |square: Square| {
            let [columns, rows] = orders.offsets(square);
            (columns + rows).simd_eq(Lanes::ZERO)
        };
        let index = lanes(|lane| (first + lane) as u16);
        let (by_rows, deeds) = (legal.by_rows, lanes(|lane| orders.choices[lane].deed as u16));
        block.flag(RowsOrder, by_rows.map_or(Lanes::ZERO, |at| index.simd_eq(all(at as f32))));
        block.flag(RowsPlace, by_rows.map_or(Lanes::ZERO, |at| ends_on(legal.choices()[at].to)));
        block.flag(Stays, ends_on(self.base.place));
        let does = |deed: Deed| deeds.simd_eq(all(deed as u8));
        block.flag(Runs, does(Deed::Run));
        block.flag(Guards, does(Deed::Guard));
        block.flag(Strikes, does(Deed::Strike));
        block.flag(Shoots, does(Deed::Shoot));
        block.flag(Sacrifices, does(Deed::Sacrifice));
        let mut harms = [Lanes::ZERO; LANES];
        if !(does(Deed::Run) | does(Deed::Guard)).all() {
            for (harms, choice) in harms.iter_mut().zip(orders.choices) {
                *harms = self.harms(choice, known);
            }
            harms = Lanes::transpose(harms);
        }
        HARMS.into_iter().zip(harms).for_each(|(feature, values)| block.set(feature, values));
    }

    /// Sets how much nearer they get to an aim, and gives the distances that are left. An aim that is
    /// not there stays far off.
    #[inline(always)]
    fn approach(&self, orders: &Orders, aim: Aim, feature: Feature, block: &mut Block) -> Lanes {
        let Some(now) = self.distances[aim as usize] else {
            block.set(feature, Lanes::ZERO);
            return all(FAR);
        };
        let mut left = all(u16::MAX);
        for routes in &self.aims[aim as usize] {
            left = left.fast_min(orders.distances(routes));
        }
        block.set(feature, all(now) - left);
        left
    }

    #[inline(always)]
    fn progress(&self, orders: &Orders, block: &mut Block) {
        let game = self.game;
        let to_goal = self.approach(orders, Aim::Goal, Progress, block);
        let to_own = self.approach(orders, Aim::OwnGoal, OwnProgress, block);
        let to_next = self.approach(orders, Aim::NextGoal, NextProgress, block);
        let to_enemy = self.approach(orders, Aim::VitalEnemy, VitalEnemyProgress, block);
        let to_friend = self.approach(orders, Aim::VitalFriend, VitalFriendProgress, block);
        let run = all(self.run);
        let runs = |distance: Lanes| ((distance + run - 0.5) / run).fast_trunc_int().round_float();
        block.flag(Arrives, to_goal.simd_eq(Lanes::ZERO));
        block.flag(WithinOneWalk, to_goal.simd_le(all(self.walk)));
        block.flag(WithinOneRun, to_goal.simd_le(run));
        block.set(RunsNeeded, runs(to_goal));
        block.flag(TooLate, runs(to_goal).simd_gt(all(game.rules.mission.rounds - game.round)));
        block.set(OwnRunsNeeded, runs(to_own));
        block.flag(NextWithinOneRun, to_next.simd_le(run));
        block.set(VitalEnemyDistance, to_enemy.fast_min(all(FAR)));
        block.set(VitalFriendDistance, to_friend.fast_min(all(FAR / 2.0)));
    }

    /// Gives the mask of those that open a door.
    #[inline(always)]
    fn ground(&self, orders: &Orders, squares: &Squares, block: &mut Block) -> Lanes {
        let opens_door = self.this_side_of_doors.as_ref();
        let opens_door = opens_door.map_or(Lanes::ZERO, |places| !orders.end_on(places));
        let shut_out = self.threats.iter().filter(|threat| threat.is_shut_out).count();
        block.flag(OpensDoor, opens_door);
        block.set(OpensOnEnemies, opens_door & all(shut_out as f32));
        let mut traps = Lanes::ZERO;
        if self.side == Side::Griffon && !self.game.progress.armed.is_empty() {
            for (wounds, choice) in traps.as_mut_array().iter_mut().zip(orders.choices) {
                *wounds = self.game.trap_wounds(self.base.moved_to(choice.to));
            }
        }
        block.set(TrapWounds, traps);
        let [to_entrance, in_doorway, in_the_open] = squares.sites(&orders.slots);
        block.flag(OnEntrance, to_entrance.simd_eq(Lanes::ZERO));
        block.set(EntranceDistance, to_entrance.fast_min(all(FAR)));
        block.set(InDoorway, in_doorway);
        block.set(InTheOpen, in_the_open);
        opens_door
    }

    #[inline(always)]
    fn danger(&self, orders: &Orders, opens_door: Lanes, block: &mut Block) {
        let (game, kills) = (self.game, block.get(Kills));
        let victims =
            lanes(|lane| orders.choices[lane].victim.map_or(u16::MAX, |one| one.index() as u16));
        let range = all(game.profile(self.figure).range);
        let [mut shooters, mut just_out, mut screens, mut in_range] = [Lanes::ZERO; 4];
        let [mut strikers, mut sacrificers] = [Comers::NONE; 2];
        for threat in &self.threats {
            let (distance, reach) = (orders.distances(threat.routes), all(threat.reach));
            let can_come = if threat.is_shut_out { opens_door } else { !Lanes::ZERO };
            let is_victim = victims.simd_eq(all(threat.figure.index() as u8));
            let (lives, is_out) =
                ((Lanes::ONE - (is_victim & kills)) & can_come, distance.simd_gt(reach));
            let any = (lives * threat.strength) & !is_out;
            let drawn = any & distance.simd_le(all(threat.lure));
            let comers = if threat.sacrifices { &mut sacrificers } else { &mut strikers };
            comers.any += any;
            comers.now += any * threat.now;
            comers.drawn += drawn;
            comers.drawn_now += drawn * threat.now;
            comers.distance = comers.distance.fast_min(can_come.select(distance, all(FAR)));
            just_out += lives & is_out & distance.simd_le(reach + NEAR_MISS);
            screens += lives & distance.simd_lt(all(threat.to_vital));
            in_range += lives & distance.simd_lt(range);
            if let Some((view, shot)) = threat.shot {
                let is_exposed = is_out & distance.simd_lt(all(shot));
                if is_exposed.any() {
                    shooters += lives & is_exposed & orders.end_on(view);
                }
            }
        }
        let health = f32::from(game.health(self.figure));
        let nearest = strikers.distance.fast_min(sacrificers.distance);
        let harm = strikers.any * 0.5 + sacrificers.any + shooters * 0.25;
        block.flag(Engaged, nearest.simd_eq(Lanes::ZERO));
        block.set(Strikers, strikers.any);
        block.set(StrikersNow, strikers.now);
        block.set(StrikersDrawn, strikers.drawn);
        block.set(Sacrificers, sacrificers.any);
        block.set(SacrificersNow, sacrificers.now);
        block.set(SacrificersDrawn, sacrificers.drawn);
        block.set(DrawnNow, strikers.drawn_now + sacrificers.drawn_now);
        block.set(Shooters, shooters);
        block.set(JustOutOfReach, just_out);
        block.flag(AnyHarm, (strikers.any + sacrificers.any).simd_gt(Lanes::ZERO));
        block.set(HarmForHealth, (harm * (1.0 / health)).fast_min(all(2.0_f32)));
        block.flag(Lethal, (sacrificers.drawn + strikers.drawn * 0.6).simd_ge(all(health)));
        block.set(Parries, strikers.any * block.get(Guards));
        block.set(EnemyDistance, nearest);
        block.set(StrikerDistance, strikers.distance);
        block.set(SacrificerDistance, sacrificers.distance);
        block.set(Screens, screens);
        block.set(InRange, in_range);
    }

    #[inline(always)]
    fn company(&self, orders: &Orders, block: &mut Block) {
        let ([mut apart, mut beside, mut shared], mut nearest) = ([Lanes::ZERO; 3], all(FAR));
        for friend in self.friends {
            let [columns, rows] = orders.offsets(self.game.board.base(friend).place);
            let length = columns.fast_max(rows).fast_min(all(FAR));
            (apart, nearest) = (apart + length, nearest.fast_min(length));
            beside += (columns + rows).simd_eq(Lanes::ONE) & Lanes::ONE;
            shared += (columns + rows).simd_eq(all(2.0_f32)) & Lanes::ONE;
        }
        block.set(FriendDistance, apart * (1.0 / self.friends.len().max(1) as f32));
        block.set(NearestFriend, nearest);
        block.set(FriendsInContact, beside);
        block.set(SharesBlast, shared & block.get(SacrificersDrawn).simd_gt(Lanes::ZERO));
    }
}
