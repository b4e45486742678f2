//! The Virtual Player against the thinking opponent.

use crate::desk::{Desk, ENDLESS, assert_same, assert_says, unwrapped};

const FEW: &str = "skirmish.toml --games 200";

#[test]
fn a_duel_gives_the_same_bytes_on_any_threads_and_the_figures_of_a_report() {
    let desk = Desk::for_reports();
    let duel = desk.json(&format!("duel {FEW} --threads 1 --out one"))["duel"].take();
    desk.ok(&format!("duel {FEW} --threads 3 --out three"));
    assert_same(&desk.files("one"), &desk.files("three"));
    assert_eq!(duel, desk.json(&format!("report {FEW}"))["duel"]);
    assert_eq!(desk.read("one/duel.csv"), desk.read("reports/skirmish/duel.csv"));

    let rate = |game: &str| duel[game]["griffon_win_rate"].as_f64().unwrap();
    let difference = duel["difference"]["value"].as_f64().unwrap();
    assert!((difference - (rate("solo") - rate("thinking"))).abs() < 1e-9);
    assert_eq!(duel["spread"]["settings"], 24);
    for file in ["index.html", "README.md"] {
        let page = unwrapped(&desk.read(&format!("reports/skirmish/{file}")));
        assert!(
            page.find("The game is ").unwrap() < page.find("facing a friend?").unwrap(),
            "{file}"
        );
    }
}

#[test]
fn an_opponent_that_learnt_nothing_gives_no_verdict_and_no_level() {
    let desk = Desk::for_reports();
    let shown = unwrapped(&desk.ok(&format!("duel {FEW} --set training.games=1 --out out")));
    assert_says(&shown, &["No verdict: ", "learnt nothing better than the reaction tables"]);
    assert!(!shown.contains("up for it") && !desk.read("out/play-aid.html").contains("a friend"));
}

#[test]
fn an_authors_own_layer_makes_the_advantages_one_step() {
    let desk = Desk::for_reports();
    let own = format!("duel {FEW} --set duel.reinforcements.pest=5");
    assert!(desk.json(&format!("{own} --out own"))["duel"]["bonus_only"].is_null());
    let page = unwrapped(&desk.read("own/index.html"));
    assert_says(&page, &["Going from the two-player rules to the solo ones"]);
    assert_says(&page, &["It has a hand of action cards, reinforcements and"]);
}

#[test]
fn a_duel_that_cannot_be_held_is_refused_at_once_and_left_out_of_a_report() {
    let desk = Desk::for_reports();
    desk.write("empty.toml", include_str!("../data/missions/timed-gate.toml"));
    for (arguments, why) in [
        ("skirmish.toml --set training.games=0", "training.games is 0"),
        ("empty.toml", "needs Scorpions"),
        ("skirmish.toml --policy rush", "--policy trained"),
        ("skirmish.toml --policy lookahead-1", "--policy trained"),
    ] {
        assert_says(&desk.refused(&format!("duel {arguments} {ENDLESS}")), &[why]);
        assert!(desk.json(&format!("report {arguments} --games 10"))["duel"].is_null());
    }
}
