//! A Griffon's turn as a person sees it: the programs' own list of orders, and the abilities.

use super::{Command, Illegal};
use crate::board::{FigureId, Id, Set};
use crate::game::{
    Activation, Choice, Deed, DiceSeries, Game, KeyedDice, LegalOrders, Order, Referee,
};
use crate::rules::{AbilityLevel, Side};

/// A Griffon that has been activated in a copy of the game.
pub(crate) struct Turn<'r> {
    pub(crate) game: Game<'r>,
    pub(crate) activation: Activation,
}

impl<'r> Turn<'r> {
    /// Those that may go next.
    pub(crate) fn ready(game: &Game<'_>) -> Set<FigureId> {
        game.counters & game.side(Side::Griffon)
    }

    pub(crate) fn of(game: &Game<'r>, figure: usize) -> Result<Self, Illegal> {
        let figure = Self::ready(game).iter().find(|ready| ready.index() == figure);
        // To activate a Griffon takes no die.
        let dice = KeyedDice::new(0, DiceSeries::Imagined, 0);
        let mut referee = Referee { game: game.clone(), dice, observer: () };
        let activation = figure.and_then(|one| referee.activate(one)).ok_or(Illegal::NoCounter)?;
        Ok(Self { game: referee.game, activation })
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        LegalOrders::of(&self.game, self.activation, &mut Vec::new()).choices().to_vec()
    }

    /// All up to its mastery, the best last. A run is always as long as it can be.
    pub(crate) fn abilities(&self, deed: Deed) -> &'static [AbilityLevel] {
        let mastery = self.game.profile(self.activation.figure).mastery[deed.mode() as usize];
        match deed {
            Deed::Run | Deed::Sacrifice => &[],
            _ => &AbilityLevel::ALL[..=mastery as usize],
        }
    }

    pub(crate) fn command(&self, Choice { to, deed, victim, .. }: Choice) -> Command {
        let (figure, victim) = (self.activation.figure.index(), victim.map(Id::index));
        Command { figure, to: [to.x(), to.y()], deed, victim, ability: None }
    }

    pub(super) fn order(&self, command: Command) -> Result<(Choice, Order), Illegal> {
        let mut choices: Vec<Choice> = Vec::new();
        let mut legal = LegalOrders::of(&self.game, self.activation, &mut choices);
        let mut listed = legal.choices().iter().map(|&choice| self.command(choice));
        if !listed.clone().any(|one| one.to == command.to) {
            return Err(Illegal::OutOfReach);
        }
        let index = listed.position(|one| one == Command { ability: None, ..command });
        let (index, abilities) =
            (index.ok_or(Illegal::NotFromThere)?, self.abilities(command.deed));
        if command.ability.is_some_and(|level| !abilities.contains(&level)) {
            return Err(Illegal::NoSuchAbility);
        }
        let lesser = command.ability.filter(|level| Some(level) != abilities.last());
        Ok((legal.choices()[index], Order { lesser, ..legal.order(index) }))
    }
}
