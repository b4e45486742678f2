//! The parts of a scenario that say how to study it: its note, `[fairness]`, `[run]`,
//! `[training]` and `[assumed]`.

use std::ops::RangeInclusive;

use crate::rules::Name;
use crate::scenario::layers::MAX_VARIANTS;
use crate::scenario::schema::{BASELINE, Entry, Ledger, suggest};
use crate::scenario::toml::{Key, Origin, Result, all, both, fault, gather, whole_if_exact};
use crate::stats::Confidence;
use crate::wording::{Language, phrase};

/// Seeds stay exact in JSON readers that hold numbers as doubles.
pub(crate) const MAX_SEED: u64 = (1 << 53) - 1;
pub(crate) const MAX_GAMES: u64 = 1_000_000_000;
const TRAINING_GAMES: i64 = 30_000;

/// The Griffon win rates that count as fair, as fractions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Band {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Band {
    pub(crate) fn middle(self) -> f64 {
        self.low.midpoint(self.high)
    }

    pub(crate) fn contains(self, rate: f64) -> bool {
        (self.low..=self.high).contains(&rate)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fairness {
    pub(crate) band: Band,
    pub(crate) confidence: Confidence,
}

/// The `[run]` table.
#[derive(Clone, Debug, Default)]
pub(crate) struct RunTable {
    pub(crate) seed: Option<u64>,
    pub(crate) games: Option<u64>,
    pub(crate) policies: Vec<(String, Origin)>,
    /// In the record of a run, the keys that `--set` or `--variant` had changed.
    pub(crate) changed: Vec<Key>,
}

/// A stand-in value, and the range in which the real one probably lies.
#[derive(Clone, Debug)]
pub(crate) struct Assumption {
    pub(crate) key: Key,
    pub(crate) range: RangeInclusive<i64>,
}

/// A list of two, the lower first.
fn ends<T: PartialOrd>(
    entry: &Entry<'_>,
    read: impl Fn(&Entry<'_>) -> Result<T>,
) -> Result<[T; 2]> {
    let [low, high] = &entry.items()?[..] else {
        return Err(entry.error(fault!("fault-not-a-range")));
    };
    let (low, high) = both(read(low), read(high))?;
    entry.refuse_if(low > high, || fault!("fault-inverted"))?;
    Ok([low, high])
}

pub(crate) fn fairness(entry: Entry<'_>) -> Result<Fairness> {
    let entry = entry.table(&["band", "confidence"])?;
    let band = ends(&entry.get("band"), |end| end.percent(0.0..=100.0)).map(|[low, high]| {
        entry.get("band").note([low, high].map(whole_if_exact).to_vec());
        Band { low: low / 100.0, high: high / 100.0 }
    });
    let confidence = entry.get("confidence").percent(50.0..=99.999).map(Confidence::percent);
    gather!(Fairness { band: band, confidence: confidence })
}

pub(crate) fn run_table(entry: Entry<'_>) -> Result<RunTable> {
    let entry = entry.table(&["seed", "games", "policies", "language", "changed"])?;
    let count = |name: &str, least: i64, most: u64| {
        entry.get(name).optional(|count| count.number(least..=most as i64).map(i64::unsigned_abs))
    };
    let key = |item: &Entry<'_>| {
        Key::parse(&item.text()?).ok_or_else(|| item.mismatch(phrase!("wanted-key")))
    };
    let named = |item: &Entry<'_>| Ok((item.text()?, item.origin().clone()));
    gather!(RunTable {
        seed: count("seed", 0, MAX_SEED),
        games: count("games", 1, MAX_GAMES),
        policies: entry.get("policies").each(named),
        changed: entry.get("changed").each(key),
    })
}

pub(crate) fn language(run: &Entry<'_>) -> Result<Language> {
    run.get("language").or(Language::English.word()).word()
}

pub(crate) fn training_games(entry: Entry<'_>) -> Result<u64> {
    let games = entry.table(&["games"])?.get("games").or(TRAINING_GAMES);
    games.number(0..=MAX_GAMES as i64).map(i64::unsigned_abs)
}

/// A note given in French alone is shown in both languages.
pub(crate) fn note(root: &Entry<'_>) -> Result<Option<Name>> {
    let read = |name: &str| Ok(root.get(name).label()?.map(|text| text.trim().to_owned()));
    let (plain, french): (Option<String>, Option<String>) = (read("note")?, read("note_fr")?);
    Ok(plain.or_else(|| french.clone()).map(|plain| Name { plain, french }))
}

/// Reads `[assumed]` against the ledger of the rules.
pub(crate) fn assumptions(table: &Entry<'_>, rules: &Ledger) -> Result<Vec<Assumption>> {
    let assumption = |name: &str| {
        let entry = table.get(name);
        let Some((key, setting)) = Key::parse(name).and_then(|key| rules.get_key_value(&key))
        else {
            let known: Vec<String> = rules.keys().map(Key::to_string).collect();
            let known: Vec<&str> = known.iter().map(String::as_str).collect();
            let error = entry.unknown("key", name, &known);
            // An owner who deletes a value may well forget the line that gives its range.
            return Err(if name.contains('.') {
                error.help(phrase!("help-stale-range", help = suggest(name, &known)))
            } else {
                error
            });
        };
        let bounds =
            setting.bounds.clone().ok_or_else(|| entry.error(fault!("fault-range-of-word")))?;
        let [low, high] = ends(&entry, |end| end.number(bounds.clone()))?;
        Ok(Assumption { key: key.clone(), range: low..=high })
    };
    all(table.names()?.into_iter().map(assumption))
}

pub(crate) fn check_variant_names(table: &Entry<'_>) -> Result<()> {
    let names = table.names()?;
    if names.len() > MAX_VARIANTS {
        let (count, limit) = (names.len().to_string(), MAX_VARIANTS.to_string());
        return Err(table.error(fault!("fault-many-variants", count, limit)));
    }
    let check = |name: &str| {
        let entry = table.get(name).unnoted();
        entry.names().and(entry.check_name()).and(entry.get("name_fr").label())?;
        let is_reserved = name.trim().eq_ignore_ascii_case(BASELINE);
        entry.refuse_if(is_reserved, || fault!("fault-baseline-name"))
    };
    all(names.into_iter().map(check)).map(drop)
}
