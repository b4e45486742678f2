//! From the moments of a game to its lines.

use std::ops::RangeInclusive;

use super::ending::ending;
use super::line::{Line, rolls, subject};
use crate::board::{DoorId, FigureId, Id, Set, Square};
use crate::game::{EntryPoint, Event};
use crate::report::wording::figures::FigureNames;
use crate::report::wording::places::place;
use crate::report::wording::rows::{ability_effect, ability_name};
use crate::report::wording::text::capitalise;
use crate::report::wording::{provisions, say};
use crate::rules::{Mode, Rules, Side};
use crate::study::{Chronicle, Happening, Moment, Piece, Replay, Scene};
use crate::wording::Language;

pub(crate) fn narrate(language: Language, replay: &Replay) -> Vec<Line<'_>> {
    narrate_part(language, replay.chronicle())
}

pub(crate) fn narrate_part(language: Language, game: Chronicle<'_>) -> Vec<Line<'_>> {
    let rules = game.rules;
    let mut narrator = Narrator {
        language,
        game,
        rules,
        names: FigureNames::new(language, rules),
        now: 0,
        last_seen: vec![None; rules.roster.len()],
    };
    (0..game.moments.len()).filter_map(|now| narrator.tell(now)).collect()
}

pub(super) struct Narrator<'r> {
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
        let (figure, base, orders) = (None, None, Vec::new());
        let line = Line { moment, text: String::new(), figure, base, rolls: Vec::new(), orders };
        let event = match &moment.happening {
            // The links of an action-card test are told as one step, at its end.
            Happening::Event(Event::BonusRolled { .. }) => return None,
            Happening::Event(event) if self.is_no_part_of_the_game(*event) => return None,
            Happening::Event(event) => *event,
            Happening::Weighing(orders) if orders.len() < 2 => return None,
            Happening::Weighing(orders) => return self.weighing(orders, line),
        };
        let figure = subject(event);
        let base = match event {
            Event::Removed { figure, .. } | Event::Escaped { figure } => self.last_seen(figure),
            _ => figure.and_then(|figure| moment.scene.piece(figure).copied()),
        };
        let rolls = match event {
            Event::BonusSettled { .. } => self.links().into_iter().flat_map(rolls).collect(),
            _ => rolls(event),
        };
        let base = base.map(|piece| piece.base);
        Some(Line { text: self.event(event), figure, base, rolls, ..line })
    }

    /// The engine rolls these dice whatever the rules, so that variants share their luck.
    fn is_no_part_of_the_game(&self, event: Event) -> bool {
        match event {
            Event::BonusSettled { .. } => self.rules.card_test.threshold.0 == 0,
            Event::ReinforcementRolled { figure, .. } => self.returning_faces(figure).is_empty(),
            _ => false,
        }
    }

    /// Who plays a side, as in `the Virtual Player`.
    pub(super) fn player(&self, side: Side) -> String {
        say!(self.language, "replay-side", side = side.word(), thinks = self.game.is_duel)
    }

    pub(super) fn moment(&self) -> &'r Moment {
        &self.game.moments[self.now]
    }

    pub(super) fn scene(&self) -> &'r Scene {
        &self.moment().scene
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

    pub(super) fn names(&self, figures: Set<FigureId>) -> String {
        self.language.and(figures.iter().map(|figure| self.name(figure)))
    }

    pub(super) fn door(&self, door: DoorId) -> String {
        let square = self.rules.map.terrain.door_squares(door)[0];
        say!(self.language, "replay-door", square)
    }

    fn event(&self, event: Event) -> String {
        let (language, rules) = (self.language, self.rules);
        let who = subject(event).map(|figure| self.name(figure)).unwrap_or_default();
        let piece = subject(event).and_then(|figure| self.last_seen(figure));
        let square = piece.map_or(Square::new(0, 0), |piece| piece.base.place);
        let health = piece.map_or(0, |piece| piece.health.max(0));
        match event {
            Event::RoundBegan => say!(language, "replay-round", round = self.scene().round),
            Event::ActionCardDrawn { side, points } => {
                let player = capitalise(&self.player(side));
                say!(language, "replay-action-card-drawn", player, points)
            }
            Event::ReinforcementRolled { figure, roll, returns } => {
                self.reinforcement(figure, roll, returns)
            }
            Event::ReturnsStopped { figures } => {
                say!(language, "replay-returns-stopped", who = self.names(figures))
            }
            Event::EntranceRolled { entrance, .. } => {
                let entrance = rules.map.entrance(entrance).digit.to_string();
                say!(language, "replay-entrance-rolled", who, entrance)
            }
            Event::Entered { .. } => say!(language, "replay-entered", who, square),
            Event::NoRoom { way: EntryPoint::Entrance(entrance), .. } => {
                let entrance = rules.map.entrance(entrance).digit.to_string();
                say!(language, "replay-entrance-full", who, entrance)
            }
            Event::NoRoom { way: EntryPoint::Place(area), .. } => {
                let place = place(language, &rules.map, area);
                say!(language, "replay-place-full", who, place)
            }
            Event::InitiativeWon { side } => {
                say!(language, "replay-initiative", side = side.word())
            }
            Event::Activated { .. } => {
                say!(language, "replay-activated", who, square, health)
            }
            Event::Healed { wounds, .. } => {
                say!(language, "replay-healed", who, wounds, health)
            }
            Event::ReactionRolled { roll, .. } => say!(language, "replay-reaction", roll),
            Event::Ordered { figure, order } => self.order(figure, order),
            Event::Moved { from, opened, .. } => {
                let doors = language.and(opened.iter().map(|door| self.door(door)));
                let (to, opens) = (square, !opened.is_empty());
                say!(language, "replay-moved", who, from, to, opens, doors)
            }

            Event::ObjectiveTaken { objective, .. } => {
                let square = rules.map.terrain.marker(objective);
                say!(language, "replay-objective-taken", who, square)
            }
            Event::Escaped { .. } => say!(language, "replay-escaped", who),
            Event::Reached { place: area, .. } => {
                say!(language, "replay-reached", who, place = place(language, &rules.map, area))
            }
            Event::ItemTaken { .. } => say!(language, "replay-item-taken", who),
            Event::ItemDropped { square, .. } => {
                say!(language, "replay-item-dropped", who, square)
            }
            Event::ItemDelivered { place: area, .. } => {
                let place = place(language, &rules.map, area);
                say!(language, "replay-item-delivered", who, place)
            }
            Event::HoldChecked { task, manned, contested } => self.hold(task, manned, contested),
            Event::TaskDone { task } => self.task_done(task),
            Event::TriggerWentOff { trigger, by, roll, success } => {
                self.trigger(trigger, by, roll, success)
            }
            Event::Unlocked { lock } => self.unlocked(lock),
            Event::Brought { group } => self.brought(group),

            Event::NoVictim { figure, mode } => self.no_victim(figure, mode),
            Event::NoSacrifice { .. } => say!(language, "replay-no-sacrifice", who),
            Event::AbilityRolled { mode, level, .. } => {
                let (roll, ability) = (level as u8 + 1, ability_name(language, mode, level));
                let effect = ability_effect(language, mode, rules.ability(mode, level));
                say!(language, "replay-ability", roll, ability, effect)
            }
            Event::StanceTaken { level, .. } => {
                let ability = ability_name(language, Mode::Defensive, level);
                say!(language, "replay-stance", who, ability)
            }
            Event::BonusRolled { .. } | Event::BonusSettled { .. } => self.card_test(),
            Event::ActionCardSpent { side, on, points } => {
                let (player, own) = (capitalise(&self.player(side)), self.side(on) == side);
                say!(language, "replay-action-card-spent", player, own, who, points)
            }
            Event::Tested { figure, against, mode, sr, roll, success } => {
                self.test([figure, against], mode, sr, roll, success)
            }
            Event::RerollSpent => self.reroll(),
            Event::Wounded { figure, wounds, cause } => self.wound(figure, wounds, cause, health),
            Event::Sacrificed { .. } => say!(language, "replay-sacrificed", who),
            Event::DoorDestroyed { door } => {
                say!(language, "replay-door-destroyed", door = self.door(door))
            }
            Event::Removed { figure, .. } => self.removal(figure),

            Event::CardDrawn { card, moment } => self.card_drawn(card, moment),
            Event::CardHeld { card } => self.card_held(card),
            Event::CardPlayed { card, on } => self.card_played(card, on),
            Event::CardRolled { card, roll, success } => self.card_rolled(card, roll, success),
            Event::Turned { figure } => {
                say!(language, "replay-turned", who = self.names.name(figure))
            }
            Event::Ended { .. } => ending(language, self.game),
        }
    }

    fn returning_faces(&self, figure: FigureId) -> RangeInclusive<u8> {
        let (rules, round) = (self.rules, self.scene().round);
        let threshold = rules.profile_of(figure).reinforcement;
        rules.returns.faces(threshold, rules.readings.reinforcement_roll, round)
    }

    fn reinforcement(&self, figure: FigureId, roll: u8, returns: bool) -> String {
        let (language, who) = (self.language, self.name(figure));
        let faces = provisions::faces(language, self.returning_faces(figure));
        say!(language, "replay-reinforcement", who, roll, faces, returns)
    }
}
