//! The steps of the guide, followed to the letter.

use crate::desk::{Desk, unwrapped};

#[test]
fn the_guide_leads_from_init_to_a_report_on_ones_own_game() {
    let (desk, guide) = (Desk::new(), include_str!("../../docs/guide.md").replace("\r\n", "\n"));
    let mut commands = 0;
    for block in guide.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            // A file's first line is a comment that names it.
            ("toml", file) => {
                desk.write(file.lines().next().unwrap().trim_start_matches("# "), file)
            }
            ("sh", lines) => {
                for line in lines.lines() {
                    // The guide's runs are of full length; a test makes do with fewer games.
                    let short = if line.contains("check")
                        || line.contains("init")
                        || line.contains("replay")
                    {
                        ""
                    } else {
                        "--games 20"
                    };
                    let ran = desk
                        .run(&format!("{} {short}", line.strip_prefix("hybrid-balance ").unwrap()));
                    assert!(
                        ran.code == Some(0) && !ran.err.contains("warning"),
                        "{line}\n{}",
                        ran.err
                    );
                    commands += 1;
                }
            }
            _ => {}
        }
    }
    assert!(commands >= 4);
    let page = unwrapped(&desk.read("reports/crypt/index.html"));
    assert!(["The crypt", "Ghoul", "bodyguard"].iter().all(|own| page.contains(own)));
}
