//! `[places]` and `[locks]`: the squares and doors of the map that a mission names.

use crate::board::{Area, AreaId, DoorId, Grid, Id, Layout, MAX_LOCKS, MAX_SIDE, Set, Square};
use crate::rules::Map;
use crate::scenario::schema::{Entry, position_of};
use crate::scenario::toml::{Result, shorten};

/// The places that every map has, with the sign that draws them.
const DRAWN: [(&str, Area, char); 2] = [("start", Area::Start, 'G'), ("exit", Area::Exit, 'X')];

/// The squares of each place, by [`AreaId`].
pub(super) fn places(table: &Entry<'_>, layout: &Layout) -> Result<Vec<Grid>> {
    table.named::<AreaId>()?.iter().map(|entry| place(entry, layout)).collect()
}

fn place(entry: &Entry<'_>, layout: &Layout) -> Result<Grid> {
    if let Some(index) = position_of(entry.key.last(), &DRAWN.map(|(name, ..)| name)) {
        let problem = format!("this name always stands for the `{}` squares", DRAWN[index].2);
        return Err(entry.error(problem).help("give the place another name"));
    }
    let parts = entry.items()?.into_iter().map(|item| squares(&item, layout));
    let place: Grid = parts.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    if place.is_empty() {
        let remedy = "name a floor square, as in \"C4\"; a rectangle leaves out walls and doors";
        return Err(entry.error("the place is empty").help(remedy));
    }
    Ok(place)
}

/// One square, or the floor between two corners.
fn squares(item: &Entry<'_>, layout: &Layout) -> Result<Vec<Square>> {
    let wanted = "a square or a rectangle between quotes, as in \"C4\" or \"B2:D5\"";
    let text = item.text().map_err(|_| item.mismatch(wanted))?;
    let square = |name: &str| square_named(item, name, layout, wanted);
    let Some((first, last)) = text.split_once(':') else {
        let square = square(&text)?;
        if !layout.floor.contains(square) {
            return Err(item.error(format!("{square} is a wall")).help(SEE_THE_BOARD));
        }
        return Ok(vec![square]);
    };
    let (first, last) = (square(first)?, square(last)?);
    let spans = |axis: fn(Square) -> usize, square: Square| {
        (axis(first).min(axis(last))..=axis(first).max(axis(last))).contains(&axis(square))
    };
    let floor = layout.floor.without(&layout.door_squares);
    Ok(floor.iter().filter(|&at| spans(Square::x, at) && spans(Square::y, at)).collect())
}

const SEE_THE_BOARD: &str = "columns count from A and rows from 1, walls included: A1 is top left";

fn square_named(item: &Entry<'_>, name: &str, layout: &Layout, wanted: &str) -> Result<Square> {
    let name = name.trim().to_ascii_uppercase();
    let digits = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let column = &name[..name.len() - digits.len()];
    if column.is_empty() || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(item.mismatch(wanted));
    }
    let x = (0..MAX_SIDE).position(|x| Square::column_name(x) == column);
    let y = digits.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
    match x.zip(y) {
        Some((x, y)) if x < layout.width && y < layout.height => Ok(Square::new(x, y)),
        _ => {
            let last = Square::new(layout.width - 1, layout.height - 1);
            let error = item.error(format!("{} is off the map", shorten(&name)));
            Err(error.help(format!("the squares run from A1 to {last}")))
        }
    }
}

/// The doors of each lock, by [`LockId`](crate::board::LockId).
pub(super) fn locks(table: &Entry<'_>, layout: &Layout) -> Result<Vec<Set<DoorId>>> {
    let (entries, doors) = (table.named_up_to(MAX_LOCKS)?, layout.doors());
    let mut locks: Vec<Set<DoorId>> = Vec::new();
    for entry in &entries {
        let mut lock: Set<DoorId> = Set::EMPTY;
        for item in entry.items()? {
            let (square, door) = door_named(&item, layout, &doors)?;
            if let Some(other) = locks.iter().position(|other| other.contains(door)) {
                let problem = format!("the door at {square} is in `{}` too", entries[other].key);
                return Err(item.error(problem).help("a door has one lock; take it out of one"));
            }
            lock.insert(door);
        }
        locks.push(lock);
    }
    Ok(locks)
}

fn door_named(
    item: &Entry<'_>,
    layout: &Layout,
    doors: &[Vec<Square>],
) -> Result<(Square, DoorId)> {
    let wanted = "one square of a door, between quotes, as in \"C4\"";
    let name = item.text().map_err(|_| item.mismatch(wanted))?;
    let square = square_named(item, &name, layout, wanted)?;
    let Some(door) = doors.iter().position(|door| door.contains(&square)) else {
        let nearest = layout.door_squares.iter().min_by_key(|door| door.length_to(square));
        return Err(item.error(format!("{square} is not a door")).help(match nearest {
            Some(nearest) => format!("the nearest door is at {nearest}"),
            None => "draw one on the map, with `+`".to_owned(),
        }));
    };
    Ok((square, DoorId::new(door)))
}

/// The place that an entry names. `start` and `exit` may have no square.
pub(super) fn place_named(entry: &Entry<'_>, map: &Map) -> Result<Area> {
    let own = map.places.iter().map(String::as_str);
    let names: Vec<&str> = own.chain(DRAWN.map(|(name, ..)| name)).collect();
    let index = entry.choice("place", &names).map_err(|error| {
        let text = entry.clone().unnoted().text().unwrap_or_default();
        if square_named(entry, text.split(':').next().unwrap_or(""), map.layout(), "").is_ok() {
            return error.help("give these squares a name under [places], and write it here");
        }
        error
    })?;
    Ok(match index.checked_sub(map.places.len()) {
        Some(drawn) => DRAWN[drawn].1,
        None => Area::Named(AreaId::new(index)),
    })
}

/// Refuses the use of `start` or `exit` on a map that does not draw it.
pub(super) fn check_drawn(entry: &Entry<'_>, place: Area, map: &Map) -> Result<()> {
    match DRAWN.iter().find(|&&(_, area, _)| area == place && map.layout().area(area).is_empty()) {
        Some((name, _, sign)) => Err(entry
            .error(format!("the map has no {name}"))
            .help(format!("mark one with `{sign}`, or name another place"))),
        None => Ok(()),
    }
}
