//! The legal orders of an activated figure: every square that it can reach, and what it can do
//! there. Programs and people choose from this one list.

use super::decide::Decision;
use super::{Activation, Order};
use crate::board::{Base, Board, DoorId, FigureId, Grid, Id, Set, Square};
use crate::game::table::Game;
use crate::rules::{AbilityChoice, Action, Heading, Mode, Side, Target};

/// What a figure does once it has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// It walks, and takes a defensive stance.
    Guard,
    /// It goes further than a walk, and does nothing else.
    Run,
    /// It walks or charges, and attacks an enemy in contact.
    Strike,
    /// It walks, and fires.
    Shoot,
    Sacrifice,
}

/// One legal order, in short. [`LegalOrders::order`] works out the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub to: Square,
    pub deed: Deed,
    /// The first enemy that a blow or a shot is aimed at.
    pub victim: Option<FigureId>,
    /// What singles that enemy out.
    target: Target,
}

/// What a figure may do, each thing once. A run that a walk would do for is left out, and so is an
/// attack on nobody: a guard on the same square is never worse.
pub struct LegalOrders<'l> {
    game: &'l Game<'l>,
    decision: Decision<'l>,
    figure: FigureId,
    choices: &'l mut Vec<Choice>,
    /// The action by which it may sacrifice itself.
    sacrifice: Option<Action>,
    /// A Scorpion's last choice: its table's own order is always open to it.
    by_table: Option<Order>,
    /// The choice that comes nearest to what the figure's rows say.
    pub by_rows: Option<usize>,
}

impl Deed {
    pub fn mode(self) -> Mode {
        match self {
            Self::Guard => Mode::Defensive,
            Self::Run | Self::Sacrifice => Mode::Moving,
            Self::Strike => Mode::Offensive,
            Self::Shoot => Mode::Firing,
        }
    }
}

impl Choice {
    fn plain(to: Square, deed: Deed) -> Self {
        Self { to, deed, victim: None, target: Target::Nearest }
    }

    /// What any order comes to.
    pub fn of(game: &Game<'_>, figure: FigureId, order: &Order) -> Self {
        let (Order { action, movement, .. }, base) = (order, game.board.base(figure));
        if movement.opens.meets(game.board.closed_doors()) {
            let mut after = game.clone();
            movement.opens.iter().for_each(|door| after.board.open(door));
            return Self::of(&after, figure, order);
        }
        let (deed, victim) = match game.upshot(figure, base.moved_to(movement.to), action) {
            _ if action.sacrifice => (Deed::Sacrifice, None),
            (Mode::Offensive, Some(victim)) => (Deed::Strike, Some(victim)),
            (_, Some(victim)) => (Deed::Shoot, Some(victim)),
            (Mode::Defensive, None) => (Deed::Guard, None),
            (_, None) => (Deed::Run, None),
        };
        Self { to: movement.to, deed, victim, target: action.target }
    }
}

impl<'l> LegalOrders<'l> {
    /// The list is written into `choices`, so that one buffer serves a whole game.
    #[inline(always)]
    pub fn of(game: &'l Game<'l>, activation: Activation, choices: &'l mut Vec<Choice>) -> Self {
        let (figure, decision) = (activation.figure, Decision::new(game, activation.figure));
        let (sacrifice, by_table, by_rows) = (game.sacrifice_of(figure), None, None);
        let mut legal = Self { game, decision, figure, choices, sacrifice, by_table, by_rows };
        legal.list();
        legal.find_rows_own(activation);
        legal
    }

    /// Never empty: a figure can always guard where it stands.
    pub fn choices(&self) -> &[Choice] {
        self.choices
    }

    /// The order of a choice, with the figure's best ability. A Griffon may swap that for the basic
    /// one, except in a run.
    pub fn order(&mut self, index: usize) -> Order {
        if let Some(order) = self.by_table.filter(|_| index + 1 == self.choices.len()) {
            return order;
        }
        let Choice { to, deed, target, .. } = self.choices[index];
        let action = Action { target, ..self.action(deed) };
        let points = self.decision.points(&action);
        Order::new(action, self.decision.scout.move_to(to, points))
    }

