//! Reads typed values out of a document, and notes each one, defaults included, in a ledger.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use indexmap::IndexMap;
use toml::Value;

use super::keys::DIRECTIVES;
use super::spelling::{as_thousands, is_blank, lookalike, position_of};
use crate::board::{Id, Set};
use crate::rules::{Name, Word};
use crate::scenario::toml::{
    Content, Key, Node, Origin, Result, ScenarioError, Table, all, fault, shorten, typing_slip,
    whole_if_exact,
};
use crate::wording::values::hundredths;
use crate::wording::{Language, Phrase, phrase};

/// A value as it is played.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) value: Value,
    /// None for a default.
    pub(crate) origin: Option<Origin>,
    /// What a whole number may be.
    pub(crate) bounds: Option<RangeInclusive<i64>>,
    /// What a word may be.
    pub(crate) choices: Vec<String>,
}

impl Setting {
    /// The name of the layer that set it.
    pub(crate) fn layer(&self) -> &'static str {
        self.origin.as_ref().map_or("default", |origin| origin.source.layer.word())
    }
}

/// Every key that was read, in reading order. A number or a word that is at fault is a blank text
/// in it, so that a form can still offer its field.
pub(crate) type Ledger = IndexMap<Key, Setting>;

/// One key of a document, whether it is present or not.
#[derive(Clone)]
pub(crate) struct Entry<'d> {
    pub(crate) key: Key,
    node: Option<&'d Node>,
    /// The node itself, or the nearest table around it: the line to show in an error.
    nearest: &'d Node,
    default: Option<Value>,
    /// The table of named entries that this lies in, and which of them it is part of.
    among: Option<(&'d Table, usize)>,
    ledger: Option<&'d RefCell<Ledger>>,
}

impl<'d> Entry<'d> {
    pub(crate) fn root(node: &'d Node, ledger: Option<&'d RefCell<Ledger>>) -> Self {
        let key = Key::default();
        Self { key, node: Some(node), nearest: node, default: None, among: None, ledger }
    }

    pub(crate) fn get(&self, name: &str) -> Self {
        let node = self.node.and_then(|node| node.child(name));
        let nearest = node.unwrap_or(self.nearest);
        Self { key: self.key.child(name), node, nearest, default: None, ..*self }
    }

    /// The value to read if the key is absent.
    pub(crate) fn or(self, default: impl Into<Value>) -> Self {
        Self { default: Some(default.into()), ..self }
    }

    /// The same entry, to be read without a note in the ledger.
    pub(crate) fn unnoted(self) -> Self {
        Self { ledger: None, ..self }
    }

    pub(crate) fn is_given(&self) -> bool {
        self.node.is_some()
    }

