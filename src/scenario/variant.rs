//! A scenario with some values changed: by a variant, by `--vary`, or for the duel.

use std::cell::RefCell;

use indexmap::IndexSet;
use toml::Value;

use super::compile;
use super::layers::{Merge, Override, built_in};
use super::schema::{self, DUEL, Entry, Ledger, RULES, STUDY, position_of_title};
use super::toml::{Key, Layer, Node, Origin, Result, ScenarioError, fault};
use super::validated::Scenario;
use super::warnings::warning;
use crate::rules::{Name, Rules};
use crate::wording::{Language, phrase};

/// A value that a variant sets.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) key: Key,
    /// None if the baseline has no such key.
    pub(crate) old: Option<Value>,
    pub(crate) new: Value,
}

impl Change {
    pub(crate) fn is_real(&self) -> bool {
        self.old.as_ref() != Some(&self.new)
    }
}

/// Named rules, with how they differ from the scenario's own.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub(crate) name: Name,
    pub(crate) changes: Vec<Change>,
    pub(crate) rules: Rules,
}

impl Variant {
    pub(crate) const BASELINE: &str = schema::BASELINE;

    pub(crate) fn differs(&self) -> bool {
        self.changes.iter().any(Change::is_real)
    }
}

/// Values of `--vary` that are left out, as the scenario cannot be played with them.
#[derive(Clone, Debug)]
pub(crate) struct Unplayable {
    /// Among all the points.
    pub(crate) index: usize,
    pub(crate) point: Vec<Override>,
    pub(crate) error: ScenarioError,
}

impl Scenario {
    pub(crate) fn baseline(&self) -> Variant {
        let name = Variant::BASELINE.to_owned().into();
        Variant { name, changes: Vec::new(), rules: self.rules.clone() }
    }

    /// The names under `[variants]`.
    pub(crate) fn variant_names(&self) -> Vec<&str> {
        self.document.root.names_in("variants")
    }

    /// The baseline, or an entry of `[variants]`.
    pub(crate) fn variant(&self, name: &str) -> Result<Variant> {
        self.variant_with(name, &[])
    }

    /// The same, over a scenario in which other values have been changed first.
    pub(crate) fn variant_with(&self, name: &str, first: &[Override]) -> Result<Variant> {
        let names = [vec![Variant::BASELINE], self.variant_names()].concat();
        let unknown = || ScenarioError::unknown("variant", name, &names);
        let titles = Vec::from_iter(names.iter().map(|name| self.variant_title(name)));
        let is_baseline = || position_of_title(name, &[phrase!("variant-baseline").into()]);
        let index = position_of_title(name, &titles).or_else(is_baseline).ok_or_else(unknown)?;
        self.named_variant(names[index], first)
    }

    /// The same, for a name that is spelt as in the scenario.
    pub(super) fn named_variant(&self, name: &str, first: &[Override]) -> Result<Variant> {
        let variant = self.laid(self.variant_title(name), first, self.changes_as_written(name));
        variant.map_err(|error| error.in_variant(name))
    }

    /// The two-player game, over a scenario in which other values have been changed first.
    pub(crate) fn two_player_game(&self, first: &[Override]) -> Result<Variant> {
        let game = self.laid(DUEL.to_owned().into(), first, Some(self.duel_layer().clone()));
        game.map_err(|error| error.in_variant(DUEL))
    }

    /// The solo game without its reinforcements. There is none beside a `[duel]` of the author's
    /// own, of which it may be no part.
    pub(crate) fn bonus_only_game(&self) -> Result<Option<Variant>> {
        let none = Override::number(&Key::of(&["reinforcements", Key::WILDCARD]), 0);
        let is_built_in = self.duel_layer().to_value() == built_in_duel().to_value();
        is_built_in.then(|| self.laid("bonus_only".to_owned().into(), &[none], None)).transpose()
    }

    /// The built-in `[duel]` also serves a `standalone` file that has none.
    fn duel_layer(&self) -> &Node {
        let is_filled = |own: &&Node| own.table().is_none_or(|keys| !keys.is_empty());
        self.document.root.child(DUEL).filter(is_filled).unwrap_or(built_in_duel())
    }

    /// The variant that lays some overrides, and then changes of its own.
    fn laid(&self, name: Name, first: &[Override], own: Option<Node>) -> Result<Variant> {
        let layers: Vec<Node> = first.iter().map(Override::to_layer).chain(own).collect();
        let (rules, mut set, ledger) = self.lay(&layers)?;
        // A file that the tool writes cannot keep the order in which the keys were typed.
        set.sort_by_cached_key(|key| ledger.get_index_of(key));
        Ok(Variant { name, changes: self.changes(set, &ledger), rules })
    }

    /// The name of an entry of `[variants]`, with its `name_fr`.
    pub(crate) fn variant_title(&self, name: &str) -> Name {
        let entry = Entry::root(&self.document.root, None).get("variants").get(name);
        Name { plain: name.to_owned(), french: entry.get("name_fr").label().ok().flatten() }
    }

