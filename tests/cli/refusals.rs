//! Bad arguments end with exit code 2 and a remedy, before any game.

use crate::desk::Desk;

#[test]
fn each_refusal_names_its_cause() {
    let desk = Desk::new();
    desk.write("typo.toml", "include = ['skirmish.toml']\n[bonus]\ntreshold = 3\n");
    desk.write("policy.toml", "include = ['skirmish.toml']\n[run]\npolicies = ['rash']\n");
    let cases = [
        ("run typo.toml", "typo.toml:3"),
        ("run typo.toml", "did you mean `threshold`?"),
        ("check policy.toml", "policy.toml:3"),
        ("run missing.toml", "missing.toml"),
        ("run --policy balance", "did you mean `balanced`?"),
        ("run --policy lookahead-0", "1 to 1024 playouts"),
        ("run --games 0", "from 1 to"),
        ("run --games -5", "from 1 to"),
        ("run --games 5 --precision 1", "cannot be used with"),
        ("run --precision 0", "from 0.01"),
        ("run --threads 0", "from 1 to"),
        ("run --games-file games.xlsx", ".csv or .parquet"),
        ("compare --variant \"No event\"", "did you mean `No events`?"),
        ("compare --vary bonus.threshold=8..11", "bonus.threshold"),
        (
            "compare --vary mission.rounds=1..100 --vary figures.pest.nv=1..50 --vary bonus.die=1..3",
            "limited to 10000",
        ),
        ("compare --vary reinforcements.pest=3,5 --vary reinforcements.*=0,9", "varied twice"),
        ("tune --target 0.5", "write 50 for 50%"),
        ("tune --vary reinforcements.pets=1..3", "did you mean `pest`?"),
        ("ladder --record 7", "as in 7/12"),
        ("ladder --record -1/5", "as in 7/12"),
        ("ladder --record 12/7", "more wins than games"),
        ("ladder --record 0/0", "from 1 to"),
        ("ladder --record 2/5@hard", "as in 2/5@+2"),
        ("ladder skirmish.toml --games 10 --record 2/5@+99 --out out", "99"),
        ("ladder --vary reinforcements.pets=1..3", "did you mean `pest`?"),
        ("report --variant \"No event\"", "did you mean `No events`?"),
        ("run --lang de", "en, fr"),
        ("replay --game 0", "from 1 to"),
        ("replay --game 1 --variant none", "unknown variant"),
        ("report --set reinforcements.pest=11", "reinforcements.pest"),
    ];
    for (line, cause) in cases {
        let message = desk.refused(line);
        assert!(message.contains(cause), "{line}\n{message}");
    }
    assert_eq!(desk.files("").len(), 3, "a refusal leaves nothing behind");
}
