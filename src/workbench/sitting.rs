//! A game that a person plays on screen. The page keeps it, and sends it whole with each request.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::protocol::{Answered, Ask, Listener, Sources, Told};
use crate::report::BoardKey;
use crate::report::sitting::{Lesson, Suggestion, TableView, refusal};
use crate::scenario::ScenarioError;
use crate::study::{Entry, Host, Prompt, Sitting, Terms, Turn};
use crate::wording::{Language, say};

/// Browsers store it, so every later release must read it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ScreenGame {
    terms: Terms,
    seed: u32,
    entries: Vec<Entry>,
    /// That of the game after these entries. None before the game has been shown.
    check: Option<u32>,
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
}

/// Gives a mission's rules as one text that needs no other file, unless it has errors.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FixRules {
    sources: Sources,
}

impl Ask for FixRules {
    type Answer = Option<String>;

    fn answer(self, _: &dyn Listener) -> Answered<Option<String>> {
        Ok(self.sources.draft().scenario.and_then(|scenario| Terms::rules_of(&scenario)).ok())
    }
}

/// Shows a game, after one more entry if there is one.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sit {
    game: ScreenGame,
    entry: Option<Entry>,
    /// As the last answer gave it, or 0 to be told the whole game.
    seen: usize,
    language: Language,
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

impl Ask for Sit {
    type Answer = Sat;

    fn answer(self, _: &dyn Listener) -> Answered<Sat> {
        let Self { mut game, entry, seen, language } = self;
        let host = match game.host() {
            Ok(host) => host,
            Err(_) if game.check.is_some() => return Ok(Sat::Stranded),
            Err(error) => return Ok(Sat::Refused { reason: language.show(error.summary()) }),
        };
        if game.resume(&host).is_none() {
            return Ok(Sat::Stranded);
        }
        game.entries.extend(entry);
        let sitting = match host.play(game.seed.into(), &game.entries, seen) {
            Ok(sitting) => sitting,
            Err(illegal) => return Ok(Sat::Refused { reason: refusal(language, illegal) }),
        };
        let reading = say!(language, "replay-sr");
        let key = BoardKey { language, rules: host.rules(), moments: None, reading };
        let table = Box::new(TableView::of(language, &host, &sitting));
        Ok(Sat::Table { table, check: sitting.check, key: (seen == 0).then(|| key.to_string()) })
    }
}

/// The trained player's order for a Griffon that may go next.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AskHint {
    game: ScreenGame,
    figure: usize,
    language: Language,
}

impl Ask for AskHint {
    type Answer = Option<Suggestion>;

    fn answer(self, _: &dyn Listener) -> Answered<Option<Suggestion>> {
        let host = self.game.host()?;
        let turn = match self.game.resume(&host).map(|sitting| sitting.prompt) {
            Some(Prompt::Order { game, .. }) => Turn::of(&game, self.figure).ok(),
            _ => None,
        };
        let seed = self.game.seed.into();
        Ok(turn.map(|turn| Suggestion::of(self.language, &turn, &host.hint(seed, &turn))))
    }
}

/// The costliest orders of a game.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review {
    game: ScreenGame,
}

impl Ask for Review {
    type Answer = Option<Told<Vec<Lesson>>>;

    fn answer(self, _: &dyn Listener) -> Answered<Self::Answer> {
        let host = self.game.host()?;
        let Some(sitting) = self.game.resume(&host) else { return Ok(None) };
        let mistakes = host.review(self.game.seed.into(), &sitting);
        Ok(Some(Told::by(|language| {
            mistakes.iter().map(|one| Lesson::of(language, one)).collect()
        })))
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
