//! What `check` prints for a person.

use super::paragraphs::{join, paragraph};
use crate::board::Square;
use crate::report::content::table::Table;
use crate::report::content::verdict::caveats;
use crate::report::wording::text::{capitalise, count, list, one_line};
use crate::rules::Side;
use crate::scenario::{Key, Scenario, Setting};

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
    let tasks: Vec<&str> = mission.tasks.iter().map(|task| task.key.as_str()).collect();
    let (rounds, survivors) = (count(mission.rounds, "round"), count(mission.survivors, "Griffon"));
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
