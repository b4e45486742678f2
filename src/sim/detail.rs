//! A closer look at the games of one matchup: when they end, what hurts, and where Griffons fall.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::tally::Histogram;
use crate::board::{FigureId, Square};
use crate::game::{Cause, Event, Game, Observer, Outcome};
use crate::player::{GameId, Seat, Spectator};
use crate::rules::{CardId, Mode, ProfileId, Side, TriggerId};

/// A source of wounds to Griffons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Harm {
    /// Attacks in a mode; the defensive one stands for ripostes.
    Blows(ProfileId, Mode),
    Sacrifice(ProfileId),
    TurnedGriffon,
    Card(CardId),
    Trap(TriggerId),
}

/// How a game ended, coarsely enough that many games share an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    won: bool,
    round: u8,
    spare_griffons: i16,
}

/// How narrowly a game was won; the least is the closest.
type Margin = (i16, i16, u8);

#[derive(Clone, Debug, Default)]
pub(crate) struct Detail {
    pub(crate) games: u64,
    /// Wounds beyond a Griffon's last health are not counted.
    pub(crate) wounds: BTreeMap<Harm, u64>,
    pub(crate) falls: BTreeMap<Square, u64>,
    /// For each figure type, the reinforcements by round.
    pub(crate) arrivals: BTreeMap<ProfileId, Histogram>,
    /// For each ending, how many games had it and the first that did.
    endings: BTreeMap<Ending, (u64, u64)>,
    /// The closest game: wins come before losses, then the margin, then the game's number.
    closest: Option<(bool, Margin, u64)>,
}

impl Detail {
    pub(super) fn play(&mut self, seat: &Seat<'_>, id: GameId) {
        self.games += 1;
        seat.play(id, &mut Follower { detail: self, number: id.number });
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.games += other.games;
        for (harm, wounds) in other.wounds {
            *self.wounds.entry(harm).or_default() += wounds;
        }
        for (place, falls) in other.falls {
            *self.falls.entry(place).or_default() += falls;
        }
        for (profile, rounds) in &other.arrivals {
            self.arrivals.entry(*profile).or_default().merge(rounds);
        }
        other.endings.into_iter().for_each(|(ending, games)| self.count_ending(ending, games));
        self.closest = self.closest.into_iter().chain(other.closest).min();
    }

    fn count_ending(&mut self, ending: Ending, (games, first): (u64, u64)) {
        let known = self.endings.entry(ending).or_insert((0, first));
        *known = (known.0 + games, known.1.min(first));
    }

    /// The first game with the commonest ending among the wins, or among the losses.
    pub(crate) fn typical(&self, won: bool) -> Option<u64> {
        let alike = self.endings.iter().filter(|(ending, _)| ending.won == won);
        alike.map(|(_, &(games, first))| (Reverse(games), first)).min().map(|(_, first)| first)
    }

    /// The narrowest win or, with no win, the loss that left least of the mission undone.
    pub(crate) fn closest(&self) -> Option<u64> {
        self.closest.map(|(_, _, number)| number)
    }
}

struct Follower<'d> {
    detail: &'d mut Detail,
    number: u64,
}

impl Observer for Follower<'_> {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let detail = &mut *self.detail;
        match event {
            Event::Wounded { figure, wounds, cause } if game.side_of(figure) == Side::Griffon => {
                let felt = wounds + game.health(figure).min(0);
                *detail.wounds.entry(harm(cause, game)).or_default() += felt as u64;
            }
            Event::Removed { figure, side: Side::Griffon } => {
                *detail.falls.entry(game.board.base(figure).place).or_default() += 1;
            }
            Event::ReinforcementRolled { figure, returns: true, .. } => {
                let profile = game.rules.figure(figure).profile;
                detail.arrivals.entry(profile).or_default().add(game.round.into(), 1);
            }
            Event::Ended { outcome } => {
                let (won, spare_griffons) = (outcome == Outcome::Win, game.progress.spare_griffons);
                detail.count_ending(
                    Ending { won, round: game.round, spare_griffons },
                    (1, self.number),
                );
                let own = (!won, margin(game, won), self.number);
                detail.closest = Some(detail.closest.map_or(own, |known| known.min(own)));
            }
            _ => {}
        }
    }
}

impl Spectator for Follower<'_> {}

fn margin(game: &Game<'_>, won: bool) -> Margin {
    let rounds_left = game.rules.mission.rounds - game.round;
    let health: i16 = game.side(Side::Griffon).iter().map(|figure| game.health(figure)).sum();
    if won {
        (game.progress.spare_griffons, health, rounds_left)
    } else {
        (game.steps_left() as i16, -game.progress.spare_griffons, rounds_left)
    }
}

fn harm(cause: Cause, game: &Game<'_>) -> Harm {
    let by = |figure: FigureId, harm: &dyn Fn(ProfileId) -> Harm| {
        let figure = game.rules.figure(figure);
        if figure.side == Side::Griffon { Harm::TurnedGriffon } else { harm(figure.profile) }
    };
    match cause {
        Cause::Attack(figure, mode) => by(figure, &|profile| Harm::Blows(profile, mode)),
        Cause::Riposte(figure) => by(figure, &|profile| Harm::Blows(profile, Mode::Defensive)),
        Cause::Sacrifice(figure) => by(figure, &Harm::Sacrifice),
        Cause::Card(card) => Harm::Card(card),
        Cause::Trap(trigger) => Harm::Trap(trigger),
    }
}
