//! Everything that one game is played by, validated and ready.

use std::sync::Arc;

use super::Map;
use super::words::*;
use crate::board::{Base, Costs, FigureId, Id, Set, Size, id};
use crate::stats::BonusLaw;

id!(
    /// A figure type.
    ProfileId
);
id!(
    /// A reaction table.
    TableId
);
id!(
    /// A scripted Griffon policy.
    ScriptId
);
id!(
    /// An event card, whatever its number of copies.
    CardId
);

/// The most action cards that a hand can hold.
pub(crate) const MAX_HAND: usize = 30;

/// The rules, forces, map and mission of a game.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) map: Map,
    pub(crate) costs: Costs,
    pub(crate) perfect_multiplier: u8,
    pub(crate) action_cards: ActionCards,
    pub(crate) card_test: CardTest,
    pub(crate) readings: Readings,
    /// By mode, then by level.
    pub(crate) abilities: [[Ability; 6]; 4],
    pub(crate) profiles: Vec<Profile>,
    /// In roster order.
    pub(crate) roster: Vec<Figure>,
    pub(crate) tables: Arc<[ReactionTable]>,
    pub(crate) scripts: Arc<[Script]>,
    /// The cards of which the deck holds at least one copy.
    pub(crate) events: Arc<[EventCard]>,
    pub(crate) mission: Mission,
}

impl Rules {
    pub(crate) fn ability(&self, mode: Mode, level: Level) -> Ability {
        self.abilities[mode as usize][level as usize]
    }

    pub(crate) fn profile(&self, profile: ProfileId) -> &Profile {
        &self.profiles[profile.index()]
    }

    pub(crate) fn figure(&self, figure: FigureId) -> &Figure {
        &self.roster[figure.index()]
    }

    pub(crate) fn profile_of(&self, figure: FigureId) -> &Profile {
        self.profile(self.figure(figure).profile)
    }

    pub(crate) fn script(&self, script: ScriptId) -> &Script {
        &self.scripts[script.index()]
    }

    pub(crate) fn card(&self, card: CardId) -> &EventCard {
        &self.events[card.index()]
    }

    /// The figures that start the game on a side.
    pub(crate) fn force(&self, side: Side) -> Set<FigureId> {
        Set::below(self.roster.len()).iter().filter(|&id| self.figure(id).side == side).collect()
    }

    /// The types on a side, in roster order, each with its number of figures.
    pub(crate) fn fielded(&self, side: Side) -> Vec<(ProfileId, usize)> {
        let figures: Vec<ProfileId> =
            self.force(side).iter().map(|id| self.figure(id).profile).collect();
        figures.chunk_by(PartialEq::eq).map(|alike| (alike[0], alike.len())).collect()
    }

    /// The Scorpion types in play, in roster order.
    pub(crate) fn scorpion_types(&self) -> impl Iterator<Item = &Profile> {
        self.fielded(Side::Scorpion).into_iter().map(|(profile, _)| self.profile(profile))
    }

    /// What people call a figure: its type, and its number if there are several.
    pub(crate) fn name_of(&self, figure: FigureId) -> String {
        let Figure { profile, number, .. } = *self.figure(figure);
        let name = &self.profile(profile).name;
        let alone = self.roster.iter().filter(|other| other.profile == profile).count() == 1;
        if alone { name.clone() } else { format!("{name} {number}") }
    }

    /// The reaction tables that can come into play.
    pub(crate) fn tables_in_play(&self) -> Set<TableId> {
        let own = self.force(Side::Scorpion).iter().filter_map(|id| self.profile_of(id).reactions);
        let turned = self.events.iter().filter_map(|card| match card.effect {
            Effect::Infect { reactions, .. } => Some(reactions),
            _ => None,
        });
        own.chain(turned).collect()
    }
}

/// A number from 0 to 10 that a d10 is held against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threshold(pub(crate) u8);

impl Threshold {
    pub(crate) fn admits(self, roll: u8) -> bool {
        roll <= self.0
    }

    /// A threshold of 0 never succeeds, whichever way it is read.
    pub(crate) fn admits_read(self, reading: Reading, roll: u8) -> bool {
        match reading {
            Reading::Under => self.admits(roll),
            Reading::Over => self.0 > 0 && roll >= self.0,
        }
    }
}

