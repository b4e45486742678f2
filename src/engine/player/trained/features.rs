//! What a trained player of either side sees in an order. Nothing here knows a figure type, a map
//! or a kind of task.

use wide::f32x8;

/// What a feature counts.
#[derive(Clone, Copy)]
enum Unit {
    /// 1 for yes and 0 for no.
    Flag,
    Squares,
    Runs,
    Figures,
    /// On average, so a kill counts for its chance.
    Kills,
    Wounds,
}

impl Unit {
    /// Makes a value about 1 when it is large, so that one damping suits all the weights.
    const fn scale(self) -> f32 {
        match self {
            Self::Squares => 0.2,
            Self::Flag | Self::Runs | Self::Figures | Self::Kills | Self::Wounds => 1.0,
        }
    }
}

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident: $unit:ident,)+) => {
        /// One thing that can speak for or against an order.
        #[derive(Clone, Copy)]
        pub(super) enum Feature { $($(#[$doc])* $name),+ }

        const UNITS: &[Unit] = &[$(Unit::$unit),+];
    };
}

features! {
    // The order itself.
    /// It is what the figure's rows say.
    RowsOrder: Flag,
    /// It ends where they say.
    RowsPlace: Flag,
    Stays: Flag,
    Runs: Flag,
    Guards: Flag,
    Strikes: Flag,
    Shoots: Flag,
    Sacrifices: Flag,

    // What its attack does.
    Wounds: Wounds,
    /// To an enemy that the mission turns on.
    WoundsVital: Wounds,
    /// To one that can get at a friend whom the mission turns on.
    WoundsMenace: Wounds,
    /// To one that stands on the goal or, for half, near it.
    WoundsOnGoal: Wounds,
    Kills: Kills,
    KillsSacrificer: Kills,
    /// Of a figure that has yet to act in this round.
    KillsInTime: Kills,
    /// Of a figure that then stays away.
    KillsForGood: Kills,

    // How much nearer it gets.
    Progress: Squares,
    OwnProgress: Squares,
    NextProgress: Squares,
    VitalEnemyProgress: Squares,
    VitalFriendProgress: Squares,
    Arrives: Flag,
    WithinOneWalk: Flag,
    WithinOneRun: Flag,
    RunsNeeded: Runs,
    /// It needs more runs than there are rounds left.
    TooLate: Flag,
    OwnRunsNeeded: Runs,
    NextWithinOneRun: Flag,
    VitalEnemyDistance: Squares,
    VitalFriendDistance: Squares,

    // The ground that it ends on.
    OpensDoor: Flag,
    /// The enemies that doors have kept out, if it opens one.
    OpensOnEnemies: Figures,
    TrapWounds: Wounds,
    OnEntrance: Flag,
    EntranceDistance: Squares,
    InDoorway: Flag,
    /// It has floor on three sides or more.
    InTheOpen: Flag,

    // Its friends.
    FriendDistance: Squares,
    NearestFriend: Squares,
    FriendsInContact: Figures,
    /// The friends that one sacrifice could wound along with it, if one is coming.
    SharesBlast: Figures,
    /// The enemies that can get at a vital friend, and are nearer to the place than to it.
    Screens: Figures,

    // The harm to come. An enemy that it attacks counts for its chance to live.
    Engaged: Flag,
    /// The enemies that can strike at the place, each for twice its chance to hit.
    Strikers: Figures,
    /// Those of them that have yet to act in this round.
    StrikersNow: Figures,
    /// Those of them that no friend is nearer to.
    StrikersDrawn: Figures,
    Sacrificers: Figures,
    SacrificersNow: Figures,
    SacrificersDrawn: Figures,
    /// The enemies of either kind that it draws and that have yet to act.
    DrawnNow: Figures,
    Shooters: Figures,
    JustOutOfReach: Figures,
    AnyHarm: Flag,
    /// The wounds to come, for each point of its health.
    HarmForHealth: Wounds,
    /// Those that it draws could remove it.
    Lethal: Flag,
    /// The strikers, if it guards.
    Parries: Figures,
    EnemyDistance: Squares,
    StrikerDistance: Squares,
    SacrificerDistance: Squares,
    /// The enemies that are within its range.
    InRange: Figures,
}

pub(super) const FEATURES: usize = UNITS.len();

/// One number for each feature.
pub(super) type Features = [f32; FEATURES];

/// One number for each of [`LANES`] orders.
pub(super) type Lanes = f32x8;
pub(super) const LANES: usize = 8;

/// The features of [`LANES`] orders.
#[derive(Clone, Copy)]
pub(super) struct Block(pub(super) [Lanes; FEATURES]);

impl Block {
    pub(super) const ZERO: Self = Self([Lanes::ZERO; FEATURES]);

    #[inline(always)]
    pub(super) fn set(&mut self, feature: Feature, values: Lanes) {
        self.0[feature as usize] = values * UNITS[feature as usize].scale();
    }

    /// Sets a flag from a mask.
    #[inline(always)]
    pub(super) fn flag(&mut self, feature: Feature, mask: Lanes) {
        self.set(feature, mask & Lanes::ONE);
    }

    #[inline(always)]
    pub(super) fn get(&self, feature: Feature) -> Lanes {
        self.0[feature as usize] / UNITS[feature as usize].scale()
    }
}
