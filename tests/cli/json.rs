//! What the JSON and the CSV files say. That their keys stay is the contract's test.

use serde_json::{Value, json};

use crate::desk::Desk;

/// A trap that is sure to wound, and a lever that is never reached in time.
const TRAPPED: &str = "
[mission]
rounds = 2
[forces.griffon]
purifier = 1
[places]
hall = 'B1:H1'
lever = 'X1'
[locks]
gate = ['Y1']
[groups.guards]
side = 'scorpion'
figures = { hybrid = 1 }
start = 'cell'
returns = false
[tasks.enter]
kind = 'reach'
place = 'hall'
[tasks.pull]
kind = 'hold'
place = 'lever'
rounds = 1
[triggers.darts]
enters = 'hall'
wounds = 1
[triggers.alarm]
task = 'pull'
unlock = 'gate'
bring = 'guards'
[board]
map = 'G.......................+.'
";

fn trapped() -> Desk {
    let desk = Desk::new();
    desk.write("trapped.toml", TRAPPED.replace("[locks]", "cell = 'Z1'\n[locks]"));
    desk
}

#[test]
fn each_command_names_itself_and_writes_no_file_unasked() {
    let desk = Desk::for_reports();
    for line in ["run", "compare", "ladder", "tune", "sensitivity"]
        .map(|command| format!("{command} --games 10"))
        .into_iter()
        .chain(["replay --game 1", "check"].map(str::to_owned))
    {
        let results = desk.json(&format!("{line} skirmish.toml"));
        assert_eq!(results["command"], line.split(' ').next().unwrap());
        assert_eq!(results["complete"], true);
    }
    assert_eq!(desk.files("").len(), 1);
}

#[test]
fn a_comparison_starts_with_the_run() {
    let desk = Desk::new();
    let [run, compare] =
        ["run", "compare"].map(|command| desk.json(&format!("{command} skirmish.toml --games 50")));
    assert_eq!(compare["variants"][0], run["variants"][0]);
    assert_eq!(compare["variants"][8]["changes"], json!({ "deck.enabled": false }));
}

#[test]
fn the_trained_player_comes_after_the_scripts_and_look_ahead_follows_it() {
    let desk = Desk::new();
    let last = |flags: &str| -> Value {
        let results = desk.json(&format!("run skirmish.toml --games 2 {flags}"));
        let policy = results["variants"][0]["policies"].as_array().unwrap().last().unwrap();
        json!([policy["policy"], policy["playouts"], results["training_games"]])
    };
    assert_eq!(last("--set training.games=400"), json!(["trained", null, 400]));
    assert_ne!(last("--set training.games=0")[0], "trained");
    assert_eq!(last("--policy lookahead-2 --set training.games=0"), json!(["lookahead-2", 2, 0]));
}

#[test]
fn trap_wounds_and_the_task_that_lost_games_end_on_are_counted() {
    let desk = trapped();
    let results = desk.json("run trapped.toml --policy rush --games 20 --out out");
    let policy = &results["variants"][0]["policies"][0];
    assert_eq!(policy["trap_wounds"], 1.0);
    assert_eq!(policy["losses_by_task"], json!({ "enter": 0, "pull": 20 }));
    assert_eq!(results["mission_fault"]["griffon_wins"], 0);
    assert_eq!(
        desk.read("out/losses.csv"),
        "variant,policy,task,games\nbaseline,rush,enter,0\nbaseline,rush,pull,20\n"
    );
    let summary = desk.read("out/summary.csv");
    assert!(summary.contains(",trap_wounds\n") && summary.ends_with(",1.0\n"), "{summary}");
}

#[test]
fn check_gives_the_mission_as_it_was_read() {
    let read = trapped().json("check trapped.toml");
    let by = ["purifier"];
    assert_eq!(
        read["tasks"],
        json!([
            { "name": "enter", "kind": "reach", "place": "hall", "by": by },
            { "name": "pull", "kind": "hold", "place": "lever", "rounds": 1, "by": by },
        ])
    );
    assert_eq!(read["places"]["hall"], json!(["B1", "C1", "D1", "E1", "F1", "G1", "H1"]));
    assert_eq!(read["locks"], json!({ "gate": ["Y1"] }));
    assert_eq!(
        read["groups"],
        json!({ "guards": { "side": "scorpion", "figures": { "hybrid": 1 }, "start": "cell" } })
    );
    assert_eq!(
        read["triggers"]["alarm"],
        json!({ "task": "pull", "threshold": 10, "unlock": ["gate"], "bring": ["guards"], "wounds": 0 })
    );
}
