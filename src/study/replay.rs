//! What happened in one game, moment by moment.

use std::sync::Arc;

use super::{Chances, Contender, Forecaster, Pair, Policy, Runner, Stoppable, Study};
use crate::board::{Base, DoorId, FigureId, Goal, LockId, Scout, Set, Square};
use crate::game::{Choice, DiceSeries, Event, Game, Observer, Order, Outcome, Progress};
use crate::player::{GameId, Spectator, Weighed, Weights};
use crate::rules::{AbilityLevel, BySide, CardId, Heading, Side, TableId};
use crate::scenario::Variant;
use crate::sim::Matchup;

/// Which game to replay, and between whom.
pub(crate) struct ReplayRequest {
    pub(crate) variant: Variant,
    pub(crate) game: u64,
    /// The variant is the duel's two-player game, against the thinking opponent.
    pub(crate) is_duel: bool,
    /// The chances of winning take thousands of games, and only a page shows them.
    pub(crate) has_page: bool,
}

impl ReplayRequest {
    pub(crate) fn play(self, runner: &mut Runner<'_>) -> Stoppable<Replay> {
        let (contender, opponent) = if self.is_duel {
            let Pair { player, opponent, .. } = Pair::train(runner, &self.variant.rules)?;
            (Contender { player, ..runner.contender(Policy::Trained) }, opponent)
        } else {
            let lead = runner.lead(&runner.policies);
            (Contender { player: runner.player(&self.variant, &lead)?, ..lead }, None)
        };
        let replay = Replay::play(runner, self.variant, contender, opponent, self.game)?;
        if self.has_page { replay.judged(runner) } else { Ok(replay) }
    }
}

#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) variant: Variant,
    pub(crate) contender: Contender,
    /// The thinking opponent; none for the reaction tables.
    pub(super) opponent: Option<Arc<Weights>>,
    /// Counts from 1.
    pub(crate) game: u64,
    pub(crate) outcome: Outcome,
    pub(crate) moments: Vec<Moment>,
    /// Once it has been judged, and unless `training.games` is 0.
    pub(crate) chances: Option<Chances>,
}

impl Replay {
    pub(crate) fn play(
        study: &Study<'_>,
        variant: Variant,
        contender: Contender,
        opponent: Option<Arc<Weights>>,
        game: u64,
    ) -> Stoppable<Self> {
        let id = GameId { seed: study.seed, series: DiceSeries::Main, number: game };
        let mut recorder = Recorder::default();
        let must_stop = || study.monitor.check().is_err();
        let matchup = Matchup { rules: &variant.rules, player: contender.player.clone(), opponent };
        let outcome = matchup.seat().until(&must_stop).show(id, &mut recorder);
        // An interrupted look-ahead stops thinking, and its game is then no game of the run.
        study.monitor.check()?;
        let (opponent, moments) = (matchup.opponent, recorder.moments);
        Ok(Self { variant, contender, opponent, game, outcome, moments, chances: None })
    }

    pub(crate) fn is_duel(&self) -> bool {
        self.opponent.is_some()
    }

    /// Adds the chances of winning, as they are for this game's own rules and players.
    pub(crate) fn judged(self, study: &Study<'_>) -> Stoppable<Self> {
        let (player, opponent) = (self.contender.player.clone(), self.opponent.clone());
        let matchup = Matchup { rules: &self.variant.rules, player, opponent };
        let chances = Forecaster::fit(study, &matchup)?.map(|one| one.follow(self.game));
        Ok(Self { chances: chances.transpose()?, ..self })
    }

    pub(crate) fn rounds(&self) -> u8 {
        self.moments.last().expect("a game at least ends").scene.round
    }
}

/// Something that happened, and the table just after it.
#[derive(Debug)]
pub(crate) struct Moment {
    /// None where a player weighs orders.
    pub(crate) event: Option<Event>,
    /// Those orders. It has chosen the first.
    pub(crate) weighed: Vec<Weighed>,
    pub(crate) scene: Scene,
    /// For a move, the places that it passes, both ends included.
    pub(crate) path: Vec<Square>,
    /// For an order that heads for something.
    pub(crate) bearing: Option<Destination>,
    /// What an order comes to.
    pub(crate) choice: Option<Choice>,
}

