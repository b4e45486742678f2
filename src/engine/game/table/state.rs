//! The state of a game: all that a person at the table can see, and nothing else.

use std::array;

use arrayvec::ArrayVec;

use super::progress::{Outcome, Progress};
use super::queue::Queue;
use crate::board::{Area, Base, Board, Camp, FigureId, Id, Mover, Set};
use crate::rules::{
    AbilityLevel, Arrival, Boost, BySide, CardId, Condition, EntranceId, Habits, MAX_HAND, Profile,
    Quantity, Query, Row, Rules, Script, ScriptId, Side, TableId,
};

/// Each side draws at first contact and at first blood, and at no other time.
pub const EVENTS_DRAWN: usize = 4;

/// Where a figure waits to come on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryPoint {
    Entrance(EntranceId),
    Place(Area),
}

/// What can change about one figure.
#[derive(Clone, Copy, Default)]
pub struct Fighter {
    pub(in crate::game) health: i16,
    pub wounds: i16,
    pub(in crate::game) stance: Option<AbilityLevel>,
    /// Where it waits, while it does.
    pub(in crate::game) way: Option<EntryPoint>,
    pub(in crate::game) reactions: Option<TableId>,
}

#[derive(Clone, Copy, Default)]
pub(in crate::game) struct Swarm {
    pub(in crate::game) firing: i8,
    pub(in crate::game) last_round: u8,
}

/// The event cards that have left the deck, and what they have set going.
#[derive(Clone, Default)]
pub(in crate::game) struct EventsInPlay {
    pub(in crate::game) contact_made: bool,
    pub(in crate::game) blood_drawn: bool,
    /// Each card drawn, with the number of its copy.
    pub(in crate::game) drawn: ArrayVec<(CardId, u8), EVENTS_DRAWN>,
    /// The cards not yet played, in the order drawn.
    pub(in crate::game) held: ArrayVec<CardId, EVENTS_DRAWN>,
    pub(in crate::game) boosts: ArrayVec<(FigureId, Boost), EVENTS_DRAWN>,
    pub(in crate::game) swarm: Swarm,
    pub(in crate::game) rerolls: BySide<u8>,
    pub(in crate::game) played: u8,
}

/// A game in progress. It is a few kilobytes with no pointer of its own, so copies are cheap.
#[derive(Clone)]
pub struct Game<'r> {
    pub rules: &'r Rules,
    pub script: &'r Script,
    /// They order a side's counters and spend its cards, whoever gives the orders.
    pub habits: BySide<Habits>,
    pub board: Board<'r>,
    /// Counts from 1; 0 during set-up.
    pub round: u8,
    pub progress: Progress,
    /// By figure. It is read at every turn, and the rules take two look-ups to give it.
    profiles: [&'r Profile; FigureId::LIMIT],
    pub(in crate::game) fighters: [Fighter; FigureId::LIMIT],
    pub lost: Set<FigureId>,
    pub waiting: Set<FigureId>,
    /// The figures that have yet to be activated in this round.
    pub counters: Set<FigureId>,
    /// The figures that have been wounded or have seen an enemy. Sight counts only if a row asks.
    pub(in crate::game) alerted: Set<FigureId>,
    pub(in crate::game) heeds_alerts: bool,
    /// The tables that roll a d10 at each activation.
    pub(in crate::game) random_tables: Set<TableId>,
    pub(in crate::game) queues: BySide<Queue>,
    pub(in crate::game) turn: Side,
    /// A player may look only at their own.
    pub(in crate::game) hands: BySide<ArrayVec<u8, MAX_HAND>>,
    pub(in crate::game) events: EventsInPlay,
    pub(in crate::game) outcome: Option<Outcome>,
}

impl<'r> Game<'r> {
    /// The part of the set-up that needs no dice: the figures with a start are on the board.
    pub fn new(rules: &'r Rules, script: ScriptId) -> Self {
        let script = rules.script(script);
        let mut rows = rules.tables.iter().flat_map(|table| &table.rows).chain(&script.rows);
        let is_alert = |query: Query| query == Query::Holds(Condition::Alerted);
        let rolls =
            |row: &Row| row.asks(|query| matches!(query, Query::Compares(Quantity::D10, ..)));
        let is_random = |table: TableId| rules.tables[table.index()].rows.iter().any(rolls);
        let mut game = Self {
            rules,
            script,
            habits: BySide::from_array([script.habits(), rules.action_cards.habits_of_tables()]),
            board: Board::new(&rules.map.terrain, rules.costs),
            round: 0,
            progress: Progress::new(rules),
            profiles: array::from_fn(|index| {
                rules.profile(rules.roster.get(index).unwrap_or(&rules.roster[0]).profile)
            }),
            fighters: [Fighter::default(); FigureId::LIMIT],
            lost: Set::EMPTY,
            waiting: Set::EMPTY,
            counters: Set::EMPTY,
            alerted: Set::EMPTY,
            heeds_alerts: rows.any(|row| row.asks(is_alert)),
            random_tables: Set::below(rules.tables.len()).filter(is_random),
            queues: BySide::from_fn(|_| Queue::empty()),
            turn: Side::Griffon,
            hands: BySide::default(),
            events: EventsInPlay::default(),
            outcome: None,
        };
        for figure in Set::below(rules.roster.len()) {
            if let Arrival::SetUp(base) = rules.figure(figure).arrival {
                game.stand(figure, rules.figure(figure).side, base);
            }
        }
        game
    }

