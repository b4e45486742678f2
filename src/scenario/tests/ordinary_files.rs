//! Files as ordinary editors and people leave them give the same result as clean ones.

use std::collections::BTreeSet;

use std::sync::LazyLock;

use encoding_rs::WINDOWS_1252;

use super::*;

const MAP: &str = "\
#11####
#11..*#
#..+..#
#GG..X#
";

fn clean() -> String {
    format!(
        r#"name = "Cœur de l’église"
remove = ["variants"]
note = """Première ligne,
et deuxième."""
[mission]
objectives = 1
escape = 1
rounds = 4
[forces]
griffon = {{ purifier = 2 }}
scorpion = {{ "écorché" = 2 }}
[figures."écorché"]
rank = 1
nv = 2
move = 5
opens_doors = false
mastery = {{ firing = "expert" }}
reactions = "rôdeur"
[reactions]
"rôdeur" = [{{ when = "not engaged", move = "enemy", mode = "auto" }}]
[readings]
reinforcement_roll = "under"
[fairness]
band = [45, 55]
[variants."Très dur"]
readings.reinforcement_roll = "over"
[board]
map = '''
{MAP}'''
"#
    )
}

/// The stored file holds every value, so equal bytes there mean equal reports.
#[track_caller]
fn assert_same_as_clean(case: &str, file: &str, bytes: &[u8]) {
    static CLEAN: LazyLock<(String, String)> = LazyLock::new(|| {
        let clean = loaded(Scenario::from_text(&clean(), &[]));
        (played(&clean.rules), stored(&clean))
    });
    let untidy = loaded(load_files(&[(file, bytes)]));
    assert_eq!(played(&untidy.rules), CLEAN.0, "{case}");
    assert_same_lines(&stored(&untidy), &CLEAN.1);
}

#[test]
fn any_encoding_and_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = clean().replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [(&str, Vec<u8>); 6] = [
            ("UTF-8", text.clone().into()),
            ("UTF-8, marked", marked.clone().into()),
            ("UTF-8, marked twice", format!("\u{feff}{marked}").into()),
            ("UTF-16LE, marked", utf16(&marked, u16::to_le_bytes)),
            ("UTF-16BE, marked", utf16(&marked, u16::to_be_bytes)),
            ("Windows-1252", WINDOWS_1252.encode(&text).0.into_owned()),
        ];
        for (encoding, bytes) in files {
            assert_same_as_clean(&format!("{encoding}, {ending:?}"), "crypt.toml", &bytes);
        }
    }
}

#[test]
fn windows_1252_is_told_from_a_single_accent() {
    for name in ["«\u{a0}L’été\u{a0}»", "OUBLIÉ !", "Cœur", "Là", "Crème", "Île", "Noël", "n°2"]
    {
        let text = format!("include = 'chapel'\nname = '{name}'");
        let file = WINDOWS_1252.encode(&text).0;
        assert_eq!(loaded(load_files(&[("a.toml", file)])).name(), name);
    }
}

#[test]
fn what_a_paste_from_a_forum_adds_is_dropped() {
    let text = clean();
    let outside_the_note = |tidy: &str, untidy: &str| {
        let (head, tail) = text.split_at(text.find("[mission]").unwrap());
        head.to_owned() + &tail.replace(tidy, untidy)
    };
    for pasted in [
        format!("```toml\n{text}```"),
        format!("\n ~~~~ TOML\u{a0}\n{text}\n~~~~\n"),
        format!("[code]{}[/code]", text.trim_end()),
        text.replace(" = ", "\u{a0}=\u{202f}"),
        outside_the_note("\n[", "\n\u{a0}\u{2003}\u{3000}["),
        outside_the_note("rounds", "\u{200e}rou\u{ad}nds\u{200b}"),
        outside_the_note("]\n", "]\u{2060}\u{a0}# l'été\n"),
    ] {
        assert_same_as_clean(&pasted, "crypt.toml", pasted.as_bytes());
    }
}

#[test]
fn quoted_text_is_left_as_it_was_pasted() {
    let note = "a\u{a0}: \"b\"\u{200b}# [code]\n```\n\u{a0}'c'";
    for written in [format!("'''{note}'''"), format!("\"\"\"{note}\"\"\"")] {
        let text = format!("```\nnote\u{a0}=\u{a0}{written}\ninclude\u{a0}= 'chapel'\n```");
        assert_eq!(loaded(Scenario::from_text(&text, &[])).note.as_deref(), Some(note));
    }
    let hidden = clean().replace("{ \"écorché", "{ \"écor\u{200b}ché");
    assert_refused(
        Scenario::from_text(&hidden, &[]),
        r"forces ~ écor\u{200b}ché ~ invisible character",
    );
}

#[test]
fn a_space_in_a_number_is_named() {
    for number in ["10 000", "10\u{a0}000", "1\u{202f}000\u{202f}000", "1 0", "'10 000'"] {
        let text = format!("```\ninclude = 'chapel'\n[run]\ngames = {number}\n```");
        assert_refused(
            Scenario::from_text(&text, &[]),
            " ~ test.toml:4 ~ a space inside this number",
        );
    }
}

