//! The rows that drive both sides: reaction tables and scripts.

use super::words::{AbilityChoice, Condition, CounterOrder, Heading, Mode};
use crate::board::id;

id!(
    /// A reaction table.
    TableId
);
id!(
    /// A scripted Griffon policy.
    ScriptId
);

/// One condition of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clause {
    pub(crate) condition: Condition,
    pub(crate) negated: bool,
}

/// A line of a reaction table or of a policy.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) when: Vec<Clause>,
    pub(crate) action: Action,
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub(crate) heading: Heading,
    /// None for `auto`.
    pub(crate) mode: Option<Mode>,
    pub(crate) ability: AbilityChoice,
    pub(crate) sacrifice: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ReactionTable {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
}

/// A scripted Griffon policy.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
    pub(crate) order: CounterOrder,
    pub(crate) boost_below: Option<i8>,
    pub(crate) hinder_above: Option<i8>,
}
