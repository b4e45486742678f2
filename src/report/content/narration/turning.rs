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
    steps.max_by_key(|&index| lines[index].moment.event().map_or((0, None), weight))
}
