//! The Griffons' tasks, and the end of the game.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Dice, Event, Game, Observer, Referee};
use crate::board::{Area, FigureId, Goal, Id, MarkerId, Scout, Set};
use crate::rules::{ProfileId, Rules, Side};

/// How a game ends, as the Griffons see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Win,
    Casualties,
    Time,
}

impl Outcome {
    pub(crate) const ALL: [Self; 3] = [Self::Win, Self::Casualties, Self::Time];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Casualties => "casualties",
            Self::Time => "time",
        }
    }
}

/// What is left of the mission.
#[derive(Clone)]
pub(crate) struct Progress {
    pub(crate) untaken: Set<MarkerId>,
    pub(crate) objectives_needed: u8,
    /// The Scorpions, on the board or not, of the types that must still be destroyed.
    pub(crate) wanted: Set<FigureId>,
    /// By figure type.
    kills_needed: [u8; ProfileId::LIMIT],
    pub(crate) escapes_needed: u8,
    /// How many more Griffons can be lost without losing the game. Negative once it is lost.
    pub(crate) spare_griffons: i16,
}

impl Progress {
    pub(super) fn new(rules: &Rules) -> Self {
        let mission = &rules.mission;
        let mut kills_needed = [0; ProfileId::LIMIT];
        mission.destroy.iter().for_each(|&(profile, count)| kills_needed[profile.index()] = count);
        let is_wanted = |&figure: &FigureId| kills_needed[rules.figure(figure).profile.index()] > 0;
        let griffons = rules.force(Side::Griffon).len() as i16;
        Self {
            untaken: rules.map.terrain.markers(),
            objectives_needed: mission.objectives,
            wanted: rules.force(Side::Scorpion).iter().filter(is_wanted).collect(),
            kills_needed,
            escapes_needed: mission.escape,
            spare_griffons: griffons - i16::from(mission.survivors.max(mission.escape)),
        }
    }

    /// Counts a figure that wounds have removed.
    pub(super) fn count_kill(&mut self, figure: FigureId, rules: &Rules) {
        if self.wanted.contains(figure) {
            let profile = rules.figure(figure).profile;
            self.kills_needed[profile.index()] -= 1;
            if self.kills_needed[profile.index()] == 0 {
                let others = self.wanted.iter().filter(|&f| rules.figure(f).profile != profile);
                self.wanted = others.collect();
            }
        }
    }

    /// The objectives, kills and escapes that are still to be done.
    pub(crate) fn steps_left(&self) -> u32 {
        let kills: u32 = self.kills_needed.iter().copied().map(u32::from).sum();
        u32::from(self.objectives_needed) + kills + u32::from(self.escapes_needed)
    }

    fn only_escape_is_left(&self) -> bool {
        self.objectives_needed == 0 && self.wanted.is_empty()
    }
}

impl Game<'_> {
    /// The goal places of the first unfinished task.
    pub(crate) fn goal(&self) -> Goal {
        let progress = &self.progress;
        if progress.objectives_needed > 0 {
            Goal::Markers(progress.untaken)
        } else if !progress.wanted.is_empty() {
            Goal::Contact(progress.wanted & self.side(Side::Scorpion))
        } else if progress.escapes_needed > 0 {
            Goal::Area(Area::Exit)
        } else {
            Goal::Area(Area::Start)
        }
    }

    /// The objective that a Griffon gets when the closest pairs are matched first, else the goal.
    #[inline(never)]
    pub(super) fn own_goal(&self, figure: FigureId) -> Goal {
        let can_take = |&griffon: &FigureId| self.profile(griffon).rank >= 1;
        let takers: Set<FigureId> = self.side(Side::Griffon).iter().filter(can_take).collect();
        if self.progress.objectives_needed == 0 || !takers.contains(figure) {
            return self.goal();
        }
        let mut pairs = ArrayVec::<_, { FigureId::LIMIT * MarkerId::LIMIT }>::new();
        for griffon in takers {
            let mut scout = Scout::new(&self.board, self.mover(griffon));
            for objective in self.progress.untaken {
                let distance = scout.aim(Goal::Markers(Set::only(objective))).route_distance();
                pairs.push((distance.unwrap_or(u16::MAX), griffon, objective));
            }
        }
        while let Some(&(_, griffon, objective)) = pairs.iter().min() {
            if griffon == figure {
                return Goal::Markers(Set::only(objective));
            }
            pairs.retain(|pair| pair.1 != griffon && pair.2 != objective);
        }
        self.goal()
    }

    /// How the game has ended, if the Griffons' losses or deeds have ended it.
    pub(super) fn decided(&self) -> Option<Outcome> {
        let done = self.progress.only_escape_is_left() && self.progress.escapes_needed == 0;
        if self.progress.spare_griffons < 0 {
            Some(Outcome::Casualties)
        } else {
            (done && self.rules.mission.has_tasks()).then_some(Outcome::Win)
        }
    }
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    /// A Griffon that has ended its move takes an objective, or escapes.
    pub(super) fn work_on_mission(&mut self, figure: FigureId) {
        let (rules, base) = (self.game.rules, self.game.board.base(figure));
        let progress = &mut self.game.progress;
        if progress.objectives_needed > 0 {
            let under = rules.map.terrain.marker_under(base, progress.untaken);
            if let Some(objective) = under.filter(|_| rules.profile_of(figure).rank >= 1) {
                progress.untaken.remove(objective);
                progress.objectives_needed -= 1;
                self.tell(Event::ObjectiveTaken { figure, objective });
            }
        } else if progress.only_escape_is_left()
            && progress.escapes_needed > 0
            && base.squares().any(|square| rules.map.layout().exit.contains(square))
        {
            progress.escapes_needed -= 1;
            self.game.take_off(figure);
            self.tell(Event::Escaped { figure });
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.game.outcome = Some(outcome);
        self.tell(Event::Ended { outcome });
    }
}
