//! Nothing of the user's is lost on the way out.

use crate::desk::{Desk, ENDLESS, assert_same};

#[test]
fn files_of_an_earlier_run_go_and_other_files_stay() {
    let desk = Desk::new();
    desk.ok("compare skirmish.toml --games 10 --out out");
    desk.write("out/notes.txt", "mine");
    desk.write("out/charts/mine.png", "mine too");
    desk.ok("replay skirmish.toml --game 1 --out out");
    let names = [
        "charts/mine.png",
        "index.html",
        "manifest.txt",
        "notes.txt",
        "results.json",
        "scenario.toml",
    ];
    assert_eq!(desk.files("out").into_keys().collect::<Vec<_>>(), names);
}

#[test]
fn a_needed_name_that_is_not_the_tools_own_stops_it_before_the_games() {
    for name in ["README.md", "manifest.txt", "charts", "charts/tornado.png", "summary.csv/inside"]
    {
        let desk = Desk::new();
        desk.write(&format!("out/{name}"), "mine");
        let before = desk.files("");
        assert!(desk.refused(&format!("report {ENDLESS} --out out")).contains("--out"), "{name}");
        assert_same(&before, &desk.files(""));
    }
}

#[test]
fn an_input_is_never_replaced_even_if_the_tool_wrote_it() {
    let desk = Desk::new();
    desk.ok("run skirmish.toml --games 10 --out out");
    desk.write("outer.toml", "include = ['out/scenario.toml']");
    for input in ["out/scenario.toml", "outer.toml"] {
        assert!(
            desk.refused(&format!("run {input} {ENDLESS} --out ./out/")).contains("scenario.toml")
        );
    }
    desk.refused(&format!("run {ENDLESS} --out new --games-file new/summary.csv"));
    assert!(!desk.path("new").exists());
}

#[test]
fn a_folder_that_cannot_be_written_fails_before_the_games() {
    let desk = Desk::new();
    assert!(
        desk.refused(&format!("report {ENDLESS} --out skirmish.toml/out"))
            .contains("cannot be written")
    );
    desk.refused(&format!("run {ENDLESS} --games-file skirmish.toml/games.csv"));
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let desk = Desk::new();
    desk.ok("replay skirmish.toml --game 1 --out out");
    let (sum, path) = ("# crc32 00000000", desk.path("skirmish.toml"));
    let outside = format!("{sum} ../skirmish.toml\n{sum} {}\n", path.display());
    desk.write("out/manifest.txt", desk.read("out/manifest.txt") + &outside);
    desk.ok("replay --game 1 --policy rush --out out");
    assert!(desk.path("skirmish.toml").exists());
}

#[test]
fn a_games_file_replaces_only_an_earlier_one() {
    let desk = Desk::new();
    for name in ["games.csv", "games.parquet"] {
        for _ in 0..2 {
            desk.ok(&format!(
                "run skirmish.toml --games 10 --csv-style excel-fr --games-file {name}"
            ));
        }
        desk.write(name, "my,own,data");
        desk.refused(&format!("run {ENDLESS} --games-file {name}"));
        assert_eq!(desk.read(name), "my,own,data");
    }
}

#[test]
fn someone_elses_table_is_no_games_file() {
    let desk = Desk::new();
    desk.ok("run skirmish.toml --policy rush --games 2 --games-file own.csv");
    desk.write("notes.csv", desk.read("own.csv").replace('\n', ",notes\n"));
    // Written by pyarrow, with a column of a type that polars does not know.
    desk.write("lists.parquet", include_bytes!("../data/list-view.parquet"));
    desk.write("cut.parquet", &include_bytes!("../data/list-view.parquet")[..100]);
    let before = desk.files("");
    for name in ["notes.csv", "lists.parquet", "cut.parquet"] {
        let said = desk.refused(&format!("run {ENDLESS} --games-file {name}"));
        assert!(said.contains("is not a games file"), "{said}");
    }
    assert_same(&before, &desk.files(""));
}

#[test]
fn init_never_overwrites() {
    let desk = Desk::new();
    let before = desk.files("");
    assert!(desk.refused("init skirmish.toml").contains("never overwrites"));
    assert_same(&before, &desk.files(""));
}

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use super::*;
    use crate::desk::{BINARY, Ran};

    /// A limit on the size of files stands in for it.
    fn on_a_full_disk(desk: &Desk, line: &str) -> Ran {
        let script = format!("trap '' XFSZ; ulimit -f 16; exec \"$0\" {line}");
        Ran::of(Command::new("sh").args(["-c", &script, BINARY]).current_dir(desk.path("")))
    }

    #[test]
    fn a_link_does_not_lead_files_out_of_the_folder() {
        let desk = Desk::new();
        desk.write("elsewhere/keep", "");
        desk.write("out/keep", "");
        std::os::unix::fs::symlink(desk.path("elsewhere"), desk.path("out/charts")).unwrap();
        assert!(desk.refused(&format!("run {ENDLESS} --out out")).contains("in the way"));
    }

    #[test]
    fn a_failed_write_leaves_the_earlier_report_whole() {
        let desk = Desk::new();
        desk.ok("run skirmish.toml --games 10 --out out");
        let before = desk.files("out");
        let ran = on_a_full_disk(&desk, "run --policy balanced --games 20 --out out");
        assert_eq!(ran.code, Some(1), "{}", ran.err);
        assert!(ran.err.contains("cannot write out") && ran.out.contains("balanced"));
        assert_same(&before, &desk.files("out"));
    }

    #[test]
    fn a_full_disk_under_the_games_file_loses_no_other_result() {
        let desk = Desk::new();
        for (name, games) in [("games.csv", 30_000), ("games.csv", 1000), ("g.parquet", 30_000)] {
            let flags = "--policy rush --set training.games=0 --json";
            let line = format!("run skirmish.toml --games {games} {flags}");
            let ran = on_a_full_disk(&desk, &format!("{line} --games-file {name}"));
            assert_eq!(ran.code, Some(1), "{}", ran.err);
            assert!(ran.err.contains(&format!("cannot write {name}")), "{}", ran.err);
            assert_eq!(ran.out, desk.ok(&line));
            assert_eq!(desk.files("").len(), 1);
        }
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        for line in
            ["replay skirmish.toml --game 1", "check --keys", "run skirmish.toml --games 10 --json"]
        {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let ran = Ran::of(Desk::new().command(line).stdout(writer));
            assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "{line}");
        }
    }
}
