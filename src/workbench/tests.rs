//! The front as the page calls it. `web/tests` drives the page itself.

use std::sync::{Arc, Barrier, Mutex};
use std::thread;

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{Listener, answer};
use crate::sim::Team;

#[derive(Default)]
pub(super) struct Heard {
    files: Mutex<IndexMap<String, Vec<u8>>>,
    summaries: Mutex<Vec<Value>>,
    member: Option<Member>,
}

struct Member {
    place: usize,
    table: Arc<(Mutex<Vec<Vec<u8>>>, Barrier)>,
}

impl Team for Member {
    fn size(&self) -> u64 {
        self.table.0.lock().unwrap().len() as u64
    }

    fn place(&self) -> u64 {
        self.place as u64
    }

    fn swap(&self, own: Vec<u8>) -> Vec<Vec<u8>> {
        let (portions, all_here) = &*self.table;
        portions.lock().unwrap()[self.place] = own;
        all_here.wait();
        let mut others = portions.lock().unwrap().clone();
        all_here.wait();
        others.remove(self.place);
        others
    }
}

impl Listener for Heard {
    fn progress(&self, progress: &str) {
        let share = serde_json::from_str::<Value>(progress).unwrap()["share"].as_f64();
        assert!(share.is_none_or(|share| (0.0..=1.0).contains(&share)));
    }

    fn file(&self, language: &str, name: &str, bytes: Vec<u8>) {
        self.files.lock().unwrap().insert(format!("{language}/{name}"), bytes);
    }

    fn found(&self, summary: &str) {
        self.summaries.lock().unwrap().push(serde_json::from_str(summary).unwrap());
    }

    fn team(&self) -> Option<&dyn Team> {
        Some(self.member.as_ref()?)
    }
}

pub(super) fn ask(text: &str, mut request: Value, heard: &Heard) -> Value {
    request["sources"] = json!({ "main": "mine.toml", "texts": { "mine.toml": text } });
    let name = request["ask"].as_str().unwrap();
    serde_json::from_str(&answer(name, &request.to_string(), heard).unwrap()).unwrap()
}

#[test]
fn a_scenario_with_errors_still_has_its_values_and_marks() {
    let text = "include = 'chapel'\n[bonus]\ndie = 0\n";
    let outline = ask(text, json!({ "ask": "outline", "language": "fr" }), &Heard::default());

    assert_eq!(outline["playable"], Value::Null);
    assert_eq!(outline["errors"][0]["parts"], json!(["bonus", "die"]));
    assert_eq!(outline["errors"][0]["line"], 3);
    assert_eq!(outline["values"]["mission"]["rounds"], 6);
    assert_eq!(outline["stand_ins"][0]["key"], json!(["movement", "door_cost"]));
}

#[test]
fn a_fault_of_the_two_player_game_shows_before_any_game() {
    let text = "include = 'chapel'\n[duel]\nbonus.die = 0\n";
    let outline = ask(text, json!({ "ask": "outline", "language": "en" }), &Heard::default());

    assert_eq!((&outline["playable"], &outline["errors"][0]["line"]), (&Value::Null, &json!(3)));
}

#[test]
fn a_quick_answer_fills_in_and_leaves_the_slow_parts_out() {
    let (text, heard) =
        ("include = 'chapel'\nrun.games = 20\ntraining.games = 0", Heard::default());
    ask(text, json!({ "ask": "play", "depth": "quick" }), &heard);

    let (summaries, files) = (heard.summaries.lock().unwrap(), heard.files.lock().unwrap());
    let [glance, verdict, .., last] = &summaries[..] else { panic!("{summaries:?}") };
    assert_eq!((&glance["is_glance"], &verdict["is_glance"]), (&json!(true), &json!(false)));
    assert_eq!((&verdict["rate"]["games"], &verdict["ladder"]), (&json!(20), &Value::Null));
    assert!(last["ladder"]["levels"][1].is_object() && last["swings"] == json!({}));
    for name in ["en/index.html", "fr/play-aid.html", "fr/post.txt"] {
        assert!(files.contains_key(name), "{name}");
    }
    assert!(!String::from_utf8_lossy(&files["en/index.html"]).contains("no variant"));
}

#[test]
fn each_member_of_a_team_has_the_files_of_one_worker_alone() {
    const SIZE: usize = 3;
    let files = |member: Option<Member>| {
        let text = "include = 'chapel'\nrun.games = 100\ntraining.games = 400";
        let heard = Heard { member, ..Heard::default() };
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        one_thread.install(|| ask(text, json!({ "ask": "play", "depth": "whole" }), &heard));
        heard.files.into_inner().unwrap()
    };
    let table = Arc::new((Mutex::new(vec![Vec::new(); SIZE]), Barrier::new(SIZE)));
    let members = (0..SIZE).map(|place| Some(Member { place, table: table.clone() }));
    let workers = members.chain([None]).map(|member| thread::spawn(move || files(member)));
    let all = Vec::from_iter(workers).into_iter().map(|worker| worker.join().unwrap());
    let [members @ .., alone] = &Vec::from_iter(all)[..] else { panic!() };

    assert!(alone.contains_key("en/results.json"));
    assert!(members.iter().all(|member| member == alone));
}

fn level(number: i32, pest: i32) -> Value {
    let words = json!({ "en": format!("Pest {pest}"), "fr": "" });
    json!({ "number": number, "values": { "reinforcements.pest": pest }, "words": words })
}

fn advice(games: &[Value], record: &[(bool, f64)]) -> Value {
    let odds = json!({ "log_odds": [0.5, 0.0, -0.5], "easiest": -1 });
    let levels = [level(-1, 5), level(0, 7), level(1, 9)];
    let record =
        Value::from_iter(record.iter().map(|game| json!({ "won": game.0, "odds": game.1 })));
    let request = json!({
        "ask": "advise", "games": games, "record": record, "language": "en",
        "ladder": { "levels": levels, "odds": odds, "rules": "these" },
    });
    ask("include = 'chapel'", request, &Heard::default())
}

#[test]
fn games_count_at_the_level_that_has_their_values_under_the_same_rules() {
    let won = json!({ "won": true, "level": level(2, 7) });
    let mut by_number = json!({ "won": true, "level": level(0, 0), "rules": "these" });
    by_number["level"]["values"] = json!({});
    let other_values = json!({ "won": false, "level": level(0, 6) });
    let other_rules = json!({ "won": false, "level": level(0, 7), "rules": "those" });
    let advice = advice(&[won, by_number, other_values, other_rules], &[]);

    assert_eq!((&advice["counted_at"], &advice["level"]), (&json!([0, 0, null, null]), &json!(1)));
    assert!(advice["text"].as_str().unwrap().contains("Pest 9"));
}

#[test]
fn other_missions_give_the_level_until_a_game_counts_here() {
    let after = |record: &[(bool, f64)]| advice(&[], record)["level"].clone();
    assert_eq!([after(&[(true, -2.0)]), after(&[(false, 0.1); 2])], [1, -1]);
    assert_eq!(after(&[(true, 3.0), (false, -3.0)]), 0, "neither is a surprise");

    let here = advice(&[json!({ "won": true, "level": level(0, 7) })], &[(true, -2.0)]);
    assert_eq!((&here["level"], &here["from_record"]), (&json!(0), &json!(0)));
}
