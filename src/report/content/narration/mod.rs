//! A recorded game in words, with every die roll.

mod cards;
mod combat;
mod ending;
mod line;
mod orders;
mod standing;

use derive_more::Deref;
use itertools::chain;
pub(crate) use line::Line;
use line::subject;

use crate::board::{DoorId, FigureId, Id, Set, Square};
use crate::game::{EntryPoint, Event};
use crate::report::wording::{Rulebook, capitalise, say, spaced};
use crate::rules::{Mode, ScriptId, Side};
use crate::study::{Moment, Piece};

/// Tells a game, or a part of one. `script` is the one whose rows give the Griffons' orders.
pub(crate) fn narrate<'m>(
    book: &Rulebook<'_>,
    moments: &'m [Moment],
    is_duel: bool,
    script: Option<ScriptId>,
) -> Vec<Line<'m>> {
    let last_seen = vec![None; book.rules.roster.len()];
    let mut narrator = Narrator { book, moments, is_duel, script, now: 0, last_seen };
    (0..moments.len()).filter_map(|now| narrator.tell(now)).collect()
}

#[derive(Deref)]
struct Narrator<'b, 'm> {
    #[deref]
    book: &'b Rulebook<'b>,
    moments: &'m [Moment],
    is_duel: bool,
    script: Option<ScriptId>,
    /// The index of the moment that is being told.
    now: usize,
    /// By figure, so that one that has just left the board can still be named and placed.
    last_seen: Vec<Option<Piece>>,
}

impl<'m> Narrator<'_, 'm> {
    fn tell(&mut self, now: usize) -> Option<Line<'m>> {
        self.now = now;
        let moment = self.moment();
        for &piece in &moment.scene.pieces {
            self.last_seen[piece.figure.index()] = Some(piece);
        }
        let Some(event) = moment.event else { return self.weighing() };
        let piece = match event {
            Event::Removed { figure, .. } | Event::Escaped { figure } => self.last_seen(figure),
            _ => subject(event).and_then(|figure| moment.scene.piece(figure).copied()),
        };
        let (figure, base) = (subject(event), piece.map(|piece| piece.base));
        let (text, rolls) = (self.sentence(event)?, self.rolls(event));
        Some(Line { moment, text, figure, base, rolls, orders: Vec::new() })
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
    fn player(&self, side: Side) -> String {
        say!(self, "replay-side", side, thinks = self.is_duel)
    }

    fn moment(&self) -> &'m Moment {
        &self.moments[self.now]
    }

    /// The events before this one, the latest first.
    fn past(&self) -> impl Iterator<Item = Event> {
        self.moments[..self.now].iter().rev().filter_map(|moment| moment.event)
    }

    fn last_seen(&self, figure: FigureId) -> Option<Piece> {
        self.last_seen[figure.index()]
    }

    fn side(&self, figure: FigureId) -> Side {
        self.last_seen(figure).map_or(self.rules.figure(figure).side, |piece| piece.side)
    }

    fn who(&self, figure: FigureId) -> String {
        self.name_on(figure, self.side(figure))
    }

    fn door(&self, door: DoorId) -> String {
        say!(self, "replay-door", square = self.rules.map.terrain.door_squares(door)[0])
    }

    /// None for an event that has no line.
    fn sentence(&self, event: Event) -> Option<String> {
        let (rules, scene) = (self.rules, &self.moment().scene);
        let who = subject(event).map(|figure| self.who(figure)).unwrap_or_default();
        let piece = subject(event).and_then(|figure| self.last_seen(figure));
        let square = piece.map_or(Square::new(0, 0), |piece| piece.base.place);
        let health = piece.map_or(0, |piece| piece.health.max(0));
        let player = |side: Side| capitalise(&self.player(side));
        let at = |area| self.place(area);
        let list = |figures: Set<FigureId>| self.and(figures.iter().map(|one| self.who(one)));
        let digit = |entrance| rules.map.entrance(entrance).digit.to_string();
        Some(match event {
            Event::RoundBegan => say!(self, "replay-round", round = scene.round),
            Event::ActionCardDrawn { side, points } => {
                say!(self, "replay-action-card-drawn", player = player(side), points)
            }
            Event::ReinforcementRolled { figure, roll, returns } => {
                let (threshold, reading) =
                    (rules.profile_of(figure).reinforcement, rules.readings.reinforcement_roll);
                let faces = rules.returns.faces(threshold, reading, scene.round);
                // The engine rolls this die whatever the rules, so that variants share their luck.
                let faces = (!faces.is_empty()).then(|| self.faces(faces))?;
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
                let (done, steps) =
                    (scene.progress.steps_done(task, rules), rules.mission.task(task).steps());
                say!(self, "replay-hold", manned, contested, done, steps)
            }
            Event::TaskDone { task } => {
                say!(self, "replay-task-done", number = task.index() + 1, task = self.task(task))
            }
            Event::TriggerWentOff { trigger, by, roll, success } => {
                let trigger = rules.mission.trigger(trigger);
                let cue = match by {
                    Some(_) => say!(self, "replay-trigger-by", name = spaced(&trigger.key), who),
                    None => say!(self, "replay-trigger", name = spaced(&trigger.key)),
                };
                let (Some(roll), threshold) = (roll, trigger.threshold) else { return Some(cue) };
                say!(self, "replay-trigger-roll", cue, roll, threshold, success)
            }
            Event::Unlocked { lock } => {
                let (name, count, doors) = self.lock(lock);
                say!(self, "replay-unlocked", name, count, doors)
            }
            Event::Brought { group } => {
                let group = rules.mission.group(group);
                say!(self, "replay-brought", name = spaced(&group.key), who = list(group.figures))
            }

            Event::NoVictim { figure, mode } => self.no_victim(figure, mode),
            Event::NoSacrifice { .. } => say!(self, "replay-no-sacrifice", who),
            Event::AbilityRolled { mode, level, .. } => {
                let (roll, ability) = (level as u8 + 1, self.ability_name(mode, level));
                let effect = self.ability_effect(mode, level);
                say!(self, "replay-ability", roll, ability, effect)
            }
            Event::StanceTaken { level, .. } => {
                let ability = self.ability_name(Mode::Defensive, level);
                say!(self, "replay-stance", who, ability)
            }
            // The links of an action-card test are told as one step, at its end.
            Event::BonusRolled { .. } => return None,
            Event::BonusSettled { bonus, .. } => self.card_test(bonus)?,
            Event::ActionCardSpent { side, on, points } => {
                let own = self.side(on) == side;
                say!(self, "replay-action-card-spent", player = player(side), own, who, points)
            }
            Event::Tested { against, mode, sr, roll, success, .. } => {
                let (enemy, result) = (self.who(against), combat::result(mode, sr, roll, success));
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
                let figure = self.card_figure(rules.card(card).on);
                say!(self, "replay-card-held", card = rules.card(card).name, figure)
            }
            Event::CardPlayed { card, on } => self.card_played(card, on),
            Event::CardRolled { card, roll, success } => self.card_rolled(card, roll, success),
            Event::Turned { figure } => say!(self, "replay-turned", who = self.name(figure)),
            Event::Ended { outcome } => self.ending(outcome),
        })
    }
}
