//! The findings about a log, as part of a page.

use super::findings::{LogFindings, Unclear};
use super::text::LogText;
use super::words;
use crate::present::chart::theme::{BLUE, Marker, Pen, Ramp, Shape, VERMILLION, WHITE, colour};
use crate::present::chart::{Axis, Chart, panels};
use crate::present::figure::{Figure, Sketch};
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Composer, Remark, Section, Tone, highlight};
use crate::studies::plan::Plan;
use crate::studies::terrain::Terrain;

const MOST_WEIGHTS: usize = 6;

fn weights(findings: &LogFindings, plan: &Plan, lang: Lang) -> Figure {
    let shown = &plan.slots.free[..plan.slots.free.len().min(MOST_WEIGHTS)];
    let all = || findings.printed_path.iter().chain(&findings.due_path);
    let x = Axis::fit(say!(lang, "axis-cycle"), all().map(|(cycle, _)| *cycle));
    let mut chart = Chart::new(x, Axis::fit("w", all().flat_map(|(_, w)| shown.iter().map(|&j| w[j]))));
    let names = words::weight_names(plan);
    for (series, &j) in shown.iter().enumerate() {
        let curve = |path: &[(f64, Vec<f64>)]| path.iter().map(|(cycle, w)| [*cycle, w[j]]).collect::<Vec<_>>();
        chart.line(
            curve(&findings.due_path),
            Pen::new(crate::present::chart::theme::mix(colour(series), WHITE, 0.65), 11.0),
        );
        chart
            .series(curve(&findings.printed_path), Pen::new(colour(series), 3.0))
            .named(crate::base::digits::subscript(&names[j]));
    }
    Figure::plain(chart.render(lang), say!(lang, "check-caption-weights"))
}

fn paths(findings: &LogFindings, plan: &Plan, lang: Lang) -> Figure {
    let [due, printed] = [&findings.due_path, &findings.printed_path].map(|path| {
        let own = |(_, w): &(f64, Vec<f64>)| {
            let mut w = w.clone();
            plan.prepared.transform.to_own_units(&mut w);
            w
        };
        path.iter().map(own).collect::<Vec<_>>()
    });
    let [due, printed] = [&due, &printed].map(|path| path.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let terrain = Terrain::under(plan, &due);
    let [due, printed] = [due, printed].map(|path| terrain.locate(&path));
    let mut charts =
        terrain.charts(&[terrain.around(&[&due[..], &printed[..]].concat(), 0.1, 1.0)], Ramp::Terrain, lang);
    let chart = &mut charts[0];
    chart
        .line(due.clone(), Pen::new(WHITE, 12.0))
        .line(due.clone(), Pen::new(BLUE, 8.0))
        .named(say!(lang, "check-legend-due"));
    chart.series(printed.clone(), Pen::new(VERMILLION, 3.5)).named(say!(lang, "check-legend-printed"));
    chart.marks(printed.last().copied(), Marker::new(Shape::Circle, VERMILLION, 8.0));
    chart.marks(due.first().copied(), Marker::START).named(say!(lang, "legend-start"));
    Figure::new(panels(charts, 1, lang), [Some(say!(lang, "check-caption-paths")), terrain.remarks(lang)])
}

/// Its first and its last lines.
fn ends_of(log: &LogText) -> String {
    const EACH: usize = 5;
    let count = log.text.lines().count();
    let line = |number: usize| match number {
        _ if count <= 2 * EACH + 1 || number <= EACH || number > count - EACH => Some(log.excerpt(number)),
        _ => (number == EACH + 1).then(|| "…".into()),
    };
    (1..=count).filter_map(line).collect::<Vec<_>>().join("\n")
}

/// `name` is the log's, and its figures go into `folder`.
pub fn section<'a>(
    composer: &mut Composer<'a>,
    found: &'a Result<LogFindings, Unclear>,
    log: &LogText,
    plan: &'a Plan,
    [name, folder]: [&str; 2],
) -> Section {
    let lang = composer.lang;
    let section = |blocks| Section::new("check", say!(lang, "check-section", name = name), blocks);
    let findings = match found {
        Ok(findings) => findings,
        Err(why) => {
            let [lead, remedy] = words::unclear(*why, plan, lang);
            return section(vec![Block::Conclusion { tone: Tone::Plain, lead, remarks: vec![Remark::plain(remedy)] }]);
        }
    };
    let causes = findings.deviation.iter().flat_map(|deviation| words::causes(deviation, plan, lang));
    let remarks = causes.chain(findings.remarks.iter().map(|&remark| words::remark(remark, lang)));
    let mut blocks = vec![
        Block::Conclusion {
            tone: if findings.deviation.is_some() { Tone::Bad } else { Tone::Good },
            lead: words::verdict(findings, lang),
            remarks: remarks.map(Remark::plain).collect(),
        },
        Block::text(words::reading(&findings.reading, plan, lang)),
    ];
    blocks.extend(findings.deviation.iter().map(|deviation| Block::Listing {
        name: format!("{name}:{}  {}", deviation.line, deviation.excerpt),
        html: highlight::escape(&words::arithmetic(deviation, findings.reading.cadence, plan, lang).join("\n")),
        topic: None,
    }));
    blocks.push(Block::Listing { name: name.into(), html: highlight::escape(&ends_of(log)), topic: None });
    let has_terrain = plan.method.rule.is_some() && !plan.slots.free.is_empty() && findings.reading.neuron == 0;
    let sketches = [
        has_terrain.then(|| Sketch::new("log-path", move || paths(findings, plan, lang))),
        Some(Sketch::new("log-weights", move || weights(findings, plan, lang))),
    ];
    blocks.extend(composer.figures(folder, sketches.into_iter().flatten()));
    section(blocks)
}
