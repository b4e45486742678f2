//! Figure types, and the roster that the forces make of them.

use std::cmp::Reverse;

use super::rows::table_named;
use super::{AMOUNT, MODIFIER, POINTS, by_mode, threshold};
use crate::board::{Base, FigureId, Grid, Id, Size};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

pub(super) fn profiles(root: &Entry<'_>, tables: &[ReactionTable]) -> Result<Vec<Profile>> {
    let entries = root.get("figures").named::<ProfileId>()?;
    let mut profiles: Vec<Profile> =
        entries.into_iter().map(|entry| profile(entry, tables)).collect::<Result<_>>()?;
    let reinforcements = root.get("reinforcements");
    by_type(&reinforcements, &profiles)?;
    for profile in &mut profiles {
        profile.reinforcement = threshold(&reinforcements.get(&profile.key).or(0))?;
    }
    Ok(profiles)
}

fn profile(entry: Entry<'_>, tables: &[ReactionTable]) -> Result<Profile> {
    let entry = entry.table(&[
        "name",
        "name_fr",
        "rank",
        "nv",
        "move",
        "range",
        "size",
        "charge",
        "opens_doors",
        "sacrifice",
        "bonus",
        "mastery",
        "reactions",
    ])?;
    let key = entry.key.last();
    let bonus = entry.get("bonus").table(&Mode::all_words())?;
    let mastery = entry.get("mastery").table(&Mode::all_words())?;
    Ok(Profile {
        key: key.to_owned(),
        name: entry.name(key)?,
        rank: entry.get("rank").number(AMOUNT)?,
        nv: entry.get("nv").number(1..=99)?,
        movement: entry.get("move").number(POINTS)?,
        range: entry.get("range").or(0).number(0..=999)?,
        size: if entry.get("size").or(1).number(1..=2)? == 1 { Size::Small } else { Size::Large },
        charge: entry.get("charge").or(0).number(POINTS)?,
        opens_doors: entry.get("opens_doors").or(true).flag()?,
        sacrifice: entry.get("sacrifice").or(0).number(AMOUNT)?,
        bonus: by_mode(&bonus, |mode| mode.or(0).number(MODIFIER))?,
        mastery: by_mode(&mastery, |mode| mode.or(AbilityLevel::Basic.word()).word())?,
        reactions: entry.get("reactions").optional(|name| table_named(name, tables))?,
        reinforcement: Threshold::default(),
    })
}

/// The entries of a table whose keys are figure types.
pub(super) fn by_type<'d>(
    table: &Entry<'d>,
    profiles: &[Profile],
) -> Result<Vec<(ProfileId, Entry<'d>)>> {
    let known: Vec<&str> = profiles.iter().map(|profile| profile.key.as_str()).collect();
    let typed = |name: &str| match known.iter().position(|&key| key == name) {
        Some(index) => Ok((ProfileId::new(index), table.get(name))),
        None => Err(table.get(name).unknown("figure type", name, &known)),
    };
    table.names()?.into_iter().map(typed).collect()
}

pub(super) fn roster(root: &Entry<'_>, profiles: &[Profile], map: &Map) -> Result<Vec<Figure>> {
    let forces = root.get("forces").table(&Side::all_words())?;
    let mut roster: Vec<Figure> = Vec::new();
    for &side in Side::ALL {
        for (id, entry) in by_type(&forces.get(side.word()), profiles)? {
            let (profile, count) =
                (&profiles[id.index()], entry.number(0..=FigureId::LIMIT as u8)?);
            if count > 0 && side == Side::Scorpion && profile.reactions.is_none() {
                let remedy = format!("add `reactions = \"...\"` to [figures.{}]", profile.key);
                return Err(entry.error("this type has no reaction table").help(remedy));
            }
            roster.extend((1..=count).map(|number| {
                let dice_key = DiceKey::of(&format!("{side}/{}/{number}", profile.key));
                Figure {
                    profile: id,
                    side,
                    number,
                    dice_key,
                    arrival: Arrival::Entrance,
                    reactions: profile.reactions,
                    returns: side == Side::Scorpion,
                }
            }));
        }
    }
    if roster.len() > FigureId::LIMIT {
        let problem =
            format!("{} figures are above the limit of {}", roster.len(), FigureId::LIMIT);
        return Err(forces.error(problem).help("field fewer figures"));
    }
    if !roster.iter().any(|figure| figure.side == Side::Griffon) {
        let error = forces.get("griffon").error("there is no Griffon to play");
        return Err(error.help("list figure types and their numbers under [forces.griffon]"));
    }
    roster.sort_by_key(|figure| {
        let profile = &profiles[figure.profile.index()];
        (figure.side, Reverse(profile.rank), &profile.key)
    });
    deploy(&mut roster, profiles, map).map_err(|problem| {
        let error = root.get("board").get("map").clash(&forces.get("griffon"), problem);
        error.help("draw more G squares, or field fewer Griffons in [forces.griffon]")
    })?;
    Ok(roster)
}

/// Gives each Griffon the first free place that lies wholly on `G` squares.
fn deploy(
    roster: &mut [Figure],
    profiles: &[Profile],
    map: &Map,
) -> std::result::Result<(), String> {
    let mut free = map.layout().start.clone();
    for figure in roster.iter_mut().filter(|figure| figure.side == Side::Griffon) {
        let Profile { size, name, .. } = &profiles[figure.profile.index()];
        let place = free.places_within(*size).iter().next();
        let lacking = || format!("has too few G squares: no room for {name} {}", figure.number);
        let base = Base { place: place.ok_or_else(lacking)?, size: *size };
        free = free.without(&Grid::from_iter(base.squares()));
        figure.arrival = Arrival::SetUp(base);
    }
    Ok(())
}
