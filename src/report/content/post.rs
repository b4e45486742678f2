//! What is posted on a forum: the verdict, the level and the set-up, then the mission to paste.

use itertools::{Itertools, chain};

use super::story::Story;
use super::{Teller, caveats};
use crate::report::wording::{Rulebook, keys, say, unless_empty};
use crate::study::{Findings, Policy};
use crate::wording::Language;

/// Before the blocks to paste.
const MOST_WORDS: usize = 250;

pub(crate) struct Post {
    pub(crate) title: String,
    /// The answer first, and last what to do with the blocks.
    pub(crate) paragraphs: Vec<String>,
    /// A scenario's file for each mission.
    pub(crate) blocks: Vec<String>,
}

impl Post {
    pub(crate) fn of(findings: &Findings<'_>, story: &Story) -> Self {
        let scenario = findings.scenario;
        let book = Rulebook::new(scenario.language, &scenario.rules);
        let set_up = chain!([book.aim()], book.casualties(), [book.forces()]);
        let changes = scenario.house_rules();
        let values = (!changes.is_empty()).then(|| keys::changes(scenario, &changes));
        let has_tables = book.reactions().iter().any(|table| table.is_house_rule);
        let tables = has_tables.then(|| say!(book, "post-house-tables"));
        let house_rules = unless_empty(chain!(values, tables).join(", "));
        let paragraphs = chain!(
            story.opening.context.clone().filter(|_| findings.deciding_fault().is_some()),
            Teller::of(findings).what_to_play(),
            [set_up.collect_vec().join(" ")],
            house_rules.map(|house_rules| say!(book, "post-house-rules", house_rules)),
            scenario.note.as_ref().map(|note| book.show(note))
        );
        Self::new(story, paragraphs.collect(), &[findings])
    }

    /// The paragraphs that come last are the first to be cut short.
    pub(super) fn new(story: &Story, paragraphs: Vec<String>, missions: &[&Findings<'_>]) -> Self {
        let caveat = missions.iter().find_map(|one| caveats::stand_ins(one.scenario));
        let paste = say!(story.language, "post-paste", count = missions.len());
        let close = chain!(caveat, [paste]).join(" ");
        let mut room = MOST_WORDS - close.split_whitespace().count();
        let title = within(&story.title, &mut room);
        let paragraphs = chain!(story.opening.answer.clone(), paragraphs);
        let paragraphs = paragraphs.map(|text| within(&text, &mut room));
        let paragraphs = paragraphs.filter_map(unless_empty).chain([close]).collect();
        Self { title, paragraphs, blocks: missions.iter().copied().map(block).collect() }
    }
}

pub(crate) fn is_link(word: &str) -> bool {
    word.contains("http://") || word.contains("https://")
}

/// As much of a text as there is room for, in words. Its links are the last to go.
fn within(text: &str, room: &mut usize) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    if let Some(left) = room.checked_sub(words.len()) {
        *room = left;
        return text.to_owned();
    }
    let room = std::mem::take(room);
    let links = words.iter().filter(|word| is_link(word)).count();
    let (kept, cut) = words.split_at(room.saturating_sub(links + 1));
    let links = cut.iter().filter(|word| is_link(word));
    chain!(kept, &["…"], links).take(room).join(" ")
}

/// The file that gives the same results.
fn block(&Findings { scenario, seed, games, ref policies, .. }: &Findings<'_>) -> String {
    let mut run = toml::Table::new();
    run.insert("seed".to_owned(), (seed as i64).into());
    run.insert("games".to_owned(), (games as i64).into());
    let usual = Policy::defaults(scenario).into_iter().map(|policy| policy.name(&scenario.rules));
    if usual.collect_vec() != *policies {
        run.insert("policies".to_owned(), policies.clone().into());
    }
    if scenario.language != Language::English {
        run.insert("language".to_owned(), scenario.language.word().into());
    }
    scenario.to_shared(run).unwrap_or_else(|| scenario.to_standalone(seed, games, policies))
}