    pub(crate) fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        self.node.map(|_| read(self)).transpose()
    }

    pub(crate) fn origin(&self) -> &'d Origin {
        &self.nearest.origin
    }

    pub(crate) fn error(&self, fault: ScenarioError) -> ScenarioError {
        fault.key(&self.key).at(self.origin())
    }

    pub(crate) fn refuse_if(&self, holds: bool, fault: impl Fn() -> ScenarioError) -> Result<()> {
        if holds { Err(self.error(fault())) } else { Ok(()) }
    }

    /// An error for a clash with another key. It shows the line of whichever was set last.
    pub(crate) fn clash(&self, other: &Self, fault: ScenarioError) -> ScenarioError {
        let later = other.is_given() && other.origin().source.layer > self.origin().source.layer;
        self.error(fault).at(if later { other.origin() } else { self.origin() })
    }

    pub(crate) fn unknown(&self, what: &str, name: &str, known: &[&str]) -> ScenarioError {
        let error = self.error(ScenarioError::unknown(what, name, known));
        // A line added at the end of a file lands in its last table.
        let is_for_the_top = DIRECTIVES.contains(&name) || matches!(name, "note" | "note_fr");
        if name == self.key.last() && is_for_the_top {
            return error.help(phrase!("help-move-to-top"));
        }
        error
    }

    /// Checks that this is a table, or absent, and holds no other keys than `allowed`.
    pub(crate) fn table(self, allowed: &[&str]) -> Result<Self> {
        let strays = self.names()?.into_iter().filter(|name| !allowed.contains(name));
        all::<()>(strays.map(|name| Err(self.stray(name, allowed))))?;
        Ok(self)
    }

    fn stray(&self, name: &str, allowed: &[&str]) -> ScenarioError {
        let error = self.get(name).unknown("key", name, allowed);
        // The full keys that the name may be short for: `rounds` for `mission.rounds`.
        let is_of_run = matches!(name, "seed" | "games" | "language");
        let home = |&table: &&str| {
            let entry = self.get(table).get(name);
            (entry.is_given() || (table == "run" && is_of_run)).then(|| format!("`{}`", entry.key))
        };
        let homes: Vec<String> = allowed.iter().filter_map(home).collect();
        if name.split_once('.').is_some_and(|(head, _)| allowed.contains(&head)) {
            error.help(phrase!("help-dotted-key"))
        } else if !homes.is_empty() {
            error.help(phrase!("help-meant", name = Phrase::each(|language| language.or(&homes))))
        } else {
            error
        }
    }

    /// A value for each of some words, from a table that has no other keys.
    pub(crate) fn by_word<T: Copy, const N: usize>(
        self,
        words: [&str; N],
        read: impl Fn(Self) -> Result<T>,
    ) -> Result<[T; N]> {
        let table = self.table(&words)?;
        let values = all(words.map(|word| read(table.get(word))))?;
        Ok(std::array::from_fn(|index| values[index]))
    }

    pub(crate) fn names(&self) -> Result<Vec<&'d str>> {
        let Some(node) = self.node else { return Ok(Vec::new()) };
        let table = node.table().ok_or_else(|| self.mismatch(phrase!("wanted-table")))?;
        Ok(table.keys().map(String::as_str).collect())
    }

    /// The entries of a table whose keys are names that the user chooses.
    pub(crate) fn named(&self, limit: usize) -> Result<Vec<Self>> {
        let names = self.names()?;
        let count = names.len();
        self.refuse_if(count > limit, || fault!("fault-many-entries", count, limit))?;
        let table = self.node.and_then(Node::table);
        let entry = |(index, name): (usize, &str)| {
            let entry = Self { among: table.map(|table| (table, index)), ..self.get(name) };
            entry.check_name().map(|()| entry)
        };
        all(names.into_iter().enumerate().map(entry))
    }

    /// Refuses a name that would show as nothing.
    pub(crate) fn check_name(&self) -> Result<()> {
        self.refuse_if(self.key.last().trim().is_empty(), || fault!("fault-blank-name"))
    }

    /// The items of a list. A lone word or number counts as a list of one.
    pub(crate) fn items(&self) -> Result<Vec<Self>> {
        let node = self.node.filter(|node| node.table().is_none());
        let node = node.ok_or_else(|| self.mismatch(phrase!("wanted-list")))?;
        self.note(node.to_value());
        let item = |key: Key, node: &'d Node| Self { key, ..Self::root(node, None) };
        let Content::List(items) = &node.content else {
            return Ok(vec![item(self.key.clone(), node)]);
        };
        Ok((1..).zip(items).map(|(n, node)| item(self.key.child(&format!("{n}")), node)).collect())
    }

    /// Reads each item of a list that may be absent.
    pub(crate) fn each<T>(&self, read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        all(self.optional(Self::items)?.unwrap_or_default().iter().map(read))
    }

    pub(crate) fn number<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: Copy + Into<i64> + TryFrom<i64>,
    {
        let bounds: RangeInclusive<i64> = (*range.start()).into()..=(*range.end()).into();
        let whole = self.scalar().and_then(Value::as_integer).filter(|n| bounds.contains(n));
        self.enter(whole.map_or("".into(), Value::from), Some(bounds.clone()), &[]);
        if let Some(Ok(number)) = whole.map(T::try_from) {
            return Ok(number);
        }
        let grouped = self.node.and_then(|node| as_thousands(&node.origin, &self.key));
        if let Some((written, meant)) = grouped.filter(|(_, meant)| bounds.contains(meant)) {
            return Err(self.error(fault!("fault-thousands", written, meant = meant.to_string())));
        }
        // As they are typed, with no mark between the thousands.
        let [least, most] = [bounds.start(), bounds.end()].map(i64::to_string);
        let wanted = match bounds.start() + 1 == *bounds.end() {
            true => Phrase::each(|language| language.or([&least, &most])),
            false => phrase!("wanted-number", least, most),
        };
        Err(self.mismatch(wanted).form(phrase!("form-number", least, most)))
    }

    pub(crate) fn percent(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = self.scalar().and_then(|value| match value {
            Value::String(text) => text.trim().strip_suffix('%')?.trim().parse::<f64>().ok(),
            _ => value.as_float().or(value.as_integer().map(|whole| whole as f64)),
        });
        match number {
            Some(fraction) if fraction > 0.0 && fraction < 1.0 => {
                let (written, meant) = (fraction.to_string(), hundredths(fraction).to_string());
                Err(self.error(fault!("fault-fraction", written, meant)))
            }
            Some(percent) if range.contains(&percent) => {
                self.note(whole_if_exact(percent));
                Ok(percent)
            }
            _ => {
                let [least, most] = [range.start(), range.end()].map(f64::to_string);
                Err(self.mismatch(phrase!("wanted-percentage", least, most)))
            }
        }
    }

    pub(crate) fn flag(&self) -> Result<bool> {
        let spelt = |value: &Value| value.as_str()?.trim().to_lowercase().parse::<bool>().ok();
        let flag = self.scalar().and_then(|value| value.as_bool().or_else(|| spelt(value)));
        let flag = flag.ok_or_else(|| self.mismatch(phrase!("wanted-flag")))?;
        self.note(flag);
        Ok(flag)
    }

    pub(crate) fn text(&self) -> Result<String> {
        let text = self.scalar().and_then(Value::as_str);
        let text = text.ok_or_else(|| self.mismatch(phrase!("wanted-text")))?;
        self.note(text);
        Ok(text.to_owned())
    }

    /// The `name` and `name_fr` of this table. A blank name gives way to `fallback`.
    pub(crate) fn name(&self, fallback: &str) -> Result<Name> {
        let plain = self.get("name").or(fallback).text()?;
        let plain = if is_blank(&plain) { fallback.to_owned() } else { plain };
        Ok(Name { plain, french: self.get("name_fr").label()? })
    }

    /// A text for people to read, unless it is absent or blank.
    pub(crate) fn label(&self) -> Result<Option<String>> {
        Ok(self.optional(Self::text)?.filter(|text| !is_blank(text)))
    }

    pub(crate) fn word<W: Word>(&self) -> Result<W> {
        Ok(W::ALL[self.choice(W::WHAT, &W::all_words())?])
    }

    /// The index of the name that this entry holds.
    pub(crate) fn choice(&self, what: &str, known: &[&str]) -> Result<usize> {
        let text = self.scalar().and_then(Value::as_str);
        let index = text.and_then(|text| position_of(text, known));
        self.enter(index.map_or("", |index| known[index]).into(), None, known);
        let unchosen = |wanted: Phrase| self.mismatch(wanted).form(phrase!("form-choice"));
        index.ok_or_else(|| match (text, known) {
            (Some(text), _) if !text.is_empty() => self.not_among(what, text, known),
            (_, []) => unchosen(phrase!("wanted-undefined", what = what.replace('-', " "))),
            _ => unchosen(phrase!("wanted-choice", names = known.join(", "))),
        })
    }

    /// The same as `unknown`, for a name that a form offers in a list.
    pub(crate) fn not_among(&self, what: &str, name: &str, known: &[&str]) -> ScenarioError {
        self.unknown(what, name, known).form(phrase!("form-unknown"))
    }

    /// The names that this entry lists, if it is present.
    pub(crate) fn choices<T: Id>(&self, what: &str, known: &[&str]) -> Result<Set<T>> {
        self.each(|item| item.choice(what, known).map(T::new)).map(Set::from_iter)
    }

    /// The `kind` of this table, which may hold no other keys than those of its kind.
    pub(crate) fn kind<W: Word>(&self, keys: fn(W) -> &'static [&'static str]) -> Result<W> {
        // A misspelt `kind` should be called that, and not a missing one.
        if !self.get("kind").is_given() {
            let any_key: Vec<&str> = W::ALL.iter().flat_map(|&kind| keys(kind)).copied().collect();
            self.clone().table(&any_key)?;
        }
        let kind: W = self.get("kind").word()?;
        self.clone().table(keys(kind)).map(|_| kind)
    }

    /// Enters the value in the ledger, in the form in which it is played.
    pub(crate) fn note(&self, value: impl Into<Value>) {
        self.enter(value.into(), None, &[]);
    }

    fn enter(&self, value: Value, bounds: Option<RangeInclusive<i64>>, choices: &[&str]) {
        if let Some(ledger) = self.ledger {
            let origin = self.node.map(|node| node.origin.clone());
            let choices = choices.iter().map(|&word| word.to_owned()).collect();
            let setting = Setting { value, origin, bounds, choices };
            ledger.borrow_mut().insert(self.key.clone(), setting);
        }
    }

    /// The value or its default; none if it is missing, a list or a table.
    fn scalar(&self) -> Option<&Value> {
        match self.node.map(|node| &node.content) {
            Some(Content::Scalar(value)) => Some(value),
            Some(_) => None,
            None => self.default.as_ref(),
        }
    }

    /// The remedy for an entry that lacks keys, as the new one does that a misspelt name makes.
    pub(crate) fn if_misspelt(&self, remedy: Phrase) -> Phrase {
        let meant = self.among.and_then(|(table, index)| {
            let earlier: Vec<&String> = table.keys().take(index).collect();
            lookalike(table.get_index(index)?.0, &earlier).map(shorten)
        });
        match meant {
            Some(meant) => phrase!("help-meant-or-new", name = meant, help = remedy),
            None => remedy,
        }
    }

    /// The error for a value that is missing, or is not what is `wanted`.
    pub(crate) fn mismatch(&self, wanted: Phrase) -> ScenarioError {
        let found: Phrase = match self.node.map(|node| &node.content) {
            None => {
                let remedy = self.if_misspelt(phrase!("help-add", wanted));
                return self.error(fault!("fault-missing")).help(remedy);
            }
            Some(Content::Scalar(value)) => shorten(&value.to_string()).into(),
            Some(Content::List(_)) => phrase!("found-list"),
            Some(Content::Table(_)) => phrase!("found-table"),
        };
        let text = self.node.and_then(Node::text).unwrap_or("");
        let is_number = wanted.in_language(Language::English).contains(char::is_numeric)
            && text.trim().parse::<f64>().is_ok_and(f64::is_finite);
        let slip = typing_slip(text).or_else(|| is_number.then(|| phrase!("help-no-quotes")));
        let remedy = phrase!("help-wanted", wanted);
        self.error(fault!("fault-wrong-value", found)).misspelt().help(match slip {
            Some(slip) => phrase!("help-both", first = remedy, second = slip),
            None => remedy,
        })
    }
}
