//! What each command prints.

use serde_json::{Value, json};

use crate::desk::{Desk, PLAYING, unwrapped};

#[test]
fn a_verdict_is_never_shown_without_what_it_rests_on() {
    let desk = Desk::for_reports();
    for command in ["run", "compare", "ladder", "tune", "sensitivity", "report"] {
        let shown = unwrapped(&desk.ok(&format!("{command} skirmish.toml --games 20")));
        assert!(
            shown.contains("not the printed game") && shown.contains("Made for the tests."),
            "{shown}"
        );
    }
    for file in ["index.html", "README.md", "results.json", "charts/overview.svg"] {
        assert!(desk.read(&format!("reports/skirmish/{file}")).contains("the tests."), "{file}");
    }
}

#[test]
fn replaying_games_one_by_one_gives_the_games_of_the_run() {
    let desk = Desk::new();
    for (setup, games) in
        [("--policy balanced --seed 9", 30), ("skirmish.toml --policy lookahead-2", 6)]
    {
        let run = desk.json(&format!("run {setup} --games {games} --games-file games.csv"));
        let replays: Vec<Value> =
            (1..=games).map(|game| desk.json(&format!("replay {setup} --game {game}"))).collect();
        let wins = replays.iter().filter(|replay| replay["outcome"] == "win").count();
        assert_eq!(run["variants"][0]["policies"][0]["griffon_wins"], wins);
        for (row, replay) in desk.read("games.csv").lines().skip(1).zip(&replays) {
            let expected = format!(
                ",{},{},{},",
                replay["game"],
                replay["outcome"].as_str().unwrap(),
                replay["rounds"]
            );
            assert!(row.contains(&expected), "{row} is not {expected}");
        }
    }
}

#[test]
fn a_difference_is_told_in_words() {
    let desk = Desk::new();
    let tell = |vary: &str| {
        unwrapped(
            &desk
                .ok(&format!("compare skirmish.toml --policy balanced --games 1000 --vary {vary}")),
        )
    };
    assert!(
        tell("bonus.threshold=9").contains(
            "Action-card test 2 → 9: the win rate with the “balanced” routine falls from"
        )
    );
    let idle = tell("reinforcements.aberration=9");
    assert!(idle.contains("no game's outcome differs") && idle.contains("Never rolled"), "{idle}");
}

#[test]
fn flags_win_over_the_run_table() {
    let desk = Desk::new();
    desk.write(
        "run.toml",
        "include = ['skirmish.toml']\n[run]\nseed = 4\ngames = 30\npolicies = ['rush']",
    );
    let settings = |flags: &str| {
        let results = desk.json(&format!("run run.toml {flags}"));
        let cell = &results["variants"][0]["policies"][0];
        json!([results["seed"], cell["games"], cell["policy"]])
    };
    assert_eq!(settings(""), json!([4, 30, "rush"]));
    assert_eq!(settings("--seed 5 --games 1_0 --policy Split"), json!([5, 10, "split"]));
}

#[test]
fn check_shows_the_board_and_where_each_key_was_set() {
    let desk = Desk::new();
    let shown = desk.ok("check skirmish.toml");
    assert!(shown.contains("2 G..#..1") && shown.contains("destroy 2 Hybrid figures"), "{shown}");
    let keys = unwrapped(&desk.ok("check skirmish.toml --keys --set bonus.die=4"));
    for line in [
        "bonus.die = 4 # --set",
        "mission.rounds = 3 # scenario, skirmish.toml:7",
        "bonus.chain = true # built-in",
    ] {
        assert!(keys.contains(line), "{line}");
    }
}

#[test]
fn warnings_go_to_standard_error_on_every_run() {
    let desk = Desk::new();
    desk.write("idle.toml", "include = ['skirmish.toml']\n[policies.rush]\nrows = [{ when = 'always', move = 'stay', mode = 'auto' }, { when = 'engaged', move = 'away', mode = 'auto' }]");
    assert!(desk.run("run idle.toml --games 5 --quiet").err.starts_with("warning: "));
    assert_eq!(desk.run("run --games 5").err, "");
}

