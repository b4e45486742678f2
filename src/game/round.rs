//! The set-up, and the sequence of a round.

use wide::i32x8;

use super::dice::{Dice, Purpose, Stream};
use super::event::{Event, Observer};
use super::progress::Outcome;
use super::referee::Referee;
use super::state::{EntryPoint, Game, Queue};
use crate::board::{Base, FigureId, Id, Set};
use crate::rules::{Arrival, CounterOrder, DiceKey, EntranceId, Lasts, Side};

/// Why a referee has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// This Griffon has been activated, and waits for [`Referee::carry_out`].
    Griffon(FigureId),
    Over(Outcome),
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    /// Plays on until a Griffon needs an order, or the game is over.
    #[inline(always)]
    pub(crate) fn advance(&mut self) -> Pause {
        loop {
            if let Some(outcome) = self.game.outcome {
                return Pause::Over(outcome);
            }
            if let Some(outcome) = self.game.progress.decided {
                self.end(outcome);
            } else if let Some(figure) = self.game.next_to_activate() {
                match self.game.side_of(figure) {
                    Side::Scorpion => self.play_scorpion(figure),
                    Side::Griffon => {
                        self.activate(figure);
                        return Pause::Griffon(figure);
                    }
                }
            } else {
                self.turn_round();
            }
        }
    }

    /// Plays to the end, with the script giving every order.
    #[cfg(test)]
    pub(crate) fn play_out(&mut self) -> Outcome {
        loop {
            match self.advance() {
                Pause::Griffon(figure) => self.carry_out(figure, self.game.scripted_order(figure)),
                Pause::Over(outcome) => return outcome,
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
        self.draw_action_cards();
        self.game.events.boosts.retain(|(_, boost)| boost.lasts == Lasts::Life);
        self.set_off_round_triggers();
        self.roll_reinforcements();
        self.game.waiting.iter().for_each(|figure| self.enter(figure));
        self.deal_counters();
        self.try_held_cards_again();
        self.dice_for(Purpose::Initiative, DiceKey::default());
        self.game.turn = if self.dice.roll(2) == 1 { Side::Griffon } else { Side::Scorpion };
        self.tell(Event::InitiativeWon { side: self.game.turn });
    }

    fn draw_action_cards(&mut self) {
        let cards = self.game.rules.action_cards;
        let due = if self.game.round == 1 { cards.hand } else { cards.draw };
        self.dice_for(Purpose::ActionCards, DiceKey::default());
        for _ in 0..due.min(cards.hand - self.game.hand.len() as u8) {
            let points = self.dice.roll(cards.die);
            // The hand is kept sorted, so that the highest card is the last.
            self.game.hand.insert(self.game.hand.partition_point(|&held| held < points), points);
            self.tell(Event::ActionCardDrawn { points });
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
        let (game, dice) = (&self.game, &self.dice);
        let griffons = queue(game.side(Side::Griffon), |figure| match game.habits.order {
            CounterOrder::EngagedFirst => u32::from(!game.is_engaged(figure)),
            CounterOrder::WeakestFirst => game.health(figure).unsigned_abs().into(),
            CounterOrder::Roster => 0,
        });
        let scorpions = queue(game.side(Side::Scorpion), |figure| {
            let subject = game.rules.figure(figure).dice_key;
            dice.sort_key(Stream { round: game.round, ..Stream::once(Purpose::Shuffle, subject) })
                as u32
        });
        self.game.queues = [griffons, scorpions];
        self.game.counters = self.game.board.figures();
    }
}

/// The figures by ascending key, of which 24 bits count, and then in roster order, to be taken from the end.
#[inline(always)]
fn queue(figures: Set<FigureId>, key: impl Fn(FigureId) -> u32) -> Queue {
    let (mut keys, mut queue) = ([0; FigureId::LIMIT], Queue::default());
    for (entry, figure) in keys.iter_mut().zip(figures) {
        *entry = ((key(figure) & 0xff_ffff) << 6 | figure.index() as u32) as i32;
        queue.left += 1;
    }
    // A figure's place is the number of those after it. Counting takes no branch on the keys.
    for (eight, real) in keys.as_chunks::<8>().0.iter().zip(keys[..queue.left].chunks(8)) {
        let count =
            |after: i32x8, &key: &i32| after - i32x8::from_array(*eight).simd_lt(i32x8::splat(key));
        let places = keys[..queue.left].iter().fold(i32x8::ZERO, count).to_array();
        for (&key, place) in real.iter().zip(places) {
            queue.figures[place as usize % FigureId::LIMIT] =
                FigureId::new(key as usize % FigureId::LIMIT);
        }
    }
    queue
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
        let queue = &mut self.queues[side as usize];
        queue.left =
            queue.figures[..queue.left].iter().rposition(|&f| self.counters.contains(f))?;
        Some(queue.figures[queue.left])
    }
}
