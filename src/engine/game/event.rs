//! What a game tells the outside world.

use super::orders::Order;
use super::table::{EntryPoint, Game, Outcome};
use crate::board::{Area, DoorId, FigureId, LockId, MarkerId, Set, Square};
use crate::rules::{AbilityLevel, CardId, EntranceId, GroupId, Mode, Side, TaskId, TriggerId};

/// Watches a game. The type is known at compile time, so an event that it ignores costs nothing.
pub trait Observer {
    /// `game` is the state just after the event.
    fn see(&mut self, event: Event, game: &Game<'_>);

    /// The points of the action card that a side spends on an attack. Only a person at the table
    /// overrules a habit.
    #[inline(always)]
    fn spends(&mut self, _: Side, _: Attack, by_habit: Option<u8>, _: &Game<'_>) -> Option<u8> {
        by_habit
    }
}

/// A blow or a shot whose die is about to be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub figure: FigureId,
    pub against: FigureId,
    pub mode: Mode,
    pub sr: i32,
}

/// Nobody is watching.
impl Observer for () {
    #[inline(always)]
    fn see(&mut self, _: Event, _: &Game<'_>) {}
}

impl<O: Observer + ?Sized> Observer for &mut O {
    #[inline(always)]
    fn see(&mut self, event: Event, game: &Game<'_>) {
        (**self).see(event, game);
    }

    #[inline(always)]
    fn spends(&mut self, side: Side, on: Attack, habit: Option<u8>, game: &Game<'_>) -> Option<u8> {
        (**self).spends(side, on, habit, game)
    }
}

/// What dealt a wound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Attack(FigureId, Mode),
    Riposte(FigureId),
    Sacrifice(FigureId),
    Card(CardId),
    Trap(TriggerId),
}

/// Why event cards are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawMoment {
    FirstContact,
    FirstBlood,
}

/// One thing that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RoundBegan,
    ActionCardDrawn {
        side: Side,
        points: u8,
    },
    ReinforcementRolled {
        figure: FigureId,
        roll: u8,
        returns: bool,
    },
    /// The limit of returns in this round is reached, so these lost figures do not roll.
    ReturnsStopped {
        figures: Set<FigureId>,
    },
    EntranceRolled {
        figure: FigureId,
        entrance: EntranceId,
    },
    Entered {
        figure: FigureId,
    },
    /// A waiting figure finds no room, and waits on.
    NoRoom {
        figure: FigureId,
        way: EntryPoint,
    },
    InitiativeWon {
        side: Side,
    },
    Activated {
        figure: FigureId,
    },
    Healed {
        figure: FigureId,
        wounds: i16,
    },
    /// The d10 of a random reaction table.
    ReactionRolled {
        figure: FigureId,
        roll: u8,
    },
    /// The order, before it is carried out; none if no row holds.
    Ordered {
        figure: FigureId,
        order: Option<Order>,
    },
    Moved {
        figure: FigureId,
        from: Square,
        opened: Set<DoorId>,
    },
    ObjectiveTaken {
        figure: FigureId,
        objective: MarkerId,
    },
    Escaped {
        figure: FigureId,
    },
    Reached {
        figure: FigureId,
        place: Area,
    },
    ItemTaken {
        figure: FigureId,
        task: TaskId,
    },
    ItemDropped {
        figure: FigureId,
        square: Square,
    },
    ItemDelivered {
        figure: FigureId,
        place: Area,
    },
    /// A round is over. It counts if a Griffon mans the place and no Scorpion contests it.
    HoldChecked {
        task: TaskId,
        manned: bool,
        contested: bool,
    },
    TaskDone {
        task: TaskId,
    },
    /// One with a threshold of 10 needs no roll.
    TriggerWentOff {
        trigger: TriggerId,
        by: Option<FigureId>,
        roll: Option<u8>,
        success: bool,
    },
    Unlocked {
        lock: LockId,
    },
    Brought {
        group: GroupId,
    },
    /// A figure in offensive or firing mode has nobody to attack.
    NoVictim {
        figure: FigureId,
        mode: Mode,
    },
    /// A figure would sacrifice itself, but touches neither an enemy nor its door.
    NoSacrifice {
        figure: FigureId,
    },
    AbilityRolled {
        figure: FigureId,
        mode: Mode,
        level: AbilityLevel,
    },
    StanceTaken {
        figure: FigureId,
        level: AbilityLevel,
    },
    /// One link of an action-card test: the d10, and the points if it succeeded.
    BonusRolled {
        roll: u8,
        points: Option<u8>,
    },
    /// A whole action-card test.
    BonusSettled {
        figure: FigureId,
        bonus: u32,
    },
    /// A side boosts its own figure, or hinders an enemy.
    ActionCardSpent {
        side: Side,
        on: FigureId,
        points: u8,
    },
    Tested {
        figure: FigureId,
        against: FigureId,
        mode: Mode,
        sr: i32,
        roll: u8,
        success: bool,
    },
    RerollSpent,
    Wounded {
        figure: FigureId,
        wounds: i16,
        cause: Cause,
    },
    Sacrificed {
        figure: FigureId,
    },
    DoorDestroyed {
        door: DoorId,
    },
    Removed {
        figure: FigureId,
        side: Side,
    },
    CardDrawn {
        card: CardId,
        moment: DrawMoment,
    },
    /// A card that is played at once has no figure to be played on, and is held.
    CardHeld {
        card: CardId,
    },
    CardPlayed {
        card: CardId,
        on: Option<FigureId>,
    },
    CardRolled {
        card: CardId,
        roll: u8,
        success: bool,
    },
    Turned {
        figure: FigureId,
    },
    Ended {
        outcome: Outcome,
    },
}
