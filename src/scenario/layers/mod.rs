//! The built-in rules, the includes, the scenario and the overrides, laid one over another.

pub(super) mod built_in;
mod document;
mod files;
mod merge;
mod overrides;

use std::path::PathBuf;

pub(crate) use document::Document;
pub(super) use files::{File, Folder, Texts};
pub(super) use merge::Merge;
pub(crate) use overrides::{MAX_VARIANTS, Override, Sweep};

use crate::scenario::schema::{DIRECTIVES, Entry, FORMAT};
use crate::scenario::toml::{Key, Layer, Node, Origin, Result, all, composed, fault};

const MAX_INCLUDES: usize = 32;

/// The layers of a scenario, lowest first.
#[derive(Default)]
struct Stack<'t> {
    folder: Folder<'t>,
    layers: Vec<(Node, Vec<(Key, Origin)>)>,
    keeps_accents: bool,
    standalone: bool,
    includes: usize,
    /// The files being read, to spot a cycle.
    open: Vec<PathBuf>,
    /// Every file on disk that was read.
    inputs: Vec<PathBuf>,
}

impl Document {
    /// Follows the includes of a scenario's file and of those laid over it, and merges them all.
    pub(crate) fn of(files: &[File], folder: Folder<'_>) -> Result<Self> {
        let stacked = |keeps_accents: bool| {
            let mut stack = Stack { folder, keeps_accents, ..Stack::default() };
            all(files.iter().map(|file| stack.push_named(file))).map(|_| stack)
        };
        // The two ways to write an accent are one name, unless a file means two things by them.
        let stack = stacked(false).or_else(|error| stacked(true).map_err(|_| error))?;
        let mut document =
            if stack.standalone { Self::empty() } else { built_in::DOCUMENT.clone() };
        (document.stem, document.inputs) = (files[0].stem.clone(), stack.inputs);
        for (layer, remove) in stack.layers {
            document.lay(layer, &remove)?;
        }
        Ok(document)
    }
}

impl Stack<'_> {
    /// The name and the note of a `--with` file, and of its includes, are not the mission's.
    fn push_named(&mut self, file: &File) -> Result<()> {
        let below = self.layers.len();
        self.push(file)?;
        if file.source.layer == Layer::With {
            let roots = self.layers[below..].iter_mut().filter_map(|(layer, _)| layer.table_mut());
            roots.for_each(|root| root.retain(|name, _| !Key::of(&[name]).is_label()));
        }
        Ok(())
    }

    fn push(&mut self, file: &File) -> Result<()> {
        let spell = if self.keeps_accents { str::to_owned } else { composed };
        let mut layer = Node::parse_spelt(&file.source, spell)?;
        let root = Entry::root(&layer, None);
        let format = root.get("format").or(FORMAT);
        let is_later = format.number(1..=u32::MAX)? > FORMAT.into();
        format.refuse_if(is_later, || fault!("fault-format", format = FORMAT))?;
        self.standalone |= root.get("standalone").or(false).flag()?;
        self.follow_includes(file, &root.get("include"))?;
        let (remove, stand_ins) = (keys(&root.get("remove"))?, keys(&root.get("stand_ins"))?);
        for (key, origin) in stand_ins {
            let absent = || fault!("fault-not-in-file", key).key(&Key::of(&["stand_ins"]));
            layer.find_mut(&key).ok_or_else(|| absent().at(&origin))?.mark_as_stand_in();
        }
        DIRECTIVES.iter().for_each(|name| drop(layer.take(&Key::of(&[name]))));
        self.layers.push((layer, remove));
        Ok(())
    }

    fn follow_includes(&mut self, file: &File, list: &Entry<'_>) -> Result<()> {
        let depth = self.open.len();
        self.open.extend(file.identity.clone());
        self.inputs.extend(file.identity.clone());
        let included = list.each(|item| self.include(file, list, item));
        self.open.truncate(depth);
        included.map(drop)
    }

    fn include(&mut self, file: &File, list: &Entry<'_>, item: &Entry<'_>) -> Result<()> {
        let refuse = |fault| list.error(fault).at(item.origin());
        self.includes += 1;
        if self.includes > MAX_INCLUDES {
            return Err(refuse(fault!("fault-many-includes", limit = MAX_INCLUDES)));
        }
        let name = PathBuf::from(item.text()?);
        let included = self.folder.find(&file.parent, &name, Layer::Include).map_err(refuse)?;
        if included.identity.as_ref().is_some_and(|path| self.open.contains(path)) {
            return Err(refuse(fault!("fault-cycle", file = included.source.name)));
        }
        self.push(&included)
    }
}

/// A list of dotted keys.
fn keys(list: &Entry<'_>) -> Result<Vec<(Key, Origin)>> {
    list.each(|item| {
        let broken = || item.error(fault!("fault-not-a-key"));
        let key = Key::parse(&item.text()?).ok_or_else(broken)?;
        Node::check_depth(&key, item.origin())?;
        Ok((key, item.origin().clone()))
    })
}
