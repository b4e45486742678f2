//! The rules of the duel's games: the `[duel]` layer, which is laid like a variant.

use super::layers::{Override, built_in};
use super::schema::DUEL;
use super::toml::{Key, Node, Result};
use super::validated::Scenario;
use super::variant::Variant;
use crate::rules::Name;

impl Scenario {
    /// The two-player game, over a scenario in which other values have been changed first.
    pub(crate) fn two_player_game(&self, first: &[Override]) -> Result<Variant> {
        let name = Name { plain: DUEL.to_owned(), french: None };
        let game = self.laid(name, first, Some(self.duel_layer().clone()));
        game.map_err(|error| error.in_variant(DUEL))
    }

    /// The solo game without its reinforcements. There is none beside a layer of the author's own,
    /// of which it may be no part.
    pub(crate) fn bonus_only_game(&self) -> Result<Option<Variant>> {
        let name = Name { plain: "bonus_only".to_owned(), french: None };
        let none = Override::number(&Key::of(&["reinforcements", Key::WILDCARD]), 0);
        let is_built_in = self.duel_layer().to_value() == built_in_layer().to_value();
        is_built_in.then(|| self.laid(name, &[none], None)).transpose()
    }

    /// The built-in layer also serves a `standalone` file that has none.
    fn duel_layer(&self) -> &Node {
        let own = self.document.root.child(DUEL);
        own.filter(|own| own.table().is_none_or(|keys| !keys.is_empty()))
            .unwrap_or(built_in_layer())
    }
}

fn built_in_layer() -> &'static Node {
    built_in::find(&Key::of(&[DUEL])).expect("the built-in rules have a two-player game")
}
