//! A recorded game as plain text: its log, and the board as each round starts.

use super::paragraphs::paragraph;
use crate::board::{FigureId, Id, Square};
use crate::game::Event;
use crate::report::content::narration::{narrate, outcome_in_words};
use crate::report::wording::text::one_line;
use crate::rules::{Rules, Side, Tile};
use crate::scenario::{Scenario, Variant};
use crate::study::{Findings, Happening, Replay, Scene};

/// Two letters for each figure of the roster: capitals for Griffons, small ones for Scorpions.
pub(crate) fn badges(rules: &Rules) -> Vec<String> {
    let mut initials: Vec<(char, usize)> = Vec::new();
    let mut badges: Vec<String> = Vec::new();
    for figure in &rules.roster {
        let name = deunicode::deunicode(&rules.profile(figure.profile).name);
        let letters = name.chars().filter(char::is_ascii_alphabetic).chain('a'..='z');
        let case = if figure.side == Side::Griffon {
            char::to_ascii_uppercase
        } else {
            char::to_ascii_lowercase
        };
        let is_free = |letter: &char| {
            initials
                .iter()
                .all(|&(taken, owner)| taken != *letter || owner == figure.profile.index())
        };
        let initial = letters.map(|letter| case(&letter)).find(is_free).unwrap_or('?');
        initials.push((initial, figure.profile.index()));
        badges.push(format!(
            "{initial}{}",
            char::from_digit(figure.number.into(), 36).unwrap_or('?')
        ));
    }
    badges
}

/// Which game this is.
pub(crate) fn heading(scenario: &Scenario, replay: &Replay, seed: u64) -> String {
    let Replay { variant, contender, game, .. } = replay;
    let variant = if variant.name == Variant::BASELINE {
        String::new()
    } else {
        format!(", variant “{}”", variant.name)
    };
    one_line(&format!("{}{variant}: game {game} of seed {seed}, with {}", scenario.name, contender))
}

pub(crate) fn ending(replay: &Replay) -> String {
    format!("{}, in round {}.", outcome_in_words(replay.outcome), replay.rounds())
}

const MAP_LEGEND: &str = "Closed door +, open door /, objective *, exit X, entrances 1-9.";

pub(crate) fn transcript(findings: &Findings<'_>, replay: &Replay) -> String {
    let heading = paragraph(&heading(findings.scenario, replay, findings.seed));
    let legend = paragraph(&format!("{} {MAP_LEGEND}", legend(&replay.variant.rules)));
    format!("{heading}{legend}\n{}", log(replay))
}

fn log(replay: &Replay) -> String {
    let rules = &replay.variant.rules;
    let mut text = "Set-up\n".to_owned();
    let mut indent: &str = "  ";
    for line in narrate(replay) {
        let (words, scene) = (one_line(&line.text), &line.moment.scene);
        match line.moment.happening {
            Happening::Event(Event::RoundBegan) => {
                text += &format!("\n{words}\n");
                indent = "  ";
            }
            Happening::Event(Event::InitiativeWon { .. }) => {
                text += &format!("\n{}\n  {words}\n", board(rules, scene))
            }
            Happening::Event(Event::Activated { .. }) => {
                text += &format!("  {words}\n");
                indent = "      ";
            }
            Happening::Event(Event::Ended { .. }) => {
                text += &format!("\n{}\n{}\n", board(rules, scene), ending(replay))
            }
            _ => text += &format!("{indent}{words}\n"),
        }
        text.extend(line.orders.iter().map(|order| format!("{indent}  {}\n", order.text())));
    }
    text
}

/// Two letters to a square, with the figures' health beside it.
fn board(rules: &Rules, scene: &Scene) -> String {
    let (badges, layout, terrain) = (badges(rules), rules.map.layout(), &rules.map.terrain);
    let badge = |figure: FigureId| &badges[figure.index()];
    let square = |square: Square| {
        if let Some(piece) = scene.pieces.iter().find(|piece| piece.base.covers(square)) {
            return badge(piece.figure).clone();
        }
        let is_open =
            terrain.door_at(square).is_some_and(|door| !scene.closed_doors.contains(door));
        match rules.map.tile(square) {
            Tile::Wall => "##".to_owned(),
            Tile::Door if is_open => "/ ".to_owned(),
            Tile::Objective if !scene.untaken.iter().any(|one| terrain.marker(one) == square) => {
                ". ".to_owned()
            }
            Tile::Start => ". ".to_owned(),
            tile => format!("{} ", tile.symbol()),
        }
    };
    // Names of two letters would run together, so only every other one is written.
    let column = |x: usize| {
        if x < 26 || x.is_multiple_of(2) { Square::column_name(x) } else { String::new() }
    };
    let ruler: String = (0..layout.width).map(|x| format!("{:<2}", column(x))).collect();
    let mut text = format!("     {}\n", ruler.trim_end());
    for y in 0..layout.height {
        let row: String = (0..layout.width).map(|x| square(Square::new(x, y))).collect();
        text += &format!("{:>4} {}\n", y + 1, row.trim_end());
    }
    for side in [Side::Griffon, Side::Scorpion] {
        let pieces = scene.pieces.iter().filter(|piece| piece.side == side);
        let healths: Vec<String> =
            pieces.map(|piece| format!("{} {}", badge(piece.figure), piece.health)).collect();
        if !healths.is_empty() {
            text += &format!("     Health, {side}s: {}\n", healths.join(", "));
        }
    }
    text
}

/// What the letters on the board stand for.
pub(crate) fn legend(rules: &Rules) -> String {
    let badges = badges(rules);
    let firsts = rules.roster.iter().zip(&badges).filter(|(figure, _)| figure.number == 1);
    let types = firsts
        .map(|(figure, badge)| format!("{} {}", &badge[..1], rules.profile(figure.profile).name));
    format!("On the board: {}.", types.collect::<Vec<String>>().join(", "))
}
