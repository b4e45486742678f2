//! Orders: why each was given, what it heads for, and which others were weighed.

use itertools::{Itertools, chain};

use super::line::{Line, WeighedOrder, subject};
use super::narrator::Narrator;
use crate::board::{FigureId, Goal, Id, Set};
use crate::game::{Choice, Event, Order};
use crate::player::Weighed;
use crate::report::wording::places::place;
use crate::report::wording::rows::{Approach, RowWording};
use crate::report::wording::say;
use crate::report::wording::text::capitalise;
use crate::rules::{Action, Heading, Mode, Row, Side};
use crate::study::Destination;

impl<'r> Narrator<'r> {
    pub(super) fn order(&self, figure: FigureId, order: Option<Order>) -> String {
        let language = self.language;
        let Some(order) = order else { return say!(language, "replay-no-order") };
        let Some((number, row)) = self.row(figure, order) else {
            let choice = self.moment().choice.expect("an order comes to something");
            return say!(language, "replay-own-order", action = self.chosen(figure, order, choice));
        };
        let bearing = self.moment().bearing;
        let action = self.action(figure, order, bearing);
        let given = match self.wording(figure).conditions(row) {
            Some(why) => say!(language, "replay-row", number, why, action),
            None => say!(language, "replay-last-row", number, action),
        };
        let hindrance = self.hindrance(figure, order, bearing);
        let prey = self.wording(figure).prey(order.action);
        chain!([given], prey, hindrance).join(" ")
    }

    /// The row that gave an order, numbered as the play aid does. A player who weighs orders follows no row.
    fn row(&self, figure: FigureId, order: Order) -> Option<(usize, &'r Row)> {
        let rows = match (self.side(figure), self.game.script) {
            (Side::Scorpion, _) if self.game.is_duel => return None,
            (Side::Scorpion, _) => {
                &self.rules.tables[self.last_seen(figure)?.reactions?.index()].rows
            }
            (Side::Griffon, Some(script)) => &self.rules.script(script).rows,
            (Side::Griffon, None) => return None,
        };
        let (index, playable) = (usize::from(order.row?), self.wording(figure).playable(rows));
        let position = playable.iter().position(|&(other, _)| other == index)?;
        Some((position + 1, &rows[index]))
    }

    fn wording(&self, figure: FigureId) -> RowWording<'r> {
        let profile = self.rules.profile_of(figure);
        let stride = self.last_seen(figure).map_or(0, |piece| piece.stride);
        RowWording { stride, ..RowWording::new(self.language, self.rules, Some(profile)) }
    }

    fn stays(&self, figure: FigureId, order: Order) -> bool {
        self.last_seen(figure).is_some_and(|piece| piece.base.place == order.movement.to)
    }

    fn action(&self, figure: FigureId, order: Order, bearing: Option<Destination>) -> String {
        let wording = self.wording(figure);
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
    pub(super) fn chosen(&self, figure: FigureId, order: Order, choice: Choice) -> String {
        let (language, mode) = (self.language, choice.deed.mode());
        let wording = RowWording { lesser: order.lesser, ..self.wording(figure) };
        let runs = order.action.mode == Some(Mode::Moving);
        let movement = match self.stays(figure, order) {
            true => say!(language, "rule-stay"),
            false => say!(language, "replay-go", square = choice.to, runs),
        };
        let deed = match choice.victim {
            Some(victim) => {
                let (victim, fires) = (self.names(Set::only(victim)), mode == Mode::Firing);
                Some(wording.using(say!(language, "replay-aim", victim, fires), order.action, mode))
            }
            None => wording.deed(Action { mode: Some(mode), ..order.action }, true),
        };
        match deed {
            Some(deed) => say!(language, "rule-move-then", movement, deed),
            None => movement,
        }
    }

    /// None where there is no one figure or objective to name.
    fn goal(&self, goal: Goal) -> Option<String> {
        let (language, map) = (self.language, &self.rules.map);
        Some(match goal {
            Goal::Contact(figures) if figures.len() == 1 => self.names(figures),
            Goal::Contact(_) => return None,
            Goal::Markers(markers) => {
                let marker = markers.first().filter(|_| markers.len() == 1)?;
                say!(language, "replay-objective", square = map.terrain.marker(marker))
            }
            Goal::Door(door) => self.door(door),
            Goal::Square(square) => say!(language, "replay-item", square),
            Goal::Area(area) => place(language, map, area),
        })
    }

    /// Why a figure gets no nearer than it does.
    fn hindrance(
        &self,
        figure: FigureId,
        order: Order,
        bearing: Option<Destination>,
    ) -> Option<String> {
        let (language, stays) = (self.language, self.stays(figure, order));
        Some(match bearing {
            Some(Destination { goal: Goal::Contact(nobody), .. }) if nobody.is_empty() => {
                say!(language, "replay-nobody-there")
            }
            Some(Destination { distance: None, .. }) if stays => say!(language, "replay-no-route"),
            Some(Destination { escorts: true, .. }) => say!(language, "replay-escorts"),
            Some(Destination { distance: Some(0), .. }) => return None,
            _ if stays && order.action.heading != Heading::Stay => {
                say!(language, "replay-no-better-square")
            }
            _ => return None,
        })
    }

    pub(super) fn weighing(&self, orders: &[Weighed], line: Line<'r>) -> Option<Line<'r>> {
        let figure = subject(self.past().find(|event| matches!(event, Event::Activated { .. }))?)?;
        let weighed = orders.iter().enumerate();
        let player = capitalise(&self.player(self.side(figure)));
        Some(Line {
            text: say!(self.language, "replay-weighing", player, rivals = orders.len() - 1),
            base: self.last_seen(figure).map(|piece| piece.base),
            figure: Some(figure),
            orders: weighed.map(|(rank, order)| self.weighed(figure, order, rank == 0)).collect(),
            ..line
        })
    }

    fn weighed(&self, figure: FigureId, weighed: &Weighed, chosen: bool) -> WeighedOrder {
        let language = self.language;
        let order = self.chosen(figure, weighed.order, weighed.choice);
        let Weighed { playouts, wins, is_scripted: scripted, .. } = *weighed;
        let text = say!(
            language,
            "replay-weighed",
            order,
            chosen,
            usual = scripted,
            side = self.side(figure).word()
        );
        WeighedOrder { order, chosen, scripted, playouts, wins, score: weighed.score.into(), text }
    }
}
