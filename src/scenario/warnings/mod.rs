//! Set-ups that can be played, but whose results would mislead.

mod drawing;
mod levers;
mod mission;
mod names;
mod routes;
mod rows;

use std::collections::HashSet;

use itertools::Itertools;

use super::compile::study::Assumption;
use super::schema::{Ledger, Setting, as_thousands};
use super::toml::{Diagnostic, Key, Remark};
use super::{Scenario, Variant};
use crate::board::{FigureId, Set};
use crate::rules::{ProfileId, Rules, Script, Side};
use crate::wording::{Language, phrase};

/// Makes a warning of a message and its `.form`: `warning!("warn-idle-exit", square)`.
macro_rules! warning {
    ($id:literal $($given:tt)*) => {
        $crate::scenario::Remark::said($id, $crate::wording::given!($($given)*))
    };
}
pub(super) use warning;

impl Scenario {
    /// What is legal in this scenario but probably not meant, each with a remedy.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings_in(Language::English)
    }

    pub(crate) fn warnings_in(&self, language: Language) -> Vec<String> {
        self.warnings.iter().map(|warning| warning.message(language)).collect()
    }

    /// The warnings that variants add to the scenario's own, in its language.
    pub(crate) fn variant_warnings(&self, variants: &[Variant]) -> Vec<String> {
        self.added_by(variants).iter().map(|warning| warning.message(self.language)).collect()
    }

    /// Its own warnings and those of these variants, for an editor.
    pub(crate) fn diagnostics(&self, language: Language, variants: &[Variant]) -> Vec<Diagnostic> {
        // Each points at the line of its variant, its key, or else the nearest table around that.
        let located = |mut warning: Remark| {
            let variant = warning.variant.as_ref().map(|name| Key::of(&["variants", name]));
            let [variant, key] = [variant, warning.key.clone()].map(Option::unwrap_or_default);
            let written = variant.join(&key);
            let nearest = written.ancestry().filter_map(|key| self.document.root.find(&key)).last();
            warning.origin = nearest.map(|node| node.origin.clone());
            warning.diagnostic(language)
        };
        self.warnings.iter().cloned().chain(self.added_by(variants)).map(located).collect()
    }

    /// Each warning is given for the first variant that has it.
    fn added_by(&self, variants: &[Variant]) -> Vec<Remark> {
        let mut known: HashSet<_> = self.warnings.iter().map(Remark::identity).collect();
        let mut found: Vec<Remark> = Vec::new();
        for Variant { name, rules, changes } in variants.iter().filter(|it| it.differs()) {
            let mut all = names::slips_in_variant(&self.document, changes);
            all.extend(misleading(rules));
            all.extend(rules.scripts.iter().skip(self.rules.scripts.len()).map(unplayed));
            for mut warning in all.into_iter().filter(|it| known.insert(it.identity())) {
                let name = &name.plain;
                warning.problem = phrase!("warn-in-variant", name, warning = warning.problem);
                warning.variant = Some(name.clone());
                found.push(warning);
            }
        }
        found
    }

    pub(super) fn find_warnings(&self) -> Vec<Remark> {
        let Self { document, ledger, rules, assumed, .. } = self;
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
}

/// A policy that a variant adds.
fn unplayed(Script { name, .. }: &Script) -> Remark {
    warning!("warn-policy-in-variant", name).key(&Key::of(&["policies", name]))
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

fn scorpions_of(rules: &Rules, profile: ProfileId) -> Set<FigureId> {
    rules.of_types(Set::only(profile)) & rules.force(Side::Scorpion)
}
