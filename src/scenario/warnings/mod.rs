//! Set-ups that can be played, but whose results would mislead.

mod levers;
mod mission;
mod names;
mod routes;
mod typing;

use std::collections::HashSet;

use super::compile::study::Assumption;
use super::load::Scenario;
use super::toml::{Key, printable_line};
use super::variant::Variant;
use crate::rules::{Condition, Query, Row, Rules};

impl Scenario {
    /// What is legal in this scenario but probably not meant, each with a remedy.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    pub(super) fn find_warnings(&self) -> Vec<String> {
        let found = [
            typing::slid_rows(&self.document.root),
            typing::thousands(&self.ledger),
            names::unheeded(&self.document, &self.rules),
            misleading(&self.rules),
            self.outgrown_ranges(),
        ];
        found.concat().iter().map(|warning| printable_line(warning)).collect()
    }

    /// The warnings that variants add to the scenario's own, each for the first that has it.
    pub(crate) fn variant_warnings(&self, variants: &[Variant]) -> Vec<String> {
        let mut known: HashSet<String> = self.warnings.iter().cloned().collect();
        let mut found: Vec<String> = Vec::new();
        for Variant { name, rules, changes, .. } in variants.iter().filter(|it| it.differs()) {
            let added = rules.scripts.iter().skip(self.rules.scripts.len()).map(|script| {
                format!("the policy {} is never played; define it outside the variant", script.name)
            });
            let slips = names::slips_in_variant(&self.document, changes.iter().map(|it| &it.key));
            let all = slips.into_iter().chain(misleading(rules)).chain(added);
            let new = all.filter(|warning| known.insert(printable_line(warning)));
            found.extend(
                new.map(|warning| printable_line(&format!("in the variant \"{name}\", {warning}"))),
            );
        }
        found
    }

    /// An owner who types in a printed value may forget that the file still calls it a guess.
    fn outgrown_ranges(&self) -> Vec<String> {
        let warn = |Assumption { key, range }: &Assumption| {
            let value = self.number(key).filter(|value| !range.contains(value))?;
            let (low, high) = (range.start(), range.end());
            Some(format!(
                "{key} is {value}, outside its assumed range of {low} to {high}; if you know the \
                 value, delete its line under [assumed]"
            ))
        };
        self.assumed.iter().filter_map(warn).collect()
    }
}

fn misleading(rules: &Rules) -> Vec<String> {
    let mut found =
        [routes::cut_off(rules), levers::never_pulled(rules), mission::out_of_bounds(rules)]
            .concat();
    for table in rules.tables.iter() {
        found.extend(dead_row(&Key::of(&["reactions", &table.name]), &table.rows));
    }
    for script in rules.scripts.iter() {
        found.extend(dead_row(&Key::of(&["policies", &script.name]), &script.rows));
    }
    found
}

fn dead_row(key: &Key, rows: &[Row]) -> Option<String> {
    let always = |row: &Row| {
        row.when.iter().all(|c| c.query == Query::Holds(Condition::Always) && !c.negated)
    };
    let number = rows.iter().position(always)? + 1;
    (number < rows.len()).then(|| {
        let next = number + 1;
        format!("{key}: row {next} comes after an `always` row and is never played; move it up")
    })
}
