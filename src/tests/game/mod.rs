//! The rules, each shown on a small board with scripted dice. `table` explains the drawings.
//!
//! Figures have their built-in profiles. Unwounded and with basic abilities, that gives:
//!
//! | Figure | Health | Move | Range | Offensive SR | Defensive SR | Firing SR |
//! | --- | --- | --- | --- | --- | --- | --- |
//! | `S` Seneschal | 4 | 4 | 8 | 6 | 6 | 6 |
//! | `P` Purifier | 3 | 4 | 8 | 5 | 5 | 5 |
//! | `a` Aberration | 5 | 5 | | 6 | 5 | |
//! | `h` Hybrid | 2 | 5 | 6 | 4 | 3 | 3 |
//! | `f` Pest of Flesh | 1 | 4 | | 1 | 1 | |

mod action_cards;
mod combat;
mod conditions;
mod dice;
mod event_cards;
mod event_timing;
mod house_rules;
mod legal;
mod mission;
mod movement;
mod random_play;
mod reactions;
mod rounds;
mod sight;
mod table;
mod tasks;
mod transcript;
mod triggers;

pub(crate) use random_play::random_scenario;
