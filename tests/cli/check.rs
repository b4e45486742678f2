//! What `check` shows a person.

use crate::desk::{Desk, assert_says, unwrapped};

#[test]
fn check_shows_the_mission_and_the_house_rules_in_each_language() {
    let desk = Desk::new();
    desk.write(
        "vault.toml",
        "mission = { rounds = 5, protect = ['seneschal'] }
        forces = { griffon = { seneschal = 1, purifier = 1 }, scorpion.pest = 1 }
        board.map = 'XGG.+...1'
        places = { altar = 'H1', side_room = 'F1:G1' }
        locks.gate = ['E1']
        groups.guards = { side = 'scorpion', figures.hybrid = 2, start = 'side_room', reactions = 'guard' }
        reactions.guard = [{ when = 'd10 <= 3', move = 'enemy', mode = 'offensive', target = 'carrier' }]
        tasks.fetch = { kind = 'carry', from = 'altar', to = 'exit', by = ['purifier'] }
        triggers.bell = { round = 2, threshold = 6, unlock = 'gate' }
        returns.limit = 1",
    );
    let english = [
        "1. carry the item from “altar” to the exit (Purifier only)",
        "lose at once if Seneschal falls.",
        "“altar” (H1) and “side room” (F1:G1)",
        "Lock “gate”: the door at E1",
        "group “guards” (Hybrid ×2) is set up in “side room”.",
        "as round 2 begins, roll a d10; on 6 or less, “gate” is unlocked.",
        "House rule: at most 1 figure returns in a round.",
        "Hybrid in “guards” (house rule): 1. If its d10 shows 3 or less:",
        "Prey: the item's carrier",
    ];
    let french = [
        "porter l'objet de la zone « altar » à la sortie (Purificateur seulement)",
        "Verrou « gate » : la porte en E1",
        "Règle maison : un seul renfort par tour.",
        "Si son d10 donne 3 ou moins :",
    ];
    for (language, passages) in [("en", &english[..]), ("fr", &french[..])] {
        let shown = unwrapped(&desk.ok(&format!("check vault.toml --lang {language}")));
        assert_says(&shown, passages);
    }
}

#[test]
fn errors_and_warnings_come_in_the_language_that_is_asked_for() {
    let desk = Desk::new();
    desk.write("bad.toml", "include = 'chapel'\nbonus.die = 0\ncards.dye = 2");
    let refused = desk.run("check bad.toml --lang fr");
    assert_eq!(refused.code, Some(2));
    let passages = ["il faut un nombre entier de 1 à 100", "vouliez-vous écrire `die`"];
    assert_says(&unwrapped(&refused.err), &passages);
    assert_says(&desk.run("run chapel --variant Nope --lang fr").err, &["variante inconnue"]);

    let siege = "check chapel --set mission.survivors=0 --lang fr";
    assert_says(&desk.run(siege).err, &["attention", "ne peuvent pas perdre"]);
    assert!(desk.json(siege)["warnings"][0].as_str().unwrap().starts_with("les Griffons"));
}

#[test]
fn with_lays_files_over_the_scenario_and_under_set() {
    let desk = Desk::new();
    desk.write("cards.toml", "figures.pest = { rank = 0, nv = 2, move = 5, sacrifice = 1 }");
    desk.write("club/rules.toml", "include = 'more.toml'\nmission.rounds = 7\nfigures.pest.nv = 3");
    desk.write("club/more.toml", "bonus.die = 5");
    let flags = "--with cards.toml --with club/rules.toml --set mission.rounds=4";
    desk.ok(&format!("run chapel {flags} --games 5 --policy rush --out kept"));
    let keys = |arguments: &str| desk.ok(&format!("check {arguments} --keys"));
    let line = |keys: &str, key: &str| {
        let line = keys.lines().find(|line| line.starts_with(key)).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let (given, kept) = (keys(&format!("chapel {flags}")), keys("kept/scenario.toml"));
    assert_eq!(line(&given, "figures.pest.move"), "figures.pest.move = 5 # --with, cards.toml:1");
    for value in ["figures.pest.nv = 3 ", "bonus.die = 5 ", "mission.rounds = 4 "] {
        assert!(given.contains(value) && kept.contains(value), "{value}");
    }
    // A file vouches for its values, so they are no longer guesses.
    assert!(!line(&kept, "figures.pest.move").contains("assumed"));
    assert!(line(&keys("chapel"), "figures.pest.move").contains("assumed"));
    assert_says(&desk.run("check --with nowhere.toml").err, &["nowhere.toml: there is no such"]);
}
