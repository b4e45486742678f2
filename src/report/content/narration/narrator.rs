//! From the moments of a game to its lines.

use std::ops::RangeInclusive;

use derive_more::Deref;
use itertools::chain;

use super::line::{Line, subject};
use super::{combat, ending};
use crate::board::{DoorId, FigureId, Id, Set, Square};
use crate::game::{EntryPoint, Event};
use crate::report::wording::figures::FigureNames;
use crate::report::wording::rows::{ability_effect, ability_name};
use crate::report::wording::{capitalise, cards, mission, places, provisions, say, spaced};
use crate::rules::{Mode, Rules, Side};
use crate::study::{Chronicle, Happening, Moment, Piece, Replay};
use crate::wording::Language;

pub(crate) fn narrate(language: Language, replay: &Replay) -> Vec<Line<'_>> {
    narrate_part(language, replay.chronicle())
}

pub(crate) fn narrate_part(language: Language, game: Chronicle<'_>) -> Vec<Line<'_>> {
    let rules = game.rules;
    let (names, last_seen) = (FigureNames::new(language, rules), vec![None; rules.roster.len()]);
    let mut narrator = Narrator { language, game, rules, names, now: 0, last_seen };
    (0..game.moments.len()).filter_map(|now| narrator.tell(now)).collect()
}

#[derive(Deref)]
pub(super) struct Narrator<'r> {
    #[deref]
    pub(super) language: Language,
    pub(super) game: Chronicle<'r>,
    pub(super) rules: &'r Rules,
    names: FigureNames,
    /// The index of the moment that is being told.
    now: usize,
    /// By figure, so that one that has just left the board can still be named and placed.
    last_seen: Vec<Option<Piece>>,
}

