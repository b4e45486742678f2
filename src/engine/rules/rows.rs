//! The rows that drive both sides: reaction tables and scripts.

use super::ids::ProfileId;
use super::name::Name;
use super::vocabulary::{
    AbilityChoice, Condition, CounterOrder, Heading, Mode, Quantity, Relation,
};

/// One condition of a row.
#[derive(Clone, Copy, Debug)]
pub struct Clause {
    pub query: Query,
    pub negated: bool,
}

/// What a clause asks about the figure that is activated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Holds(Condition),
    /// It is of this type.
    Is(ProfileId),
    Compares(Quantity, Relation, u16),
}

/// Which of the enemies a row is about. Where it picks none, all are meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// All of them.
    #[default]
    Nearest,
    /// Those with the least health.
    Weakest,
    Carrier,
    Type(ProfileId),
}

/// A line of a reaction table or of a policy.
#[derive(Clone, Debug)]
pub struct Row {
    pub when: Vec<Clause>,
    pub action: Action,
}

impl Row {
    /// Whether a figure of this type can come to play it.
    pub fn is_open_to(&self, profile: ProfileId) -> bool {
        self.when.iter().all(|clause| match clause.query {
            Query::Is(wanted) => (wanted == profile) != clause.negated,
            _ => true,
        })
    }

    pub fn asks(&self, is_meant: impl Fn(Query) -> bool) -> bool {
        self.when.iter().any(|clause| is_meant(clause.query))
    }
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))] // so that it is copied as one word
pub struct Action {
    pub heading: Heading,
    /// None for `auto`.
    pub mode: Option<Mode>,
    pub ability: AbilityChoice,
    pub sacrifice: bool,
    pub target: Target,
}

#[derive(Clone, Debug)]
pub struct ReactionTable {
    pub name: String,
    pub rows: Vec<Row>,
}

/// A scripted Griffon policy.
#[derive(Clone, Debug)]
pub struct Script {
    pub name: String,
    pub french_name: Option<String>,
    pub rows: Vec<Row>,
    pub order: CounterOrder,
    pub boost_below: Option<i8>,
    pub hinder_above: Option<i8>,
}

impl Script {
    pub fn title(&self) -> Name {
        Name { plain: self.name.clone(), french: self.french_name.clone() }
    }

    pub fn habits(&self) -> Habits {
        let Self { order, boost_below, hinder_above, .. } = *self;
        Habits {
            order: Some(order),
            boost_below: [boost_below; _],
            hinder_above: [hinder_above; _],
        }
    }
}

/// What a side decides apart from the orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// None to shuffle the counters.
    pub order: Option<CounterOrder>,
    /// By stake: a card is spent on an own attack whose SR is below this.
    pub boost_below: [Option<i8>; Stake::COUNT],
    /// By stake: a card is spent against an enemy's attack whose SR is above this.
    pub hinder_above: [Option<i8>; Stake::COUNT],
}

/// What hangs on an attack. A script treats all alike, and the trained player need not.
#[derive(Clone, Copy, Debug)]
pub enum Stake {
    Wound,
    /// A hit would remove the victim.
    Life,
    /// The victim is wanted, protected or the carrier.
    Mission,
}

impl Stake {
    pub const COUNT: usize = 3;
}
