//! Tests and wounds, and why there were none.

use itertools::Itertools;

use super::{Narrator, subject};
use crate::board::FigureId;
use crate::game::{Cause, Event};
use crate::report::wording::{say, spaced};
use crate::rules::Mode;

/// A word for what a test came to.
pub(super) fn result(mode: Mode, sr: i32, roll: u8, success: bool) -> &'static str {
    match (success, mode, roll) {
        (true, Mode::Defensive, _) => "parried",
        (true, _, 1) => "perfect",
        (true, ..) => "success",
        (false, _, 10) if sr >= 10 => "fumble",
        (false, ..) => "failure",
    }
}

impl Narrator<'_, '_> {
    /// The rolls of the action-card test that has just been settled, each with the points it won.
    pub(super) fn links(&self) -> Vec<(u8, Option<u8>)> {
        let links = self.past().map_while(|event| match event {
            Event::BonusRolled { roll, points } => Some((roll, points)),
            _ => None,
        });
        links.collect_vec().into_iter().rev().collect()
    }

    /// None where no test can succeed. The engine rolls it even so, as it does reinforcements.
    pub(super) fn card_test(&self, bonus: u32) -> Option<String> {
        let link = |(roll, points): (u8, Option<u8>)| {
            say!(self, "replay-card-test-roll", roll, points = points.unwrap_or(0))
        };
        let rolls = self.links().into_iter().map(link).join(", ");
        (self.rules.card_test.threshold.0 > 0).then(|| say!(self, "replay-card-test", rolls, bonus))
    }

    /// It names the killer, unless the figure has sacrificed itself.
    pub(super) fn removal(&self, figure: FigureId) -> String {
        let last = self.past().find(|&event| subject(event) == Some(figure));
        let Some(Event::Wounded { cause, .. }) = last else {
            return say!(self, "replay-removed", who = self.who(figure));
        };
        let (how, by) = self.cause(cause);
        say!(self, "replay-killed", who = self.who(figure), how, by)
    }

    /// A word for its kind, and the name of who or what it is.
    pub(super) fn cause(&self, cause: Cause) -> (&'static str, String) {
        match cause {
            Cause::Attack(attacker, _) => ("attack", self.who(attacker)),
            Cause::Riposte(defender) => ("riposte", self.who(defender)),
            Cause::Sacrifice(victim) => ("sacrifice", self.who(victim)),
            Cause::Card(card) => ("card", self.show(&self.rules.card(card).name)),
            Cause::Trap(trap) => ("trap", spaced(&self.rules.mission.trigger(trap).key)),
        }
    }

    pub(super) fn no_victim(&self, figure: FigureId, mode: Mode) -> String {
        let (who, squares) = (self.who(figure), self.rules.profile_of(figure).range);
        if mode != Mode::Firing {
            say!(self, "replay-no-contact", who)
        } else if self.last_seen(figure).is_some_and(|piece| piece.is_engaged) {
            say!(self, "replay-engaged", who)
        } else {
            let melee = self.rules.readings.fire_into_melee;
            say!(self, "replay-no-target", who, squares, melee)
        }
    }
}
