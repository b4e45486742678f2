//! The steps of the guides, followed to the letter.

use crate::desk::{Desk, unwrapped};

/// Writes each file of a guide, and runs each command, which must give no warning.
fn follow(guide: &str) -> Desk {
    let (desk, mut commands) = (Desk::new(), 0);
    for block in guide.replace("\r\n", "\n").split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            // A file's first line is a comment that names it.
            ("toml", file) => {
                desk.write(file.lines().next().unwrap().trim_start_matches("# "), file)
            }
            ("sh", lines) => {
                lines.lines().for_each(|line| run(&desk, line));
                commands += lines.lines().count();
            }
            (language, _) => panic!("a block of `{language}` is not tested"),
        }
    }
    assert!(commands >= 12);
    desk
}

fn run(desk: &Desk, line: &str) {
    let line = line.strip_prefix("hybrid-balance ").unwrap();
    // The guide's runs are of full length; a test makes do with fewer games.
    let counts_games = !["check", "init", "replay"].iter().any(|command| line.starts_with(command));
    let ran = desk.run(&format!("{line} {}", if counts_games { "--games 20" } else { "" }));
    assert!(ran.code == Some(0) && !ran.err.contains("warning"), "{line}\n{}", ran.err);
    if line.starts_with("check") {
        assert_eq!(desk.json(line)["warnings"], serde_json::json!([]), "{line}");
    }
}

#[track_caller]
fn assert_holds(desk: &Desk, file: &str, words: &[&str]) {
    let text = unwrapped(&desk.read(file));
    words.iter().for_each(|word| assert!(text.contains(word), "{file} lacks {word}"));
}

/// The worked mission can be both won and lost.
#[track_caller]
fn assert_is_open(desk: &Desk, mission: &str) {
    let json = desk.json(&format!("run {mission} --policy balanced --games 200"));
    let wins = json["variants"][0]["policies"][0]["griffon_wins"].as_u64().unwrap();
    assert!((20..=180).contains(&wins), "{wins}");
}

#[test]
fn the_guide_leads_from_init_to_a_report_a_mission_and_a_house_rule() {
    let desk = follow(include_str!("../../docs/guide.md"));
    assert_holds(&desk, "reports/crypt/index.html", &["The crypt", "Ghoul", "bodyguard"]);
    assert_holds(&desk, "rescue-1/index.html", &["The rescue", "Mira"]);
    assert_holds(&desk, "cunning/scenario.toml", &["limit = 1", "reactions = \"cunning\""]);
    assert_holds(&desk, "cunning/play-aid.html", &["Joueur Virtuel"]);
    assert_holds(&desk, "cunning/post.txt", &["Cunning"]);
    assert_holds(&desk, "table/play-aid.html", &["Ghoul"]);
    assert_is_open(&desk, "rescue.toml");
}

#[test]
fn the_french_guide_leads_to_the_same_in_french() {
    let desk = follow(include_str!("../../docs/guide.fr.md"));
    assert_holds(&desk, "reports/crypte/index.html", &["La crypte", "Goule", "Joueur Virtuel"]);
    assert_holds(&desk, "sauvetage-1/index.html", &["Le sauvetage", "Mira"]);
    assert_holds(&desk, "ruse/scenario.toml", &["limit = 1", "language = \"fr\""]);
    assert_holds(&desk, "ruse/play-aid.html", &["Joueur Virtuel"]);
    assert_holds(&desk, "ruse/post.txt", &["Ruse"]);
    assert_holds(&desk, "table/play-aid.html", &["Goule"]);
    assert_is_open(&desk, "sauvetage.toml");
}
