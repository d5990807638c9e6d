//! The second part: each dataset, described and drawn once.

use std::sync::Arc;

use super::item::Item;
use super::model;
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::statistics::extent;
use crate::data::csv_text::Line;
use crate::data::{ColumnTitle, Control, Dataset, ReadingNote, SampleSource, TableFiles};
use crate::model::Targets;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Cell, Composer, Section, Table, file_links};
use crate::spec::{Experiment, FigureKind};
use crate::store::Files;
use crate::studies::Plan;
use crate::studies::names;
use crate::studies::single::figures::{self as single, Subject};

const MOST_ROWS: usize = 40;
pub(super) const MOST_COLUMNS: usize = 8;
/// A sweep may have thousands.
const MOST_DATASETS_EACH: usize = 6;

fn title(plan: &Plan, lang: Lang) -> String {
    let file_name = |path: &str| path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or(path).to_owned();
    match plan.settings.dataset.as_ref().map(|recipe| &recipe.source) {
        Some(SampleSource::Files(TableFiles { names, .. }) | SampleSource::Glyphs(names)) => lang
            .list(names.iter().take(3).map(|name| file_name(&name.value)).chain((names.len() > 3).then(|| "…".into()))),
        Some(SampleSource::Clusters { variant: Some(variant), .. }) => {
            say!(lang, "data-title-variant", variant = *variant)
        }
        Some(SampleSource::Clusters { .. }) => say!(lang, "data-title-clusters"),
        Some(SampleSource::Function(function)) => format!("d = {}", function.text.value),
        Some(SampleSource::Rows(_) | SampleSource::DrawnGlyphs(_)) | None => say!(lang, "data-title-rows"),
    }
}

fn target_names(plan: &Plan) -> Vec<String> {
    Some(plan.prepared.labelling.several())
        .filter(|names| !names.is_empty())
        .unwrap_or_else(|| vec![names::target(plan)])
}

fn worded(note: &ReadingNote, lang: Lang) -> String {
    let column = |title: &ColumnTitle| match &title.name {
        Some(name) => say!(lang, "data-column-named", position = title.position, name = name),
        None => title.position.to_string(),
    };
    let columns = |titles: &[ColumnTitle]| match titles {
        [first, _, _, _, .., last] if last.position == first.position + titles.len() - 1 => {
            format!("{}–{}", first.position, last.position)
        }
        _ => lang.and(titles.iter().map(column)),
    };
    match note {
        ReadingNote::Format(format) => say!(lang, &format!("data-format-{}", format.name())),
        ReadingNote::Encoding(name) => say!(lang, "data-encoding", name = name),
        ReadingNote::Sheet(name) => say!(lang, "data-sheet", name = name),
        ReadingNote::SkippedLines(lines) => {
            say!(lang, "data-skipped", count = lines.len(), lines = lang.and(lines.iter().map(usize::to_string)))
        }
        ReadingNote::Comments(count) => say!(lang, "data-comments", count = count),
        ReadingNote::Transposed => say!(lang, "data-transposed"),
        ReadingNote::TotalRow => say!(lang, "data-total-row"),
        ReadingNote::DroppedRows(count) => say!(lang, "data-dropped", count = count),
        ReadingNote::LeftOut(title, why) => say!(lang, &format!("data-{}", why.name()), column = column(title)),
        ReadingNote::CountingInput(title) => say!(lang, "data-counting-input", column = column(title)),
        ReadingNote::WordInput(title, [low, high]) => {
            say!(lang, "data-word-input", column = column(title), low = low, high = high)
        }
        ReadingNote::Target(title) => say!(lang, "data-target-column", column = column(title)),
        ReadingNote::ColumnPerClass(titles) => say!(lang, "data-column-per-class", columns = columns(titles)),
        ReadingNote::NeuronPerColumn(titles) => say!(lang, "data-neuron-per-column", columns = columns(titles)),
        ReadingNote::ClassPerBlock => say!(lang, "data-class-per-block"),
        ReadingNote::ClassPerFile => say!(lang, "data-class-per-file"),
        ReadingNote::NumberedGlyphs => say!(lang, "data-numbered-glyphs"),
        &ReadingNote::Contradictions { count, example: [first, second] } => {
            say!(lang, "data-contradictions", count = count, first = first, second = second)
        }
    }
}

