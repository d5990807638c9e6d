//! Random tables, in random layouts and spellings, come back right or are refused.

use proptest::prelude::*;
use proptest::sample::select;

use super::support::{outcome, read};
use crate::base::property::holds;
use crate::data::{Dataset, ReadFailure};

#[derive(Clone, Copy, Debug, PartialEq)]
enum TargetPlace {
    Last,
    First,
    OneHotLast,
    OneHotFirst,
    Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Extra {
    Nothing,
    RowNumbers,
    Names,
    Bias,
    Copy,
    CountLine,
    Transposed,
}

#[derive(Clone, Debug)]
struct Spelling {
    separator: &'static str,
    ending: &'static str,
    decimal_comma: bool,
    minus: &'static str,
    trailing_separator: bool,
    top: &'static str,
    has_header: bool,
    has_words: bool,
}

fn spellings() -> impl Strategy<Value = Spelling> {
    let separator = select(&[",", ";", "\t", " ", "   ", ", ", " ; "][..]);
    let top = select(&["", "", "# a note\n", "My data\n", "Вариант 7\n\n"][..]);
    (separator, select(&["\n", "\r\n", "\r", "\n\n"][..]), select(&["-", "−"][..]), top, any::<[bool; 4]>()).prop_map(
        |(separator, ending, minus, top, [comma, trailing_separator, has_header, has_words])| Spelling {
            separator,
            ending,
            decimal_comma: comma && !separator.contains(','),
            minus,
            trailing_separator,
            top,
            // Without a header, `Вариант 7` above two spaced columns is a row with a word in it.
            has_header: has_header || top.starts_with('В'),
            has_words,
        },
    )
}

impl Spelling {
    fn line(&self, cells: &[String]) -> String {
        let line = cells.join(self.separator).replace('-', self.minus);
        let line = if self.decimal_comma { line.replace('.', ",") } else { line };
        line + if self.trailing_separator { self.separator } else { "" } + self.ending
    }
}

/// Rows of measurements, with two decimals, that are not whole numbers.
fn measurements(rows: std::ops::Range<usize>, inputs: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Vec<f64>>> {
    let value = (-900..900, 1..100).prop_map(|(whole, part)| f64::from(whole * 100 + part) / 100.0);
    (rows, inputs)
        .prop_flat_map(move |(rows, inputs)| prop::collection::vec(prop::collection::vec(value.clone(), inputs), rows))
}

fn is_right(data: &Dataset, x: &[Vec<f64>], classes: &[usize]) -> bool {
    let Some(labels) = data.labels() else { return false };
    let same_class = |a: usize, b: usize| (labels.values[a] == labels.values[b]) == (classes[a] == classes[b]);
    *data.x == x.concat() && (0..x.len()).all(|a| (0..a).all(|b| same_class(a, b)))
}

fn written(x: &[Vec<f64>], classes: &[usize], targets: TargetPlace, extra: Extra, spelling: &Spelling) -> String {
    let count = classes[classes.len() - 1] + 1;
    let label =
        |class: usize| if spelling.has_words { ["cat", "dog", "fox", "owl"][class].into() } else { class.to_string() };
    let arrange = |more: String, inputs: Vec<String>, single: String, one_hot: Vec<String>| {
        let more = matches!(extra, Extra::RowNumbers | Extra::Names | Extra::Bias | Extra::Copy).then_some(more);
        let (before, after) = if matches!(extra, Extra::Bias | Extra::Copy) { (None, more) } else { (more, None) };
        let inputs = [inputs, after.into_iter().collect()].concat();
        let own = match targets {
            TargetPlace::Last => [inputs, vec![single]],
            TargetPlace::First => [vec![single], inputs],
            TargetPlace::OneHotLast => [inputs, one_hot],
            TargetPlace::OneHotFirst => [one_hot, inputs],
            TargetPlace::Blocks => [inputs, vec![]],
        };
        [before.into_iter().collect(), own.concat()].concat()
    };
    let mut rows: Vec<Vec<String>> = Vec::new();
    if spelling.has_header {
        let more = match extra {
            Extra::Bias => "x0",
            Extra::Copy => "code",
            _ => "id",
        };
        let inputs = (1..=x[0].len()).map(|j| format!("x{j}")).collect();
        rows.push(arrange(more.into(), inputs, "class".into(), (1..=count).map(|c| format!("d{c}")).collect()));
    }
    for (k, (inputs, &class)) in x.iter().zip(classes).enumerate() {
        let more = match extra {
            Extra::Names => format!("s{k}"),
            Extra::Bias => "1".into(),
            Extra::Copy => class.to_string(),
            _ => (k + 1).to_string(),
        };
        let one_hot = (0..count).map(|own| if own == class { "1" } else { "-1" }.into()).collect();
        if targets == TargetPlace::Blocks && k > 0 && class != classes[k - 1] {
            rows.extend([vec![], vec![]]);
        }
        rows.push(arrange(more, inputs.iter().map(f64::to_string).collect(), label(class), one_hot));
    }
    if extra == Extra::Transposed {
        rows = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect();
    }
    let top = if extra == Extra::CountLine { format!("{} {} 1\n", x.len(), x[0].len()) } else { spelling.top.into() };
    let line = |row: &Vec<String>| if row.is_empty() { spelling.ending.into() } else { spelling.line(row) };
    top + &rows.iter().map(line).collect::<String>()
}

#[test]
fn a_table_in_any_layout_is_right_or_refused_with_a_line_that_makes_it_so() {
    use {Extra::*, TargetPlace::*};
    let mut layouts = vec![(Last, CountLine), (Last, Copy), (Last, Transposed), (Blocks, Nothing)];
    for targets in [Last, First, OneHotLast, OneHotFirst] {
        layouts.extend([Nothing, RowNumbers, Names, Bias].map(|extra| (targets, extra)));
    }
    holds(
        3000,
        (measurements(8..30, 2..6), 2..5_usize, select(layouts), spellings()),
        |(x, count, layout, spelling)| {
            let classes: Vec<_> = (0..x.len()).map(|k| k * count / x.len()).collect();
            let spelling = if layout.1 == Transposed { Spelling { top: "", ..spelling } } else { spelling };
            let text = written(&x, &classes, layout.0, layout.1, &spelling);
            let is_right = |data: Dataset| is_right(&data, &x, &classes);
            match read(&text, "") {
                Err(ReadFailure::Ambiguous(ambiguity)) => {
                    let settled = ambiguity.readings.iter().any(|(line, _)| read(&text, line).is_ok_and(is_right));
                    assert!(settled, "{text}\n{ambiguity:?}");
                }
                other => assert!(other.is_ok_and(is_right), "{text}\n{}", outcome(read(&text, ""))),
            }
        },
    );
}

#[test]
fn an_ordinary_table_is_never_refused() {
    let whole_numbers = (12..30_usize, 1..5_usize).prop_flat_map(|(rows, inputs)| {
        prop::collection::vec(prop::collection::vec((-20..100).prop_map(f64::from), inputs), rows)
    });
    let counting = (2..30).prop_map(|rows| (1..=rows).map(|k| vec![f64::from(k)]).collect());
    let truth_table = (2..5)
        .prop_map(|n| (0..1 << n).map(|row| (0..n).rev().map(|bit| f64::from(row >> bit & 1)).collect()).collect());
    let inputs = prop_oneof![4 => measurements(2..30, 1..6), 2 => whole_numbers, 1 => counting, 1 => truth_table];
    holds(3000, (inputs, any::<[u16; 30]>(), 0..3_u8, spellings()), |(x, random, kind, spelling)| {
        let target = |k: usize| match kind {
            0 => format!("{}.5", random[k]),
            _ if spelling.has_words => ["no", "yes"][if k < 2 { k } else { usize::from(random[k] % 2) }].into(),
            _ => (if k < 2 { k as u16 } else { random[k] % (u16::from(kind) + 1) }).to_string(),
        };
        let header: Vec<_> = (1..=x[0].len()).map(|j| format!("x{j}")).chain(["d".into()]).collect();
        let mut text =
            spelling.top.to_owned() + &if spelling.has_header { spelling.line(&header) } else { String::new() };
        for (k, row) in x.iter().enumerate() {
            text += &spelling.line(&row.iter().map(f64::to_string).chain([target(k)]).collect::<Vec<_>>());
        }
        let is_right = |data: Dataset| {
            let labels = &data.targets[0];
            *data.x == x.concat() && (0..x.len()).all(|k| labels.name_of(labels.values[k]) == target(k))
        };
        assert!(read(&text, "").is_ok_and(is_right), "{text}\n{}", outcome(read(&text, "")));
    });
}
