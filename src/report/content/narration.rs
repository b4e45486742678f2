//! A recorded game in words, with every die roll.

use serde::Serialize;

use crate::board::{DoorId, FigureId, Id};
use crate::game::{Cause, DrawMoment, Event, Order, Outcome};
use crate::player::Weighed;
use crate::report::wording::rows;
use crate::report::wording::text::{count, list};
use crate::rules::{Mode, Rules, Side};
use crate::study::{Happening, Moment, Replay};

/// One step of a game, as told.
pub(crate) struct Line<'r> {
    pub(crate) moment: &'r Moment,
    /// A fixed word for the kind of step, for programs.
    pub(crate) kind: &'static str,
    pub(crate) text: String,
    pub(crate) figure: Option<FigureId>,
    pub(crate) rolls: Vec<u8>,
    pub(crate) orders: Vec<WeighedOrder>,
}

#[derive(Serialize)]
pub(crate) struct WeighedOrder {
    order: String,
    chosen: bool,
    scripted: bool,
    playouts: u32,
    wins: u32,
    score: f64,
}

impl WeighedOrder {
    pub(crate) fn text(&self) -> String {
        let tags = [(self.chosen, " [chosen]"), (self.scripted, " [the script's]")];
        let tags: String =
            tags.into_iter().filter_map(|(holds, tag)| holds.then_some(tag)).collect();
        format!(
            "score {:.2}, won {} of {}: {}{tags}",
            self.score, self.wins, self.playouts, self.order
        )
    }
}

impl Line<'_> {
    pub(crate) fn starts_round(&self) -> bool {
        matches!(self.moment.happening, Happening::Event(Event::RoundBegan))
    }

    pub(crate) fn starts_activation(&self) -> bool {
        matches!(self.moment.happening, Happening::Event(Event::Activated { .. }))
    }
}

pub(crate) fn narrate(replay: &Replay) -> Vec<Line<'_>> {
    let mut narrator = Narrator { replay, rules: &replay.variant.rules, chain: Vec::new() };
    replay.moments.iter().filter_map(|moment| narrator.tell(moment)).collect()
}

pub(crate) fn outcome_in_words(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "The Griffons win",
        Outcome::Casualties => "The Griffons lose: too many casualties",
        Outcome::Time => "The Griffons lose: out of time",
    }
}

struct Narrator<'r> {
    replay: &'r Replay,
    rules: &'r Rules,
    /// The links so far of an action-card test, which is told as one step.
    chain: Vec<(u8, Option<u8>)>,
}

