//! Events in a few words each, for tests to compare.

use crate::board::{Area, DoorId, FigureId, Id};
use crate::game::{DrawMoment, Event, Game, Observer};
use crate::rules::{CardId, Mode, Rules, Side};

/// How each figure type is drawn: Griffons in capitals, Scorpions in small letters.
pub(super) const LETTERS: [(char, &str, Side); 5] = [
    ('S', "seneschal", Side::Griffon),
    ('P', "purifier", Side::Griffon),
    ('a', "aberration", Side::Scorpion),
    ('h', "hybrid", Side::Scorpion),
    ('f', "pest", Side::Scorpion),
];

/// A figure's letter, with its number if there are several of its type.
pub(super) fn name(rules: &Rules, id: FigureId) -> String {
    let figure = rules.figure(id);
    let (letter, ..) = LETTERS.iter().find(|(_, key, _)| *key == rules.profile_of(id).key).unwrap();
    let alone = rules.roster.iter().filter(|other| other.profile == figure.profile).count() == 1;
    if alone { letter.to_string() } else { format!("{letter}{}", figure.number) }
}

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) lines: Vec<String>,
    pub(super) activated: Vec<String>,
}

impl Observer for Transcript {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        match event {
            Event::Activated { figure } => self.activated.push(name(game.rules, figure)),
            _ => self.lines.extend(describe(event, game)),
        }
    }
}

fn describe(event: Event, game: &Game<'_>) -> Option<String> {
    let rules = game.rules;
    let who = |figure: FigureId| name(rules, figure);
    let place = |figure: FigureId| game.board.base(figure).place;
    let door_name = |door: DoorId| rules.map.terrain.door_squares(door)[0];
    let title = |card: CardId| &rules.card(card).key;
    Some(match event {
        Event::ReinforcementRolled { figure, returns, .. } => {
            format!("{} {}", who(figure), if returns { "returns" } else { "stays lost" })
        }
        Event::EntranceRolled { figure, entrance } => {
            format!("{} waits at {}", who(figure), rules.map.entrance(entrance).digit)
        }
        Event::Entered { figure } => format!("{} enters at {}", who(figure), place(figure)),
        Event::Healed { figure, wounds } => format!("{} heals {wounds}", who(figure)),
        Event::Moved { figure, opened, .. } => {
            let doors = opened.iter().map(|door| format!(", opening {}", door_name(door)));
            format!("{} moves to {}{}", who(figure), place(figure), String::from_iter(doors))
        }
        Event::ObjectiveTaken { figure, objective } => {
            format!("{} takes objective {}", who(figure), rules.map.terrain.marker(objective))
        }
        Event::Escaped { figure } => format!("{} escapes", who(figure)),
        Event::Reached { figure, place: Area::Named(place) } => {
            format!("{} reaches {}", who(figure), rules.map.places[place.index()])
        }
        Event::ItemTaken { figure, .. } => format!("{} picks the item up", who(figure)),
        Event::ItemDropped { square, .. } => format!("the item drops on {square}"),
        Event::ItemDelivered { figure, .. } => format!("{} delivers it", who(figure)),
        Event::HoldChecked { manned: true, contested: false, .. } => "the round counts".to_owned(),
        Event::TaskDone { task } if !rules.mission.task(task).key.starts_with("mission.") => {
            format!("{} is done", rules.mission.task(task).key)
        }
        Event::TriggerWentOff { trigger, success, .. } => {
            let key = &rules.mission.trigger(trigger).key;
            format!("{key} {}", if success { "goes off" } else { "fails" })
        }
        Event::Unlocked { lock } => format!("{} is unlocked", rules.map.locks[lock.index()]),
        Event::Brought { group } => format!("{} is brought", rules.mission.group(group).key),
        Event::StanceTaken { figure, level } => format!("{} guards ({level})", who(figure)),
        Event::BonusSettled { figure, bonus: bonus @ 1.. } => {
            format!("{} gains {bonus}", who(figure))
        }
        Event::ActionCardSpent { on, points, .. } => format!("a {points} is spent on {}", who(on)),
        Event::Tested { figure, against, mode, sr, success, .. } => {
            let verb = match (mode, success) {
                (Mode::Offensive, true) => "strikes",
                (Mode::Firing, true) => "shoots",
                (Mode::Defensive, true) => "parries",
                (Mode::Defensive, false) => "fails to parry",
                _ => "misses",
            };
            format!("{} {verb} {} at SR {sr}", who(figure), who(against))
        }
        Event::RerollSpent => "re-roll".to_owned(),
        Event::Wounded { figure, wounds, .. } => format!("{} takes {wounds}", who(figure)),
        Event::Sacrificed { figure } => format!("{} sacrifices itself", who(figure)),
        Event::DoorDestroyed { door } => format!("door {} is destroyed", door_name(door)),
        Event::Removed { figure, .. } => format!("{} falls", who(figure)),
        Event::CardDrawn { card, moment } => match moment {
            DrawMoment::FirstContact => format!("contact draws {}", title(card)),
            DrawMoment::FirstBlood => format!("blood draws {}", title(card)),
        },
        Event::CardPlayed { card, on } => match on {
            Some(figure) => format!("{} on {}", title(card), who(figure)),
            None => format!("{} is played", title(card)),
        },
        Event::Turned { figure } => format!("{} turns", who(figure)),
        Event::Ended { outcome } => format!("the end: {}", outcome.word()),
        _ => return None,
    })
}
