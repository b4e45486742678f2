//! Set-ups that can be played, but whose results would mislead.

use itertools::Itertools;

mod levers;
mod mission;
mod names;
mod routes;
mod rows;
mod typing;
mod warning;

use std::collections::HashSet;

pub(super) use warning::Warning;

use super::compile::study::Assumption;
use super::load::Scenario;
use super::toml::{Diagnostic, Key};
use super::variant::Variant;
use crate::rules::{Language, Rules};
use crate::wording::phrase;

impl Scenario {
    /// What is legal in this scenario but probably not meant, each with a remedy.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings_in(Language::English)
    }

    pub(crate) fn warnings_in(&self, language: Language) -> Vec<String> {
        self.warnings.iter().map(|warning| warning.in_language(language)).collect()
    }

    /// The warnings that variants add to the scenario's own, in its language.
    pub(crate) fn variant_warnings(&self, variants: &[Variant]) -> Vec<String> {
        self.added_by(variants).iter().map(|warning| warning.in_language(self.language)).collect()
    }

    /// Its own warnings and those of these variants, for an editor.
    pub(crate) fn diagnostics(&self, language: Language, variants: &[Variant]) -> Vec<Diagnostic> {
        let added = self.added_by(variants);
        let warnings = self.warnings.iter().chain(&added);
        warnings.map(|warning| warning.diagnostic(language, &self.document.root)).collect()
    }

    pub(super) fn find_warnings(&self) -> Vec<Warning> {
        let found = [
            typing::slid_rows(&self.document.root),
            typing::thousands(&self.ledger),
            names::unheeded(&self.document, &self.rules),
            misleading(&self.rules),
            self.outgrown_ranges(),
        ];
        found.concat().into_iter().unique().collect()
    }

    /// Each warning is given for the first variant that has it.
    fn added_by(&self, variants: &[Variant]) -> Vec<Warning> {
        let mut known: HashSet<Warning> = self.warnings.iter().cloned().collect();
        let mut found: Vec<Warning> = Vec::new();
        for Variant { name, rules, changes, .. } in variants.iter().filter(|it| it.differs()) {
            let added = rules.scripts.iter().skip(self.rules.scripts.len()).map(|script| {
                let text = phrase!("warn-policy-in-variant", name = script.name);
                Warning::new(Key::of(&["policies", &script.name]), text)
            });
            let slips = names::slips_in_variant(&self.document, changes.iter().map(|it| &it.key));
            let all = slips.into_iter().chain(misleading(rules)).chain(added);
            let new = all.filter(|warning| known.insert(warning.clone()));
            found.extend(new.map(|warning| warning.in_variant(name)));
        }
        found
    }

    /// An owner who types in a printed value may forget that the file still calls it a guess.
    fn outgrown_ranges(&self) -> Vec<Warning> {
        let warn = |Assumption { key, range }: &Assumption| {
            let value = self.number(key).filter(|value| !range.contains(value))?;
            let (low, high) = (range.start(), range.end());
            let text = phrase!("warn-outgrown-range", key, value, low, high);
            Some(Warning::new(key.clone(), text))
        };
        self.assumed.iter().filter_map(warn).collect()
    }
}

fn misleading(rules: &Rules) -> Vec<Warning> {
    let checks = [routes::cut_off, levers::never_pulled, mission::out_of_bounds, rows::idle];
    checks.iter().flat_map(|check| check(rules)).collect()
}