    /// An entry of `[variants]`, without its French name.
    fn changes_as_written(&self, name: &str) -> Option<Node> {
        let mut entry = self.document.root.find(&Key::of(&["variants", name]))?.clone();
        entry.take(&Key::of(&["name_fr"]));
        Some(entry)
    }

    /// The scenario that has this variant as its baseline, and the others laid over that.
    /// One that no longer fits is left out, with a warning.
    pub(crate) fn with_variant_as_baseline(&self, name: &str) -> Result<Self> {
        let variant = self.variant(name)?.name;
        let Some(mut changes) = self.changes_as_written(&variant) else { return Ok(self.clone()) };
        // As with `--set`, its values are tried out, and no guess among them becomes a fact.
        retrace(&mut changes, &Origin::argument(format!("--variant {variant}"), Layer::Variant));
        for (key, language) in [("name", Language::English), ("name_fr", Language::French)] {
            let [own, added] = [&self.name, &variant].map(|name| language.name(name));
            let title = Node::scalar(format!("{own} ({added})"), &changes.origin);
            changes.table_mut().map(|table| table.insert(key.to_owned(), title));
        }
        let mut document = self.document.clone();
        document.root.take(&Key::of(&["variants", &variant]));
        document.lay(changes, &[])?;
        let mut scenario = Self::compile(document)?;
        (scenario.language, scenario.folded_variant) = (self.language, Some(variant.plain));
        for name in Vec::from_iter(scenario.variant_names().into_iter().map(str::to_owned)) {
            let Err(error) = scenario.named_variant(&name, &[]) else { continue };
            scenario.document.root.take(&Key::of(&["variants", &name]));
            scenario.warnings.push(warning!("warn-unfit-variant", name, fault = error.summary()));
        }
        Ok(scenario)
    }

    /// The variant that sets these values, named after them.
    pub(crate) fn varied(&self, overrides: &[Override]) -> Result<Variant> {
        let layers: Vec<Node> = overrides.iter().map(Override::to_layer).collect();
        let (rules, set, ledger) = self.lay(&layers)?;
        let is_idle = |(given, _): &(&Override, &Node)| !set.iter().any(|key| key.fits(&given.key));
        if let Some((idle, layer)) = overrides.iter().zip(&layers).find(is_idle) {
            let error = fault!("fault-sets-nothing").key(&idle.key).at(&layer.origin);
            return Err(error.help(phrase!("help-list-keys")));
        }
        let changes = self.changes(set, &ledger);
        Ok(Variant { name: Override::name_of(overrides).into(), changes, rules })
    }

    /// The variant of each point that can be played, and the other points. A slip
    /// of the pen is refused, and so are points of which none can be played.
    pub(crate) fn playable(
        &self,
        points: impl Iterator<Item = Vec<Override>>,
    ) -> Result<(Vec<Variant>, Vec<Unplayable>)> {
        let (mut variants, mut left_out) = (Vec::new(), Vec::<Unplayable>::new());
        for (index, point) in points.enumerate() {
            match self.varied(&point) {
                Ok(variant) => variants.push(variant),
                Err(error) if error.is_misspelt() => return Err(error),
                Err(error) => left_out.push(Unplayable { index, point, error }),
            }
        }
        match left_out.first() {
            Some(first) if variants.is_empty() => Err(first.error.clone()),
            _ => Ok((variants, left_out)),
        }
    }

    /// The rules with more layers on top, the keys that those set, and every value as it is played.
    fn lay(&self, layers: &[Node]) -> Result<(Rules, IndexSet<Key>, Ledger)> {
        let mut root = self.document.rule_tables();
        let mut set: IndexSet<Key> = IndexSet::new();
        for layer in layers {
            let own = Entry::root(layer, None);
            if let Some(name) = own.names()?.into_iter().find(|name| STUDY.contains(name)) {
                return Err(own.get(name).error(fault!("fault-not-a-rule")));
            }
            set.extend(Merge::of(&mut root, layer)?.set);
        }
        let ledger = RefCell::new(Ledger::new());
        let unchanged = |tables: &[&str]| {
            let mut names = tables.iter().chain([&Key::WILDCARD]);
            let is_left = |name: &&str| layers.iter().all(|layer| layer.child(name).is_none());
            names.all(is_left).then_some(&self.rules)
        };
        let tables = Entry::root(&root, Some(&ledger)).table(&RULES.concat())?;
        let rules = compile::rules(&tables, &unchanged)?;
        Ok((rules, set, ledger.into_inner()))
    }

    fn changes(&self, set: IndexSet<Key>, ledger: &Ledger) -> Vec<Change> {
        let change = |key: Key| {
            let old = self.ledger.get(&key).map(|setting| setting.value.clone());
            Some(Change { new: ledger.get(&key)?.value.clone(), old, key })
        };
        set.into_iter().filter_map(change).collect()
    }
}

fn built_in_duel() -> &'static Node {
    built_in::find(&Key::of(&[DUEL])).expect("the built-in rules have a two-player game")
}

/// Makes a tree come from elsewhere.
fn retrace(node: &mut Node, origin: &Origin) {
    (node.origin, node.stand_in) = (origin.clone(), false);
    node.table_mut().into_iter().flatten().for_each(|(_, child)| retrace(child, origin));
}
