//! What happened in one game, moment by moment.

use super::{Contender, Study};
use crate::board::{Base, DoorId, FigureId, MarkerId, Set, Square};
use crate::game::{DiceSeries, Event, Game, Observer, Outcome};
use crate::player::{GameId, Spectator, Weighed};
use crate::rules::{AbilityLevel, Side, TableId};
use crate::scenario::Variant;

#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) variant: Variant,
    pub(crate) contender: Contender,
    /// Counts from 1.
    pub(crate) game: u64,
    pub(crate) outcome: Outcome,
    pub(crate) moments: Vec<Moment>,
}

impl Replay {
    pub(crate) fn rounds(&self) -> u8 {
        self.moments.last().map_or(0, |moment| moment.scene.round)
    }
}

/// Something that happened, and the table just after it.
#[derive(Debug)]
pub(crate) struct Moment {
    pub(crate) happening: Happening,
    pub(crate) scene: Scene,
    /// For a move, the places that it passes, both ends included.
    pub(crate) path: Vec<Square>,
}

#[derive(Debug)]
pub(crate) enum Happening {
    Event(Event),
    /// A look-ahead player has weighed these orders, and chosen the first.
    Weighing(Vec<Weighed>),
}

/// What a person at the table sees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) round: u8,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) closed_doors: Set<DoorId>,
    pub(crate) untaken: Set<MarkerId>,
    pub(crate) hand: Vec<u8>,
}

/// A figure on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Piece {
    pub(crate) figure: FigureId,
    pub(crate) side: Side,
    pub(crate) base: Base,
    pub(crate) health: i16,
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
            stance: game.stance(figure),
            reactions: game.reactions(figure),
        };
        Self {
            round: game.round,
            pieces: game.board.figures().iter().map(piece).collect(),
            closed_doors: game.board.closed_doors(),
            untaken: game.progress.untaken,
            hand: game.hand().to_vec(),
        }
    }

    pub(crate) fn piece(&self, figure: FigureId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.figure == figure)
    }
}

#[derive(Default)]
struct Recorder {
    moments: Vec<Moment>,
    /// A path can only be traced before the move, which changes the board.
    intended_path: Vec<Square>,
}

impl Observer for Recorder {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let mut path: Vec<Square> = Vec::new();
        match event {
            Event::Ordered { figure, order: Some(order) } => {
                self.intended_path = game.board.path(game.mover(figure), order.movement.to);
            }
            Event::Moved { .. } => path = std::mem::take(&mut self.intended_path),
            _ => {}
        }
        self.moments.push(Moment {
            happening: Happening::Event(event),
            scene: Scene::of(game),
            path,
        });
    }
}

impl Spectator for Recorder {
    fn hear(&mut self, orders: &[Weighed], game: &Game<'_>) {
        let happening = Happening::Weighing(orders.to_vec());
        self.moments.push(Moment { happening, scene: Scene::of(game), path: Vec::new() });
    }
}

impl Study<'_> {
    pub(super) fn replay(&self, variant: Variant, contender: Contender, game: u64) -> Replay {
        let id = GameId { seed: self.seed, series: DiceSeries::Main, number: game };
        let mut recorder = Recorder::default();
        let outcome = contender.player.seat(&variant.rules).play(id, &mut recorder);
        Replay { variant, contender, game, outcome, moments: recorder.moments }
    }
}
