//! What a replay's page holds. `web/tests/pages` drives it in a browser.

use crate::desk::{Desk, assert_says};

#[test]
fn the_task_list_shows_an_early_kill_and_what_a_lever_did() {
    let desk = Desk::new();
    let mission = "mission.rounds = 9
        forces.griffon.seneschal = 1
        figures.seneschal.nv = 9
        board.map = 'G.......*.+.X'
        places = { lever = 'I1', post = 'B1' }
        locks.gate = ['K1']
        triggers.lever = { enters = 'lever', unlock = 'gate' }
        groups.guard = { side = 'scorpion', figures = { hybrid = 1 }, start = 'post', returns = false }
        tasks.first = { kind = 'take', count = 1 }
        tasks.second = { kind = 'destroy', type = 'hybrid' }
        tasks.third = { kind = 'escape' }";
    desk.write("lever.toml", mission);
    desk.ok("replay lever.toml --game 1 --policy aggressive --out game");
    let sentences = [
        r#"{"state":"later","progress":"— done already"#,
        "“gate” (K1) is unlocked.",
        "The Griffons hold 3 action cards, worth ",
    ];
    assert_says(&desk.read("game/index.html"), &sentences);
}
