//! The rows of reaction tables and scripts, as a person would say them.

use derive_more::Deref;
use itertools::{Itertools, chain};

use super::{Rulebook, say, signed, unless_empty};
use crate::rules::{
    Ability, AbilityChoice, AbilityLevel, Action, Clause, Condition, Heading, Mode, Profile,
    Quantity, Query, Relation, Row, Target,
};

/// Words rows for a figure. Distances are given in squares if its type is known.
#[derive(Clone, Copy, Deref)]
pub(crate) struct RowWording<'r> {
    #[deref]
    pub(crate) book: &'r Rulebook<'r>,
    pub(crate) profile: Option<&'r Profile>,
    /// What event cards add to its moves.
    pub(crate) stride: usize,
    /// The ability that a person has picked in place of its best.
    pub(crate) lesser: Option<AbilityLevel>,
}

/// What is known of where a move ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Approach {
    Towards,
    IntoContact,
    StillInContact,
    StillOnGoal,
}

impl RowWording<'_> {
    /// The rows that a figure of this type can ever play, each with its index among them all.
    pub(crate) fn playable<'w>(&self, rows: &'w [Row]) -> Vec<(usize, &'w Row)> {
        let mut playable: Vec<(usize, &Row)> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let settled = || row.when.iter().map(|&clause| self.settled(clause));
            if settled().all(|holds| holds != Some(false)) {
                playable.push((index, row));
            }
            if settled().all(|holds| holds == Some(true)) {
                break;
            }
        }
        playable
    }

    /// Whether a clause holds, if that does not depend on the game.
    fn settled(&self, Clause { query, negated }: Clause) -> Option<bool> {
        let holds = match query {
            Query::Holds(Condition::Always) => true,
            Query::Is(kind) => self.profile?.key == self.rules.profile(kind).key,
            _ => return None,
        };
        Some(holds != negated)
    }

    /// A row of a list in two halves: `If it is engaged:`, and what follows.
    pub(crate) fn row(&self, row: &Row, is_first: bool) -> [String; 2] {
        let action = row.action;
        let when = match self.conditions(row) {
            Some(conditions) => say!(self, "rule-if", conditions),
            None if is_first => say!(self, "rule-always"),
            None => say!(self, "rule-otherwise"),
        };
        let needs = |condition: Condition| {
            row.when.iter().any(|clause| clause.query == Query::Holds(condition) && !clause.negated)
        };
        let approach = match action.heading {
            Heading::Enemy if needs(Condition::EnemyInReach) => Approach::IntoContact,
            Heading::Stay if needs(Condition::Engaged) => Approach::StillInContact,
            _ => Approach::Towards,
        };
        let then = format!("{}.", self.action(action, &self.goal(action), approach));
        [when, chain!([then], self.prey(action)).join(" ")]
    }

    /// None for a row that always holds.
    pub(crate) fn conditions(&self, row: &Row) -> Option<String> {
        let clauses = row.when.iter().filter(|&&one| self.settled(one) != Some(true));
        unless_empty(self.and(clauses.map(|&one| self.clause(one, row.action))))
    }

    fn clause(&self, Clause { query, negated }: Clause, action: Action) -> String {
        let (holds, range) = (!negated, self.range(action));
        let in_reach = |goal: String| say!(self, "rule-in-reach", holds, goal, range);
        match query {
            Query::Is(kind) => say!(self, "rule-is", holds, name = self.rules.profile(kind).name),
            Query::Compares(quantity, relation, number) => {
                let relation = relation_word(relation, holds);
                if quantity == Quantity::Round {
                    return say!(self, "rule-round", relation, number);
                }
                let amount = say!(self, "rule-amount", relation, number);
                say!(self, "rule-compares", quantity, amount)
            }
            Query::Holds(Condition::EnemyInReach) if action.target != Target::Nearest => {
                in_reach(say!(self, "rule-its-prey"))
            }
            Query::Holds(Condition::GoalInReach) => in_reach(say!(self, "rule-goal")),
            Query::Holds(condition) => say!(self, "rule-condition", condition, holds, range),
        }
    }

    /// How far a row's own move goes, as in `within charge range (5 squares)`.
    fn range(&self, action: Action) -> String {
        let range = match (action.mode, self.level(action, Mode::Moving)) {
            (Some(Mode::Moving), Some(AbilityLevel::Basic)) => say!(self, "rule-basic-range"),
            (Some(Mode::Moving), _) => say!(self, "rule-running-range"),
            (Some(Mode::Offensive), _) if action.heading == Heading::Enemy => {
                say!(self, "rule-charge-range")
            }
            _ => say!(self, "rule-normal-range"),
        };
        say!(self, "rule-range-in-squares", range, squares = self.points(action))
    }

    fn points(&self, action: Action) -> Option<usize> {
        self.profile.map(|profile| self.rules.points(profile, &action) + self.stride)
    }

    /// What an action heads for or away from, whatever the board.
    pub(crate) fn goal(&self, action: Action) -> String {
        match action.heading {
            Heading::Enemy if action.target != Target::Nearest => say!(self, "rule-its-prey"),
            Heading::Enemy | Heading::Stay | Heading::Away => say!(self, "rule-nearest"),
            Heading::Goal => say!(self, "rule-goal"),
            Heading::OwnGoal => say!(self, "rule-own-goal"),
            Heading::Door => say!(self, "rule-door"),
            Heading::Friend => say!(self, "rule-friend"),
        }
    }

    /// The sentence that says whom an action goes for, unless that is the nearest enemy.
    pub(crate) fn prey(&self, action: Action) -> Option<String> {
        Some(match action.target {
            Target::Nearest => return None,
            Target::Weakest => say!(self, "rule-weakest"),
            Target::Carrier => say!(self, "rule-carrier"),
            Target::Type(kind) => say!(self, "rule-of-type", name = self.rules.profile(kind).name),
        })
    }

    /// An order, as an infinitive: the move, then the deed.
    pub(crate) fn action(&self, action: Action, goal: &str, approach: Approach) -> String {
        let squares = self.points(action);
        let movement = match (action.heading, approach) {
            (Heading::Stay, _) => say!(self, "rule-stay"),
            (Heading::Away, _) => say!(self, "rule-move-away", squares),
            (_, Approach::StillInContact) => say!(self, "rule-stay-in-contact", goal),
            (_, Approach::StillOnGoal) => say!(self, "rule-stay-on-goal", goal),
            (_, Approach::IntoContact) => say!(self, "rule-move-into-contact", goal),
            _ => say!(self, "rule-move-towards", goal, squares),
        };
        let stays = matches!(approach, Approach::StillInContact | Approach::StillOnGoal);
        let runs = action.mode == Some(Mode::Moving) && action.heading != Heading::Stay && !stays;
        let movement = if runs { self.using(movement, action, Mode::Moving) } else { movement };
        let in_contact = matches!(approach, Approach::IntoContact | Approach::StillInContact);
        self.then(movement, action, in_contact)
    }

    /// A move, followed by an action's deed if it has one.
    pub(crate) fn then(&self, movement: String, action: Action, in_contact: bool) -> String {
        let wounds = self.profile.map(|profile| usize::from(profile.sacrifice));
        let squares = self.profile.map(|profile| usize::from(profile.range));
        let using = |deed: String, mode: Mode| self.using(deed, action, mode);
        let deed = match action.mode {
            _ if action.sacrifice => match action.heading {
                Heading::Door => say!(self, "rule-sacrifice-at-door"),
                _ => say!(self, "rule-sacrifice", in_contact, wounds),
            },
            Some(Mode::Moving) => return movement,
            Some(mode @ Mode::Offensive) => using(say!(self, "rule-strike", in_contact), mode),
            Some(mode @ Mode::Firing) => using(say!(self, "rule-fire", squares), mode),
            Some(mode @ Mode::Defensive) => using(say!(self, "rule-guard"), mode),
            None => {
                let deed = say!(self, "rule-auto", squares);
                say!(self, "rule-with-choice", deed, choice = action.ability)
            }
        };
        say!(self, "rule-move-then", movement, deed)
    }

    /// A move or a deed, with the ability that it uses.
    pub(crate) fn using(&self, deed: String, action: Action, mode: Mode) -> String {
        match self.level(action, mode).map(|level| self.ability_name(mode, level)) {
            Some(ability) => say!(self, "rule-with-ability", deed, ability),
            None => say!(self, "rule-with-choice", deed, choice = action.ability),
        }
    }

    /// None where a die, or a type that is not known, decides.
    pub(crate) fn level(&self, action: Action, mode: Mode) -> Option<AbilityLevel> {
        match action.ability {
            AbilityChoice::Basic => Some(AbilityLevel::Basic),
            AbilityChoice::Best => {
                self.lesser.or(self.profile.map(|own| own.mastery[mode as usize]))
            }
            AbilityChoice::D6 => None,
        }
    }
}

