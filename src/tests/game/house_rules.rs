//! `[returns]`, the conditions and targets of house rules, and the Griffons' event cards.

use super::dice::*;
use super::table::Table;

/// Whether a Hybrid that is lost in a round returns on this roll in the next.
fn returns(round: u8, roll: u8, settings: &[&str]) -> bool {
    let mut table = Table::new("h#P", settings);
    (2..round).for_each(|_| drop(table.next_round(&[])));
    table.wound("h", 2, &[]);
    table.next_round(&[d10(roll)]).starts_with("h returns")
}

fn faces(round: u8, settings: &[&str]) -> Vec<u8> {
    (1..=10).filter(|&roll| returns(round, roll, settings)).collect()
}

#[test]
fn a_rise_adds_faces_from_round_3_on_under_either_reading() {
    let under = ["reinforcements.hybrid=2", "returns.rise=3"];
    assert_eq!(faces(2, &under), [1, 2]);
    assert_eq!(faces(3, &under), [1, 2, 3, 4, 5]);
    assert_eq!(faces(5, &under).len(), 10);
    let over = ["reinforcements.hybrid=9", "returns.rise=1", "readings.reinforcement_roll=over"];
    assert_eq!(faces(4, &over), [7, 8, 9, 10]);
}

#[test]
fn a_fall_takes_faces_away_and_a_threshold_of_0_stays_never() {
    let falling = ["reinforcements.hybrid=5", "returns.rise=-3"];
    assert_eq!((faces(3, &falling), faces(4, &falling)), (vec![1, 2], vec![]));
    assert_eq!(faces(4, &["reinforcements.hybrid=0", "returns.rise=10"]), [0; 0]);
}

#[test]
fn lost_figures_roll_in_roster_order_until_the_limit_is_reached() {
    let mut table = Table::new("1#hff#P", &["returns.limit=1"]);
    ["f2", "f1", "h"].into_iter().for_each(|figure| drop(table.wound(figure, 2, &[])));
    assert_eq!(
        table.next_round(&[d10(6), d10(7)]),
        "h stays lost; f1 returns; f1 waits at 1; f1 enters at A1"
    );
}

/// A table whose Hybrids guard if the condition holds, and else do nothing.
fn asking(when: &str, drawing: &str) -> Table {
    let rows =
        format!("reactions.hybrid=[{{ when = '{when}', move = 'stay', mode = 'defensive' }}]");
    Table::new(drawing, &[&rows])
}

fn holds(table: &mut Table) -> bool {
    table.activate("h", &[]).contains("guards")
}

#[test]
fn numbers_compare_in_five_ways() {
    for (sign, expected) in [
        ("<", [false, false, true]),
        ("<=", [false, true, true]),
        ("=", [false, true, false]),
        (">=", [true, true, false]),
        (">", [true, false, false]),
    ] {
        let found = [1, 2, 3].map(|n| holds(&mut asking(&format!("health {sign} {n}"), "h#P")));
        assert_eq!(found, expected, "{sign}");
    }
}

#[test]
fn round_and_health_are_those_of_the_moment() {
    let mut table = asking("round >= 2", "h#P");
    assert!(!holds(&mut table));
    table.next_round(&[]);
    assert!(holds(&mut table));
    let mut table = asking("not health > 1", "h#P");
    assert!(!holds(&mut table));
    table.wound("h", 1, &[]);
    assert!(holds(&mut table));
}

#[test]
fn the_enemys_distance_is_the_route_to_contact_and_infinite_with_none() {
    assert!(holds(&mut asking("enemy_distance = 3", "h...P")));
    assert!(holds(&mut asking("enemy_distance = 0", "hP")));
    assert!(holds(&mut asking("enemy_distance = 3", "h.+.P")));
    assert!(holds(&mut asking("enemy_distance > 65535", "h#P")));
    assert!(!holds(&mut asking("enemy_distance <= 65535", "h#P")));
}

#[test]
fn one_d10_serves_all_the_rows_of_an_activation() {
    let rows = "reactions.hybrid=[
        { when = 'd10 <= 3', move = 'stay', mode = 'defensive' },
        { when = 'd10 <= 6', move = 'enemy', mode = 'moving' }]";
    let mut table = Table::new("h..P", &[rows]);
    assert_eq!(table.activate("h", &[d10(3)]), "h guards (basic)");
    assert_eq!(table.activate("h", &[d10(7)]), "");
    assert_eq!(table.activate("h", &[d10(4)]), "h moves to C1");
}

#[test]
fn a_figure_is_alerted_by_an_enemy_seen_as_its_activation_begins_and_stays_so() {
    let mut table = asking("alerted", "h...P ####. .....");
    assert!(holds(&mut table));
    assert_eq!(table.order("P", "away moving", &[]), "P moves to A3");
    assert!(holds(&mut table));

    let mut table = asking("alerted", "h...P ####. .....");
    table.order("P", "away moving", &[]);
    assert!(!holds(&mut table));
}

#[test]
fn a_wound_alerts_a_figure_until_it_leaves_the_board() {
    let mut table = asking("alerted", "1h#P");
    assert!(!holds(&mut table));
    table.wound("h", 1, &[]);
    assert!(holds(&mut table));
    table.wound("h", 1, &[]);
    table.next_round(&[d10(1)]);
    assert!(!holds(&mut table));
}

