//! The figures of a game, from `[forces]` and `[groups]`, and where each of them starts.

use std::cmp::Reverse;
use std::iter::repeat;

use super::figures::by_type;
use super::places::{check_drawn, place_named};
use super::rows::table_named;
use crate::board::{Area, FigureId, Grid, Id, Set};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, fault, gather};
use crate::wording::phrase;

/// What figures are made from and set up on.
#[derive(Clone, Copy)]
pub(super) struct Materials<'r> {
    pub(super) map: &'r Map,
    pub(super) profiles: &'r [Profile],
    pub(super) tables: &'r [&'r str],
}

/// A side's force, or a group: figures that come into the game in the same way.
struct Contingent<'d> {
    entry: Entry<'d>,
    /// None for a force.
    group: Option<GroupId>,
    side: Side,
    start: Option<Area>,
    reactions: Option<TableId>,
    returns: bool,
    is_brought: bool,
}

/// The roster, and the groups in it. The `brought` groups stay out of the game at first.
pub(super) fn read(
    root: &Entry<'_>,
    materials: Materials<'_>,
    brought: Set<GroupId>,
) -> Result<(Roster, Vec<Group>)> {
    let forces = root.get("forces").table(&Side::all_words())?;
    let sides = Side::ALL.iter().map(|&side| Ok(Contingent::force(&forces, side)));
    let groups = root.get("groups").named::<GroupId>()?.into_iter().enumerate();
    let groups = groups
        .map(|(index, entry)| Contingent::group(entry, GroupId::new(index), brought, materials));
    let enlisted = all(sides.chain(groups).map(|unit| {
        let unit = unit?;
        Ok((unit.figures(materials)?, unit))
    }))?;
    let (figures, units): (Vec<Vec<Figure>>, Vec<Contingent<'_>>) = enlisted.into_iter().unzip();
    // Each figure, with the index of its unit.
    let indexed =
        figures.into_iter().zip(0..).flat_map(|(own, unit)| own.into_iter().zip(repeat(unit)));
    let mut figures: Vec<(Figure, usize)> = indexed.collect();
    if figures.len() > FigureId::LIMIT {
        let unit = &units[figures[FigureId::LIMIT].1];
        let culprit = if unit.group.is_some() { &unit.entry } else { &forces };
        return Err(culprit.error(fault!(
            "fault-many-figures",
            count = figures.len(),
            limit = FigureId::LIMIT
        )));
    }
    if !figures.iter().any(|(figure, _)| figure.side == Side::Griffon) {
        return Err(forces.get("griffon").error(fault!("fault-no-griffon")));
    }
    // The sort is stable, so within a type the forces come first, and then the groups as written.
    figures.sort_by_key(|(figure, _)| {
        let profile = &materials.profiles[figure.profile.index()];
        (figure.side, Reverse(profile.rank), &profile.key)
    });
    let alike = |(a, _): &(Figure, usize), (b, _): &(Figure, usize)| {
        (a.side, a.profile) == (b.side, b.profile)
    };
    for alike in figures.chunk_by_mut(alike) {
        (1..).zip(alike).for_each(|(number, (figure, _))| figure.number = number);
    }
    let layout = materials.map.layout();
    let mut free = layout.floor.without(&layout.door_squares);
    for (figure, unit) in &mut figures {
        figure.arrival = units[*unit].arrival(figure, &mut free, root, materials)?;
    }
    let group = |(index, unit): (usize, &Contingent<'_>)| {
        let members = Set::below(figures.len()).iter();
        unit.group.map(|_| Group {
            key: unit.entry.key.last().to_owned(),
            side: unit.side,
            figures: members.filter(|id: &FigureId| figures[id.index()].1 == index).collect(),
            start: unit.start,
        })
    };
    let groups = units.iter().enumerate().filter_map(group).collect();
    Ok((Vec::from_iter(figures.into_iter().map(|(figure, _)| figure)).into(), groups))
}

impl<'d> Contingent<'d> {
    fn force(forces: &Entry<'d>, side: Side) -> Self {
        Self {
            entry: forces.get(side.word()),
            group: None,
            side,
            start: None,
            reactions: None,
            returns: side == Side::Scorpion,
            is_brought: false,
        }
    }

    fn group(
        entry: Entry<'d>,
        id: GroupId,
        brought: Set<GroupId>,
        Materials { map, tables, .. }: Materials<'_>,
    ) -> Result<Self> {
        let entry = entry.table(&["side", "figures", "start", "reactions", "returns"])?;
        let side: Side = entry.get("side").word()?;
        if entry.get("figures").node().is_none() {
            let error = entry.get("figures").mismatch(phrase!("wanted-figures"));
            return Err(error.form(phrase!("form-no-figures")));
        }
        let mut of_scorpions = ["reactions", "returns"].into_iter().map(|name| entry.get(name));
        if side == Side::Griffon
            && let Some(key) = of_scorpions.find(|key| key.node().is_some())
        {
            return Err(key.clash(&entry.get("side"), fault!("fault-scorpions-only")));
        }
        gather!(Self {
            group: Ok(Some(id)),
            side: Ok(side),
            start: entry.get("start").optional(|start| place_named(start, map)),
            reactions: entry.get("reactions").optional(|name| table_named(name, tables)),
            returns: if side == Side::Scorpion {
                entry.get("returns").or(true).flag()
            } else {
                Ok(false)
            },
            is_brought: Ok(brought.contains(id)),
            entry: Ok(entry),
        })
    }

    /// Its figures, each numbered within the unit and not yet given an arrival.
    fn figures(&self, Materials { map, profiles, .. }: Materials<'_>) -> Result<Vec<Figure>> {
        let (counts, owner) = match self.group {
            Some(_) => (self.entry.get("figures"), self.entry.key.to_string()),
            None => (self.entry.clone(), self.side.to_string()),
        };
        let of_type = |(id, entry): (ProfileId, Entry<'_>)| {
            let (profile, count) =
                (&profiles[id.index()], entry.number(0..=FigureId::LIMIT as u8)?);
            let reactions = self.reactions.or(profile.reactions);
            if count > 0 && self.side == Side::Scorpion && reactions.is_none() {
                return Err(entry.error(fault!("fault-no-reactions", name = profile.key)));
            }
            Ok(Vec::from_iter((1..=count).map(|number| Figure {
                profile: id,
                side: self.side,
                number,
                dice_key: DiceKey::of(&format!("{owner}/{}/{number}", profile.key)),
                arrival: Arrival::Brought,
                reactions,
                returns: self.returns && !map.entrances.is_empty(),
            })))
        };
        Ok(all(by_type(&counts, profiles)?.into_iter().map(of_type))?.concat())
    }

    /// How one of its figures comes into the game. One that is set up takes `free` squares.
    fn arrival(
        &self,
        figure: &Figure,
        free: &mut Grid,
        root: &Entry<'_>,
        Materials { map, profiles, .. }: Materials<'_>,
    ) -> Result<Arrival> {
        let (drawing, named) = (root.get("board").get("map"), self.entry.get("start"));
        let Some(place) = self.start.or((self.side == Side::Griffon).then_some(Area::Start)) else {
            if map.entrances.is_empty() {
                let fault = fault!("fault-no-entrance", group = self.group.is_some());
                return Err(drawing.clash(&self.entry, fault));
            }
            return Ok(if self.is_brought { Arrival::Brought } else { Arrival::Entrance });
        };
        if self.start.is_some() {
            check_drawn(&named, place, map)?;
        }
        let squares = map.layout().area(place);
        if self.is_brought && !squares.is_empty() {
            return Ok(Arrival::Brought);
        }
        let Profile { size, name, .. } = &profiles[figure.profile.index()];
        let Some(base) = squares.within(free).bases_within(*size).next() else {
            let (number, key) = (figure.number, &self.entry.key);
            return Err(if self.start.is_some() {
                named.clash(&self.entry, fault!("fault-full-place", name, number))
            } else {
                let fault = fault!("fault-full-start", name, number, key);
                drawing.clash(&self.entry, fault)
            });
        };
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
