//! The last part: the spec, and the source of the mathematics that ran.

use super::item::Item;
use crate::present::lang::say;
use crate::present::page::{Block, Section, file_links, highlight, shell_word};
use crate::spec::Spec;

fn listing(name: &str, text: &str) -> Block {
    Block::Listing { name: name.into(), html: highlight::to_html(name, text), topic: None }
}

pub fn part(spec: &Spec, items: &[Item], listed: &[(String, String)]) -> Section {
    let lang = spec.lang;
    let mut methods: Vec<_> = items.iter().flat_map(|item| item.study.plans()).map(|plan| &plan.method).collect();
    methods.dedup();
    let mut sections = Vec::new();
    if !listed.is_empty() {
        let blocks = std::iter::once(Block::text(say!(lang, "source-own")))
            .chain(listed.iter().map(|(name, text)| listing(name, text)));
        sections.push(Section::new("own-sources", say!(lang, "section-own"), blocks.collect()));
    }
    let files = file_links("", ["spec.toml", "summary.csv", "manifest.toml"], lang);
    let blocks = vec![Block::text(say!(lang, "source-spec")), listing("spec.toml", &spec.text), files];
    sections.push(Section::new("spec", say!(lang, "section-spec"), blocks));
    let opening = Block::text(say!(lang, "source-program", version = env!("CARGO_PKG_VERSION")));
    let program = std::iter::once(opening).chain(super::listing::blocks(&methods, lang));
    sections.extend(
        (!methods.is_empty()).then(|| Section::new("program", say!(lang, "section-program"), program.collect())),
    );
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
