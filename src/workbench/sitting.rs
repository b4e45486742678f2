//! A game that a person plays on screen. The page keeps it, and sends it whole with each request.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::protocol::{Answered, Told};
use crate::report::sitting::{Lesson, Suggestion, TableView};
use crate::report::{BoardKey, Rulebook};
use crate::scenario::ScenarioError;
use crate::study::{Entry, Host, Prompt, Sitting, Terms, Turn};
use crate::wording::{Language, say};

/// Browsers store it, so every later release must read it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ScreenGame {
    terms: Terms,
    seed: u32,
    entries: Vec<Entry>,
    /// That of the game after these entries. None before the game has been shown.
    check: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Sat {
    /// The key is HTML, and comes only with the whole game.
    Table {
        table: Box<TableView>,
        check: u32,
        key: Option<String>,
    },
    Refused {
        reason: String,
    },
    /// This engine cannot play the game as it went.
    Stranded,
}

thread_local! {
    /// That of the last request: rules take a while to read, and players much longer to train.
    static HOST: RefCell<Option<Rc<Host>>> = const { RefCell::new(None) };
}

impl ScreenGame {
    fn host(&self) -> Result<Rc<Host>, ScenarioError> {
        let known = HOST.take().filter(|host| host.terms == self.terms);
        let host = known.map_or_else(|| Host::new(self.terms.clone()).map(Rc::new), Ok)?;
        HOST.set(Some(host.clone()));
        Ok(host)
    }

    /// None if this engine no longer plays the game as it went.
    fn resume<'h>(&self, host: &'h Host) -> Option<Sitting<'h>> {
        let sitting = host.play(self.seed.into(), &self.entries, usize::MAX).ok()?;
        self.check.is_none_or(|check| check == sitting.check).then_some(sitting)
    }

    pub(super) fn sit(mut self, entry: Option<Entry>, seen: usize, language: Language) -> Sat {
        let host = match self.host() {
            Ok(host) if self.resume(&host).is_some() => host,
            Err(error) if self.check.is_none() => {
                return Sat::Refused { reason: language.show(error.summary()) };
            }
            _ => return Sat::Stranded,
        };
        self.entries.extend(entry);
        let sitting = match host.play(self.seed.into(), &self.entries, seen) {
            Ok(sitting) => sitting,
            Err(why) => return Sat::Refused { reason: say!(language, "sitting-illegal", why) },
        };
        let book = &Rulebook::new(language, host.rules());
        let key = BoardKey { book, moments: None, reading: say!(book, "replay-sr") };
        let table = Box::new(TableView::of(book, &host, &sitting));
        Sat::Table { table, check: sitting.check, key: (seen == 0).then(|| key.to_string()) }
    }

    pub(super) fn hint(&self, figure: usize, language: Language) -> Answered<Option<Suggestion>> {
        let host = self.host()?;
        let turn = match self.resume(&host).map(|sitting| sitting.prompt) {
            Some(Prompt::Order { game, .. }) => Turn::of(&game, figure).ok(),
            _ => None,
        };
        let book = &Rulebook::new(language, host.rules());
        Ok(turn.map(|turn| Suggestion::of(book, &turn, &host.coach(self.seed.into()).hint(&turn))))
    }

    pub(super) fn review(&self) -> Answered<Option<Told<Vec<Lesson>>>> {
        let host = self.host()?;
        let Some(sitting) = self.resume(&host) else { return Ok(None) };
        let mistakes = host.coach(self.seed.into()).review(&sitting);
        let lessons = |book| mistakes.iter().map(|one| Lesson::of(&book, one)).collect();
        Ok(Some(Told::by(|language| lessons(Rulebook::new(language, host.rules())))))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::workbench::tests::{Heard, ask};

    fn sit(game: &Value, entry: &Value, seen: &Value) -> Value {
        let request =
            json!({ "ask": "sit", "game": game, "entry": entry, "seen": seen, "language": "en" });
        ask("", request, &Heard::default())
    }

    #[test]
    fn a_game_is_told_in_parts_as_it_is_whole_and_is_not_continued_by_other_rules() {
        let rules = ask("include = 'chapel'", json!({ "ask": "fix_rules" }), &Heard::default());
        let terms = json!({ "rules": rules, "level": { "bonus.threshold": 5 }, "is_duel": false });
        let mut game = json!({ "terms": terms, "seed": 7, "entries": [], "check": null });
        let (mut entry, mut seen, mut lines) = (Value::Null, json!(0), Vec::new());
        loop {
            let sat = sit(&game, &entry, &seen);
            game["entries"].as_array_mut().unwrap().extend((!entry.is_null()).then_some(entry));
            (game["check"], seen) = (sat["check"].clone(), sat["table"]["seen"].clone());
            lines.extend_from_slice(sat["table"]["lines"].as_array().unwrap());
            let question = &sat["table"]["question"];
            let (menu, card) = (&question["griffons"][0], &question["cards"][1]);
            entry = match question["is"].as_str().unwrap() {
                "over" => break,
                "card" => json!({ "is": "card", "points": card["points"] }),
                _ => {
                    let square = &menu["squares"][0];
                    let deed = &menu["deeds"][square["deeds"][0].as_u64().unwrap() as usize];
                    let (figure, to, victim) = (&menu["figure"], &square["at"], &deed["victim"]);
                    json!({ "is": "order", "figure": figure, "to": to, "deed": deed["deed"], "victim": victim })
                }
            };
        }
        assert_eq!(sit(&game, &Value::Null, &json!(0))["table"]["lines"], json!(lines));
        let late = sit(&game, &json!({ "is": "card", "points": 1 }), &seen);
        assert_eq!(late, json!({ "is": "refused", "reason": "The game is over." }));

        game["check"] = json!(0);
        assert_eq!(sit(&game, &Value::Null, &json!(0)), json!({ "is": "stranded" }));
        game["terms"]["rules"] = json!("format = 99");
        assert_eq!(sit(&game, &Value::Null, &json!(0)), json!({ "is": "stranded" }));
    }
}
