//! The whole answer to a question, in the order in which it is told.

use super::sections::{Section, Topic, overview, sections};
use super::verdict::{
    SCOPE, caveats, changes_for_players, judged, level_name, playouts_note, verdict_word,
};
use crate::report::render::chart::{Font, Picture, WIDE};
use crate::report::wording::text::{
    capitalise, count, fair_band, interval, list, percent, points, thousands,
};

use crate::study::{Cell, Findings, Question, SkillLevel, Verdict};

/// The variants that the opening names.
const WEIGHTIEST: usize = 3;

pub(crate) struct Story {
    pub(crate) title: String,
    /// The verdict in a sentence or two.
    pub(crate) headline: Option<String>,
    pub(crate) levels: Vec<Level>,
    /// What the results rest on, and whom they hold for.
    pub(crate) basis: Vec<String>,
    /// A report's main points, each list under its heading.
    pub(crate) highlights: Vec<(&'static str, Vec<String>)>,
    pub(crate) sections: Vec<Section>,
    pub(crate) method: Vec<String>,
}

/// The verdict for one level of play.
pub(crate) struct Level {
    pub(crate) name: String,
    /// How such a player decides.
    pub(crate) manner: String,
    pub(crate) verdict: Verdict,
    pub(crate) word: String,
    pub(crate) evidence: String,
}

impl Story {
    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let Findings { scenario, question, .. } = *findings;
        let sections = sections(findings);
        let mut basis: Vec<String> = Vec::new();
        if findings.comparison.is_some() {
            basis.push(SCOPE.to_owned());
        }
        basis.extend(playouts_note(scenario, findings.contenders()));
        basis.extend(caveats(scenario));
        let subject = match question {
            Question::Report | Question::Run => "is the Virtual Player fair?",
            Question::Compare => "variants compared",
            Question::Tune => "tuned values",
            Question::Sensitivity => "how much do the stand-ins matter?",
            Question::Ladder => "a ladder of difficulty",
            Question::Replay => "one game",
        };
        Self {
            title: format!("{}: {subject}", scenario.name),
            headline: headline(findings),
            levels: findings.skill.iter().map(Level::of).collect(),
            basis,
            highlights: if question == Question::Report {
                highlights(findings, &sections)
            } else {
                Vec::new()
            },
            sections,
            method: method(findings),
        }
    }

    pub(crate) fn section(&self, topic: Topic) -> Option<&Section> {
        self.sections.iter().find(|section| section.topic == topic)
    }

    /// The short story as one picture, for a forum post.
    pub(crate) fn overview(&self, findings: &Findings<'_>) -> Option<Picture> {
        let mut picture = Picture::new(WIDE);
        picture.paragraph(&self.title, Font { size: 21.0, ..Font::TITLE });
        picture.skip(4.0);
        picture.paragraph(self.headline.as_ref()?, Font { size: 15.0, ..Font::LABEL });
        picture.skip(16.0);
        overview(findings)?.draw(&mut picture);
        for (heading, points) in self.highlights.iter().take(2) {
            picture.skip(12.0);
            picture.paragraph(heading, Font { size: 14.0, ..Font::TITLE });
            for point in points {
                picture.skip(4.0);
                picture.paragraph(point, Font { size: 12.0, ..Font::LABEL });
            }
        }
        picture.skip(12.0);
        picture.paragraph(&self.basis.join(" "), Font::SMALL);
        Some(picture)
    }
}

impl Level {
    fn of(SkillLevel { contender, wins, judgement }: &SkillLevel) -> Self {
        let rate = judgement.best_rate;
        Self {
            name: capitalise(&level_name(contender)),
            manner: match contender.player.playouts {
                None => "follows a fixed list of rules".to_owned(),
                Some(playouts) => format!("imagines each order {}", count(playouts, "time")),
            },
            verdict: judgement.verdict,
            word: capitalise(verdict_word(judgement.verdict)),
            evidence: format!(
                "wins {} of {} ({})",
                percent(rate.value),
                count(wins.trials, "game"),
                interval(rate)
            ),
        }
    }
}

fn headline(findings: &Findings<'_>) -> Option<String> {
    if findings.skill.is_empty() {
        let subject = if findings.question == Question::Compare { "The baseline: " } else { "" };
        return Some(format!(
            "{subject}{}",
            judged(findings.scenario, findings.comparison.as_ref()?)
        ));
    }
    let verdicts = findings.skill.iter().map(|level| {
        let who = level
            .contender
            .player
            .playouts
            .map_or("the best script tried", |_| &level.contender.name);
        format!("{} for {who}", verdict_word(level.judgement.verdict))
    });
    let band = fair_band(findings.scenario.fairness.band);
    let unsettled = findings.skill.iter().filter_map(|level| {
        let factor = level.judgement.games_to_settle?.div_ceil(level.wins.trials);
        Some(format!(
            " About {} times as many games would probably settle it for {}.",
            thousands(factor),
            level.contender
        ))
    });
    Some(format!(
        "The game is {}. Fair means that the Griffons win {band} of the time.{}",
        list(verdicts),
        unsettled.collect::<String>()
    ))
}

fn highlights(findings: &Findings<'_>, sections: &[Section]) -> Vec<(&'static str, Vec<String>)> {
    let answers = |topic: Topic| {
        sections
            .iter()
            .filter(|section| section.topic == topic)
            .flat_map(|section| section.answers.clone())
            .collect()
    };
    let lists = [
        ("The rules that matter most", weightiest_rules(findings)),
        ("Thresholds to play with", answers(Topic::Tuning)),
        ("Printed values to look up first", answers(Topic::LookUp)),
    ];
    lists.into_iter().filter(|(_, points)| !points.is_empty()).collect()
}

fn weightiest_rules(findings: &Findings<'_>) -> Vec<String> {
    let cells =
        findings.comparison.iter().flat_map(|all| all.variants.iter().map(|one| all.lead_in(one)));
    let mut real: Vec<Cell<'_>> =
        cells.filter(|cell| cell.result.difference.is_some_and(|shift| shift.is_real)).collect();
    real.sort_by(|a, b| b.effect().abs().total_cmp(&a.effect().abs()));
    let tell = |cell: Cell<'_>| {
        let Cell { variant, contender, .. } = cell;
        let changes = changes_for_players(findings.scenario, &variant.changes);
        format!(
            "{}: {} points for the Griffons with {} ({changes}).",
            variant.name,
            points(cell.effect()),
            contender
        )
    };
    real.into_iter().take(WEIGHTIEST).map(tell).collect()
}

fn method(Findings { scenario, seed, .. }: &Findings<'_>) -> Vec<String> {
    vec![
        format!(
            "hybrid-balance {} played complete solo games of Rackham's Hybrid, with seed {seed}. The \
             Virtual Player of François Bruntz's solo rules ran the Scorpions. Every value that was \
             played is in scenario.toml, and the figures are in the CSV files and results.json.",
            env!("CARGO_PKG_VERSION")
        ),
        format!(
            "Win rates have Wilson intervals at {}%. A verdict uses a wider one, which allows for having \
             picked the best policy. Differences are paired game by game, with Newcombe's interval, and \
             are called real only after a Holm-adjusted McNemar test. An interval covers the luck of the \
             dice, not an error in a value or in the reading of a rule.",
            scenario.fairness.confidence.level()
        ),
    ]
}
