//! The spec's notes: Markdown with `$formulas$` and computed `{{ values }}`.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::item::Item;
use super::pictures::Pictures;
use crate::base::error::{Located, Problem, quoted, suggestion};
use crate::present::lang::Lang;
use crate::present::page::link::{is_remote, is_safe_link};
use crate::present::page::{Value, math};
use crate::spec::weight_number;
use crate::studies::names;
use crate::studies::{Plan, Study, value_names};

/// Every experiment's values, by name.
pub struct Results(BTreeMap<String, BTreeMap<String, Value>>);

fn values_of_plan(plan: &Plan) -> [(String, Value); 4] {
    let (data, numbers) = (&plan.prepared.data, &plan.knobs.numbers);
    [
        ("samples".into(), Value::Count(data.count() as u64)),
        ("inputs".into(), Value::Count(data.inputs() as u64)),
        ("max_cycles".into(), Value::Count(numbers.max_cycles as u64)),
        ("b".into(), Value::Number(plan.steepness(numbers))),
    ]
}

fn values_of(study: &dyn Study) -> BTreeMap<String, Value> {
    study.plans().into_iter().take(1).flat_map(values_of_plan).chain(study.values()).collect()
}

impl Results {
    pub fn of(items: &[Item]) -> Self {
        Self(items.iter().map(|item| (item.experiment.name.clone(), values_of(item.study))).collect())
    }

    /// What is known of the experiment `name` before it is trained.
    pub fn before_training(name: &str, plan: &Plan) -> Self {
        let numbers = plan.numbers(&plan.knobs, 0);
        let mut start = plan.own_start();
        plan.to_shown(&plan.knobs, &mut start);
        let settings = [("eta".into(), numbers.eta), ("eps".into(), numbers.eps)];
        let reals = settings.into_iter().chain(plan.slots.names().into_iter().zip(start));
        let values = reals.map(|(name, real)| (name, Value::Number(real))).chain(values_of_plan(plan));
        Self([(name.into(), values.collect())].into())
    }

    pub fn into_map(self) -> BTreeMap<String, BTreeMap<String, Value>> {
        self.0
    }
}

/// `{{ cycles }}`, `{{ from-ten.cycles }}`, or with a number of significant digits, `{{ final_w1:6 }}`.
struct Placeholder<'a> {
    experiment: Option<&'a str>,
    name: &'a str,
    digits: usize,
}

/// Anything else in double braces stays as it is.
fn substitute(text: &str, value_of: &mut dyn FnMut(Placeholder) -> Result<String, Problem>) -> Result<String, Problem> {
    let mut parts = text.split("{{");
    let mut out = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // In `x^{{{ b }}}` the first brace is the formula's.
        let (braces, part) = part.split_at(part.len() - part.trim_start_matches('{').len());
        let placeholder = part.split_once("}}").and_then(|(inside, after)| {
            let (path, digits) = inside.trim().split_once(':').map_or(Some((inside.trim(), 4)), |(path, digits)| {
                Some((path, digits.parse().ok().filter(|digits| (1..=17).contains(digits))?))
            })?;
            let (experiment, name) =
                path.rsplit_once('.').map_or((None, path), |(experiment, name)| (Some(experiment), name));
            let is_name =
                name.starts_with(char::is_alphabetic) && path.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
            is_name.then_some((Placeholder { experiment, name, digits }, after))
        });
        out += braces;
        match placeholder {
            Some((placeholder, after)) => out = out + &value_of(placeholder)? + after,
            None => out = out + "{{" + part,
        }
    }
    Ok(out)
}

/// A number as the report writes it, in LaTeX.
fn in_latex(text: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    let (base, power) = text.split_at(text.find(|c| RAISED.contains(c)).unwrap_or(text.len()));
    let power: String = power
        .chars()
        .filter_map(|c| "0123456789-".chars().nth(RAISED.chars().position(|raised| raised == c)?))
        .collect();
    match base
        .replace('−', "-")
        .replace(',', "{,}")
        .replace('·', r"\cdot ")
        .replace('\u{a0}', r"\,")
        .replace('∞', r"\infty ")
    {
        words if words.contains('—') || words.starts_with(char::is_alphabetic) => format!(r"\text{{{words}}}"),
        base if power.is_empty() => base,
        base => format!("{base}^{{{power}}}"),
    }
}

fn parse(notes: &str) -> impl Iterator<Item = Event<'_>> {
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    TextMergeStream::new(Parser::new_ext(notes, options))
}

