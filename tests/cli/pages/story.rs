//! Sentences that must be true whatever the results are.

use crate::desk::{Desk, assert_says, unwrapped};

#[test]
fn the_games_that_would_settle_a_verdict_are_named_as_typed() {
    let desk = Desk::new();
    let run = "run skirmish.toml --policy balanced --games 40";
    let rate = desk.json(run)["variants"][0]["policies"][0]["griffon_win_rate"].as_f64().unwrap();
    let edge = (100.0 * rate).round() + 3.0;
    let shown = unwrapped(&desk.ok(&format!("{run} --set fairness.band=[{edge},100]")));
    let (_, after) = shown.split_once(". A run with --games ").expect(&shown);
    assert!(after.split_once(' ').unwrap().0.parse::<u64>().unwrap() > 40, "{shown}");
}

#[test]
fn a_mission_that_cannot_be_won_blames_nobody_else_and_shows_no_effect() {
    let desk = Desk::new();
    desk.write("never.toml", include_str!("../../data/never-win.toml"));
    let shown = unwrapped(&desk.ok("report never.toml --games 40 --out out"));
    for words in ["The mission or the way it is played is at fault", "Mend the mission first"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    let page = desk.read("out/index.html");
    assert!(page.contains("Changed the outcome of no game") && !page.contains("Seen to "));
}

#[test]
fn tuned_tables_are_named_by_their_targets() {
    let tune = "tune skirmish.toml --policy balanced --games 100 --set fairness.band=[0,100]";
    let shown = Desk::new().ok(&format!("{tune} --target 20 --target 30 --target 40"));
    let names: Vec<&str> = shown
        .lines()
        .filter(|line| line.starts_with("[variants.") && !line.contains("choice"))
        .collect();
    assert_eq!(names.len(), 3, "{shown}");
    assert!(names.iter().zip(["20%", "30%", "40%"]).all(|(name, target)| name.contains(target)));
}

#[test]
fn a_figure_without_a_name_can_be_charted() {
    let desk = Desk::new();
    let compare = ["compare", "skirmish.toml", "--policy", "rush", "--games", "5", "--out", "out"];
    for other in ["bonus.die=2,3", "figures.hybrid.name=\" \",\"\""] {
        let vary = ["--vary", "figures.pest.name=\"\"", "--vary", other];
        assert!(desk.command("").args(compare).args(vary).output().unwrap().status.success());
        assert!(desk.path("out/charts/heat-map.png").exists());
    }
}

#[test]
fn the_tornado_stays_short_and_the_table_loses_no_key() {
    let desk = Desk::new();
    desk.ok("sensitivity --policy rush --games 5 --out out");
    let height = |svg: String| svg.split('"').nth(5).unwrap().parse::<f64>().unwrap();
    assert!(height(desk.read("out/charts/tornado.svg")) < 800.0);
    let (page, keys) = (desk.read("out/index.html"), desk.read("out/sensitivity.csv"));
    let keys: Vec<&str> = keys.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    assert!(keys.len() > 30 && keys.iter().all(|key| page.contains(&format!("({key})"))));
}

#[test]
fn names_stay_text_in_a_post() {
    let desk = Desk::new();
    let names = "name = '[url=x]A[/url]'\n[figures.pest]\nname = '[/code][img]x[/img]'\n\
                 [variants.'1. Hard [b]']\nfigures.purifier.nv = 9\nmission.rounds = 9";
    desk.write("named.toml", format!("include = ['skirmish.toml']\n{names}"));
    desk.ok("report named.toml --games 200 --out out");
    let post = desk.read("out/post.txt");
    let (prose, block) = post.split_once("[code]").unwrap();
    let tags: Vec<&str> =
        prose.split('[').skip(1).map(|rest| rest.split(']').next().unwrap()).collect();
    assert_eq!(tags, ["u", "b", "/b", "/u", "b", "/b"], "{post}");
    assert!(prose.contains("⁅img⁆") && block.ends_with("[/code]\n"), "{post}");
    assert!(
        ["[/code]", "[img]", "[b]"].map(|tag| block.matches(tag).count()) == [1, 0, 0],
        "{post}"
    );
    assert!(desk.read("out/README.md").contains(r"- 1\. Hard \[b\]"));
}

#[test]
fn a_record_is_printed_back_with_its_values_and_one_level_at_most_to_paste() {
    let desk = Desk::new();
    let ladder = "ladder skirmish.toml --games 100 --record 7/12 --set training.games=0 --set mission.rounds=5";
    let (shown, results) = (desk.ok(ladder), desk.json(ladder));
    let record = "You won 7 of 12 games at level 0: reinforcement thresholds (Hybrid 5, Pest of \
                  Flesh 7), action-card test 2.";
    assert!(unwrapped(&shown).contains(record), "{shown}");
    assert!(
        results["levels"].as_array().unwrap().len() > 2 && shown.matches("[variants.").count() < 2
    );
}

#[test]
fn a_post_is_short_and_its_block_gives_a_friend_the_same_results() {
    let desk = Desk::for_reports();
    let link = "https://example.org/t?id=8;p:1";
    let note = format!("note = '{} {link}'", "word ".repeat(300));
    desk.write("own.toml", format!("include = 'skirmish.toml'\n{note}\nbonus.die = 4"));
    for language in ["en", "fr"] {
        let flags = "--set figures.purifier.nv=4 --games 60 --seed 3";
        let own = desk.json(&format!("report own.toml {flags} --lang {language} --out out"));
        let post = desk.read("out/post.txt");
        let (prose, block) = post.split_at(post.find("[code]").unwrap());
        assert!(prose.split_whitespace().count() <= 250, "{prose}");
        assert_says(prose, &[link, "3 → 4"]);
        assert!([".toml", ".png", ".csv"].iter().all(|file| !prose.contains(file)), "{prose}");
        assert!(block.contains("map = ") && !block.contains("[abilities"), "{block}");
        desk.write("friend.toml", block);
        let friend = desk.json("report friend.toml --out friend");
        for key in ["variants", "levels", "start_level", "duel"] {
            assert_eq!(own[key], friend[key], "{key}");
        }
    }
}

#[test]
fn every_page_advises_one_level_between_the_routines_and_the_trained_players() {
    let desk = Desk::for_reports();
    let results = desk.json("report skirmish.toml --set mission.rounds=5 --games 100 --out out");
    let even: Vec<i64> =
        results["even"].as_object().unwrap().values().flat_map(|one| one.as_i64()).collect();
    let start = results["start_level"].as_i64().unwrap();
    assert!((even[0].min(even[1])..=even[0].max(even[1])).contains(&start), "{even:?}");
    let advice = format!("Start at level {start:+}:").replace("+0", "0");
    for file in ["index.html", "README.md", "post.txt", "charts/overview.svg"] {
        assert_says(&desk.read(&format!("out/{file}")), &[&advice]);
    }
}

#[test]
fn a_mission_that_no_level_makes_fair_is_said_to_be_so() {
    let easy =
        "ladder skirmish.toml --games 100 --set figures.purifier.nv=40 --set mission.rounds=12";
    let shown = unwrapped(&Desk::new().ok(&format!("{easy} --set training.games=0")));
    assert_says(&shown, &["No level is hard enough for the “"]);
}

#[test]
fn french_results_have_french_numbers_and_no_english() {
    let desk = Desk::new();
    for command in ["report", "run", "compare", "tune", "ladder --record 3/4", "sensitivity"] {
        let shown = desk.ok(&format!("{command} chapel --games 20 --lang fr"));
        let prose: Vec<&str> = shown.lines().filter(|line| !line.contains(" = ")).collect();
        let english = ["the", "and", "of", "with", "games", "wins", "Pest", "balanced", "rush"];
        let words = || prose.iter().flat_map(|line| line.split_whitespace());
        assert_eq!(words().find(|word| english.contains(word)), None, "{shown}");
        let has_point = |word: &&str| {
            word.split_once('.').is_some_and(|(a, b)| a.parse::<i64>().is_ok() && !b.is_empty())
        };
        assert_eq!(words().find(has_point), None, "{shown}");
        assert!(shown.contains("\u{a0}%") && !shown.contains(['{', '\u{2068}']), "{shown}");
    }
}
