//! A game laid out from a drawing, and played one step at a time.
//!
//! A drawing is a map with [`LETTERS`] for figures, which stand on plain floor. Rows are parted by
//! any white space. Squares are named as in a spreadsheet, so `C1` is the third of the top row.
//! Each step takes its rolls, fails unless it uses exactly those, and returns what happened.

use super::dice::{GRIFFONS_START, Roll, ScriptedDice};
use super::transcript::{LETTERS, Transcript, name};
use crate::board::{Base, FigureId, Id, Set, Square};
use crate::game::{Cause, DrawMoment, Game, Referee};
use crate::player::{Rows, Spectator, play};
use crate::rules::{AbilityChoice, Action, Heading, Mode, Rules, ScriptId, Side, Target, Word};
use crate::scenario::Scenario;

/// The built-in rules with no task, no card of either kind, and Griffons who wait for orders.
const QUIET_GAME: &str = "
    mission.rounds = 9
    cards.hand = 0
    deck.enabled = false
    policies.test.rows = []
";

type ScriptedReferee = Referee<'static, ScriptedDice, Transcript>;

impl Spectator for Transcript {}

pub(super) struct Table {
    referee: ScriptedReferee,
}

impl Table {
    /// A game before its first round, from a plain map. `settings` must field the forces.
    pub(super) fn set_up(map: &str, settings: &[&str]) -> Self {
        let map = Vec::from_iter(map.split_whitespace()).join("\n");
        let text = format!("{QUIET_GAME}\nboard.map = '''\n{map}\n'''");
        let scenario = Scenario::from_text(&text, settings).unwrap_or_else(|e| panic!("{e}"));
        let rules: &Rules = Box::leak(Box::new(scenario.rules));
        let script = rules.scripts.iter().position(|script| script.name == "test").unwrap();
        let game = Game::new(rules, ScriptId::new(script));
        let (dice, observer) = Default::default();
        Self { referee: Referee { game, dice, observer } }
    }

    /// A game in round 1, where no figure has been activated yet.
    pub(super) fn new(drawing: &str, settings: &[&str]) -> Self {
        let mut forces: Vec<String> = Vec::new();
        for (letter, key, side) in LETTERS {
            forces.push(format!("forces.{side}.{key}={}", places(drawing, letter).len()));
        }
        if !drawing.contains(['S', 'P']) {
            forces.push("forces.griffon.purifier=1".to_owned());
        }
        let forces = forces.iter().map(String::as_str);
        let settings: Vec<&str> = forces.chain(settings.iter().copied()).collect();
        let mut table = Self::set_up(&map_under(drawing), &settings);
        let game = &mut table.referee.game;
        let rules = game.rules;
        for id in Set::<FigureId>::below(rules.roster.len()) {
            let (figure, letter) = (rules.figure(id), name(rules, id).remove(0));
            if let Some(&place) = places(drawing, letter).get(usize::from(figure.number) - 1) {
                if figure.side == Side::Griffon {
                    game.take_off(id);
                }
                game.stand(id, figure.side, Base { place, size: rules.profile_of(id).size });
            }
        }
        (game.round, game.counters) = (1, game.board.figures());
        table
    }

    /// The same, with an event deck of just these cards, the first on top.
    pub(super) fn with_deck(drawing: &str, deck: &[&str], settings: &[&str]) -> Self {
        let count = |card: &str| deck.iter().filter(|&&other| other == card).count();
        let copies = deck.iter().map(|card| format!("events.{card}.copies={}", count(card)));
        let copies: Vec<String> = copies.collect();
        let mut all = vec!["deck.enabled=true", "events.\"*\".copies=0"];
        all.extend(copies.iter().map(String::as_str).chain(settings.iter().copied()));
        let mut table = Self::new(drawing, &all);
        let cards = &table.referee.game.rules.events;
        let key = |wanted: &&str| cards.iter().find(|card| card.key == *wanted).unwrap().dice_key;
        table.referee.dice.on_top = deck.iter().map(key).collect();
        table
    }