    /// The order names its square, so the heading only tells a charge from a walk.
    #[inline(always)]
    fn action(&self, deed: Deed) -> Action {
        if let (Deed::Sacrifice, Some(action)) = (deed, self.sacrifice) {
            return action;
        }
        Action {
            heading: if deed == Deed::Strike { Heading::Enemy } else { Heading::Stay },
            mode: Some(deed.mode()),
            ability: self.game.ability_of(self.figure, deed.mode()),
            sacrifice: false,
            target: Target::Nearest,
        }
    }

    #[inline(never)]
    fn list(&mut self) {
        self.choices.clear();
        let (game, base) = (self.game, self.game.board.base(self.figure));
        let [walk, run] = [Deed::Guard, Deed::Run].map(|deed| self.points(deed));
        let (walks, runs) = (self.decision.scout.reach(walk), self.decision.scout.reach(run));
        runs.each_around(base.place, run, |to| {
            let deed = if walks.contains(to) { Deed::Guard } else { Deed::Run };
            self.choices.push(Choice::plain(to, deed));
        });
        self.list_contacts(Deed::Strike, (walk, &walks));
        if self.sacrifice.is_some() {
            self.list_contacts(Deed::Sacrifice, (run, &runs));
        }
        if game.profile(self.figure).range > 0 {
            self.list_shots(&walks, walk);
        }
    }

    fn points(&self, deed: Deed) -> usize {
        self.decision.points(&self.action(deed))
    }

    /// The blows or the sacrifices, from each place in contact with an enemy. The reach of some
    /// points is `known`, which are mostly the right ones.
    #[inline(always)]
    fn list_contacts(&mut self, deed: Deed, known: (usize, &Grid)) {
        let (game, points) = (self.game, self.points(deed));
        let (base, enemies) = (game.board.base(self.figure), game.enemies_of(self.figure));
        let near = game.board.around(base, points + 1, enemies);
        if near.is_empty() {
            return;
        }
        let reach = if points == known.0 { known.1 } else { &self.decision.scout.reach(points) };
        for enemy in near {
            for &to in &game.board.routes_to(enemy, base.size).targets {
                let victims = game.board.in_contact(base.moved_to(to)) & enemies;
                // A place beside several enemies is listed for the first of them.
                if !reach.contains(to) || victims.first() != Some(enemy) {
                    continue;
                }
                match deed {
                    Deed::Sacrifice => self.choices.push(Choice::plain(to, deed)),
                    _ => self.list_attacks(to, deed, victims, |one| game.health(one) as usize),
                }
            }
        }
    }

