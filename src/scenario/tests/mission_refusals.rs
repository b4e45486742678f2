//! Bad missions, laid over the laboratory: each refusal gives the key, the line and a remedy.

use super::limits::{assert_limit, lines};
use super::refusals::assert_all_refused;
use super::*;

#[test]
fn places() {
    assert_all_refused(
        r#"
        places.p = 'AE2'
            => places.p: AE2 is off the map ~ from A1 to AD20
        places.p = 'B21'
            => places.p: B21 is off the map
        places.p = 'B0'
            => places.p: B0 is off the map
        places.p = ['B2', 'B2:ZZZ99999999999999999999']
            => places.p.2: ZZZ99999999999999999999 is off the map
        places.p = 'a1'
            => places.p: A1 is a wall ~ columns count from A
        places.p = 'A1:H1'
            => places.p: the place is empty
        places.p = 'H4:H5'
            => places.p: the place is empty ~ leaves out walls and doors
        places.p = []
            => places.p: the place is empty
        places.p = 'B2-C3'
            => places.p: cannot be "B2-C3" ~ as in "C4" or "B2:D5"
        places.p = 4
            => places.p: cannot be 4 ~ a square or a rectangle
        places.start = 'B2'
            => places.start: this name always stands for the `G` squares
        places.Exit = 'B2'
            => places.Exit: this name always stands for the `X` squares
        "#,
    );
}

#[test]
fn locks() {
    assert_all_refused(
        r#"
        locks.gate = ['G4']
            => locks.gate.1: G4 is not a door ~ the nearest door is at H4
        locks.gate = 'H40'
            => locks.gate: H40 is off the map
        locks.a = 'H4'
        locks.b = ['X4', 'H5']
            => locks.b.2: the door at H5 is in `locks.a` too
        "#,
    );
}

#[test]
fn groups() {
    assert_all_refused(
        r#"
        groups.g = { figures.pest = 1 }
            => groups.g.side: is missing ~ griffon, scorpion
        groups.g = { side = 'scorpion' }
            => groups.g.figures: is missing ~ { hybrid = 2 }
        groups.g = { side = 'scorpion', figures.pets = 1 }
            => groups.g.figures.pets: unknown figure type `pets` ~ did you mean `pest`?
        groups.g = { side = 'scorpion', figures.purifier = 1 }
            => groups.g.figures.purifier: this type has no reaction table
        groups.g = { side = 'scorpion', figures.pest = 1, start = 'vault' }
            => groups.g.start: unknown place `vault`
        groups.g = { side = 'scorpion', figures.pest = 1, start = 'B2:C3' }
            => groups.g.start: unknown place `B2:C3` ~ give these squares a name under [places]
        groups.g = { side = 'scorpion', figures.pest = 1, reactions = 'guard' }
            => groups.g.reactions: unknown reaction table `guard`
        groups.g = { side = 'griffon', figures.purifier = 1, returns = false }
            => groups.g.returns: only a group of Scorpions has this key
        places.p = 'B2:C2'
        groups.g = { side = 'scorpion', figures.pest = 3, start = 'p' }
            => groups.g.start: the place has no room for Pest of Flesh 7
        places.p = 'B2:G2'
        groups.g = { side = 'scorpion', figures.aberration = 1, start = 'p' }
            => groups.g.start: the place has no room for Aberration 2
        groups.g = { side = 'scorpion', figures.pest = 1, start = 'start' }
            => groups.g.start: the place has no room for Pest of Flesh 5
        groups.g = { side = 'griffon', figures.purifier = 1 }
            => board.map: has too few G squares ~ [groups.g]
        groups.g = { side = 'scorpion', figures.pest = 52 }
            => groups.g: 65 figures are above the limit of 64
        "#,
    );
}

#[test]
fn tasks() {
    assert_all_refused(
        r#"
        tasks.t.kind = 'fetch'
            => tasks.t.kind: unknown kind of task `fetch`
        tasks.t.knid = 'take'
            => tasks.t.knid: unknown key `knid` ~ did you mean `kind`?
        tasks.t = { kind = 'hold', place = 'exit', rounds = 2, by = 'purifier' }
            => tasks.t.by: unknown key `by`
        tasks.t = { kind = 'hold', place = 'exit' }
            => tasks.t.rounds: is missing
        tasks.t = { kind = 'reach', place = 'exti' }
            => tasks.t.place: unknown place `exti` ~ did you mean `exit`?
        tasks.t = { kind = 'take', count = 3 }
            => tasks.t.count: asks for 3 after 2 for earlier tasks, but the map has 4 `*`
        tasks.t = { kind = 'destroy', type = 'ghoul' }
            => tasks.t.type: unknown figure type `ghoul`
        tasks.t = { kind = 'destroy', type = 'purifier' }
            => tasks.t.type: this is a Griffon type
        tasks.t = { kind = 'carry', from = 'exit', to = 'start' }
            => tasks.t.from: the place has 2 squares ~ an item lies on one square
        tasks.t = { kind = 'reach', place = 'exit', by = ['mira'] }
            => tasks.t.by.1: unknown figure type `mira`
        tasks.t = { kind = 'reach', place = 'exit', by = ['hybrid'] }
            => tasks.t.by: no fielded Griffon can do this task
        mission.objectives = 0
        figures.'*'.rank = 0
        tasks.t = { kind = 'reach', place = 'exit' }
            => tasks.t.by: no fielded Griffon can do this task ~ rank 1 or more
        tasks.t = { kind = 'escape', count = 2, by = 'seneschal' }
            => tasks.t.count: asks for 2 Griffons, but the force has 1
        mission.protect = ['hybrid']
            => mission.protect.1: no Griffon of this type is fielded
        mission.protect = 'mira'
            => mission.protect: unknown figure type `mira`
        "#,
    );
    let no_exit = Scenario::load("chapel", &["tasks.flee.kind=escape"]);
    assert_refused(no_exit, "tasks.flee: the map has no exit ~ `X`");
}

