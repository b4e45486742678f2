//! The sentences of replays.

use serde_json::Value;

use crate::desk::{Desk, assert_says, unwrapped};

const MISSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/missions");

/// A replay of one of the example missions.
fn example(desk: &Desk, name: &str, flags: &str) -> String {
    unwrapped(&desk.ok(&format!("replay \"{MISSIONS}/{name}.toml\" --game 1 {flags}")))
}

/// A replay on a small map, with the examples' pieces: no events, and Griffons who only run or idle.
fn staged(map: &str, scenario: &str, flags: &str) -> String {
    let desk = Desk::new();
    desk.write("common.toml", include_str!("../../data/missions/common.toml"));
    let board = format!("include = 'common.toml'\nboard.map = '''\n{map}'''");
    desk.write("staged.toml", format!("{board}\n{scenario}"));
    unwrapped(&desk.ok(&format!("replay staged.toml --game 1 {flags}")))
}

#[test]
fn a_replay_reads_as_the_golden_transcript_in_each_language() {
    let english = include_str!("../../data/skirmish-game-2.txt");
    let french = include_str!("../../data/skirmish-game-2.fr.txt");
    for (language, golden) in [("en", english), ("fr", french)] {
        let line = format!("replay skirmish.toml --game 2 --policy balanced --lang {language}");
        assert_eq!(Desk::new().ok(&line), golden.replace("\r\n", "\n"));
    }
}

#[test]
fn a_game_ends_with_its_reason() {
    let desk = Desk::new();
    let deadly = "--policy run --set triggers.trap.threshold=10";
    let ends = [
        ("rescue", deadly, "lose in round 1. Mira has fallen, and had to be protected."),
        (
            "lever",
            "--policy idle",
            "lose in round 6. Time is up, and they still had to reach “lever”",
        ),
        (
            "lever",
            "--policy run",
            "They have done their last task: get 1 Griffon out through the exit.",
        ),
        ("hold", "--policy run --set mission.rounds=2", "hold “hall” for 3 rounds — 2 of 3."),
        ("wave", "--policy idle", "win in round 4. They have held out to the end."),
    ];
    for (name, flags, reason) in ends {
        assert_says(&example(&desk, name, flags), &[reason]);
    }
    let trapped = |mission: &str, flags: &str| {
        let trap = "places.pit = 'H1'\ntriggers.trap = { enters = 'pit', wounds = 9 }";
        let scenario =
            format!("forces.griffon.purifier = 2\n{trap}\nmission = {{ rounds = 5, {mission} }}");
        staged("GG..............X", &scenario, &format!("--policy run {flags}"))
    };
    assert_says(&trapped("escape = 2", ""), &["One Griffon is left, and two must escape."]);
    let french = trapped("escape = 2", "--lang fr");
    assert_says(&french, &["Il reste un Griffon, alors que deux doivent s'échapper."]);
    assert_says(&french, &["Le piège « trap » tue Purificateur "]);
    let last = "forces.griffon.purifier = 1\nmission = { rounds = 5, escape = 1, survivors = 0 }
        places.pit = 'G1'\ntriggers.trap = { enters = 'pit', wounds = 9 }";
    let last = staged("G..............X", last, "--policy run");
    assert_says(&last, &["None of them got out, and none is left on the board."]);
    let survivors = trapped("escape = 1, survivors = 2", "");
    assert_says(&survivors, &["One Griffon is left, and two must survive."]);
}

