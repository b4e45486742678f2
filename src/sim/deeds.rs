//! What the orders of each side come to, counted: it tells how one player differs from another.

use crate::board::FigureId;
use crate::game::{Event, Game, Observer, Order};
use crate::player::{GameId, Seat, Spectator};
use crate::rules::{BySide, Heading, Mode, Side};

/// Something that a figure does with an activation. One activation can be several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    ClosesIn,
    FallsBack,
    /// It heads for the goal of the Griffons' task, or stays on it.
    MakesForGoal,
    /// In a siege, which has no task, the starting squares take the place of a goal.
    MakesForStart,
    JoinsFriend,
    StandsStill,
    Runs,
    Strikes,
    Fires,
    Guards,
    SacrificesItself,
}

impl Deed {
    pub(crate) const ALL: [Self; 11] = [
        Self::ClosesIn,
        Self::FallsBack,
        Self::MakesForGoal,
        Self::MakesForStart,
        Self::JoinsFriend,
        Self::StandsStill,
        Self::Runs,
        Self::Strikes,
        Self::Fires,
        Self::Guards,
        Self::SacrificesItself,
    ];

    /// As in the catalogues.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::ClosesIn => "closes-in",
            Self::FallsBack => "falls-back",
            Self::MakesForGoal => "makes-for-goal",
            Self::MakesForStart => "makes-for-start",
            Self::JoinsFriend => "joins-friend",
            Self::StandsStill => "stands-still",
            Self::Runs => "runs",
            Self::Strikes => "strikes",
            Self::Fires => "fires",
            Self::Guards => "guards",
            Self::SacrificesItself => "sacrifices-itself",
        }
    }
}

/// The deeds of one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deeds {
    activations: u64,
    counts: [u64; Deed::ALL.len()],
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
        self.counts[deed as usize] as f64 / self.activations.max(1) as f64
    }

    /// The deeds whose shares differ by three points or more, the most different first.
    pub(crate) fn against(&self, other: &Self) -> Vec<Contrast> {
        const NOTABLE: f64 = 0.03;
        let gap = |contrast: &Contrast| (contrast.own - contrast.other).abs();
        let contrast =
            |deed: Deed| Contrast { deed, own: self.share(deed), other: other.share(deed) };
        let mut contrasts: Vec<Contrast> = Deed::ALL
            .into_iter()
            .map(contrast)
            .filter(|contrast| gap(contrast) >= NOTABLE)
            .collect();
        contrasts.sort_by(|one, another| gap(another).total_cmp(&gap(one)));
        contrasts
    }

    pub(super) fn play(deeds: &mut BySide<Self>, seat: &Seat<'_>, id: GameId) {
        seat.play(
            id,
            &mut Counter {
                deeds,
                acting: (FigureId::default(), Side::Griffon),
                has_attacked: false,
            },
        );
    }

    pub(super) fn merge(deeds: &mut BySide<Self>, more: BySide<Self>) {
        for side in Side::BOTH {
            deeds[side].activations += more[side].activations;
            deeds[side]
                .counts
                .iter_mut()
                .zip(more[side].counts)
                .for_each(|(own, more)| *own += more);
        }
    }
}

struct Counter<'d> {
    deeds: &'d mut BySide<Deeds>,
    acting: (FigureId, Side),
    has_attacked: bool,
}

impl Counter<'_> {
    fn count(&mut self, deed: Deed) {
        self.deeds[self.acting.1].counts[deed as usize] += 1;
    }

    fn count_move(&mut self, game: &Game<'_>, Order { action, movement, .. }: Order) {
        let base = game.board.base(self.acting.0);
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
        match event {
            Event::Ordered { figure, order } => {
                (self.acting, self.has_attacked) = ((figure, game.side_of(figure)), false);
                self.deeds[self.acting.1].activations += 1;
                match order {
                    Some(order) => self.count_move(game, order),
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