/// The Griffon player's action cards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ActionCards {
    pub(crate) hand: u8,
    pub(crate) draw: u8,
    pub(crate) die: u8,
}

/// The Virtual Player's action-card test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CardTest {
    pub(crate) threshold: Threshold,
    pub(crate) die: u8,
    pub(crate) chain: bool,
}

impl CardTest {
    pub(crate) fn law(self) -> BonusLaw {
        let success = f64::from(self.threshold.0) / 10.0;
        BonusLaw { success, die: self.die.into(), chain: self.chain }
    }
}

/// The passages of the solo rules that can be read in two ways.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Readings {
    pub(crate) reinforcement_roll: Reading,
    pub(crate) sacrificed_return: bool,
    pub(crate) fire_into_melee: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ability {
    pub(crate) sr: i8,
    pub(crate) damage: u8,
    pub(crate) attacks: u8,
    pub(crate) riposte: u8,
    pub(crate) movement: u8,
}

/// A figure type's card.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) rank: u8,
    pub(crate) nv: u8,
    pub(crate) movement: u8,
    pub(crate) range: u16,
    pub(crate) size: Size,
    pub(crate) charge: u8,
    pub(crate) opens_doors: bool,
    pub(crate) sacrifice: u8,
    /// By mode.
    pub(crate) bonus: [i8; 4],
    /// By mode.
    pub(crate) mastery: [Level; 4],
    pub(crate) reactions: Option<TableId>,
    pub(crate) reinforcement: Threshold,
}

/// Stands for a figure or a card in the keys of dice streams. It is made from names alone, so that
/// adding a figure or a card leaves the dice of all the others as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DiceKey(pub(crate) u64);

impl DiceKey {
    /// FNV-1a: unlike the standard hasher, it is the same in every build.
    pub(super) fn of(name: &str) -> Self {
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(name.bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) profile: ProfileId,
    pub(crate) side: Side,
    /// Counts from 1 within the type.
    pub(crate) number: u8,
    pub(crate) dice_key: DiceKey,
    /// Where a Griffon is set up.
    pub(crate) start: Option<Base>,
}

/// One condition of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clause {
    pub(crate) condition: Condition,
    pub(crate) negated: bool,
}

/// A line of a reaction table or of a policy.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) when: Vec<Clause>,
    pub(crate) plan: Plan,
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) heading: Heading,
    /// None for `auto`.
    pub(crate) mode: Option<Mode>,
    pub(crate) ability: AbilityChoice,
    pub(crate) sacrifice: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ReactionTable {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
}

/// A scripted Griffon policy.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
    pub(crate) order: CounterOrder,
    pub(crate) boost_below: Option<i8>,
    pub(crate) hinder_above: Option<i8>,
}

#[derive(Clone, Debug)]
pub(crate) struct EventCard {
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) dice_key: DiceKey,
    pub(crate) copies: u8,
    pub(crate) play: Timing,
    pub(crate) on: Option<Selector>,
    pub(crate) effect: Effect,
}

/// The figures that a card can be played on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Selector {
    pub(crate) side: CardSide,
    pub(crate) min_rank: u8,
    pub(crate) max_rank: Option<u8>,
    pub(crate) not_activated: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Boost(Boost),
    Mutate { threshold: Threshold },
    Swarm { firing: i8, rounds: u8 },
    Burst { damage: u8 },
    Infect { threshold: Threshold, reactions: TableId },
    Reroll,
    Revive,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Boost {
    /// By mode.
    pub(crate) sr: [i8; 4],
    pub(crate) movement: u8,
    pub(crate) heal: u8,
    pub(crate) lasts: Lasts,
}

#[derive(Clone, Debug)]
pub(crate) struct Mission {
    pub(crate) objectives: u8,
    /// The types of which at least one must be destroyed, and how many.
    pub(crate) destroy: Vec<(ProfileId, u8)>,
    pub(crate) escape: u8,
    pub(crate) survivors: u8,
    pub(crate) rounds: u8,
}

impl Mission {
    pub(crate) fn has_tasks(&self) -> bool {
        self.objectives > 0 || !self.destroy.is_empty() || self.escape > 0
    }
}
