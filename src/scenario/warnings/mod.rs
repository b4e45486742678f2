//! Set-ups that can be played, but whose results would mislead.

mod drawing;
mod levers;
mod mission;
mod names;
mod routes;
mod rows;

use itertools::Itertools;

use super::compile::study::Assumption;
use super::layers::Document;
use super::schema::{Ledger, Setting, as_thousands};
use super::toml::{Key, Remark};
use crate::board::{FigureId, Set};
use crate::rules::{ProfileId, Rules, Script, Side};

/// Makes a warning of a message and its `.form`: `warning!("warn-idle-exit", square)`.
macro_rules! warning {
    ($id:literal $($given:tt)*) => {
        $crate::scenario::Remark::said($id, $crate::wording::given!($($given)*))
    };
}
pub(super) use warning;

pub(super) fn find(
    document: &Document,
    ledger: &Ledger,
    rules: &Rules,
    assumed: &[Assumption],
) -> Vec<Remark> {
    let found = [
        drawing::slid_rows(&document.root),
        ledger.iter().filter_map(thousands).collect(),
        names::unheeded(document, rules),
        misleading(rules),
        drawing::idle(&document.root, rules),
        assumed.iter().filter_map(|one| outgrown(one, ledger)).collect(),
    ];
    found.concat().into_iter().unique_by(Remark::identity).collect()
}

/// Those of a variant that sets these keys, some of which its baseline may have too.
pub(super) fn of_variant(
    document: &Document,
    base: &Rules,
    rules: &Rules,
    keys: &[Key],
) -> Vec<Remark> {
    let added = rules.scripts.iter().skip(base.scripts.len()).map(|Script { name, .. }| {
        warning!("warn-policy-in-variant", name).key(&Key::of(&["policies", name]))
    });
    [names::slips_in_variant(document, keys), misleading(rules), added.collect()].concat()
}

/// In much of Europe `10.000` is ten thousand. In TOML it is ten.
fn thousands((key, setting): (&Key, &Setting)) -> Option<Remark> {
    let (played, bounds) = (setting.value.as_integer()?, setting.bounds.as_ref()?);
    let (written, meant) = as_thousands(setting.origin.as_ref()?, key)?;
    (meant != played && bounds.contains(&meant)).then(|| {
        let [played, meant] = [played, meant].map(|number| number.to_string());
        warning!("warn-thousands", key, written, played, meant).key(key)
    })
}

/// An owner who types in a printed value may forget that the file still calls it a guess.
fn outgrown(Assumption { key, range }: &Assumption, ledger: &Ledger) -> Option<Remark> {
    let value = ledger.get(key)?.value.as_integer().filter(|value| !range.contains(value))?;
    let (low, high) = (range.start(), range.end());
    Some(warning!("warn-outgrown-range", key, value, low, high).key(key))
}

fn misleading(rules: &Rules) -> Vec<Remark> {
    let checks = [routes::cut_off, levers::never_pulled, mission::out_of_bounds, rows::idle];
    checks.iter().flat_map(|check| check(rules)).collect()
}

impl Rules {
    fn scorpions_of(&self, profile: ProfileId) -> Set<FigureId> {
        self.of_types(Set::only(profile)) & self.force(Side::Scorpion)
    }
}
