//! Finds the files of a scenario, follows their includes, and stacks them into a document.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in;
use super::document::Document;
use crate::scenario::schema::{Entry, FORMAT, KeyKind, lookalike, position_of};
use crate::scenario::toml::{
    Accents, BACKSLASH, Key, Layer, Node, Origin, Result, ScenarioError, Source, both_spellings,
};

const MAX_INCLUDES: usize = 32;

/// A scenario or an include, read but not yet parsed.
pub(crate) struct File {
    source: Arc<Source>,
    /// None for a built-in scenario.
    path: Option<PathBuf>,
    pub(crate) stem: String,
}

impl File {
    /// The file at `folder/name` or, if there is none, the built-in scenario of that name.
    pub(crate) fn find(folder: &Path, name: &Path, layer: Layer) -> Result<Self> {
        let typed = name.to_string_lossy();
        let as_on_windows = typed.replace('\\', "/");
        let [composed, decomposed] = both_spellings(&as_on_windows);
        let others = [as_on_windows, composed, decomposed].map(|other| folder.join(other));
        let found = [folder.join(name)].into_iter().chain(others).find(|path| path.is_file());
        let built_in = || position_of(&typed, &built_in::SCENARIOS.map(|(name, _)| name));
        match (found, built_in()) {
            (Some(path), _) => Self::read(path, layer),
            (None, Some(index)) => {
                let (name, text) = built_in::SCENARIOS[index];
                Ok(Self::in_memory(&format!("{name}.toml (built-in)"), name, text, layer))
            }
            (None, None) => Err(not_found(&folder.join(name))),
        }
    }

    pub(crate) fn in_memory(name: &str, stem: &str, text: &str, layer: Layer) -> Self {
        Self { source: Source::new(name, layer, text), path: None, stem: stem.to_owned() }
    }

    fn read(path: PathBuf, layer: Layer) -> Result<Self> {
        let source = Source::read(&path, layer).map_err(|error| {
            let remedy = match error.kind() {
                ErrorKind::FileTooLarge => {
                    "check that this is the scenario, or split it with `include`"
                }
                ErrorKind::InvalidData => "save it as UTF-8 from a plain text editor",
                _ => "check that you may read it, and that no other program has locked it",
            };
            ScenarioError::new(format!("cannot read {}: {error}", path.display())).help(remedy)
        })?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        // The stem names a report's folder, and that of `...toml` would be its parent.
        let is_name = !stem.trim_matches(['.', ' ']).is_empty();
        let stem = if is_name { stem.into_owned() } else { "scenario".to_owned() };
        Ok(Self { source, path: Some(path), stem })
    }
}

fn not_found(path: &Path) -> ScenarioError {
    let error = |problem: &str| ScenarioError::new(format!("{}: {problem}", path.display()));
    if path.exists() {
        return error("this is not a file").help("name the scenario's .toml file");
    }
    // In "cards\new.toml", TOML reads `\n` as a line break.
    if path.to_string_lossy().contains(char::is_control) {
        return error("there is no such file").help(BACKSLASH);
    }
    let folder = path.parent().filter(|parent| parent.is_dir()).unwrap_or(Path::new("."));
    let neighbours = folder.read_dir().into_iter().flatten().flatten().take(1000);
    let mut known: Vec<String> = neighbours
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .filter(|name| name.to_lowercase().contains(".toml"))
        .collect();
    known.sort();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Windows hides extensions, so `crypt` may really be `crypt.toml` or `crypt.toml.txt`.
    let longer = known.iter().find(|other| other.starts_with(&format!("{name}."))).cloned();
    let built_in = built_in::SCENARIOS.map(|(name, _)| name.to_owned());
    known.extend(built_in.iter().cloned());
    let meant = longer.as_deref().or_else(|| lookalike(&name, &known));
    error("there is no such file or built-in scenario").help(match meant {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("check the path; the built-in scenarios are {}", built_in.join(", ")),
    })
}

