//! The browser's front: what the page in `web/` asks of the engine, as JSON in and JSON out.

mod fair;
mod outline;
mod play;
mod protocol;
mod record;
mod sitting;
#[cfg(test)]
mod tests;
mod trial;
#[cfg(test)]
mod typescript;
mod vocabulary;
#[cfg(target_family = "wasm")]
mod wasm;

use protocol::{Answered, Listener, Sources, Told, told_in};
use record::{Advice, Game, KeptLadder, PastGame};
use sitting::{Sat, ScreenGame};
use trial::{Threshold, Trial};

use crate::report::sitting::{Lesson, Suggestion};
use crate::scenario::{Diagnostic, Edit, Key, OwnValue, text_of};
use crate::study::{Entry, Terms};
use crate::wording::Language;

/// Makes `answer`, and the page's `Asks`, of one list. An entry has a request's name and fields,
/// the type of its answer, and the call that gives it.
macro_rules! asks {
    ($listener:ident; $(
        $(#[$about:meta])* $name:literal: $ask:ident { $($(#[$note:meta])* $field:ident: $of:ty),* }
            -> $answer:ty = $call:expr;
    )+) => {
        $(
            $(#[$about])*
            #[derive(serde::Deserialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            struct $ask { $($(#[$note])* $field: $of),* }
        )+

        /// Answers one request. It fails on a fault of the page: those of the user are answers.
        #[allow(dead_code, reason = "only the page calls it, but every build checks it")]
        fn answer(name: &str, request: &str, $listener: &dyn Listener) -> Answered<String> {
            match name {
                $($name => {
                    let $ask { $($field),* } = serde_json::from_str(request)?;
                    Ok(serde_json::to_string::<$answer>(&$call)?)
                })+
                _ => Err(format!("no request is named {name}").into()),
            }
        }

        #[cfg(test)]
        fn declare_asks(file: &mut typescript::File) {
            $(file.ask::<$ask, $answer>($name);)+
        }
    };
}

asks! {
    listener;

    /// The built-in scenarios, to choose from.
    "missions": ListMissions {} -> Vec<outline::Mission> = outline::missions()?;

    "outline": Read { sources: Sources, language: Language }
        -> outline::Outline = outline::outline(&sources, language);

    /// Gives a scenario's text, from the bytes of its file.
    "decode": Decode { name: String, bytes: Vec<u8>, language: Language }
        -> Result<String, Vec<Diagnostic>>
        = text_of(&name, &bytes).map_err(|error| error.diagnostics(language));

    /// Gives nothing if an edit cannot be made.
    "edit": Rewrite { sources: Sources, edits: Vec<Edit>, #[serde(default)] to_cards: bool }
        -> Option<Sources> = sources.edited(edits, to_cards);

    "own_values": ListOwnValues { sources: Sources } -> Vec<OwnValue> = sources.own_values();

    "give_up": GiveUp { sources: Sources, keys: Vec<Key>, adopt: bool }
        -> Option<Sources> = sources.giving_up(&keys, adopt);

    /// Gives the main file's text, with the cards written into it.
    "save": Save { sources: Sources } -> Option<String> = sources.standing_alone();

    "try": Try { sources: Sources, values: Vec<Threshold>, language: Language }
        -> Result<Trial, Vec<Diagnostic>>
        = trial::play(&sources, values, listener).map_err(|error| error.diagnostics(language));

    "play": Play { sources: Sources, depth: play::Depth }
        -> () = play::play(&sources.draft().scenario?, depth, listener)?;

    "make_fair": MakeFair {
        sources: Sources,
        /// Some of the levers.
        keys: Vec<String>,
        /// With none, it is whoever does best.
        player: Option<String>
    } -> fair::FairChoices = fair::choices(&sources.draft().scenario?, &keys, player, listener)?;

    /// Gives nothing for a scenario with errors.
    "advise": Advise {
        sources: Sources,
        ladder: KeptLadder,
        /// These two are in the order played.
        games: Vec<Game>,
        record: Vec<PastGame>,
        language: Language
    } -> Option<Advice> = (sources.draft().scenario.ok())
        .map(|scenario| ladder.advise(&told_in(scenario, language), &games, &record));

    /// Gives a mission's rules as one text that needs no other file, unless it has errors.
    "fix_rules": FixRules { sources: Sources }
        -> Option<String> = sources.draft().scenario.and_then(|one| Terms::rules_of(&one)).ok();

    /// Shows a game, after one more entry if there is one.
    "sit": Sit {
        game: ScreenGame,
        entry: Option<Entry>,
        /// As the last answer gave it, or 0 to be told the whole game.
        seen: usize,
        language: Language
    } -> Sat = game.sit(entry, seen, language);

    /// The trained player's order for a Griffon that may go next.
    "hint": AskHint { game: ScreenGame, figure: usize, language: Language }
        -> Option<Suggestion> = game.hint(figure, language)?;

    /// The costliest orders of a game.
    "review": Review { game: ScreenGame } -> Option<Told<Vec<Lesson>>> = game.review()?;
}
