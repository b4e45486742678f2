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
