//! Closed vocabularies, and those of a scenario file.

use enum_map::{Enum, EnumMap};

/// One of a fixed list of words.
pub trait Word: Copy + 'static {
    /// What such a word is: a case of the message `fault-unknown`.
    const WHAT: &'static str;
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn all_words() -> Vec<&'static str> {
        Self::ALL.iter().map(|item| item.word()).collect()
    }

    /// Reads a word in any letter case.
    fn from_word(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|item| item.word().eq_ignore_ascii_case(text.trim()))
    }
}

/// Declares an enum, with the word that stands for each of its values in files and messages.
#[macro_export]
macro_rules! words {
    ($(#[$doc:meta])* $name:ident $(is $what:literal)? {
        $($(#[$own_doc:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(derive_more::Display, serde::Serialize)]
        pub enum $name {
            $($(#[$own_doc])* #[display($word)] #[serde(rename = $word)] $variant),+
        }

        impl $name {
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];

            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl $crate::rules::Word for $name {
            const WHAT: &'static str = concat!($($what)?);
            const ALL: &'static [Self] = &Self::ALL;

            fn word(self) -> &'static str {
                self.word()
            }
        }
    };
}
pub use words;

words!(
    /// The Griffons are the human's; the Scorpions are the Virtual Player's.
    #[derive(Enum)]
    Side is "side" { Griffon = "griffon", Scorpion = "scorpion" }
);

pub type BySide<T> = EnumMap<Side, T>;

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Griffon => Self::Scorpion,
            Self::Scorpion => Self::Griffon,
        }
    }
}

words!(
    /// The side that a card selects.
    CardSide is "side" { Any = "any", Griffon = "griffon", Scorpion = "scorpion" }
);
words!(
    /// What a figure does with its activation.
    #[derive(serde::Deserialize)]
    Mode is "mode" {
        Offensive = "offensive", Defensive = "defensive", Firing = "firing", Moving = "moving",
    }
);
words!(
    /// The six abilities of a mode.
    #[derive(serde::Deserialize)]
    AbilityLevel is "ability" {
        Basic = "basic", Novice = "novice", Skilled = "skilled",
        Expert = "expert", Master = "master", Heroic = "heroic",
    }
);
words!(
    /// How a row chooses among the abilities of its mode.
    AbilityChoice is "ability" { Basic = "basic", Best = "best", D6 = "d6" }
);
words!(
    /// What a row's `when` can ask.
    Condition is "condition" {
        Always = "always", Engaged = "engaged", EnemyInReach = "enemy_in_reach",
        GoalInReach = "goal_in_reach", EnemyInSight = "enemy_in_sight", ClearShot = "clear_shot",
        BadlyWounded = "badly_wounded", BlockedByDoor = "blocked_by_door",
        Alerted = "alerted", Carrying = "carrying",
    }
);
words!(
    /// What a row's `when` can compare with a number.
    Quantity is "quantity" {
        Round = "round", Health = "health", EnemyDistance = "enemy_distance", D10 = "d10",
    }
);
words!(
    /// How a quantity is compared.
    Relation is "comparison" {
        Below = "<", AtMost = "<=", Equal = "=", AtLeast = ">=", Above = ">",
    }
);

impl Relation {
    pub(crate) fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Below => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Above => left > right,
        }
    }
}

words!(
    /// What a row's `move` heads for.
    Heading is "move" {
        Stay = "stay", Enemy = "enemy", Away = "away",
        Goal = "goal", OwnGoal = "own_goal", Door = "door", Friend = "friend",
    }
);
words!(
    /// The order in which a policy activates the Griffons.
    CounterOrder is "order" {
        EngagedFirst = "engaged_first", WeakestFirst = "weakest_first", Roster = "roster",
    }
);
words!(
    /// Which way a reinforcement threshold is read.
    Reading is "reading" { Under = "under", Over = "over" }
);
words!(
    /// When an event card is played.
    Timing is "timing" { AtOnce = "at_once", OnDeath = "on_death", AfterLoss = "after_loss" }
);
words!(
    /// What an event card does.
    EffectKind is "effect" {
        Boost = "boost", Mutate = "mutate", Swarm = "swarm", Burst = "burst",
        Infect = "infect", Reroll = "reroll", Revive = "revive",
    }
);
words!(
    /// How long a boost lasts.
    Lasts is "duration" { Round = "round", Life = "life" }
);
