//! Whole games on random boards, with the laws of the table checked at every event.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoroshiro128PlusPlus as Generator;

use crate::board::{DoorId, FigureId, Id, LockId, Set};
use crate::game::{DiceSeries, EVENTS_DRAWN, Event, Game, KeyedDice, Observer, Outcome, Referee};
use crate::player::{Rows, Spectator, play};
use crate::rules::{Mode, ScriptId, Side, TriggerId};
use crate::scenario::{Scenario, random_mission};

const RANDOM_SCENARIOS: u64 = 90;
const GAMES_PER_POLICY: u64 = 10;
const KINDS_OF_EVENT: usize = 42;

struct Inspector<'a> {
    /// Names the game in a failure.
    label: String,
    closed: Set<DoorId>,
    locks: Set<LockId>,
    /// The Griffons that have fallen or escaped.
    gone: Set<FigureId>,
    spent: Set<TriggerId>,
    tasks_done: usize,
    /// In this round.
    reinforcements: u8,
    activated: Set<FigureId>,
    ended: bool,
    seen: &'a mut HashSet<Discriminant<Event>>,
}

impl Spectator for Inspector<'_> {}

impl Observer for Inspector<'_> {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let law = |holds: bool, law: &str| assert!(holds, "{law}: {event:?} in {}", self.label);
        check_figures(event, game, law);
        check_event(event, game, law);
        check_mission(event, game, law);
        law(!self.ended, "nothing follows the end");
        law((game.board.closed_doors() - self.closed).is_empty(), "doors never close");
        law(!game.side(Side::Griffon).meets(self.gone), "Griffons never return");
        law((game.board.locks() - self.locks).is_empty(), "nothing is locked again");
        law(game.round <= game.rules.mission.rounds, "the last round is the last");
        let limit = usize::from(game.rules.action_cards.hand);
        law(Side::ALL.iter().all(|&side| game.hand(side).len() <= limit), "a hand has a limit");
        match event {
            Event::RoundBegan => (self.activated, self.reinforcements) = (Set::EMPTY, 0),
            Event::ReinforcementRolled { returns, .. } => {
                law(self.reinforcements < game.rules.returns.limit, "returns have a limit");
                self.reinforcements += u8::from(returns);
            }
            Event::Removed { figure, side: Side::Griffon } | Event::Escaped { figure } => {
                self.gone.insert(figure);
            }
            Event::TriggerWentOff { trigger, .. } => {
                law(!self.spent.contains(trigger), "a trigger goes off once");
                self.spent.insert(trigger);
            }
            Event::TaskDone { task } => {
                law(task.index() == self.tasks_done, "tasks are done in order");
                self.tasks_done += 1;
            }
            Event::Activated { figure } => {
                law(!self.activated.contains(figure), "one activation a round");
                self.activated.insert(figure);
            }
            Event::Ended { outcome } => {
                let mission = &game.rules.mission;
                let is_whole = !game.rules.of_types(mission.protect).meets(game.progress.fallen);
                let is_done = self.tasks_done == mission.tasks.len();
                law(outcome != Outcome::Win || is_done, "a win needs every task");
                law(outcome == Outcome::Casualties || is_whole, "the protected must live");
                law(outcome != Outcome::Time || game.round == mission.rounds, "time takes time");
                self.ended = true;
            }
            _ => {}
        }
        (self.closed, self.locks) = (game.board.closed_doors(), game.board.locks());
        self.seen.insert(discriminant(&event));
    }
}

fn check_figures(event: Event, game: &Game<'_>, law: impl Fn(bool, &str)) {
    let (standing, terrain) = (game.board.figures(), &game.rules.map.terrain);
    let (griffons, scorpions) = (game.side(Side::Griffon), game.side(Side::Scorpion));
    law(griffons | scorpions == standing && !griffons.meets(scorpions), "one side each");
    let absent = game.lost | game.waiting;
    law(!absent.meets(standing) && !game.lost.meets(game.waiting), "one state each");
    law(game.lost.iter().all(|id| game.rules.figure(id).returns), "the lost can return");
    law(!game.lost.meets(game.rules.force(Side::Griffon)), "only Scorpions are lost");
    law((game.counters - standing).is_empty(), "counters are on the board");
    let mut covered = HashSet::new();
    for figure in standing {
        let base = game.board.base(figure);
        law(base.squares().all(|square| covered.insert(square)), "figures never overlap");
        law(base.squares().all(|square| terrain.layout.floor.contains(square)), "not in a wall");
        let mut doors = base.squares().filter_map(|square| terrain.door_at(square));
        law(!doors.any(|door| game.board.closed_doors().contains(door)), "not in a closed door");
        let falling = matches!(event, Event::Wounded { figure: victim, .. } if victim == figure);
        law(game.health(figure) > 0 || falling, "the dead are removed");
        let (nv, wounds) = (game.rules.profile_of(figure).nv, game.fighter(figure).wounds);
        let mutations = game.health(figure) + wounds - i16::from(nv);
        law(wounds >= 0 && (0..=EVENTS_DRAWN as i16).contains(&mutations), "health adds up");
    }
}

