//! The rows that drive both sides: reaction tables and scripts.

use super::ids::ProfileId;
use super::name::Name;
use super::vocabulary::{
    AbilityChoice, Condition, CounterOrder, Heading, Mode, Quantity, Relation,
};

/// One condition of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clause {
    pub(crate) query: Query,
    pub(crate) negated: bool,
}

/// What a clause asks about the figure that is activated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Holds(Condition),
    /// It is of this type.
    Is(ProfileId),
    Compares(Quantity, Relation, u16),
}

/// Which of the enemies a row is about. Where it picks none, all are meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Target {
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
pub(crate) struct Row {
    pub(crate) when: Vec<Clause>,
    pub(crate) action: Action,
}

impl Row {
    /// Whether a figure of this type can come to play it.
    pub(crate) fn is_open_to(&self, profile: ProfileId) -> bool {
        self.when.iter().all(|clause| match clause.query {
            Query::Is(wanted) => (wanted == profile) != clause.negated,
            _ => true,
        })
    }

    pub(crate) fn asks(&self, is_meant: impl Fn(Query) -> bool) -> bool {
        self.when.iter().any(|clause| is_meant(clause.query))
    }
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))] // so that it is copied as one word
pub(crate) struct Action {
    pub(crate) heading: Heading,
    /// None for `auto`.
    pub(crate) mode: Option<Mode>,
    pub(crate) ability: AbilityChoice,
    pub(crate) sacrifice: bool,
    pub(crate) target: Target,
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
    pub(crate) french_name: Option<String>,
    pub(crate) rows: Vec<Row>,
    pub(crate) order: CounterOrder,
    pub(crate) boost_below: Option<i8>,
    pub(crate) hinder_above: Option<i8>,
}

impl Script {
    pub(crate) fn title(&self) -> Name {
        Name { plain: self.name.clone(), french: self.french_name.clone() }
    }

    pub(crate) fn habits(&self) -> Habits {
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
pub(crate) struct Habits {
    /// None to shuffle the counters.
    pub(crate) order: Option<CounterOrder>,
    /// By stake: a card is spent on an own attack whose SR is below this.
    pub(crate) boost_below: [Option<i8>; Stake::COUNT],
    /// By stake: a card is spent against an enemy's attack whose SR is above this.
    pub(crate) hinder_above: [Option<i8>; Stake::COUNT],
}

/// What hangs on an attack. A script treats all alike, and the trained player need not.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stake {
    Wound,
    /// A hit would remove the victim.
    Life,
    /// The victim is wanted, protected or the carrier.
    Mission,
}

impl Stake {
    pub(crate) const COUNT: usize = 3;
}
