//! One step of a game, as told.

use serde::Serialize;

use crate::board::{Base, FigureId};
use crate::game::Event;
use crate::study::{Happening, Moment};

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

/// An order that a player has weighed. Its fields are keys of the JSON.
#[derive(Serialize)]
pub(crate) struct WeighedOrder {
    pub(super) order: String,
    pub(super) chosen: bool,
    pub(super) scripted: bool,
    pub(super) playouts: u32,
    pub(super) wins: u32,
    pub(super) score: f64,
    /// All of the above, for a person.
    #[serde(skip)]
    pub(crate) text: String,
}

impl Line<'_> {
    /// A fixed word for the kind of step, for programs.
    pub(crate) fn kind(&self) -> &'static str {
        let Happening::Event(event) = self.moment.happening else { return "weighing" };
        match event {
            Event::RoundBegan => "round",
            Event::ActionCardDrawn { .. } => "action_card_drawn",
            Event::ReinforcementRolled { .. } => "reinforcement_roll",
            Event::ReturnsStopped { .. } => "reinforcement_limit",
            Event::EntranceRolled { .. } => "entrance_roll",
            Event::Entered { .. } => "entry",
            Event::NoRoom { .. } => "no_room",
            Event::InitiativeWon { .. } => "initiative",
            Event::Activated { .. } => "activation",
            Event::Healed { .. } => "healing",
            Event::ReactionRolled { .. } => "reaction_roll",
            Event::Ordered { .. } => "order",
            Event::Moved { .. } => "move",
            Event::ObjectiveTaken { .. } => "objective",
            Event::Escaped { .. } => "escape",
            Event::Reached { .. } => "place_reached",
            Event::ItemTaken { .. } => "item_taken",
            Event::ItemDropped { .. } => "item_dropped",
            Event::ItemDelivered { .. } => "item_delivered",
            Event::HoldChecked { .. } => "hold",
            Event::TaskDone { .. } => "task_done",
            Event::TriggerWentOff { .. } => "trigger",
            Event::Unlocked { .. } => "unlocking",
            Event::Brought { .. } => "group_brought",
            Event::NoVictim { .. } => "no_victim",
            Event::NoSacrifice { .. } => "no_sacrifice",
            Event::AbilityRolled { .. } => "ability_roll",
            Event::StanceTaken { .. } => "stance",
            Event::BonusRolled { .. } | Event::BonusSettled { .. } => "card_test",
            Event::ActionCardSpent { .. } => "action_card_spent",
            Event::Tested { .. } => "test",
            Event::RerollSpent => "reroll",
            Event::Wounded { .. } => "wound",
            Event::Sacrificed { .. } => "sacrifice",
            Event::DoorDestroyed { .. } => "door_destroyed",
            Event::Removed { .. } => "removal",
            Event::CardDrawn { .. } => "event_drawn",
            Event::CardHeld { .. } => "event_held",
            Event::CardPlayed { .. } => "event_played",
            Event::CardRolled { .. } => "event_roll",
            Event::Turned { .. } => "turning",
            Event::Ended { .. } => "end",
        }
    }
}

/// The figure that an event is about.
pub(super) fn subject(event: Event) -> Option<FigureId> {
    match event {
        Event::ReinforcementRolled { figure, .. }
        | Event::EntranceRolled { figure, .. }
        | Event::Entered { figure }
        | Event::NoRoom { figure, .. }
        | Event::Activated { figure }
        | Event::Healed { figure, .. }
        | Event::ReactionRolled { figure, .. }
        | Event::Ordered { figure, .. }
        | Event::Moved { figure, .. }
        | Event::ObjectiveTaken { figure, .. }
        | Event::Escaped { figure }
        | Event::Reached { figure, .. }
        | Event::ItemTaken { figure, .. }
        | Event::ItemDropped { figure, .. }
        | Event::ItemDelivered { figure, .. }
        | Event::NoVictim { figure, .. }
        | Event::NoSacrifice { figure }
        | Event::AbilityRolled { figure, .. }
        | Event::StanceTaken { figure, .. }
        | Event::BonusSettled { figure, .. }
        | Event::ActionCardSpent { on: figure, .. }
        | Event::Tested { figure, .. }
        | Event::Wounded { figure, .. }
        | Event::Sacrificed { figure }
        | Event::Removed { figure, .. }
        | Event::Turned { figure } => Some(figure),
        Event::CardPlayed { on: figure, .. } | Event::TriggerWentOff { by: figure, .. } => figure,
        _ => None,
    }
}

/// The dice that an event shows.
pub(super) fn rolls(event: Event) -> Vec<u8> {
    match event {
        Event::ReinforcementRolled { roll, .. }
        | Event::ReactionRolled { roll, .. }
        | Event::Tested { roll, .. }
        | Event::CardRolled { roll, .. }
        | Event::TriggerWentOff { roll: Some(roll), .. }
        | Event::ActionCardDrawn { points: roll, .. } => vec![roll],
        Event::AbilityRolled { level, .. } => vec![level as u8 + 1],
        Event::BonusRolled { roll, points } => [roll].into_iter().chain(points).collect(),
        _ => Vec::new(),
    }
}
