use super::testing::{SKIRMISH, find, request_for, skirmish, sweep};
use super::*;
use crate::scenario::{Band, Fairness, Scenario, Sweep};
use crate::sim::{Interrupted, Monitor, Unwatched};
use crate::stats::{Confidence, Proportion};

fn request(seed: u64, games: u64) -> Request {
    request_for(&["balanced"], seed, games)
}

fn vary(scenario: &Scenario, request: &Request, typed: &str) -> Comparison {
    let lineup = Lineup::new(scenario, &[] as &[&str], sweep(typed)).unwrap();
    find(scenario, request, Plan::compare(lineup, None)).comparison.unwrap()
}

fn judge(wins: &[u64], games: u64) -> Judgement {
    let wins: Vec<_> = wins.iter().map(|&wins| Proportion::new(wins, games)).collect();
    let band = Band { low: 0.4, high: 0.6 };
    let fairness = Fairness { band, confidence: Confidence::percent(95.0) };
    Judgement::of(&wins, |_| Judge::of_dice(fairness))
}

#[test]
fn the_verdict_follows_the_range_of_the_best_policy() {
    let verdicts = [0, 360, 390, 500, 610, 640, 1000].map(|best| judge(&[0, best], 1000).verdict);
    use Verdict::*;
    assert_eq!(verdicts, [TooHard, TooHard, Undecided, Fair, Undecided, TooEasy, TooEasy]);
    assert_eq!(judge(&[3, 9, 9], 20).best, 1);
}

#[test]
fn picking_the_best_of_several_widens_the_range() {
    assert_eq!(judge(&[435], 1000).verdict, Verdict::Fair);
    assert_eq!(judge(&[435, 0, 0, 0, 0], 1000).verdict, Verdict::Undecided);
}

#[test]
fn the_games_said_to_settle_a_verdict_do_so_at_the_same_rate() {
    let games = judge(&[410], 1000).games_to_settle.unwrap();
    assert_eq!(judge(&[games * 41 / 100], games).verdict, Verdict::Fair);
    assert_eq!(judge(&[400], 1000).games_to_settle, Some(33_000));
    assert_eq!(judge(&[400_000_000], 1_000_000_000).games_to_settle, None);
    assert_eq!(judge(&[500], 1000).games_to_settle, None);
}

#[test]
fn a_part_that_plays_a_fraction_of_the_games_names_the_games_to_type() {
    let fairness = skirmish(&[]).fairness;
    let judge =
        |wins: Proportion| Judgement::new(wins.rate(), wins.trials, 25, Judge::of_dice(fairness));
    let typed = judge(Proportion::new(7, 10)).games_to_settle.unwrap();
    assert_eq!(judge(Proportion::new(typed / 25 * 7 / 10, typed / 25)).verdict, Verdict::TooEasy);
}

#[test]
fn no_number_of_games_settles_what_the_judge_of_training_leaves_open() {
    let scenario = skirmish(&[]);
    let study = Study::new(&scenario, &request(1, 1), &Unwatched).unwrap();
    let judge = |policy, percent: u64, games: u64| {
        let wins = Proportion::new(games * percent / 100, games);
        Judgement::new(wins.rate(), wins.trials, 1, Judge::of(&study, policy))
    };
    assert_eq!(judge(study.policies[0], 61, 1_000_000).verdict, Verdict::TooEasy);
    let trained = judge(Policy::Trained, 61, 1_000_000);
    assert_eq!((trained.verdict, trained.games_to_settle), (Verdict::Undecided, None));

    let games = judge(Policy::Trained, 70, 100).games_to_settle.unwrap();
    assert_eq!(judge(Policy::Trained, 70, games).verdict, Verdict::TooEasy);
    let ends = [0, 100].map(|percent| judge(Policy::Trained, percent, 100).best_rate);
    assert_eq!((ends[0].low, ends[1].high), (0.0, 1.0));
}

#[test]
fn a_short_training_can_show_that_a_mission_is_too_easy_and_nothing_else() {
    let scenario = skirmish(&["training.games=3000"]);
    let study = Study::new(&scenario, &request(1, 1), &Unwatched).unwrap();
    let judge = |percents: [u64; 2]| {
        let wins = percents.map(|percent| Proportion::new(percent * 100, 10_000));
        let judge_of = |at: usize| Judge::of(&study, [study.policies[0], Policy::Trained][at]);
        let judgement = Judgement::of(&wins, judge_of);
        (judgement.verdict, judgement.training_to_settle)
    };
    for percents in [[0, 0], [0, 9], [20, 10], [50, 45], [10, 50]] {
        assert_eq!(judge(percents), (Verdict::Undecided, Some(skirmish(&[]).training_games)));
    }
    assert_eq!([judge([10, 80]), judge([70, 10])], [(Verdict::TooEasy, None); 2]);
}

