//! A page that steps through a recorded game. Its script draws frames, and knows no rule.

use std::io;

use askama::Template;
use serde_json::{Value, json};

use crate::board::{Id, Set, Square};
use crate::game::Event;
use crate::report::content::narration::{Line, narrate};
use crate::report::content::repeat::replay_command;
use crate::report::content::verdict::{caveats, playouts_note};
use crate::report::render::transcript::{badges, ending, heading, legend};
use crate::rules::{Mode, Rules};
use crate::study::{Findings, Happening, Piece, Replay, Scene};

#[derive(Template)]
#[template(path = "replay.html")]
struct Page<'p> {
    title: String,
    ending: String,
    legend: String,
    caveats: Vec<String>,
    command: String,
    lines: &'p [Line<'p>],
    /// JSON that is safe inside a script element.
    recording: String,
}

pub(crate) fn replay(findings: &Findings<'_>, replay: &Replay) -> io::Result<Vec<u8>> {
    let (scenario, rules, lines) = (findings.scenario, &replay.variant.rules, narrate(replay));
    super::render(&Page {
        title: heading(scenario, replay, findings.seed),
        ending: ending(replay),
        legend: legend(rules),
        caveats: playouts_note(scenario, [&replay.contender])
            .into_iter()
            .chain(caveats(scenario))
            .collect(),
        recording: recording(rules, &lines).to_string().replace('<', "\\u003c"),
        command: replay_command(replay),
        lines: &lines,
    })
}

fn at(square: Square) -> [usize; 2] {
    [square.x(), square.y()]
}

fn indices<T: Id>(set: Set<T>) -> Vec<usize> {
    set.iter().map(Id::index).collect()
}

fn recording(rules: &Rules, lines: &[Line<'_>]) -> Value {
    let terrain = &rules.map.terrain;
    // Most steps change nothing on the table, so they share a scene.
    let mut scenes: Vec<&Scene> = Vec::new();
    let mut frames: Vec<Value> = Vec::new();
    for line in lines {
        if scenes.last() != Some(&&line.moment.scene) {
            scenes.push(&line.moment.scene);
        }
        frames.push(frame(line, scenes.len() - 1));
    }
    let figures = Set::below(rules.roster.len()).iter().zip(badges(rules)).map(|(figure, badge)| {
        let profile = rules.profile_of(figure);
        json!({ "name": rules.name_of(figure), "badge": badge, "nv": profile.nv, "size": profile.size.side() })
    });
    let doors = terrain
        .doors()
        .iter()
        .map(|door| json!(terrain.door_squares(door).iter().copied().map(at).collect::<Vec<_>>()));
    json!({
        "map": rules.map.rows(),
        "columns": (0..rules.map.layout().width).map(Square::column_name).collect::<Value>(),
        "doors": doors.collect::<Value>(),
        "objectives": terrain.markers().iter().map(|marker| at(terrain.marker(marker))).collect::<Vec<_>>(),
        "figures": figures.collect::<Value>(),
        "scenes": scenes.into_iter().map(scene).collect::<Value>(),
        "frames": frames,
    })
}

fn scene(scene: &Scene) -> Value {
    let piece = |piece: &Piece| {
        json!([
            piece.figure.index(),
            at(piece.base.place),
            piece.side,
            piece.health,
            piece.stance.is_some()
        ])
    };
    json!({
        "round": scene.round,
        "pieces": scene.pieces.iter().map(piece).collect::<Value>(),
        "closed": indices(scene.closed_doors),
        "untaken": indices(scene.untaken),
        "hand": scene.hand,
    })
}

fn frame(line: &Line<'_>, scene: usize) -> Value {
    let mut frame = json!({ "scene": scene, "figure": line.figure.map(Id::index) });
    if !line.moment.path.is_empty() {
        frame["path"] = json!(line.moment.path.iter().copied().map(at).collect::<Vec<_>>());
    }
    if let Happening::Event(Event::Tested { against, mode, success, .. }) = line.moment.happening {
        frame["blow"] =
            json!({ "at": against.index(), "shot": mode == Mode::Firing, "hit": success });
    }
    frame
}