/// The classes with their sizes.
fn classes(plan: &Plan, lang: Lang) -> String {
    let sizes = &plan.prepared.class_counts;
    let name = |class: usize| names::class(&plan.prepared.labelling, class, lang);
    if sizes.iter().all(|&size| size == sizes[0]) {
        let classes = lang.and_at_most(30, (0..sizes.len()).map(name));
        return say!(lang, "data-classes-equal", count = sizes.len(), size = sizes[0], classes = classes);
    }
    let sized = sizes.iter().enumerate().map(|(class, &size)| {
        let size = if class == 0 { say!(lang, "data-class-size", count = size) } else { lang.count(size as u64) };
        format!("{} ({size})", name(class))
    });
    say!(lang, "data-classes", count = sizes.len(), classes = lang.and_at_most(30, sized))
}

/// Samples, inputs and classes, and whatever was passed over.
fn contents(plan: &Plan, lang: Lang) -> Vec<String> {
    let (prepared, data) = (&plan.prepared, &plan.prepared.data);
    let size = say!(lang, "data-size", samples = data.count(), inputs = data.inputs());
    let targets = match &prepared.targets {
        Targets::Classes(_) => classes(plan, lang),
        Targets::Values(values) => {
            let range = |(values, name): (&[f64], String)| {
                let (low, high) = extent(values.iter().copied())?;
                let [from, to] = lang.told_apart([low, high], 4);
                Some(match low < high {
                    true => say!(lang, "data-continuous", name = name, low = from, high = to),
                    false => say!(lang, "data-constant", name = name, value = low),
                })
            };
            let ranges = values.chunks(data.count()).zip(target_names(plan)).take(MOST_COLUMNS);
            ranges.filter_map(range).collect::<Vec<_>>().join(" ")
        }
        Targets::None => say!(lang, "data-no-targets"),
    };
    [size, targets].into_iter().chain(data.notes.iter().map(|note| worded(note, lang))).collect()
}

/// One line for the terminal.
pub fn what_was_read(plan: &Plan, lang: Lang) -> String {
    let control =
        plan.prepared.control.as_ref().map(|(data, _)| say!(lang, "data-control-count", count = data.count()));
    format!("{}: {}", title(plan, lang), contents(plan, lang).into_iter().chain(control).collect::<Vec<_>>().join(" "))
}

fn origin(plan: &Plan, lang: Lang) -> Vec<String> {
    let Some(recipe) = &plan.settings.dataset else { return Vec::new() };
    let seed = recipe.seed.unwrap_or(plan.knobs.numbers.seed).to_string();
    let source = match &recipe.source {
        SampleSource::Clusters { variant: Some(_), .. } => Some(say!(lang, "data-variant", seed = seed)),
        SampleSource::Clusters { clusters, .. } => {
            Some(say!(lang, "data-clusters", count = clusters.len(), seed = seed))
        }
        SampleSource::Function(function) => {
            let ranges =
                function.ranges.iter().map(|range| format!("[{}]", lang.list(range.map(|end| lang.given(end)))));
            let ranges = ranges.collect::<Vec<_>>().join(" × ");
            Some(if function.noise > 0.0 {
                say!(lang, "data-function-noise", ranges = ranges, noise = lang.given(function.noise), seed = seed)
            } else {
                say!(lang, "data-function", ranges = ranges)
            })
        }
        _ => None,
    };
    let scale = recipe.scale.as_ref().filter(|scale| scale.value.iter().any(|&factor| factor != 1.0)).map(|scale| {
        let count = if scale.value.iter().all(|&factor| factor == scale.value[0]) { 1 } else { scale.value.len() };
        let factors = scale.value.iter().take(count).map(|&factor| lang.given(factor));
        say!(lang, "data-scale", count = count, scale = lang.and_at_most(12, factors))
    });
    let added = recipe.add.as_ref().map(|added| say!(lang, "data-added", count = added.value.len()));
    let split = matches!(plan.settings.control, Some(Control::Split(_))).then(|| say!(lang, "data-split"));
    [source, scale, added, split].into_iter().flatten().collect()
}

