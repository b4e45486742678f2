//! Runs that are interrupted, ended or killed. No test here is timed: a fault shows as a hang.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::desk::{Desk, ENDLESS, Files, assert_same};

/// A run that is killed if its test fails.
struct Running(Child);

impl Running {
    /// `signals` is a flag of `env`: what the tests inherit must not decide.
    fn start(desk: &Desk, signals: &str, line: &str) -> Self {
        let inner = desk.command(line);
        let mut command = Command::new("env");
        command.args(["--default-signal", signals]).arg(inner.get_program()).args(inner.get_args());
        command.current_dir(desk.path("")).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().unwrap())
    }

    /// It has written some whole batches when this returns.
    fn recording(desk: &Desk, signals: &str) -> Self {
        let flags = "--policy rush --json --out out --games-file games/all.csv";
        let run = Self::start(desk, signals, &format!("run skirmish.toml {ENDLESS} {flags}"));
        wait_for_rows(desk, 10_000);
        run
    }

    fn send(&self, signal: &str) {
        let script = format!("kill -{signal} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    fn end(mut self) -> (Option<i32>, Value) {
        let results = serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap_or_default();
        (self.0.wait().unwrap().code(), results)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

const USUAL: &str = "--default-signal";

fn staged(desk: &Desk) -> Files {
    if desk.path("games").exists() { desk.files("games") } else { Files::new() }
}

fn bytes_of_rows(desk: &Desk) -> usize {
    staged(desk).values().map(Vec::len).sum()
}

fn wait_for_rows(desk: &Desk, bytes: usize) {
    while bytes_of_rows(desk) < bytes {
        sleep(Duration::from_millis(20));
    }
}

#[test]
fn ctrl_c_and_sigterm_print_the_whole_batches_and_write_nothing() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let desk = Desk::new();
        desk.ok("run skirmish.toml --policy rush --games 10 --out out");
        let before = desk.files("");
        let run = Running::recording(&desk, USUAL);
        run.send(signal);
        let (ended, results) = run.end();
        let games = results["variants"][0]["policies"][0]["games"].as_u64().unwrap();
        assert_eq!((ended, &results["complete"]), (Some(code), &false.into()));
        assert!(games > 0 && games.is_multiple_of(1000), "{games}");
        assert_same(&before, &desk.files(""));
    }
}

#[test]
fn the_warning_about_a_folder_comes_in_time_to_stop() {
    let desk = Desk::new();
    desk.ok("run skirmish.toml --policy rush --games 10 --out out");
    let before = desk.files("");
    let line = format!("run {ENDLESS} --policy lookahead-1024 --out out");
    let mut run = Running::start(&desk, USUAL, &line);
    let said = BufReader::new(run.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.starts_with("warning: out holds the results of another scenario"), "{said}");
    run.send("INT");
    assert_eq!(run.0.wait().unwrap().code(), Some(130));
    assert_same(&before, &desk.files(""));
}

#[test]
fn a_second_signal_ends_a_run_that_cannot_finish() {
    let desk = Desk::new();
    // More than a pipe holds, and nobody reads past the first line.
    let line = "compare skirmish.toml --policy rush --games 1 --vary mission.rounds=1..100 --json";
    let mut run = Running::start(&desk, USUAL, &format!("{line} --vary bonus.die=1..3"));
    BufReader::new(run.0.stdout.as_mut().unwrap()).lines().next();
    while run.0.try_wait().unwrap().is_none() {
        run.send("INT");
        sleep(Duration::from_millis(50));
    }
    assert_eq!(run.0.wait().unwrap().code(), Some(130));
}

#[test]
fn a_background_job_under_nohup_outlives_its_terminal_and_can_still_be_interrupted() {
    let desk = Desk::new();
    let run = Running::recording(&desk, "--ignore-signal=HUP,INT");
    run.send("HUP");
    // Two more flushes of rows show that it plays on.
    for _ in 0..2 {
        wait_for_rows(&desk, bytes_of_rows(&desk) + 1);
    }
    run.send("INT");
    let (code, results) = run.end();
    assert_eq!((code, &results["complete"]), (Some(130), &false.into()));
}

#[test]
fn a_later_run_clears_what_a_killed_one_left_and_spares_a_live_one() {
    let desk = Desk::new();
    let later = "run skirmish.toml --policy rush --games 1 --games-file games/later.csv";
    let run = Running::recording(&desk, USUAL);
    desk.ok(later);
    assert!(bytes_of_rows(&desk) >= 10_000);
    drop(run);
    assert!(bytes_of_rows(&desk) >= 10_000);
    desk.ok(later);
    assert_eq!(staged(&desk).into_keys().collect::<Vec<String>>(), ["later.csv"]);
}

#[test]
fn a_long_run_says_so_and_names_what_would_shorten_it() {
    let desk = Desk::new();
    for (flags, remedy) in [
        (format!("--policy rush {ENDLESS}"), "--games 250000000"),
        ("--set training.games=1000000000".to_owned(), "--set training.games=250000000"),
    ] {
        let mut run = Running::start(&desk, USUAL, &format!("run laboratory {flags}"));
        let note = BufReader::new(run.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(note.contains("will take about") && note.ends_with(remedy), "{note}");
    }
}
