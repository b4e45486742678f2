//! The play aid against the results, and against the game that the simulator plays.

use crate::desk::{Desk, assert_says};

#[test]
fn a_ladder_and_a_tuning_each_give_their_values() {
    let desk = Desk::new();
    let ladder = desk.json("ladder skirmish.toml --games 20 --out ladder");
    let aid = desk.read("ladder/play-aid.html");
    let first_table = aid.split("<tbody>").nth(1).unwrap().split("</tbody>").next().unwrap();
    let cells = first_table.split(['<', '>']).filter_map(|text| text.parse::<i64>().ok());
    let levels = ladder["levels"].as_array().unwrap().iter().flat_map(|level| {
        [&level["level"]].into_iter().chain(level["values"].as_object().unwrap().values())
    });
    assert_eq!(
        cells.collect::<Vec<i64>>(),
        levels.map(|one| one.as_i64().unwrap()).collect::<Vec<i64>>()
    );
    for words in ["for a win", "Wins in ten games", "the trained player"] {
        assert!(aid.to_lowercase().contains(&words.to_lowercase()), "{words}");
    }
    desk.ok("tune skirmish.toml --games 20 --target 35 --policy balanced --out tuned");
    assert!(desk.read("tuned/play-aid.html").contains("To win 35% of games:"));
}

#[test]
fn par_is_marked_among_the_levels() {
    let desk = Desk::new();
    let par = desk.json("duel skirmish.toml --games 200 --out out")["duel"]["par_level"].take();
    let par = par.as_i64().map(|level| format!("{level:+}").replace("+0", "0")).unwrap();
    let aid = desk.read("out/play-aid.html");
    assert_says(&aid, &[&format!(">{par} (par)<"), &format!("Par is level {par}:")]);
    assert_eq!(aid.matches("(par)").count(), 1);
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
