//! Names and notes in two languages, the study keys that go with them, and a variant as baseline.

use super::written_files::assert_round_trip;
use super::*;

fn both(name: &Name) -> [&str; 2] {
    [Language::English, Language::French].map(|language| language.name(name))
}

fn pest(rules: &Rules) -> [&str; 2] {
    both(&rules.profiles.iter().find(|profile| profile.key == "pest").unwrap().name)
}

#[test]
fn every_built_in_scenario_and_variant_has_a_french_name() {
    for (name, _) in built_in::SCENARIOS {
        let scenario = loaded(Scenario::load(name, &[]));
        let variants = scenario.variant_names().into_iter().map(|it| scenario.variant_title(it));
        let mut names = variants.chain([scenario.name.clone(), scenario.note.clone().unwrap()]);
        assert!(names.all(|name| name.french.is_some()), "{name}");
    }
    assert_eq!(pest(&set(&[]).rules), ["Pest of Flesh", "Peste de Chair"]);
}

#[test]
fn a_later_name_or_note_clears_the_french_one_unless_it_comes_with_its_own() {
    let scenario = over("name = 'Mine'\nnote = 'Ours'\nfigures.pest.name = 'Rat'");
    assert_eq!([both(&scenario.name), pest(&scenario.rules)], [["Mine"; 2], ["Rat"; 2]]);
    assert_eq!(both(&scenario.note.unwrap()), ["Ours"; 2]);
    assert_eq!(both(&over("name_fr = 'Le mien'\nname = 'Mine'").name), ["Mine", "Le mien"]);
    assert_eq!(both(&over("name_fr = 'Labo'").name), ["Laboratory", "Labo"]);
    assert_eq!(both(&over("remove = 'name'").name), ["test"; 2]);
    assert_eq!(pest(&set(&["figures.*.name=Rat"]).rules), ["Rat"; 2]);
    let variant = over("variants.v.figures.pest.name = 'Rat'").variant("v");
    assert_eq!(pest(&loaded(variant).rules), ["Rat"; 2]);
    assert!(set(&["note="]).note.is_none());
}

#[test]
fn a_name_that_would_show_as_nothing_gives_way_to_the_key() {
    for blank in ["''", "'  '", "\"\\u200b\\t\""] {
        assert_eq!(pest(&over(&format!("figures.pest.name = {blank}")).rules), ["pest"; 2]);
        let french = over(&format!("figures.pest.name_fr = {blank}"));
        assert_eq!(pest(&french.rules), ["Pest of Flesh"; 2]);
    }
    let sweeps = loaded(Sweep::parse_all(&["figures.pest.name=''".to_owned()]));
    assert_eq!(sweeps[0].points[0].label(), "\"\"");
}

#[test]
fn the_language_and_the_training_games_are_study_keys_that_a_stored_scenario_keeps() {
    assert_eq!((set(&[]).language, set(&[]).training_games), (Language::English, 30_000));
    let text = stored(&set(&["run.language=FR", "training.games=0"]));
    let again = loaded(Scenario::from_text(&text, &[]));
    assert_eq!((again.language, again.training_games), (Language::French, 0));
    assert_refused(try_over("run.language = 'de'", &[]), "run.language: unknown language `de`");
    assert_refused(try_over("training.games = -1", &[]), "training.games: cannot be -1");
    assert_refused(try_over("variants.v.training.games = 5", &[]), "training: a variant changes");
}

#[test]
fn a_variant_becomes_the_baseline_and_the_others_are_laid_over_it() {
    let scenario = set(&[]);
    let folded = loaded(scenario.with_variant_as_baseline("no events"));
    assert_eq!(played(&folded.rules), played(&loaded(scenario.variant("No events")).rules));
    assert_eq!(both(&folded.name), ["Laboratory (No events)", "Laboratoire (Sans événements)"]);
    assert!(!folded.variant_names().contains(&"No events"));
    let other = loaded(folded.variant("No action points")).rules;
    assert_eq!(played(&other), played(&set(&["deck.enabled=false", "bonus.threshold=0"]).rules));
    assert_round_trip(&folded);
    assert_eq!(stored(&loaded(scenario.with_variant_as_baseline("baseline"))), stored(&scenario));
    assert_refused(scenario.with_variant_as_baseline("No event"), "unknown variant");
}

#[test]
fn a_variant_with_an_idle_wildcard_can_be_the_baseline() {
    loaded(over("variants.v.triggers.'*'.threshold = 0").with_variant_as_baseline("v"));
}

#[test]
fn a_guess_that_the_baseline_variant_sets_is_pinned_and_stays_a_guess() {
    let card = "{ rank = 0, nv = 1, move = 9, opens_doors = false, sacrifice = 1 }";
    let scenario = over(&format!("variants.v.figures.pest = {card}"));
    let folded = loaded(scenario.with_variant_as_baseline("v"));
    let assumption = folded.assumed.iter().find(|it| it.key == key("figures.pest.move")).unwrap();
    assert_eq!(assumption.range, 9..=9);
    assert!(folded.built_in_parts_in_play().contains(&key("figures.pest")));
}

#[test]
fn a_variant_that_does_not_fit_the_new_baseline_is_left_out_with_a_warning() {
    let text =
        "variants.sure.bonus = { threshold = 10, chain = false }\nvariants.v.bonus.chain = true";
    let folded = loaded(over(text).with_variant_as_baseline("sure"));
    assert!(!folded.variant_names().contains(&"v"));
    warnings::assert_warns_of(&folded, &["the variant \"v\" is left out ~ never ends"]);
    loaded(Scenario::from_text(&stored(&folded), &[]));
}

#[test]
fn a_variant_is_found_by_any_name_that_a_page_prints() {
    let scenario = over("variants.'+1'.bonus.die = 4\nvariants.'-1'.bonus.die = 2");
    for (typed, meant) in [
        ("Pestes sacrifiées sans retour", "Sacrificed Pests stay dead"),
        ("sans points d'action", "No action points"),
        ("Sans evenements", "No events"),
        ("Règles de départ", "baseline"),
        ("-1", "-1"),
    ] {
        assert_eq!(loaded(scenario.variant(typed)).name.plain, meant);
    }
    assert_refused(scenario.variant("1"), "unknown variant");
}

#[test]
fn a_file_laid_over_a_mission_does_not_rename_it() {
    let folder = TempDir::new().unwrap();
    let [house, cards] = ["house.toml", "cards.toml"].map(|name| folder.path().join(name));
    fs::write(&house, "include = 'cards.toml'\nname = 'House rules'\nbonus.die = 4").unwrap();
    fs::write(cards, "name_fr = 'Mes cartes'\nnote = 'My cards'").unwrap();
    let (laid, own) = (loaded(Scenario::load_with("laboratory".as_ref(), &[house], &[])), set(&[]));
    assert_eq!((&laid.name, &laid.note), (&own.name, &own.note));
    assert_eq!(number(&laid, "bonus.die"), Some(4));
}
