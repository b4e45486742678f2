//! One game, step by step.

use itertools::Itertools;

use super::policy;
use crate::player::Weighed;
use crate::report::content::replay::Commentary;
use crate::report::fields::{Fields, fields};
use crate::report::wording::Rulebook;
use crate::study::{Findings, Replay};
use crate::wording::Language;

pub(crate) fn json(findings: &Findings<'_>, replay: &Replay) -> Fields {
    // A program may look a figure up by its name, so only the sentences follow the language.
    let english = Rulebook::new(Language::English, &replay.variant.rules);
    let events = Commentary::of(findings, replay).lines.into_iter().map(|line| {
        let orders = line.orders.iter().enumerate().map(|(rank, told)| {
            let Weighed { is_scripted: scripted, playouts, wins, score, .. } = told.weighed;
            fields! { order: told.order, chosen: rank == 0, scripted, playouts, wins, score }
        });
        fields! {
            round: line.moment.scene.round,
            kind: line.kind(),
            figure: line.figure.map(|figure| english.name(figure)),
            rolls: line.rolls,
            text: line.text,
            ..(!line.orders.is_empty()).then(|| fields! { orders: orders.collect_vec() }),
        }
    });
    fields! {
        game: replay.game,
        variant: replay.variant.name.plain,
        opponent: if replay.is_duel() { "thinking" } else { "solo" },
        ..policy(&replay.contender, &replay.variant.rules),
        outcome: replay.outcome,
        rounds: replay.rounds(),
        events: events.collect_vec(),
    }
}
