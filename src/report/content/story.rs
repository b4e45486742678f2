//! The whole answer to a question, in the order in which it is told.

use itertools::{Itertools, chain};

use super::Teller;
use super::caveats::{caveats, note, short_caveat};
use super::chart::Chart;
use super::opening::Opening;
use super::section::{Block, Section, unfolded};
use crate::report::wording::say;
use crate::rules::words;
use crate::study::{Findings, Question};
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

/// Each topic with its parts, any of which may not have been found.
type Outline = Vec<(Topic, Vec<Option<Vec<Block>>>)>;

impl Story {
    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let Findings { scenario, question, .. } = *findings;
        let (teller, opening) = (Teller::of(findings), Opening::of(findings));
        // An opening that gives a win rate says itself what that rests on.
        let untold = match findings.comparison {
            Some(_) => note(scenario).into_iter().collect(),
            None => caveats(scenario),
        };
        Self {
            language: scenario.language,
            title: say!(teller, "title", scenario = scenario.name, command = question.word()),
            overview: teller.overview(&opening),
            opening,
            caveats: chain!(teller.untrained(), untold).collect(),
            short_caveat: short_caveat(scenario),
            sections: teller.sections(teller.in_full()),
            brief: teller.sections(teller.in_brief()),
            method: teller.method(),
        }
    }

    pub(crate) fn charts(&self) -> impl Iterator<Item = &Chart> {
        let blocks = self.sections.iter().flat_map(|section| unfolded(&section.blocks));
        blocks
            .filter_map(|block| if let Block::Chart(chart) = block { Some(&**chart) } else { None })
    }
}

impl Teller<'_> {
    fn sections(&self, outline: Outline) -> Vec<Section> {
        let sections = outline.into_iter().map(|(topic, parts)| Section {
            anchor: topic.word(),
            heading: say!(self, "topic", topic = topic.word()),
            blocks: parts.into_iter().flatten().concat(),
        });
        sections.filter(|section| !section.blocks.is_empty()).collect()
    }

    fn in_full(&self) -> Outline {
        let mut topics = vec![
            (Topic::Values, vec![self.ladder().or_else(|| self.tuning())]),
            (Topic::Duel, vec![self.duel()]),
            (Topic::Players, vec![self.players()]),
            (Topic::Tension, vec![self.tension(), self.replays()]),
            (Topic::StandIns, vec![self.spread(), self.look_up()]),
            (Topic::Variants, vec![self.variants(), self.robustness(), self.thresholds()]),
            (Topic::Losses, vec![self.endings(), self.wounds(), self.board()]),
            (Topic::VirtualPlayer, vec![self.reinforcements(), self.bonuses()]),
        ];
        match self.findings.question {
            Question::Compare => topics.sort_by_key(|&(topic, _)| topic != Topic::Variants),
            Question::Duel => {
                topics.truncate(2);
                topics.reverse();
            }
            _ => {}
        }
        topics
    }

    fn in_brief(&self) -> Outline {
        match self.findings.question {
            Question::Report => vec![
                (Topic::Values, vec![self.ladder_in_brief()]),
                (Topic::Duel, vec![self.duel_in_brief()]),
                (Topic::StandIns, vec![self.look_up_in_brief()]),
                (Topic::Variants, vec![self.variants_in_brief()]),
                (Topic::VirtualPlayer, vec![self.reinforcements_in_brief(), self.bonus_in_brief()]),
            ],
            Question::Duel => vec![
                (Topic::Duel, vec![self.duel_in_brief()]),
                (Topic::Values, vec![self.ladder_in_brief()]),
            ],
            Question::Run => vec![
                (Topic::Players, vec![self.players_in_brief()]),
                (Topic::Losses, vec![self.endings_in_brief()]),
            ],
            Question::Compare => vec![(Topic::Variants, vec![self.variants()])],
            Question::Ladder => vec![(Topic::Values, vec![self.ladder_for_terminal()])],
            Question::Tune | Question::Sensitivity | Question::Replay => self.in_full(),
        }
    }

    fn overview(&self, opening: &Opening) -> Option<Overview> {
        let chart = opening.chart.clone().filter(|_| self.findings.question == Question::Report)?;
        let (ask, answer) = (say!(self, "opening-friend"), opening.answer.clone()?);
        let friend = self.against_a_friend().map(|told| format!("{ask} {told}"));
        let sentences = chain!(friend, self.what_to_play()).collect_vec();
        let caveats = caveats(self.scenario);
        let alternative = chain!([&answer], &sentences, &caveats).join(" ");
        Some(Overview { answer, chart, sentences, alternative })
    }
}
