//! One experiment of a spec, and the keys that further runs of it are made from.

use std::any::Any;

use super::declaration::Key;
use super::defaults::Defaults;
use super::fields::Problems;
use super::figures::FigureSpec;
use super::flags;
use super::node::{Node, NodeValue, find, put};
use super::prose::Published;
use super::relevance::why_idle;
use super::settings::Settings;
use super::values::weight_number;
use crate::base::error::Located;

/// What a study's table, such as `[sweep]`, has been read into.
pub trait StudyTable: Any + Send + Sync {
    /// The settings of everything that it trains.
    fn variants(&self) -> Vec<&Settings>;
}

type ReadTable = fn(&Node, &ExperimentKeys, &mut Problems) -> Option<Box<dyn StudyTable>>;

/// The key of a study's table, and how to read it.
#[derive(Clone, Copy)]
pub struct StudyReader {
    pub key: &'static str,
    pub read: ReadTable,
    /// Those of its own.
    pub keys: &'static [Key],
}

pub enum Work {
    /// Its table has mistakes, which have been reported.
    Broken,
    /// Text and figures only.
    Nothing,
    Single,
    /// With the key of its table.
    Study(&'static str, Box<dyn StudyTable>),
}

pub struct Experiment {
    pub name: String,
    pub title: Option<String>,
    pub notes: Option<Located<String>>,
    /// None: those that suit.
    pub figures: Option<Vec<FigureSpec>>,
    /// Results from elsewhere, by the name of their column, to show beside ours.
    pub published: Vec<(String, Published)>,
    /// Whether a trace has every row's weights, however many they are.
    pub full_trace: bool,
    pub keys: ExperimentKeys,
    pub settings: Settings,
    pub work: Work,
}

impl Experiment {
    /// The settings of everything that it trains or draws.
    pub fn variants(&self) -> Vec<&Settings> {
        match &self.work {
            Work::Broken => Vec::new(),
            Work::Nothing | Work::Single => vec![&self.settings],
            Work::Study(_, table) => table.variants(),
        }
    }

    pub fn is_study(&self, key: &str) -> bool {
        matches!(self.work, Work::Study(own, _) if own == key)
    }

    /// Its study's table, if that is a `T`.
    pub fn table<T: StudyTable>(&self) -> Option<&T> {
        let Work::Study(_, table) = &self.work else { return None };
        (table.as_ref() as &dyn Any).downcast_ref()
    }
}

/// An experiment's settings before they are read, so that a study can change some and read them again.
#[derive(Clone)]
pub struct ExperimentKeys {
    /// With the flags applied.
    pub(super) current: Vec<Node>,
    /// As the file has them.
    pub(super) written: Vec<Node>,
    /// The arguments of `--set` that make the file's experiment a single training.
    pub to_single: Vec<String>,
    pub(super) defaults: Defaults,
}

fn gives_own_units(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| {
        (matches!(node.key.as_str(), "eta" | "init") || weight_number(&node.key).is_some()) && !node.is_auto()
    })
}

impl ExperimentKeys {
    fn changed(&self, changes: &[Node]) -> Vec<Node> {
        let mut nodes = self.current.clone();
        changes.iter().for_each(|node| put(&mut nodes, node.clone()));
        nodes
    }

    pub fn settings(&self, changes: &[Node], problems: &mut Problems) -> Settings {
        let nodes = self.changed(changes);
        let mut settings = Settings::read(&nodes, problems);
        settings.defaults = self.defaults;
        settings.in_own_units =
            gives_own_units(if self.defaults == Defaults::Format1 { &nodes } else { &self.written });
        settings
    }

    /// What these arguments of `--set` would give; None if they would be refused.
    pub fn settings_after(&self, assignments: &[String]) -> Option<Settings> {
        let changes: Vec<_> =
            assignments.iter().map(|assignment| flags::setting(assignment).ok()).collect::<Option<_>>()?;
        Some(self.settings(&changes, &mut Problems::default())).filter(|settings| settings.is_whole)
    }

    /// The lines that, in place of the file's lines with those keys, give the run that these arguments
    /// of `--set` give. `standardizes` is what that run does.
    pub fn lines_for(&self, assignments: &[String], standardizes: bool) -> Vec<String> {
        let changes: Vec<_> = assignments.iter().filter_map(|assignment| flags::setting(assignment).ok()).collect();
        let mut nodes = self.changed(&changes);
        if let Ok(method) = Settings::read(&nodes, &mut Problems::default()).method() {
            let idle = nodes.iter_mut().filter(|node| why_idle(&node.key, &method).is_some());
            idle.for_each(|node| node.value = NodeValue::Text("auto".into()));
        }
        if gives_own_units(&nodes) != gives_own_units(&self.written) && standardizes == gives_own_units(&nodes) {
            put(&mut nodes, flags::argument("dataset.standardize", "").with(NodeValue::Bool(standardizes)));
        }
        let is_new = |node: &&Node| {
            find(&self.written, &node.key).map_or(!node.is_auto(), |old| old.to_toml() != node.to_toml())
        };
        nodes.iter().filter(is_new).map(|node| format!("{} = {}", node.key, node.to_toml())).collect()
    }
}
