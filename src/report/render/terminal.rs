//! Findings as text for a terminal.

use super::transcript::{heading, legend, transcript};
use crate::board::Square;
use crate::report::content::sections::{Section, Topic};
use crate::report::content::story::Story;
use crate::report::content::table::Table;
use crate::report::content::verdict::caveats;
use crate::report::wording::text::{capitalise, count, list, one_line, printable};
use crate::rules::Side;
use crate::scenario::{Key, Scenario, Setting};
use crate::study::{Findings, Question};

/// Fixed, so that the same results are always the same text.
const WIDTH: usize = 100;
const MAP_LEGEND: &str = "Closed door +, open door /, objective *, exit X, entrances 1-9.";

fn paragraph(text: &str) -> String {
    indented(text, "", "")
}

fn bullet(text: &str) -> String {
    indented(text, "- ", "  ")
}

fn indented(text: &str, first: &str, later: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(later);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    format!("{}\n", textwrap::fill(&one_line(text), options))
}

pub(crate) fn findings(findings: &Findings<'_>) -> String {
    let story = Story::of(findings);
    let mut blocks: Vec<String> = Vec::new();
    if !findings.complete {
        let progress = match story.sections.is_empty() {
            true => "before any part of the work was whole, so there are no results",
            false => "and these are the results of the whole batches so far",
        };
        blocks.push(paragraph(&format!("INCOMPLETE: interrupted {progress}.")));
    }
    match &findings.replay {
        Some(replay) => blocks.extend([
            paragraph(&heading(findings.scenario, replay, findings.seed))
                + &paragraph(&format!("{} {MAP_LEGEND}", legend(&replay.variant.rules))),
            transcript(replay),
        ]),
        None => blocks.push(paragraph(&format!("{} (seed {})", story.title, findings.seed))),
    }
    blocks.extend(story.headline.as_deref().map(paragraph));
    let tables = |topic: Topic| {
        story.section(topic).into_iter().flat_map(|section| &section.tables).map(Table::to_text)
    };
    let in_full = |topic: Topic| story.section(topic).into_iter().flat_map(section);
    match findings.question {
        Question::Run => blocks.extend(tables(Topic::WinRates)),
        Question::Compare => blocks.extend(in_full(Topic::Variants)),
        Question::Tune => blocks.extend(in_full(Topic::Tuning)),
        Question::Sensitivity => {
            blocks.extend(in_full(Topic::LookUp).chain(in_full(Topic::Robustness)))
        }
        Question::Report => blocks.extend(tables(Topic::Skill).chain(tables(Topic::WinRates))),
        Question::Replay => {}
    }
    for (heading, points) in &story.highlights {
        blocks.push(
            paragraph(heading) + &points.iter().map(|point| bullet(point)).collect::<String>(),
        );
    }
    blocks.push(story.basis.iter().map(|sentence| paragraph(sentence)).collect());
    join(blocks)
}

fn section(section: &Section) -> Vec<String> {
    let answers: String = section.answers.iter().map(|answer| bullet(answer)).collect();
    let mut blocks = vec![paragraph(section.topic.question()) + &answers];
    blocks.extend(section.tables.iter().map(Table::to_text));
    blocks.push(paragraph(&section.reading));
    blocks.extend(
        section.paste.as_ref().map(|toml| format!("# To paste into your scenario:\n{toml}")),
    );
    blocks
}

fn join(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.trim().is_empty());
    printable(&blocks.join("\n"))
}