/// The addresses of the pictures that are files on this computer.
pub fn local_pictures(notes: &Located<String>) -> impl Iterator<Item = Located<String>> {
    parse(&notes.value).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) if !dest_url.is_empty() && !is_remote(&dest_url) => {
            Some(Located { value: dest_url.into_string(), place: notes.place.clone() })
        }
        _ => None,
    })
}

/// The page must work offline and run nothing that a spec brings: HTML stays text, a picture that is
/// not among `pictures` becomes its description, and links lead only to the web or within the report.
fn to_html(
    notes: &str,
    pictures: &Pictures,
    value_of: &mut dyn FnMut(Placeholder) -> Result<String, Problem>,
) -> Result<String, Problem> {
    let lowered = |level: HeadingLevel| if level == HeadingLevel::H1 { HeadingLevel::H4 } else { HeadingLevel::H5 };
    let mut events = Vec::new();
    // For each picture whose description is being read, whether it is shown.
    let mut open_pictures = Vec::new();
    for event in parse(notes) {
        let mut formula = |latex: &str, on_own_line| {
            math::convert(&substitute(latex, &mut |placeholder| Ok(in_latex(&value_of(placeholder)?)))?, on_own_line)
        };
        events.push(match event {
            Event::InlineMath(latex) | Event::DisplayMath(latex) if open_pictures.contains(&true) => {
                Event::Text(substitute(&latex, value_of)?.into())
            }
            Event::InlineMath(latex) => Event::InlineHtml(formula(&latex, false)?.into()),
            Event::DisplayMath(latex) => Event::InlineHtml(formula(&latex, true)?.into()),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                Event::Text(substitute(&text, value_of)?.into())
            }
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                let source = pictures.source(&dest_url);
                open_pictures.push(source.is_some());
                let Some(source) = source else { continue };
                Event::Start(Tag::Image { link_type, dest_url: source.into(), title, id })
            }
            Event::End(TagEnd::Image) if open_pictures.pop() != Some(true) => continue,
            Event::Start(Tag::Link { link_type, dest_url, title, id }) if !is_safe_link(&dest_url) => {
                Event::Start(Tag::Link { link_type, dest_url: "#".into(), title, id })
            }
            Event::Start(Tag::Heading { level, .. }) => {
                Event::Start(Tag::Heading { level: lowered(level), id: None, classes: Vec::new(), attrs: Vec::new() })
            }
            Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lowered(level))),
            other => other,
        });
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    Ok(html)
}

/// Finds unknown values and broken formulas. `experiments` are the names in the spec.
pub fn check(notes: &Located<String>, experiments: &[String]) -> Result<(), Problem> {
    let mut known = |Placeholder { experiment, name, .. }: Placeholder| {
        let is_weight = name.strip_prefix("final_").unwrap_or(name).split('_').next().and_then(weight_number).is_some();
        match experiment.filter(|experiment| !experiments.iter().any(|known| known == experiment)) {
            Some(unknown) => Err(Problem::new(format!(
                "the notes ask for a value of {}, and no experiment has that name",
                quoted(unknown)
            ))
            .help(suggestion(unknown, experiments))),
            None if is_weight || value_names().contains(&name) => Ok("1".into()),
            None => Err(Problem::new(format!("the notes ask for {}, which is not a computed value", quoted(name)))
                .help(suggestion(name, &[&value_names()[..], &["w0", "final_w0", "final_w1"]].concat()))),
        }
    };
    to_html(&notes.value, &Pictures::default(), &mut known).map(drop).map_err(|problem| notes.place.locate(problem))
}

/// A value that this run did not compute, as under `--only`, is a dash.
pub fn render(notes: &str, results: &Results, pictures: &Pictures, own: Option<&str>, lang: Lang) -> String {
    let mut value_of = |Placeholder { experiment, name, digits }: Placeholder| {
        Ok(match experiment.or(own).and_then(|experiment| results.0.get(experiment)?.get(name)) {
            Some(&Value::Count(count)) => lang.count(count),
            Some(&Value::Number(number)) => lang.number(number, digits),
            Some(&Value::Status(status)) => names::status(status, lang),
            None => "—".into(),
        })
    };
    to_html(notes, pictures, &mut value_of)
        .unwrap_or_else(|_| format!("<p>{}</p>", crate::present::page::highlight::escape(notes)))
}
