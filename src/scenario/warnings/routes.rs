//! Goals and entrances that walls and locked doors cut off.

use super::{scorpions_of, warning};
use crate::board::{
    Area, Base, Board, Camp, FigureId, Goal, Id, LockId, Mover, Scout, Set, Size, Square,
};
use crate::rules::{Arrival, Cue, Rules, Side, Task, TaskId, Trigger, TriggerId};
use crate::scenario::compile::{brings_back, key_of_task};
use crate::scenario::toml::{Key, Remark};
use crate::wording::{Phrase, phrase};

pub(super) fn cut_off(rules: &Rules) -> Vec<Remark> {
    let (mut found, mut objectives): (Vec<Remark>, usize) = (Vec::new(), 0);
    let mut prospect = Prospect::at_first(rules);
    for (index, task) in rules.mission.tasks.iter().enumerate() {
        prospect.widen(Set::below(index), |_, _| true);
        objectives += usize::from(task.objectives());
        found.extend(prospect.obstacles(task, objectives));
    }
    let in_the_end = Prospect::of_all_triggers(rules);
    [in_the_end.idle_locks(), in_the_end.entrances(), found].concat()
}

/// The board as it is once some triggers have taken effect.
pub(super) struct Prospect<'r> {
    pub(super) rules: &'r Rules,
    triggers: Set<TriggerId>,
}

impl<'r> Prospect<'r> {
    pub(super) fn at_first(rules: &'r Rules) -> Self {
        Self { rules, triggers: Set::EMPTY }
    }

    fn of_all_triggers(rules: &'r Rules) -> Self {
        let all = Set::below(rules.mission.triggers.len());
        Self { rules, triggers: all.filter(|id| rules.mission.trigger(id).threshold.0 > 0) }
    }

    /// Adds the triggers that can take effect once these tasks are done, and those that they lead to.
    /// Only those that `counts` accepts are added.
    pub(super) fn widen(&mut self, done: Set<TaskId>, counts: impl Fn(&Self, TriggerId) -> bool) {
        let possible = Self::of_all_triggers(self.rules).triggers;
        let can_go_off = |prospect: &Self, id: TriggerId| match self.rules.mission.trigger(id).cue {
            Cue::Round(_) => true,
            Cue::Task(task) => done.contains(task),
            Cue::Enters(place) => {
                prospect.reaches(self.rules.force(Side::Griffon), &[Goal::Area(place)])
            }
        };
        let is_due = |so_far: &Self, id: TriggerId| can_go_off(so_far, id) && counts(so_far, id);
        while let Some(id) = (possible - self.triggers).iter().find(|&id| is_due(self, id)) {
            self.triggers.insert(id);
        }
    }

