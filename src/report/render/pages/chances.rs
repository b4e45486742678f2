//! The chance of winning as a column for each round, each a link to that round.

use crate::board::FigureId;
use crate::game::{Event, Outcome};
use crate::report::content::narration::Line;
use crate::report::content::replay::Commentary;
use crate::report::wording::{RoundPercent, say};
use crate::rules::Side;
use crate::study::Chances;

pub(super) struct ChanceChart {
    pub(super) about: String,
    /// The set-up first.
    pub(super) columns: Vec<Column>,
    /// The step that did most for the winner, and what to say of it.
    pub(super) turning_point: Option<(usize, String)>,
}

pub(super) struct Column {
    /// At which its round begins, counting from 1.
    pub(super) step: usize,
    pub(super) percent: f64,
    pub(super) label: String,
}

impl ChanceChart {
    pub(super) fn of(game @ Commentary { replay, lines, .. }: &Commentary<'_>) -> Option<Self> {
        let chances @ Chances(by_round) = replay.chances.as_ref()?;
        let begins = |(_, line): &(usize, &Line<'_>)| line.moment.event == Some(Event::RoundBegan);
        let steps = [1].into_iter().chain((1..).zip(lines).filter(begins).map(|(step, _)| step));
        let column = |(round, (step, &chance)): (usize, (usize, &f64))| {
            // Only the outcome is certain.
            let margin = if round + 1 == by_round.len() { 0.0 } else { 1.0 };
            let percent = (100.0 * chance).round().clamp(margin, 100.0 - margin);
            let chance = RoundPercent(percent / 100.0);
            Column { step, percent, label: say!(game, "replay-chance", round, chance) }
        };
        let columns: Vec<Column> = steps.zip(by_round).enumerate().map(column).collect();
        let turning_point = chances.turning_point().and_then(|round| {
            let [before, after] =
                [round - 1, round].map(|at| RoundPercent(columns[at].percent / 100.0));
            let index = decisive(game, round)?;
            let what = &lines[index].text;
            Some((index + 1, say!(game, "replay-turning-point", round, what, before, after)))
        });
        let ahead = replay.contender.player.playouts.is_some();
        Some(Self { about: say!(game, "replay-chances", ahead), columns, turning_point })
    }
}

/// The index of the line of a round that did most for the side that won the game. Where nothing of
/// note happens, it is the round's last.
fn decisive(Commentary { replay, lines, .. }: &Commentary<'_>, round: usize) -> Option<usize> {
    let (rules, won) = (&replay.variant.rules, replay.outcome == Outcome::Win);
    let loser = if won { Side::Scorpion } else { Side::Griffon };
    let worth = |figure: FigureId| (rules.profile_of(figure).rank, rules.profile_of(figure).nv);
    let protected = rules.of_types(rules.mission.protect) & rules.force(Side::Griffon);
    let side_of = |figure: FigureId| rules.figure(figure).side;
    // How much the kind of step matters, and then the figure that it befalls.
    let weight = |event: Event| match event {
        Event::Removed { figure, .. } if !won && protected.contains(figure) => (7, None),
        Event::Removed { figure, side } if side == loser => {
            (if worth(figure).0 > 0 { 6 } else { 3 }, Some(worth(figure)))
        }
        Event::ObjectiveTaken { .. } | Event::Reached { .. } if won => (5, None),
        Event::ItemTaken { .. } | Event::ItemDelivered { .. } if won => (5, None),
        Event::Escaped { .. } if won => (5, None),
        Event::HoldChecked { manned, contested, .. } if won == (manned && !contested) => (4, None),
        Event::Wounded { figure, .. } if side_of(figure) == loser => (2, Some(worth(figure))),
        Event::Entered { figure } if side_of(figure) != loser => (1, Some(worth(figure))),
        _ => (0, None),
    };
    let of_round = |&index: &usize| usize::from(lines[index].moment.scene.round) == round;
    let steps = (0..lines.len()).filter(of_round);
    steps.max_by_key(|&index| lines[index].moment.event.map_or((0, None), weight))
}