#[test]
fn triggers() {
    assert_all_refused(
        r#"
        triggers.t.wounds = 1
            => triggers.t: the trigger has no moment
        triggers.t = { round = 2, enters = 'exit', wounds = 1 }
            => triggers.t.enters: the trigger has two moments: this and `round`
        triggers.t.round = 2
            => triggers.t: the trigger has no effect
        triggers.t = { enters = 'exit', bring = [] }
            => triggers.t: the trigger has no effect
        triggers.t = { round = 2, wounds = 1 }
            => triggers.t.wounds: only a trigger with `enters`
        locks.gate = 'H4'
        triggers.t = { round = 11, unlock = 'gate' }
            => triggers.t.round: round 11 is past the last, 10
        triggers.t = { round = 2, unlock = 'gate' }
            => triggers.t.unlock: unknown lock `gate` ~ defines none
        triggers.t = { round = 2, bring = ['wave'] }
            => triggers.t.bring.1: unknown group `wave`
        triggers.t = { task = 'pull', bring = [] }
            => triggers.t.task: unknown task `pull`
        triggers.t = { enters = 'pit', wounds = 1 }
            => triggers.t.enters: unknown place `pit`
        triggers.t = { enters = 'exit', wounds = 1, threshold = 11 }
            => triggers.t.threshold: cannot be 11 ~ from 0 to 10
        triggers.trap = { enters = 'exit', wounds = 1 }
        triggers.trp.threshold = 3
            => triggers.trp: the trigger has no moment ~ did you mean `trap`?
        variants.v = { 'triggers.t.round' = 2, 'triggers.t.enters' = 'exit' }
            => triggers.t.enters: the trigger has two moments
        "#,
    );
}

#[test]
fn house_rules() {
    assert_all_refused(
        r#"
        returns.rise = 11
            => returns.rise: cannot be 11 ~ from -10 to 10
        returns.limit = 65
            => returns.limit: cannot be 65 ~ from 0 to 64
        events.swarm.deck = 'griffon'
            => events.swarm.effect.kind: `swarm` does not fit this card ~ a Griffon card is a `boost`
        reactions.pest = [{ when = 'round => 4', move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: `round => 4` is not a comparison ~ < <= = >= >
        reactions.pest = [{ when = 'health < -1', move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: `health < -1` is not a comparison
        reactions.pest = [{ when = 'round', move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: `round` is not a comparison
        reactions.pest = [{ when = 'helth <= 1', move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: unknown quantity `helth` ~ did you mean `health`?
        reactions.pest = [{ when = 'is mira', move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: unknown figure type `mira`
        reactions.pest = [{ when = 'always', target = 'weekest', move = 'stay', mode = 'auto' }]
            => reactions.pest.1.target: unknown target `weekest` ~ did you mean `weakest`?
        policies.rush.rows = [{ when = 'd10 <= 3', move = 'stay', mode = 'auto' }]
            => policies.rush.rows.1.when: only a reaction table rolls a d10
        "#,
    );
}

#[test]
fn a_map_needs_g_squares_and_an_entrance_only_if_a_figure_can_use_them() {
    let text = "
        mission.rounds = 3
        board.map = '....'
        places = { west = 'A1', east = 'D1' }
        groups.heroes = { side = 'griffon', figures.purifier = 1, start = 'west' }
        groups.guards = { side = 'scorpion', figures.hybrid = 1, start = 'east', returns = false }";
    let load = |overrides: &[&str]| Scenario::from_text(text, overrides);
    assert_eq!(loaded(load(&[])).warnings(), [""; 0]);
    loaded(load(&["groups.guards.returns=true", "reinforcements.hybrid=0"]));
    for (overrides, pattern) in [
        (&["forces.griffon.purifier=1"][..], "board.map: has too few G squares"),
        (&["forces.scorpion.pest=1"], "board.map: has no entrance"),
        (&["groups.guards.returns=true"], "groups.guards.returns: the map has no entrance"),
        (&["groups.heroes.start=start"], "groups.heroes.start: the map has no start"),
    ] {
        assert_refused(load(overrides), pattern);
    }
}

#[test]
fn limits() {
    let assert_entries = |limit: usize, table: &str, value: &str| {
        let load = |count| try_over(&lines(count, |n| format!("{table}.e{n} = {value}")), &[]);
        let pattern = format!("{table}: has {} entries, above the limit of {limit}", limit + 1);
        assert_limit(limit, load, &pattern);
    };
    assert_entries(64, "places", "'B2'");
    assert_entries(64, "groups", "{ side = 'scorpion', figures.pest = 0 }");
    assert_entries(64, "triggers", "{ enters = 'exit', wounds = 1 }");
    assert_entries(16, "tasks", "{ kind = 'reach', place = 'exit' }");
    assert_entries(8, "locks", "[]");
}

#[test]
fn of_two_keys_as_close_to_a_slip_the_one_that_starts_alike_is_offered() {
    assert_all_refused("triggers.t.rounds = 2\n=> triggers.t.rounds ~ did you mean `round`?");
}
