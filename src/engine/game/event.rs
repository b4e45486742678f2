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
    /// Nothing of the new round has been drawn or rolled yet.
    RoundBegan,
    /// A side draws one card into its hand.
    ActionCardDrawn { side: Side, points: u8 },
    /// A lost figure rolls to come back.
    ReinforcementRolled { figure: FigureId, roll: u8, returns: bool },
    /// The limit of returns in this round is reached, so these lost figures do not roll.
    ReturnsStopped { figures: Set<FigureId> },
    /// A figure starts to wait at an entrance.
    EntranceRolled { figure: FigureId, entrance: EntranceId },
    /// A waiting figure comes on the board.
    Entered { figure: FigureId },
    /// A waiting figure finds no room, and waits on.
    NoRoom { figure: FigureId, way: EntryPoint },
    /// The side that activates first in this round.
    InitiativeWon { side: Side },
    /// A figure's counter is spent.
    Activated { figure: FigureId },
    /// A boost heals a figure as it is activated.
    Healed { figure: FigureId, wounds: i16 },
    /// The d10 of a random reaction table.
    ReactionRolled { figure: FigureId, roll: u8 },
    /// The order, before it is carried out; none if no row holds.
    Ordered { figure: FigureId, order: Option<Order> },
    /// A figure has changed its place, and opened these doors on the way.
    Moved { figure: FigureId, from: Square, opened: Set<DoorId> },
    /// A step of a `take` task.
    ObjectiveTaken { figure: FigureId, objective: MarkerId },
    /// A Griffon has left the board, as a step of an `escape` task.
    Escaped { figure: FigureId },
    /// The one step of a `reach` task.
    Reached { figure: FigureId, place: Area },
    /// The first step of a `carry` task.
    ItemTaken { figure: FigureId, task: TaskId },
    /// The carrier has fallen, which undoes that step.
    ItemDropped { figure: FigureId, square: Square },
    /// The second step of a `carry` task.
    ItemDelivered { figure: FigureId, place: Area },
    /// A round is over. It counts if a Griffon mans the place and no Scorpion contests it.
    HoldChecked { task: TaskId, manned: bool, contested: bool },
    /// A task is met, and the next one begins.
    TaskDone { task: TaskId },
    /// One with a threshold of 10 needs no roll.
    TriggerWentOff { trigger: TriggerId, by: Option<FigureId>, roll: Option<u8>, success: bool },
    /// A trigger makes ordinary closed doors of a lock's doors.
    Unlocked { lock: LockId },
    /// A trigger calls a group out of the reserve.
    Brought { group: GroupId },
    /// A figure in offensive or firing mode has nobody to attack.
    NoVictim { figure: FigureId, mode: Mode },
    /// A figure would sacrifice itself, but touches neither an enemy nor its door.
    NoSacrifice { figure: FigureId },
    /// The d6 of a row that leaves the ability to chance.
    AbilityRolled { figure: FigureId, mode: Mode, level: AbilityLevel },
    /// A figure will parry until its next activation.
    StanceTaken { figure: FigureId, level: AbilityLevel },
    /// One link of an action-card test: the d10, and the points if it succeeded.
    BonusRolled { roll: u8, points: Option<u8> },
    /// A whole action-card test.
    BonusSettled { figure: FigureId, bonus: u32 },
    /// A side boosts its own figure, or hinders an enemy.
    ActionCardSpent { side: Side, on: FigureId, points: u8 },
    /// The d10 of a blow, a shot or a parry.
    Tested { figure: FigureId, against: FigureId, mode: Mode, sr: i32, roll: u8, success: bool },
    /// The test that has just failed will be rolled again.
    RerollSpent,
    /// The figure is still on the board, even if it has no health left.
    Wounded { figure: FigureId, wounds: i16, cause: Cause },
    /// It comes before the figure's removal, and before the wounds that it deals.
    Sacrificed { figure: FigureId },
    /// A sacrifice opens a door.
    DoorDestroyed { door: DoorId },
    /// A figure has fallen. `side` is the one that it played on.
    Removed { figure: FigureId, side: Side },
    /// An event card leaves its deck.
    CardDrawn { card: CardId, moment: DrawMoment },
    /// A card that is played at once has no figure to be played on, and is held.
    CardHeld { card: CardId },
    /// An event card is about to take effect.
    CardPlayed { card: CardId, on: Option<FigureId> },
    /// The d10 that decides an event card's effect.
    CardRolled { card: CardId, roll: u8, success: bool },
    /// An infected figure stands up again as a Scorpion.
    Turned { figure: FigureId },
    /// The last event of a game.
    Ended { outcome: Outcome },
}