#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    const SEEDS: u64 = 600;
    let scenario = skirmish(&[]);
    let measure = |seed, games| {
        let comparison = vary(&scenario, &request(seed, games), "bonus.threshold=7");
        (comparison.best().win_rate, comparison.variants[1].cells[0].difference.unwrap().estimate)
    };
    let truth = measure(0, 150_000);
    let samples: Vec<_> = (1..=SEEDS).map(|seed| measure(seed, 200)).collect();
    let covers =
        |estimate: crate::Estimate, truth: f64| (estimate.low..=estimate.high).contains(&truth);
    let rates = samples.iter().filter(|sample| covers(sample.0, truth.0.value)).count();
    let differences = samples.iter().filter(|sample| covers(sample.1, truth.1.value)).count();
    // 570 are expected, with a standard deviation of 5.3.
    assert!((551..=589).contains(&rates), "{rates} win rates covered");
    assert!((551..=589).contains(&differences), "{differences} differences covered");
}

#[test]
fn pairing_more_than_halves_the_interval_of_a_small_change() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    let comparison = vary(&scenario, &request(1, 10_000), "reinforcements.pest=6");
    let (before, after) = (comparison.best(), &comparison.variants[1].cells[0]);
    let unpaired = before.win_rate.half_width().hypot(after.win_rate.half_width());
    let ratio = after.difference.unwrap().estimate.half_width() / unpaired;
    assert!(ratio <= 0.45, "the paired interval is {ratio} as wide");
}

#[test]
fn a_variant_that_gives_the_same_games_differs_by_exactly_nothing() {
    let scenario = skirmish(&[]);
    let comparison = vary(&scenario, &request(1, 500), "reinforcements.aberration=9");
    let difference = comparison.variants[1].cells[0].difference.unwrap();
    assert_eq!(
        (difference.estimate.value, difference.changed_games, difference.is_real),
        (0.0, 0, false)
    );
}

#[test]
fn a_grid_lists_every_point_with_the_last_key_varying_fastest() {
    let sweeps = Sweep::parse_all(&["bonus.die=2,3".to_owned(), "bonus.threshold=1..2".to_owned()]);
    let lineup = Lineup::new(&skirmish(&[]), &["no events"], sweeps.unwrap()).unwrap();
    let names: Vec<_> =
        lineup.variants.iter().map(|variant| variant.name.replace("bonus.", "")).collect();
    let grid =
        ["die=2, threshold=1", "die=2, threshold=2", "die=3, threshold=1", "die=3, threshold=2"];
    assert_eq!(names, [&["baseline", "No events"][..], &grid].concat());
}

#[test]
fn a_named_variant_with_the_baselines_values_is_skipped() {
    let lineup = Lineup::whole(&skirmish(&["bonus.threshold=4"])).unwrap();
    assert_eq!(lineup.skipped, ["Action points on 1-4"]);
}

#[test]
fn precision_stops_at_the_first_batch_that_reaches_it() {
    let hopeless = ["mission.rounds=1", "figures.hybrid.nv=50"];
    let certain = ["mission.destroy.hybrid=0", "mission.rounds=1", "figures.purifier.nv=50"];
    for (set, margin, games) in
        [(&[][..], 0.018, 3000), (&hopeless, 0.001, 2000), (&certain, 0.001, 2000)]
    {
        let scenario = skirmish(set);
        let found = find(&scenario, &request(1, 1), Plan::run(&scenario, Some(margin)));
        assert_eq!(found.games, games, "{set:?}");
        assert!(found.comparison.unwrap().best().win_rate.half_width() <= margin);
    }
}

#[test]
fn an_interruption_keeps_the_whole_batches() {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    struct StopsAfter(AtomicU64);
    impl Monitor for StopsAfter {
        fn advance(&self, work: u64) {
            self.0.fetch_add(work, Relaxed);
        }
        fn check(&self) -> Stoppable<()> {
            if self.0.load(Relaxed) < 2300 { Ok(()) } else { Err(Interrupted) }
        }
    }
    let (scenario, monitor) = (skirmish(&[]), StopsAfter(AtomicU64::new(0)));
    let study = Study::new(&scenario, &request(1, 9000), &monitor).unwrap();
    let cut = Plan::run(&scenario, None).carry_out(&study).unwrap();
    let whole = find(&scenario, &request(1, 2000), Plan::run(&scenario, None));
    assert!(!cut.complete && whole.complete);
    assert_eq!(cut.comparison.unwrap().best().tally, whole.comparison.unwrap().best().tally);
}

