//! A game in which a person plays the Griffons.
//!
//! It is no more than its rules, its dice and the person's entries. Each answer plays it again from
//! the start, so nothing is kept between two, and a game can stop even in the middle of an attack.

mod coach;
mod entry;
mod host;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use coach::{Coach, Hint, Mistake};
pub(crate) use entry::{Command, Entry, Illegal};
pub(crate) use host::{Host, Terms};
pub(crate) use turn::Turn;

use std::ops::ControlFlow;
use std::slice;

use itertools::Itertools;

use super::{Moment, Recorder};
use crate::board::{FigureId, Id};
use crate::game::{Attack, Choice, Event, Game, KeyedDice, Observer, Order, Outcome, Referee};
use crate::player::Agent;
use crate::rules::Side;

/// What a game waits for.
pub(crate) enum Prompt<'r> {
    /// An order for any Griffon that has its counter. By habit it would be the one that is called.
    Order {
        game: Box<Game<'r>>,
        called: FigureId,
    },
    Card(CardOffer),
    Over(Outcome),
}

/// An attack whose odds one of the Griffons' cards can change.
pub(crate) struct CardOffer {
    pub(crate) attack: Attack,
    /// It is a Scorpion's, so that a card is an Entrave.
    pub(crate) hinders: bool,
    /// Its chance with no card, and then with each that changes it.
    pub(crate) chances: Vec<(Option<u8>, f64)>,
}

pub(crate) struct Sitting<'r> {
    /// Those that the person had not seen, and any ending.
    pub(crate) moments: Vec<Moment>,
    /// How many there have been in all.
    pub(crate) seen: usize,
    /// A checksum of the moves and the tests, to know that a stored game goes as it did before.
    pub(crate) check: u32,
    pub(crate) prompt: Prompt<'r>,
    /// The cards are left to a habit.
    pub(crate) by_habit: bool,
    /// The person's orders so far.
    pub(super) given: Vec<(Turn<'r>, Choice, Order)>,
}

impl<'r> Sitting<'r> {
    pub(super) fn play(
        game: Game<'r>,
        dice: KeyedDice,
        scorpions: &mut dyn Agent,
        entries: &[Entry],
        seen: usize,
    ) -> Result<Self, Illegal> {
        let person = Person { entries: entries.iter(), seen, ..Person::default() };
        let mut referee = Referee { game, dice, observer: person };
        let mut given: Vec<(Turn<'r>, Choice, Order)> = Vec::new();
        let prompt = loop {
            if let Some(halt) = referee.observer.halt.take() {
                break Prompt::Card(halt?);
            }
            let called = match referee.call() {
                ControlFlow::Continue(called) => called,
                ControlFlow::Break(_) if referee.observer.answer(false).is_some() => {
                    Err(Illegal::Over)?
                }
                ControlFlow::Break(outcome) => break Prompt::Over(outcome),
            };
            if referee.game.side_of(called) == Side::Scorpion {
                let Some(activation) = referee.activate(called) else { continue };
                let order = scorpions.order(&referee.game, activation);
                referee.carry_out(activation, &order);
                continue;
            }
            let command = match referee.observer.answer(false) {
                Some(Entry::Order(command)) => command,
                Some(_) => return Err(Illegal::OrderAwaited),
                None => break Prompt::Order { game: Box::new(referee.game), called },
            };
            let turn = Turn::of(&referee.game, command.figure)?;
            let (choice, order) = turn.order(command)?;
            referee.activate(turn.activation.figure);
            referee.carry_out(turn.activation, &Some(order));
            given.push((turn, choice, order));
        };
        let Person { recorder, events, check, by_habit, .. } = referee.observer;
        let (moments, check) = (recorder.moments, check.finalize());
        Ok(Self { moments, seen: events, check, prompt, by_habit, given })
    }
}

#[derive(Default)]
struct Person<'e> {
    entries: slice::Iter<'e, Entry>,
    events: usize,
    /// To record an event costs far more than to play it, so these first ones are only counted.
    seen: usize,
    check: crc32fast::Hasher,
    recorder: Recorder,
    by_habit: bool,
    /// A card is awaited, or was refused. The rest of that activation is played unseen, and dropped.
    halt: Option<Result<CardOffer, Illegal>>,
}

impl Person<'_> {
    /// The answer to a question. Where a card is the question, a habit that is taken up answers it.
    fn answer(&mut self, is_card: bool) -> Option<Entry> {
        loop {
            let entry = *self.entries.next()?;
            let Entry::Habit { on } = entry else { return Some(entry) };
            self.by_habit = on;
            if on && is_card {
                return Some(entry);
            }
        }
    }
}

impl Observer for Person<'_> {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let is_secret = matches!(event, Event::ActionCardDrawn { side: Side::Scorpion, .. });
        if self.halt.is_some() || is_secret {
            return;
        }
        self.events += 1;
        if self.events > self.seen || matches!(event, Event::Ended { .. }) {
            self.recorder.see(event, game);
        }
        let [first, second] = match event {
            Event::Moved { figure, .. } | Event::Entered { figure } => {
                let place = game.board.base(figure).place;
                [place.x(), place.y()].map(|along| along as u8)
            }
            Event::Tested { sr, roll, .. } => [sr as u8, roll],
            Event::Wounded { figure, wounds, .. } => [figure.index() as u8, wounds as u8],
            _ => return,
        };
        self.check.update(&[first, second]);
    }

    fn spends(&mut self, side: Side, on: Attack, habit: Option<u8>, game: &Game<'_>) -> Option<u8> {
        if side == Side::Scorpion || self.by_habit || self.halt.is_some() {
            return habit;
        }
        let offer = CardOffer::of(game, on)?;
        self.halt = Some(match self.answer(true) {
            None => Ok(offer),
            Some(Entry::Habit { .. }) => return habit,
            Some(Entry::Card { points }) if offer.chances.iter().any(|one| one.0 == points) => {
                return points;
            }
            Some(Entry::Card { .. }) => Err(Illegal::NoSuchCard),
            Some(Entry::Order(_)) => Err(Illegal::CardAwaited),
        });
        None
    }
}

impl CardOffer {
    fn of(game: &Game<'_>, attack: Attack) -> Option<Self> {
        let hinders = game.side_of(attack.figure) == Side::Scorpion;
        let chance = |points: u8| {
            game.chance(attack.figure, attack.sr + i32::from(points) * if hinders { -1 } else { 1 })
        };
        let cards = game.hand(Side::Griffon).into_iter().dedup();
        let useful = cards.filter(|&points| chance(points) != chance(0));
        let chances = [None].into_iter().chain(useful.map(Some));
        let chances = chances.map(|card| (card, chance(card.unwrap_or(0)))).collect_vec();
        (chances.len() > 1).then_some(Self { attack, hinders, chances })
    }
}