#[test]
fn a_policy_can_ask_for_a_type_and_for_the_carrier() {
    let settings = [
        "places.altar=C1",
        "tasks.fetch={ kind = 'carry', from = 'altar', to = 'exit' }",
        "policies.test.rows=[
            { when = 'carrying', move = 'stay', mode = 'defensive' },
            { when = 'is purifier', move = 'goal', mode = 'moving' }]",
    ];
    let mut table = Table::new("SP..X", &settings);
    assert_eq!(table.activate("P", &[]), "P moves to C1; P picks the item up");
    assert_eq!(table.activate("P", &[]), "P guards (basic)");
    assert_eq!(table.activate("S", &[]), "");
}

/// A table whose Hybrids have this one row.
fn targeting(target: &str, row: &str, drawing: &str, settings: &[&str]) -> Table {
    let rows = format!("reactions.hybrid=[{{ target = '{target}', {row} }}]");
    Table::new(drawing, &[settings, &[&rows]].concat())
}

const CHASE: &str = "when = 'always', move = 'enemy', mode = 'moving'";

#[test]
fn a_target_picks_the_enemies_to_head_for_and_all_where_it_picks_none() {
    let chase = |target: &str| targeting(target, CHASE, "S..h....P", &[]).activate("h", &[]);
    assert_eq!(["weakest", "purifier"].map(chase), ["h moves to H1"; 2]);
    assert_eq!(["nearest", "seneschal", "carrier", "pest"].map(chase), ["h moves to B1"; 4]);
}

#[test]
fn a_target_picks_among_the_enemies_to_which_there_is_a_route() {
    let mut table = targeting("weakest", CHASE, "S..h....P#P", &[]);
    table.wound("P2", 2, &[]);
    assert_eq!(table.activate("h", &[]), "h moves to H1");
}

#[test]
fn a_target_can_be_the_carrier() {
    let fetch = ["places.altar=A1", "tasks.t={ kind = 'carry', from = 'altar', to = 'exit' }"];
    let mut table = targeting("carrier", CHASE, "S....h..PX", &fetch);
    table.order("S", "stay moving", &[]);
    assert_eq!(table.activate("h", &[]), "h moves to B1");
}

#[test]
fn enemy_in_reach_heeds_the_target_and_other_conditions_and_away_do_not() {
    let play = |row: &str| targeting("purifier", row, "S.h..........P", &[]).activate("h", &[]);
    let guard = |when: &str| play(&format!("when = '{when}', move = 'stay', mode = 'defensive'"));
    assert_eq!(guard("enemy_in_reach"), "");
    assert_eq!(["enemy_distance = 1", "clear_shot"].map(guard), ["h guards (basic)"; 2]);
    assert_eq!(play("when = 'always', move = 'away', mode = 'moving'"), "h moves to G1");
}

#[test]
fn a_target_picks_the_victim_of_a_blow_or_a_shot_among_the_possible_ones() {
    let attack = |target: &str, drawing: &str| {
        let row = "when = 'always', move = 'stay', mode = 'auto'";
        targeting(target, row, drawing, &[]).activate("h", &[NO_BONUS, MISS])
    };
    assert_eq!(attack("nearest", "ShP"), "h misses P at SR 4");
    assert_eq!(attack("seneschal", "ShP"), "h misses S at SR 4");
    assert_eq!(attack("seneschal", "S.hP"), "h misses P at SR 4");
    assert_eq!(attack("weakest", "S.h...P"), "h misses P at SR 3");
    assert_eq!(attack("weakest", "S.h......P"), "h misses S at SR 3");
}

#[test]
fn a_wanted_scorpion_comes_before_the_target() {
    let rows =
        "policies.test.rows=[{ when = 'always', target = 'pest', move = 'stay', mode = 'auto' }]";
    for drawing in ["fPh", "f.P..h"] {
        let mut table = Table::new(drawing, &[rows, "mission.destroy.hybrid=1"]);
        assert_eq!(table.activate("P", &[MISS]), "P misses h at SR 5");
    }
}

const LUCK: &str = "events.luck={ deck = 'griffon', play = 'at_once', effect.kind = 'reroll' }";

#[test]
fn both_sides_draw_at_first_contact_and_at_first_blood_the_scorpions_first() {
    let card = LUCK.replace("deck =", "copies = 2, deck =");
    let mut table = Table::with_deck("P.h", &["swarm", "fury"], &[&card]);
    assert_eq!(
        table.order("P", "enemy moving", &[]),
        "P moves to B1; contact draws swarm; swarm is played; contact draws luck; luck is played"
    );
    assert_eq!(
        table.wound("h", 1, &[]),
        "h takes 1; blood draws fury; blood draws luck; luck is played"
    );
}

#[test]
fn the_griffons_reroll_serves_them_and_not_the_scorpions() {
    let mut table = Table::with_deck("Ph", &[], &[LUCK]);
    table.order("P", "stay moving", &[]);
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h misses P at SR 4");
    assert_eq!(
        table.order("P", "stay offensive", &[MISS, HIT]),
        "P misses h at SR 5; re-roll; P strikes h at SR 5; h takes 1"
    );
}

#[test]
fn a_griffon_card_can_boost_a_griffon() {
    let card = "events.zeal={ deck = 'griffon', play = 'at_once', on.side = 'griffon', \
        effect = { kind = 'boost', offensive = 2, lasts = 'life' } }";
    assert_eq!(
        Table::with_deck("Ph", &[], &[card]).order("P", "stay offensive", &[MISS]),
        "contact draws zeal; zeal on P; P misses h at SR 7"
    );
}

#[test]
fn the_griffons_deck_follows_the_switch() {
    assert_eq!(Table::new("Ph", &[LUCK]).order("P", "stay moving", &[]), "");
}
