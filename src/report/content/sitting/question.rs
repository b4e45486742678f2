//! What a person is asked, with every answer that is legal and its chance of success.

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;

use crate::board::{Id, Square};
use crate::game::{Attack, Choice, Deed, Game, Outcome};
use crate::report::content::narration::Line;
use crate::report::content::recording::{At, at};
use crate::report::wording::{Rulebook, say};
use crate::rules::{AbilityLevel, Mode, Side};
use crate::study::{CardOffer, Prompt, Turn};

#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Question {
    /// The Griffons that may go, and the one that would by habit.
    Order {
        griffons: Vec<Menu>,
        called: usize,
    },
    Card {
        text: String,
        attacker: usize,
        victim: usize,
        shot: bool,
        cards: Vec<CardAnswer>,
    },
    Over {
        won: bool,
        text: String,
    },
}

/// All that one Griffon may do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Menu {
    figure: usize,
    deeds: Vec<MenuDeed>,
    squares: Vec<MenuSquare>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MenuSquare {
    at: At,
    /// It is further than a walk.
    is_far: bool,
    /// Among the menu's, the attacks first.
    deeds: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MenuDeed {
    #[cfg_attr(test, ts(type = "string"))]
    deed: Deed,
    victim: Option<usize>,
    is_shot: bool,
    text: String,
    /// The best first.
    abilities: Vec<MenuAbility>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MenuAbility {
    #[cfg_attr(test, ts(type = "string"))]
    level: AbilityLevel,
    text: String,
    /// That one of its tests passes, before any card or parry.
    chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CardAnswer {
    points: Option<u8>,
    text: String,
    chance: f64,
}

impl Question {
    pub(super) fn of(book: &Rulebook<'_>, prompt: &Prompt<'_>, lines: &[Line<'_>]) -> Self {
        match *prompt {
            Prompt::Order { ref game, called } => {
                let turns = Turn::ready(game).iter().flat_map(|one| Turn::of(game, one.index()));
                let griffons = turns.map(|turn| Menu::of(book, &turn)).collect();
                Self::Order { griffons, called: called.index() }
            }
            Prompt::Card(CardOffer { attack, hinders, ref chances }) => {
                let Attack { figure, against, mode, sr } = attack;
                let side = if hinders { Side::Scorpion } else { Side::Griffon };
                let (who, enemy) =
                    (book.name_on(figure, side), book.name_on(against, side.other()));
                let answer = |&(points, chance): &(Option<u8>, f64)| {
                    let text = say!(book, "sitting-card", points = points.unwrap_or(0), hinders);
                    CardAnswer { points, text, chance }
                };
                let shot = mode == Mode::Firing;
                Self::Card {
                    text: say!(book, "sitting-card-question", who, enemy, shot, sr, hinders),
                    attacker: figure.index(),
                    victim: against.index(),
                    shot,
                    cards: chances.iter().map(answer).collect(),
                }
            }
            Prompt::Over(outcome) => {
                let ending = lines.last().expect("an ending is always told");
                Self::Over { won: outcome == Outcome::Win, text: ending.text.clone() }
            }
        }
    }
}

impl Menu {
    fn of(book: &Rulebook<'_>, turn: &Turn<'_>) -> Self {
        let (game, figure) = (&turn.game, turn.activation.figure);
        let mut deeds: Vec<Choice> = Vec::new();
        let mut squares: IndexMap<Square, MenuSquare> = IndexMap::new();
        for choice in turn.choices().into_iter().sorted_by_key(|one| one.victim.is_none()) {
            let is_alike =
                |known: &Choice| (known.deed, known.victim) == (choice.deed, choice.victim);
            let index = deeds.iter().position(is_alike).unwrap_or(deeds.len());
            deeds.extend((index == deeds.len()).then_some(choice));
            let new = || MenuSquare { at: at(choice.to), is_far: true, deeds: Vec::new() };
            let square = squares.entry(choice.to).or_insert_with(new);
            square.is_far &= choice.deed != Deed::Guard;
            square.deeds.push(index);
        }
        let worded = |choice: &Choice| {
            let mode = choice.deed.mode();
            let ability = |&level: &AbilityLevel| {
                let ability = book.ability_name(mode, level);
                let effect = book.ability_effect(mode, level);
                let text = say!(book, "sitting-ability", ability, effect);
                let sr = game.sr(figure, mode, game.rules.ability(mode, level));
                MenuAbility { level, text, chance: game.chance(figure, sr) }
            };
            MenuDeed {
                deed: choice.deed,
                victim: choice.victim.map(Id::index),
                is_shot: choice.deed == Deed::Shoot,
                text: deed_text(book, game, choice),
                abilities: turn.abilities(choice.deed).iter().rev().map(ability).collect(),
            }
        };
        let deeds = deeds.iter().map(worded).collect();
        Self { figure: figure.index(), deeds, squares: squares.into_values().collect() }
    }
}

pub(super) fn deed_text(book: &Rulebook<'_>, game: &Game<'_>, choice: &Choice) -> String {
    let enemy = choice.victim.map(|one| book.name_on(one, Side::Scorpion)).unwrap_or_default();
    let parries = choice.victim.is_some_and(|victim| game.stance(victim).is_some());
    match choice.deed {
        Deed::Guard => say!(book, "sitting-guard"),
        Deed::Run => say!(book, "sitting-run"),
        Deed::Strike => say!(book, "sitting-strike", enemy, parries),
        Deed::Shoot => say!(book, "sitting-shoot", enemy),
        Deed::Sacrifice => say!(book, "sitting-sacrifice"),
    }
}
