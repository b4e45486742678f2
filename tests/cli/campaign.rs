//! The `campaign` command, held against what the other commands say of each mission alone.

use serde_json::{Value, json};

use crate::desk::{Desk, ENDLESS, assert_same, assert_says, text, unwrapped};

const FLAGS: &str = "--games 200 --set training.games=300";
const ALL: &str = "skirmish.toml long.toml lair.toml";

/// `long.toml` has a threshold of its own. `lair.toml` has a type and a variant of its own.
fn desk() -> Desk {
    let desk = Desk::for_reports();
    let base = "include = 'skirmish.toml'\n";
    desk.write(
        "long.toml",
        format!("{base}name = 'Long'\nmission.rounds = 5\nreinforcements.pest = 3\n"),
    );
    desk.write(
        "lair.toml",
        format!(
            "{base}name = 'Lair'\nmission.rounds = 4\nreinforcements.brute = 4\n\
             forces.scorpion.brute = 1\n\
             figures.brute = {{ rank = 2, nv = 2, move = 5, reactions = 'hybrid' }}\n\
             [variants.Frail]\nfigures.brute.nv = 1\n"
        ),
    );
    desk
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn named<'v>(values: &'v Value, key: &str, name: &Value) -> &'v Value {
    list(values).iter().find(|one| one[key] == *name).unwrap()
}

fn column(csv: &str, name: &str) -> Vec<String> {
    // From the right, since only the name of a variant may hold a comma.
    let index = csv.lines().next().unwrap().rsplit(',').position(|one| one == name).unwrap();
    csv.lines().skip(1).map(|row| row.rsplit(',').nth(index).unwrap().to_owned()).collect()
}

#[test]
fn a_missions_figures_are_those_of_compare_and_nothing_is_dropped_silently() {
    let desk = desk();
    let results = desk.json(&format!("campaign {ALL} {FLAGS}"));
    assert_eq!(list(&results["missions"]).len(), 3);
    for (file, mission) in ALL.split(' ').zip(list(&results["missions"])) {
        let alone = desk.json(&format!("compare {file} {FLAGS}"));
        let (baseline, others) = list(&alone["variants"]).split_first().unwrap();
        let best = |variant| named(variant, "policy", &baseline["best_policy"]);
        assert_eq!(mission["scenario"], alone["scenario"]);
        for key in ["verdict", "best_policy", "best_rate_low"] {
            assert_eq!(mission[key], baseline[key], "{file} {key}");
        }
        for key in ["griffon_win_rate", "griffon_win_rate_low", "griffon_win_rate_high"] {
            assert_eq!(mission[key], best(&baseline["policies"])[key], "{file} {key}");
        }
        assert_eq!(list(&mission["variants"]).len(), others.len());
        for other in others {
            let variant = named(&mission["variants"], "name", &other["name"]);
            assert_eq!(variant["difference"], best(&other["policies"])["difference"]);
        }
    }
    assert_eq!(results["missions"][0]["left_out_variants"], json!(["Frail"]));
    assert_eq!(results["missions"][0]["left_out_thresholds"], json!(["reinforcements.brute"]));
    let files = desk.files("reports/campaign");
    let said = ["“Frail” does not exist in", "Long: Level 0 differs there", "rute do not"];
    assert_says(text(&files, "index.html"), &said);
    assert_eq!(column(text(&files, "campaign.csv"), "games").len(), 2 + 2 + 3);

    let page = text(&files, "index.html");
    let command =
        page.split("<pre>hybrid-balance ").nth(1).unwrap().split("</pre>").next().unwrap();
    desk.ok(&command.replace("missions/", "reports/campaign/missions/"));
    assert_same(&desk.files("again"), &files);
}

