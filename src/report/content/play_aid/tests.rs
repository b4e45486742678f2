//! The aid's sentences against the rules that they stand for.

use super::rules::rule_sections;
use super::section::{AidLine, AidPart};
use crate::scenario::Scenario;

/// A line of text for each line of the aid, with † after a stand-in.
fn aid(scenario: &str, overrides: &[&str]) -> String {
    told(&Scenario::load(scenario, overrides).unwrap())
}

fn told(scenario: &Scenario) -> String {
    let write = |line: AidLine| {
        let mark = if line.is_stand_in { " †" } else { "" };
        format!("{}{mark}\n", format!("{} {}", line.lead, line.text).trim())
    };
    let parts = rule_sections(scenario, &scenario.rules)
        .into_iter()
        .filter(|section| !section.parts.is_empty())
        .flat_map(|section| [AidPart::Text(section.heading)].into_iter().chain(section.parts));
    let lines = parts.flat_map(|part| match part {
        AidPart::Text(line) => vec![line],
        AidPart::Steps(title, steps) => title.into_iter().chain(steps).collect(),
        AidPart::Table(..) => Vec::new(),
        AidPart::Tracks(tracks) => tracks
            .into_iter()
            .map(|one| AidLine::led(one.name, format!("{:?}", one.boxes)))
            .collect(),
    });
    lines.map(write).collect::<String>().replace('\u{a0}', " ")
}

#[track_caller]
fn assert_says(aid: &str, passages: &[&str]) {
    for passage in passages {
        assert!(aid.contains(passage), "no {passage:?} in\n{aid}");
    }
}

#[test]
fn the_solo_tables_are_told_row_by_row_in_squares() {
    let english = "\
Hybrid rank 1, health 2, move 5, range 6, +2 to strikes, +1 to parries, +1 to shots †
If an enemy is in charge range (5 squares): move into contact with the nearest enemy, then strike (Basic Strike).
If an enemy is in sight: move up to 5 squares towards the nearest enemy, then fire if it has a target within 6 squares (Basic Shot).
Otherwise: move up to 5 squares towards the nearest enemy, then stand on guard (Basic Parry).
Pest of Flesh rank 0, health 1, move 4, cannot open doors †
If an enemy is within a Basic Move (6 squares): move into contact with the nearest enemy (Basic Move), then sacrifice itself: 1 wound to each enemy in contact.
If a door that it cannot open bars every way to the enemy: move up to 6 squares towards that door (Basic Move), then sacrifice itself if in contact with the door, which is destroyed.
Otherwise: move up to 4 squares towards the nearest enemy, then stand on guard (Basic Parry).
Abilities. Basic Strike: 1 wound. Basic Parry: a plain parry. Basic Shot: 1 wound. Basic Move: +2 squares of movement. †
d6 for a Strike. (1) 1 wound. (2) SR +1, 1 wound. (3) SR +2, 1 wound. (4) 2 wounds. (5) 2 attacks of 1 wound. (6) 2 attacks of 2 wounds. †
";
    assert_says(&aid("laboratory", &[]), &[english, "then strike (d6 for the ability)."]);
    let french = [
        "Si un ennemi est à portée de Mouvement Basique (6 cases) : venir socle à socle",
        "Si un ennemi est à portée de charge (5 cases)",
        "(Frappe Basique)",
        "(Tir Basique)",
        "(Parade Basique)",
        "une Entrave",
        "1 à 7 (Peste de Chair)",
    ];
    assert_says(&aid("laboratory", &["run.language=fr"]), &french);
}

#[test]
fn each_value_of_the_rules_shows_on_the_aid() {
    let cases = [
        ("figures.hybrid.charge=2", "in charge range (7 squares)"),
        ("figures.hybrid.range=9", "a target within 9 squares"),
        ("figures.hybrid.range=0", "do nothing, as it cannot fire"),
        ("figures.pest.sacrifice=3", "3 wounds to each enemy in contact"),
        ("abilities.moving.basic.move=1", "within a Basic Move (5 squares)"),
        ("abilities.defensive.basic.riposte=2", "Basic Parry: riposte of 2 wounds."),
        ("readings.reinforcement_roll=over", "3 to 10 (Aberration), 5 to 10 (Hybrid)"),
        ("reinforcements.hybrid=0", "on 1 to 3 (Aberration) and 1 to 7 (Pest of Flesh)."),
        ("readings.sacrificed_return=false", "but not for sacrificed ones"),
        ("readings.fire_into_melee=false", "but never one in a melee."),
        ("bonus.threshold=4", "On 4 or less, add 1d3 action points"),
        ("mission.rounds=3", "Round [1, 2, 3]\n"),
        ("figures.purifier.nv=2", "Purifier 4 [2, 1]"),
        ("bonus.chain=false", "once only."),
        ("movement.disengage_cost=3", "3 to leave contact"),
        ("combat.perfect_multiplier=3", "its wounds ×3."),
        ("returns.rise=-2", "2 faces fewer than in the round before"),
        ("returns.limit=2", "at most 2 figures return in a round"),
        ("events.swarm.effect.firing=-3", "-3 to the Griffons' shots for 2 rounds"),
        ("events.fury.deck=griffon", "the Griffons re-roll their next failed test"),
        ("figures.seneschal.nv=7", "Seneschal rank 2, health 7, move 4, range 8"),
        ("figures.purifier.mastery.moving=expert", "Expert Move: +5 squares of movement."),
        ("mission.survivors=3", "At least 3 Griffons must survive."),
        ("mission.protect=['seneschal']", "The Griffons lose at once if Seneschal falls."),
        ("mission.escape=3", "Get 3 Griffons out through the exit"),
    ];
    let usual = aid("laboratory", &[]);
    for (change, passage) in cases {
        assert!(!usual.contains(passage), "{passage}");
        assert_says(&aid("laboratory", &[change]), &[passage]);
    }
}

