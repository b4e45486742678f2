//! Reaction tables and Griffon policies, which share one kind of row.

use toml::{Table, Value};

use super::bounds::MODIFIER;
use super::conditions;
use crate::board::Id;
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

/// Bounds the work of one activation: a table's rows, and a row's conditions.
const MAX_ITEMS: usize = 64;
/// The mode that is settled after the move.
const AUTO: &str = "auto";
/// The targets that are not figure types. The first is the default.
const TARGETS: [(&str, Target); 3] =
    [("nearest", Target::Nearest), ("weakest", Target::Weakest), ("carrier", Target::Carrier)];

pub(super) fn reaction_tables(entry: &Entry<'_>, types: &[&str]) -> Result<Vec<ReactionTable>> {
    let table = |entry: Entry<'_>| {
        Ok(ReactionTable {
            name: entry.key.last().to_owned(),
            rows: rows(&entry, Side::Scorpion, types)?,
        })
    };
    entry.named::<TableId>()?.into_iter().map(table).collect()
}

pub(super) fn table_named(entry: &Entry<'_>, tables: &[ReactionTable]) -> Result<TableId> {
    let names: Vec<&str> = tables.iter().map(|table| table.name.as_str()).collect();
    entry.choice("reaction table", &names).map(TableId::new)
}

pub(super) fn scripts(entry: &Entry<'_>, types: &[&str]) -> Result<Vec<Script>> {
    let scripts: Vec<Script> = entry
        .named::<ScriptId>()?
        .into_iter()
        .map(|entry| script(entry, types))
        .collect::<Result<_>>()?;
    if scripts.is_empty() {
        return Err(entry.error("there is no Griffon policy").help("add a [policies.NAME] table"));
    }
    Ok(scripts)
}

fn script(entry: Entry<'_>, types: &[&str]) -> Result<Script> {
    let entry = entry.table(&["rows", "order", "boost_below", "hinder_above"])?;
    let name = entry.key.last();
    if name.to_lowercase().strip_prefix("lookahead-").is_some_and(|n| n.parse::<u64>().is_ok()) {
        return Err(entry.error("this name belongs to the look-ahead player").help("rename it"));
    }
    Ok(Script {
        name: name.to_owned(),
        rows: rows(&entry.get("rows"), Side::Griffon, types)?,
        order: entry.get("order").or(CounterOrder::EngagedFirst.word()).word()?,
        boost_below: entry.get("boost_below").optional(|level| level.number(MODIFIER))?,
        hinder_above: entry.get("hinder_above").optional(|level| level.number(MODIFIER))?,
    })
}

/// The rows that a side plays by. `types` has the keys of the figure types.
fn rows(entry: &Entry<'_>, side: Side, types: &[&str]) -> Result<Vec<Row>> {
    let rows = list(entry, |entry| row(entry, side, types))?;
    entry.note(rows.iter().map(|row| spelt(row, types)).collect::<Vec<Table>>().into(), None);
    Ok(rows)
}

/// Every `target` that a row can have, with its word.
fn targets<'t>(types: &[&'t str]) -> Vec<(&'t str, Target)> {
    let types = types.iter().zip(0..).map(|(&key, id)| (key, Target::Type(ProfileId::new(id))));
    TARGETS.into_iter().chain(types).collect()
}

/// A row in its tidy form, so that rows which play alike also compare and are written alike.
fn spelt(Row { when, action }: &Row, types: &[&str]) -> Table {
    let word = |&clause: &Clause| Value::from(conditions::spelt(clause, types));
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
    if items.len() > MAX_ITEMS {
        let problem = format!("has {} items, above the limit of {MAX_ITEMS}", items.len());
        return Err(entry.error(problem).help("shorten the list"));
    }
    items.into_iter().map(read).collect()
}

fn row(entry: Entry<'_>, side: Side, types: &[&str]) -> Result<Row> {
    let entry = entry.table(&["when", "target", "move", "mode", "ability", "sacrifice"])?;
    let clause = |entry: Entry<'_>| match conditions::clause(&entry, types)? {
        Clause { query: Query::Compares(Quantity::D10, ..), .. } if side == Side::Griffon => {
            let error = entry.error("only a reaction table rolls a d10");
            Err(error.help("give the policy's row another condition"))
        }
        clause => Ok(clause),
    };
    let when = entry.get("when").optional(|when| list(when, clause))?.unwrap_or_default();
    if when.is_empty() {
        let error = entry.get("when").error("the row has no condition");
        return Err(error.help("write `when = \"always\"` for a row that always holds"));
    }
    let modes = [Mode::all_words(), vec![AUTO]].concat();
    let (words, targets): (Vec<&str>, Vec<Target>) = targets(types).into_iter().unzip();
    let action = Action {
        heading: entry.get("move").word()?,
        mode: Mode::ALL.get(entry.get("mode").choice(Mode::WHAT, &modes)?).copied(),
        ability: entry.get("ability").or(AbilityChoice::Basic.word()).word()?,
        sacrifice: entry.get("sacrifice").or(false).flag()?,
        target: targets[entry.get("target").or(words[0]).choice("target", &words)?],
    };
    if action.mode == Some(Mode::Moving) && action.ability == AbilityChoice::D6 {
        let error = entry.get("ability").error("`d6` is not allowed in moving mode");
        return Err(error.help("use `basic` or `best`: the points must be known before the move"));
    }
    Ok(Row { when, action })
}
