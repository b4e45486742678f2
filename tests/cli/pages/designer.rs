//! A designer's questions: is the game tense, and is there a cheap trick?

use serde_json::Value;

use crate::desk::{Desk, assert_says, unwrapped};

/// A slow brute, which no Griffon outfights and any Griffon outruns.
const RING: &str = "remove = ['variants', 'assumed']
    mission = { rounds = 4, survivors = 1 }
    forces = { griffon.purifier = 1, scorpion.hybrid = 1 }
    figures.hybrid = { nv = 30, move = 3, range = 0 }
    deck.enabled = false
    board.map = '1G..............................'";

fn report(desk: &Desk, arguments: &str) -> (String, Value) {
    let shown = unwrapped(&desk.ok(&format!("report {arguments} --out out")));
    (shown, serde_json::from_str(&desk.read("out/results.json")).unwrap())
}

#[test]
fn a_plan_that_beats_every_script_is_told_first_with_a_replay_that_can_be_repeated() {
    let desk = Desk::new();
    desk.write("ring.toml", RING);
    let (shown, results) = report(&desk, "ring.toml --games 100");
    let plans = results["loopholes"].as_array().unwrap();
    let notable: Vec<&Value> = plans.iter().filter(|plan| plan["is_notable"] == true).collect();
    assert!(notable.iter().any(|plan| plan["name"] == "flee_at_a_run"), "{plans:?}");
    assert!(plans.iter().any(|plan| plan["name"] == "only_shoot" && plan["is_notable"] == false));
    assert_says(&shown, &["The mindless plan “", "more than any routine"]);
    assert!(!desk.read("out/summary.csv").contains("only_"));
    let index = desk.read("out/index.html");
    assert!(index.split("</header>").next().unwrap().contains("replays/cheap-trick.html"));

    let page = desk.read("out/replays/cheap-trick.html");
    let command =
        page.split("<code>hybrid-balance").nth(1).unwrap().split("</code>").next().unwrap();
    let command = command.replace("&#34;", "\"").replace("&#39;", "'");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        &format!("\"$0\" {command} --out ../again"),
        env!("CARGO_BIN_EXE_hybrid-balance"),
    ]);
    assert!(shell.current_dir(desk.path("out")).output().unwrap().status.success(), "{command}");
    let log = |page: &str| {
        page.split("<ol id=\"log\">").nth(1).unwrap().split("</ol>").next().unwrap().to_owned()
    };
    assert_eq!(log(&desk.read("again/index.html")), log(&page));
}

#[test]
fn a_game_that_nobody_can_win_is_decided_at_once_and_has_no_trick() {
    let desk = Desk::new();
    let never = include_str!("../../data/never-win.toml");
    desk.write("never.toml", format!("remove = ['variants', 'assumed']\n{never}"));
    let (shown, results) = report(&desk, "never.toml --games 20 --set mission.rounds=3");
    let tension = serde_json::json!({
        "decided_by_round": [1.0, 1.0, 1.0], "comeback_share": 0.0, "collapse_share": 0.0
    });
    assert_eq!(results["tension"], tension);
    assert!(!shown.contains("trick"), "{shown}");
    let (_, untrained) = report(&desk, "never.toml --games 20 --set training.games=0");
    assert_eq!(untrained["tension"], Value::Null);
}

#[test]
fn with_nobody_to_fight_there_is_no_trick() {
    let desk = Desk::new();
    desk.write("alone.toml", include_str!("../../data/missions/timed-gate.toml"));
    let (shown, results) = report(&desk, "alone.toml --games 100");
    let plans = results["loopholes"].as_array().unwrap();
    assert!(plans.iter().any(|plan| plan["griffon_win_rate"] != 0.0), "{plans:?}");
    assert!(!shown.contains("trick") && !shown.contains("as reinforcements"), "{shown}");
}

#[test]
fn fleeing_and_parrying_are_found_out_on_the_chapel_and_a_siege_has_no_goal_to_make_for() {
    let desk = Desk::new();
    desk.write("lean.toml", "include = 'chapel'\nremove = ['variants', 'assumed']");
    // The other scripts are left out of the verdict, and a plan must beat them all the same.
    let (shown, results) =
        report(&desk, "lean.toml --games 500 --policy rush --set training.games=0");
    let plans = results["loopholes"].as_array().unwrap().iter();
    let notable = plans.filter(|plan| plan["is_notable"] == true).map(|plan| &plan["name"]);
    assert_eq!(
        notable.collect::<Vec<&Value>>(),
        ["only_flee", "only_parry"],
        "{}",
        results["loopholes"]
    );
    assert_says(&shown, &["The mindless plan “only flee” wins", "Also too good: “only parry”"]);
    assert!(!desk.read("out/index.html").contains("takes its goal"));
}