#[test]
fn tuning_finds_the_setting_that_a_full_comparison_shows() {
    // These values give win rates that lie much further apart than luck could move them.
    let (scenario, request, values) =
        (skirmish(&[]), request(1, 10_000), "bonus.threshold=0,2,6,9");
    let curve = vary(&scenario, &request, values);
    let rate = |index: usize| curve.grid()[index].judgement.best_rate.value;
    let aim =
        TuneRequest::new(&scenario, &[rate(1), rate(2), 0.01], Some(0.02), sweep(values)).unwrap();
    let tuned = find(&scenario, &request, Plan::tune(aim)).tuning.unwrap().targets;
    let picks: Vec<_> = tuned.iter().map(|one| (one.reach, one.size(), one.rate.value)).collect();
    assert_eq!(
        picks,
        [(Reach::Reached, 0, rate(1)), (Reach::Reached, 4, rate(2)), (Reach::Beyond, 7, rate(3))]
    );
}

#[test]
fn sensitivity_ranks_keys_and_counts_what_cannot_be_played() {
    let text = format!("{SKIRMISH}\n[assumed]\n\"forces.griffon.purifier\" = [1, 4]\n");
    let scenario = Scenario::from_text(&text, &[]).unwrap();
    let found = find(&scenario, &request(1, 400), Plan::sensitivity(&scenario).unwrap());
    let (swings, spread) = (&found.sensitivity.as_ref().unwrap().swings, found.spread().unwrap());
    let swing = |key: &str| swings.iter().find(|swing| swing.key.to_string() == key);
    assert!(swings.is_sorted_by(|a, b| a.difference.value.abs() >= b.difference.value.abs()));
    assert!(swing("figures.aberration.nv").is_none(), "no Aberration is fielded");
    assert_eq!(swing("movement.door_cost").unwrap().difference.value, 0.0, "there is no door");
    // The map has room for two Griffons: half of the range.
    assert_eq!(swing("forces.griffon.purifier").unwrap().ends, [1, 2]);
    assert_eq!(spread.settings.len(), 24, "more are drawn until these can be played");
    assert!((12..=24).contains(&spread.unplayable.len()));
}

#[test]
fn a_sensitivity_of_very_few_games_trains_nobody_unless_it_has_no_script() {
    let scenario = skirmish(&["training.games=4000"]);
    let who_plays = |policies: &[&str]| {
        let plan = Plan::sensitivity(&scenario).unwrap();
        let found = find(&scenario, &request_for(policies, 1, 1), plan);
        found.sensitivity.unwrap().contender.policy
    };
    assert!(who_plays(&[]).is_script());
    assert_eq!(who_plays(&["trained"]), Policy::Trained);
}

#[test]
fn a_stand_in_that_changes_no_game_has_no_spread() {
    let whole = skirmish(&[]);
    let keys = whole.open_assumptions().into_iter().map(|assumption| &assumption.key);
    let pins: Vec<String> = keys
        .filter(|key| key.to_string() != "movement.door_cost")
        .map(|key| format!("{key}={}", whole.number(key).unwrap()))
        .collect();
    let doorless = skirmish(&pins.iter().map(String::as_str).collect::<Vec<&str>>());
    let study = |scenario: &Scenario, games: u64| {
        let found = find(scenario, &request(1, games), Plan::sensitivity(scenario).unwrap());
        found.sensitivity.unwrap()
    };
    for games in [20, 1000] {
        let Sensitivity { win_rate, spread, .. } = study(&doorless, games);
        assert_eq!(spread.as_ref().unwrap().scatter(), Some(Scatter::None));
        assert_eq!(spread.unwrap().win_rates().unwrap().outline(), [win_rate.value; 5]);
    }
    assert!(matches!(study(&whole, 1000).spread.unwrap().scatter(), Some(Scatter::Real(_))));
}

#[test]
fn a_variant_has_the_player_that_it_would_have_as_the_baseline_unless_it_is_near() {
    let text = format!(
        "{SKIRMISH}
        [variants.Flee]
        mission = {{ destroy.hybrid = 0, escape = 2 }}
        board.map = \"G..1....X\\nG..#..2.X\"
        [variants.Idle]
        reinforcements.aberration = 9"
    );
    let scenario = Scenario::from_text(&text, &["training.games=4000"]).unwrap();
    let request = request_for(&["trained"], 1, 1000);
    let lineup = Lineup::new(&scenario, &["Flee", "Idle"], Vec::new()).unwrap();
    let compared = find(&scenario, &request, Plan::compare(lineup, None)).comparison.unwrap();
    let [flee, idle] = [1, 2].map(|index| compared.lead_in(&compared.variants[index]));
    assert_eq!(idle.tally, compared.best().tally);

    let fleeing = scenario.with_variant_as_baseline("Flee").unwrap();
    let alone = find(&fleeing, &request, Plan::run(&fleeing, None)).comparison.unwrap();
    assert_eq!(flee.tally, alone.best().tally);
}

