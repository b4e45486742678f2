//! What `check` prints for a person. A transcript opens with the same mission and tables.

use itertools::{Itertools, chain};

use super::text::{bullets, join, numbered, paragraph, paragraphs};
use crate::board::Square;
use crate::report::content::caveats::caveats;
use crate::report::content::reactions::Reactions;
use crate::report::content::table::Table;
use crate::report::wording::text::one_line;
use crate::report::wording::{OrBlank, Rulebook, say};
use crate::rules::{Map, Rules, Side};
use crate::scenario::{Key, Scenario, Setting};
use crate::wording::Language;

/// What `check` shows: the board, the forces, the mission and the Virtual Player's rules.
pub(crate) fn scenario(scenario: &Scenario, warnings: &[String]) -> String {
    let (language, rules) = (scenario.language, &scenario.rules);
    let book = &Rulebook::new(language, rules);
    join(vec![
        paragraph(&say!(language, "check-playable", scenario = scenario.name)),
        format!("{}     {}\n", map(&rules.map), say!(language, "check-symbols")),
        forces(language, rules).to_text(),
        mission(book),
        book.reactions().iter().map(|table| reactions(book, table)).collect(),
        paragraphs(&contents(scenario)),
        paragraphs(&caveats(scenario)),
        paragraph(&say!(language, "check-warnings", count = warnings.len())),
    ])
}

/// The tasks, then the places, locks, groups, triggers and house rules on reinforcements.
pub(super) fn mission(book: &Rulebook<'_>) -> String {
    paragraph(&say!(book, "check-mission", time = book.time()))
        + &numbered(book.tasks_with_effects())
        + &paragraphs(&book.casualties())
        + &bullets(&book.provisions())
}

pub(super) fn reactions(book: &Rulebook<'_>, table: &Reactions<'_>) -> String {
    paragraph(&say!(book, "check-reactions", who = table.title))
        + &numbered(table.sentences.iter().map(|halves| halves.join(" ")))
}

/// As it is typed, with a ruler on each edge.
fn map(map: &Map) -> String {
    let names: Vec<String> =
        (0..map.layout().width).map(|x| format!("{:>2}", Square::column_name(x))).collect();
    let ruler = |letter: usize| {
        format!("     {}\n", names.iter().map(|name| &name[letter..=letter]).collect::<String>())
    };
    let rulers = [0, 1].map(ruler).into_iter().filter(|ruler| !ruler.trim().is_empty());
    let rows = map.rows().into_iter().zip(1..).map(|(row, number)| format!("{number:>4} {row}\n"));
    rulers.chain(rows).collect()
}

fn forces(language: Language, rules: &Rules) -> Table {
    let types = Side::ALL
        .into_iter()
        .flat_map(|side| rules.fielded(side).into_iter().map(move |(id, count)| (side, id, count)));
    let returns = |id| rules.roster.iter().any(|one| one.profile == id && one.returns);
    let mut table = Table::of(language, types);
    table.words(say!(language, "check-side"), |(side, ..)| say!(language, "check-side-name", side));
    table.words(say!(language, "check-type"), |(_, id, _)| &rules.profile(id).name);
    table.numbers(say!(language, "check-figures"), |(.., count)| count);
    table.numbers(say!(language, "check-rank"), |(_, id, _)| rules.profile(id).rank);
    table.numbers(say!(language, "check-health"), |(_, id, _)| rules.profile(id).nv);
    table.numbers(say!(language, "check-move"), |(_, id, _)| rules.profile(id).movement);
    table.numbers(say!(language, "check-range"), |(_, id, _)| rules.profile(id).range);
    table.numbers(say!(language, "check-size"), |(_, id, _)| rules.profile(id).size.side());
    table.numbers(say!(language, "check-reinforcement"), |(side, id, _)| {
        OrBlank((side == Side::Scorpion && returns(id)).then(|| rules.profile(id).reinforcement.0))
    });
    table.table
}

/// The scripts, the cards and the variants, by name.
fn contents(scenario: &Scenario) -> Vec<String> {
    let (language, rules) = (scenario.language, &scenario.rules);
    let (count, names) =
        (rules.scripts.len(), language.and(rules.scripts.iter().map(|one| &one.name)));
    let mut lists = vec![say!(language, "check-scripts", count, names)];
    for side in [Side::Scorpion, Side::Griffon] {
        let deck = rules.events.iter().filter(|card| card.deck == side);
        let (count, names) = (deck.clone().count(), language.and(deck.map(|card| &card.name)));
        if count > 0 || side == Side::Scorpion {
            lists.push(say!(language, "check-cards", side, count, names));
        }
    }
    let variants = scenario.variant_names();
    let quoted = |name: &&str| say!(language, "rule-quoted", name = scenario.variant_title(name));
    let (count, names) = (variants.len(), language.and(variants.iter().map(quoted)));
    lists.push(say!(language, "check-variants", count, names));
    lists
}

/// What `check --keys` shows: every key, its value and the layer that set it.
pub(crate) fn keys(scenario: &Scenario) -> String {
    let line = |(key, setting): (&Key, &Setting)| {
        let Setting { value, origin, .. } = setting;
        let value = value.as_str().map_or_else(|| value.to_string(), |text| format!("{text:?}"));
        let file = origin.iter().filter(|one| one.line().is_some()).map(ToString::to_string);
        let assumed = scenario.assumed.iter().find(|one| one.key == *key).map(|one| &one.range);
        let range = assumed.map(|range| format!("assumed {}..{}", range.start(), range.end()));
        let notes = chain!([setting.layer().to_string()], file, range).join(", ");
        one_line(&format!("{:<56}  # {notes}", format!("{key} = {value}"))) + "\n"
    };
    scenario.ledger.iter().map(line).collect()
}
