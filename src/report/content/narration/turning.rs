//! The step of a round that did most for the side that won the game.

use super::line::Line;
use crate::board::FigureId;
use crate::game::{Event, Outcome};
use crate::rules::Side;
use crate::study::Replay;

/// Its index among the lines. Where nothing of note happens, it is the round's last step.
pub(crate) fn decisive(replay: &Replay, lines: &[Line<'_>], round: usize) -> Option<usize> {
    let (rules, won) = (&replay.variant.rules, replay.outcome == Outcome::Win);
    let loser = if won { Side::Scorpion } else { Side::Griffon };
    let worth = |figure: FigureId| (rules.profile_of(figure).rank, rules.profile_of(figure).nv);
    let protected = rules.of_types(rules.mission.protect) & rules.force(Side::Griffon);
    let weight = |line: &Line<'_>| match line.moment.event() {
        Some(Event::Removed { figure, .. }) if !won && protected.contains(figure) => (7, (0, 0)),
        Some(Event::Removed { figure, side }) if side == loser && worth(figure).0 > 0 => {
            (6, worth(figure))
        }
        Some(
            Event::ObjectiveTaken { .. }
            | Event::Escaped { .. }
            | Event::Reached { .. }
            | Event::ItemTaken { .. }
            | Event::ItemDelivered { .. },
        ) if won => (5, (0, 0)),
        Some(Event::HoldChecked { manned, contested, .. }) if won == (manned && !contested) => {
            (4, (0, 0))
        }
        Some(Event::Removed { figure, side }) if side == loser => (3, worth(figure)),
        Some(Event::Wounded { figure, .. }) if rules.figure(figure).side == loser => {
            (2, worth(figure))
        }
        Some(Event::Entered { figure }) if rules.figure(figure).side != loser => (1, worth(figure)),
        _ => (0, (0, 0)),
    };
    let of_round = |&index: &usize| usize::from(lines[index].moment.scene.round) == round;
    (0..lines.len()).filter(of_round).max_by_key(|&index| weight(&lines[index]))
}
