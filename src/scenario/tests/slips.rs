//! Files that open and play, but were probably meant to say something else.

use super::warnings::{assert_warns, assert_warns_of};
use super::*;

const CARD: &str = "{ rank = 1, nv = 6, move = 4 }";

#[test]
fn a_new_figure_type_that_looks_like_an_inherited_one() {
    for (slip, meant) in [
        ("Purifier", "purifier"),
        ("purifer", "purifier"),
        ("purifiers", "purifier"),
        ("pruifier", "purifier"),
        ("purificateur", "purifier"),
        ("sénéchal", "seneschal"),
        ("aberation", "aberration"),
        ("abberation", "aberration"),
        ("hybride", "hybrid"),
        ("peste", "pest"),
        ("pets", "pest"),
        ("pest_of_flesh", "pest"),
    ] {
        let pattern = format!("figures.{slip} is a new figure type ~ did you mean `{meant}`?");
        assert_warns(&format!("figures.'{slip}' = {CARD}"), &[&pattern]);
    }
}

#[test]
fn cards_for_types_that_are_not_fielded_are_ordinary() {
    let names = "ghoul ghouls priest nest templar hybrid2 hybrid_b pest-alpha veteran_purifier";
    let cards = names.split(' ').map(|name| format!("figures.{name} = {CARD}\n"));
    assert_warns(&cards.collect::<String>(), &[]);
}

#[test]
fn a_similar_name_is_no_slip_if_it_is_fielded_or_the_other_is_removed() {
    let card = "figures.hybride = { rank = 1, nv = 2, move = 4, reactions = 'hybrid' }";
    assert_warns(&format!("{card}\nforces.scorpion.hybride = 1"), &[]);
    assert_warns(&format!("{card}\nvariants.v.forces.scorpion.hybride = 1"), &[]);
    assert_warns(&format!("remove = ['figures.hybrid', 'forces.scorpion.hybrid']\n{card}"), &[]);
}

#[test]
fn a_slip_for_a_name_of_an_included_file_or_of_a_stored_scenario() {
    let own = format!("include = ['chapel', 'cards.toml']\nfigures.ghuol = {CARD}");
    let scenario =
        loaded(load_files(&[("a.toml", own), ("cards.toml", format!("figures.ghoul = {CARD}"))]));
    assert_warns_of(&scenario, &["figures.ghuol ~ did you mean `ghoul`?"]);
    let edited = stored(&set(&[])) + "[figures.purifer]\nrank = 1\nnv = 6\nmove = 4";
    assert_warns_of(&loaded(Scenario::from_text(&edited, &[])), &["figures.purifer ~ `purifier`?"]);
}

#[test]
fn a_new_table_policy_or_card_that_looks_like_an_inherited_one() {
    let card = "{ play = 'at_once', effect.kind = 'reroll' }";
    for (text, meant) in [
        ("reactions.Pest = []", "pest"),
        ("reactions.hybird = []", "hybrid"),
        ("policies.Balanced.rows = []", "balanced"),
        ("policies.agressive.rows = []", "aggressive"),
        (&format!("events.swram = {card}"), "swarm"),
        (&format!("events.essaim = {card}"), "swarm"),
    ] {
        let table = text.split('.').next().unwrap();
        assert_warns(text, &[&format!("{table}. ~ is a new ~ did you mean `{meant}`?")]);
    }
    assert_warns("reactions.Pest = []\nfigures.pest.reactions = 'Pest'", &[]);
    assert_warns(&format!("policies.push.rows = []\nevents.rat = {card}"), &[]);
}

#[test]
fn a_slip_in_a_variant() {
    let scenario = over(&format!("variants.v.figures.Purifier = {CARD}"));
    let warnings = scenario.variant_warnings(&[loaded(scenario.variant("v"))]);
    assert!(matches(&warnings.concat(), "in the variant \"v\", figures.Purifier ~ `purifier`?"));
}

#[test]
fn reactions_of_a_type_that_is_only_a_griffon() {
    let text = "figures.purifier.reactions = 'hybrid'";
    assert_warns(text, &["figures.purifier.reactions does nothing ~ only as a Griffon"]);
    assert_warns(&format!("{text}\nforces.scorpion.purifier = 1"), &[]);
    assert_warns("forces = { griffon = { purifier = 3, hybrid = 1 }, scorpion.hybrid = 0 }", &[]);
}

#[test]
fn map_rows_that_are_indented_by_different_amounts() {
    let map = |rows: [&str; 3]| {
        let [a, b, c] = rows;
        format!("board.map = '''{a}11.GGG*\n{b}11.GG.*\n{c}......X\n'''")
    };
    assert_warns(
        &map(["\n", "  ", " "]),
        &["board.map: rows 2 and 3 are indented ~ slide left ~ #"],
    );
    assert_warns(&map(["\n\n   ", "  ", "  "]), &["board.map: row 1 is indented"]);
    assert_warns(&map(["\n  ", "  ", "  "]), &[]);
    assert_warns(&map(["", "    ", "    "]), &[]);
    assert_warns(
        &format!("variants.v.{}", map(["\n", "", "\t"])),
        &["variants.v.board.map: row 3"],
    );
}

#[test]
fn a_point_that_may_part_the_thousands() {
    let pattern = "run.games = 10.000 is read as 10, not as 10000";
    assert_warns("run.games = 10.000", &[pattern]);
    assert_eq!(over("run.games = 10.000").run.games, Some(10));
    assert_warns_of(&set(&["run.games=10.000"]), &[pattern]);
    assert_warns("training = { games = 150.000 }", &["training.games = 150.000 ~ not as 150000"]);
    assert_warns("run.seed = 1.000 # mine", &["run.seed = 1.000"]);
    assert_warns("run.games = 10.0\nmission.rounds = 8.000\nrun.seed = 0.000", &[]);
    assert_refused(
        try_over("run.games = 2.500", &[]),
        "run.games: 2.500 is not a whole ~ write 2500",
    );
}

#[test]
fn walls_drawn_as_x_are_refused() {
    let rock = "mission = { rounds = 6, objectives = 1 }\nforces.griffon.purifier = 2
        board.map = '''\nxxxxxxx\nxGG.x*x\nx.....1\nxxxxxxx'''";
    let pattern = "board.map: has 18 exit squares ~ draw walls with `#`";
    assert_refused(Scenario::from_text(rock, &[]), pattern);
    assert_refused(Scenario::from_text(&rock.replace('x', "X"), &[]), pattern);
    let with_exit = rock.replace("x.....1", "xX....1");
    assert_refused(Scenario::from_text(&with_exit, &["mission.escape=1"]), pattern);
    // An open field, which may be left on any side.
    assert_warns_of(&loaded(Scenario::from_text(rock, &["mission.escape=1"])), &[]);
    let pillar = with_exit.replace("xxxxxxx", "#######");
    let pillar = loaded(Scenario::from_text(&pillar, &["mission.escape=1"]));
    assert_warns_of(&pillar, &["the map has both `x` and `X`"]);
}

#[test]
fn what_is_marked_and_plays_no_part() {
    assert_warns("locks.gate = []", &["locks.gate holds no door"]);
    assert_warns("mission.objectives = 0", &["no task takes the objective at B2"]);
    assert_warns("mission.escape = 0", &["no task leads to the exit at O19"]);
    assert_warns("mission.escape = 0\nvariants.v.tasks.out.kind = 'escape'", &[]);
    assert_warns("mission.escape = 0\ntasks.out = { kind = 'reach', place = 'exit' }", &[]);
}
