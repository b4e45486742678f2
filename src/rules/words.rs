//! The closed vocabularies of a scenario file.

use std::fmt;

use serde::{Serialize, Serializer};

/// One of a fixed list of words.
pub(crate) trait Word: Copy + 'static {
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

macro_rules! words {
    ($(#[$doc:meta])* $name:ident is $what:literal { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum $name {
            $($variant),+
        }

        impl Word for $name {
            const WHAT: &'static str = $what;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.word())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.word())
            }
        }
    };
}

words!(
    /// The Griffons are the human's; the Scorpions are the Virtual Player's.
    Side is "side" { Griffon = "griffon", Scorpion = "scorpion" }
);

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Griffon, Self::Scorpion];

    pub(crate) fn other(self) -> Self {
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
    Mode is "mode" {
        Offensive = "offensive", Defensive = "defensive", Firing = "firing", Moving = "moving",
    }
);
words!(
    /// The six abilities of a mode.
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
    /// The `kind` of an entry of `[tasks]`.
    TaskWord is "kind-of-task" {
        Take = "take", Destroy = "destroy", Reach = "reach",
        Carry = "carry", Hold = "hold", Escape = "escape",
    }
);
words!(
    /// How long a boost lasts.
    Lasts is "duration" { Round = "round", Life = "life" }
);
words!(
    /// The language of the results.
    Language is "language" { English = "en", French = "fr" }
);
