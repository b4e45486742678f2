//! The words of the scenario format that forms offer, with their labels. The page has no list of
//! its own, so a new condition, heading or kind of task shows there with no change to it.

use itertools::Itertools;
use serde::Serialize;

use crate::board::{Id, MAX_SIDE, Square};
use crate::rules::{
    AbilityChoice, Clause, Condition, Heading, Mode, ProfileId, Quantity, Query, Relation, Word,
};
use crate::scenario::{AUTO, ConditionPieces, DRAWN, Key, TARGETS, TaskWord};
use crate::wording::{Language, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Vocabulary {
    tasks: Vec<TaskForm>,
    /// Each as it is when first chosen.
    conditions: Vec<Labelled<ConditionPieces>>,
    relations: Vec<&'static str>,
    /// Those that are no figure type. The first is the default.
    targets: Vec<Labelled<String>>,
    headings: Vec<Labelled<String>>,
    modes: Vec<Labelled<String>>,
    auto_mode: Labelled<String>,
    /// The first is the default.
    abilities: Vec<Labelled<String>>,
    /// The places that every map has.
    places: Vec<Labelled<String>>,
    /// The names of the columns of the largest map.
    columns: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Labelled<T> {
    pub(super) value: T,
    pub(super) label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TaskForm {
    kind: Labelled<String>,
    fields: Vec<TaskField>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TaskField {
    name: &'static str,
    label: String,
    holds: Holds,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Holds {
    Number,
    Place,
    /// One type of Scorpion.
    Scorpion,
    /// Some types of Griffon.
    Griffons,
}

impl Vocabulary {
    pub(super) fn of(language: Language) -> Self {
        let one = |of: &str, word: &str| Labelled {
            value: word.to_owned(),
            label: say!(language, "form-word", word = format!("{of}-{word}")),
        };
        let each = |of: &str, words: &[&str]| words.iter().map(|word| one(of, word)).collect_vec();
        let field = |&name: &&'static str| TaskField {
            name,
            label: one("field", name).label,
            holds: match Key::of(&["tasks", Key::WILDCARD, name]).refers_to() {
                None => Holds::Number,
                Some("places") => Holds::Place,
                Some(_) if name == "by" => Holds::Griffons,
                Some(_) => Holds::Scorpion,
            },
        };
        let task = |kind: TaskWord| TaskForm {
            kind: one("task", kind.word()),
            fields: kind.keys().iter().filter(|&&name| name != "kind").map(field).collect(),
        };
        let comparisons = Quantity::ALL.map(|what| Query::Compares(what, Relation::AtMost, 1));
        let queries = Condition::ALL.map(Query::Holds).into_iter();
        let condition = |query: Query| {
            let value = ConditionPieces::of(Clause { query, negated: false }, &[""]);
            Labelled { label: one("when", &value.subject).label, value }
        };
        Self {
            tasks: TaskWord::ALL.map(task).into(),
            conditions: (queries.chain([Query::Is(ProfileId::new(0))]).chain(comparisons))
                .map(condition)
                .collect(),
            relations: Relation::all_words(),
            targets: each("target", &TARGETS.map(|(word, _)| word)),
            headings: each("move", &Heading::all_words()),
            modes: each("mode", &Mode::all_words()),
            auto_mode: one("mode", AUTO),
            abilities: each("ability", &AbilityChoice::all_words()),
            places: each("place", &DRAWN.map(|(word, ..)| word)),
            columns: (0..MAX_SIDE).map(Square::column_name).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_has_a_label_in_both_languages() {
        for language in Language::ALL {
            let all = serde_json::to_string(&Vocabulary::of(language)).unwrap();
            assert!(all.contains("\"friend\"") && !all.contains("\"label\":\"?"), "{all}");
        }
    }
}
