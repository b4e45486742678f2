//! The browser's front: what the page in `web/` asks of the engine, as JSON in and JSON out.

mod cards;
mod fair;
mod outline;
mod play;
mod protocol;
mod record;
mod sitting;
#[cfg(test)]
mod tests;
mod text;
mod trial;
#[cfg(test)]
mod typescript;
mod vocabulary;
#[cfg(target_family = "wasm")]
mod wasm;

use protocol::{Answered, Ask, Listener};

/// Makes `answer`, and the page's `Asks`, of one list.
macro_rules! asks {
    ($($name:literal => $ask:ty),+ $(,)?) => {
        /// Answers one request. It fails on a fault of the page: those of the user are answers.
        #[allow(dead_code, reason = "only the page calls it, but every build checks it")]
        fn answer(name: &str, request: &str, listener: &dyn Listener) -> Answered<String> {
            Ok(match name {
                $($name => {
                    let ask: $ask = serde_json::from_str(request)?;
                    serde_json::to_string(&ask.answer(listener)?)?
                })+
                _ => return Err(format!("no request is named {name}").into()),
            })
        }

        #[cfg(test)]
        fn declare_asks(file: &mut typescript::File) {
            $(file.ask::<$ask, <$ask as Ask>::Answer>($name);)+
        }
    };
}

asks! {
    "missions" => outline::ListMissions,
    "outline" => outline::Read,
    "decode" => text::Decode,
    "edit" => text::Rewrite,
    "own_values" => cards::ListOwnValues,
    "give_up" => cards::GiveUp,
    "save" => cards::Save,
    "try" => trial::Try,
    "play" => play::Play,
    "make_fair" => fair::MakeFair,
    "advise" => record::Advise,
    "fix_rules" => sitting::FixRules,
    "sit" => sitting::Sit,
    "hint" => sitting::AskHint,
    "review" => sitting::Review,
}