#[test]
fn each_level_gives_its_rates_when_typed_and_each_mission_starts_near_the_middle() {
    let (desk, flags) = (desk(), "--policy aggressive --set training.games=2000");
    let results = desk.json(&format!("campaign {ALL} {flags} --games 1000"));
    let csv = desk.read("reports/campaign/ladder.csv");
    let [missions, numbers, games] = ["mission", "level", "games"].map(|name| column(&csv, name));
    let levels = list(&results["levels"]);
    assert!(levels.len() >= 3, "{results}");
    let zero = named(&results["levels"], "level", &json!(0));
    assert_eq!(zero["values"]["reinforcements.pest"], 7, "the value that most missions have");
    for (index, (file, mission)) in ALL.split(' ').zip(list(&results["missions"])).enumerate() {
        let rate = |level: &Value| level["griffon_win_rates"][index].as_f64().unwrap();
        for level in [&levels[0], &levels[levels.len() - 1]] {
            let values = level["values"].as_object().unwrap().iter();
            let used = values
                .filter(|(key, _)| !list(&mission["left_out_thresholds"]).contains(&json!(key)));
            let set: String = used.map(|(key, value)| format!(" --set {key}={value}")).collect();
            let cell = [(index + 1).to_string(), level["level"].to_string()];
            let row = missions.iter().zip(&numbers).position(|row| row == (&cell[0], &cell[1]));
            let alone =
                desk.json(&format!("run {file} {flags} --games {}{set}", games[row.unwrap()]));
            assert_eq!(alone["variants"][0]["policies"][0]["griffon_win_rate"], rate(level));
        }
        let gap = |level: &Value| (rate(level) - 0.5).abs();
        let start = named(&results["levels"], "level", &mission["even_level"]);
        assert!(levels.iter().all(|level| gap(start) < gap(level) + 0.07), "{file}: {results}");
    }
}

#[test]
fn vary_names_the_setting_with_most_missions_in_the_band_and_says_who_cannot_take_a_key() {
    let (desk, flags) = (desk(), format!("{FLAGS} --policy aggressive"));
    let vary = "--vary mission.rounds=2..5 --vary figures.brute.nv=1,3";
    let results = desk.json(&format!("campaign {ALL} {flags} {vary}"));
    let in_band = |name: &Value| {
        let rate = |one: &Value| named(&one["variants"], "name", name)["griffon_win_rate"].as_f64();
        let rates = list(&results["missions"]).iter().filter_map(rate);
        rates.filter(|rate| (0.4..=0.6).contains(rate)).count()
    };
    let counts: Vec<usize> =
        list(&results["variants"]).iter().map(|one| in_band(&one["name"])).collect();
    assert_eq!((counts.len(), counts.iter().max()), (8, Some(&in_band(&results["best_variant"]))));
    assert!(counts.iter().min() < counts.iter().max(), "{counts:?}");

    let alone = desk.json(&format!("compare long.toml {flags} --vary mission.rounds=2..5"));
    let point = json!("mission.rounds=3, figures.brute.nv=3");
    let shared = named(&results["missions"][1]["variants"], "name", &point);
    assert_eq!(shared["difference"], alone["variants"][2]["policies"][0]["difference"]);
    assert_eq!(results["missions"][1]["left_out_keys"], json!(["figures.brute.nv"]));
    let page = desk.read("reports/campaign/index.html");
    assert_says(&page, &["Skirmish and Long: The values given for figures.brute.nv cannot"]);
    let csv = desk.read("reports/campaign/campaign.csv");
    assert_eq!(column(&csv, "mission.rounds")[18..].concat(), "422334455");
    assert_eq!(column(&csv, "figures.brute.nv").concat(), "213131313");
}

#[test]
fn compare_gives_each_varied_key_a_column_in_every_csv_file() {
    let desk = desk();
    let vary = "--vary mission.rounds=2,4 --vary reinforcements.*=1 --variant \"No events\"";
    desk.ok(&format!("compare skirmish.toml --policy rush --games 5 {vary} --out out"));
    let files = desk.files("out");
    for name in files.keys().filter(|name| name.ends_with(".csv")) {
        let header = text(&files, name).lines().next().unwrap();
        assert!(header.ends_with(",mission.rounds,reinforcements.*"), "{name}: {header}");
    }
    let summary = text(&files, "summary.csv");
    assert_eq!(column(summary, "mission.rounds"), ["3", "3", "2", "4"]);
    assert_eq!(column(summary, "reinforcements.*"), ["", "", "1", "1"]);
}