fn relation_word(relation: Relation, holds: bool) -> &'static str {
    match (relation, holds) {
        (Relation::Below, true) | (Relation::AtLeast, false) => "below",
        (Relation::AtMost, true) | (Relation::Above, false) => "at-most",
        (Relation::AtLeast, true) | (Relation::Below, false) => "at-least",
        (Relation::Above, true) | (Relation::AtMost, false) => "above",
        (Relation::Equal, true) => "equal",
        (Relation::Equal, false) => "unequal",
    }
}

impl Rulebook<'_> {
    pub(crate) fn rows<'b>(&'b self, profile: Option<&'b Profile>) -> RowWording<'b> {
        RowWording { book: self, profile, stride: 0, lesser: None }
    }

    /// As in `Basic Strike`.
    pub(crate) fn ability_name(&self, mode: Mode, level: AbilityLevel) -> String {
        let basic = level == AbilityLevel::Basic;
        say!(self, "rule-ability", mode, level = say!(self, "rule-level", level), basic)
    }

    /// What an ability does, as in `SR +1, 2 wounds`.
    pub(crate) fn ability_effect(&self, mode: Mode, level: AbilityLevel) -> String {
        let Ability { sr, damage, attacks, riposte, movement } = self.rules.ability(mode, level);
        let change = signed(sr);
        let effect = match mode {
            Mode::Moving => return say!(self, "rule-stride", squares = movement),
            Mode::Defensive if riposte == 0 && sr != 0 => return say!(self, "rule-sr", change),
            Mode::Defensive => say!(self, "rule-parry", riposte),
            Mode::Offensive | Mode::Firing => say!(self, "rule-attacks", attacks, wounds = damage),
        };
        if sr == 0 { effect } else { say!(self, "rule-at-sr", effect, change) }
    }
}
