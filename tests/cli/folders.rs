//! A folder that already holds results: edits are kept, and nothing is replaced unannounced.

use crate::desk::{Desk, SKIRMISH};

const RUN: &str = "run skirmish.toml --policy rush --games 10 --out out";

fn kept(desk: &Desk) -> Vec<String> {
    desk.files("out").into_keys().filter(|name| name.contains(".edited")).collect()
}

#[test]
fn each_edit_is_kept_beside_the_new_file_and_said_even_when_quiet() {
    let desk = Desk::new();
    desk.ok(RUN);
    let written = desk.read("out/scenario.toml");
    for (edit, name) in [("# one", "scenario.edited.toml"), ("# two", "scenario.edited-2.toml")] {
        desk.write("out/scenario.toml", format!("{written}{edit}"));
        let ran = desk.run(&format!("{RUN} --quiet"));
        assert!(ran.code == Some(0) && ran.err.contains(name), "{}", ran.err);
        assert_eq!(desk.read(&format!("out/{name}")), format!("{written}{edit}"));
        assert_eq!(desk.read("out/scenario.toml"), written);
    }
    assert_eq!(desk.run(&format!("{RUN} --quiet")).err, "");
    assert_eq!(kept(&desk), ["scenario.edited-2.toml", "scenario.edited.toml"]);
}

#[test]
fn an_edited_file_that_the_next_command_does_not_write_is_kept_too() {
    let desk = Desk::new();
    desk.ok(RUN);
    desk.write("out/summary.csv", "my sums");
    desk.write("out/bonus.csv", desk.read("out/bonus.csv").replace('\n', "\r\n"));
    desk.ok("replay skirmish.toml --game 1 --policy rush --out out");
    assert_eq!(kept(&desk), ["summary.edited.csv"]);
    assert_eq!(desk.read("out/summary.edited.csv"), "my sums");
    desk.ok(RUN);
}

#[test]
fn a_manifest_without_checksums_makes_no_file_the_tools_own() {
    let desk = Desk::new();
    desk.ok(RUN);
    let manifest = desk.read("out/manifest.txt");
    desk.write("out/manifest.txt", &manifest[..=manifest.find("\n#").unwrap()]);
    let before = desk.files("out");
    assert!(desk.refused(RUN).contains("hybrid-balance did not write it"));
    assert_eq!(desk.files("out"), before);
}

#[test]
fn results_of_another_command_or_scenario_are_warned_of() {
    let desk = Desk::new();
    desk.write("other/skirmish.toml", SKIRMISH.replace("rounds = 3", "rounds = 4"));
    for (next, words) in [
        ("replay skirmish.toml --game 1", "another command, `run`"),
        ("run chapel --games 1", "another scenario, \"Skirmish\""),
        ("run other/skirmish.toml --games 1", "another scenario called \"Skirmish\""),
        ("run skirmish.toml --games 1 --set bonus.die=4", "other values of it"),
    ] {
        desk.ok(RUN);
        let said = desk.run(&format!("{next} --policy rush --out out --quiet")).err;
        assert!(said.starts_with("warning: out holds") && said.contains(words), "{said}");
    }
}

#[test]
fn playing_the_same_file_again_is_not_warned_of() {
    let desk = Desk::new();
    desk.ok(RUN);
    let again = "run skirmish.toml --policy split --games 5 --seed 2 --lang fr --out out --quiet";
    assert_eq!(desk.run(again).err, "");
}

/// Linux will not open a running program for writing, as Windows will not a CSV file in Excel.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_is_held_is_named_before_the_games() {
    use std::process::{Command, Stdio};

    use crate::desk::{ENDLESS, assert_same};

    let desk = Desk::new();
    desk.ok(RUN);
    // By another process, so that no other test's child inherits the file while it is open.
    let held = desk.path("out/summary.csv");
    std::fs::remove_file(&held).unwrap();
    assert!(Command::new("cp").arg("/bin/sh").arg(&held).status().unwrap().success());
    let mut holder = Command::new(&held).stdin(Stdio::piped()).spawn().unwrap();
    let before = desk.files("");
    for line in [format!("run skirmish.toml {ENDLESS}"), "replay --game 1".to_owned()] {
        let said = desk.refused(&format!("{line} --out out"));
        assert!(said.contains("out/summary.csv cannot be replaced"), "{said}");
    }
    assert_same(&before, &desk.files(""));
    drop(holder.stdin.take());
    holder.wait().unwrap();
}
