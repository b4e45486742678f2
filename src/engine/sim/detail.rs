//! A closer look at the games of one matchup: when they end, what hurts, and where Griffons fall.

use std::cmp::Reverse;
use std::ops::Range;

use derive_more::AddAssign;
use serde::{Deserialize, Serialize};

use super::sums::ByGame;
use super::{ByKey, Histogram, Interrupted, Matchup, Simulator};
use crate::board::{FigureId, Square};
use crate::game::{Cause, Event, Game, Observer, Outcome};
use crate::player::{Spectator, Weights};
use crate::rules::{CardId, Mode, ProfileId, Side, TriggerId};

/// A source of wounds to Griffons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Harm {
    /// Attacks in a mode; the defensive one stands for ripostes.
    Blows(ProfileId, Mode),
    Sacrifice(ProfileId),
    TurnedGriffon,
    Card(CardId),
    Trap(TriggerId),
}

/// How a game ended, coarsely enough that many games share an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Ending {
    won: bool,
    round: u8,
    spare_griffons: i16,
}

/// How narrowly a game was won; the least is the closest.
type Margin = (i16, i16, u8);

#[derive(Clone, Debug, Default, AddAssign, Serialize, Deserialize)]
pub struct Detail {
    pub games: u64,
    /// Wounds beyond a Griffon's last health are not counted.
    pub wounds: ByKey<Harm>,
    pub falls: ByKey<Square>,
    /// For each figure type, the reinforcements by round.
    pub arrivals: ByKey<ProfileId, Histogram>,
    /// Of the games that a critic has watched.
    pub prospects: ByGame<Prospects>,
    endings: ByKey<Ending>,
    first_games: ByKey<Ending, Least<u64>>,
    /// The closest game: wins come before losses, then the margin, then the game's number.
    closest: Least<(bool, Margin, u64)>,
}

/// How one game stood, and how it ended.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Prospects {
    /// The critic's value after the set-up, then after each round that did not end the game.
    pub values: Vec<f32>,
    pub is_won: bool,
}

/// The least of the values that are added to it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Least<T>(Option<T>);

impl<T: Ord> std::ops::AddAssign for Least<T> {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.take().into_iter().chain(other.0).min();
    }
}

impl Simulator<'_> {
    /// Follows games closely, for the report.
    pub fn detail(
        self,
        matchup: &Matchup<'_>,
        critic: Option<&Weights>,
        games: Range<u64>,
    ) -> Result<Detail, Interrupted> {
        self.sum(matchup, games, |detail: &mut Detail, seat, id| {
            let mut follower = Follower { detail, number: id.number, critic, values: Vec::new() };
            let is_won = seat.show(id, &mut follower) == Outcome::Win;
            let Follower { values, .. } = follower;
            if critic.is_some() {
                detail.prospects.note(id.number, Prospects { values, is_won });
            }
        })
    }
}

impl Detail {
    /// The first game with the commonest ending among the wins, or among the losses.
    pub fn typical(&self, won: bool) -> Option<u64> {
        let alike = self.endings.iter().filter(|(ending, _)| ending.won == won);
        alike.map(|(ending, games)| (Reverse(games), self.first_games[ending].0)).min()?.1
    }

    /// The narrowest win or, with no win, the loss that left least of the mission undone.
    pub fn closest(&self) -> Option<u64> {
        self.closest.0.map(|(_, _, number)| number)
    }
}

struct Follower<'d> {
    detail: &'d mut Detail,
    number: u64,
    critic: Option<&'d Weights>,
    values: Vec<f32>,
}

impl Observer for Follower<'_> {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let detail = &mut *self.detail;
        match event {
            Event::RoundBegan if let Some(critic) = self.critic => {
                // The critic knows only games in mid-round, so it is shown the counters to come.
                let mut begun = game.clone();
                begun.counters = game.board.figures();
                self.values.push(critic.value(&begun, None));
            }
            Event::Wounded { figure, wounds, cause } if game.side_of(figure) == Side::Griffon => {
                let felt = wounds + game.health(figure).min(0);
                *detail.wounds.at(harm(cause, game)) += felt as u64;
            }
            Event::Removed { figure, side: Side::Griffon } => {
                *detail.falls.at(game.board.base(figure).place) += 1;
            }
            Event::ReinforcementRolled { figure, returns: true, .. } => {
                let profile = game.rules.figure(figure).profile;
                detail.arrivals.at(profile).add(game.round.into());
            }
            Event::Ended { outcome } => {
                let (won, spare_griffons) = (outcome == Outcome::Win, game.progress.spare_griffons);
                let ending = Ending { won, round: game.round, spare_griffons };
                detail.games += 1;
                *detail.endings.at(ending) += 1;
                *detail.first_games.at(ending) += Least(Some(self.number));
                detail.closest += Least(Some((!won, margin(game, won), self.number)));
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