    #[inline(always)]
    fn list_shots(&mut self, walks: &Grid, walk: usize) {
        let (game, figure, board) = (self.game, self.figure, &self.game.board);
        let (base, enemies) = (board.base(figure), game.enemies_of(figure));
        let range = usize::from(game.profile(figure).range);
        let friends = board.figures() - enemies - Set::only(figure);
        let allowed = board.around(base, walk + range, enemies).filter(|enemy| {
            game.rules.readings.fire_into_melee
                || !board.in_contact(board.base(enemy)).meets(friends)
        });
        if allowed.is_empty() {
            return;
        }
        let mut opened: Option<(Set<DoorId>, Board<'_>)> = None;
        let mut lengths = [0_u8; FigureId::LIMIT];
        let may_open = board.has_door_around(base, walk);
        board.each_in_range((walks, base, walk), allowed, range, |to, near| {
            let there = base.moved_to(to);
            if board.in_contact(there).meets(enemies) {
                return;
            }
            let board =
                if may_open { self.board_after(there, near, walk, &mut opened) } else { board };
            let open = near.filter(|enemy| {
                let length = board.shot(figure, there, enemy, range);
                length.inspect(|&length| lengths[enemy.index()] = length as u8).is_some()
            });
            self.list_attacks(to, Deed::Shoot, open, |enemy| lengths[enemy.index()].into());
        });
    }

    /// The board for a shot at some enemies: the walk may have opened a door on the way to them.
    #[inline(always)]
    fn board_after<'b>(
        &mut self,
        there: Base,
        enemies: Set<FigureId>,
        walk: usize,
        opened: &'b mut Option<(Set<DoorId>, Board<'l>)>,
    ) -> &'b Board<'l> {
        let board = &self.game.board;
        if !enemies.iter().any(|enemy| board.has_door_between(there, board.base(enemy))) {
            return board;
        }
        let doors = self.decision.scout.move_to(there.place, walk).opens;
        if doors.is_empty() {
            return board;
        }
        opened.take_if(|(known, _)| *known != doors);
        let (_, after) = opened.get_or_insert_with(|| (doors, *board));
        doors.iter().for_each(|door| after.open(door));
        after
    }

    /// An attack on each of the enemies that a row's `target` could single out. Among those that it
    /// picks, the victim is the first by `rank`.
    #[inline(always)]
    fn list_attacks(
        &mut self,
        to: Square,
        deed: Deed,
        enemies: Set<FigureId>,
        rank: impl Fn(FigureId) -> usize,
    ) {
        let (game, enemies) = (self.game, enemies.preferring(self.game.progress.wanted));
        if enemies.iter().nth(1).is_none() {
            let choice = Choice { victim: enemies.first(), ..Choice::plain(to, deed) };
            return self.choices.extend(choice.victim.map(|_| choice));
        }
        let types = enemies.iter().map(|enemy| Target::Type(game.rules.figure(enemy).profile));
        let mut unlisted = enemies;
        for target in [Target::Nearest, Target::Weakest, Target::Carrier].into_iter().chain(types) {
            if unlisted.is_empty() {
                return;
            }
            let victim = game.pick(enemies, target).iter().min_by_key(|&enemy| rank(enemy));
            if let Some(victim) = victim.filter(|&victim| unlisted.contains(victim)) {
                unlisted.remove(victim);
                self.choices.push(Choice { to, deed, victim: Some(victim), target });
            }
        }
    }

    #[inline(never)]
    fn find_rows_own(&mut self, activation: Activation) {
        let Some(order) = self.decision.by_rows(activation) else { return };
        if activation.side == Side::Scorpion {
            (self.by_table, self.by_rows) = (Some(order), Some(self.choices.len()));
            return self.choices.push(Choice::of(self.game, self.figure, &order));
        }
        let fits = |choice: &Choice| match order.action.mode {
            _ if order.action.sacrifice => choice.deed == Deed::Sacrifice,
            Some(mode) => choice.deed != Deed::Sacrifice && choice.deed.mode() == mode,
            None => choice.victim.is_some(),
        };
        let there = self.choices.iter().enumerate().filter(|(_, one)| one.to == order.movement.to);
        let nearest = there.min_by_key(|(_, one)| (!fits(one), one.target != order.action.target));
        self.by_rows = nearest.map(|(index, _)| index);
    }
}

impl Game<'_> {
    /// A Scorpion may sacrifice itself as its table would, and a Griffon at a run.
    #[inline(always)]
    fn sacrifice_of(&self, figure: FigureId) -> Option<Action> {
        let (mode, ability) = match self.side_of(figure) {
            Side::Griffon if self.profile(figure).sacrifice == 0 => return None,
            Side::Griffon => (Some(Mode::Moving), AbilityChoice::Best),
            Side::Scorpion => {
                let own = self.table_actions(figure).find(|action| action.sacrifice)?;
                (own.mode, own.ability)
            }
        };
        let (heading, target) = (Heading::Enemy, Target::Nearest);
        Some(Action { heading, mode, ability, sacrifice: true, target })
    }
}
