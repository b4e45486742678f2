//! The whole answer to a question, in the order in which it is told.

use super::caveats::{caveats, note, short_caveat, untrained};
use super::chart::Chart;
use super::opening::{self, Opening};
use super::section::{Block, Section, unfolded};
use super::sections::{
    board, bonuses, curves, duel, endings, ladder, method, players, reinforcements, replays,
    robustness, stand_ins, tension, tuning, variants, wounds,
};
use crate::report::wording::say;
use crate::rules::words;
use crate::study::{Cell, Findings, Question};
use crate::wording::Language;

pub(crate) struct Story {
    pub(crate) language: Language,
    pub(crate) title: String,
    pub(crate) opening: Opening,
    /// What the results rest on, as far as the opening has not said it.
    pub(crate) caveats: Vec<String>,
    /// The same, under each picture.
    pub(crate) short_caveat: String,
    /// All that a page shows, but for the method.
    pub(crate) sections: Vec<Section>,
    /// The main points, for a terminal or a post.
    pub(crate) brief: Vec<Section>,
    pub(crate) method: Vec<String>,
    pub(crate) overview: Option<Overview>,
}

/// A report as one picture, for a forum.
pub(crate) struct Overview {
    pub(crate) answer: String,
    pub(crate) chart: Chart,
    pub(crate) sentences: Vec<String>,
    /// All of it in words, with the caveats in full.
    pub(crate) alternative: String,
}

words!(
    /// The questions that a reader has, in reading order, each with what a link to it ends in.
    Topic {
        Values = "values",
        Duel = "duel",
        Players = "players",
        Tension = "tension",
        StandIns = "stand-ins",
        Variants = "variants",
        Losses = "losses",
        VirtualPlayer = "virtual-player",
    }
);

impl Story {
    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let Findings { scenario, question, .. } = *findings;
        let (language, opening) = (scenario.language, Opening::of(findings));
        // An opening that gives a win rate says itself what that rests on.
        let untold = match findings.comparison {
            Some(_) => note(scenario).into_iter().collect(),
            None => caveats(scenario),
        };
        let sections = |topics: Vec<(Topic, Vec<Block>)>| {
            let section = |(topic, blocks): (Topic, Vec<Block>)| {
                let heading = say!(language, "topic", topic = topic.word());
                Section { anchor: topic.word(), heading, blocks }
            };
            topics.into_iter().filter(|(_, blocks)| !blocks.is_empty()).map(section).collect()
        };
        Self {
            language,
            title: say!(language, "title", scenario = scenario.name, command = question.word()),
            overview: overview(findings, &opening),
            opening,
            caveats: untrained(findings).into_iter().chain(untold).collect(),
            short_caveat: short_caveat(scenario),
            sections: sections(in_full(findings)),
            brief: sections(in_brief(findings)),
            method: method::paragraphs(findings),
        }
    }

    pub(crate) fn charts(&self) -> Vec<&Chart> {
        let blocks = self.sections.iter().flat_map(|section| unfolded(&section.blocks));
        blocks
            .filter_map(|block| if let Block::Chart(chart) = block { Some(&**chart) } else { None })
            .collect()
    }
}

/// The blocks of a part that may not have been found.
fn told<T>(found: Option<T>, tell: impl FnOnce(T) -> Vec<Block>) -> Vec<Block> {
    found.map(tell).unwrap_or_default()
}

