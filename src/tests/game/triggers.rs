//! Triggers, and the locks that they open and the groups that they bring.

use super::dice::*;
use super::table::Table;
use crate::rules::DiceKey;

const GATE: &str = "locks.gate=C1";

#[test]
fn a_locked_door_is_a_wall_to_everyone() {
    let mut table = Table::new("P.+*.f", &[GATE, "mission.objectives=1"]);
    assert_eq!(table.run("P"), "P moves to B1", "it waits at the gate");
    assert_eq!(table.activate("f", &[]), "f guards (basic)");
    assert_eq!(Table::new("P.+..h", &[GATE]).activate("h", &[]), "h guards (basic)");
}

#[test]
fn routes_go_round_a_locked_door() {
    let drawing = "P.+*
                   .##.
                   ....";
    let run = |settings: &[&str]| Table::new(drawing, settings).order("P", "goal defensive", &[]);
    assert!(run(&["mission.objectives=1"]).starts_with("P moves to D1, opening C1"));
    assert_eq!(run(&["mission.objectives=1", GATE]), "P moves to C3; P guards (basic)");
}

#[test]
fn one_square_locks_the_whole_door() {
    let mut table = Table::new("P.+* ..+.", &["locks.gate=C2", "mission.objectives=1"]);
    assert_eq!(table.run("P"), "P moves to B1");
}

#[test]
fn once_unlocked_it_is_an_ordinary_closed_door() {
    let settings = [GATE, "triggers.t={ round = 2, unlock = 'gate' }", "mission.objectives=1"];
    let mut table = Table::new("P.+*.f", &settings);
    assert_eq!(table.next_round(&[]), "t goes off; gate is unlocked");
    let story = table.activate("f", &[]);
    assert_eq!(story, "f moves to D1; f sacrifices itself; door C1 is destroyed; f falls");

    let mut table = Table::new("P.+*", &settings);
    table.next_round(&[]);
    assert!(table.run("P").starts_with("P moves to D1, opening C1; P takes objective D1"));
}

const PIT: [&str; 2] = ["places.pit=C1", "triggers.trap={ enters = 'pit', wounds = 1 }"];

fn trapped(drawing: &str, more: &[&str]) -> Table {
    Table::new(drawing, &[&PIT, more].concat())
}

#[test]
fn a_trap_wounds_the_first_griffon_to_end_a_move_on_it_and_no_other() {
    let mut table = trapped("P..h", &[]);
    assert_eq!(table.order("P", "enemy moving", &[]), "P moves to C1; trap goes off; P takes 1");
    assert_eq!(table.order("P", "stay moving", &[]), "");
}

#[test]
fn neither_crossing_a_trap_nor_a_scorpion_sets_it_off() {
    assert_eq!(trapped("P...h", &[]).order("P", "enemy moving", &[]), "P moves to D1");
    let story = trapped("h..P", &[]).activate("h", &[NO_BONUS, MISS]);
    assert_eq!(story, "h moves to C1; h misses P at SR 4");
}

#[test]
fn set_up_is_no_move_but_staying_put_is() {
    let mut table = Table::set_up("..G", &[PIT[0], PIT[1], "forces.griffon.purifier=1"]);
    assert_eq!(table.next_round(&[]), "");
    assert_eq!(table.order("P", "stay moving", &[]), "trap goes off; P takes 1");
}

#[test]
fn a_trigger_takes_effect_at_or_under_its_threshold_and_is_spent_either_way() {
    let table = || trapped("..P", &["triggers.trap.threshold=4"]);
    assert_eq!(table().order("P", "stay moving", &[d10(4)]), "trap goes off; P takes 1");
    let mut table = table();
    assert_eq!(table.order("P", "stay moving", &[d10(5)]), "trap fails");
    assert_eq!(table.order("P", "stay moving", &[]), "");
}

#[test]
fn a_trap_goes_off_before_the_griffon_works_on_the_mission() {
    let run = |wounds: &str| trapped("P.*#S", &["mission.objectives=1", wounds]).run("P");
    assert!(
        run("triggers.trap.wounds=2").ends_with("P takes 2; P takes objective C1; the end: win")
    );
    assert_eq!(run("triggers.trap.wounds=3"), "P moves to C1; trap goes off; P takes 3; P falls");
}

