//! The figures of a game, from `[forces]` and `[groups]`, and where each of them starts.

use std::cmp::Reverse;
use std::iter::repeat;

use itertools::Itertools;

use super::Materials;
use super::figures::by_type;
use super::places::{check_drawn, place_named};
use super::rows::table_named;
use crate::board::{Area, FigureId, Grid, Id, Set};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, fault, gather};
use crate::wording::phrase;

/// A side's force, or a group: figures that come into the game in the same way.
struct Unit<'d> {
    entry: Entry<'d>,
    /// None for a force.
    group: Option<GroupId>,
    side: Side,
    start: Option<Area>,
    reactions: Option<TableId>,
    returns: bool,
    /// It stays out of the game until a trigger brings it.
    is_brought: bool,
}

impl<'d> Unit<'d> {
    fn force(entry: Entry<'d>, side: Side) -> Self {
        let returns = side == Side::Scorpion;
        Self { entry, group: None, side, start: None, reactions: None, returns, is_brought: false }
    }
}

impl<'r> Materials<'r> {
    /// The roster, and the groups in it.
    pub(super) fn roster(&self) -> Result<(Roster, Vec<Group>)> {
        let brought = self.brought()?;
        let forces = self.root.get("forces").table(&Side::all_words())?;
        let sides = Side::ALL.map(|side| Ok(Unit::force(forces.get(side.word()), side)));
        let groups = self.root.get("groups").named(GroupId::LIMIT)?.into_iter().enumerate();
        let groups = groups.map(|(index, entry)| self.group(entry, GroupId::new(index), brought));
        let enlisted = |unit: Result<Unit<'r>>| unit.and_then(|it| Ok((self.figures(&it)?, it)));
        let units = all(sides.into_iter().chain(groups).map(enlisted))?;
        let figures = units.iter().flat_map(|(own, unit)| own.iter().cloned().zip(repeat(unit)));
        let mut figures: Vec<(Figure, &Unit<'_>)> = figures.collect();
        let (count, limit) = (figures.len(), FigureId::LIMIT);
        if let Some((_, unit)) = figures.get(limit) {
            let culprit = if unit.group.is_some() { &unit.entry } else { &forces };
            return Err(culprit.error(fault!("fault-many-figures", count, limit)));
        }
        let has_griffon = figures.iter().any(|(figure, _)| figure.side == Side::Griffon);
        forces.get("griffon").refuse_if(!has_griffon, || fault!("fault-no-griffon"))?;
        // The sort is stable: within a type the forces come first, and then the groups as written.
        figures.sort_by_key(|(figure, _)| {
            let profile = &self.profiles[figure.profile.index()];
            (figure.side, Reverse(profile.rank), &profile.key)
        });
        let kind = |figure: &Figure| (figure.side, figure.profile);
        for alike in figures.chunk_by_mut(|(a, _), (b, _)| kind(a) == kind(b)) {
            (1..).zip(alike).for_each(|(number, (figure, _))| figure.number = number);
        }
        let mut free = self.map.layout().floor.without(&self.map.layout().door_squares);
        for (figure, unit) in &mut figures {
            figure.arrival = self.arrival(figure, unit, &mut free)?;
        }
        let groups = units[Side::ALL.len()..].iter().map(|(_, unit)| Group {
            key: unit.entry.key.last().to_owned(),
            side: unit.side,
            figures: figures.iter().positions(|it| it.1.group == unit.group).map(Id::new).collect(),
            start: unit.start,
        });
        let roster = Vec::from_iter(figures.iter().map(|(figure, _)| figure.clone()));
        Ok((roster.into(), groups.collect()))
    }

    fn group(&self, entry: Entry<'r>, id: GroupId, brought: Set<GroupId>) -> Result<Unit<'r>> {
        let entry = entry.table(&["side", "figures", "start", "reactions", "returns"])?;
        let side: Side = entry.get("side").word()?;
        if !entry.get("figures").is_given() {
            let error = entry.get("figures").mismatch(phrase!("wanted-figures"));
            return Err(error.form(phrase!("form-no-figures")));
        }
        let [reactions, returns] = ["reactions", "returns"].map(|name| entry.get(name));
        let of_scorpions = [&reactions, &returns].into_iter().find(|key| key.is_given());
        if let Some(key) = of_scorpions.filter(|_| side == Side::Griffon) {
            return Err(key.clash(&entry.get("side"), fault!("fault-scorpions-only")));
        }
        gather!(Unit {
            start: entry.get("start").optional(|start| place_named(start, self.map)),
            reactions: reactions.optional(|name| table_named(name, self.tables)),
            returns: if side == Side::Scorpion { returns.or(true).flag() } else { Ok(false) },
            ..Unit { group: Some(id), is_brought: brought.contains(id), ..Unit::force(entry, side) }
        })
    }

    /// The figures of a unit, each numbered within it and not yet given an arrival.
    fn figures(&self, unit: &Unit<'_>) -> Result<Vec<Figure>> {
        let (counts, owner) = match unit.group {
            Some(_) => (unit.entry.get("figures"), unit.entry.key.to_string()),
            None => (unit.entry.clone(), unit.side.to_string()),
        };
        let of_type = |(id, entry): (ProfileId, Entry<'_>)| {
            let Profile { key, reactions, .. } = &self.profiles[id.index()];
            let count = entry.number(0..=FigureId::LIMIT as u8)?;
            let reactions = unit.reactions.or(*reactions);
            let lacks_table = count > 0 && unit.side == Side::Scorpion && reactions.is_none();
            entry.refuse_if(lacks_table, || fault!("fault-no-reactions", name = key))?;
            Ok(Vec::from_iter((1..=count).map(|number| Figure {
                profile: id,
                side: unit.side,
                number,
                dice_key: DiceKey::of(&format!("{owner}/{key}/{number}")),
                arrival: Arrival::Brought,
                reactions,
                returns: unit.returns && !self.map.entrances.is_empty(),
            })))
        };
        Ok(all(by_type(&counts, self.types)?.into_iter().map(of_type))?.concat())
    }

    /// How a figure comes into the game. One that is set up takes `free` squares.
    fn arrival(&self, figure: &Figure, unit: &Unit<'_>, free: &mut Grid) -> Result<Arrival> {
        let (drawing, named) = (self.root.get("board").get("map"), unit.entry.get("start"));
        let Some(place) = unit.start.or((unit.side == Side::Griffon).then_some(Area::Start)) else {
            if self.map.entrances.is_empty() {
                let fault = fault!("fault-no-entrance", group = unit.group.is_some());
                return Err(drawing.clash(&unit.entry, fault));
            }
            return Ok(if unit.is_brought { Arrival::Brought } else { Arrival::Entrance });
        };
        if unit.start.is_some() {
            check_drawn(&named, place, self.map)?;
        }
        let squares = self.map.layout().area(place);
        if unit.is_brought && !squares.is_empty() {
            return Ok(Arrival::Brought);
        }
        let Profile { size, name, .. } = &self.profiles[figure.profile.index()];
        let (number, key) = (figure.number, &unit.entry.key);
        let room = squares.within(free).bases_within(*size).next();
        let base = room.ok_or_else(|| match unit.start {
            Some(_) => named.clash(&unit.entry, fault!("fault-full-place", name, number)),
            None => drawing.clash(&unit.entry, fault!("fault-full-start", name, number, key)),
        })?;
        *free = free.without(&base.squares().collect());
        Ok(Arrival::SetUp(base))
    }
}

/// Refuses a map with no entrance for the Scorpions of a group to return by. Variants are spared
/// this, so that an inherited one which raises the thresholds does not get the scenario refused.
pub(crate) fn check_way_back(root: &Entry<'_>, rules: &Rules) -> Result<()> {
    let groups = rules.mission.groups.iter().filter(|group| group.side == Side::Scorpion);
    for group in groups.filter(|_| rules.map.entrances.is_empty()) {
        let returns = root.get("groups").get(&group.key).get("returns").or(true);
        let mut types = group.figures.iter().map(|figure| rules.profile_of(figure));
        if returns.flag()?
            && let Some(Profile { name, .. }) = types.find(|profile| brings_back(rules, profile))
        {
            return Err(returns.error(fault!("fault-no-way-back", name)));
        }
    }
    Ok(())
}

/// Whether a reinforcement roll or an event card can bring back a lost Scorpion of this type.
pub(crate) fn brings_back(rules: &Rules, profile: &Profile) -> bool {
    let selects = |on: Selector| on.admits(Side::Scorpion, profile.rank);
    let revives =
        |card: &EventCard| matches!(card.effect, Effect::Revive) && card.on.is_none_or(selects);
    (profile.reinforcement.0 > 0 && rules.returns.limit > 0) || rules.events.iter().any(revives)
}
