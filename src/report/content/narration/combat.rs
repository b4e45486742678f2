//! Tests and wounds, and why there were none.

use super::line::subject;
use super::narrator::Narrator;
use crate::board::FigureId;
use crate::game::{Cause, Event};
use crate::report::wording::say;
use crate::report::wording::text::{capitalise, spaced};
use crate::rules::{Mode, Side};

impl Narrator<'_> {
    /// The rolls of the action-card test that has just been settled.
    pub(super) fn links(&self) -> Vec<Event> {
        let links = self.past().take_while(|event| matches!(event, Event::BonusRolled { .. }));
        links.collect::<Vec<Event>>().into_iter().rev().collect()
    }

    pub(super) fn card_test(&self) -> String {
        let (language, mut bonus) = (self.language, 0_u32);
        let mut links: Vec<String> = Vec::new();
        for link in self.links() {
            let Event::BonusRolled { roll, points } = link else { continue };
            let points = points.unwrap_or(0);
            bonus += u32::from(points);
            links.push(say!(language, "replay-card-test-roll", roll, points));
        }
        say!(language, "replay-card-test", rolls = links.join(", "), bonus)
    }

    pub(super) fn test(
        &self,
        [figure, against]: [FigureId; 2],
        mode: Mode,
        sr: i32,
        roll: u8,
        success: bool,
    ) -> String {
        let (language, who, enemy) = (self.language, self.name(figure), self.name(against));
        let result = match (success, mode, roll) {
            (true, Mode::Defensive, _) => "parried",
            (true, _, 1) => "perfect",
            (true, ..) => "success",
            (false, _, 10) if sr >= 10 => "fumble",
            (false, ..) => "failure",
        };
        let mode = mode.word();
        say!(language, "replay-test", who, mode, enemy, roll, sr, result)
    }

    pub(super) fn reroll(&self) -> String {
        let tested = self.past().next().and_then(subject);
        let side = tested.map_or(Side::Scorpion, |figure| self.side(figure));
        say!(self.language, "replay-reroll", player = capitalise(&self.player(side)))
    }

    pub(super) fn wound(&self, figure: FigureId, wounds: i16, cause: Cause, health: i16) -> String {
        let (how, by) = self.cause(cause);
        say!(self.language, "replay-wounded", who = self.name(figure), wounds, how, by, health)
    }

    /// It names the killer, unless the figure has sacrificed itself.
    pub(super) fn removal(&self, figure: FigureId) -> String {
        let (language, who) = (self.language, self.name(figure));
        match self.past().find(|&event| subject(event) == Some(figure)) {
            Some(Event::Wounded { cause, .. }) => {
                let (how, by) = self.cause(cause);
                say!(language, "replay-killed", who, how, by)
            }
            _ => say!(language, "replay-removed", who),
        }
    }

    /// A word for its kind, and the name of who or what it is.
    fn cause(&self, cause: Cause) -> (&'static str, String) {
        match cause {
            Cause::Attack(attacker, _) => ("attack", self.name(attacker)),
            Cause::Riposte(defender) => ("riposte", self.name(defender)),
            Cause::Sacrifice(victim) => ("sacrifice", self.name(victim)),
            Cause::Card(card) => ("card", self.language.show(&self.rules.card(card).name)),
            Cause::Trap(trap) => ("trap", spaced(&self.rules.mission.trigger(trap).key)),
        }
    }

    pub(super) fn no_victim(&self, figure: FigureId, mode: Mode) -> String {
        let (language, who) = (self.language, self.name(figure));
        let squares = self.rules.profile_of(figure).range;
        if mode != Mode::Firing {
            say!(language, "replay-no-contact", who)
        } else if self.last_seen(figure).is_some_and(|piece| piece.is_engaged) {
            say!(language, "replay-engaged", who)
        } else {
            let melee = self.rules.readings.fire_into_melee;
            say!(language, "replay-no-target", who, squares, melee)
        }
    }
}
