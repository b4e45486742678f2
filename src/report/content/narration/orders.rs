//! Orders: why each was given, what it heads for, and which others were weighed.

use itertools::{Itertools, chain};

use super::Narrator;
use super::line::{Line, WeighedOrder, subject};
use crate::board::{FigureId, Goal, Id};
use crate::game::{Choice, Event, Order};
use crate::report::wording::rows::{Approach, RowWording};
use crate::report::wording::{capitalise, say};
use crate::rules::{Action, Heading, Mode, Row, Side};
use crate::study::Destination;

impl<'m> Narrator<'_, 'm> {
    pub(super) fn order(&self, figure: FigureId, order: Order) -> String {
        let Some((number, row)) = self.row(figure, order) else {
            let choice = self.moment().choice.expect("an order comes to something");
            return say!(self, "replay-own-order", action = self.chosen(figure, order, choice));
        };
        let (wording, action) = (self.wording(figure), self.action(figure, order));
        let given = match wording.conditions(row) {
            Some(why) => say!(self, "replay-row", number, why, action),
            None => say!(self, "replay-last-row", number, action),
        };
        chain!([given], wording.prey(order.action), self.hindrance(figure, order)).join(" ")
    }

    /// The row that gave an order, numbered as the play aid does. A player who weighs orders follows no row.
    fn row(&self, figure: FigureId, order: Order) -> Option<(usize, &Row)> {
        let rows = match self.side(figure) {
            Side::Scorpion if self.is_duel => return None,
            Side::Scorpion => &self.rules.tables[self.last_seen(figure)?.reactions?.index()].rows,
            Side::Griffon => &self.rules.script(self.script?).rows,
        };
        let (index, playable) = (usize::from(order.row?), self.wording(figure).playable(rows));
        let position = playable.iter().position(|&(other, _)| other == index)?;
        Some((position + 1, &rows[index]))
    }

    fn wording(&self, figure: FigureId) -> RowWording<'_> {
        let stride = self.last_seen(figure).map_or(0, |piece| piece.stride);
        RowWording { stride, ..self.rows(Some(self.rules.profile_of(figure))) }
    }

    fn stays(&self, figure: FigureId, order: Order) -> bool {
        self.last_seen(figure).is_some_and(|piece| piece.base.place == order.movement.to)
    }

    fn action(&self, figure: FigureId, order: Order) -> String {
        let (wording, bearing) = (self.wording(figure), self.moment().bearing);
        let is_engaged = self.last_seen(figure).is_some_and(|piece| piece.is_engaged);
        let reached = bearing.filter(|bearing| bearing.distance == Some(0));
        let approach = match (reached.map(|bearing| bearing.goal), self.stays(figure, order)) {
            (Some(Goal::Contact(_) | Goal::Door(_)), true) => Approach::StillInContact,
            (Some(Goal::Contact(_) | Goal::Door(_)), false) => Approach::IntoContact,
            (Some(_), true) => Approach::StillOnGoal,
            _ if order.action.heading == Heading::Stay && is_engaged => Approach::StillInContact,
            _ => Approach::Towards,
        };
        let named = bearing.and_then(|bearing| self.goal(bearing.goal));
        wording.action(order.action, &named.unwrap_or_else(|| wording.goal(order.action)), approach)
    }

    /// An order that a player has picked, by its square and its victim.
    fn chosen(&self, figure: FigureId, order: Order, choice: Choice) -> String {
        let wording = RowWording { lesser: order.lesser, ..self.wording(figure) };
        let (mode, runs) = (choice.deed.mode(), order.action.mode == Some(Mode::Moving));
        let movement = match self.stays(figure, order) {
            true => say!(self, "rule-stay"),
            false => say!(self, "replay-go", square = choice.to, runs),
        };
        let Some(victim) = choice.victim else {
            return wording.then(movement, Action { mode: Some(mode), ..order.action }, true);
        };
        let aim = say!(self, "replay-aim", victim = self.who(victim), fires = mode == Mode::Firing);
        say!(self, "rule-move-then", movement, deed = wording.using(aim, order.action, mode))
    }

    /// None where there is no one figure or objective to name.
    fn goal(&self, goal: Goal) -> Option<String> {
        Some(match goal {
            Goal::Contact(figures) => self.who(figures.iter().exactly_one().ok()?),
            Goal::Markers(markers) => {
                let marker = markers.iter().exactly_one().ok()?;
                say!(self, "replay-objective", square = self.rules.map.terrain.marker(marker))
            }
            Goal::Door(door) => self.door(door),
            Goal::Square(square) => say!(self, "replay-item", square),
            Goal::Area(area) => self.place(area),
        })
    }

    /// Why a figure gets no nearer than it does.
    fn hindrance(&self, figure: FigureId, order: Order) -> Option<String> {
        let stays = self.stays(figure, order);
        Some(match self.moment().bearing {
            Some(Destination { goal: Goal::Contact(nobody), .. }) if nobody.is_empty() => {
                say!(self, "replay-nobody-there")
            }
            Some(Destination { distance: None, .. }) if stays => say!(self, "replay-no-route"),
            Some(Destination { escorts: true, .. }) => say!(self, "replay-escorts"),
            Some(Destination { distance: Some(0), .. }) => return None,
            _ if !stays || order.action.heading == Heading::Stay => return None,
            _ => say!(self, "replay-no-better-square"),
        })
    }

    /// None where there was no choice.
    pub(super) fn weighing(&self) -> Option<Line<'m>> {
        let moment = Some(self.moment()).filter(|moment| moment.weighed.len() > 1)?;
        let figure = subject(self.past().find(|event| matches!(event, Event::Activated { .. }))?)?;
        let (side, base) = (self.side(figure), self.last_seen(figure).map(|piece| piece.base));
        let orders = moment.weighed.iter().enumerate().map(|(rank, one)| {
            let (order, usual) = (self.chosen(figure, one.order, one.choice), one.is_scripted);
            let text = say!(self, "replay-weighed", order, chosen = rank == 0, usual, side);
            WeighedOrder { weighed: *one, order, text }
        });
        let (player, rivals) = (capitalise(&self.player(side)), moment.weighed.len() - 1);
        let (text, orders) = (say!(self, "replay-weighing", player, rivals), orders.collect());
        Some(Line { moment, text, figure: Some(figure), base, rolls: Vec::new(), orders })
    }
}