#[test]
fn every_command_has_an_example_in_its_help() {
    for command in PLAYING.into_iter().chain(["check", "init"]) {
        for help in ["--help".to_owned(), format!("{command} --help")] {
            assert!(
                Desk::new().ok(&help).contains(&format!("\n  hybrid-balance {command}")),
                "{help}"
            );
        }
    }
}

#[test]
fn a_variant_that_misleads_is_warned_of_by_name() {
    let desk = Desk::new();
    desk.write("wall.toml", "include = ['skirmish.toml']\n[variants.Walled]\nboard.map = 'GG#1'");
    for line in ["check wall.toml", "compare wall.toml --games 5"] {
        assert!(desk.run(line).err.starts_with("warning: in the variant \"Walled\""), "{line}");
    }
    assert_eq!(desk.run("run wall.toml --games 5").err, "");
}

#[test]
fn a_variant_that_moves_only_a_weaker_policy_says_so() {
    let desk = Desk::new();
    let idle = "policies.aggressive.rows = [{ when = 'always', move = 'away', mode = 'moving' }]";
    desk.write("idle.toml", format!("include = ['laboratory']\n[variants.Idle]\n{idle}"));
    let shown =
        unwrapped(&desk.ok(
            "compare idle.toml --variant Idle --games 300 --policy balanced --policy aggressive",
        ));
    assert!(
        shown.contains(
            "differs with the “balanced” routine. It does move the “aggressive” routine by -"
        ),
        "{shown}"
    );
}

#[test]
fn a_tuned_table_does_not_depend_on_the_other_targets() {
    let tune = |targets: &str| {
        Desk::new().json(&format!("tune skirmish.toml --policy rush --games 300 {targets}"))
    };
    assert_eq!(tune("--target 25")["targets"][0], tune("--target 30 --target 25")["targets"][1]);
}

#[test]
fn a_report_gives_its_verdict_before_the_rest() {
    let desk = Desk::for_reports();
    let ran = desk.run("report skirmish.toml --games 20");
    let told = unwrapped(&ran.err);
    let early = told.strip_prefix("A first answer, while the report goes on. ").expect(&told);
    let (answer, caveat) = early.split_once(" Skirmish: ").expect(&told);
    assert!(unwrapped(&ran.out).contains(answer) && caveat.contains("not the printed game"));
    assert_eq!(desk.run("report skirmish.toml --games 20 --quiet").err, "");
}

#[test]
fn a_training_that_found_nothing_is_owned_up_to() {
    let says_so = |flags: &str| {
        let shown = Desk::new().ok(&format!("run skirmish.toml --games 20 {flags}"));
        unwrapped(&shown).contains("training found nothing better than the “")
    };
    assert!(says_so("--set figures.hybrid.nv=50"));
    assert!(!says_so("--set training.games=2000"));
}

#[test]
fn a_point_that_cannot_be_played_is_left_out_and_named() {
    let flags = "laboratory --policy rush --games 5 --vary forces.griffon.seneschal=2,1 \
        --vary forces.griffon.purifier=3..4";
    let desk = Desk::new();
    let found = desk.json(&format!("compare {flags} --out grid"));
    assert_eq!(found["unplayable"][0], "forces.griffon.seneschal=2, forces.griffon.purifier=4");
    assert_eq!(found["variants"].as_array().unwrap().len(), 4);
    for (command, count) in
        [(format!("compare {flags}"), "One setting"), (format!("tune {flags},5"), "2 settings")]
    {
        let shown = unwrapped(&desk.ok(&command));
        assert!(shown.contains(&format!("{count} cannot be played")), "{shown}");
        assert!(shown.contains("too few G"), "{shown}");
    }
}
