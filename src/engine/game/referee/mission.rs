//! The Griffons' work on their tasks, and the triggers that go off on the way.

use super::Referee;
use crate::board::{FigureId, Id};
use crate::game::dice::{Dice, Purpose, Stream};
use crate::game::event::{Cause, Event, Observer};
use crate::game::table::{EntryPoint, Item, Outcome};
use crate::rules::{Cue, GroupId, Side, TaskKind, TriggerId};

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    /// A Griffon that has ended its move sets off triggers, then takes one step of the task.
    #[inline]
    pub(super) fn end_move(&mut self, figure: FigureId) {
        if !self.game.progress.armed.is_empty() {
            let triggers = self.game.due_under(self.game.board.base(figure));
            triggers.iter().for_each(|trigger| self.go_off(trigger, Some(figure)));
        }
        let game = &self.game;
        if (game.side(Side::Griffon) & game.progress.workers).contains(figure)
            && game.board.covers(game.board.base(figure), game.progress.goal)
        {
            self.work_on_task(figure);
        }
    }

    /// The step of a Griffon that stands on the goal and can do the task.
    #[inline(never)]
    fn work_on_task(&mut self, figure: FigureId) {
        let Some((task, kind)) = self.game.current_task() else { return };
        let (base, progress) = (self.game.board.base(figure), &mut self.game.progress);
        let event = match kind {
            TaskKind::Destroy { .. } | TaskKind::Hold { .. } => return,
            TaskKind::Take { .. } => {
                let under = self.game.rules.map.terrain.marker_under(base, progress.untaken);
                let objective = under.expect("the Griffon stands on the goal");
                progress.untaken.remove(objective);
                Event::ObjectiveTaken { figure, objective }
            }
            &TaskKind::Reach { place } => Event::Reached { figure, place },
            &TaskKind::Carry { to, .. } if progress.carrier().contains(figure) => {
                Event::ItemDelivered { figure, place: to }
            }
            TaskKind::Carry { .. } => {
                progress.item = Some(Item::CarriedBy(figure));
                Event::ItemTaken { figure, task }
            }
            TaskKind::Escape { .. } => {
                progress.escaped.insert(figure);
                self.game.take_off(figure);
                Event::Escaped { figure }
            }
        };
        self.game.progress.steps_done += 1;
        self.tell(event);
        self.settle_mission();
    }

    /// Counts the round that is over towards a place that must be held.
    pub(super) fn end_round(&mut self) {
        let Some((task, &TaskKind::Hold { place, .. })) = self.game.current_task() else { return };
        let game = &self.game;
        let is_there = |side: Side| game.side(side).iter().any(|figure| game.is_in(figure, place));
        let (manned, contested) = (is_there(Side::Griffon), is_there(Side::Scorpion));
        self.game.progress.steps_done += u8::from(manned && !contested);
        self.tell(Event::HoldChecked { task, manned, contested });
        self.settle_mission();
    }

    /// Counts a Scorpion that wounds have removed.
    pub(super) fn count_kill(&mut self, figure: FigureId) {
        let profile = self.game.rules.figure(figure).profile;
        self.game.progress.kills[profile.index()] += 1;
        self.settle_mission();
    }

    /// Counts a Griffon that has just been removed. A carrier drops its item.
    pub(super) fn count_fall(&mut self, figure: FigureId) {
        let (square, progress) = (self.game.board.base(figure).place, &mut self.game.progress);
        progress.fallen.insert(figure);
        if progress.carrier().contains(figure) {
            (progress.item, progress.steps_done) = (Some(Item::Lies(square)), 0);
            self.tell(Event::ItemDropped { figure, square });
        }
        self.game.progress.review(self.game.rules);
    }

    /// Finishes the tasks that are met, and takes stock.
    #[inline(never)]
    pub(super) fn settle_mission(&mut self) {
        while let Some(task) = self.game.progress.finish_task(self.game.rules) {
            self.tell(Event::TaskDone { task });
            self.set_off(Cue::Task(task));
        }
        self.game.progress.review(self.game.rules);
    }

    pub(super) fn set_off(&mut self, now: Cue) {
        self.game.due(|cue| cue == now).iter().for_each(|trigger| self.go_off(trigger, None));
    }

    #[cold]
    fn go_off(&mut self, id: TriggerId, by: Option<FigureId>) {
        let trigger = self.game.rules.mission.trigger(id);
        self.game.progress.armed.remove(id);
        // Keyed by its name alone, so that it shows the same roll whenever it goes off.
        self.dice.turn_to(Stream::once(Purpose::Trigger, trigger.dice_key));
        let roll = (!trigger.threshold.admits(10)).then(|| self.d10());
        let success = roll.is_none_or(|roll| trigger.threshold.admits(roll));
        self.tell(Event::TriggerWentOff { trigger: id, by, roll, success });
        if success {
            for lock in trigger.unlock & self.game.board.locks() {
                self.game.board.unlock(lock);
                self.tell(Event::Unlocked { lock });
            }
            trigger.bring.iter().for_each(|group| self.bring(group));
            if let Some(figure) = by.filter(|&by| self.game.side(Side::Griffon).contains(by)) {
                self.wound(figure, trigger.wounds.into(), Cause::Trap(id));
            }
        }
        self.game.progress.review(self.game.rules);
    }

    /// A group starts to wait, unless another trigger has brought it already.
    fn bring(&mut self, id: GroupId) {
        let group = self.game.rules.mission.group(id);
        if !self.game.progress.reserve.meets(group.figures) {
            return;
        }
        self.game.progress.reserve = self.game.progress.reserve - group.figures;
        self.tell(Event::Brought { group: id });
        for figure in group.figures {
            match group.way_in() {
                Some(place) => self.game.wait(figure, EntryPoint::Place(place)),
                None => self.roll_first_entrance(figure),
            }
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.game.outcome = Some(outcome);
        self.tell(Event::Ended { outcome });
    }
}
