//! Findings in words, charts and tables: one section for each question that a reader has.
//!
//! Every sentence is derived from the results. The terminal, the page and the Markdown all show
//! these same sections.

mod action_points;
mod board;
mod curves;
mod endings;
mod reinforcements;
mod stand_ins;
mod tuning;
mod variants;
mod win_rates;
mod wounds;

pub(crate) use curves::threshold_chart_names;
pub(crate) use tuning::{difficulty, level_of_play};
pub(crate) use win_rates::overview;

use super::table::Table;
use crate::report::render::chart::Chart;
use crate::study::{Findings, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Skill,
    WinRates,
    Endings,
    Wounds,
    Reinforcements,
    ActionPoints,
    Variants,
    Thresholds,
    Tuning,
    LookUp,
    Robustness,
    Board,
}

impl Topic {
    pub(crate) fn question(self) -> &'static str {
        match self {
            Self::Skill => "For whom is the Virtual Player fair?",
            Self::WinRates => "How often do the Griffons win?",
            Self::Endings => "How and when do games end?",
            Self::Wounds => "What wounds the Griffons?",
            Self::Reinforcements => "How many clones come back?",
            Self::ActionPoints => "How many action points does the Virtual Player get?",
            Self::Variants => "What does each variant change?",
            Self::Thresholds => "What does each threshold do?",
            Self::Tuning => "Which values should I play with?",
            Self::LookUp => "Which printed value should I look up first?",
            Self::Robustness => "What holds whatever the stand-ins are?",
            Self::Board => "Where do Griffons fall?",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub(crate) topic: Topic,
    /// The answer, a sentence or two at a time.
    pub(crate) answers: Vec<String>,
    pub(crate) charts: Vec<Chart>,
    /// How to read the charts.
    pub(crate) reading: String,
    pub(crate) tables: Vec<Table>,
    /// TOML for the reader's scenario file.
    pub(crate) paste: Option<String>,
}

impl Section {
    fn new(
        topic: Topic,
        answers: impl IntoIterator<Item = String>,
        reading: impl Into<String>,
    ) -> Self {
        let (answers, reading) = (answers.into_iter().collect(), reading.into());
        Self { topic, answers, charts: Vec::new(), reading, tables: Vec::new(), paste: None }
    }

    fn charts(mut self, charts: impl IntoIterator<Item = Chart>) -> Self {
        self.charts.extend(charts);
        self
    }

    fn table(mut self, table: Table) -> Self {
        self.tables.push(table);
        self
    }
}

/// The sections for which there are findings, in reading order.
pub(crate) fn sections(findings: &Findings<'_>) -> Vec<Section> {
    let Findings { scenario, comparison, closeup, .. } = findings;
    let (comparison, closeup) = (comparison.as_ref(), closeup.as_ref());
    let detail = closeup.map(|closeup| &closeup.detail);
    let sections = [
        win_rates::skill(findings),
        comparison.map(|played| win_rates::section(scenario, played)),
        comparison.map(|played| endings::section(played, detail)),
        comparison.zip(detail).map(|(played, detail)| wounds::section(played.best(), detail)),
        comparison.map(|played| reinforcements::section(played, detail)),
        comparison.map(|played| action_points::section(played.best())),
        comparison
            .filter(|_| findings.question != Question::Run)
            .map(|all| variants::section(scenario, all)),
        curves::thresholds(scenario, &findings.curves),
        findings.tuning.as_ref().map(|tuning| tuning::section(scenario, tuning)),
        findings.sensitivity.as_ref().map(|found| stand_ins::look_up(scenario, found)),
        findings.sensitivity.as_ref().and_then(|found| stand_ins::robustness(scenario, found)),
        comparison.zip(detail).map(|(played, detail)| board::section(played.best(), detail)),
    ];
    let mut sections: Vec<Section> = sections.into_iter().flatten().collect();
    if findings.question == Question::Compare {
        sections.sort_by_key(|section| section.topic != Topic::Variants);
    }
    sections
}

/// The names of the charts that a question may draw, apart from the threshold curves.
pub(crate) fn chart_names(question: Question) -> Vec<&'static str> {
    match question {
        Question::Run => vec!["win-rates", "endings", "reinforcements", "bonus"],
        Question::Compare => {
            [chart_names(Question::Run), vec!["variants", "curve", "heat-map"]].concat()
        }
        Question::Tune => vec!["tuned"],
        Question::Sensitivity => vec!["tornado", "spread", "robustness"],
        Question::Ladder | Question::Replay => Vec::new(),
        Question::Report => {
            let parts = [Question::Run, Question::Tune, Question::Sensitivity].map(chart_names);
            let own =
                ["overview", "skill", "last-round", "wounds", "arrivals", "variants", "board"];
            parts.into_iter().flatten().chain(own).collect()
        }
    }
}
