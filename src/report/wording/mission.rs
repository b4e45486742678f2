//! A mission in words: its tasks, and how it is lost.

use itertools::Itertools;

use super::figures::{FigureNames, headcount};
use super::places::place;
use super::say;
use crate::board::{Area, Set};
use crate::rules::{ProfileId, Rules, Side, Task, TaskId, TaskKind};
use crate::wording::Language;

/// What the Griffons must do, in one sentence.
pub(crate) fn aim(language: Language, rules: &Rules) -> String {
    let (mut tasks, rounds) = (tasks(language, rules), rules.mission.rounds);
    match tasks.pop() {
        None => time(language, rules),
        Some(task) if tasks.is_empty() => say!(language, "rule-mission-of-one", rounds, task),
        Some(last) => {
            say!(language, "rule-mission-of-many", rounds, first = tasks.join(", "), last)
        }
    }
}

/// Who starts on each side, and who comes later.
pub(crate) fn forces(language: Language, rules: &Rules) -> String {
    let side = |side: Side| {
        let (all, reserve) = (rules.force(side), rules.reserve());
        let [first, later] =
            [all - reserve, all & reserve].map(|set| headcount(language, rules, set));
        let (starts, comes) = (!first.is_empty(), !later.is_empty());
        (starts || comes).then(|| say!(language, "rule-force", side, first, later, starts, comes))
    };
    Side::ALL.into_iter().filter_map(side).join(" ")
}

/// The rounds allowed, as the sentence that goes before a list of the [`tasks`].
pub(crate) fn time(language: Language, rules: &Rules) -> String {
    let (rounds, tasks) = (rules.mission.rounds, rules.mission.tasks.len());
    match tasks {
        0 => say!(language, "rule-mission-to-last", rounds),
        _ => say!(language, "rule-mission-of-list", rounds, tasks),
    }
}

/// The losses that end the game, other than those that leave nobody for a task.
pub(crate) fn casualties(language: Language, rules: &Rules) -> Vec<String> {
    let (mission, names) = (&rules.mission, FigureNames::new(language, rules));
    let goes_without_saying = u8::from(mission.has_tasks());
    let survivors = (mission.survivors > goes_without_saying)
        .then(|| say!(language, "rule-survivors", count = mission.survivors));
    let protected = rules.of_types(mission.protect) & rules.force(Side::Griffon);
    let who = language.or(protected.iter().map(|figure| names.name(figure)));
    let protected = (!protected.is_empty()).then(|| say!(language, "rule-protect", who));
    survivors.into_iter().chain(protected).collect()
}

/// Each task, in order.
pub(crate) fn tasks(language: Language, rules: &Rules) -> Vec<String> {
    Set::below(rules.mission.tasks.len()).iter().map(|id| task(language, rules, id)).collect()
}

/// What a task asks, as an infinitive: `take 2 objectives`.
pub(crate) fn task(language: Language, rules: &Rules, id: TaskId) -> String {
    let (task, at) = (rules.mission.task(id), |area: Area| place(language, &rules.map, area));
    let aim = match task.kind {
        TaskKind::Take { count } => say!(language, "rule-take", count),
        TaskKind::Destroy { ref quotas } => {
            let victims = language.and(quotas.iter().map(|&(profile, count)| {
                say!(language, "rule-quota", count, name = rules.profile(profile).name)
            }));
            say!(language, "rule-destroy", victims)
        }
        TaskKind::Reach { place } => say!(language, "rule-reach", place = at(place)),
        TaskKind::Carry { from, to, .. } => {
            say!(language, "rule-carry", from = at(from), to = at(to))
        }
        TaskKind::Hold { place, rounds } => say!(language, "rule-hold", place = at(place), rounds),
        TaskKind::Escape { place, count } => {
            say!(language, "rule-escape", count, place = at(place))
        }
    };
    if task.by == rules.force(Side::Griffon) {
        return aim;
    }
    let types: Set<ProfileId> = task.by.iter().map(|figure| rules.figure(figure).profile).collect();
    let who = language.or(types.iter().map(|profile| &rules.profile(profile).name));
    say!(language, "rule-task-by", task = aim, who)
}

/// How the tasks are done at the table. Each kind is explained once.
pub(crate) fn methods(language: Language, rules: &Rules) -> Vec<String> {
    let methods = rules.mission.tasks.iter().map(|task| match task.kind {
        TaskKind::Take { .. } => say!(language, "rule-take-method"),
        TaskKind::Destroy { .. } => say!(language, "rule-destroy-method"),
        TaskKind::Reach { .. } => say!(language, "rule-reach-method"),
        TaskKind::Carry { .. } => say!(language, "rule-carry-method"),
        TaskKind::Hold { .. } => say!(language, "rule-hold-method"),
        TaskKind::Escape { .. } => say!(language, "rule-escape-method"),
    });
    methods.unique().collect()
}

/// How far a task has got, as in `1 of 2`; none for one that is not a matter of counting.
pub(crate) fn tally(language: Language, task: &Task, done: u32) -> Option<String> {
    let is_counted = !matches!(task.kind, TaskKind::Carry { .. }) && task.steps() > 1;
    is_counted.then(|| say!(language, "rule-tally", done, steps = task.steps()))
}
