//! The mission, checked against the map and the forces.

use super::figures::by_type;
use super::{AMOUNT, ROUNDS};
use crate::board::{Area, FigureId, Id, Set};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

pub(super) fn read(
    root: &Entry<'_>,
    profiles: &[Profile],
    roster: &[Figure],
    map: &Map,
) -> Result<Mission> {
    let keys = ["objectives", "destroy", "escape", "survivors", "rounds"];
    let entry = root.get("mission").table(&keys)?;
    let objectives = entry.get("objectives").or(0).number(AMOUNT)?;
    let quotas = destroy(root, profiles, roster)?;
    let escape = entry.get("escape").or(0).number(AMOUNT)?;
    let task = |key: &str, kind: TaskKind, least_rank: u8| {
        let can = |id: &FigureId| {
            let figure = &roster[id.index()];
            figure.side == Side::Griffon && profiles[figure.profile.index()].rank >= least_rank
        };
        Task {
            key: key.to_owned(),
            kind,
            by: Set::below(roster.len()).iter().filter(can).collect(),
        }
    };
    let tasks = [
        task("mission.objectives", TaskKind::Take { count: objectives }, 1),
        task("mission.destroy", TaskKind::Destroy { quotas }, 0),
        task("mission.escape", TaskKind::Escape { place: Area::Exit, count: escape }, 0),
    ];
    let mission = Mission {
        tasks: tasks.into_iter().filter(|task| task.steps() > 0).collect(),
        survivors: entry.get("survivors").or(1).number(AMOUNT)?,
        rounds: entry.get("rounds").number(ROUNDS)?,
        protect: Set::EMPTY,
        groups: Vec::new(),
        triggers: Vec::new(),
    };
    let (drawing, force) = (root.get("board").get("map"), root.get("forces").get("griffon"));
    let griffons: Vec<&Figure> = roster.iter().filter(|f| f.side == Side::Griffon).collect();
    let marked = map.layout().markers.len();
    if usize::from(objectives) > marked {
        let problem = format!("asks for {}, but the map has {marked} `*`", objectives);
        let error = entry.get("objectives").clash(&drawing, problem);
        return Err(error.help("draw more `*` squares, or ask for fewer"));
    }
    if objectives > 0 && griffons.iter().all(|f| profiles[f.profile.index()].rank == 0) {
        let problem = "only a Griffon of rank 1 or more takes objectives, and none is fielded";
        let error = entry.get("objectives").clash(&root.get("figures"), problem);
        return Err(error.help("field one, or set `mission.objectives = 0`"));
    }
    if escape > 0 && map.layout().exit.is_empty() {
        let error = entry.get("escape").clash(&drawing, "the map has no exit");
        return Err(error.help("mark one with `X`, or set `mission.escape = 0`"));
    }
    for (key, needed) in [("escape", escape), ("survivors", mission.survivors)] {
        if usize::from(needed) > griffons.len() {
            let problem =
                format!("asks for {needed} Griffons, but the force has {}", griffons.len());
            return Err(entry.get(key).clash(&force, problem).help("field more, or ask for fewer"));
        }
    }
    Ok(mission)
}

fn destroy(
    root: &Entry<'_>,
    profiles: &[Profile],
    roster: &[Figure],
) -> Result<Vec<(ProfileId, u8)>> {
    let mut quotas: Vec<(ProfileId, u8)> = Vec::new();
    for (profile, entry) in by_type(&root.get("mission").get("destroy"), profiles)? {
        let count = entry.number(AMOUNT)?;
        let fields = |side: Side| roster.iter().any(|f| f.profile == profile && f.side == side);
        if count > 0 && !fields(Side::Scorpion) {
            let problem = if fields(Side::Griffon) {
                "this is a Griffon type, and only Scorpions can be wanted"
            } else {
                "no Scorpion of this type is fielded"
            };
            let remedy = format!("field one in [forces.scorpion], or set `{} = 0`", entry.key);
            return Err(entry.clash(&root.get("forces").get("scorpion"), problem).help(remedy));
        }
        quotas.extend((count > 0).then_some((profile, count)));
    }
    Ok(quotas)
}