impl<'r> Narrator<'r> {
    fn tell(&mut self, moment: &'r Moment) -> Option<Line<'r>> {
        let mut line = Line {
            moment,
            kind: "",
            text: String::new(),
            figure: None,
            rolls: Vec::new(),
            orders: Vec::new(),
        };
        match &moment.happening {
            Happening::Event(Event::BonusRolled { roll, points }) => {
                self.chain.push((*roll, *points));
                return None;
            }
            Happening::Event(event) => {
                line.rolls = self.rolls(*event);
                line.figure = subject(*event);
                (line.kind, line.text) = self.event(*event, moment);
                self.chain.clear();
            }
            Happening::Weighing(orders) if orders.len() < 2 => return None,
            Happening::Weighing(orders) => {
                (line.kind, line.text) =
                    ("weighing", format!("Weighs {}.", count(orders.len(), "order")));
                line.orders =
                    orders.iter().enumerate().map(|(rank, order)| weighed(order, rank)).collect();
            }
        }
        Some(line)
    }

    fn rolls(&self, event: Event) -> Vec<u8> {
        match event {
            Event::ReinforcementRolled { roll, .. }
            | Event::Tested { roll, .. }
            | Event::CardRolled { roll, .. }
            | Event::ActionCardDrawn { points: roll } => vec![roll],
            Event::AbilityRolled { level, .. } => vec![level as u8 + 1],
            Event::BonusSettled { .. } => self
                .chain
                .iter()
                .flat_map(|&(roll, points)| [Some(roll), points])
                .flatten()
                .collect(),
            _ => Vec::new(),
        }
    }

    fn event(&self, event: Event, moment: &Moment) -> (&'static str, String) {
        let rules = self.rules;
        let who = subject(event).map(|figure| rules.name_of(figure)).unwrap_or_default();
        let piece = subject(event).and_then(|figure| moment.scene.piece(figure));
        let place = piece.map(|piece| piece.base.place.to_string()).unwrap_or_default();
        let health = piece.map_or(0, |piece| piece.health.max(0));
        let door = |door: DoorId| rules.map.terrain.door_squares(door)[0];
        let result = |success: bool| if success { "success" } else { "failure" };
        match event {
            Event::RoundBegan => ("round", format!("Round {}", moment.scene.round)),
            Event::ActionCardDrawn { points } => (
                "action_card_drawn",
                format!("The Griffon player draws an action card worth {points}."),
            ),
            Event::ReinforcementRolled { figure, roll, returns } => {
                let (threshold, fate) = (
                    rules.profile_of(figure).reinforcement.0,
                    if returns { "returns" } else { "stays lost" },
                );
                (
                    "reinforcement_roll",
                    format!("Reinforcement, d10 = {roll} against {threshold}: {who} {fate}."),
                )
            }
            Event::EntranceRolled { entrance, .. } => (
                "entrance_roll",
                format!("{who} rolls entrance {}.", rules.map.entrance(entrance).digit),
            ),
            Event::Entered { .. } => ("entry", format!("{who} enters at {place}.")),
            Event::InitiativeWon { side } => {
                let side = if side == Side::Griffon { "Griffons" } else { "Scorpions" };
                ("initiative", format!("The {side} win the toss and start."))
            }
            Event::Activated { .. } => {
                ("activation", format!("{who} activates at {place}, with health {health}."))
            }
            Event::Healed { wounds, .. } => {
                ("healing", format!("{who} heals {}.", count(wounds, "wound")))
            }
            Event::Ordered { figure, order } => ("order", self.order(figure, order, moment)),
            Event::Moved { from, opened, .. } => {
                let doors =
                    list(opened.iter().map(|opened| format!("the door at {}", door(opened))));
                let opening = if doors.is_empty() { doors } else { format!(", opening {doors}") };
                ("move", format!("{who} moves from {from} to {place}{opening}."))
            }
            Event::ObjectiveTaken { objective, .. } => (
                "objective",
                format!("{who} takes the objective at {}.", rules.map.terrain.marker(objective)),
            ),
            Event::Escaped { .. } => ("escape", format!("{who} escapes.")),
            Event::AbilityRolled { mode, level, .. } => {
                ("ability_roll", format!("Ability, d6 = {}: {level} {mode}.", level as u8 + 1))
            }
            Event::StanceTaken { level, .. } => {
                ("stance", format!("{who} stands on guard ({level})."))
            }
            Event::BonusRolled { .. } | Event::BonusSettled { .. } => {
                ("card_test", self.card_test())
            }
            Event::ActionCardSpent { points, .. } => {
                let deed = match piece.map(|piece| piece.side) {
                    Some(Side::Griffon) => format!("+{points} for"),
                    _ => format!("-{points} against"),
                };
                (
                    "action_card_spent",
                    format!("The Griffon player spends an action card: {deed} {who}."),
                )
            }
            Event::Tested { against, mode, sr, roll, success, .. } => {
                let verb = match mode {
                    Mode::Firing => "fires at",
                    Mode::Defensive => "parries",
                    Mode::Offensive | Mode::Moving => "strikes at",
                };
                let (enemy, perfect) =
                    (rules.name_of(against), if roll == 1 { "perfect " } else { "" });
                (
                    "test",
                    format!(
                        "{who} {verb} {enemy}, d10 = {roll} against SR {sr}: {perfect}{}.",
                        result(success)
                    ),
                )
            }
            Event::RerollSpent => ("reroll", "The Virtual Player spends a re-roll.".to_owned()),
            Event::Wounded { wounds, cause, .. } => (
                "wound",
                format!(
                    "{who} takes {} from {}: health {health}.",
                    count(wounds, "wound"),
                    self.cause(cause)
                ),
            ),
            Event::Sacrificed { .. } => ("sacrifice", format!("{who} sacrifices itself.")),
            Event::DoorDestroyed { door: blown } => {
                ("door_destroyed", format!("The door at {} is destroyed.", door(blown)))
            }
            Event::Removed { .. } => ("removal", format!("{who} is removed.")),
            Event::CardDrawn { card, moment } => {
                let moment = if moment == DrawMoment::FirstContact { "contact" } else { "blood" };
                (
                    "event_drawn",
                    format!("First {moment}: the Virtual Player draws {}.", rules.card(card).name),
                )
            }
            Event::CardPlayed { card, on } => {
                let on = on.map(|_| format!(" on {who}")).unwrap_or_default();
                ("event_played", format!("{} is played{on}.", rules.card(card).name))
            }
            Event::CardRolled { card, roll, success } => (
                "event_roll",
                format!("{}, d10 = {roll}: {}.", rules.card(card).name, result(success)),
            ),
            Event::Turned { .. } => ("turning", format!("{who} stands up again, as a Scorpion.")),
            Event::Ended { outcome } => ("end", format!("{}.", outcome_in_words(outcome))),
            _ => ("mission", String::new()),
        }
    }

    fn order(&self, figure: FigureId, order: Option<Order>, moment: &Moment) -> String {
        let Some(Order { row, action, .. }) = order else {
            return "No row holds: it does nothing.".to_owned();
        };
        let Some(row) = row.map(usize::from) else {
            return format!("Its own order: {}.", rows::action(action));
        };
        let scorpion = moment.scene.piece(figure).filter(|piece| piece.side == Side::Scorpion);
        let (name, rows) = match scorpion.and_then(|piece| piece.reactions) {
            Some(table) => {
                (&self.rules.tables[table.index()].name, &self.rules.tables[table.index()].rows)
            }
            None => {
                let script = self.rules.script(self.replay.contender.player.script);
                (&script.name, &script.rows)
            }
        };
        format!(
            "Row {} of {name} ({}): {}.",
            row + 1,
            rows::conditions(&rows[row]),
            rows::action(action)
        )
    }

    fn card_test(&self) -> String {
        let link = |&(roll, points): &(u8, Option<u8>)| match points {
            Some(points) => format!("d10 = {roll} gives +{points}"),
            None => format!("d10 = {roll} fails"),
        };
        let bonus: u32 = self.chain.iter().filter_map(|&(_, points)| points).map(u32::from).sum();
        let links: String = self.chain.iter().map(|one| format!(", {}", link(one))).collect();
        format!("Action-card test{links}: bonus +{bonus}.")
    }

    fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::Attack(figure, _) => self.rules.name_of(figure),
            Cause::Riposte(figure) => format!("the riposte of {}", self.rules.name_of(figure)),
            Cause::Sacrifice(figure) => format!("the sacrifice of {}", self.rules.name_of(figure)),
            Cause::Trap(trap) => self.rules.mission.trigger(trap).key.clone(),
            Cause::Card(card) => self.rules.card(card).name.to_string(),
        }
    }
}

