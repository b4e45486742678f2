//! The files that commands write.

use std::io::Cursor;
use std::ops::Range;

use polars_core::prelude::{DataType, Series};
use polars_parquet::read::{
    BasicDecompressor, PageReader, column_iter_to_arrays, infer_schema, read_metadata,
};

use crate::desk::{Desk, REPORT, assert_same, text};

#[test]
fn a_report_has_the_promised_files_and_columns() {
    let header = |name: &str| text(&REPORT, name).lines().next().unwrap();
    assert!(header("summary.csv").starts_with(
        "variant,policy,games,griffon_wins,griffon_win_rate,griffon_win_rate_low,griffon_win_rate_high,\
         casualty_loss_rate,time_loss_rate,rounds,activations,griffons_lost,doors_destroyed,card_tests"
    ));
    assert_eq!(header("reinforcements.csv"), "variant,policy,figure,reinforcements,games");
    assert_eq!(header("bonus.csv"), "variant,policy,bonus,tests,share,exact_share");
    let first_cells = |name: &str| {
        text(&REPORT, name).lines().map(|row| row.split(',').next().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(first_cells("skill.csv")[2..], ["trained", "lookahead-8"]);
    assert_eq!(first_cells("summary.csv").len(), 1 + 9 * 6);
    let listed: Vec<&str> =
        text(&REPORT, "manifest.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(REPORT.keys().filter(|name| *name != "manifest.txt").eq(&listed));
    for name in
        ["README.md", "play-aid.html", "charts/overview.png", "charts/curve-bonus-threshold.svg"]
    {
        assert!(listed.contains(&name), "{name}");
    }
}

#[test]
fn the_distributions_add_up_to_the_summary() {
    let column = |file: &str, start: &str, index: usize| {
        let rows = text(&REPORT, file).lines().filter(|row| row.starts_with(start));
        rows.map(|row| row.split(',').nth(index).unwrap().parse::<f64>().unwrap()).sum::<f64>()
    };
    assert_eq!(column("reinforcements.csv", "baseline,rush,pest,", 4), 100.0);
    assert_eq!(
        column("bonus.csv", "baseline,rush,", 3),
        (100.0 * column("summary.csv", "baseline,rush,", 13)).round()
    );
}

#[test]
fn every_file_has_the_same_bytes_whatever_the_threads_and_the_locale() {
    let desk = Desk::for_reports();
    let [one, two, seven] = [(1, "C"), (2, "fr_FR.UTF-8"), (7, "tr_TR.UTF-8")].map(|(threads, locale)| {
        let jobs = [
            format!("report skirmish.toml --games 60 --out {threads}/report"),
            format!("compare skirmish.toml --vary bonus.die=2,6 --policy rush --policy trained --precision 2.5 --out {threads}/compare --games-file {threads}/games.csv"),
            format!("run --policy balanced --games 300 --games-file {threads}/games.parquet"),
        ];
        for job in jobs {
            let ran = desk.command(&format!("{job} --threads {threads}")).env("LC_ALL", locale).output().unwrap();
            assert!(ran.status.success(), "{job}");
        }
        desk.files(&threads.to_string())
    });
    assert_same(&one, &two);
    assert_same(&one, &seven);
}

#[test]
fn the_scenario_in_a_report_repeats_it() {
    let desk = Desk::for_reports();
    desk.ok("report skirmish.toml --games 40 --seed 8 --set bonus.die=4 --set cards.hand=2 --policy rush --policy lookahead-2 --out first");
    desk.ok("report first/scenario.toml --out second");
    assert_same(&desk.files("first"), &desk.files("second"));
}

#[test]
fn the_command_on_a_page_repeats_its_folder() {
    let jobs = [
        "compare --set bonus.threshold=0 --csv-style excel-fr",
        "compare --set bonus.threshold=0 --variant \"No action points\"",
        "compare --variant \"No events\" --vary readings.reinforcement_roll=under,over",
        "ladder --vary bonus.threshold=0..9 --record 3/4 --record 0/2@0 --lang fr",
        "run --variant \"No events\"",
        "tune --target 0.5% --tolerance 3 --vary bonus.die=1..6 --policy rush",
    ];
    for job in jobs {
        let desk = Desk::new();
        desk.ok(&format!("{job} skirmish.toml --games 20 --out first"));
        let (first, page) = (desk.files("first"), desk.read("first/index.html"));
        let command =
            page.split("<pre>hybrid-balance ").nth(1).unwrap().split("</pre>").next().unwrap();
        let command = command.replace("=&#34;", " &#34;").replace("&#34;", "\"");
        desk.ok(&command.replace("scenario.toml", "first/scenario.toml"));
        assert_same(&first, &desk.files("again"));
    }
}

#[test]
fn excel_styles_have_a_byte_order_mark_and_the_french_one_its_own_signs() {
    let desk = Desk::new();
    let [standard, excel, french] = ["standard", "excel", "excel-fr"].map(|style| {
        desk.ok(&format!("run skirmish.toml --games 70 --csv-style {style} --out out"));
        desk.read("out/summary.csv")
    });
    assert_eq!(excel, format!("\u{feff}{standard}"));
    assert_eq!(french, excel.replace(',', ";").replace('.', ","));
}

/// One column of a Parquet file, in a piece for each group of rows.
fn parquet_column(file: &[u8], name: &str) -> Vec<Series> {
    let metadata = read_metadata(&mut Cursor::new(file)).unwrap();
    let field = infer_schema(&metadata).unwrap().get(name).unwrap().clone();
    let groups = metadata.row_groups.iter();
    let pieces = groups.flat_map(|group| group.columns_under_root_iter(name).unwrap());
    let arrays = pieces.flat_map(|piece| {
        let Range { start, end } = piece.byte_range();
        let bytes = Cursor::new(file[start as usize..end as usize].to_vec().into());
        let pages =
            BasicDecompressor::new(PageReader::new(bytes, piece, vec![], usize::MAX), vec![]);
        let kind = &piece.descriptor().descriptor.primitive_type;
        column_iter_to_arrays(vec![pages], vec![kind], field.clone(), None).unwrap().0
    });
    arrays.map(|array| Series::from_arrow(name.into(), array).unwrap()).collect()
}

#[test]
fn a_parquet_games_file_has_a_row_for_each_game() {
    let desk = Desk::new();
    let results = desk
        .json("compare skirmish.toml --vary bonus.die=6 --policy rush --policy split --games 2500 --games-file games.parquet");
    let file = &desk.files("")["games.parquet"];
    let cells = results["variants"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|one| one["policies"].as_array().unwrap());
    let wins: u64 = cells.map(|cell| cell["griffon_wins"].as_u64().unwrap()).sum();
    let outcomes = parquet_column(file, "outcome");
    let outcomes: Vec<_> = outcomes.iter().flat_map(|piece| piece.str().unwrap().iter()).collect();
    assert_eq!(outcomes.len(), 2 * 2 * 2500);
    assert_eq!(outcomes.iter().filter(|&&outcome| outcome == Some("win")).count() as u64, wins);
    // Unsigned counts wrap around in pandas, and an Arrow schema would say `string_view`.
    let schema = infer_schema(&read_metadata(&mut Cursor::new(file)).unwrap()).unwrap();
    let mut pieces = schema.iter_names().flat_map(|name| parquet_column(file, name));
    assert!(pieces.all(|piece| matches!(piece.dtype(), DataType::Int64 | DataType::String)));
    assert!(!String::from_utf8_lossy(file).contains("ARROW:schema"));
}

#[test]
fn one_varied_key_draws_curves_and_two_a_heat_map() {
    let desk = Desk::new();
    desk.ok("compare skirmish.toml --games 20 --vary bonus.threshold=0..3 --out one");
    desk.ok("compare skirmish.toml --games 20 --vary bonus.threshold=0..3 --vary deck.enabled=true,false --out two");
    assert!(desk.read("one/charts/curve.svg").contains("Action-card test"));
    assert!(desk.read("two/charts/heat-map.svg").contains("Event cards"));
}

#[test]
fn a_report_copes_with_games_in_which_nothing_happens() {
    let desk = Desk::new();
    desk.write(
        "empty.toml",
        "[mission]\nrounds = 1\n[forces.griffon]\npurifier = 1\n[board]\nmap = 'G#1'",
    );
    desk.ok("report empty.toml --games 1");
    for (name, bytes) in
        desk.files("reports/empty").iter().filter(|(name, _)| !name.ends_with(".png"))
    {
        assert!(!String::from_utf8_lossy(bytes).contains("NaN"), "{name}");
    }
}