    pub(super) fn game(&self) -> &Game<'static> {
        &self.referee.game
    }

    pub(super) fn id(&self, wanted: &str) -> FigureId {
        let rules = self.game().rules;
        let found = Set::below(rules.roster.len()).iter().find(|&id| name(rules, id) == wanted);
        found.unwrap_or_else(|| panic!("no figure is called {wanted}"))
    }

    pub(super) fn health(&self, figure: &str) -> i16 {
        self.game().health(self.id(figure))
    }

    /// The top left square of a figure on the board.
    pub(super) fn square(&self, figure: &str) -> String {
        self.game().board.base(self.id(figure)).place.to_string()
    }

    /// The figures activated so far, in order.
    pub(super) fn activated(&self) -> String {
        self.referee.observer.activated.join(" ")
    }

    /// Fixes the order in which the Scorpions' counters will come out of the shuffle.
    pub(super) fn shuffle_into(&mut self, order: &[&str]) {
        let key = |figure: &&str| self.game().rules.figure(self.id(figure)).dice_key;
        self.referee.dice.on_top = order.iter().map(key).collect();
    }

    /// Activates a figure, which plays by its rows.
    pub(super) fn activate(&mut self, figure: &str, rolls: &[Roll]) -> String {
        let figure = self.id(figure);
        self.step(rolls, |referee| {
            if let Some(activation) = referee.activate(figure) {
                referee.carry_out(activation, &referee.game.order_by_rows(activation));
            }
        })
    }

    /// Activates a figure with an order: a row's `move`, its `mode` and maybe its `ability`.
    pub(super) fn order(&mut self, figure: &str, order: &str, rolls: &[Roll]) -> String {
        let words: Vec<&str> = order.split(' ').collect();
        let action = Action {
            heading: Heading::from_word(words[0]).unwrap(),
            mode: (words[1] != "auto").then(|| Mode::from_word(words[1]).unwrap()),
            ability: AbilityChoice::from_word(words.get(2).unwrap_or(&"basic")).unwrap(),
            sacrifice: false,
            target: Target::Nearest,
        };
        let figure = self.id(figure);
        self.step(rolls, |referee| {
            let activation = referee.activate(figure).unwrap();
            referee.carry_out(activation, &Some(referee.game.order_for(figure, action)));
        })
    }

    /// Has a Griffon run for the goal, where that rolls no die.
    pub(super) fn run(&mut self, griffon: &str) -> String {
        self.order(griffon, "goal moving", &[])
    }

    /// Wounds a figure out of the blue.
    pub(super) fn wound(&mut self, figure: &str, wounds: i16, rolls: &[Roll]) -> String {
        let figure = self.id(figure);
        self.step(rolls, |referee| referee.wound(figure, wounds, Cause::Riposte(figure)))
    }

    /// Draws an event card as if at first contact.
    pub(super) fn draw_event(&mut self, rolls: &[Roll]) -> String {
        self.step(rolls, |referee| referee.draw_event(DrawMoment::FirstContact))
    }

    /// Skips what is left of this round, and plays the next until a Griffon, who starts, is up.
    pub(super) fn next_round(&mut self, rolls: &[Roll]) -> String {
        self.referee.game.counters = Set::EMPTY;
        self.step(&[rolls, &[GRIFFONS_START]].concat(), |referee| referee.advance())
    }

    /// Skips what is left of this round, and plays to the end.
    pub(super) fn play_out(&mut self, rolls: &[Roll]) -> String {
        self.referee.game.counters = Set::EMPTY;
        self.step(rolls, |referee| play(referee, &mut Rows))
    }

    fn step<T>(&mut self, rolls: &[Roll], play: impl FnOnce(&mut ScriptedReferee) -> T) -> String {
        self.referee.dice.rolls.extend(rolls);
        play(&mut self.referee);
        let story = std::mem::take(&mut self.referee.observer.lines).join("; ");
        let left = &self.referee.dice.rolls;
        assert!(left.is_empty(), "{left:?} left over after: {story}");
        story
    }
}

/// Where the figures drawn with a letter stand, in reading order. An Aberration fills four squares.
fn places(drawing: &str, letter: char) -> Vec<Square> {
    let rows = drawing.split_whitespace().enumerate();
    let squares =
        rows.flat_map(|(y, row)| row.match_indices(letter).map(move |(x, _)| Square::new(x, y)));
    squares.take(if letter == 'a' { 1 } else { usize::MAX }).collect()
}

/// The map without its figures, above a sealed closet with the squares that every map must have.
fn map_under(drawing: &str) -> String {
    let floor = drawing.replace(LETTERS.map(|(letter, ..)| letter), ".");
    let closet = if drawing.contains('1') { "GGGG" } else { "GGGG#1" };
    let rows: Vec<&str> = floor.split_whitespace().chain(["#", closet]).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    rows.iter().map(|row| format!("{row:#<width$}\n")).collect()
}

#[test]
#[should_panic(expected = "left over")]
fn a_roll_left_over_fails_the_test() {
    Table::new("P", &[]).order("P", "stay moving", &[GRIFFONS_START]);
}

#[test]
#[should_panic(expected = "a d10 is missing")]
fn a_missing_roll_fails_the_test() {
    Table::new("Ph", &[]).order("P", "stay offensive", &[]);
}
