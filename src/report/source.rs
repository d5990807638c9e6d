//! The last part: the spec, and the source of the mathematics that ran.

use super::Item;
use crate::math::{neuron, train};
use crate::present::lang::say;
use crate::present::page::{Block, Section, file_links, highlight, shell_word};
use crate::spec::Spec;

fn listing(name: &str, text: &str) -> Block {
    Block::Listing { name: name.into(), html: highlight::to_html(name, text) }
}

/// Without the lines that only speak to the compiler.
fn for_reading(source: &str) -> String {
    let kept: Vec<_> = source
        .lines()
        .filter(|line| line.trim() != "#[inline(always)]" && !(line.starts_with("use ") && line.ends_with(';')))
        .collect();
    kept.join("\n").replace("\n\n\n", "\n\n").trim_start().to_owned()
}

pub fn part(spec: &Spec, items: &[Item], listed: &[(String, String)]) -> Section {
    let lang = spec.lang;
    let methods: Vec<_> = items.iter().flat_map(|item| item.study.plans()).map(|plan| &plan.method).collect();
    let neurons = methods.iter().map(|method| method.neuron.source()).chain([neuron::SOURCE]);
    let loops = (0..3).flat_map(|file| methods.iter().map(move |method| train::sources(method.mode)[file]));
    let strategies = methods
        .iter()
        .filter(|method| method.rule.is_some() || method.strategy != train::strategy::StrategyKind::Constant)
        .map(|method| method.strategy.source());
    let mut seen = std::collections::HashSet::new();
    let files =
        neurons.chain(loops).chain(strategies).chain([train::strategy::SOURCE]).filter(|(path, _)| seen.insert(*path));
    let program = std::iter::once(Block::text(say!(lang, "source-program", version = env!("CARGO_PKG_VERSION"))))
        .chain(files.map(|(path, text)| listing(path, &for_reading(text))));

    let mut sections = vec![
        Section::new(
            "spec",
            say!(lang, "section-spec"),
            vec![
                Block::text(say!(lang, "source-spec")),
                listing("spec.toml", &spec.text),
                file_links("", ["spec.toml", "summary.csv", "manifest.toml"], lang),
            ],
        ),
        Section::new("program", say!(lang, "section-program"), program.collect()),
    ];
    if !listed.is_empty() {
        let blocks = std::iter::once(Block::text(say!(lang, "source-own")))
            .chain(listed.iter().map(|(name, text)| listing(name, text)));
        sections.push(Section::new("own-sources", say!(lang, "section-own"), blocks.collect()));
    }
    Section { sections, ..Section::new("source", say!(lang, "part-source"), Vec::new()) }
}

/// The flags that may have made the notes untrue.
pub fn overrides(spec: &Spec) -> Vec<String> {
    let (flags, word) = (&spec.flags, |text: &String| shell_word(text));
    let command = |name: &str, arguments: &Option<Vec<String>>| {
        arguments.as_ref().map(|arguments| {
            std::iter::once(name.to_owned()).chain(arguments.iter().map(word)).collect::<Vec<_>>().join(" ")
        })
    };
    let sets = flags.set.iter().map(|setting| format!("--set {}", word(setting)));
    command("sweep", &flags.sweep)
        .into_iter()
        .chain(command("compare", &flags.compare))
        .chain(flags.only.iter().map(|only| format!("--only {only}")))
        .chain(sets)
        .collect()
}
