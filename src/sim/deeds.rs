//! What the orders of each side come to, counted: it tells how one player differs from another.

use std::ops::Range;

use derive_more::AddAssign;
use itertools::Itertools;

use super::{Histogram, Interrupted, Matchup, Simulator};
use crate::board::FigureId;
use crate::game::{Event, Game, Observer, Order};
use crate::player::Spectator;
use crate::rules::{Heading, Mode, Side, words};

words!(
    /// Something that a figure does with an activation. One activation can be several.
    Deed {
        ClosesIn = "closes-in",
        FallsBack = "falls-back",
        /// It heads for the goal of the Griffons' task, or stays on it.
        MakesForGoal = "makes-for-goal",
        /// In a siege, which has no task, the starting squares take the place of a goal.
        MakesForStart = "makes-for-start",
        JoinsFriend = "joins-friend",
        StandsStill = "stands-still",
        Runs = "runs",
        Strikes = "strikes",
        Fires = "fires",
        Guards = "guards",
        SacrificesItself = "sacrifices-itself",
    }
);

/// The deeds of one side.
#[derive(Debug, Default, AddAssign)]
pub(crate) struct Deeds {
    activations: u64,
    counts: Histogram,
}

/// The share of their activations in which two players do one thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contrast {
    pub(crate) deed: Deed,
    pub(crate) own: f64,
    pub(crate) other: f64,
}

impl Deeds {
    pub(crate) fn share(&self, deed: Deed) -> f64 {
        self.counts.count(deed as usize) as f64 / self.activations.max(1) as f64
    }

    /// The deeds whose shares differ by three points or more, the most different first.
    pub(crate) fn against(&self, other: &Self) -> Vec<Contrast> {
        const NOTABLE: f64 = 0.03;
        let gap = |contrast: &Contrast| (contrast.own - contrast.other).abs();
        let contrast =
            |deed: Deed| Contrast { deed, own: self.share(deed), other: other.share(deed) };
        let notable = Deed::ALL.map(contrast).into_iter().filter(|one| gap(one) >= NOTABLE);
        notable.sorted_by(|one, another| gap(another).total_cmp(&gap(one))).collect()
    }
}

impl Simulator<'_> {
    /// Counts what one side does.
    pub(crate) fn deeds(
        self,
        matchup: Matchup<'_>,
        side: Side,
        games: Range<u64>,
    ) -> Result<Deeds, Interrupted> {
        self.sum(matchup, games, |deeds: &mut Deeds, seat, id| {
            seat.play(id, &mut Counter { deeds, side, is_its_turn: false, has_attacked: false });
        })
    }
}

struct Counter<'d> {
    deeds: &'d mut Deeds,
    side: Side,
    is_its_turn: bool,
    has_attacked: bool,
}

impl Counter<'_> {
    fn count(&mut self, deed: Deed) {
        self.deeds.counts.add(deed as usize);
    }

    fn count_move(
        &mut self,
        game: &Game<'_>,
        figure: FigureId,
        Order { action, movement, .. }: Order,
    ) {
        let base = game.board.base(figure);
        let (stays, has_goal) = (movement.to == base.place, game.rules.mission.has_tasks());
        self.count(match action.heading {
            _ if stays && has_goal && game.board.covers(base, game.goal()) => Deed::MakesForGoal,
            Heading::Stay => Deed::StandsStill,
            _ if stays => Deed::StandsStill,
            Heading::Enemy | Heading::Door => Deed::ClosesIn,
            Heading::Away => Deed::FallsBack,
            Heading::Goal | Heading::OwnGoal if has_goal => Deed::MakesForGoal,
            Heading::Goal | Heading::OwnGoal => Deed::MakesForStart,
            Heading::Friend => Deed::JoinsFriend,
        });
        if !stays && action.mode == Some(Mode::Moving) && !action.sacrifice {
            self.count(Deed::Runs);
        }
    }
}

impl Observer for Counter<'_> {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        if let Event::Ordered { figure, .. } = event {
            (self.is_its_turn, self.has_attacked) = (game.side_of(figure) == self.side, false);
        }
        match event {
            _ if !self.is_its_turn => {}
            Event::Ordered { figure, order } => {
                self.deeds.activations += 1;
                match order {
                    Some(order) => self.count_move(game, figure, order),
                    None => self.count(Deed::StandsStill),
                }
            }
            Event::Tested { mode: mode @ (Mode::Offensive | Mode::Firing), .. }
                if !self.has_attacked =>
            {
                self.has_attacked = true;
                self.count(if mode == Mode::Firing { Deed::Fires } else { Deed::Strikes });
            }
            Event::StanceTaken { .. } => self.count(Deed::Guards),
            Event::Sacrificed { .. } => self.count(Deed::SacrificesItself),
            _ => {}
        }
    }
}

impl Spectator for Counter<'_> {}
