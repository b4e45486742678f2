//! The pages, in a real browser.

use std::path::Path;

use serde_json::json;

use crate::chromium::Chromium;
use crate::desk::Desk;
use crate::names::ODD_NAMES;

/// The texts of the visible charts that reach beyond their chart.
const CLIPPED_LABELS: &str = "[...document.querySelectorAll('svg text')].filter(text => {
    const [own, chart] = [text, text.ownerSVGElement].map(node => node.getBoundingClientRect());
    return own.left < chart.left - 1 || own.right > chart.right + 1 || own.bottom > chart.bottom + 1;
}).map(text => text.textContent)";

/// The tables that reach beyond the screen or their parent, and the cells that spill over.
const CLIPPED_TABLES: &str = "[...document.querySelectorAll('table, td, th')].filter(node =>
    node.getBoundingClientRect().right > node.parentElement.getBoundingClientRect().right + 1
    || node.getBoundingClientRect().right > document.documentElement.clientWidth
    || node.scrollWidth > node.clientWidth + 1
).map(node => node.textContent.slice(0, 80))";

/// The texts that are shown in under 10 pixels, allowing for the scale of a picture.
const SMALL_PRINT: &str = "[...document.body.querySelectorAll('*')].filter(node => {
    const writes = [...node.childNodes].some(child => child.nodeType == 3 && child.data.trim());
    if (!writes || !node.getBoundingClientRect().width) return false;
    return parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1) < 10;
}).map(node => node.textContent)";

const UNFOLD: &str = "document.querySelectorAll('details').forEach(fold => fold.open = true)";
const PHONE: u32 = 390;
const DESK: u32 = 1280;

/// One test, so that the browser starts once.
#[test]
fn the_pages_work_in_chromium() {
    let Some(mut browser) = Chromium::start() else { return };
    let desk = Desk::new();
    desk.write("odd.toml", ODD_NAMES);
    for language in ["en", "fr"] {
        let commands = [
            ("usual", "report --games 40"),
            ("odd", "report odd.toml --games 20"),
            ("ladder", "ladder skirmish.toml --games 20 --record 7/12"),
            ("ahead", "replay --game 1 --policy lookahead-2"),
            (
                "grid",
                "compare --games 5 --vary bonus.threshold=0..9 --vary reinforcements.pest=0..10",
            ),
        ];
        for (name, command) in commands {
            desk.ok(&format!("{command} --lang {language} --out {language}-{name}"));
        }
        opens_with_the_answers(&mut browser, &desk.path(&format!("{language}-usual/index.html")));
    }
    for page in desk.files("").keys().filter(|name| name.ends_with(".html")) {
        for width in [PHONE, DESK] {
            is_self_contained_and_fits(&mut browser, &desk.path(page), width);
        }
        assert_eq!(browser.eval("document.documentElement.lang"), page[..2], "{page}");
        links_lead_somewhere(&mut browser, &desk.path(page));
    }
}

fn opens_with_the_answers(browser: &mut Chromium, page: &Path) {
    browser.open(page, PHONE);
    assert_eq!(browser.eval("document.scripts.length"), 0);
    let end = browser.eval("document.querySelector('header').getBoundingClientRect().bottom");
    assert!(end.as_f64().unwrap() <= 844.0, "{page:?}: the opening ends at {end}");
    let shown = browser.eval("document.getElementById('method').remove(); document.body.innerText");
    let shown = shown.as_str().unwrap();
    let jargon = ["policy", "script", "lookahead", "Wilson", "Newcombe", "Holm", "McNemar", "_"];
    assert_eq!(jargon.iter().find(|word| shown.contains(*word)), None, "{shown}");
    let is_key = |word: &&str| {
        word.split_once('.').is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
    };
    assert_eq!(shown.split_whitespace().find(is_key), None);
    browser.open(page, DESK);
    let pages = browser.printed_pages();
    assert!(pages <= 8, "{page:?} prints on {pages} pages");
}

/// Each link's file exists, and a report and its other pages link to each other.
fn links_lead_somewhere(browser: &mut Chromium, page: &Path) {
    let links = browser.eval("[...document.links].map(link => link.pathname)");
    let links: Vec<&Path> =
        links.as_array().unwrap().iter().map(|link| Path::new(link.as_str().unwrap())).collect();
    assert!(links.iter().all(|link| link.is_file()), "{page:?}: {links:?}");
    if page.ends_with("index.html") {
        for other in ["play-aid.html", "replays/typical-loss.html", "replays/closest-game.html"] {
            let other = page.with_file_name(other);
            assert_eq!(other.exists(), links.contains(&&*other), "{other:?}");
        }
    } else {
        assert!(links.iter().any(|link| link.ends_with("index.html")), "{page:?}");
    }
}

fn is_self_contained_and_fits(browser: &mut Chromium, page: &Path, width: u32) {
    browser.open(page, width);
    browser.eval(UNFOLD);
    let overflow =
        browser.eval("document.documentElement.scrollWidth - document.documentElement.clientWidth");
    assert_eq!(overflow, 0, "{page:?} scrolls sideways at {width}");
    for faults in [CLIPPED_LABELS, CLIPPED_TABLES, SMALL_PRINT] {
        assert_eq!(browser.eval(faults), json!([]), "{page:?} at {width}: {faults}");
    }
    assert_eq!(browser.eval("document.images.length"), 0, "{page:?}");
    assert!(browser.complaints().is_empty(), "{page:?}: {:?}", browser.complaints());
    let requests = browser
        .events("Network.requestWillBeSent")
        .map(|sent| sent["request"]["url"].as_str().unwrap());
    let requests: Vec<&str> = requests.filter(|url| !url.starts_with("data:")).collect();
    assert_eq!(requests, [format!("file://{}", page.display())]);
}
