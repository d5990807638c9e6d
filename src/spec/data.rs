//! The `dataset` and `control` keys.

use super::declaration::{Key, keys};
use super::fields::{Fields, Problems};
use super::node::{Node, NodeValue, find};
use super::shapes;
use crate::base::error::{Located, Problem, counted};
use crate::base::limits;
use crate::data::parse::Dialect;
use crate::data::{ColumnRef, Control, Expression, Function, Recipe, SampleSource, TableFiles};
use crate::math::parameter::Allowed;

pub const DATASET_KEYS: &[Key] = keys! {
    /// The [source](data-files.md); exactly one.
    file, rows, glyphs, variant, clusters, function;
    /// Columns by name, or by position from 1. `target` may be a list, or `false`.
    inputs, target = "[by their look](data-files.md#what-the-columns-mean)";
    /// This class gets the high output, and all others the low one.
    positive;
    /// `classify` or `approximate`.
    task = "[from the targets](data-files.md#classes-or-values)";
    /// A factor for each input, or one for all.
    scale;
    /// Trains on inputs of mean 0 and variance 1.
    standardize = "[by the spec](data-files.md#standardising)";
    /// Holds generated data, or a `split`, still while the experiment's `seed` varies.
    seed = "the experiment's";
    /// `drop` leaves out the rows with a missing cell, and counts them.
    missing = "`error`";
    /// `","`, `";"`, `"\t"`, `"\|"`, `" "` (any run of spaces), or two spaces (a tab or at least two).
    separator = "found";
    /// `"."` or `","`; `true` or `false`; the lines to pass over at the top.
    decimal, header, skip = "found";
    /// A name, such as `"windows-1251"` or `"Series 2"`.
    encoding, sheet = "found";
    /// Whether each sample is a column; whether blank lines set the classes apart.
    transpose, blocks = "found";
    /// A file with a target for each sample.
    target_file;
    /// For `variant` and `clusters`: more points, each `[x1, x2, class]`, in scaled units.
    add;
    /// Of a function's inputs, or one for each: `[[0, 1], [-2, 2]]`.
    range = "`[-1, 1]`";
    /// Its samples: evenly spaced over one input, and random over two.
    count = "50 for each input";
    /// The standard deviation of the normal noise on its targets.
    noise = "0";
};

pub const CONTROL_KEYS: &[Key] = keys! {
    /// So many more points from the dataset's `variant`, `clusters` or `function`.
    fresh;
    /// This share of each class, 0.001 to 0.9, is taken out of the training data.
    split;
    /// Stratified cross-validation, beside the training on all samples. Standardising is fitted on each training part.
    folds;
};

const SOURCES: [&str; 6] = ["file", "rows", "glyphs", "clusters", "variant", "function"];
/// Those most often written outside the dataset's table by mistake.
pub const OPTIONS: [&str; 13] = [
    "inputs",
    "target",
    "target_file",
    "transpose",
    "encoding",
    "missing",
    "positive",
    "scale",
    "standardize",
    "task",
    "variant",
    "glyphs",
    "function",
];