fn weighed(weighed: &Weighed, rank: usize) -> WeighedOrder {
    let say =
        |order: Order| format!("{} (ends at {})", rows::action(order.action), order.movement.to);
    WeighedOrder {
        order: weighed.order.map_or("do nothing".to_owned(), say),
        chosen: rank == 0,
        scripted: weighed.is_scripted,
        playouts: weighed.playouts,
        wins: weighed.wins,
        score: weighed.score(),
    }
}

/// The figure that an event is about.
fn subject(event: Event) -> Option<FigureId> {
    match event {
        Event::ReinforcementRolled { figure, .. }
        | Event::EntranceRolled { figure, .. }
        | Event::Entered { figure }
        | Event::Activated { figure }
        | Event::Healed { figure, .. }
        | Event::Ordered { figure, .. }
        | Event::Moved { figure, .. }
        | Event::ObjectiveTaken { figure, .. }
        | Event::Escaped { figure }
        | Event::AbilityRolled { figure, .. }
        | Event::StanceTaken { figure, .. }
        | Event::BonusSettled { figure, .. }
        | Event::ActionCardSpent { on: figure, .. }
        | Event::Tested { figure, .. }
        | Event::Wounded { figure, .. }
        | Event::Sacrificed { figure }
        | Event::Removed { figure, .. }
        | Event::Turned { figure } => Some(figure),
        Event::CardPlayed { on, .. } => on,
        _ => None,
    }
}
