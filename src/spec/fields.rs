//! Reading a table strictly, and gathering its mistakes instead of stopping at the first.

use super::declaration::{Key, names_of};
use super::node::{Node, find};
use crate::base::error::{Problem, quoted, suggestion};

/// The mistakes found so far, each once.
#[derive(Default)]
pub struct Problems {
    pub found: Vec<Problem>,
    /// The keys that some inner table did not know, each with the position of its problem.
    strays: Vec<(usize, String)>,
}

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        if self.found.len() < 100 && !self.found.contains(&problem) {
            self.found.push(problem);
        }
    }

    /// All of them. A stray key that is a setting has only been put in the wrong place.
    pub fn into_list(mut self, is_setting: impl Fn(&str) -> bool) -> Vec<Problem> {
        for (at, _) in self.strays.iter().filter(|(_, key)| is_setting(key)) {
            let help = "it is a setting of the experiment: write it above this table's heading, or outside its braces";
            self.found[*at] = self.found[*at].clone().help(help);
        }
        self.found
    }

    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }
}

pub struct Fields<'a, 'p> {
    nodes: &'a [Node],
    /// What the table is, for messages: "in a cluster".
    within: &'static str,
    declared: &'static [Key],
    asked: Vec<&'static str>,
    pub problems: &'p mut Problems,
}

impl<'a, 'p> Fields<'a, 'p> {
    pub fn new(nodes: &'a [Node], within: &'static str, declared: &'static [Key], problems: &'p mut Problems) -> Self {
        Self { nodes, within, declared, asked: Vec::new(), problems }
    }

    pub fn of(
        node: &'a Node,
        within: &'static str,
        declared: &'static [Key],
        problems: &'p mut Problems,
    ) -> Option<Self> {
        Some(Self::new(problems.keep(node.table())?, within, declared, problems))
    }

    pub fn node(&mut self, key: &'static str) -> Option<&'a Node> {
        debug_assert!(names_of(self.declared).any(|name| name == key), "`{key}` is not declared");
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
            let (problem, known) = (
                node.key_place.problem(format!("{} is not a key {}", quoted(&node.key), self.within)),
                self.problems.found.len(),
            );
            self.problems.add(problem.help(suggestion(&node.key, &self.asked)));
            self.problems.strays.extend((self.problems.found.len() > known).then(|| (known, node.key.clone())));
        }
    }
}