fn in_full(findings: &Findings<'_>) -> Vec<(Topic, Vec<Block>)> {
    let Findings { scenario, question, .. } = *findings;
    let (comparison, sensitivity) = (findings.comparison.as_ref(), findings.sensitivity.as_ref());
    let detail = findings.closeup.as_ref().map(|closeup| &closeup.detail);
    let closely = comparison.map(|played| played.best()).zip(detail);
    let values = match (&findings.ladder, &findings.tuning) {
        (Some(found), _) => ladder::in_full(scenario, found, question),
        (None, tuned) => told(tuned.as_ref(), |found| tuning::in_full(scenario, found)),
    };
    let stand_ins = [
        told(sensitivity, |found| stand_ins::spread(scenario, found)),
        told(sensitivity, |found| stand_ins::look_up(scenario, found)),
    ];
    let rules = [
        told(comparison, |played| match question {
            Question::Report => variants::in_report(scenario, played),
            Question::Compare => variants::in_full(scenario, played),
            _ => Vec::new(),
        }),
        told(sensitivity, |found| robustness::in_full(scenario, found)),
        curves::thresholds(scenario, &findings.curves),
    ];
    let losses = [
        told(comparison, |played| endings::in_full(findings, played)),
        told(closely, |(best, detail)| wounds::in_full(scenario, best, detail)),
        told(closely, |(best, detail)| board::in_full(scenario, best, detail)),
    ];
    let opponent = [
        told(comparison, |played| reinforcements::in_full(scenario, played, detail)),
        told(comparison, |played| bonuses::in_full(scenario, played.best())),
    ];
    let measured = findings.closeup.as_ref().and_then(|closeup| closeup.tension.as_ref());
    let suspense = [
        told(closely.zip(measured), |((best, _), found)| tension::in_full(scenario, best, found)),
        replays::links(findings),
    ];
    let mut topics = vec![
        (Topic::Values, values),
        (Topic::Duel, told(findings.duel.as_ref(), |found| duel::in_full(findings, found))),
        (Topic::Players, told(comparison, |played| players::in_full(findings, played))),
        (Topic::Tension, suspense.concat()),
        (Topic::StandIns, stand_ins.concat()),
        (Topic::Variants, rules.concat()),
        (Topic::Losses, losses.concat()),
        (Topic::VirtualPlayer, opponent.concat()),
    ];
    match question {
        Question::Compare => topics.sort_by_key(|(topic, _)| !matches!(topic, Topic::Variants)),
        Question::Duel => {
            topics.truncate(2);
            topics.reverse();
        }
        _ => {}
    }
    topics
}

fn in_brief(findings: &Findings<'_>) -> Vec<(Topic, Vec<Block>)> {
    let (scenario, comparison) = (findings.scenario, findings.comparison.as_ref());
    let (levels, sensitivity) = (findings.ladder.as_ref(), findings.sensitivity.as_ref());
    let dice = |best: Cell<'_>| {
        let sentences =
            [reinforcements::in_brief(scenario, best), bonuses::in_brief(scenario, best)];
        sentences.into_iter().flatten().map(Block::Text).collect()
    };
    match findings.question {
        Question::Report => vec![
            (Topic::Values, told(levels, |found| ladder::in_brief(scenario, found))),
            (Topic::Duel, told(findings.duel.as_ref(), |found| duel::in_brief(findings, found))),
            (Topic::StandIns, told(sensitivity, |found| stand_ins::leading_keys(scenario, found))),
            (Topic::Variants, told(comparison, |played| variants::in_brief(scenario, played))),
            (Topic::VirtualPlayer, told(comparison, |played| dice(played.best()))),
        ],
        Question::Duel => {
            let duel = told(findings.duel.as_ref(), |found| duel::in_brief(findings, found));
            let values = told(levels, |found| ladder::in_brief(scenario, found));
            vec![(Topic::Duel, duel), (Topic::Values, values)]
        }
        Question::Run => vec![
            (Topic::Players, told(comparison, |played| players::in_brief(findings, played))),
            (Topic::Losses, told(comparison, |played| endings::in_brief(findings, played.best()))),
        ],
        Question::Compare => {
            vec![(Topic::Variants, told(comparison, |played| variants::in_full(scenario, played)))]
        }
        Question::Ladder => {
            vec![(Topic::Values, told(levels, |found| ladder::for_terminal(scenario, found)))]
        }
        Question::Tune | Question::Sensitivity | Question::Replay => in_full(findings),
    }
}

fn overview(findings: &Findings<'_>, opening: &Opening) -> Option<Overview> {
    let chart = opening.chart.clone().filter(|_| findings.question == Question::Report)?;
    let ask = say!(findings.scenario.language, "opening-friend");
    let friend = opening::against_a_friend(findings).map(|told| format!("{ask} {told}"));
    let sentences: Vec<String> =
        friend.into_iter().chain(opening::what_to_play(findings)).collect();
    let answer = opening.answer.clone()?;
    let alternative =
        [vec![answer.clone()], sentences.clone(), caveats(findings.scenario)].concat();
    Some(Overview { answer, chart, sentences, alternative: alternative.join(" ") })
}
