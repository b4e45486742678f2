//! A replay's page, driven in a real browser.

use std::path::Path;

use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::desk::{Desk, assert_says};

const CURRENT: &str = "document.querySelector('#log .current')";

/// One test, so that the browser starts once.
#[test]
fn a_replay_is_driven_by_keys_buttons_and_its_address() {
    let Some(mut browser) = Chromium::start() else { return };
    let desk = Desk::new();
    desk.ok("replay relic --game 2 --policy balanced --out game");
    let page = desk.path("game/index.html");
    for check in [
        keys_step,
        space_plays_and_stepping_pauses,
        a_control_keeps_its_own_keys,
        the_chances_lead_to_their_rounds,
        the_address_keeps_the_step,
        all_is_drawn,
    ] {
        browser.open(&page, 1280);
        check(&mut browser, &page);
        assert!(browser.complaints().is_empty(), "{:?}", browser.complaints());
    }
    a_phone_follows_the_action(&mut browser, &page);
}

fn press(browser: &mut Chromium, key: &str, shifted: bool) {
    for kind in ["keyDown", "keyUp"] {
        let mut event =
            json!({ "type": kind, "key": key, "modifiers": if shifted { 8 } else { 0 } });
        if key == " " {
            (event["text"], event["windowsVirtualKeyCode"]) = (" ".into(), 32.into());
        }
        browser.call("Input.dispatchKeyEvent", event);
    }
}

fn text(browser: &mut Chromium, id: &str) -> String {
    let shown = browser.eval(&format!("document.getElementById('{id}').textContent"));
    shown.as_str().unwrap().to_owned()
}

fn click(browser: &mut Chromium, id: &str) {
    browser.eval(&format!(
        "{{ const one = document.getElementById('{id}'); one.focus(); one.click() }}"
    ));
}

/// Counts from 0.
fn step(browser: &mut Chromium) -> u64 {
    let index = format!("[...document.getElementById('log').children].indexOf({CURRENT})");
    browser.eval(&index).as_u64().unwrap()
}

fn keys_step(browser: &mut Chromium, _: &Path) {
    let board = |browser: &mut Chromium| browser.eval("document.getElementById('board').innerHTML");
    let (start, tasks) = (board(browser), text(browser, "tasks"));
    press(browser, "ArrowRight", false);
    assert_eq!(step(browser), 1);
    press(browser, "ArrowRight", true);
    assert!(text(browser, "now").contains(" activates at "));
    for (key, round) in [("PageDown", 2), ("PageDown", 3), ("PageUp", 2)] {
        press(browser, key, false);
        assert_eq!(text(browser, "now"), format!("Round {round}"));
    }
    click(browser, "next-round");
    assert!(text(browser, "status").starts_with("Round 3 of "));
    press(browser, "End", false);
    assert!(text(browser, "now").starts_with("The Griffons "));
    assert!(board(browser) != start && text(browser, "tasks") != tasks);
    press(browser, "Home", false);
    assert_eq!((board(browser), text(browser, "tasks")), (start, tasks));
}

fn space_plays_and_stepping_pauses(browser: &mut Chromium, _: &Path) {
    // The clock is the test's, so that no step passes unasked.
    browser.eval(
        "setInterval = beat => (window.tick = beat, 1); clearInterval = () => window.tick = null",
    );
    let plays = |browser: &mut Chromium| browser.eval("!!window.tick") == true;
    press(browser, " ", false);
    assert!(plays(browser) && text(browser, "play") == "Pause");
    browser.eval("tick()");
    press(browser, " ", false);
    assert!(!plays(browser) && step(browser) == 1);
    for id in
        ["next", "previous", "later", "earlier", "next-round", "previous-round", "first", "last"]
    {
        click(browser, "play");
        click(browser, id);
        assert!(!plays(browser) && text(browser, "play") == "Play", "{id}");
    }
    click(browser, "play");
    assert!(plays(browser) && step(browser) == 0, "playing from the end starts again");
    press(browser, "ArrowRight", false);
    assert!(!plays(browser));
}

fn a_control_keeps_its_own_keys(browser: &mut Chromium, _: &Path) {
    click(browser, "next");
    press(browser, " ", false);
    assert_eq!((step(browser), text(browser, "play")), (2, "Play".to_owned()));
    browser.eval("document.querySelector('summary').focus()");
    ["Home", " "].into_iter().for_each(|key| press(browser, key, false));
    assert_eq!(step(browser), 2);
    assert_eq!(browser.eval("document.querySelector('details').open"), true);
}

fn the_chances_lead_to_their_rounds(browser: &mut Chromium, _: &Path) {
    let count = |selector: &str| format!("document.querySelectorAll('{selector}').length");
    assert_eq!(browser.eval(&count("#chances a")), browser.eval(&(count(".step-round") + " + 1")));
    click(browser, "turning-point");
    // The browser would tell of the new address only after this script.
    browser.eval("dispatchEvent(new Event('hashchange'))");
    let round = text(browser, "now").replace("Round", "round");
    assert!(text(browser, "turning-point").contains(&format!("{round},")), "{round}");
}

