//! Reading a table strictly, and gathering its mistakes instead of stopping at the first.

use super::node::{Node, find};
use crate::base::error::{Problem, quoted, suggestion};

/// The mistakes found so far, each once.
#[derive(Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        if self.0.len() < 100 && !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }

    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }
}

pub struct Fields<'a, 'p> {
    nodes: &'a [Node],
    /// What the table is, for messages: "in a cluster".
    within: &'static str,
    asked: Vec<&'static str>,
    pub problems: &'p mut Problems,
}

impl<'a, 'p> Fields<'a, 'p> {
    pub fn new(nodes: &'a [Node], within: &'static str, problems: &'p mut Problems) -> Self {
        Self { nodes, within, asked: Vec::new(), problems }
    }

    pub fn of(node: &'a Node, within: &'static str, problems: &'p mut Problems) -> Option<Self> {
        Some(Self::new(problems.keep(node.table())?, within, problems))
    }

    pub fn node(&mut self, key: &'static str) -> Option<&'a Node> {
        self.asked.push(key);
        find(self.nodes, key)
    }

    pub fn read<T>(&mut self, key: &'static str, read: impl FnOnce(&Node) -> Result<T, Problem>) -> Option<T> {
        let node = self.node(key)?;
        self.problems.keep(read(node))
    }

    pub fn require<T>(
        &mut self,
        table: &Node,
        key: &'static str,
        example: &str,
        read: impl FnOnce(&Node) -> Result<T, Problem>,
    ) -> Option<T> {
        if find(self.nodes, key).is_none() {
            self.problems.add(
                table
                    .place
                    .problem(format!("`{key}` is missing {}", self.within))
                    .help(format!("add it, for example: {key} = {example}")),
            );
        }
        self.read(key, read)
    }

    /// Reports every key that nobody asked for.
    pub fn finish(self) {
        for node in self.nodes.iter().filter(|node| !self.asked.contains(&node.key.as_str())) {
            let help = match super::Settings::knows(&node.key) {
                true => "it is a setting of the experiment: write it above this table's heading, or outside its braces"
                    .into(),
                false => suggestion(&node.key, &self.asked),
            };
            self.problems
                .add(node.key_place.problem(format!("{} is not a key {}", quoted(&node.key), self.within)).help(help));
        }
    }
}