#[test]
fn the_mission_is_shown_with_its_progress_and_each_goal_is_named() {
    let desk = Desk::new();
    assert_says(
        &example(&desk, "lever", "--policy run"),
        &[
            "1. reach “lever”; then “gate” is unlocked 2. get 1 Griffon out through the exit",
            "“lever” (B2)",
            "Lock “gate”: the door at K2 counts as a wall",
            "Trigger “open”: as task 1 is done, “gate” is unlocked.",
            "P1. . = ",
            "move up to 6 squares towards “lever” (Basic Move)",
            "Task 1 is done: reach “lever”",
            "the door at K2 can now be opened",
            "towards the exit",
        ],
    );
    assert_says(
        &example(&desk, "fetch", "--policy run --set triggers.trap.threshold=10"),
        &[
            "the item lies at B2",
            "towards the item at B2",
            "Purifier 1 picks up the item.",
            "it only escorts the others",
            "Purifier 1 takes 3 wounds from the trap “trap”",
            "Purifier 1 drops the item at H2.",
            "Purifier 2 carries the item",
            "Purifier 2 brings the item to the exit.",
        ],
    );
    let contested = example(&desk, "hold", "--policy run --set groups.squatter.figures.statue=1");
    assert_says(
        &contested,
        &["is set up in “corner”. It never returns.", "a Scorpion is in the place"],
    );
    assert_says(&example(&desk, "wave", "--policy idle"), &["The group “late” is called"]);
    let objectives = "forces.griffon.purifier = 1\nmission = { objectives = 2, rounds = 3 }";
    assert_says(
        &staged("*.........G..*", objectives, "--policy run"),
        &[
            "towards the objective at N1",
            "take 2 objectives — 1 of 2",
            "towards the objective at A1",
        ],
    );
}

#[test]
fn a_replay_says_why_nothing_happened() {
    let against = |map: &str, scorpions: &str, rest: &str| {
        let forces = format!("forces = {{ griffon.purifier = 1, scorpion = {{ {scorpions} }} }}");
        staged(map, &format!("mission.rounds = 2\n{forces}\n{rest}"), "--policy idle")
    };
    assert_says(
        &against("G..............1", "hybrid = 2", ""),
        &[
            "Entrance 1 is full: Hybrid 2 waits for the next round.",
            "Hybrid 1 does not fire: no target is in range (6 squares) and in the open.",
        ],
    );
    assert_says(&against("G#1", "hybrid = 1", ""), &["No route leads there, so it stays."]);
    assert_says(
        &against("G+.........1", "pest = 1", ""),
        &[
            "Pest of Flesh is not in contact, so it does not sacrifice itself.",
            "move into contact with the door at B1",
            "That destroys the door at B1.",
        ],
    );
    let limited = against("G1", "pest = 1", "returns.limit = 0");
    assert_says(
        &limited,
        &["House rule: no figure returns", "there is no roll for Pest of Flesh."],
    );
}

#[test]
fn a_card_says_what_it_does_and_why_it_does_nothing() {
    let only = |card: &str, map: &str| {
        let forces = "forces = { griffon.mira = 1, griffon.purifier = 1, scorpion.pest = 1 }";
        let others = format!("--set events.*.copies=0 --set events.{card}.copies=1");
        let flags = format!("--policy idle --set deck.enabled=true {others}");
        let rules = "mission.rounds = 1\nfigures.purifier.nv = 1";
        staged(map, &format!("{rules}\n{forces}"), &flags)
    };
    let shown = only("bloodlust", "G..G1");
    assert_says(&shown, &["is played on Pest of Flesh: +2 to strikes, until it is removed."]);
    let shown = only("predator", "G..G1");
    assert_says(&shown, &["there is no Scorpion of rank 1 or 2 not yet activated to play it on."]);
    assert_says(
        &only("secretions", "1G..G"),
        &[
            "It is held, to be played on the next figure of either side of rank 1 or more to fall.",
            "each Griffon in contact with it takes 1 wound. No Griffon is in contact, so nobody is hurt.",
        ],
    );
}

#[test]
fn a_boost_shows_in_the_distance_of_a_row() {
    let card = "events.haste = { play = 'at_once', on.side = 'scorpion', effect = { kind = 'boost', move = 3, lasts = 'life' } }";
    let forces = "forces = { griffon.purifier = 1, scorpion.pest = 1 }\nmission.rounds = 1";
    let flags =
        "--policy idle --set deck.enabled=true --set events.*.copies=0 --set events.haste.copies=1";
    assert_says(&staged("G1", &format!("{forces}\n{card}"), flags), &["Basic Move (9 squares)"]);
}