fn the_address_keeps_the_step(browser: &mut Chromium, page: &Path) {
    (0..2).for_each(|_| press(browser, "PageDown", false));
    let (reached, address) = (step(browser), browser.eval("location.hash"));
    assert_eq!(address, format!("#step-{}", reached + 1));
    let last = browser.eval("document.getElementById('log').children.length - 1");
    for (mark, wanted) in
        [(address, reached.into()), (json!("#step-99999"), last), (json!("#x"), json!(0))]
    {
        // Another page in between, or the browser would only move within this one.
        browser.open(&page.with_file_name("results.json"), 1280);
        browser.open(&page.with_file_name(format!("index.html{}", mark.as_str().unwrap())), 1280);
        assert_eq!(step(browser), wanted, "{mark}");
    }
    browser.open(&page.with_file_name("results.json"), 1280);
    browser.open(page, 1280);
}

/// What a script gives at each step.
fn at_each_step(browser: &mut Chromium, script: &str) -> Value {
    browser.eval(&format!(
        "[...new Set([...document.querySelectorAll('#log li')].flatMap(line => (line.click(), {script})))].sort()"
    ))
}

fn all_is_drawn(browser: &mut Chromium, _: &Path) {
    let lines = at_each_step(
        browser,
        "[...document.querySelectorAll('#board polyline')].map(one => one.classList[0])",
    );
    assert_eq!(lines, json!(["blow", "path"]));
    let symbols = |within: &str| {
        format!("[...document.querySelectorAll('{within} use')].map(one => one.href.baseVal)")
    };
    let (drawn, explained) =
        (at_each_step(browser, &symbols("#board")), browser.eval(&symbols(".legend")));
    assert_eq!(drawn, json!(["#closed-door", "#item", "#locked-door", "#objective", "#open-door"]));
    assert!(
        drawn.as_array().unwrap().iter().all(|one| explained.as_array().unwrap().contains(one))
    );
    let badges =
        "[...document.querySelectorAll('#board .badge')].map(one => one.textContent.toLowerCase())";
    let twins = at_each_step(
        browser,
        &format!("{badges}.filter((one, at, all) => all.indexOf(one) != at)"),
    );
    assert_eq!(twins, json!([]));
}

fn a_phone_follows_the_action(browser: &mut Chromium, page: &Path) {
    browser.open(page, 390);
    let in_sight = "[...document.querySelectorAll('#board .halo')].map(halo => {
        const [own, view] = [halo, document.getElementById('view')].map(one => one.getBoundingClientRect());
        const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
        return view.left < x && x < view.right && view.top < y && y < view.bottom;
    })";
    assert_eq!(at_each_step(browser, in_sight), json!([true]));
    let rounds_without_a_griffon = "[...document.querySelectorAll('#log .step-round')].filter(round => {
        const view = document.getElementById('view');
        view.scrollTo(9999, 0);
        round.click();
        const { left, right, top, bottom } = view.getBoundingClientRect();
        const griffons = [...view.querySelectorAll('.griffon')].map(one => one.getBoundingClientRect());
        return !griffons.some(own => left < own.left && own.right < right && top < own.top && own.bottom < bottom);
    }).length";
    assert_eq!(browser.eval(rounds_without_a_griffon), 0);
    let scrolls =
        "{ const view = document.getElementById('view'); view.scrollWidth > view.clientWidth }";
    assert_eq!(browser.eval(scrolls), true);
    click(browser, "whole");
    assert_eq!(browser.eval(scrolls), false);
    let count =
        |selector: &str| format!("document.querySelectorAll('#board :is({selector})').length");
    assert_eq!(browser.eval(&count(".badge")), browser.eval(&count(".griffon, .scorpion")));
    assert_ne!(browser.eval(&count(".mark")), 0);
}

#[test]
fn the_task_list_shows_an_early_kill_and_what_a_lever_did() {
    let desk = Desk::new();
    let mission = "mission.rounds = 9
        forces.griffon.seneschal = 1
        figures.seneschal.nv = 9
        board.map = 'G.......*.+.X'
        places = { lever = 'I1', post = 'B1' }
        locks.gate = ['K1']
        triggers.lever = { enters = 'lever', unlock = 'gate' }
        groups.guard = { side = 'scorpion', figures = { hybrid = 1 }, start = 'post', returns = false }
        tasks.first = { kind = 'take', count = 1 }
        tasks.second = { kind = 'destroy', type = 'hybrid' }
        tasks.third = { kind = 'escape' }";
    desk.write("lever.toml", mission);
    desk.ok("replay lever.toml --game 1 --policy aggressive --out game");
    let sentences = [
        r#"{"state":"later","progress":"— done already"#,
        "“gate” (K1) is unlocked.",
        "The Griffons hold 3 action cards, worth ",
    ];
    assert_says(&desk.read("game/index.html"), &sentences);
}
