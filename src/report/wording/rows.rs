//! The rows of reaction tables and scripts, as a person would say them.

use itertools::Itertools;

use super::say;
use super::text::signed;
use crate::rules::{
    Ability, AbilityChoice, AbilityLevel, Action, Clause, Condition, Heading, Mode, Profile,
    Quantity, Query, Relation, Row, Rules, Target,
};
use crate::wording::Language;

/// Words rows for a figure. Distances are given in squares if its type is known.
#[derive(Clone, Copy)]
pub(crate) struct RowWording<'r> {
    pub(crate) language: Language,
    pub(crate) rules: &'r Rules,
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

impl<'r> RowWording<'r> {
    pub(crate) fn new(language: Language, rules: &'r Rules, profile: Option<&'r Profile>) -> Self {
        Self { language, rules, profile, stride: 0, lesser: None }
    }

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
        let (language, action) = (self.language, row.action);
        let when = match self.conditions(row) {
            Some(conditions) => say!(language, "rule-if", conditions),
            None if is_first => say!(language, "rule-always"),
            None => say!(language, "rule-otherwise"),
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
        [when, [then].into_iter().chain(self.prey(action)).join(" ")]
    }

    /// None for a row that always holds.
    pub(crate) fn conditions(&self, row: &Row) -> Option<String> {
        let clauses = row.when.iter().filter(|&&one| self.settled(one) != Some(true));
        let clauses = self.language.and(clauses.map(|&one| self.clause(one, row.action)));
        Some(clauses).filter(|clauses| !clauses.is_empty())
    }

    fn clause(&self, Clause { query, negated }: Clause, action: Action) -> String {
        let (language, holds) = (self.language, !negated);
        let condition = match query {
            Query::Holds(condition) => condition,
            Query::Is(profile) => {
                let name = &self.rules.profile(profile).name;
                return say!(language, "rule-is", holds, name);
            }
            Query::Compares(quantity, relation, number) => {
                return comparison(language, quantity, relation, number, holds);
            }
        };
        match condition {
            Condition::Always => say!(language, "rule-never"),
            Condition::Engaged => say!(language, "rule-engaged", holds),
            Condition::EnemyInReach if action.target == Target::Nearest => {
                say!(language, "rule-enemy-in-reach", holds, range = self.range(action))
            }
            Condition::EnemyInReach => {
                let (goal, range) = (say!(language, "rule-its-prey"), self.range(action));
                say!(language, "rule-in-reach", holds, goal, range)
            }
            Condition::GoalInReach => {
                let (goal, range) = (say!(language, "rule-goal"), self.range(action));
                say!(language, "rule-in-reach", holds, goal, range)
            }
            Condition::EnemyInSight => say!(language, "rule-enemy-in-sight", holds),
            Condition::ClearShot => say!(language, "rule-clear-shot", holds),
            Condition::BadlyWounded => say!(language, "rule-badly-wounded", holds),
            Condition::BlockedByDoor => say!(language, "rule-blocked-by-door", holds),
            Condition::Alerted => say!(language, "rule-alerted", holds),
            Condition::Carrying => say!(language, "rule-carrying", holds),
        }
    }

    /// How far a row's own move goes, as in `within charge range (5 squares)`.
    fn range(&self, action: Action) -> String {
        let language = self.language;
        let range = match (action.mode, self.level(action, Mode::Moving)) {
            (Some(Mode::Moving), Some(AbilityLevel::Basic)) => say!(language, "rule-basic-range"),
            (Some(Mode::Moving), _) => say!(language, "rule-running-range"),
            (Some(Mode::Offensive), _) if action.heading == Heading::Enemy => {
                say!(language, "rule-charge-range")
            }
            _ => say!(language, "rule-normal-range"),
        };
        say!(language, "rule-range-in-squares", range, squares = self.points(action))
    }

    fn points(&self, action: Action) -> Option<usize> {
        self.profile.map(|profile| self.rules.points(profile, &action) + self.stride)
    }

    /// What an action heads for or away from, whatever the board.
    pub(crate) fn goal(&self, action: Action) -> String {
        match action.heading {
            Heading::Enemy if action.target != Target::Nearest => {
                say!(self.language, "rule-its-prey")
            }
            Heading::Enemy | Heading::Stay | Heading::Away => say!(self.language, "rule-nearest"),
            Heading::Goal => say!(self.language, "rule-goal"),
            Heading::OwnGoal => say!(self.language, "rule-own-goal"),
            Heading::Door => say!(self.language, "rule-door"),
            Heading::Friend => say!(self.language, "rule-friend"),
        }
    }