fn check_event(event: Event, game: &Game<'_>, law: impl Fn(bool, &str)) {
    match event {
        Event::Tested { figure, against, mode: Mode::Firing, .. } => {
            law(!game.is_engaged(figure), "the engaged do not fire");
            law(game.board.sees_any(against, Set::only(figure)), "a target sees its shooter");
        }
        Event::Tested { figure, against, .. } => {
            let beside = game.enemies_beside(figure, game.board.base(figure));
            law(beside.contains(against), "blows need contact");
        }
        Event::Moved { figure, opened, .. } => {
            law(opened.is_empty() || game.rules.profile_of(figure).opens_doors, "doors stop some");
        }
        Event::Wounded { wounds, .. } => law(wounds > 0, "a wound is at least 1"),
        _ => {}
    }
}

fn check_mission(event: Event, game: &Game<'_>, law: impl Fn(bool, &str)) {
    let (progress, terrain) = (&game.progress, &game.rules.map.terrain);
    let locked = terrain.doors_of(game.board.locks());
    law((locked - game.board.closed_doors()).is_empty(), "a locked door stays closed");
    let in_play = game.board.figures() | game.lost | game.waiting;
    law(!progress.reserve.meets(in_play), "a group stays out until it is brought");
    let is_carried = (progress.carrier() - game.side(Side::Griffon)).is_empty();
    law(is_carried || matches!(event, Event::Removed { .. }), "a carrier is on the board");
    if let Event::ObjectiveTaken { figure, .. }
    | Event::Reached { figure, .. }
    | Event::ItemTaken { figure, .. }
    | Event::ItemDelivered { figure, .. }
    | Event::Escaped { figure } = event
    {
        let task = progress.current(game.rules).map(|task| game.rules.mission.task(task));
        law(task.is_some_and(|task| task.by.contains(figure)), "only the able work on a task");
    }
}

/// Scattered walls and doors between a row of entrances and the Griffons' rows. Two scenarios in three
/// have a random mission and house rules too.
pub(crate) fn random_scenario(seed: u64) -> Scenario {
    let mut generator = Generator::seed_from_u64(seed);
    let mut pick = |low: usize, high: usize| generator.random_range(low..=high);
    let (width, height) = (pick(8, 16), pick(4, 12));
    let mut map = format!("{:.<width$}\n{:.<width$}\n", "1.*.22.*", "");
    for _ in 0..height {
        let tiles: &[u8] = if pick(0, 4) == 0 { b"##++" } else { b"........#+" };
        map.extend((0..width).map(|_| char::from(tiles[pick(0, tiles.len() - 1)])));
        map.push('\n');
    }
    map += &format!("{:.<width$}\n{:.<width$}\n", "GGGG..X", "GGGG...3");
    let ranges = [
        ("forces.griffon.seneschal", 1, 1),
        ("forces.griffon.purifier", 2, 4),
        ("forces.scorpion.aberration", 0, 2),
        ("forces.scorpion.hybrid", 1, 4),
        ("forces.scorpion.pest", 0, 5),
        ("figures.seneschal.size", 1, 2),
        ("figures.aberration.charge", 0, 3),
        ("figures.pest.rank", 0, 1),
        ("mission.objectives", 0, 2),
        ("mission.destroy.hybrid", 0, 3),
        ("mission.escape", 0, 2),
        ("mission.rounds", 4, 12),
        ("movement.door_cost", 0, 2),
        ("movement.squeeze_cost", 0, 2),
        ("movement.disengage_cost", 0, 3),
        ("events.spores.copies", 1, 4),
        ("events.instability.copies", 1, 4),
    ];
    let keys = ranges.map(|(key, low, high)| format!("{key} = {}\n", pick(low, high))).concat();
    let text = format!("name = 'random scenario {seed}'\n{keys}board.map = '''\n{map}'''");
    let text = format!("remove = 'variants'\n{text}");
    let plain = Scenario::from_text(&text, &[]).unwrap_or_else(|error| panic!("{error}\n{text}"));
    if seed.is_multiple_of(3) {
        return plain;
    }
    let with_mission = |_| {
        let typed = random_mission::settings(&mut generator, &plain.rules);
        Scenario::from_text(&text, &Vec::from_iter(typed.iter().map(String::as_str))).ok()
    };
    (0..50).find_map(with_mission).expect("most random missions are valid")
}

#[test]
fn the_laws_of_the_table_hold_at_every_event() {
    let built_in = ["laboratory", "chapel", "prison", "relic", "last-stand"]
        .map(|name| Scenario::load(name, &[]).unwrap());
    let mut seen = HashSet::new();
    for (seed, scenario) in
        (1..).zip(built_in.into_iter().chain((0..RANDOM_SCENARIOS).map(random_scenario)))
    {
        for (index, script) in scenario.rules.scripts.iter().enumerate() {
            for number in 1..=GAMES_PER_POLICY {
                let game = Game::new(&scenario.rules, ScriptId::new(index));
                let observer = Inspector {
                    label: format!("game {number} of {}, {}", scenario.name, script.name),
                    closed: game.board.closed_doors(),
                    locks: game.board.locks(),
                    gone: Set::EMPTY,
                    spent: Set::EMPTY,
                    tasks_done: 0,
                    reinforcements: 0,
                    activated: Set::EMPTY,
                    ended: false,
                    seen: &mut seen,
                };
                let dice = KeyedDice::new(seed, DiceSeries::Main, number);
                let mut referee = Referee { game, dice, observer };
                play(&mut referee, &mut Rows);
                assert!(referee.observer.ended);
            }
        }
    }
    assert!(seen.len() >= KINDS_OF_EVENT, "only {} kinds of event came up", seen.len());
}