#[test]
fn a_trap_can_be_first_blood() {
    let mut table = Table::with_deck("..P", &["swarm"], &PIT);
    let story = table.order("P", "stay moving", &[]);
    assert_eq!(story, "trap goes off; P takes 1; blood draws swarm; swarm is played");
}

#[test]
fn triggers_that_go_off_together_do_so_in_the_order_written() {
    let mut table = trapped("..P#S", &["triggers.alarm={ enters = 'pit', wounds = 2 }"]);
    let story = table.order("P", "stay moving", &[]);
    assert_eq!(story, "trap goes off; P takes 1; alarm goes off; P takes 2; P falls");
}

#[test]
fn a_task_sets_its_trigger_off_as_it_is_done() {
    let settings = [
        GATE,
        "tasks.kill={ kind = 'destroy', type = 'pest' }",
        "triggers.open={ task = 'kill', unlock = 'gate' }",
        "mission.escape=1",
    ];
    let story = Table::new("Pf+X", &settings).wound("f", 1, &[]);
    assert_eq!(story, "f takes 1; f falls; kill is done; open goes off; gate is unlocked");
}

#[test]
fn the_trigger_of_a_dropped_task_goes_off_when_its_turn_comes() {
    let settings = [
        GATE,
        "mission={ objectives = 1, escape = 1 }",
        "tasks.more={ kind = 'take', count = 0 }",
        "triggers.open={ task = 'more', unlock = 'gate' }",
    ];
    assert!(Table::new("P*+X", &settings).run("P").ends_with("open goes off; gate is unlocked"));
}

/// A game before its first round, with one Purifier on `G`.
fn with_groups(map: &str, settings: &[&str]) -> Table {
    Table::set_up(map, &[&["forces.griffon.purifier=1"], settings].concat())
}

const GUARDS: [&str; 2] = [
    "places.post=C1:E1",
    "groups.guards={ side = 'scorpion', figures.hybrid = 2, start = 'post' }",
];

#[test]
fn a_group_is_set_up_in_its_place_in_roster_order_and_reading_order() {
    let boss = "groups.boss={ side = 'scorpion', figures.aberration = 1, start = 'post' }";
    let table = with_groups("G....1 ......", &[GUARDS[1], "places.post=C1:E2", boss]);
    assert_eq!(["a", "h1", "h2"].map(|figure| table.square(figure)), ["C1", "E1", "E2"]);
}

#[test]
fn a_group_follows_the_forces_and_comes_as_its_side_does_without_a_start() {
    let settings = [
        "forces.scorpion.hybrid=1",
        GUARDS[0],
        GUARDS[1],
        "groups.late={ side = 'scorpion', figures.hybrid = 1 }",
        "groups.friends={ side = 'griffon', figures = { purifier = 1, seneschal = 1 } }",
    ];
    let mut table = with_groups("GG...G 11....", &settings);
    assert_eq!(
        ["S", "P1", "P2", "h2", "h3"].map(|it| table.square(it)),
        ["A1", "B1", "F1", "C1", "D1"]
    );
    assert_eq!(
        table.next_round(&[]),
        "h1 waits at 1; h4 waits at 1; h1 enters at A2; h4 enters at B2"
    );
}

#[test]
fn a_groups_dice_do_not_depend_on_the_forces() {
    let key = |forces: &str, figure: &str| -> DiceKey {
        let table = with_groups("G....1", &[GUARDS[0], GUARDS[1], forces]);
        table.game().rules.figure(table.id(figure)).dice_key
    };
    assert_eq!(key("forces.scorpion.hybrid=0", "h1"), key("forces.scorpion.hybrid=2", "h3"));
    assert_ne!(key("forces.scorpion.hybrid=0", "h1"), key("forces.scorpion.hybrid=2", "h1"));
}

#[test]
fn a_lost_scorpion_of_a_group_returns_by_an_entrance_and_keeps_its_table() {
    let idle = "reactions.idle=[{ when = 'always', move = 'stay', mode = 'defensive' }]";
    let mut table =
        with_groups("G....1", &[GUARDS[0], GUARDS[1], idle, "groups.guards.reactions=idle"]);
    table.next_round(&[]);
    table.wound("h1", 2, &[]);
    assert_eq!(table.next_round(&[d10(5)]), "h1 returns; h1 waits at 1; h1 enters at F1");
    assert_eq!(table.activate("h1", &[]), "h1 guards (basic)");
}