/// What `check` shows: the board, the forces and the mission.
pub(crate) fn scenario(scenario: &Scenario, warnings: &[String]) -> String {
    let rules = &scenario.rules;
    let names: Vec<String> =
        (0..rules.map.layout().width).map(|x| format!("{:>2}", Square::column_name(x))).collect();
    let ruler = |letter: usize| {
        format!("     {}\n", names.iter().map(|name| &name[letter..=letter]).collect::<String>())
    };
    let rulers = [0, 1].map(ruler).into_iter().filter(|ruler| !ruler.trim().is_empty());
    let rows =
        rules.map.rows().into_iter().zip(1..).map(|(row, number)| format!("{number:>4} {row}\n"));
    let figures = [Side::Griffon, Side::Scorpion].into_iter().flat_map(|side| {
        rules.fielded(side).into_iter().map(move |(profile, number)| {
            let kind = rules.profile(profile);
            let numbers = [
                number,
                kind.rank.into(),
                kind.nv.into(),
                kind.movement.into(),
                kind.range.into(),
                kind.size.side(),
            ];
            let returns = if side == Side::Scorpion {
                kind.reinforcement.0.to_string()
            } else {
                String::new()
            };
            [capitalise(&side.to_string()), kind.name.to_string()]
                .into_iter()
                .chain(numbers.map(|number| number.to_string()))
                .chain([returns])
        })
    });
    let forces = Table::new(["Side", "Type"]).numbers([
        "Figures",
        "Rank",
        "NV",
        "Move",
        "Range",
        "Size",
        "Reinforcement",
    ]);
    let named = |what: &str, names: String| {
        paragraph(&format!("{what}: {}.", if names.is_empty() { "none" } else { &names }))
    };

    let warnings = if warnings.is_empty() {
        "No warnings.\n".to_owned()
    } else {
        format!("{}: see above.\n", count(warnings.len(), "warning"))
    };
    join(vec![
        paragraph(&format!("{}: the scenario can be played.", scenario.name)),
        rulers.chain(rows).collect::<String>()
            + "     # wall, . floor, + door, G Griffon start, * objective, X exit, 1-9 entrances\n",
        forces.rows(figures).to_text(),
        paragraph(&mission(scenario))
            + &named("Policies", list(rules.scripts.iter().map(|script| &script.name)))
            + &named("Event cards", list(rules.events.iter().map(|card| &card.name)))
            + &named(
                "Variants",
                list(scenario.variant_names().iter().map(|name| format!("“{name}”"))),
            ),
        caveats(scenario).iter().map(|caveat| paragraph(caveat)).collect(),
        warnings,
    ])
}

fn mission(Scenario { rules, .. }: &Scenario) -> String {
    let mission = &rules.mission;
    let mut tasks: Vec<String> = Vec::new();
    tasks.extend(
        (mission.objectives > 0)
            .then(|| format!("take {}", count(mission.objectives, "objective"))),
    );
    tasks.extend(
        mission
            .destroy
            .iter()
            .map(|&(kind, number)| format!("destroy {number} {}", rules.profile(kind).name)),
    );
    tasks.extend(
        (mission.escape > 0).then(|| format!("escape with {}", count(mission.escape, "Griffon"))),
    );
    let (rounds, survivors) =
        (count(mission.rounds, "round"), count(mission.survivors.max(mission.escape), "Griffon"));
    let aim = if tasks.is_empty() {
        format!("last {rounds}")
    } else {
        format!("{}, within {rounds}", list(tasks))
    };
    format!("Mission: {aim}. At least {survivors} must survive.")
}

/// What `check --keys` shows: every key, its value and the layer that set it.
pub(crate) fn keys(scenario: &Scenario) -> String {
    let line = |(key, setting): (&Key, &Setting)| {
        let value = setting
            .value
            .as_str()
            .map_or_else(|| setting.value.to_string(), |text| format!("{text:?}"));
        let file = setting.origin.as_ref().filter(|origin| origin.line().is_some());
        let file = file.map(|origin| format!(", {origin}")).unwrap_or_default();
        let range = scenario.assumed.iter().find(|assumption| assumption.key == *key);
        let range = range
            .map(|one| format!(", assumed {}..{}", one.range.start(), one.range.end()))
            .unwrap_or_default();
        one_line(&format!("{:<56}  # {}{file}{range}", format!("{key} = {value}"), setting.layer()))
            + "\n"
    };
    scenario.ledger.iter().map(line).collect()
}