pub fn recipe(node: &Node, problems: &mut Problems) -> Option<Recipe> {
    let plain = |source| Recipe::of(source, node.place.clone());
    let nodes = match &node.value {
        NodeValue::Text(_) => {
            return problems.keep(node.path()).map(|path| plain(SampleSource::Files(TableFiles::one(path))));
        }
        NodeValue::List(_) => return problems.keep(rows(node)).map(plain),
        NodeValue::Table(nodes) => nodes,
        _ => return problems.keep(Err(node.wrong("a file's name or a table", "\"points.csv\""))),
    };
    let source = match nodes.iter().filter(|node| SOURCES.contains(&node.key.as_str())).collect::<Vec<_>>()[..] {
        [source] => source,
        [] => {
            return problems.keep(Err(node
                .place
                .problem(format!("`{}` does not say where its samples come from", node.key))
                .help(format!("give it one of {}", SOURCES.join(", ")))));
        }
        [first, second, ..] => {
            return problems.keep(Err(second
                .key_place
                .problem(format!("`{}` already takes its samples from `{}`", node.key, first.key))
                .help("keep one of the two")));
        }
    };

    let mut fields = Fields::new(nodes, within(&source.key), DATASET_KEYS, problems);
    let samples = match source.key.as_str() {
        "file" => files(nodes, &mut fields),
        "rows" => fields.read("rows", rows),
        "glyphs" => fields.read("glyphs", glyphs),
        "variant" => fields.read("variant", shapes::variant),
        "clusters" => fields.node("clusters").and_then(|node| shapes::clusters(node, fields.problems)),
        _ => function(&mut fields).map(SampleSource::Function),
    };
    let mut recipe = plain(SampleSource::Glyphs(Vec::new()));
    if matches!(source.key.as_str(), "file" | "rows") {
        let columns = |node: &Node| node.each(|item| Ok(item.located(column(item)?)));
        recipe.columns.inputs = fields.read("inputs", columns);
        recipe.columns.target =
            fields.read("target", |node| if node.is_off() { Ok(Vec::new()) } else { columns(node) });
        recipe.columns.missing = fields.read("missing", Node::choice);
    }
    if source.key == "file" {
        recipe.columns.blocks = fields.read("blocks", Node::truth);
    }
    recipe.scale = fields.read("scale", |node| Ok(node.located(node.each(factor)?)));
    recipe.seed = fields.read("seed", |node| node.whole(0, (1 << 53) - 1));
    if node.key == "dataset" {
        recipe.positive = fields.read("positive", Node::label);
        recipe.standardize = fields.read("standardize", |node| Ok(node.located(node.truth()?)));
        recipe.columns.task = fields.read("task", Node::choice);
        if matches!(source.key.as_str(), "variant" | "clusters") {
            recipe.add = fields.read("add", |node| Ok(node.located(node.each(shapes::labelled_point)?)));
        }
    }
    fields.finish();
    Some(Recipe { source: samples?, ..recipe })
}

fn within(source: &str) -> &'static str {
    match source {
        "file" => "of data from a `file`",
        "rows" => "of data from `rows`",
        "glyphs" => "of data from `glyphs`",
        _ => "of this generated data",
    }
}

pub fn control(node: &Node, problems: &mut Problems) -> Option<Control> {
    match &node.value {
        NodeValue::Bool(false) => None,
        NodeValue::Table(nodes) if find(nodes, "fresh").or(find(nodes, "split")).is_some() => {
            let mut fields = Fields::new(nodes, "of such control points", CONTROL_KEYS, problems);
            let control = match find(nodes, "fresh") {
                Some(_) => fields.read("fresh", |node| {
                    Ok(Control::Fresh(node.located(node.whole(1, limits::GENERATED_SAMPLES as u64)? as usize)))
                }),
                None => fields
                    .read("split", |node| Ok(Control::Split(node.located(node.number(Allowed::Between(0.001, 0.9))?)))),
            };
            fields.finish();
            control
        }
        _ => recipe(node, problems).map(|recipe| Control::Own(recipe.into())),
    }
}

/// No file's name has a line break.
fn glyphs(node: &Node) -> Result<SampleSource, Problem> {
    match &node.value {
        NodeValue::Text(text) if text.contains('\n') => Ok(SampleSource::DrawnGlyphs(node.text()?)),
        _ => node.each(Node::path).map(SampleSource::Glyphs),
    }
}

fn dialect(fields: &mut Fields) -> Dialect {
    Dialect {
        separator: fields.read("separator", |node| {
            node.choice().map_err(|problem| problem.help("write \",\", \";\", \"\\t\", \"|\" or \" \""))
        }),
        decimal: fields.read("decimal", Node::choice),
        header: fields.read("header", Node::truth),
        skip: fields.read("skip", |node| node.whole(0, 1_000_000)).unwrap_or(0) as usize,
        sheet: fields.read("sheet", Node::text),
        encoding: fields.read("encoding", encoding),
        transpose: fields.read("transpose", Node::truth),
    }
}

