//! Users' names stay text wherever they go.

use crate::desk::Desk;

const ODD_NAMES: &str = include_str!("../data/odd-names.toml");

#[test]
fn names_are_never_markup_formulas_paths_or_terminal_codes() {
    let desk = Desk::new();
    desk.write("odd.toml", ODD_NAMES);
    let commands = [
        "report --games 20 --out out",
        "compare --games 5 --games-file games.csv",
        "replay --game 1",
        "check",
        "check --keys",
    ];
    for command in commands {
        let shown = desk.ok(&format!("{command} odd.toml"));
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{command}");
    }
    let mut files = desk.files("");
    files.retain(|name, _| {
        !name.ends_with(".toml") && !name.ends_with(".json") && !name.ends_with(".png")
    });
    for (name, bytes) in files {
        let text = String::from_utf8(bytes).unwrap();
        assert!(name.starts_with("out/") && name.is_ascii() || name == "games.csv", "{name}");
        if name.ends_with(".csv") {
            let mut cells = text.split(['\n', ',']).map(|cell| cell.trim_start_matches('"'));
            assert!(
                !cells.any(|cell| cell.starts_with(['=', '+', '@']) || cell.starts_with("-cmd")),
                "{name}"
            );
        } else {
            assert!(
                !text.contains("<img")
                    && !text.contains("<script>alert")
                    && !text.contains('\u{1b}'),
                "{name}"
            );
        }
    }
    assert!(desk.read("out/summary.csv").contains("\n'=1+1,'@home,"));
}

#[test]
fn the_default_folder_stays_inside_reports() {
    let desk = Desk::new();
    for name in ["...toml", "Épée.toml"] {
        desk.write(name, desk.read("skirmish.toml"));
        desk.ok(&format!("report {name} --games 1"));
    }
    assert!(
        desk.path("reports/scenario/index.html").exists()
            && desk.path("reports/Épée/index.html").exists()
    );
}
