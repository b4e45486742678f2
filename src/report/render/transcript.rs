//! A recorded game as plain text: its log, and the board as each round starts.

use itertools::Itertools;

use super::check;
use super::text::{paragraph, paragraphs};
use crate::board::Square;
use crate::game::{Event, Item};
use crate::report::content::replay::Commentary;
use crate::report::wording::text::one_line;
use crate::report::wording::{Rulebook, say};
use crate::rules::{Rules, Side, Tile};
use crate::study::{Piece, Scene};

pub(super) fn transcript(game: &Commentary<'_>) -> String {
    let figures =
        game.letters().iter().map(|(letter, _, name)| format!("{letter} {name}")).join(", ");
    let figures = say!(game, "replay-text-figures", figures);
    let legend = [figures, say!(game, "replay-text-symbols"), game.reading.clone()];
    // The other tables are the solo rules' own, and each order quotes its row.
    let house_rules = game.reactions().into_iter().filter(|table| table.is_house_rule);
    let house_rules: String = house_rules.map(|table| check::reactions(game, &table)).collect();
    let head = paragraph(&game.title) + &paragraph(&game.player);
    [head, check::mission(game) + &house_rules, paragraphs(&legend), log(game)].join("\n")
}

fn log(game: &Commentary<'_>) -> String {
    let mut text = say!(game, "replay-set-up") + "\n";
    let mut indent: &str = "  ";
    for line in &game.lines {
        let board = || board(game, &line.moment.scene);
        let (before, later) = match line.moment.event {
            Some(Event::RoundBegan) => ("\n".to_owned(), "  "),
            Some(Event::InitiativeWon { .. }) => (format!("\n{}\n  ", board()), indent),
            Some(Event::Activated { .. }) => ("  ".to_owned(), "      "),
            Some(Event::HoldChecked { .. }) => ("  ".to_owned(), "  "),
            Some(Event::Ended { .. }) => (format!("\n{}\n", board()), indent),
            _ => (indent.to_owned(), indent),
        };
        indent = later;
        text += &format!("{before}{}\n", one_line(&line.text));
        text.extend(line.orders.iter().map(|one| format!("{indent}  {}\n", one_line(&one.text))));
    }
    text
}

/// A badge's width to a square, with the figures' health and the current task under it.
fn board(book: &Rulebook<'_>, scene: &Scene) -> String {
    let (rules, layout) = (book.rules, book.rules.map.layout());
    let badge = |piece: &Piece| book.badge(piece.figure, piece.side);
    let width = scene.pieces.iter().map(|piece| badge(piece).len()).fold(2, usize::max);
    let cell = |square: Square| {
        let piece = scene.pieces.iter().find(|piece| piece.base.covers(square));
        let drawn = piece.map_or_else(|| symbol(rules, scene, square).to_string(), badge);
        match rules.map.tile(square) {
            Tile::Wall => drawn.repeat(width),
            // To the right, or it would read as part of the number in a badge before it.
            Tile::Entrance(_) if drawn.len() == 1 => format!("{drawn:>width$}"),
            _ => format!("{drawn:width$}"),
        }
    };
    // Names of two letters would run together, so only every other one is written.
    let column = |x: usize| {
        if x < 26 || x.is_multiple_of(2) { Square::column_name(x) } else { String::new() }
    };
    let ruler: String = (0..layout.width).map(|x| format!("{:width$}", column(x))).collect();
    let mut text = format!("     {}\n", ruler.trim_end());
    for y in 0..layout.height {
        let row: String = (0..layout.width).map(|x| cell(Square::new(x, y))).collect();
        text += &format!("{:>4} {}\n", y + 1, row.trim_end());
    }
    let healths = Side::ALL.into_iter().filter_map(|side| {
        let pieces = scene.pieces.iter().filter(|piece| piece.side == side);
        let healths = pieces.map(|piece| format!("{} {}", badge(piece), piece.health)).join(", ");
        (!healths.is_empty()).then(|| say!(book, "replay-text-health", side, healths))
    });
    let task = book.current_task(scene).map(|task| say!(book, "replay-text-task", task));
    // A lone hand is easily followed in the log, but two are not.
    let hands = rules.action_cards.scorpions.then(|| book.hands(scene));
    let notes = healths.chain(hands).chain(task);
    text.extend(notes.map(|note| format!("     {}\n", one_line(&note))));
    text
}

/// What shows on a square with no figure.
fn symbol(rules: &Rules, scene: &Scene, square: Square) -> char {
    let (terrain, progress) = (&rules.map.terrain, &scene.progress);
    let is_untaken = progress.untaken.iter().any(|marker| terrain.marker(marker) == square);
    match (rules.map.tile(square), terrain.door_at(square)) {
        _ if progress.item == Some(Item::Lies(square)) => '!',
        (_, Some(door)) if terrain.doors_of(scene.locks).contains(door) => '=',
        (_, Some(door)) if !scene.closed_doors.contains(door) => '/',
        (Tile::Objective, _) if !is_untaken => '.',
        (Tile::Start, _) => '.',
        (tile, _) => tile.symbol(),
    }
}
