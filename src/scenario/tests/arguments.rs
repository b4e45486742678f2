//! `--set` and `--vary`, as they are typed.

use super::*;

fn sweep(typed: &str) -> Result<Sweep> {
    Ok(Sweep::parse_all(&[typed.to_owned()])?.remove(0))
}

#[test]
fn a_value_is_toml_or_a_bare_word() {
    for (typed, name, value) in [
        (" bonus . die = 4 ", "bonus.die", "4"),
        ("bonus.die=4.0", "bonus.die", "4"),
        ("bonus.die=04", "bonus.die", "4"),
        ("bonus={die=4}", "bonus.die", "4"),
        ("run.games=10_000", "run.games", "10000"),
        ("bonus.chain=False", "bonus.chain", "false"),
        ("fairness.confidence=90%", "fairness.confidence", "90"),
        ("fairness.band=[45, 55.5]", "fairness.band", "[45, 55.5]"),
        ("readings.reinforcement_roll=Over", "readings.reinforcement_roll", "\"over\""),
        ("readings.reinforcement_roll='over'", "readings.reinforcement_roll", "\"over\""),
        ("name=2026", "name", "\"2026\""),
        ("name=\"a=b\"", "name", "\"a=b\""),
        ("note=[draft] x=1", "note", "\"[draft] x=1\""),
        ("figures.pest.name=1e999", "figures.pest.name", "\"1e999\""),
    ] {
        assert_eq!(set(&[typed]).ledger[&key(name)].value.to_string(), value, "{typed}");
    }
    assert_eq!(set(&["note="]).note, None);
    assert_eq!(changes(set(&["variants.'a=b'.bonus.die=4"]).variant("a=b")), ["bonus.die 3 → 4"]);
}

#[test]
fn a_bad_set_is_refused_and_shown() {
    let table = r#"
        bonus.die
            => expected a key, `=` and a value ~ for example --set
        =4
            => expected a key
        bonus..die=4
            => expected a key
        bonus.die=
            => bonus.die: a value is missing
        bonus.die=four
            => bonus.die: cannot be "four" ~ a whole number from 1 to 100
        bonus.die=2,5
            => bonus.die: cannot be "2,5" ~ decimal comma
        bonus.die=−2
            => bonus.die: cannot be ~ long dash
        bonus.die=99999999999999999999
            => bonus.die: this number is too large
        bonus.die=nan
            => bonus.die: is not a finite number
        bonus.die.x=1
            => bonus.die: cannot be a table
        bonus=1
            => bonus: cannot be 1 ~ a table of keys
        bonus.treshold=4
            => bonus.treshold: unknown key ~ did you mean `threshold`?
        rounds=4
            => rounds: unknown key ~ did you mean `mission.rounds`?
        seed=4
            => seed: unknown key ~ did you mean `run.seed`?
        figures.Pest.nv=2
            => figures.Pest.rank: is missing ~ did you mean `pest`?
        figures.pest.bonus.*=2
            => figures.pest.bonus.*: `*` matches no key
        reactions.pest.1.move=stay
            => reactions.pest: cannot be a table ~ given whole
        fairness.band=[40,60
            => fairness.band: the value is not valid TOML ~ close each quote and bracket
        readings.reinforcement_roll=“over”
            => readings.reinforcement_roll: unknown reading ~ curly quotes
        remove=events.swarm
            => remove: works only in a file
        forces.griffon.purifier=0
            => mission.escape: asks for 2 Griffons, but the force has 1
        "#;
    assert_no_flaws(cases(table).into_iter().filter_map(|(typed, pattern)| {
        let result = Scenario::load("laboratory", &[&typed]);
        flaw(result.clone(), pattern).or_else(|| flaw(result, &format!(" ~ --> --set {typed}\n")))
    }));
}

#[test]
fn vary_takes_lists_and_ranges() {
    for (values, labels) in [
        ("3,5,7", &["3", "5", "7"][..]),
        ("1..3", &["1", "2", "3"]),
        ("2..2", &["2"]),
        ("-2..=0", &["-2", "-1", "0"]),
        (" 7 , 1.0 .. 2.0 ", &["7", "1", "2"]),
        ("1_000..1_001", &["1000", "1001"]),
        ("1..2,2,1.0,01", &["1", "2"]),
        ("true,false", &["true", "false"]),
        ("under,'over'", &["under", "over"]),
        ("l'un,l'autre", &["l'un", "l'autre"]),
        (r#""a,b","c\",d",'e\'"#, &["a,b", "c\",d", "e\\"]),
        ("[1, 2],{ sr = 1, damage = 2 }", &["[1, 2]", "{ sr = 1, damage = 2 }"]),
    ] {
        let sweep = loaded(sweep(&format!("a.b={values}")));
        assert_eq!(sweep.key, key("a.b"));
        assert_eq!(sweep.points.iter().map(Override::label).collect::<Vec<_>>(), labels);
    }
}

#[test]
fn a_bad_vary_is_refused_and_shown() {
    let table = "
        bonus.die
            => expected a key, `=` and a value ~ for example --vary
        bonus.die=9..1
            => bonus.die: the range 9..1 is inverted ~ write 1..9
        bonus.die=3,,5
            => bonus.die: a value is missing
        bonus.die=1-9
            => bonus.die: `1-9` is not a number or a range ~ 1..9
        bonus.die=3;5
            => bonus.die: `3;5` is not a number or a range
        bonus.die=1..
            => bonus.die: `1..` is not a number or a range
        bonus.die=1.5..3
            => bonus.die: `1.5..3` is not a number or a range
        bonus.die=0..3
            => bonus.die: cannot be 0
        bonus.threshold=8..10
            => bonus.threshold: 10 with `chain` never ends
        bonus.die=-9223372036854775808..9223372036854775807
            => bonus.die: has more values than the limit of 10000
        reinforcements.pets=1
            => reinforcements.pets: unknown figure type ~ did you mean `pest`?
        fairness.confidence=90,95
            => fairness: a variant changes the rules of the game
        bonus={}
            => bonus: this sets no key
        ";
    let scenario = set(&[]);
    assert_no_flaws(cases(table).into_iter().filter_map(|(typed, pattern)| {
        let try_point = |point| scenario.varied(&[point]).map(drop);
        let result =
            sweep(&typed).and_then(|sweep| sweep.points.into_iter().try_for_each(try_point));
        flaw(result.clone(), pattern).or_else(|| flaw(result, &format!(" ~ --> --vary {typed}\n")))
    }));
    let twice = ["bonus.die=1".to_owned(), "bonus.'die'=2".to_owned()];
    assert_refused(Sweep::parse_all(&twice), "bonus.die: is varied twice");
}