#[test]
fn a_group_that_never_returns_is_neither_a_reinforcement_nor_revived() {
    let pests =
        "groups.pests={ side = 'scorpion', figures.pest = 1, start = 'post', returns = false }";
    let mut table = Table::with_deck("P#...h", &["vat"], &[GUARDS[0], pests]);
    table.draw_event(&[]);
    table.wound("f", 1, &[]);
    assert_eq!(table.activate("h", &[]), "h guards (basic)");
    assert_eq!(table.next_round(&[]), "");
}

#[test]
fn a_round_trigger_goes_off_before_reinforcements_and_its_group_enters_in_that_round() {
    let settings = [
        "forces.scorpion.pest=1",
        "groups.wave={ side = 'scorpion', figures.hybrid = 1 }",
        "triggers.horn={ round = 2, bring = 'wave' }",
    ];
    let mut table = with_groups("G...11", &settings);
    assert_eq!(table.next_round(&[]), "f waits at 1; f enters at E1");
    table.wound("f", 1, &[]);
    assert_eq!(
        table.next_round(&[d10(1)]),
        "horn goes off; wave is brought; h waits at 1; f returns; f waits at 1; h enters at E1; \
         f enters at F1"
    );
}

#[test]
fn a_brought_group_waits_for_the_next_entry_step_that_has_room() {
    let settings = [
        "places={ post = 'C1', pit = 'A1' }",
        GUARDS[1],
        "groups.guards.returns=false",
        "triggers.alarm={ enters = 'pit', bring = 'guards' }",
    ];
    let mut table = with_groups("G..", &settings);
    assert_eq!(table.next_round(&[]), "");
    assert_eq!(table.order("P", "stay moving", &[]), "alarm goes off; guards is brought");
    assert_eq!(table.next_round(&[]), "h1 enters at C1");
    table.wound("h1", 2, &[]);
    assert_eq!(table.next_round(&[]), "h2 enters at C1");
}

#[test]
fn a_group_is_brought_once_and_entering_is_no_move() {
    let settings = [
        "places.pit=B1",
        "groups.help={ side = 'griffon', figures.seneschal = 1 }",
        "triggers={ a = { round = 1, bring = 'help' }, b = { round = 2, bring = 'help' } }",
        PIT[1],
    ];
    let mut table = with_groups("GG", &settings);
    assert_eq!(table.next_round(&[]), "a goes off; help is brought; S enters at B1");
    assert_eq!(table.next_round(&[]), "b goes off");
}

const HELP: &str = "groups.help={ side = 'griffon', figures.seneschal = 1 }";

#[test]
fn a_griffon_is_a_survivor_while_a_round_trigger_may_still_bring_it() {
    let trigger = "triggers.t={ round = 2, threshold = 5, bring = 'help' }";
    let alone = || {
        let mut table = with_groups("G", &[HELP, trigger]);
        table.next_round(&[]);
        table.wound("P", 3, &[]);
        table
    };
    assert_eq!(alone().next_round(&[d10(5)]), "t goes off; help is brought; S enters at A1");
    assert_eq!(alone().play_out(&[d10(6), GRIFFONS_START]), "t fails; the end: casualties");
}

#[test]
fn a_griffon_that_a_place_brings_is_a_survivor_only_once_it_is_brought() {
    let settings = [HELP, "places.pit=A1", "triggers.t={ enters = 'pit', bring = 'help' }"];
    let mut table = with_groups("G", &settings);
    table.wound("P", 3, &[]);
    assert_eq!(table.play_out(&[]), "the end: casualties");

    let mut table = with_groups("G", &settings);
    table.order("P", "stay moving", &[]);
    table.wound("P", 3, &[]);
    assert_eq!(table.next_round(&[]), "S enters at A1");
}

#[test]
fn a_task_is_lost_with_the_last_trigger_that_could_bring_someone_to_do_it() {
    let settings = [
        HELP,
        "places.pit=A1",
        "triggers.t={ enters = 'pit', threshold = 5, bring = 'help' }",
        "tasks.flee={ kind = 'escape', by = 'seneschal' }",
    ];
    let mut table = with_groups("G.X", &settings);
    assert_eq!(table.next_round(&[]), "");
    assert_eq!(table.order("P", "stay moving", &[d10(6)]), "t fails; the end: casualties");
}
