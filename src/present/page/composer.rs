//! Keeping track of figures while a page is put together; then drawing and numbering them.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use base64::Engine;
use rayon::prelude::*;

use super::blocks::{Block, FigureBlock, Link, Page};
use super::math::with_decimal_mark;
use super::paging::groups;
use crate::base::error::Result;
use crate::present::figure::Sketch;
use crate::present::lang::{Lang, say};
use crate::store::Files;

pub struct Composer<'a> {
    pub lang: Lang,
    has_several_experiments: bool,
    /// For each experiment, links to the sections that describe its neuron and its data.
    pub described_in: HashMap<&'a str, Vec<Link>>,
    /// Each with its file's path, less the extension.
    sketches: Vec<(String, Sketch<'a>)>,
    paths: HashSet<String>,
    said: HashSet<u64>,
    series: HashMap<String, usize>,
}

/// The id of an experiment's section.
pub fn anchor(name: &str) -> String {
    format!("experiment-{name}")
}

pub fn file_links(folder: &str, files: impl IntoIterator<Item = &'static str>, lang: Lang) -> Block {
    let link = |file: &str| Link {
        text: file.into(),
        href: format!("{folder}{}{file}", if folder.is_empty() { "" } else { "/" }),
        is_file: true,
    };
    Block::Links { label: say!(lang, "files"), links: files.into_iter().map(link).collect() }
}

impl<'a> Composer<'a> {
    pub fn new(lang: Lang, has_several_experiments: bool) -> Self {
        Self {
            lang,
            has_several_experiments,
            described_in: HashMap::new(),
            sketches: Vec::new(),
            paths: HashSet::new(),
            said: HashSet::new(),
            series: HashMap::new(),
        }
    }

    /// True the first time that it is asked about `topic`, so that a thing is said once.
    pub fn is_new(&mut self, topic: impl Hash + Any) -> bool {
        self.said.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one((topic.type_id(), topic)))
    }

    /// A number for the name that stays the same through the report, to give it a colour by.
    pub fn series_of(&mut self, name: &str) -> usize {
        let next = self.series.len();
        *self.series.entry(name.into()).or_insert(next)
    }

    pub fn refer(&mut self, experiment: &'a str, id: &str, text: String) {
        let (links, href) = (self.described_in.entry(experiment).or_default(), format!("#{id}"));
        if links.iter().all(|link| link.href != href) {
            links.push(Link { text, href, is_file: false });
        }
    }

    /// Where an experiment's neuron and data are described, in a report that has several.
    pub fn references(&mut self, experiment: &str) -> Option<Block> {
        let links = self.described_in.remove(experiment).filter(|_| self.has_several_experiments)?;
        Some(Block::Links { label: say!(self.lang, "see"), links })
    }

    /// A figure whose file goes into the folder of `experiment`.
    pub fn figure(&mut self, experiment: &str, sketch: Sketch<'a>) -> FigureBlock {
        let mut names = (1..).map(|copy| {
            format!("{experiment}/{}{}", sketch.name, if copy > 1 { format!("-{copy}") } else { String::new() })
        });
        let path = names.find(|path| self.paths.insert(path.clone())).unwrap_or_default();
        let figure = FigureBlock {
            sketch: self.sketches.len(),
            id: format!("figure-{}", self.sketches.len() + 1),
            src: format!("{path}.png"),
            ..FigureBlock::default()
        };
        self.sketches.push((path, sketch));
        figure
    }

    pub fn figures(&mut self, experiment: &str, sketches: impl IntoIterator<Item = Sketch<'a>>) -> Vec<Block> {
        sketches.into_iter().map(|sketch| Block::Figure(self.figure(experiment, sketch))).collect()
    }

    /// One figure that was asked for, where there is to be no page.
    pub fn into_sketch(self, name: &str) -> Option<Sketch<'a>> {
        self.sketches.into_iter().map(|(_, sketch)| sketch).find(|sketch| sketch.name == name)
    }

    /// Draws and writes every figure, and numbers sections, formulas, tables and figures.
    pub fn finish(self, page: &mut Page, files: &dyn Files, single_file: bool, svg: bool) -> Result<()> {
        let draw = |(path, sketch): (String, Sketch)| {
            let figure = (sketch.draw)();
            let caption = figure.caption_with_key(self.lang);
            if svg {
                files.append(&format!("{path}.svg"), figure.picture.svg(&caption).as_bytes())?;
            }
            let png = figure.picture.png();
            let mut src = format!("{path}.png");
            files.append(&src, &png)?;
            if single_file {
                src = format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(&png));
            }
            let frames = serde_json::to_string(&figure.picture.frames).unwrap_or_default();
            let [width, height] = figure.picture.size;
            Ok(FigureBlock { src, width, height, caption, frames, ..FigureBlock::default() })
        };
        let mut drawn: Vec<_> = self.sketches.into_par_iter().with_max_len(1).map(draw).collect::<Result<_>>()?;

        let mut formulas = HashMap::<String, Vec<String>>::new();
        let mut counts = [0; 3];
        let mut next = |kind: usize| {
            counts[kind] += 1;
            counts[kind]
        };
        for (part_number, part) in (1..).zip(&mut page.parts) {
            part.number = part_number.to_string();
            (1..)
                .zip(&mut part.sections)
                .for_each(|(number, section)| section.number = format!("{part_number}.{number}"));
            for block in part.blocks.iter_mut().chain(part.sections.iter_mut().flat_map(|section| &mut section.blocks))
            {
                match block {
                    Block::Formula { number, mathml, topic } => {
                        *mathml = with_decimal_mark(mathml, self.lang.decimal_mark());
                        *number = next(0);
                        formulas.entry(topic.clone()).or_default().push(format!("({number})"));
                    }
                    Block::Listing { name, topic: Some(topic), .. } => {
                        formulas
                            .get(topic)
                            .into_iter()
                            .for_each(|numbers| name.insert_str(0, &format!("{} ", numbers.join(", "))));
                    }
                    Block::Table(table) => {
                        table.number = next(1);
                        table.is_breakable = table.is_tall();
                    }
                    Block::Figure(figure) => {
                        *figure = FigureBlock {
                            id: std::mem::take(&mut figure.id),
                            number: next(2),
                            ..std::mem::take(&mut drawn[figure.sketch])
                        }
                    }
                    Block::Widget { .. } => page.is_interactive = true,
                    // A page sent by itself has no folder beside it.
                    Block::Links { links, .. } if single_file => links.retain(|link| !link.is_file),
                    _ => {}
                }
            }
            part.groups = groups(&part.blocks);
            part.sections.iter_mut().for_each(|section| section.groups = groups(&section.blocks));
        }
        Ok(())
    }
}
