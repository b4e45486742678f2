//! Each stated limit: the greatest input is taken, and the next is refused.

use super::*;

#[track_caller]
pub(super) fn assert_limit<T>(limit: usize, load: impl Fn(usize) -> Result<T>, pattern: &str) {
    loaded(load(limit));
    assert_refused(load(limit + 1), pattern);
}

/// The laboratory's mission on a map with these rows below a first one that holds all it needs.
fn with_rows(width: usize, rows: &[String]) -> Result<Scenario> {
    let rows: String = rows.iter().map(|row| format!("{row:.<width$}\n")).collect();
    try_over(&format!("board.map = '''\n{:.<width$}\n{rows}'''", "GGGGG**X1"), &[])
}

pub(super) fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn a_file_holds_one_mebibyte() {
    let text = "include = 'chapel'\n";
    let load =
        |size: usize| load_files(&[("a.toml", text.to_owned() + &"#".repeat(size - text.len()))]);
    assert_limit(1 << 20, load, "cannot read ~ a.toml ~ limit of 1 MiB");
}

#[test]
fn a_map_holds_64_by_64_squares() {
    let pattern = "board.map: is larger than the limit of 64×64 ~ test.toml:";
    assert_limit(64, |width| with_rows(width, &[]), pattern);
    assert_limit(64, |height| with_rows(64, &vec![String::new(); height - 1]), pattern);
}

#[test]
fn a_map_holds_64_doors_and_64_objectives() {
    let spread = |symbol: &str, count: usize| {
        let rows = [symbol.repeat(32), String::new(), symbol.repeat(count.min(64) - 32)];
        with_rows(
            64,
            &[&rows[..], &[String::new(), symbol.repeat(count.saturating_sub(64))]].concat(),
        )
    };
    assert_limit(64, |doors| spread("+.", doors), "board.map: has 65 doors, above the limit of 64");
    assert_limit(64, |stars| spread("*.", stars - 2), "board.map: has 65 objective squares");
}

#[test]
fn a_game_holds_64_figures_and_100_rounds() {
    let figures = |count: usize| try_over(&format!("forces.scorpion.pest = {}", count - 9), &[]);
    assert_limit(64, figures, "forces: 65 figures are above the limit of 64 ~ test.toml:2");
    let rounds = |count: usize| try_over(&format!("mission.rounds = {count}"), &[]);
    assert_limit(100, rounds, "mission.rounds: cannot be 101 ~ test.toml:2");
}

#[test]
fn a_table_holds_64_named_entries_and_a_list_64_rows() {
    for (table, inherited, entry) in [
        ("figures", 5, "{ rank = 0, nv = 1, move = 1 }"),
        ("events", 9, "{ play = 'at_once', effect.kind = 'reroll' }"),
        ("policies", 5, "{ rows = [] }"),
        ("reactions", 3, "[]"),
    ] {
        let text = |count: usize| lines(count - inherited, |n| format!("{table}.e{n} = {entry}"));
        let pattern = format!("{table}: has 65 entries, above the limit of 64");
        assert_limit(64, |count| try_over(&text(count), &[]), &pattern);
    }
    let row = "{ when = 'engaged', move = 'stay', mode = 'auto' },";
    let rows = |count: usize| try_over(&format!("reactions.pest = [{}]", row.repeat(count)), &[]);
    assert_limit(64, rows, "reactions.pest: has 65 items, above the limit of 64");
}

#[test]
fn a_comparison_holds_10_000_variants() {
    let sweep = |count: usize| Sweep::parse_all(&[format!("bonus.die=1..{count}")]);
    assert_limit(MAX_VARIANTS, sweep, "bonus.die: has more values than the limit of 10000");
    let text = lines(MAX_VARIANTS - 7, |n| format!("[variants.v{n}]"));
    assert_refused(try_over(&text, &[]), "variants: has 10001 entries, above the limit of 10000");
}

#[test]
fn a_scenario_has_32_includes_however_they_nest() {
    let chain = |includes: usize| {
        let names: Vec<String> = (0..includes).map(|n| format!("{n}.toml")).collect();
        let next = names.iter().map(String::as_str).skip(1).chain(["chapel"]);
        let file = |(name, next)| (name, format!("include = '{next}'"));
        load_files(&names.iter().map(String::as_str).zip(next).map(file).collect::<Vec<_>>())
    };
    assert_limit(32, chain, "include: there are more includes than the limit of 32 ~ 32.toml:1");
}

/// The parser has a limit of its own, far above ours.
#[track_caller]
fn assert_too_deep(result: Result<Scenario>) {
    let said = result.unwrap_err().to_string();
    assert!(said.contains("nested deeper") || said.contains("recursion"), "{said}");
}

#[test]
fn deep_nesting_is_refused_wherever_it_is_written() {
    for depth in [13, 10_000] {
        let dotted = vec!["a"; depth].join(".");
        let lists = format!("{}{}", "[".repeat(depth), "]".repeat(depth));
        for text in [
            format!("{dotted} = 1"),
            format!("[{dotted}]"),
            format!("a = {lists}"),
            format!("a = {}1{}", "{ a = ".repeat(depth), "}".repeat(depth)),
            format!("remove = '{dotted}'"),
            format!("assumed.'{dotted}' = [1, 2]"),
            format!("variants.v.'{dotted}' = 1"),
        ] {
            assert_too_deep(try_over(&text, &["events.swarm.effect.kind=reroll"]));
        }
        for typed in [format!("{dotted}=1"), format!("a={lists}")] {
            assert_too_deep(try_over("", &[&typed]));
        }
    }
}

#[test]
fn wildcards_cannot_multiply_without_end() {
    let keys = lines(600, |n| format!("k{n} = 1"));
    let tables = lines(600, |n| format!("[figures.f{n}]"));
    let text = format!("{tables}[figures.'*']\n{keys}");
    assert_refused(try_over(&text, &[]), "figures. ~ expands to over 300000 values");
}