    /// The sentence that says whom an action goes for, unless that is the nearest enemy.
    pub(crate) fn prey(&self, action: Action) -> Option<String> {
        match action.target {
            Target::Nearest => None,
            Target::Weakest => Some(say!(self.language, "rule-weakest")),
            Target::Carrier => Some(say!(self.language, "rule-carrier")),
            Target::Type(profile) => {
                Some(say!(self.language, "rule-of-type", name = self.rules.profile(profile).name))
            }
        }
    }

    /// An order, as an infinitive: the move, then the deed.
    pub(crate) fn action(&self, action: Action, goal: &str, approach: Approach) -> String {
        let (language, squares) = (self.language, self.points(action));
        let movement = match (action.heading, approach) {
            (Heading::Stay, _) => say!(language, "rule-stay"),
            (Heading::Away, _) => say!(language, "rule-move-away", squares),
            (_, Approach::StillInContact) => say!(language, "rule-stay-in-contact", goal),
            (_, Approach::StillOnGoal) => say!(language, "rule-stay-on-goal", goal),
            (_, Approach::IntoContact) => say!(language, "rule-move-into-contact", goal),
            _ => say!(language, "rule-move-towards", goal, squares),
        };
        let stays = matches!(approach, Approach::StillInContact | Approach::StillOnGoal);
        let runs = action.mode == Some(Mode::Moving) && action.heading != Heading::Stay && !stays;
        let movement = if runs { self.using(movement, action, Mode::Moving) } else { movement };
        let in_contact = matches!(approach, Approach::IntoContact | Approach::StillInContact);
        match self.deed(action, in_contact) {
            Some(deed) => say!(language, "rule-move-then", movement, deed),
            None => movement,
        }
    }

    pub(crate) fn deed(&self, action: Action, in_contact: bool) -> Option<String> {
        let language = self.language;
        if action.sacrifice {
            let wounds = self.profile.map(|profile| usize::from(profile.sacrifice));
            return Some(match action.heading {
                Heading::Door => say!(language, "rule-sacrifice-at-door"),
                _ => say!(language, "rule-sacrifice", in_contact, wounds),
            });
        }
        let range = self.profile.map(|profile| usize::from(profile.range));
        let deed = match action.mode {
            Some(Mode::Moving) => return None,
            Some(Mode::Offensive) => say!(language, "rule-strike", in_contact),
            Some(Mode::Firing) => say!(language, "rule-fire", squares = range),
            Some(Mode::Defensive) => say!(language, "rule-guard"),
            None => say!(language, "rule-auto", squares = range),
        };
        Some(match action.mode {
            Some(mode) => self.using(deed, action, mode),
            None => say!(language, "rule-with-choice", deed, choice = action.ability.word()),
        })
    }

    /// A move or a deed, with the ability that it uses.
    pub(crate) fn using(&self, deed: String, action: Action, mode: Mode) -> String {
        let language = self.language;
        match self.level(action, mode) {
            Some(level) => {
                let ability = ability_name(language, mode, level);
                say!(language, "rule-with-ability", deed, ability)
            }
            None => say!(language, "rule-with-choice", deed, choice = action.ability.word()),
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

fn comparison(
    language: Language,
    quantity: Quantity,
    relation: Relation,
    number: u16,
    holds: bool,
) -> String {
    let relation = match (relation, holds) {
        (Relation::Below, true) | (Relation::AtLeast, false) => "below",
        (Relation::AtMost, true) | (Relation::Above, false) => "at-most",
        (Relation::AtLeast, true) | (Relation::Below, false) => "at-least",
        (Relation::Above, true) | (Relation::AtMost, false) => "above",
        (Relation::Equal, true) => "equal",
        (Relation::Equal, false) => "unequal",
    };
    if quantity == Quantity::Round {
        return say!(language, "rule-round", relation, number);
    }
    let amount = say!(language, "rule-amount", relation, number);
    say!(language, "rule-compares", quantity = quantity.word(), amount)
}

/// As in `Basic Strike`.
pub(crate) fn ability_name(language: Language, mode: Mode, level: AbilityLevel) -> String {
    let (basic, level) =
        (level == AbilityLevel::Basic, say!(language, "rule-level", level = level.word()));
    say!(language, "rule-ability", mode = mode.word(), level, basic)
}

/// What an ability does, as in `SR +1, 2 wounds`.
pub(crate) fn ability_effect(language: Language, mode: Mode, ability: Ability) -> String {
    let Ability { sr, damage, attacks, riposte, movement } = ability;
    let effect = match mode {
        Mode::Moving => return say!(language, "rule-stride", squares = movement),
        Mode::Defensive if riposte == 0 && sr != 0 => {
            return say!(language, "rule-sr", change = signed(sr));
        }
        Mode::Defensive => say!(language, "rule-parry", riposte),
        Mode::Offensive | Mode::Firing => {
            say!(language, "rule-attacks", attacks, wounds = damage)
        }
    };
    match sr {
        0 => effect,
        _ => say!(language, "rule-at-sr", effect, change = signed(sr)),
    }
}
