//! Writes the page's types from those of the requests and their answers.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use ts_rs::{Config, TS, TypeVisitor};

use super::play::{Progress, Summary};
use crate::scenario::Corners;
use crate::sim::Stage;

const HEAD: &str = "// Written by `cargo test --release --lib typescript`, from `src/workbench`.

import type { Table, Value } from \"./protocol\";";

pub(super) struct File {
    config: Config,
    types: BTreeMap<String, String>,
    asks: String,
}

impl File {
    pub(super) fn ask<Given: TS + 'static, Answer: TS + 'static>(&mut self, name: &str) {
        self.visit::<(Given, Answer)>();
        self.asks += &format!("  {name}: {};\n", <(Given, Answer)>::name(&self.config));
    }
}

impl TypeVisitor for File {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.types.insert(name.clone(), text.clone()) {
            Some(other) => assert_eq!(other, text, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_page_has_the_engines_types() {
    let config = Config::new().with_large_int("number");
    let mut file = File { config, types: BTreeMap::new(), asks: String::new() };
    super::declare_asks(&mut file);
    file.visit::<(Progress, Summary, Corners)>();
    let stages = Stage::ALL.map(|stage| format!("\"{stage}\"")).join(" | ");
    file.types.insert("Stage".into(), format!("export type Stage = {stages};"));
    let (asks, types) = (file.asks, file.types.values().join("\n\n"));
    let text = format!("{HEAD}\n\nexport interface Asks {{\n{asks}}}\n\n{types}\n");
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/engine/types.ts");
    // The crate's package has no page.
    if fs::read_to_string(&path).is_ok_and(|old| old != text) {
        fs::write(&path, text).unwrap();
        panic!("web/src/engine/types.ts was out of date and has been rewritten: commit it");
    }
}