#[test]
fn a_player_who_weighs_orders_shows_the_rivals() {
    for (policy, words) in
        [("trained", "the trained player"), ("lookahead-2", "the player who thinks ahead")]
    {
        let (desk, line) = (
            Desk::new(),
            format!("replay skirmish.toml --game 1 --policy {policy} --set training.games=3000"),
        );
        let shown = unwrapped(&desk.ok(&line));
        assert_says(
            &shown,
            &[words, "The Griffon player picks an order", "Chosen: ", "Passed over: "],
        );
        assert!(["policy", "script", "lookahead", "_"].iter().all(|word| !shown.contains(word)));
        let replay = desk.json(&line);
        let events = replay["events"].as_array().unwrap();
        let orders = events.iter().find_map(|event| event["orders"].as_array()).unwrap();
        assert_eq!((&orders[0]["chosen"], &orders[1]["chosen"]), (&true.into(), &false.into()));
        assert!(orders.iter().any(|order| order["score"] != orders[0]["score"]));
    }
}

#[test]
fn only_the_sentences_of_the_json_follow_the_language() {
    /// Takes the sentences out.
    fn sentences(value: &mut Value, found: &mut Vec<Value>) {
        if let Some(object) = value.as_object_mut() {
            found.extend(["text", "order"].into_iter().filter_map(|key| object.remove(key)));
            object.values_mut().for_each(|inner| sentences(inner, found));
        } else if let Some(items) = value.as_array_mut() {
            items.iter_mut().for_each(|inner| sentences(inner, found));
        }
    }
    let desk = Desk::new();
    let missions = ["laboratory", "prison", "relic", "last-stand"].map(|name| (name, "balanced"));
    for (scenario, policy) in missions.into_iter().chain([("skirmish.toml", "trained")]) {
        let [english, french] = ["en", "fr"].map(|language| {
            let line = format!("replay {scenario} --game 1 --policy {policy} --lang {language}");
            let (mut events, mut found) = (desk.json(&line)["events"].take(), Vec::new());
            sentences(&mut events, &mut found);
            (events, found)
        });
        assert_eq!(english.0, french.0, "{scenario}");
        assert!(english.1.iter().zip(&french.1).all(|(one, other)| one != other), "{scenario}");
    }
}

#[test]
fn a_game_of_the_duel_shows_both_hands_and_both_minds_and_no_solo_rule() {
    let desk = Desk::new();
    let line = "replay skirmish.toml --game 1 --opponent thinking --set training.games=3000";
    let shown = unwrapped(&desk.ok(&format!("{line} --out out")));
    assert_says(
        &shown,
        &[
            "The thinking opponent draws an action card worth ",
            "The thinking opponent spends an action card: +",
            "The Griffons hold 3 action cards",
            "The Scorpions hold 3 action cards",
            "The thinking opponent picks an order",
            "The Griffon player picks an order",
            "[table]",
        ],
    );
    let page = desk.read("out/index.html");
    assert_says(&page, &["The Scorpions hold", "id=\"chances\"", "--opponent thinking"]);
    for words in ["ction-card test", "Virtual Player", "Reinforcement,", "Row 1"] {
        assert!(!shown.contains(words) && !page.contains(words), "{words}: {shown}");
    }
    let refused = desk.run(&format!("{line} --policy rush"));
    assert!(refused.code == Some(2) && refused.err.contains("--policy trained"), "{}", refused.err);
}

#[test]
fn the_duels_replays_are_the_games_that_it_counts() {
    let (desk, games) = (Desk::for_reports(), 8);
    let flags = "skirmish.toml --variant \"No events\"";
    let is_won = |game: &u32| {
        desk.json(&format!("replay {flags} --game {game} --opponent thinking"))["outcome"] == "win"
    };
    let wins = (1..=games).filter(is_won).count() as f64;
    let duel = desk.json(&format!("duel {flags} --games {games}"));
    assert_eq!(duel["duel"]["thinking"]["griffon_win_rate"], wins / f64::from(games));
}