impl Moment {
    fn of(event: Option<Event>, weighed: Vec<Weighed>, game: &Game<'_>) -> Self {
        let scene = Scene::of(game);
        Self { event, weighed, scene, path: Vec::new(), bearing: None, choice: None }
    }
}

/// What an order heads for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Destination {
    /// Of several enemies or objectives, the one that the move ends nearest to.
    pub(crate) goal: Goal,
    /// The route that is left after the move; none if there is no route.
    pub(crate) distance: Option<u16>,
    /// The goal is a task's, which this Griffon cannot work on.
    pub(crate) escorts: bool,
}

impl Destination {
    fn of(game: &Game<'_>, figure: FigureId, order: Order) -> Option<Self> {
        let heading = order.action.heading;
        let whole = match heading {
            Heading::Away => return None,
            Heading::Door => Goal::Door(order.door?),
            _ => game.goal_for(figure, heading, order.action.target)?,
        };
        let parts = match whole {
            Goal::Contact(figures) => figures.iter().map(Set::only).map(Goal::Contact).collect(),
            Goal::Markers(markers) => markers.iter().map(Set::only).map(Goal::Markers).collect(),
            _ => vec![whole],
        };
        let mut after = game.board;
        after.shift(figure, order.movement.to);
        let mut scout = Scout::new(&after, game.mover(figure));
        let routes =
            parts.into_iter().filter_map(|goal| Some((goal, scout.aim(goal).route_distance()?)));
        let nearest = routes.min_by_key(|&(_, distance)| distance);
        Some(Self {
            goal: nearest.map_or(whole, |(goal, _)| goal),
            distance: nearest.map(|(_, distance)| distance),
            escorts: matches!(heading, Heading::Goal | Heading::OwnGoal) && game.escorts(figure),
        })
    }
}

/// What a person at the table sees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) round: u8,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) closed_doors: Set<DoorId>,
    pub(crate) locks: Set<LockId>,
    pub(crate) progress: Progress,
    /// That of the current task.
    pub(crate) goal: Option<Goal>,
    pub(crate) hands: BySide<Vec<u8>>,
    pub(crate) held_cards: Vec<CardId>,
}

/// A figure on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Piece {
    pub(crate) figure: FigureId,
    pub(crate) side: Side,
    pub(crate) base: Base,
    pub(crate) health: i16,
    /// What event cards add to its moves.
    pub(crate) stride: usize,
    pub(crate) is_engaged: bool,
    pub(crate) stance: Option<AbilityLevel>,
    pub(crate) reactions: Option<TableId>,
}

impl Scene {
    pub(crate) fn of(game: &Game<'_>) -> Self {
        let piece = |figure: FigureId| Piece {
            figure,
            side: game.side_of(figure),
            base: game.board.base(figure),
            health: game.health(figure),
            stride: game.move_boost(figure),
            is_engaged: game.is_engaged(figure),
            stance: game.stance(figure),
            reactions: game.reactions(figure),
        };
        Self {
            round: game.round,
            pieces: game.board.figures().iter().map(piece).collect(),
            closed_doors: game.board.closed_doors(),
            locks: game.board.locks(),
            progress: game.progress.clone(),
            goal: game.progress.current(game.rules).map(|_| game.goal()),
            hands: BySide::from_fn(|side| game.hand(side).to_vec()),
            held_cards: game.held_cards().to_vec(),
        }
    }

    pub(crate) fn piece(&self, figure: FigureId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.figure == figure)
    }
}

#[derive(Default)]
pub(crate) struct Recorder {
    pub(super) moments: Vec<Moment>,
    /// A path can only be traced before the move, which changes the board.
    intended_path: Vec<Square>,
}

impl Observer for Recorder {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let mut moment = Moment::of(Some(event), Vec::new(), game);
        match event {
            Event::Ordered { figure, order: Some(order) } => {
                self.intended_path = game.board.path(game.mover(figure), order.movement.to);
                moment.bearing = order.row.and_then(|_| Destination::of(game, figure, order));
                moment.choice = Some(Choice::of(game, figure, &order));
            }
            Event::Moved { .. } => moment.path = std::mem::take(&mut self.intended_path),
            _ => {}
        }
        self.moments.push(moment);
    }
}

impl Spectator for Recorder {
    fn listens(&self) -> bool {
        true
    }

    fn hear(&mut self, orders: &[Weighed], game: &Game<'_>) {
        self.moments.push(Moment::of(None, orders.to_vec(), game));
    }
}
