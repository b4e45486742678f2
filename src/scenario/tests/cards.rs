//! A person's cards, laid on missions.

use serde_json::{Value, json};

use crate::scenario::{BUILT_IN, Key, Sources};

fn sources(text: &str, cards: &Value) -> Sources {
    let given = json!({ "main": "m.toml", "texts": { "m.toml": text }, "cards": cards });
    serde_json::from_value(given).unwrap()
}

fn played(sources: &Sources, key: &str) -> Option<i64> {
    sources.draft().scenario.unwrap().ledger.get(&Key::parse(key).unwrap())?.value.as_integer()
}

fn typed(sources: Sources, key: &str, value: i64) -> Sources {
    let edits = json!([{ "do": "set", "key": Key::parse(key).unwrap().parts(), "value": value }]);
    sources.edited(serde_json::from_value(edits).unwrap(), true).unwrap()
}

fn cards() -> Value {
    let paladin = json!({ "rank": 1, "nv": 4, "move": 3 });
    let figures = json!({ "pest": { "move": 6, "nv": 2 }, "paladin": paladin });
    json!({ "figures": figures, "cards": { "hand": 5 }, "reinforcements": { "pest": 4 } })
}

#[test]
fn a_saved_mission_is_the_one_that_was_played() {
    for (name, text) in BUILT_IN {
        for text in [text.to_owned(), format!("include = '{name}'\n")] {
            let mine = sources(&text, &cards());
            let saved = sources(&mine.standing_alone().unwrap(), &json!({}));
            let [mine, saved] = [mine, saved].map(|one| one.draft().scenario.unwrap());
            assert_eq!(mine.rules_digest(), saved.rules_digest(), "{name}");
            assert_eq!(mine.built_in_parts(), saved.built_in_parts(), "{name}");
            assert_eq!(mine.assumed.len(), saved.assumed.len(), "{name}");
        }
    }
}

#[test]
fn what_a_mission_vouches_for_or_removes_stays_so() {
    let own = sources("include = 'chapel'\nfigures.pest.move = 3", &cards());
    assert_eq!(
        ["move", "nv"].map(|key| played(&own, &format!("figures.pest.{key}"))),
        [Some(3), Some(2)]
    );
    let own = typed(typed(own, "figures.pest.move", 5), "figures.hybrid.move", 6);
    assert_eq!(own.texts["m.toml"], "include = 'chapel'\nfigures.pest.move = 5\n");
    assert_eq!(played(&own, "figures.hybrid.move"), Some(6));

    let text = "include = 'chapel'\nremove = ['figures.pest', 'forces.scorpion.pest']";
    assert_eq!(played(&sources(text, &cards()), "reinforcements.pest"), None);
}

#[test]
fn a_missions_figure_becomes_a_card_whole_or_not_at_all() {
    let prison = typed(sources("include = 'prison'", &json!({})), "figures.inquisitor.nv", 5);
    assert_eq!(json!(prison)["cards"], json!({}));
    assert!(
        json!(prison.own_values()).as_array().unwrap().iter().all(|own| own["is_loose"] == false)
    );

    let own =
        sources("include = 'chapel'\n[figures.monk]\nrank = 1\nnv = 2\nmove = 4\n", &json!({}));
    let adopted = own.giving_up(&[Key::of(&["figures", "monk", "nv"])], true).unwrap();
    assert!(adopted.own_values().is_empty());
    let elsewhere = sources("include = 'relic'", &json!(adopted)["cards"]);
    assert_eq!(played(&elsewhere, "figures.monk.move"), Some(4));
}

#[test]
fn only_a_change_to_the_game_changes_the_digest_of_its_rules() {
    let digest = |more: &str, cards: Value| {
        let mission = sources(&format!("include = 'chapel'\n{more}"), &cards);
        mission.draft().scenario.unwrap().rules_digest()
    };
    let plain = digest("", json!({}));
    let idle =
        json!({ "figures": { "pest": { "move": 4 }, "monk": { "rank": 1, "nv": 2, "move": 4 } } });
    assert_eq!(digest("name = 'Ours'\nrun.seed = 9", idle), plain);
    assert_ne!(digest("mission.rounds = 4", json!({})), plain);
    assert_ne!(digest("", json!({ "cards": { "hand": 5 } })), plain);
}