const DECOMPOSED: &str = "e\u{301}corche\u{301}";

#[test]
fn both_ways_to_write_an_accent_are_one_name() {
    for (tidy, untidy) in [
        ("figures.\"écorché", format!("figures.\"{DECOMPOSED}").as_str()),
        ("{ \"écorché", r#"{ "e\u0301corché"#),
        ("= \"rôdeur", "= \"ro\u{302}deur"),
        ("Très", "Tre\u{300}s"),
    ] {
        assert_same_as_clean(untidy, "crypt.toml", clean().replace(tidy, untidy).as_bytes());
    }
    let typed = [&format!("figures.{DECOMPOSED}.nv=7"), "figures.pest.reactions=ro\u{302}deur"];
    let scenario = loaded(Scenario::from_text(&clean(), &typed));
    assert_eq!(scenario.number(&Key::of(&["figures", "écorché", "nv"])), Some(7));
    assert_eq!(scenario.variant("tre\u{300}s dur").unwrap().name.plain, "Très dur");
    for (included, stored) in [("écorché", DECOMPOSED), (DECOMPOSED, "écorché")] {
        let files = [("a.toml", format!("include = '{included}'")), (stored, clean())];
        assert_eq!(loaded(load_files(&files)).warnings(), scenario.warnings());
    }
}

#[test]
fn a_file_that_means_two_things_by_the_two_ways_still_opens_whole() {
    let twin =
        format!("[figures.\"{DECOMPOSED}\"]\nrank = 1\nnv = 9\nmove = 1\nreactions = 'pest'");
    let text = clean().replace("{ \"écorché", &format!("{{ \"{DECOMPOSED}\" = 1, \"écorché"));
    let scenario = loaded(Scenario::from_text(&(text.clone() + &twin), &[]));
    let values = |of: &Scenario| BTreeSet::from_iter(of.rules.scorpion_types().map(|kind| kind.nv));
    assert_eq!(values(&scenario), [2, 9].into());
    let over = format!("include = 'b.toml'\nfigures.\"{DECOMPOSED}\".nv = 8");
    let both = loaded(load_files(&[("a.toml", over), ("b.toml", text + &twin)]));
    assert_eq!(values(&both), [2, 8].into());
    assert!(scenario.warnings().iter().any(|warning| warning.contains("look the same")));
    let again = loaded(Scenario::from_text(&stored(&scenario), &[]));
    assert_eq!(played(&again.rules), played(&scenario.rules));
}

#[test]
fn accents_and_spaces_in_the_names_of_files_and_folders() {
    assert_same_as_clean("path", "Mes scénarios/Église n°2.toml", clean().as_bytes());
    let including = WINDOWS_1252.encode("include = 'Règles/été.toml'").0.into_owned();
    let scenario =
        loaded(load_files(&[("à.toml", including), ("Règles/été.toml", clean().into())]));
    assert_eq!((scenario.name(), scenario.document.stem.as_str()), ("Cœur de l’église", "à"));
}

#[test]
fn untidy_maps_and_spellings() {
    let each_row = |form: &str| MAP.lines().map(|row| form.replace('_', row)).collect::<String>();
    for (tidy, untidy) in [
        (MAP, each_row("    _\n").as_str()),
        (MAP, &each_row("\t_\n")),
        (MAP, &each_row("\u{a0}_ \t \n")),
        (MAP, &format!("\n  \n{MAP}\n\n  ")),
        (MAP, MAP.trim_end()),
        (MAP, &MAP.to_lowercase()),
        ("'''", "\"\"\""),
        ("\"under\"", "\"Under\""),
        ("\"over\"", "' OVER '"),
        ("\"expert\"", "\"Expert\""),
        ("\"not engaged\"", "[\"Not  Engaged\"]"),
        ("\"auto\"", "\"AUTO\", ability = \"basic\""),
        ("reactions = \"rôdeur\"", "reactions = \"RÔDEUR\""),
        ("= false", "= \"False\""),
        ("rounds = 4", "rounds = 4.0"),
        ("[45, 55]", "[45.0, \"55 %\"]"),
        ("readings.reinforcement_roll", "\"readings.reinforcement_roll\""),
    ] {
        assert!(clean().contains(tidy), "{tidy}");
        assert_same_as_clean(untidy, "crypt.toml", clean().replace(tidy, untidy).as_bytes());
    }
}

#[test]
fn a_fault_is_shown_at_its_line_in_any_encoding() {
    let text = format!("\u{feff}{}", clean().replace("#..+", "#.é+").replace('\n', "\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pattern = "board.map: unknown character 'é' in row 3, column 3 ~ a.toml:31 ~ | #.é+..#\n";
    assert_refused(load_files(&[("a.toml", bytes)]), pattern);
}

#[test]
fn what_a_word_processor_saves_is_not_plain_text() {
    for bytes in [&b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!"[..], br"{\rtf1\ansi name = 1}"] {
        assert_refused(load_files(&[("a.toml", bytes)]), "cannot read ~ not plain text ~ UTF-8");
    }
}