impl<'r> Narrator<'r> {
    fn tell(&mut self, now: usize) -> Option<Line<'r>> {
        self.now = now;
        let moment = self.moment();
        for &piece in &moment.scene.pieces {
            self.last_seen[piece.figure.index()] = Some(piece);
        }
        let event = match &moment.happening {
            Happening::Event(event) => Some(*event).filter(|&event| self.has_a_line(event))?,
            Happening::Weighing(orders) if orders.len() < 2 => return None,
            Happening::Weighing(orders) => return self.weighing(orders),
        };
        let piece = match event {
            Event::Removed { figure, .. } | Event::Escaped { figure } => self.last_seen(figure),
            _ => subject(event).and_then(|figure| moment.scene.piece(figure).copied()),
        };
        let (figure, base) = (subject(event), piece.map(|piece| piece.base));
        let (text, rolls) = (self.event(event), self.rolls(event));
        Some(Line { moment, text, figure, base, rolls, orders: Vec::new() })
    }

    fn has_a_line(&self, event: Event) -> bool {
        match event {
            // The links of an action-card test are told as one step, at its end.
            Event::BonusRolled { .. } => false,
            // The engine rolls these dice whatever the rules, so that variants share their luck.
            Event::BonusSettled { .. } => self.rules.card_test.threshold.0 > 0,
            Event::ReinforcementRolled { figure, .. } => !self.returning_faces(figure).is_empty(),
            _ => true,
        }
    }

    /// The dice that an event shows.
    fn rolls(&self, event: Event) -> Vec<u8> {
        match event {
            Event::ReinforcementRolled { roll, .. }
            | Event::ReactionRolled { roll, .. }
            | Event::Tested { roll, .. }
            | Event::CardRolled { roll, .. }
            | Event::TriggerWentOff { roll: Some(roll), .. }
            | Event::ActionCardDrawn { points: roll, .. } => vec![roll],
            Event::AbilityRolled { level, .. } => vec![level as u8 + 1],
            Event::BonusSettled { .. } => {
                self.links().into_iter().flat_map(|(roll, points)| chain!([roll], points)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Who plays a side, as in `the Virtual Player`.
    pub(super) fn player(&self, side: Side) -> String {
        say!(self, "replay-side", side, thinks = self.game.is_duel)
    }

    pub(super) fn moment(&self) -> &'r Moment {
        &self.game.moments[self.now]
    }

    /// The events before this one, the latest first.
    pub(super) fn past(&self) -> impl Iterator<Item = Event> {
        self.game.moments[..self.now].iter().rev().filter_map(Moment::event)
    }

    pub(super) fn next_event(&self) -> Option<Event> {
        self.game.moments.get(self.now + 1)?.event()
    }

    pub(super) fn last_seen(&self, figure: FigureId) -> Option<Piece> {
        self.last_seen[figure.index()]
    }

    pub(super) fn side(&self, figure: FigureId) -> Side {
        self.last_seen(figure).map_or(self.rules.figure(figure).side, |piece| piece.side)
    }

    pub(super) fn name(&self, figure: FigureId) -> String {
        self.names.name_on(figure, self.side(figure))
    }

    pub(super) fn door(&self, door: DoorId) -> String {
        say!(self, "replay-door", square = self.rules.map.terrain.door_squares(door)[0])
    }

    fn event(&self, event: Event) -> String {
        let (language, rules, scene) = (self.language, self.rules, &self.moment().scene);
        let who = subject(event).map(|figure| self.name(figure)).unwrap_or_default();
        let piece = subject(event).and_then(|figure| self.last_seen(figure));
        let square = piece.map_or(Square::new(0, 0), |piece| piece.base.place);
        let health = piece.map_or(0, |piece| piece.health.max(0));
        let player = |side: Side| capitalise(&self.player(side));
        let at = |area| places::place(language, &rules.map, area);
        let list = |figures: Set<FigureId>| self.and(figures.iter().map(|one| self.name(one)));
        let digit = |entrance| rules.map.entrance(entrance).digit.to_string();
        match event {
            Event::RoundBegan => say!(self, "replay-round", round = scene.round),
            Event::ActionCardDrawn { side, points } => {
                say!(self, "replay-action-card-drawn", player = player(side), points)
            }
            Event::ReinforcementRolled { figure, roll, returns } => {
                let faces = provisions::faces(language, self.returning_faces(figure));
                say!(self, "replay-reinforcement", who, roll, faces, returns)
            }
            Event::ReturnsStopped { figures } => {
                say!(self, "replay-returns-stopped", who = list(figures))
            }
            Event::EntranceRolled { entrance, .. } => {
                say!(self, "replay-entrance-rolled", who, entrance = digit(entrance))
            }
            Event::Entered { .. } => say!(self, "replay-entered", who, square),
            Event::NoRoom { way, .. } => match way {
                EntryPoint::Entrance(id) => {
                    say!(self, "replay-entrance-full", who, entrance = digit(id))
                }
                EntryPoint::Place(area) => say!(self, "replay-place-full", who, place = at(area)),
            },
            Event::InitiativeWon { side } => say!(self, "replay-initiative", side),
            Event::Activated { .. } => say!(self, "replay-activated", who, square, health),
            Event::Healed { wounds, .. } => say!(self, "replay-healed", who, wounds, health),
            Event::ReactionRolled { roll, .. } => say!(self, "replay-reaction", roll),
            Event::Ordered { figure, order: Some(order) } => self.order(figure, order),
            Event::Ordered { order: None, .. } => say!(self, "replay-no-order"),
            Event::Moved { from, opened, .. } => {
                let doors = self.and(opened.iter().map(|door| self.door(door)));
                let opens = !opened.is_empty();
                say!(self, "replay-moved", who, from, to = square, opens, doors)
            }

            Event::ObjectiveTaken { objective, .. } => {
                let square = rules.map.terrain.marker(objective);
                say!(self, "replay-objective-taken", who, square)
            }
            Event::Escaped { .. } => say!(self, "replay-escaped", who),
            Event::Reached { place, .. } => say!(self, "replay-reached", who, place = at(place)),
            Event::ItemTaken { .. } => say!(self, "replay-item-taken", who),
            Event::ItemDropped { square, .. } => say!(self, "replay-item-dropped", who, square),
            Event::ItemDelivered { place, .. } => {
                say!(self, "replay-item-delivered", who, place = at(place))
            }
            Event::HoldChecked { task, manned, contested } => {
                let state = match (manned, contested) {
                    (false, _) => "empty",
                    (true, true) => "contested",
                    (true, false) => "held",
                };
                let done = scene.progress.steps_done(task, rules);
                say!(self, "replay-hold", state, done, steps = rules.mission.task(task).steps())
            }
            Event::TaskDone { task } => {
                let (number, task) = (task.index() + 1, mission::task(language, rules, task));
                say!(self, "replay-task-done", number, task)
            }
            Event::TriggerWentOff { trigger, by, roll, success } => {
                let trigger = rules.mission.trigger(trigger);
                let cue = match by {
                    Some(_) => say!(self, "replay-trigger-by", name = spaced(&trigger.key), who),
                    None => say!(self, "replay-trigger", name = spaced(&trigger.key)),
                };
                let (Some(roll), threshold) = (roll, trigger.threshold.0) else { return cue };
                say!(self, "replay-trigger-roll", cue, roll, threshold, success)
            }
            Event::Unlocked { lock } => {
                let (name, count, doors) = places::lock(language, &rules.map, lock);
                say!(self, "replay-unlocked", name, count, doors)
            }
            Event::Brought { group } => {
                let group = rules.mission.group(group);
                say!(self, "replay-brought", name = spaced(&group.key), who = list(group.figures))
            }

            Event::NoVictim { figure, mode } => self.no_victim(figure, mode),
            Event::NoSacrifice { .. } => say!(self, "replay-no-sacrifice", who),
            Event::AbilityRolled { mode, level, .. } => {
                let (roll, ability) = (level as u8 + 1, ability_name(language, mode, level));
                let effect = ability_effect(language, rules, mode, level);
                say!(self, "replay-ability", roll, ability, effect)
            }
            Event::StanceTaken { level, .. } => {
                let ability = ability_name(language, Mode::Defensive, level);
                say!(self, "replay-stance", who, ability)
            }
            Event::BonusRolled { .. } | Event::BonusSettled { .. } => self.card_test(),
            Event::ActionCardSpent { side, on, points } => {
                let own = self.side(on) == side;
                say!(self, "replay-action-card-spent", player = player(side), own, who, points)
            }
            Event::Tested { against, mode, sr, roll, success, .. } => {
                let (enemy, result) = (self.name(against), combat::result(mode, sr, roll, success));
                say!(self, "replay-test", who, mode, enemy, roll, sr, result)
            }
            Event::RerollSpent => {
                let tested = self.past().next().and_then(subject);
                let side = tested.map_or(Side::Scorpion, |figure| self.side(figure));
                say!(self, "replay-reroll", player = player(side))
            }
            Event::Wounded { wounds, cause, .. } => {
                let (how, by) = self.cause(cause);
                say!(self, "replay-wounded", who, wounds, how, by, health)
            }
            Event::Sacrificed { .. } => say!(self, "replay-sacrificed", who),
            Event::DoorDestroyed { door } => {
                say!(self, "replay-door-destroyed", door = self.door(door))
            }
            Event::Removed { figure, .. } => self.removal(figure),

            Event::CardDrawn { card, moment } => self.card_drawn(card, moment),
            Event::CardHeld { card } => {
                let figure = cards::figure(language, rules.card(card).on);
                say!(self, "replay-card-held", card = rules.card(card).name, figure)
            }
            Event::CardPlayed { card, on } => self.card_played(card, on),
            Event::CardRolled { card, roll, success } => self.card_rolled(card, roll, success),
            Event::Turned { figure } => say!(self, "replay-turned", who = self.names.name(figure)),
            Event::Ended { .. } => ending(language, self.game),
        }
    }

    fn returning_faces(&self, figure: FigureId) -> RangeInclusive<u8> {
        let (rules, round) = (self.rules, self.moment().scene.round);
        let threshold = rules.profile_of(figure).reinforcement;
        rules.returns.faces(threshold, rules.readings.reinforcement_roll, round)
    }
}