    fn triggers(&self) -> impl Iterator<Item = &'r Trigger> {
        self.triggers.iter().map(|id| self.rules.mission.trigger(id))
    }

    /// The locks that none of its triggers opens.
    pub(super) fn locked(&self) -> Set<LockId> {
        self.rules.map.terrain.locks() - self.triggers().flat_map(|it| it.unlock).collect()
    }

    fn empty_board(&self) -> Board<'r> {
        let mut board = Board::new(&self.rules.map.terrain, self.rules.costs);
        self.triggers().flat_map(|trigger| trigger.unlock).for_each(|lock| board.unlock(lock));
        board
    }

    /// Where a figure can first stand: nowhere, if nothing has brought it.
    pub(super) fn origins(&self, figure: FigureId) -> Vec<Base> {
        let (rules, size) = (self.rules, self.rules.profile_of(figure).size);
        let mut brought = self.triggers().flat_map(|it| it.bring).map(|id| rules.mission.group(id));
        let start = match rules.figure(figure).arrival {
            Arrival::SetUp(base) => return vec![base],
            Arrival::Entrance => None,
            Arrival::Brought => match brought.find(|group| group.figures.contains(figure)) {
                Some(group) => group.way_in(),
                None => return Vec::new(),
            },
        };
        match start {
            Some(place) => rules.map.layout().area(place).bases_within(size).take(1).collect(),
            None => self.entries(size).into_iter().flatten().collect(),
        }
    }

    /// For each entrance, where a base first comes in; none if it does not fit.
    fn entries(&self, size: Size) -> Vec<Option<Base>> {
        let (board, entrances) = (self.empty_board(), self.rules.map.entrances.iter());
        entrances.map(|entrance| entrance.bases(size).find(|&base| board.is_free(base))).collect()
    }

    fn has_route(&self, base: Base, opens_doors: bool, goal: Goal) -> bool {
        let (figure, mut board) = (FigureId::new(0), self.empty_board());
        board.put(figure, base, Camp::First);
        board.route_distance(Mover { figure, opens_doors }, goal).is_some()
    }

    /// Where a Griffon that heads for a square ends up: on it, or at the locked gate before it.
    pub(super) fn last_stop(&self, from: Base, goal: Square) -> Base {
        let (figure, mut board) = (FigureId::new(0), self.empty_board());
        board.put(figure, from, Camp::First);
        let mut scout = Scout::new(&board, Mover { figure, opens_doors: true });
        from.moved_to(scout.aim(Goal::Square(goal)).overlook_locks().approach(u8::MAX.into()).to)
    }

    /// Whether one of some Griffons has a route to all these goals. Any may open a door for it.
    fn reaches(&self, able: Set<FigureId>, goals: &[Goal]) -> bool {
        let mut griffons = self.rules.force(Side::Griffon).iter();
        let opens_doors = griffons.any(|figure| self.rules.profile_of(figure).opens_doors);
        let mut origins = able.iter().flat_map(|figure| self.origins(figure));
        origins.any(|base| goals.iter().all(|&goal| self.has_route(base, opens_doors, goal)))
    }

    /// What keeps the Griffons from a task, by which they must have taken some `objectives`.
    pub(super) fn obstacles(&self, task: &Task, objectives: usize) -> Vec<Remark> {
        let (rules, terrain) = (self.rules, &self.rules.map.terrain);
        let at_best = Self::of_all_triggers(rules);
        let (key, mut found) = (key_of_task(task), Vec::<Remark>::new());
        let mut warn = |goal: Phrase, square: Option<Square>, is_open_later: bool| {
            let warning = match is_open_later || !self.locked().is_empty() {
                true => warning!("warn-cut-off-by-then", key, goal),
                false => warning!("warn-cut-off", key, goal),
            };
            found.push(warning.key(&key).on(square));
        };
        let markers = terrain.markers().iter().filter(|_| task.objectives() > 0);
        let goal = |marker| [Goal::Markers(Set::only(marker))];
        let shut: Vec<_> = markers.filter(|&id| !self.reaches(task.by, &goal(id))).collect();
        let is_short = terrain.markers().len() - shut.len() < objectives;
        for marker in shut {
            let is_open_later = at_best.reaches(task.by, &goal(marker));
            if is_short || !is_open_later {
                let square = terrain.marker(marker);
                warn(phrase!("warn-the-objective", square), Some(square), is_open_later);
            }
        }
        let places = task.places();
        let goals: Vec<Goal> = places.iter().map(|&place| Goal::Area(place)).collect();
        if let Some(last) = (0..goals.len()).find(|&last| !self.reaches(task.by, &goals[..=last])) {
            let square = terrain.layout.area(places[last]).iter().next();
            warn(describe(rules, places[last]), square, at_best.reaches(task.by, &goals));
        }
        // With neither, `entrances` says all that there is to say.
        if !rules.mission.groups.is_empty() || !terrain.locks().is_empty() {
            for &(profile, _) in task.quotas() {
                let wanted = scorpions_of(rules, profile);
                if !self.meets(task.by, wanted) {
                    let prey = phrase!("warn-any-of-type", name = rules.profile(profile).name);
                    warn(prey, None, at_best.meets(task.by, wanted));
                }
            }
        }
        found
    }

    /// Whether one of some Griffons has a route to where one of some Scorpions comes in.
    fn meets(&self, griffons: Set<FigureId>, scorpions: Set<FigureId>) -> bool {
        let mut origins = scorpions.iter().flat_map(|figure| self.origins(figure));
        origins.any(|base| self.reaches(griffons, &[Goal::Square(base.place)]))
    }

    fn idle_locks(&self) -> Vec<Remark> {
        let map = &self.rules.map;
        let warn = |lock: LockId| {
            let key = Key::of(&["locks", &map.locks[lock.index()]]);
            warning!("warn-idle-lock", key).key(&key)
        };
        let locked = self.locked().iter();
        locked.filter(|lock| !map.layout().locks[lock.index()].is_empty()).map(warn).collect()
    }

    fn entrances(&self) -> Vec<Remark> {
        let rules = self.rules;
        let is_drawn = !rules.map.layout().start.is_empty();
        let goals: Vec<Goal> = if is_drawn {
            vec![Goal::Area(Area::Start)]
        } else {
            let origins = rules.force(Side::Griffon).iter().flat_map(|id| self.origins(id));
            origins.map(|base| Goal::Square(base.place)).collect()
        };
        let mut found: Vec<Remark> = Vec::new();
        for (id, _) in rules.fielded(Side::Scorpion) {
            if !scorpions_of(rules, id).iter().any(|figure| uses_entrances(rules, figure)) {
                continue;
            }
            let (name, size) = (&rules.profile(id).name, rules.profile(id).size);
            for (entrance, base) in rules.map.entrances.iter().zip(self.entries(size)) {
                let (digit, side) = (entrance.digit.to_string(), size.side());
                let warning = match base {
                    None => warning!("warn-small-entrance", digit, side, name),
                    Some(base) if goals.iter().any(|&goal| self.has_route(base, true, goal)) => {
                        continue;
                    }
                    Some(_) => warning!("warn-blind-entrance", name, side, digit, drawn = is_drawn),
                };
                let square = entrance.bases(Size::Small).next().map(|base| base.place);
                found.push(warning.key(&Key::of(&["board", "map"])).on(square));
            }
        }
        found
    }
}

fn uses_entrances(rules: &Rules, scorpion: FigureId) -> bool {
    let mut groups = rules.mission.groups.iter();
    !groups.any(|group| group.figures.contains(scorpion) && group.start.is_some())
        || (rules.figure(scorpion).returns && brings_back(rules, rules.profile_of(scorpion)))
}

pub(super) fn describe(rules: &Rules, place: Area) -> Phrase {
    match place {
        Area::Start => phrase!("warn-the-start"),
        Area::Exit => phrase!("warn-the-exit"),
        Area::Named(id) => phrase!("warn-the-place", name = rules.map.places[id.index()]),
    }
}
