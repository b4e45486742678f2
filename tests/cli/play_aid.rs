//! The play aid against the results, and against the game that the simulator plays.

use crate::desk::{Desk, assert_says};

#[test]
fn every_number_follows_the_level_that_is_picked() {
    let desk = Desk::new();
    let ladder = desk.json("ladder skirmish.toml --games 20 --set mission.rounds=5 --set training.games=0 --out ladder");
    let aid = desk.read("ladder/play-aid.html");
    let levels = ladder["levels"].as_array().unwrap();
    for (pick, level) in levels.iter().enumerate() {
        // What the sheet shows once this level is picked.
        let parts = aid.split(" data-picks=\"").skip(1).map(|part| part.split_once('"').unwrap());
        let is_shown = |(picks, _): &(&str, _)| picks.split(' ').any(|one| one == pick.to_string());
        let sheet: String = parts.filter(is_shown).map(|(_, part)| part).collect();
        let (number, values) = (level["level"].as_i64().unwrap(), &level["values"]);
        let name = format!("for level {number:+}:").replace("+0", "0");
        assert_eq!((sheet.matches("for level ").count(), sheet.contains(&name)), (1, true));
        match values["reinforcements.pest"].as_i64().unwrap() {
            0 => assert!(!sheet.contains("(Pest of Flesh)")),
            1 => assert_says(&sheet, &[" 1 (Pest of Flesh)"]),
            most => assert_says(&sheet, &[&format!("1 to {most} (Pest of Flesh)")]),
        }
        let test = format!("On {} or less, add", values["bonus.threshold"]);
        assert_eq!(sheet.contains(&test), values["bonus.threshold"] != 0);
        let is_checked = aid.contains(&format!("id=\"pick-{pick}\" checked"));
        assert_eq!(is_checked, ladder["start_level"] == number);
    }
    assert!(levels.len() > 2);
    let tune = "tune skirmish.toml --games 20 --target 99 --vary mission.rounds=5..6";
    desk.ok(&format!("{tune} --policy balanced --out tuned"));
    let tuned = desk.read("tuned/play-aid.html");
    assert_says(&tuned, &["To win 99% of games:", "<i>5</i>"]);
}

#[test]
fn the_level_that_is_like_facing_a_friend_is_named() {
    let desk = Desk::new();
    let duel = "duel skirmish.toml --games 200 --set training.games=3000 --out out";
    let par = desk.json(duel)["duel"]["par_level"].take();
    let par = par.as_i64().map(|level| format!("Level {level:+} comes").replace("+0", "0"));
    let aid = desk.read("out/play-aid.html");
    assert_eq!(aid.contains("nearest to facing a friend"), par.is_some());
    assert_says(&aid, &[&par.unwrap_or_default()]);
}

#[test]
fn the_aid_has_the_map_and_the_way_to_deal_the_counters() {
    let desk = Desk::new();
    desk.ok("tune prison --games 5 --policy rush --out aid");
    let aid = desk.read("aid/play-aid.html");
    let map = aid.split("</svg>").next().unwrap();
    let written = |text: &str| map.matches(&format!(">\n{text}\n</text>")).count();
    // Each is also the name of a row or a column.
    assert_eq!(["1", "2", "3", "G", "X"].map(written), [3, 5, 3, 4, 3]);
    assert_says(&aid, &["a: “console” · b: “bastion”", "face down", "then reveal them all"]);
}

/// The aid says how far a Scorpion reaches. In a corridor it must go for a Griffon at just that
/// many steps from contact, and not for one a square farther off.
#[test]
fn a_range_on_the_aid_is_the_range_in_the_game() {
    let desk = Desk::new();
    let cases = [
        ("pest", "", "within a Basic Move", 6),
        ("pest", "abilities.moving.basic.move = 5", "within a Basic Move", 9),
        ("hybrid", "", "in charge range", 5),
        ("hybrid", "figures.hybrid = { move = 2, charge = 1 }", "in charge range", 3),
    ];
    for (kind, change, range, squares) in cases {
        let stage = |steps: usize| {
            let forces = format!("forces = {{ griffon.purifier = 1, scorpion.{kind} = 1 }}");
            let idle = "policies.idle.rows = [{ when = 'always', move = 'stay', mode = 'moving' }]";
            let board = format!("board.map = 'G{}1'\nmission.rounds = 1", ".".repeat(steps));
            desk.write("corridor.toml", [&forces, idle, &board, change].join("\n"));
        };
        stage(squares);
        desk.ok("tune corridor.toml --games 5 --policy idle --out aid");
        let condition = format!("an enemy is {range} ({squares} squares)");
        assert!(
            desk.read("aid/play-aid.html").contains(&format!("If {condition}:")),
            "{condition}"
        );
        for (steps, reaches) in [(squares, true), (squares + 1, false)] {
            stage(steps);
            let replay = desk.ok("replay corridor.toml --game 1 --policy idle");
            assert_eq!(replay.contains(&format!("Row 1, as {condition}")), reaches, "{replay}");
            assert_eq!(replay.contains("First contact"), reaches, "{replay}");
        }
    }
}