#[test]
fn one_fault_refuses_the_whole_campaign_before_any_game() {
    let desk = desk();
    desk.write("bad.toml", "include = 'skirmish.toml'\nbonus.treshold = 1\n");
    for (arguments, said) in [
        ("long.toml bad.toml", "in the mission bad.toml"),
        ("long.toml bad.toml --lang fr", "dans la mission bad.toml"),
        ("lair.toml long.toml --set figures.brute.nv=2", "in the mission long.toml"),
        ("long.toml lair.toml --vary figures.ogre.nv=1,2", "ogre"),
        ("long.toml lair.toml --vary bonus.threshold=9..11", "bonus.threshold"),
        ("long.toml lair.toml --variant Sturdy", "Sturdy"),
    ] {
        assert_says(&desk.refused(&format!("campaign {arguments} {ENDLESS}")), &[said]);
    }
    assert!(!desk.path("reports").exists());
}

#[test]
fn a_mission_that_no_level_can_help_is_told_so() {
    let desk = desk();
    desk.write(
        "hopeless.toml",
        "include = 'skirmish.toml'\nmission.rounds = 1\nfigures.hybrid.nv = 9\n",
    );
    desk.write("over.toml", "include = 'long.toml'\nreadings.reinforcement_roll = 'over'\n");
    let line = format!("campaign long.toml hopeless.toml over.toml {FLAGS} --policy aggressive");
    let results = desk.json(&line);
    assert_eq!(results["missions"][1]["griffon_win_rate"], 0.0);
    assert_eq!(results["missions"][1]["is_one_sided"], true);
    let said = [
        "Aucun niveau ne change le vainqueur",
        "Long (2) : Les seuils",
        "s'y lisent dans l'autre sens",
    ];
    assert_says(&unwrapped(&desk.ok(&format!("{line} --lang fr"))), &said);
}

#[test]
fn neither_the_order_of_the_missions_nor_a_one_sided_one_changes_the_ladder() {
    let desk = desk();
    let won =
        "include = 'long.toml'\nname = 'Won'\nmission.rounds = 12\nfigures.purifier.nv = 99\n";
    desk.write("won.toml", won);
    let ladder = |missions: &str| {
        let flags = "--games 20 --policy aggressive --set training.games=0";
        let results = desk.json(&format!("campaign {missions} {flags}"));
        Vec::from_iter(list(&results["levels"]).iter().map(|level| level["values"].clone()))
    };
    assert_eq!(ladder("long.toml lair.toml"), ladder("lair.toml long.toml"));
    let alone = ladder("long.toml");
    assert!(alone.len() > 2 && ladder("won.toml long.toml") == alone, "{alone:?}");
    assert_says(&desk.read("reports/campaign/index.html"), &["left out of their spacing: Won."]);
}

#[test]
fn a_variant_is_spelt_out_and_one_that_changes_nothing_is_not_advised() {
    let desk = desk();
    let line = format!("campaign long.toml {FLAGS} --vary figures.aberration.nv=1,2");
    assert_eq!(desk.json(&line)["best_variant"], Value::Null);
    let shown = unwrapped(&desk.ok(&format!("campaign lair.toml {FLAGS} --variant Frail")));
    assert_says(&shown, &["Frail — ", "Lair: Start at level ", "action-card test"]);
}

#[test]
fn too_many_missions_or_files_are_refused_at_once() {
    let desk = desk();
    let missions = format!("campaign {} {ENDLESS}", "long.toml ".repeat(51));
    assert_says(&desk.refused(&missions), &["50 missions at most"]);
    let files = format!("run {} {ENDLESS}", "--with long.toml ".repeat(33));
    assert_says(&desk.refused(&files), &["32 files at most"]);
}
