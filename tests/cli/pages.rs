//! The pages, in a real browser.

use std::path::Path;

use base64::prelude::*;
use serde_json::json;

use crate::chromium::Chromium;
use crate::desk::{Desk, REPORT};
use crate::names::ODD_NAMES;

/// The texts of the visible charts that reach beyond their chart.
const CLIPPED_LABELS: &str = "[...document.querySelectorAll('svg text')].filter(text => {
    const [own, chart] = [text, text.ownerSVGElement].map(node => node.getBoundingClientRect());
    return own.left < chart.left - 1 || own.right > chart.right + 1 || own.bottom > chart.bottom + 1;
}).map(text => text.textContent)";

/// One test, so that the browser starts once.
#[test]
fn the_pages_work_in_chromium() {
    let Some(mut browser) = Chromium::start() else { return };
    let desk = Desk::new();
    REPORT.iter().for_each(|(name, bytes)| desk.write(&format!("usual/{name}"), bytes));
    desk.write("odd.toml", ODD_NAMES);
    desk.ok("report odd.toml --games 20 --out odd");
    desk.ok("replay --game 1 --policy lookahead-2 --out ahead");
    desk.ok(
        "compare --games 5 --vary bonus.threshold=0..9 --vary reinforcements.pest=0..10 --out grid",
    );
    for page in desk.files("").keys().filter(|name| name.ends_with(".html")) {
        for width in [380, 1280] {
            is_self_contained_and_fits(&mut browser, &desk.path(page), width);
        }
    }
    stepping_changes_the_board(&mut browser, &desk.path("usual/replays/closest-game.html"));
    for report in ["usual", "odd"] {
        browser.open(&desk.path(&format!("{report}/play-aid.html")), 1280);
        assert_eq!(printed_pages(&mut browser), 1, "{report}");
    }
    browser.open(&desk.path("usual/index.html"), 1280);
    assert_eq!(browser.eval("document.scripts.length"), 0);
    let links = browser.eval(
        "[...document.links].map(link => link.getAttribute('href')).filter(to => to[0] != '#')",
    );
    let links = links.as_array().unwrap();
    assert!(
        links.len() == 4 && links.iter().all(|link| REPORT.contains_key(link.as_str().unwrap())),
        "{links:?}"
    );
}

fn is_self_contained_and_fits(browser: &mut Chromium, page: &Path, width: u32) {
    browser.open(page, width);
    let overflow =
        browser.eval("document.documentElement.scrollWidth - document.documentElement.clientWidth");
    assert_eq!(overflow, 0, "{page:?} scrolls sideways at {width}");
    assert_eq!(browser.eval(CLIPPED_LABELS), json!([]), "{page:?} at {width}");
    assert_eq!(browser.eval("document.images.length"), 0, "{page:?}");
    assert!(browser.complaints().is_empty(), "{page:?}: {:?}", browser.complaints());
    let requests = browser
        .events("Network.requestWillBeSent")
        .map(|sent| sent["request"]["url"].as_str().unwrap());
    let requests: Vec<&str> = requests.filter(|url| !url.starts_with("data:")).collect();
    assert_eq!(requests, [format!("file://{}", page.display())]);
}

fn stepping_changes_the_board(browser: &mut Chromium, page: &Path) {
    browser.open(page, 1280);
    let after = |browser: &mut Chromium, action: &str| {
        browser.eval(&format!("{action}; document.getElementById('board').innerHTML"))
    };
    let start = after(browser, "");
    let later = after(browser, "document.getElementById('later').click()");
    browser.call("Input.dispatchKeyEvent", json!({ "type": "keyDown", "key": "End" }));
    let end = after(browser, "");
    assert!(start != later && later != end && start != end);
    assert!(
        browser
            .eval("document.getElementById('now').textContent")
            .as_str()
            .unwrap()
            .starts_with("The Griffons")
    );
    let slide = "{ const bar = document.getElementById('slider'); bar.value = 0; bar.dispatchEvent(new Event('input')) }";
    assert_eq!(after(browser, slide), start);
    let drawn = browser.eval(
        "{ const kinds = new Set();
           for (const _ of document.querySelectorAll('#log li')) {
             document.getElementById('next').click();
             for (const line of document.querySelectorAll('#board polyline')) kinds.add(line.classList[0]);
           }
           [...kinds].sort() }",
    );
    assert_eq!(drawn, json!(["blow", "path"]));
    assert!(browser.complaints().is_empty(), "{:?}", browser.complaints());
}

fn printed_pages(browser: &mut Chromium) -> usize {
    let printed = browser.call("Page.printToPDF", json!({ "preferCSSPageSize": true }));
    let pdf = BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
    String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
}
