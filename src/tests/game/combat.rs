//! Tests, the modes, parries and wounds.

use super::dice::*;
use super::table::Table;

/// What a basic blow by `P` does to a Hybrid with 9 health.
fn blow(settings: &[&str], roll: Roll) -> String {
    let settings = [&["figures.hybrid.nv=9"], settings].concat();
    Table::new("Ph", &settings).order("P", "stay offensive", &[roll])
}

/// `P` in a defensive stance of some level, with one Hybrid.
fn guarding(drawing: &str, level: &str) -> Table {
    let mut table = Table::new(drawing, &[&format!("figures.purifier.mastery.defensive={level}")]);
    assert_eq!(table.order("P", "stay defensive best", &[]), format!("P guards ({level})"));
    table
}

#[test]
fn a_test_succeeds_at_or_under_the_sr() {
    assert_eq!(blow(&[], d10(5)), "P strikes h at SR 5; h takes 1");
    assert_eq!(blow(&[], d10(6)), "P misses h at SR 5");
}

#[test]
fn a_10_always_fails() {
    let settings = ["figures.purifier.bonus.offensive=9"];
    assert_eq!(blow(&settings, d10(9)), "P strikes h at SR 12; h takes 1");
    assert_eq!(blow(&settings, d10(10)), "P misses h at SR 12");
}

#[test]
fn a_1_always_succeeds_and_multiplies_the_damage() {
    let hopeless = ["figures.purifier.bonus.offensive=-5"];
    assert_eq!(blow(&hopeless, PERFECT), "P strikes h at SR -2; h takes 2");
    let heavy = ["abilities.offensive.basic.damage=2", "combat.perfect_multiplier=3"];
    assert_eq!(blow(&heavy, PERFECT), "P strikes h at SR 5; h takes 6");
}

#[test]
fn wounds_lower_the_sr() {
    let mut table = Table::new("Ph", &[]);
    table.wound("P", 2, &[]);
    assert_eq!(table.order("P", "stay offensive", &[MISS]), "P misses h at SR 3");
}

#[test]
fn best_is_the_mastery_of_the_mode_played() {
    assert_eq!(
        Table::new("Sh", &[]).order("S", "stay offensive best", &[HIT]),
        "S strikes h at SR 6; h takes 2; h falls"
    );
    assert_eq!(
        Table::new("S.h", &[]).order("S", "stay firing best", &[HIT]),
        "S shoots h at SR 7; h takes 1"
    );
}

#[test]
fn auto_is_settled_after_the_move() {
    let auto = |drawing, rolls| Table::new(drawing, &[]).order("P", "enemy auto", rolls);
    assert_eq!(auto("P....h", &[HIT]), "P moves to E1; P strikes h at SR 5; h takes 1");
    assert_eq!(auto("P.........h", &[HIT]), "P moves to E1; P shoots h at SR 5; h takes 1");
    assert_eq!(auto("P.....+.h", &[]), "P moves to E1; P guards (basic)");
}

#[test]
fn an_attack_with_no_victim_rolls_nothing() {
    assert_eq!(Table::new("P.h", &[]).order("P", "stay offensive", &[]), "");
    assert_eq!(Table::new("Ph", &[]).order("P", "stay firing", &[]), "");
}

#[test]
fn the_victim_is_a_wanted_scorpion_then_the_weakest_then_the_first_in_the_roster() {
    let swing = |settings| Table::new("fPh", settings).order("P", "stay offensive", &[MISS]);
    assert_eq!(swing(&["mission.destroy.hybrid=1"]), "P misses h at SR 5");
    assert_eq!(swing(&[]), "P misses f at SR 5");
    assert_eq!(swing(&["figures.pest.nv=2"]), "P misses h at SR 5");
}

#[test]
fn each_attack_picks_its_victim_anew() {
    let mut melee = Table::new("fPh", &["abilities.offensive.basic.attacks=2"]);
    assert_eq!(
        melee.order("P", "stay offensive", &[HIT, HIT]),
        "P strikes f at SR 5; f takes 1; f falls; P strikes h at SR 5; h takes 1"
    );
    let mut volley = Table::new("P.f.h", &["abilities.firing.basic.attacks=2"]);
    assert_eq!(
        volley.order("P", "stay firing", &[HIT, HIT]),
        "P shoots f at SR 5; f takes 1; f falls; P shoots h at SR 5; h takes 1"
    );
}

#[test]
fn a_parry_cancels_even_a_perfect_hit() {
    assert_eq!(
        guarding("Ph", "novice").activate("h", &[NO_BONUS, PERFECT, d10(6)]),
        "h strikes P at SR 4; P parries h at SR 6"
    );
}

#[test]
fn a_failed_parry_lets_the_hit_through_with_no_riposte() {
    assert_eq!(
        guarding("Ph", "expert").activate("h", &[NO_BONUS, HIT, d10(6)]),
        "h strikes P at SR 4; P fails to parry h at SR 5; P takes 1"
    );
}

#[test]
fn misses_and_shots_are_not_parried() {
    assert_eq!(guarding("Ph", "basic").activate("h", &[NO_BONUS, MISS]), "h misses P at SR 4");
    assert_eq!(
        guarding("P......h", "basic").activate("h", &[NO_BONUS, HIT]),
        "h moves to C1; h shoots P at SR 3; P takes 1"
    );
}

#[test]
fn a_riposte_is_never_multiplied() {
    assert_eq!(
        guarding("Ph", "expert").activate("h", &[NO_BONUS, HIT, PERFECT]),
        "h strikes P at SR 4; P parries h at SR 5; h takes 1"
    );
}

#[test]
fn ripostes_weaken_an_attacker_and_end_its_attacks_when_it_falls() {
    let settings = ["abilities.offensive.basic.attacks=3", "abilities.defensive.basic.riposte=1"];
    let mut table = Table::new("Ph", &settings);
    table.order("P", "stay defensive", &[]);
    assert_eq!(
        table.activate("h", &[NO_BONUS, HIT, HIT, NO_BONUS, HIT, HIT]),
        "h strikes P at SR 4; P parries h at SR 5; h takes 1; \
         h strikes P at SR 3; P parries h at SR 5; h takes 1; h falls"
    );
}

#[test]
fn a_stance_outlasts_the_round_and_ends_at_the_next_activation() {
    let mut table = guarding("SP.h", "basic");
    table.next_round(&[]);
    assert!(table.game().stance(table.id("P")).is_some());
    let mut table = guarding("Ph", "basic");
    table.order("P", "stay moving", &[]);
    assert_eq!(table.activate("h", &[NO_BONUS, HIT]), "h strikes P at SR 4; P takes 1");
}
