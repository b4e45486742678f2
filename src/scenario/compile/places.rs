//! `[places]` and `[locks]`: the squares and doors of the map that a mission names.

use crate::board::{Area, AreaId, DoorId, Grid, Id, Layout, MAX_SIDE, Set, Square};
use crate::rules::Map;
use crate::scenario::schema::{Entry, position_of};
use crate::scenario::toml::{Result, ScenarioError, all, fault, shorten};
use crate::wording::phrase;

const MAX_LOCKS: usize = 8;
/// The places that every map has, with the sign that draws them.
pub(crate) const DRAWN: [(&str, Area, char); 2] =
    [("start", Area::Start, 'G'), ("exit", Area::Exit, 'X')];

/// The squares of each place, by [`AreaId`].
pub(super) fn places(table: &Entry<'_>, layout: &Layout) -> Result<Vec<Grid>> {
    all(table.named(AreaId::LIMIT)?.iter().map(|entry| place(entry, layout)))
}

fn place(entry: &Entry<'_>, layout: &Layout) -> Result<Grid> {
    if let Some(index) = position_of(entry.key.last(), &DRAWN.map(|(name, ..)| name)) {
        return Err(entry.error(fault!("fault-drawn-name", sign = DRAWN[index].2.to_string())));
    }
    let place: Grid = entry.each(|item| squares(item, layout))?.into_iter().flatten().collect();
    entry.refuse_if(place.is_empty(), || fault!("fault-empty-place"))?;
    Ok(place)
}

/// One square, or the floor between two corners.
fn squares(item: &Entry<'_>, layout: &Layout) -> Result<Vec<Square>> {
    let mismatch = || item.mismatch(phrase!("wanted-squares"));
    let text = item.text().map_err(|_| mismatch())?;
    let square = |name: &str| square_named(item, name, layout)?.ok_or_else(mismatch);
    let Some((first, last)) = text.split_once(':') else {
        let square = square(&text)?;
        item.refuse_if(!layout.floor.contains(square), || fault!("fault-wall", square).on(square))?;
        return Ok(vec![square]);
    };
    let (first, last) = (square(first)?, square(last)?);
    let spans = |axis: fn(Square) -> usize, square: Square| {
        (axis(first).min(axis(last))..=axis(first).max(axis(last))).contains(&axis(square))
    };
    let floor = layout.floor.without(&layout.door_squares);
    Ok(floor.iter().filter(|&at| spans(Square::x, at) && spans(Square::y, at)).collect())
}

/// The column and the row of what is written like a square. They may lie off any map.
fn coordinates(name: &str) -> Option<(usize, usize)> {
    let name = name.trim().to_ascii_uppercase();
    let digits = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let column = &name[..name.len() - digits.len()];
    if column.is_empty() || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let x = (0..MAX_SIDE).position(|x| Square::column_name(x) == column);
    let y = digits.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
    Some((x.unwrap_or(MAX_SIDE), y.unwrap_or(MAX_SIDE)))
}

/// The two ends of `B2:D5`, or `C4` twice.
pub(crate) fn corners(text: &str) -> Option<[Square; 2]> {
    let square = |name: &str| {
        coordinates(name).filter(|&(x, y)| x.max(y) < MAX_SIDE).map(|(x, y)| Square::new(x, y))
    };
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    Some([square(first)?, square(last)?])
}

/// None if this is not written like a square.
fn square_named(item: &Entry<'_>, name: &str, layout: &Layout) -> Result<Option<Square>> {
    let Some((x, y)) = coordinates(name) else { return Ok(None) };
    if x < layout.width && y < layout.height {
        return Ok(Some(Square::new(x, y)));
    }
    let (square, last) =
        (name.trim().to_uppercase(), Square::new(layout.width - 1, layout.height - 1));
    Err(item.error(fault!("fault-off-the-map", square = shorten(&square), last)))
}

/// The doors of each lock, by [`LockId`](crate::board::LockId).
pub(super) fn locks(table: &Entry<'_>, layout: &Layout) -> Result<Vec<Set<DoorId>>> {
    let (entries, doors) = (table.named(MAX_LOCKS)?, layout.doors());
    let mut locks: Vec<Set<DoorId>> = vec![Set::EMPTY; entries.len()];
    let mut add = |lock: usize, item: &Entry<'_>| {
        let mismatch = || item.mismatch(phrase!("wanted-door"));
        let name = item.text().map_err(|_| mismatch())?;
        let square = square_named(item, &name, layout)?.ok_or_else(mismatch)?;
        let door = doors.iter().position(|door| door.contains(&square)).map(DoorId::new);
        let door = door.ok_or_else(|| item.error(not_a_door(square, layout)))?;
        if let Some(other) = locks[..lock].iter().position(|other| other.contains(door)) {
            let fault = fault!("fault-two-locks", square, other = entries[other].key);
            return Err(item.error(fault).on(square));
        }
        locks[lock].insert(door);
        Ok(())
    };
    all(entries.iter().enumerate().map(|(lock, entry)| entry.each(|item| add(lock, item))))?;
    Ok(locks)
}

fn not_a_door(square: Square, layout: &Layout) -> ScenarioError {
    let fault = fault!("fault-not-a-door", square).on(square);
    match layout.door_squares.iter().min_by_key(|door| door.length_to(square)) {
        Some(nearest) => fault.help(phrase!("help-nearest-door", square = nearest)),
        None => fault,
    }
}

/// The place that an entry names. `start` and `exit` may have no square.
pub(super) fn place_named(entry: &Entry<'_>, map: &Map) -> Result<Area> {
    let own = map.places.iter().map(String::as_str);
    let names: Vec<&str> = own.chain(DRAWN.map(|(name, ..)| name)).collect();
    let index = entry.choice("place", &names).map_err(|error| {
        let text = entry.clone().unnoted().text().unwrap_or_default();
        let corner = text.split(':').next().unwrap_or("");
        if matches!(square_named(entry, corner, map.layout()), Ok(Some(_))) {
            return error.help(phrase!("help-name-squares"));
        }
        error
    })?;
    let drawn = index.checked_sub(map.places.len());
    Ok(drawn.map_or_else(|| Area::Named(AreaId::new(index)), |drawn| DRAWN[drawn].1))
}

/// Refuses the use of `start` or `exit` on a map that does not draw it.
pub(super) fn check_drawn(entry: &Entry<'_>, place: Area, map: &Map) -> Result<()> {
    let lacking = DRAWN.iter().find(|it| it.1 == place && map.layout().area(place).is_empty());
    let Some((name, _, sign)) = lacking else { return Ok(()) };
    Err(entry.error(fault!("fault-not-drawn", name, sign = sign.to_string())))
}