/// The layers of a scenario, lowest first.
#[derive(Default)]
pub(crate) struct Stack {
    layers: Vec<(Node, Vec<(Key, Origin)>)>,
    accents: Accents,
    standalone: bool,
    includes: usize,
    /// The files being read, to spot a cycle.
    open: Vec<PathBuf>,
    /// Every file on disk that was read.
    inputs: Vec<PathBuf>,
}

impl Stack {
    /// The merged document of a scenario, and the files that went into it.
    pub(crate) fn merge(scenario: &File, accents: Accents) -> Result<(Document, Vec<PathBuf>)> {
        let mut stack = Self { accents, ..Self::default() };
        stack.push(scenario)?;
        let mut document = Document::new(Origin { source: scenario.source.clone(), offset: 0 });
        for (name, text) in built_in::RULES.into_iter().filter(|_| !stack.standalone) {
            let source = Source::new(format!("{name} (built-in)"), Layer::BuiltIn, text);
            let mut layer = Node::parse_file(&source)?;
            layer.mark_as_stand_in();
            document.lay(layer, &[])?;
        }
        for (layer, remove) in stack.layers {
            document.lay(layer, &remove)?;
        }
        Ok((document, stack.inputs))
    }

    fn push(&mut self, file: &File) -> Result<()> {
        let mut layer = Node::parse_file_with(&file.source, self.accents)?;
        let root = Entry::root(&layer, None);
        if root.get("format").or(FORMAT).number(1..=u32::MAX)? > FORMAT.into() {
            let problem = format!("this release reads files up to format {FORMAT}");
            return Err(root.get("format").error(problem).help("update hybrid-balance"));
        }
        self.standalone |= root.get("standalone").or(false).flag()?;
        self.follow_includes(file, &root.get("include"))?;
        let (remove, stand_ins) = (keys(&root.get("remove"))?, keys(&root.get("stand_ins"))?);
        for (key, origin) in stand_ins {
            let Some(node) = layer.find_mut(&key) else {
                let error = ScenarioError::new(format!("`{key}` is not in this file")).at(&origin);
                return Err(error.key(&Key::of(&["stand_ins"])).help("take it off the list"));
            };
            node.mark_as_stand_in();
        }
        KeyKind::Directive.names().iter().for_each(|name| drop(layer.take(&Key::of(&[name]))));
        self.layers.push((layer, remove));
        Ok(())
    }

    fn follow_includes(&mut self, file: &File, list: &Entry<'_>) -> Result<()> {
        let identity = |file: &File| file.path.as_ref().and_then(|path| path.canonicalize().ok());
        let folder = file.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let depth = self.open.len();
        self.open.extend(identity(file));
        self.inputs.extend(identity(file));
        for item in list.optional(Entry::items)?.unwrap_or_default() {
            self.includes += 1;
            if self.includes > MAX_INCLUDES {
                let problem = format!("there are more includes than the limit of {MAX_INCLUDES}");
                return Err(item.error(problem).help("join some of the files"));
            }
            let included = File::find(folder, Path::new(&item.text()?), Layer::Include)
                .map_err(|error| error.key(&list.key).at(item.origin()))?;
            if identity(&included).is_some_and(|path| self.open.contains(&path)) {
                let problem = format!("{} includes itself, in a cycle", included.source.name);
                return Err(list.error(problem).at(item.origin()).help("take this include out"));
            }
            self.push(&included)?;
        }
        self.open.truncate(depth);
        Ok(())
    }
}

/// A list of dotted keys.
fn keys(list: &Entry<'_>) -> Result<Vec<(Key, Origin)>> {
    let key = |item: Entry<'_>| {
        let broken = || item.error("this is not a key").help("write one as in \"events.swarm\"");
        let key = Key::parse(&item.text()?).ok_or_else(broken)?;
        Node::check_depth(&key, item.origin())?;
        Ok((key, item.origin().clone()))
    };
    list.optional(Entry::items)?.unwrap_or_default().into_iter().map(key).collect()
}
