//! One step of a game, as told.

use crate::board::{Base, FigureId};
use crate::game::Event;
use crate::player::Weighed;
use crate::study::Moment;

pub(crate) struct Line<'r> {
    pub(crate) moment: &'r Moment,
    pub(crate) text: String,
    /// The figure that it is about.
    pub(crate) figure: Option<FigureId>,
    /// Where that figure stands, or stood as it left the board.
    pub(crate) base: Option<Base>,
    pub(crate) rolls: Vec<u8>,
    pub(crate) orders: Vec<WeighedOrder>,
}

/// An order that a player has weighed.
pub(crate) struct WeighedOrder {
    pub(crate) weighed: Weighed,
    pub(crate) order: String,
    /// The same, with what the player made of it.
    pub(crate) text: String,
}

impl Line<'_> {
    /// A fixed word for the kind of step, for programs.
    pub(crate) fn kind(&self) -> &'static str {
        self.moment.event.map_or("weighing", |event| kind_and_subject(event).0)
    }
}

/// The figure that an event is about.
pub(super) fn subject(event: Event) -> Option<FigureId> {
    kind_and_subject(event).1
}

fn kind_and_subject(event: Event) -> (&'static str, Option<FigureId>) {
    match event {
        Event::RoundBegan => ("round", None),
        Event::ActionCardDrawn { .. } => ("action_card_drawn", None),
        Event::ReinforcementRolled { figure, .. } => ("reinforcement_roll", Some(figure)),
        Event::ReturnsStopped { .. } => ("reinforcement_limit", None),
        Event::EntranceRolled { figure, .. } => ("entrance_roll", Some(figure)),
        Event::Entered { figure } => ("entry", Some(figure)),
        Event::NoRoom { figure, .. } => ("no_room", Some(figure)),
        Event::InitiativeWon { .. } => ("initiative", None),
        Event::Activated { figure } => ("activation", Some(figure)),
        Event::Healed { figure, .. } => ("healing", Some(figure)),
        Event::ReactionRolled { figure, .. } => ("reaction_roll", Some(figure)),
        Event::Ordered { figure, .. } => ("order", Some(figure)),
        Event::Moved { figure, .. } => ("move", Some(figure)),
        Event::ObjectiveTaken { figure, .. } => ("objective", Some(figure)),
        Event::Escaped { figure } => ("escape", Some(figure)),
        Event::Reached { figure, .. } => ("place_reached", Some(figure)),
        Event::ItemTaken { figure, .. } => ("item_taken", Some(figure)),
        Event::ItemDropped { figure, .. } => ("item_dropped", Some(figure)),
        Event::ItemDelivered { figure, .. } => ("item_delivered", Some(figure)),
        Event::HoldChecked { .. } => ("hold", None),
        Event::TaskDone { .. } => ("task_done", None),
        Event::TriggerWentOff { by, .. } => ("trigger", by),
        Event::Unlocked { .. } => ("unlocking", None),
        Event::Brought { .. } => ("group_brought", None),
        Event::NoVictim { figure, .. } => ("no_victim", Some(figure)),
        Event::NoSacrifice { figure } => ("no_sacrifice", Some(figure)),
        Event::AbilityRolled { figure, .. } => ("ability_roll", Some(figure)),
        Event::StanceTaken { figure, .. } => ("stance", Some(figure)),
        Event::BonusRolled { .. } => ("card_test", None),
        Event::BonusSettled { figure, .. } => ("card_test", Some(figure)),
        Event::ActionCardSpent { on, .. } => ("action_card_spent", Some(on)),
        Event::Tested { figure, .. } => ("test", Some(figure)),
        Event::RerollSpent => ("reroll", None),
        Event::Wounded { figure, .. } => ("wound", Some(figure)),
        Event::Sacrificed { figure } => ("sacrifice", Some(figure)),
        Event::DoorDestroyed { .. } => ("door_destroyed", None),
        Event::Removed { figure, .. } => ("removal", Some(figure)),
        Event::CardDrawn { .. } => ("event_drawn", None),
        Event::CardHeld { .. } => ("event_held", None),
        Event::CardPlayed { on, .. } => ("event_played", on),
        Event::CardRolled { .. } => ("event_roll", None),
        Event::Turned { figure } => ("turning", Some(figure)),
        Event::Ended { .. } => ("end", None),
    }
}