    /// The figures of a side that are on the board.
    pub fn side(&self, side: Side) -> Set<FigureId> {
        self.board.camp(camp(side))
    }

    /// The side of a figure on the board.
    pub fn side_of(&self, figure: FigureId) -> Side {
        if self.side(Side::Griffon).contains(figure) { Side::Griffon } else { Side::Scorpion }
    }

    pub fn health(&self, figure: FigureId) -> i16 {
        self.fighter(figure).health
    }

    pub fn stance(&self, figure: FigureId) -> Option<AbilityLevel> {
        self.fighter(figure).stance
    }

    /// The points of a side's action cards, the lowest first.
    pub fn hand(&self, side: Side) -> ArrayVec<u8, MAX_HAND> {
        let mut hand = self.hands[side].clone();
        hand.sort_unstable();
        hand
    }

    pub(crate) fn hand_size(&self, side: Side) -> usize {
        self.hands[side].len()
    }

    /// What event cards add to the points of a figure's moves.
    #[inline]
    pub fn move_boost(&self, figure: FigureId) -> usize {
        self.boosted(figure, |boost| boost.movement.into()) as usize
    }

    pub fn enemies_of(&self, figure: FigureId) -> Set<FigureId> {
        self.board.enemies_of(figure)
    }

    /// The enemies that a figure would be in contact with, on a base.
    #[inline(always)]
    pub fn enemies_beside(&self, figure: FigureId, base: Base) -> Set<FigureId> {
        self.board.in_contact(base) & self.enemies_of(figure)
    }

    pub fn is_engaged(&self, figure: FigureId) -> bool {
        self.board.is_engaged(figure)
    }

    pub fn mover(&self, figure: FigureId) -> Mover {
        Mover { figure, opens_doors: self.profile(figure).opens_doors }
    }

    /// The table that a figure plays by as a Scorpion.
    pub fn reactions(&self, figure: FigureId) -> Option<TableId> {
        self.fighter(figure).reactions
    }

    /// The figures of a side that the mission turns on: wanted, protected or carrying.
    pub(crate) fn vital(&self, side: Side) -> Set<FigureId> {
        (self.progress.wanted | self.progress.precious) & self.side(side)
    }

    pub fn profile(&self, figure: FigureId) -> &'r Profile {
        self.profiles[figure.index()]
    }

    pub fn fighter(&self, figure: FigureId) -> &Fighter {
        &self.fighters[figure.index()]
    }

    pub(in crate::game) fn fighter_mut(&mut self, figure: FigureId) -> &mut Fighter {
        &mut self.fighters[figure.index()]
    }

    /// One value of a figure's boosts, added up.
    #[inline(always)]
    pub(in crate::game) fn boosted(&self, figure: FigureId, value: impl Fn(&Boost) -> i32) -> i32 {
        let own = self.events.boosts.iter().filter(|(holder, _)| *holder == figure);
        own.map(|(_, boost)| value(boost)).sum()
    }

    /// Puts a figure on the board, unwounded.
    #[inline]
    pub fn stand(&mut self, figure: FigureId, side: Side, base: Base) {
        let profile = self.profile(figure);
        let (health, reactions) = (profile.nv.into(), self.rules.figure(figure).reactions);
        *self.fighter_mut(figure) = Fighter { health, reactions, ..Fighter::default() };
        self.alerted.remove(figure);
        self.board.put(figure, base, camp(side));
    }

    pub(in crate::game) fn wait(&mut self, figure: FigureId, way: EntryPoint) {
        self.fighter_mut(figure).way = Some(way);
        self.lost.remove(figure);
        self.waiting.insert(figure);
    }

    /// Takes a figure off the board, with its boosts and its counter.
    #[inline]
    pub fn take_off(&mut self, figure: FigureId) {
        self.board.lift(figure);
        self.counters.remove(figure);
        self.events.boosts.retain(|(holder, _)| *holder != figure);
    }
}

fn camp(side: Side) -> Camp {
    if side == Side::Griffon { Camp::First } else { Camp::Second }
}
