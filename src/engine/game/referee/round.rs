//! The set-up, and the sequence of a round.

use std::ops::ControlFlow;

use super::Referee;
use crate::board::{Base, FigureId, Id};
use crate::game::dice::{Dice, Purpose, Stream};
use crate::game::event::{Event, Observer};
use crate::game::orders::Activation;
use crate::game::table::{EntryPoint, Game, Outcome, Queue};
use crate::rules::{Arrival, CounterOrder, Cue, DiceKey, EntranceId, Lasts, Side};

/// Why a referee has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// A figure waits for [`Referee::carry_out`].
    Decision(Activation),
    Over(Outcome),
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    /// Plays on until a figure needs an order, or the game is over.
    #[inline(always)]
    pub fn advance(&mut self) -> Pause {
        loop {
            let figure = match self.call() {
                ControlFlow::Continue(figure) => figure,
                ControlFlow::Break(outcome) => return Pause::Over(outcome),
            };
            if let Some(activation) = self.activate(figure) {
                return Pause::Decision(activation);
            }
        }
    }

    /// Plays on until a figure's counter comes up, or the game is over.
    #[inline(always)]
    pub fn call(&mut self) -> ControlFlow<Outcome, FigureId> {
        loop {
            if let Some(outcome) = self.game.outcome {
                return ControlFlow::Break(outcome);
            }
            if let Some(outcome) = self.game.progress.decided {
                self.end(outcome);
            } else if let Some(figure) = self.game.next_to_activate() {
                return ControlFlow::Continue(figure);
            } else {
                self.turn_round();
            }
        }
    }

    /// Ends the set-up or a round, and begins the next round unless that ends the game.
    #[inline(never)]
    fn turn_round(&mut self) {
        let mission = &self.game.rules.mission;
        if self.game.round == 0 {
            self.finish_set_up();
        } else {
            self.end_round();
        }
        if let Some(outcome) = self.game.progress.decided {
            self.end(outcome);
        } else if self.game.round < mission.rounds {
            self.begin_round();
        } else {
            self.end(if mission.has_tasks() { Outcome::Time } else { Outcome::Win });
        }
    }

    fn finish_set_up(&mut self) {
        let rules = self.game.rules;
        for figure in rules.force(Side::Scorpion) {
            if rules.figure(figure).arrival == Arrival::Entrance {
                self.roll_first_entrance(figure);
            }
        }
        // Only a mission with no kill left to make can begin with a task that is met.
        if rules.mission.tasks.first().is_some_and(|task| task.steps() == 0) {
            self.settle_mission();
        }
    }

    fn begin_round(&mut self) {
        self.game.round += 1;
        self.tell(Event::RoundBegan);
        self.draw_action_cards(Side::Griffon);
        if self.game.rules.action_cards.scorpions {
            self.draw_action_cards(Side::Scorpion);
        }
        self.game.events.boosts.retain(|(_, boost)| boost.lasts == Lasts::Life);
        self.set_off(Cue::Round(self.game.round));
        self.roll_reinforcements();
        self.game.waiting.iter().for_each(|figure| self.enter(figure));
        self.deal_counters();
        self.try_held_cards_again();
        self.dice_for(Purpose::Initiative, DiceKey::default());
        self.game.turn = if self.dice.roll(2) == 1 { Side::Griffon } else { Side::Scorpion };
        self.tell(Event::InitiativeWon { side: self.game.turn });
    }

    fn draw_action_cards(&mut self, side: Side) {
        let cards = self.game.rules.action_cards;
        let due = if self.game.round == 1 { cards.hand } else { cards.draw };
        self.draw_into_hand(side, due.min(cards.hand - self.game.hands[side].len() as u8));
    }

    /// Deals a side as many cards as it holds, for a player who must not know its real ones.
    pub fn redraw_hand(&mut self, side: Side) {
        let held = self.game.hands[side].take().len();
        self.draw_into_hand(side, held as u8);
    }

    fn draw_into_hand(&mut self, side: Side, count: u8) {
        self.dice_for(Purpose::ActionCards, DiceKey(side as u64));
        for _ in 0..count {
            let points = self.dice.roll(self.game.rules.action_cards.die);
            self.game.hands[side].push(points);
            self.tell(Event::ActionCardDrawn { side, points });
        }
    }

    fn roll_reinforcements(&mut self) {
        let (rules, round) = (self.game.rules, self.game.round);
        let (mut room, mut lost) = (rules.returns.limit, self.game.lost);
        while let Some(figure) = lost.first() {
            if room == 0 {
                return self.tell(Event::ReturnsStopped { figures: lost });
            }
            lost.remove(figure);
            self.dice_for(Purpose::Reinforcement, rules.figure(figure).dice_key);
            let (roll, threshold) = (self.d10(), self.game.profile(figure).reinforcement);
            let faces = rules.returns.faces(threshold, rules.readings.reinforcement_roll, round);
            let returns = faces.contains(&roll);
            self.tell(Event::ReinforcementRolled { figure, roll, returns });
            if returns {
                room -= 1;
                self.roll_entrance(figure);
            }
        }
    }

    /// The same entrance, whether the figure comes at set-up or is brought in any round.
    pub(super) fn roll_first_entrance(&mut self, figure: FigureId) {
        let subject = self.game.rules.figure(figure).dice_key;
        self.dice.turn_to(Stream::once(Purpose::Reinforcement, subject));
        self.roll_entrance(figure);
    }

    /// The figure starts to wait at a random entrance.
    pub(super) fn roll_entrance(&mut self, figure: FigureId) {
        let roll = self.dice.roll(self.game.rules.map.entrances.len() as u8);
        let entrance = EntranceId::new(usize::from(roll - 1));
        self.game.wait(figure, EntryPoint::Entrance(entrance));
        self.tell(Event::EntranceRolled { figure, entrance });
    }

    /// A waiting figure enters, if there is room.
    pub(super) fn enter(&mut self, figure: FigureId) {
        let (map, game) = (&self.game.rules.map, &mut self.game);
        let (way, size) = (game.fighter(figure).way.expect("it waits"), game.profile(figure).size);
        let is_free = |&base: &Base| game.board.is_free(base);
        let room = match way {
            EntryPoint::Entrance(entrance) => map.entrance(entrance).bases(size).find(is_free),
            EntryPoint::Place(place) => map.layout().area(place).bases_within(size).find(is_free),
        };
        let Some(base) = room else { return self.tell(Event::NoRoom { figure, way }) };
        game.waiting.remove(figure);
        game.stand(figure, game.rules.figure(figure).side, base);
        self.tell(Event::Entered { figure });
        self.check_first_contact(figure);
    }

    fn deal_counters(&mut self) {
        let (game, dice) = (&mut self.game, &self.dice);
        for side in Side::ALL {
            let figures = game.side(side);
            game.queues[side] = match game.habits[side].order {
                Some(CounterOrder::EngagedFirst) => {
                    Queue::of(figures, |figure| u32::from(!game.is_engaged(figure)))
                }
                Some(CounterOrder::WeakestFirst) => {
                    Queue::of(figures, |figure| game.health(figure).unsigned_abs().into())
                }
                Some(CounterOrder::Roster) => Queue::of(figures, |_| 0),
                None => Queue::of(figures, |figure| {
                    let once = Stream::once(Purpose::Shuffle, game.rules.figure(figure).dice_key);
                    dice.sort_key(Stream { round: game.round, ..once }) as u32
                }),
            };
        }
        game.counters = game.board.figures();
    }
}

impl Game<'_> {
    /// The next figure with a counter: of the side whose turn it is, or else of the other.
    fn next_to_activate(&mut self) -> Option<FigureId> {
        if self.counters.is_empty() {
            return None;
        }
        let has_counter = self.counters.meets(self.side(self.turn));
        let side = if has_counter { self.turn } else { self.turn.other() };
        self.turn = side.other();
        self.queues[side].next(self.counters)
    }
}
