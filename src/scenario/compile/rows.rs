//! Reaction tables and Griffon policies, which share one kind of row.

use toml::{Table, Value};

use super::conditions::{self, ConditionPieces};
use super::values::MODIFIER;
use crate::board::Id;
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, fault, gather};

/// Bounds the work of one activation: a table's rows, and a row's conditions.
const MAX_ITEMS: usize = 64;
/// The mode that is settled after the move.
pub(crate) const AUTO: &str = "auto";
/// The targets that are not figure types. The first is the default.
pub(crate) const TARGETS: [(&str, Target); 3] =
    [("nearest", Target::Nearest), ("weakest", Target::Weakest), ("carrier", Target::Carrier)];

pub(super) fn reaction_tables(entry: &Entry<'_>, types: &[&str]) -> Result<Vec<ReactionTable>> {
    let table = |entry: Entry<'_>| {
        let rows = rows(&entry, Side::Scorpion, types)?;
        Ok(ReactionTable { name: entry.key.last().to_owned(), rows })
    };
    all(entry.named(TableId::LIMIT)?.into_iter().map(table))
}

pub(super) fn table_named(entry: &Entry<'_>, tables: &[&str]) -> Result<TableId> {
    entry.choice("reaction-table", tables).map(TableId::new)
}

pub(super) fn scripts(entry: &Entry<'_>, types: &[&str]) -> Result<Vec<Script>> {
    let scripts = all(entry.named(ScriptId::LIMIT)?.into_iter().map(|entry| script(entry, types)))?;
    entry.refuse_if(scripts.is_empty(), || fault!("fault-no-policy"))?;
    Ok(scripts)
}

fn script(entry: Entry<'_>, types: &[&str]) -> Result<Script> {
    let entry = entry.table(&["name_fr", "rows", "order", "boost_below", "hinder_above"])?;
    let name = entry.key.last();
    let playouts = name.to_lowercase().strip_prefix("lookahead-").map(str::parse::<u64>);
    entry.refuse_if(matches!(playouts, Some(Ok(_))), || fault!("fault-look-ahead-name"))?;
    gather!(Script {
        name: Ok(name.to_owned()),
        french_name: entry.get("name_fr").label(),
        rows: rows(&entry.get("rows"), Side::Griffon, types),
        order: entry.get("order").or(CounterOrder::EngagedFirst.word()).word(),
        boost_below: entry.get("boost_below").optional(|level| level.number(MODIFIER)),
        hinder_above: entry.get("hinder_above").optional(|level| level.number(MODIFIER)),
    })
}

/// The rows that a side plays by. `types` has the keys of the figure types.
fn rows(entry: &Entry<'_>, side: Side, types: &[&str]) -> Result<Vec<Row>> {
    let rows = list(entry, |entry| row(entry, side, types))?;
    entry.note(rows.iter().map(|row| spelt(row, types)).collect::<Vec<Table>>());
    Ok(rows)
}

/// Every `target` that a row can have, with its word.
fn targets<'t>(types: &[&'t str]) -> Vec<(&'t str, Target)> {
    let types = types.iter().zip(0..).map(|(&key, id)| (key, Target::Type(ProfileId::new(id))));
    TARGETS.into_iter().chain(types).collect()
}

/// A row in its tidy form, so that rows which play alike also compare and are written alike.
fn spelt(Row { when, action }: &Row, types: &[&str]) -> Table {
    let word = |&clause: &Clause| Value::from(ConditionPieces::of(clause, types).text());
    let when = match &when[..] {
        [clause] => word(clause),
        clauses => Value::Array(clauses.iter().map(word).collect()),
    };
    let target = targets(types).into_iter().skip(1).find(|&(_, target)| target == action.target);
    let keys: [(&str, Option<Value>); 6] = [
        ("when", Some(when)),
        ("target", target.map(|(word, _)| word.into())),
        ("move", Some(action.heading.word().into())),
        ("mode", Some(action.mode.map_or(AUTO, Mode::word).into())),
        ("ability", (action.ability != AbilityChoice::Basic).then(|| action.ability.word().into())),
        ("sacrifice", action.sacrifice.then_some(true.into())),
    ];
    keys.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn list<T>(entry: &Entry<'_>, read: impl Fn(Entry<'_>) -> Result<T>) -> Result<Vec<T>> {
    let items = entry.items()?;
    let (count, limit) = (items.len(), MAX_ITEMS);
    entry.refuse_if(count > limit, || fault!("fault-many-items", count, limit))?;
    all(items.into_iter().map(read))
}

fn row(entry: Entry<'_>, side: Side, types: &[&str]) -> Result<Row> {
    let entry = entry.table(&["when", "target", "move", "mode", "ability", "sacrifice"])?;
    let clause = |entry: Entry<'_>| match conditions::clause(&entry, types)? {
        Clause { query: Query::Compares(Quantity::D10, ..), .. } if side == Side::Griffon => {
            Err(entry.error(fault!("fault-d10")))
        }
        clause => Ok(clause),
    };
    let when = entry.get("when").optional(|when| list(when, clause)).and_then(|when| {
        let when = when.filter(|clauses| !clauses.is_empty());
        when.ok_or_else(|| entry.get("when").error(fault!("fault-no-condition")))
    });
    both(when, action(&entry, types)).map(|(when, action)| Row { when, action })
}

fn action(entry: &Entry<'_>, types: &[&str]) -> Result<Action> {
    let modes = [Mode::all_words(), vec![AUTO]].concat();
    let (words, targets): (Vec<&str>, Vec<Target>) = targets(types).into_iter().unzip();
    let action = gather!(Action {
        heading: entry.get("move").word(),
        mode: entry.get("mode").choice(Mode::WHAT, &modes).map(|at| Mode::ALL.get(at).copied()),
        ability: entry.get("ability").or(AbilityChoice::Basic.word()).word(),
        sacrifice: entry.get("sacrifice").or(false).flag(),
        target: entry.get("target").or(words[0]).choice("target", &words).map(|at| targets[at]),
    })?;
    let rolls_to_move = action.mode == Some(Mode::Moving) && action.ability == AbilityChoice::D6;
    entry.get("ability").refuse_if(rolls_to_move, || fault!("fault-d6"))?;
    Ok(action)
}
