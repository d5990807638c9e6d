//! The program's own listing: the functions that a training goes through, cut from the source.

use super::topic::Topic;
use crate::base::choice::Choice;
use crate::math::neuron::{self, Geometry};
use crate::math::train::strategy::{self, Step};
use crate::math::train::{Loss, Method, Mode, Schedule, source};
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, highlight};

/// A file under `src/math/`, its text, and the functions to show if it has them.
struct CodeExcerpt {
    topic: Topic,
    path: String,
    text: &'static str,
    functions: Vec<String>,
}

/// The function with its comment, without attributes, and moved to the margin.
fn cut(text: &str, name: &str) -> Option<String> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("#[")).collect();
    let begins = |line: &&str| {
        line.split_once(&format!("fn {name}")).is_some_and(|(_, rest)| rest.starts_with(['(', '<']))
            && !line.ends_with(';')
    };
    let at = lines.iter().position(begins)?;
    let indent = &lines[at][..lines[at].len() - lines[at].trim_start().len()];
    let first = at - lines[..at].iter().rev().take_while(|line| line.trim_start().starts_with("///")).count();
    let last = at + lines[at..].iter().position(|line| line.strip_prefix(indent) == Some("}"))?;
    Some(
        lines[first..=last].iter().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect::<Vec<_>>().join("\n"),
    )
}

fn excerpts(method: &Method) -> Vec<CodeExcerpt> {
    let of = |topic, path: &str, text, functions: &[&str]| CodeExcerpt {
        topic,
        path: path.into(),
        text,
        functions: functions.iter().map(|name| name.replace('-', "_")).collect(),
    };
    let ((neuron_file, neuron_text), (strategy_file, strategy_text)) =
        (method.neuron.source(), method.strategy.source());
    let (neuron_file, about, corrects) =
        (format!("neuron/{neuron_file}"), method.strategy.about(), method.rule.is_some());
    let (step, add_loss) =
        (Topic::Step(method.strategy), if method.loss == Loss::Squared { "add_squared" } else { "add_cross_entropy" });
    let main_loop = match method.mode {
        Mode::Offline => "train_offline",
        Mode::Online if method.repeats => "train_until_right",
        Mode::Online => "train_online",
    };
    let excerpts = [
        (true, of(Topic::Loop, "train/plain.rs", source::PLAIN, &[main_loop, "show"])),
        (
            method.neuron.about().geometry != Geometry::Ball,
            of(Topic::Sum, "neuron/traits.rs", neuron::SOURCE, &["weighted_sum"]),
        ),
        (
            true,
            of(Topic::Neuron(method.neuron), &neuron_file, neuron_text, &["activate", "respond", "partial", "answer"]),
        ),
        (corrects, of(Topic::Error(method.loss), "train/loss.rs", source::LOSS, &[add_loss])),
        (corrects, of(Topic::Direction, "train/sample.rs", source::SAMPLE, &["add_sample", "add_error"])),
        (!corrects, of(Topic::OwnRule(method.neuron), &neuron_file, neuron_text, &["learn"])),
        (
            corrects && about.step == Step::Plain,
            of(
                Topic::Step(strategy::StrategyKind::Constant),
                "train/strategy/traits.rs",
                strategy::SOURCE,
                &["descend"],
            ),
        ),
        (corrects, of(step, &format!("train/strategy/{strategy_file}"), strategy_text, &["step", "judge"])),
        (
            method.schedule != Schedule::Formula,
            of(Topic::Schedule(method.schedule), "train/schedule.rs", source::SCHEDULE, &[method.schedule.name()]),
        ),
        (true, of(Topic::Stop, "train/stop.rs", source::STOP, &["meets_stop_rule"])),
    ];
    excerpts.into_iter().filter(|&(is_used, _)| is_used).map(|(_, excerpt)| excerpt).collect()
}

/// Each function once, however many of the methods use it.
pub fn blocks(methods: &[&Method], lang: Lang) -> Vec<Block> {
    let mut merged: Vec<CodeExcerpt> = Vec::new();
    for excerpt in methods.iter().flat_map(|method| excerpts(method)) {
        match merged.iter_mut().find(|known| known.topic == excerpt.topic && known.path == excerpt.path) {
            Some(known) => known
                .functions
                .splice(
                    0..0,
                    excerpt.functions.into_iter().filter(|name| !known.functions.contains(name)).collect::<Vec<_>>(),
                )
                .for_each(drop),
            None => merged.push(excerpt),
        }
    }
    let order = [
        "listing-loop",
        "listing-sum",
        "listing-neuron",
        "listing-error",
        "listing-rule",
        "listing-step",
        "listing-schedule",
        "listing-stop",
    ];
    merged.sort_by_key(|excerpt| order.iter().position(|id| *id == excerpt.topic.parts().0));
    let block = |CodeExcerpt { topic, path, text, functions }: CodeExcerpt| {
        let code = functions.iter().filter_map(|name| cut(text, name)).collect::<Vec<_>>().join("\n\n");
        let name = format!("{}: src/math/{path}", say!(lang, topic.parts().0));
        (!code.is_empty()).then(|| Block::Listing {
            html: highlight::to_html(&path, &code),
            name,
            topic: Some(topic.into()),
        })
    };
    merged.into_iter().filter_map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::neuron::{Learning, NeuronKind};

    #[test]
    fn one_experiment_is_listed_in_at_most_150_lines() {
        for (&neuron, &strategy) in
            NeuronKind::ALL.iter().flat_map(|neuron| strategy::StrategyKind::ALL.iter().map(move |own| (neuron, own)))
        {
            for (&mode, &schedule) in Mode::ALL.iter().flat_map(|mode| Schedule::ALL.iter().map(move |own| (mode, own)))
            {
                let mut method = Method { mode, strategy, schedule, ..Method::plain(neuron) };
                method.rule.take_if(|_| matches!(neuron.about().learning, Learning::Own { .. }));
                if strategy.about().rejects && schedule != Schedule::Constant {
                    continue;
                }
                let excerpts = excerpts(&method);
                let functions = |excerpt: &CodeExcerpt| {
                    excerpt.functions.iter().filter_map(|name| cut(excerpt.text, name)).collect::<Vec<_>>()
                };
                let lines: usize = excerpts.iter().flat_map(functions).map(|code| code.lines().count()).sum();
                assert!(
                    (40..=150).contains(&lines),
                    "{lines} lines for {neuron:?}, {strategy:?}, {mode:?}, {schedule:?}"
                );
                let may_be_empty = |topic| matches!(topic, Topic::Step(_) | Topic::Schedule(Schedule::Constant));
                assert!(
                    excerpts.iter().all(|own| !functions(own).is_empty() || may_be_empty(own.topic)),
                    "{neuron:?}, {schedule:?}"
                );
            }
        }
    }
}
