//! Set-ups that can be played, but whose results would mislead.

mod drawing;
mod levers;
mod mission;
mod names;
mod routes;
mod rows;
mod typing;
mod warning;

use itertools::Itertools;
pub(super) use warning::{Warning, warning};

use super::compile::study::Assumption;
use super::layers::Document;
use super::schema::Ledger;
use super::toml::Key;
use crate::rules::Rules;

pub(super) fn find(
    document: &Document,
    ledger: &Ledger,
    rules: &Rules,
    assumed: &[Assumption],
) -> Vec<Warning> {
    let found = [
        typing::slid_rows(&document.root),
        typing::thousands(ledger),
        names::unheeded(document, rules),
        misleading(rules),
        drawing::idle(&document.root, rules),
        assumed.iter().filter_map(|one| outgrown(one, ledger)).collect(),
    ];
    found.concat().into_iter().unique().collect()
}

/// Those of a variant that sets these keys, some of which its baseline may have too.
pub(super) fn of_variant<'k>(
    document: &Document,
    baseline: &Rules,
    rules: &Rules,
    keys: impl Iterator<Item = &'k Key> + Clone,
) -> Vec<Warning> {
    let added = rules.scripts.iter().skip(baseline.scripts.len()).map(|script| {
        warning!("warn-policy-in-variant", name = script.name)
            .key(Key::of(&["policies", &script.name]))
    });
    [names::slips_in_variant(document, keys), misleading(rules), added.collect()].concat()
}

/// An owner who types in a printed value may forget that the file still calls it a guess.
fn outgrown(Assumption { key, range }: &Assumption, ledger: &Ledger) -> Option<Warning> {
    let value = ledger.get(key)?.value.as_integer().filter(|value| !range.contains(value))?;
    let (low, high) = (range.start(), range.end());
    Some(warning!("warn-outgrown-range", key, value, low, high).key(key.clone()))
}

fn misleading(rules: &Rules) -> Vec<Warning> {
    let checks = [routes::cut_off, levers::never_pulled, mission::out_of_bounds, rows::idle];
    checks.iter().flat_map(|check| check(rules)).collect()
}