fn encoding(node: &Node) -> Result<&'static encoding_rs::Encoding, Problem> {
    encoding_rs::Encoding::for_label_no_replacement(node.to_word().as_bytes())
        .ok_or_else(|| node.wrong("the name of an encoding, such as utf-8, windows-1250 or koi8-r", "\"windows-1251\""))
}

fn files(nodes: &[Node], fields: &mut Fields) -> Option<SampleSource> {
    let names = fields.read("file", |node| match node.items() {
        [] => Err(node.wrong("a file's name, or a list of them", "[\"a.txt\", \"b.txt\"]")),
        _ => node.each(Node::path),
    });
    let target_file = fields.read("target_file", Node::path);
    let is_on = |node: &&Node| ["target", "target_file", "blocks"].contains(&node.key.as_str()) && !node.is_off();
    if let [first, second, ..] = nodes.iter().filter(is_on).collect::<Vec<_>>()[..] {
        let message = format!("`{}` already says where the targets are", first.key);
        fields.problems.add(second.key_place.problem(message).help("keep one of the two"));
    }
    let dialect = dialect(fields);
    Some(SampleSource::Files(TableFiles { names: names?, target_file, dialect }))
}

fn column(node: &Node) -> Result<ColumnRef, Problem> {
    match &node.value {
        NodeValue::Text(name) => Ok(ColumnRef::Name(name.clone())),
        _ => node
            .whole(1, 1 << 20)
            .map(|position| ColumnRef::Position(position as usize))
            .map_err(|problem| problem.help("give the column's name in quotes, or its position counted from 1")),
    }
}

fn factor(node: &Node) -> Result<f64, Problem> {
    let factor = node.number(Allowed::Any)?;
    if factor == 0.0 {
        Err(node.place.problem("a scale of 0 would wipe out the input").help("decimals take a point, as in 0.5"))
    } else {
        Ok(factor)
    }
}

fn rows(node: &Node) -> Result<SampleSource, Problem> {
    let rows: Vec<Vec<Located<String>>> = node.each(|row| row.each(Node::label))?;
    let width = rows.first().map_or(0, Vec::len);
    if width == 0 {
        return Err(node.wrong("a list of rows, each with its inputs and then its target", "[[1, 0], [6, 1]]"));
    }
    match rows.iter().position(|row| row.len() != width) {
        Some(odd) => Err(node.items()[odd]
            .place
            .problem(format!("this row has {}, and the first has {width}", counted(rows[odd].len(), "value")))
            .help("make the rows equally long; decimals take a point, as in 0.5")),
        None => Ok(SampleSource::Rows(rows)),
    }
}

fn function(fields: &mut Fields) -> Option<Function> {
    let parsed = fields.read("function", |node| {
        let text = node.text()?;
        Ok((Expression::parse(&text).map_err(|problem| node.place.locate(problem))?, node.located(text)))
    });
    let needed = parsed.as_ref().map_or(1, |(expression, _)| expression.inputs().max(1));
    let ranges = fields.read("range", |node| match node.items() {
        [Node { value: NodeValue::List(_), .. }, ..] if (needed..=2).contains(&node.items().len()) => {
            node.each(|range| range.interval(false))
        }
        [Node { value: NodeValue::List(_), .. }, ..] => {
            Err(node.wrong("one range, or one for each of the inputs", "[[0, 1], [-2, 2]]"))
        }
        _ => Ok(vec![node.interval(false)?; needed]),
    });
    let count = fields.read("count", |node| node.whole(2, limits::GENERATED_SAMPLES as u64));
    let noise = fields.read("noise", |node| node.number(Allowed::Between(0.0, 1e90)));
    let (expression, text) = parsed?;
    let ranges = ranges.unwrap_or_else(|| vec![[-1.0, 1.0]; needed]);
    Some(Function {
        text,
        expression,
        count: count.map_or(50 * ranges.len(), |count| count as usize),
        ranges,
        noise: noise.unwrap_or(0.0),
    })
}
