//! The Virtual Player is neither blamed nor praised for what the mission does.

use serde_json::Value;

use crate::desk::{Desk, assert_says, unwrapped};

const ALLY: &str = include_str!("../../data/ally-never-comes.toml");
const TARGET: &str = include_str!("../../data/target-never-comes.toml");
const AMBUSH: &str = include_str!("../../data/blocked-ambush.toml");

/// What a command prints for a mission, and its JSON.
fn play(mission: &str, command: &str) -> (String, Value) {
    let desk = Desk::new();
    desk.write("mission.toml", format!("remove = ['variants', 'assumed']\n{mission}"));
    let line = format!("{command} mission.toml --set training.games=0 --out out");
    let shown = unwrapped(&desk.ok(&line));
    (shown, serde_json::from_str(&desk.read("out/results.json")).unwrap())
}

#[test]
fn games_lost_to_a_trigger_are_put_down_to_it() {
    // It fails as often, and the mission has no need of it.
    let bystander = "[groups.extra]\nside = 'griffon'\nfigures = { purifier = 1 }\n\
                     [triggers.bell]\nround = 1\nthreshold = 3\nbring = 'extra'";
    let cases = [
        (ALLY, 0.5, "fair"),
        (TARGET, 0.8, "too_hard"),
        (&format!("{ALLY}{bystander}"), 0.5, "fair"),
    ];
    for (mission, share, verdict) in cases {
        let (shown, results) = play(mission, "run --games 1000");
        let fault = &results["mission_fault"];
        assert!((fault["share"].as_f64().unwrap() - share).abs() < 0.05, "{fault}");
        assert_eq!(fault["cause"], "triggers.call");
        assert_eq!(results["variants"][0]["verdict"], verdict);
        assert_says(
            &shown,
            &["is at fault, not the Virtual Player", "the trigger “call” takes no"],
        );
        for words in ["is fair for", "too hard", "casualties", "bell"] {
            assert!(!shown.to_lowercase().contains(words), "{words}: {shown}");
        }
    }
}

#[test]
fn a_share_that_does_not_decide_the_verdict_is_still_told() {
    let (shown, results) = play(ALLY, "run --games 1000 --set triggers.call.threshold=9");
    assert!(results.get("mission_fault").is_none());
    assert_says(&shown, &["The game is too easy", "the trigger “call” takes no effect"]);
    let (shown, _) = play(ALLY, "run --games 100 --set triggers.call.threshold=10");
    assert!(!shown.contains("takes no effect"), "{shown}");
}

#[test]
fn a_report_on_a_faulty_mission_gives_no_verdict_and_no_level() {
    let (shown, _) = play(ALLY, "report --games 50");
    assert_says(&shown, &["Mend the mission first"]);
    for words in ["air for the", "Keep the", "undecided", "settle it"] {
        assert!(!shown.contains(words), "{words}: {shown}");
    }
}

#[test]
fn a_group_that_finds_no_room_is_told_with_its_share() {
    let (shown, _) = play(AMBUSH, "run --games 20");
    assert_says(&shown, &["In 100% of the games", "“ambush” is brought", "stays out"]);
    let (shown, _) = play(AMBUSH, "run --games 20 --set places.niche=F2:G2");
    assert!(!shown.contains("stays out"), "{shown}");
}

#[test]
fn where_nobody_wins_the_report_says_where_the_games_get_stuck() {
    let mission = "mission = { destroy.hybrid = 1, rounds = 2 }
        forces = { griffon.purifier = 1, scorpion.hybrid = 1 }
        figures.hybrid.nv = 50
        board.map = 'G....1'";
    let (shown, _) = play(mission, "report --games 20");
    assert_says(&shown, &["get stuck where they must destroy 1 Hybrid"]);
    assert!(!shown.contains("Keep the"), "{shown}");
}