pub(super) fn table(plan: &Plan, lang: Lang) -> Table {
    let (data, inputs) = (&plan.prepared.data, plan.prepared.data.inputs());
    let shown = if data.count() > MOST_ROWS { 12 } else { data.count() };
    let target =
        |k| crate::studies::single::tables::target_cell(&plan.prepared.labelling, &plan.prepared.targets, k, lang);
    let row = |k: usize| {
        std::iter::once(Cell::number((k + 1).to_string()))
            .chain(data.row(k).iter().map(|&x| Cell::number(lang.number(x, 7))))
            .chain(target(k))
            .collect::<Vec<_>>()
    };
    let head = std::iter::once("k".into())
        .chain((0..inputs).map(|j| names::input(plan, j)))
        .chain(target(0).map(|_| lang.list(target_names(plan))));
    let rows: Vec<_> = (0..shown).map(row).collect();
    let head: Vec<_> = head.zip(&rows[0]).map(|(text, cell)| Cell { text, ..cell.clone() }).collect();
    let note = if shown < data.count() {
        say!(lang, "table-first-rows", shown = shown, count = data.count())
    } else {
        String::new()
    };
    // A narrow table of a few samples reads better on its side, as the handout has it.
    if shown <= 12 && inputs <= 2 && rows.iter().flatten().all(|cell| cell.text.chars().count() <= 6) {
        let mut lines = head.into_iter().enumerate().map(|(at, name)| {
            std::iter::once(Cell::words(name.text))
                .chain(rows.iter().map(|row| Cell::number(row[at].text.clone())))
                .collect()
        });
        return Table {
            caption: say!(lang, "table-samples"),
            head: lines.next().unwrap_or_default(),
            rows: lines.collect(),
            note,
            ..Table::default()
        };
    }
    Table { caption: say!(lang, "table-samples"), head, rows, note, ..Table::default() }
}

fn as_csv(data: &Dataset) -> Vec<u8> {
    let mut csv = Vec::new();
    csv.texts(&data.schema.inputs).texts(&data.schema.target).end();
    for (k, x) in data.rows().enumerate() {
        csv.numbers(x).texts(data.labels().map(|labels| labels.name_of(labels.values[k]))).end();
    }
    csv
}

pub fn part<'a>(composer: &mut Composer<'a>, items: &[Item<'a>], files: &dyn Files) -> Result<Section> {
    let lang = composer.lang;
    let is_same = |a: &Plan, b: &Plan| {
        (Arc::ptr_eq(&a.prepared.data, &b.prepared.data) || a.prepared.data == b.prepared.data)
            && a.prepared.labelling.names() == b.prepared.labelling.names()
    };
    let mut datasets: Vec<(&Plan, Vec<&'a Experiment>)> = Vec::new();
    for item in items {
        let most = datasets.len() + MOST_DATASETS_EACH;
        for plan in item.study.plans() {
            match datasets.iter().position(|(known, _)| is_same(known, plan)) {
                Some(at) => datasets[at].1.push(item.experiment),
                None => datasets.extend((datasets.len() < most).then(|| (plan, vec![item.experiment]))),
            }
        }
    }

    let (mut sections, titles): (_, Vec<_>) =
        (Vec::new(), datasets.iter().map(|(plan, _)| title(plan, lang)).collect());
    for (at, (plan, users)) in datasets.iter().enumerate() {
        let (id, owner, data) = (format!("data-{}", at + 1), &users[0].name, &plan.prepared.data);
        let title = if titles.iter().filter(|&title| *title == titles[at]).count() > 1 {
            format!("{} ({owner})", titles[at])
        } else {
            titles[at].clone()
        };
        let mut blocks = vec![Block::text([contents(plan, lang), origin(plan, lang)].concat().join(" "))];
        blocks.extend((data.inputs() <= MOST_COLUMNS).then(|| Block::Table(table(plan, lang))));
        if !users.iter().any(|user| model::shows_itself(user, FigureKind::Samples)) {
            blocks.extend(
                composer.figures(
                    owner,
                    [single::sketch(FigureKind::Samples.into(), Subject { plan, training: None, lang })],
                ),
            );
        }
        // Generated samples exist nowhere else, and a student's own program needs them.
        if plan.settings.dataset.as_ref().is_some_and(|recipe| recipe.is_generated())
            && composer.is_new(("data.csv", owner.clone()))
        {
            files.append(&format!("{owner}/data.csv"), &as_csv(data))?;
            blocks.push(file_links(owner, ["data.csv"], lang));
        }
        users.iter().for_each(|user| composer.refer(&user.name, &id, title.clone()));
        sections.push(Section::new(&id, title, blocks));
    }
    Ok(Section { sections, ..Section::new("data", say!(lang, "part-data"), Vec::new()) })
}
