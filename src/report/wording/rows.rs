//! The rows of reaction tables and policies, as a person would say them.

use crate::rules::{AbilityChoice, Action, Clause, Condition, Heading, Row};

pub(crate) fn conditions(row: &Row) -> String {
    let say = |&Clause { query, negated }: &Clause| {
        let crate::rules::Query::Holds(condition) = query else { return "a house rule" };
        let [holds, fails] = match condition {
            Condition::Alerted => ["alerted", "not alerted"],
            Condition::Carrying => ["carrying", "not carrying"],
            Condition::Always => ["otherwise", "never"],
            Condition::Engaged => ["engaged", "not engaged"],
            Condition::EnemyInReach => {
                ["an enemy is in charge range", "no enemy is in charge range"]
            }
            Condition::GoalInReach => ["the goal is in reach", "the goal is out of reach"],
            Condition::EnemyInSight => ["an enemy is in sight", "no enemy is in sight"],
            Condition::ClearShot => ["it has a clear shot", "it has no clear shot"],
            Condition::BadlyWounded => ["badly wounded", "not badly wounded"],
            Condition::BlockedByDoor => ["a closed door bars the way", "no door bars the way"],
        };
        if negated { fails } else { holds }
    };
    row.when.iter().map(say).collect::<Vec<&str>>().join(" and ")
}

pub(crate) fn action(Action { heading, mode, ability, sacrifice, .. }: Action) -> String {
    let movement = match heading {
        Heading::Stay => "stay",
        Heading::Enemy => "head for the nearest enemy",
        Heading::Away => "pull away",
        Heading::Goal => "head for the goal",
        Heading::OwnGoal => "head for its own objective",
        Heading::Door => "head for the door",
    };
    let mode =
        mode.map_or("then strike, fire or guard".to_owned(), |mode| format!("in {mode} mode"));
    let ability = match ability {
        AbilityChoice::D6 => " (d6 for the ability)",
        AbilityChoice::Basic | AbilityChoice::Best => "",
    };
    format!("{movement}, {mode}{ability}{}", if sacrifice { ", and sacrifice itself" } else { "" })
}