#[test]
fn the_aid_leaves_out_what_the_mission_lacks() {
    let cases: [(&[&str], &[&str]); 3] = [
        (&["reinforcements.*=0", "returns.rise=1"], &["Reinforcements", "House rule"]),
        (&["bonus.threshold=0"], &["Action-card test"]),
        (&["forces.scorpion.pest=0"], &["Pest of", "sacrificed"]),
    ];
    for (changes, absent) in cases {
        let aid = aid("laboratory", changes);
        assert_eq!(absent.iter().find(|words| aid.contains(**words)), None, "{aid}");
    }
    let alone =
        "mission = { rounds = 2, escape = 1 }\nforces.griffon.purifier = 1\nboard.map = 'G.X'";
    let alone = told(&Scenario::from_text(alone, &[]).unwrap());
    assert!(
        ["Scorpion", "Virtual Player", "door"].iter().all(|word| !alone.contains(word)),
        "{alone}"
    );
}

#[test]
fn the_die_for_entrances_gives_each_the_same_chance_and_later_figures_are_told_apart() {
    assert_says(
        &aid("laboratory", &[]),
        &["a d10 for its entrance: 1 to 2 → no. 1,", "9 to 10 → no. 5."],
    );
    assert_says(
        &aid("chapel", &[]),
        &["a d6 for its entrance: 1 → no. 1,", "4 → no. 4; on more, roll again."],
    );
    let prison = aid("prison", &[]);
    assert_says(
        &prison,
        &["and may later get", "Not on the board at the start:", "In sight: at any"],
    );
}

#[test]
fn nobody_is_told_to_fire_unless_a_row_fires() {
    assert_says(&aid("laboratory", &[]), &["Firing: only if the row says so"]);
    let unarmed = aid("laboratory", &["forces.scorpion.hybrid=0", "deck.enabled=false"]);
    let (_, scorpions) = unarmed.split_once("Activating a Scorpion").unwrap();
    assert!(!scorpions.contains("fire") && !scorpions.contains("Firing"), "{unarmed}");
}

#[test]
fn only_guesses_are_marked_as_stand_ins() {
    let is_marked = |aid: &str, start: &str| {
        aid.lines().find(|line| line.starts_with(start)).expect(start).ends_with('†')
    };
    let usual = aid("laboratory", &[]);
    let fixed_by_us = ["Moving:", "Striking:", "Firing:", "One that finds no room", "Toss a coin"];
    for start in
        ["Essaim", "Hybrid rank", "Seneschal rank", "The mission"].into_iter().chain(fixed_by_us)
    {
        assert!(is_marked(&usual, start), "{start}");
    }
    for start in ["Action-card test:", "Reinforcements:", "Shuffle", "If an enemy"] {
        assert!(!is_marked(&usual, start), "{start}");
    }
    let typed =
        "include = 'laboratory'\nevents.swarm.effect = { kind = 'swarm', firing = -1, rounds = 1 }";
    let typed = told(&Scenario::from_text(typed, &[]).unwrap());
    assert!(!is_marked(&typed, "Essaim") && is_marked(&typed, "Soif Sanguinaire"));
}

#[test]
fn house_rules_are_told_for_the_type_that_plays_them() {
    let text = "include = 'laboratory'
        places = { hall = 'L3:S6', halls = ['B2:G6', 'X2:AC6', 'B9'] }
        groups.pack = { side = 'scorpion', figures = { hybrid = 1, pest = 1 }, start = 'hall', reactions = 'pack' }
        triggers.trap = { enters = 'halls', threshold = 4, wounds = 2 }
        reactions.pack = [
          { when = ['is pest', 'not round < 3'], move = 'away', mode = 'moving' },
          { when = ['d10 <= 3', 'health > 1', 'enemy_distance = 2'], move = 'stay', mode = 'firing', target = 'weakest' },
          { when = 'not is pest', move = 'enemy', mode = 'defensive', target = 'seneschal' },
          { when = 'alerted', move = 'stay', mode = 'defensive' },
        ]";
    let aid = told(&Scenario::from_text(text, &[]).unwrap());
    let rows = |title: &str| -> Vec<&str> {
        let lines = aid.lines().skip_while(|line| !line.starts_with(title)).skip(1);
        lines.take_while(|line| line.starts_with("If ") || line.starts_with("Otherwise")).collect()
    };
    let (hybrid, pest) = (rows("Hybrid in “pack” (house rule)"), rows("Pest of Flesh in “pack”"));
    assert_eq!((hybrid.len(), pest.len()), (2, 3), "{aid}");
    assert_says(
        hybrid[0],
        &["If its d10 shows 3 or less, its health is more than 1 and", "is 2: stay put"],
    );
    assert_says(
        hybrid[1],
        &["Otherwise: move up to 5 squares towards its prey", "Prey: Seneschal if"],
    );
    assert_says(pest[0], &["If it is round 3 or later: move up to 6 squares away from the enemy"]);
    assert_says(
        &aid,
        &[
            "“hall” (L3:S6) and “halls” (B2:G6, X2:AC6, B9)",
            "group “pack” (Hybrid and Pest of Flesh) is set up in “hall”.",
            "ends a move in “halls”, roll a d10; on 4 or less, that Griffon takes 2 wounds.",
            "roll one for all the rows",
        ],
    );
}