#[test]
fn a_variant_plays_as_the_same_change_to_the_scenario_does() {
    let idle = "[{ when = 'always', move = 'stay', mode = 'moving' }]";
    let changes = [
        "board.map='GG....1'".to_owned(),
        "events.fury.copies=50".to_owned(),
        "deck.enabled=false".to_owned(),
        format!("reactions.hybrid={idle}"),
        format!("policies.balanced.rows={idle}"),
    ];
    for change in changes {
        let (scenario, changed, request) = (skirmish(&[]), skirmish(&[&change]), request(1, 200));
        let varied = vary(&scenario, &request, &change);
        let direct = find(&changed, &request, Plan::run(&changed, None)).comparison.unwrap();
        assert_eq!(varied.variants[1].cells[0].tally, direct.best().tally, "{change}");
        assert_ne!(varied.best().tally, direct.best().tally, "{change}");
    }
}

#[test]
fn a_mission_that_cannot_be_won_unopposed_is_blamed_instead_of_the_scorpions() {
    let fault = |set: &[&str], policies: &[&str]| {
        let scenario = skirmish(&[set, &["training.games=0"]].concat());
        let found = find(&scenario, &request_for(policies, 1, 10), Plan::run(&scenario, None));
        found.deciding_fault().map(|fault| fault.lost.trials - fault.lost.successes)
    };
    let far = ["board.map='GG...........................*..1'", "mission.objectives=1"];
    assert_eq!(fault(&[far[0], far[1], "mission.rounds=1"], &[]), Some(0));
    assert_eq!(fault(&["figures.hybrid.nv=50"], &[]), None, "the Scorpions are too strong");
    let idle = "policies.rush.rows=[{ when = 'always', move = 'stay', mode = 'moving' }]";
    let reachable = [far[0], far[1], "mission.rounds=20", "figures.hybrid.nv=50", idle];
    assert_eq!(fault(&reachable, &["rush"]), Some(0));
    assert_eq!(fault(&reachable, &["rush", "balanced"]), None);
}

#[test]
fn one_setting_has_one_figure_in_a_report() {
    let assumed = "'bonus.threshold' = [0, 3]\n'forces.griffon.purifier' = [1, 2]";
    let text = format!("{SKIRMISH}\n[assumed]\n{assumed}");
    let scenario = Scenario::from_text(&text, &["training.games=1000"]).unwrap();
    let request = request_for(&[], 1, 300);
    let study = Study::new(&scenario, &request, &Unwatched).unwrap();
    let found = find(&scenario, &request, Plan::report(&study, None).unwrap());
    let (compared, ladder) = (found.comparison.as_ref().unwrap(), found.ladder.as_ref().unwrap());
    let (best, sensitivity) = (compared.best(), found.sensitivity.as_ref().unwrap());
    let no_bonus = compared.named().iter().find(|one| one.variant.name.plain == "No action points");
    let no_bonus = compared.lead_in(no_bonus.unwrap());
    let point = |value: usize| found.curves.last().unwrap().grid()[value].cells[0].win_rate;
    let ends = |key: &str| {
        sensitivity.swings.iter().find(|one| one.key.to_string() == key).unwrap().win_rates
    };

    assert_eq!(
        [point(2), sensitivity.win_rate, ends("forces.griffon.purifier")[1]],
        [best.win_rate; 3]
    );
    assert_eq!(
        ends("movement.door_cost").map(|end| end.value),
        [point(2).value; 2],
        "there is no door"
    );
    assert_eq!(point(0), no_bonus.win_rate);
    assert_eq!(ends("bonus.threshold"), [point(0), point(3)]);
    let effect =
        found.spread().unwrap().variants.iter().find(|one| one.variant.plain == "No action points");
    assert_eq!(effect.unwrap().own.gain(), no_bonus.effect());
    let range = compared.baseline().judgement.best_rate;
    assert_eq!(found.curves.last().unwrap().grid()[2].judgement.best_rate, range);
    for level in &found.skill {
        let mut results = ladder.results_at(ladder.level(0).unwrap());
        let (_, result) = results.find(|(one, _)| one.policy == level.contender.policy).unwrap();
        assert_eq!(result.range, level.judgement.best_rate, "{}", level.contender.name);
    }
    assert!(found.skill.iter().any(|level| level.judgement.best_rate == range));
    let at_zero =
        ladder.results_at(ladder.level(0).unwrap()).map(|(one, result)| (&one.name, result.wins));
    let skill = found.skill.iter().map(|level| (&level.contender.name, level.wins));
    assert_eq!(at_zero.skip(1).collect::<Vec<_>>(), skill.skip(1).collect::<Vec<_>>());
    assert_eq!(
        [&found.curves[0].best().contender.name, &sensitivity.contender.name],
        [&best.contender.name; 2]
    );
}
