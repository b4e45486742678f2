//! What one game is played by: plain validated data, with no TOML in it.

mod events;
mod figures;
mod ids;
mod map;
mod mission;
mod name;
mod rows;
mod values;
mod vocabulary;

use std::sync::Arc;

pub use events::*;
pub use figures::*;
pub use ids::*;
use itertools::Itertools;
pub use map::*;
pub use mission::*;
pub use name::*;
pub use rows::*;
pub use values::*;
pub use vocabulary::*;

use crate::board::{Costs, FigureId, Id, Set};

/// The rules, forces, map and mission of a game.
#[derive(Clone, Debug)]
pub struct Rules {
    pub map: Map,
    pub costs: Costs,
    pub perfect_multiplier: u8,
    pub action_cards: ActionCards,
    pub card_test: CardTest,
    pub readings: Readings,
    /// By mode, then by level.
    pub abilities: [[Ability; 6]; 4],
    pub profiles: Vec<Profile>,
    pub returns: Returns,
    pub roster: Roster,
    pub tables: Arc<[ReactionTable]>,
    pub scripts: Arc<[Script]>,
    /// The cards of which the deck holds at least one copy.
    pub events: Arc<[EventCard]>,
    pub mission: Mission,
}

impl Rules {
    pub fn ability(&self, mode: Mode, level: AbilityLevel) -> Ability {
        self.abilities[mode as usize][level as usize]
    }

    /// The points of a figure's move under an action, before any boost.
    #[inline]
    pub fn points(&self, profile: &Profile, action: &Action) -> usize {
        let stride = |level: AbilityLevel| self.ability(Mode::Moving, level).movement;
        let extra = match (action.mode, action.ability) {
            (Some(Mode::Moving), AbilityChoice::Best) => {
                stride(profile.mastery[Mode::Moving as usize])
            }
            (Some(Mode::Moving), _) => stride(AbilityLevel::Basic),
            (Some(Mode::Offensive), _) if action.heading == Heading::Enemy => profile.charge,
            _ => 0,
        };
        usize::from(profile.movement + extra)
    }

    pub fn profile(&self, profile: ProfileId) -> &Profile {
        &self.profiles[profile.index()]
    }

    pub fn figure(&self, figure: FigureId) -> &Figure {
        &self.roster[figure.index()]
    }

    pub fn profile_of(&self, figure: FigureId) -> &Profile {
        self.profile(self.figure(figure).profile)
    }

    pub fn script(&self, script: ScriptId) -> &Script {
        &self.scripts[script.index()]
    }

    pub fn card(&self, card: CardId) -> &EventCard {
        &self.events[card.index()]
    }

    /// The figures that play on a side, from the start or once they are brought.
    pub fn force(&self, side: Side) -> Set<FigureId> {
        self.roster.forces[side]
    }

    /// The figures of some types, on either side.
    pub fn of_types(&self, types: Set<ProfileId>) -> Set<FigureId> {
        let fielded = types.iter().filter_map(|profile| self.roster.by_type.get(profile.index()));
        fielded.fold(Set::EMPTY, |all, &figures| all | figures)
    }

    /// The figures that stay out of the game until a trigger brings them.
    pub fn reserve(&self) -> Set<FigureId> {
        Set::below(self.roster.len()).filter(|id| self.figure(id).arrival == Arrival::Brought)
    }

    /// The same mission with no Scorpion, no trap, and no kill to make.
    pub(crate) fn unopposed(&self) -> Self {
        let (mut rules, griffons) = (self.clone(), self.force(Side::Griffon));
        // Griffons come first in the roster, so they keep their numbers.
        rules.roster = self.roster[..griffons.len()].to_vec().into();
        let mission = &mut rules.mission;
        for task in &mut mission.tasks {
            if let TaskKind::Destroy { quotas } = &mut task.kind {
                quotas.clear();
            }
        }
        mission.groups.iter_mut().for_each(|group| group.figures = group.figures & griffons);
        mission.triggers.iter_mut().for_each(|trigger| trigger.wounds = 0);
        rules
    }

    /// The types on a side, in roster order, each with its number of figures.
    pub fn fielded(&self, side: Side) -> Vec<(ProfileId, usize)> {
        self.headcount(self.force(side))
    }

    /// The same for any figures.
    pub fn headcount(&self, figures: Set<FigureId>) -> Vec<(ProfileId, usize)> {
        let types = figures.iter().map(|id| self.figure(id).profile);
        types.dedup_with_count().map(|(count, profile)| (profile, count)).collect()
    }

    /// The Scorpion types in play, in roster order.
    pub fn scorpion_types(&self) -> impl Iterator<Item = &Profile> {
        self.fielded(Side::Scorpion).into_iter().map(|(profile, _)| self.profile(profile))
    }

    /// Whether some row can make some fielded figure use an ability.
    pub fn may_use(&self, mode: Mode, level: AbilityLevel) -> bool {
        let uses = |profile: &Profile, row: &Row| {
            row.action.mode.map_or(mode != Mode::Moving, |own| own == mode)
                && match row.action.ability {
                    AbilityChoice::Basic => level == AbilityLevel::Basic,
                    AbilityChoice::Best => level == profile.mastery[mode as usize],
                    AbilityChoice::D6 => true,
                }
        };
        let reactions = self.tables_in_play().iter().map(|table| &self.tables[table.index()].rows);
        let mut rows = reactions.chain(self.scripts.iter().map(|script| &script.rows)).flatten();
        rows.any(|row| self.roster.iter().any(|figure| uses(self.profile(figure.profile), row)))
    }

    /// The reaction tables that can come into play.
    pub(crate) fn tables_in_play(&self) -> Set<TableId> {
        let own = self.force(Side::Scorpion).iter().filter_map(|id| self.figure(id).reactions);
        let turned = self.events.iter().filter_map(|card| match card.effect {
            Effect::Infect { reactions, .. } => Some(reactions),
            _ => None,
        });
        own.chain(turned).collect()
    }
}
