//! A sweep as a study. Its section is as short for a million runs as for ten.

use super::curves::{LearningCurves, learning_curves};
use super::findings::SweepFindings;
use super::grid::Grid;
use super::results::SweepResults;
use super::{conclusion, figures, rows, table, tables};
use crate::base::error::Result;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Composer, Remark, Value, file_links};
use crate::spec::{StudyReader, why_idle};
use crate::studies::context::StudyContext;
use crate::studies::facts;
use crate::studies::outcome::Outcome;
use crate::studies::plan::Plan;
use crate::studies::study::{Design, Repeat, Study, StudyKind, TrainingRecord};

pub const KIND: StudyKind = StudyKind {
    reader: StudyReader { key: "sweep", read: table::read, keys: &[] },
    design: |experiment, planner| {
        Ok(experiment.table().map(|table| Grid::new(table, planner)).transpose()?.map(|grid| Box::new(grid) as _))
    },
    values: &["runs", "solved", "eta_from", "eta_to", "observed_limit", "predicted_limit", "lambda"],
};

struct Swept<'a> {
    name: String,
    results: SweepResults<'a>,
    findings: SweepFindings,
    curves: Option<LearningCurves>,
}

impl Design for Grid<'_> {
    fn plans(&self) -> Vec<&Plan> {
        self.plans()
    }

    fn notices(&self) -> Vec<String> {
        self.conflicts.iter().map(|reason| format!("rows are left out: {reason}")).collect()
    }

    fn run(&self, context: StudyContext) -> Result<Box<dyn Study + '_>> {
        let results = rows::run(self, context)?;
        let findings = SweepFindings::of(&results, context.progress)?;
        context.append("best.csv", &tables::best_csv(&results, &findings))?;
        if let Some(rates) = &findings.rates {
            context.append("rates.csv", &tables::rates_csv(self, rates))?;
        }
        let curves = learning_curves(&results, &findings, context.progress)?;
        Ok(Box::new(Swept { name: context.name.into(), results, findings, curves }))
    }
}

impl Study for Swept<'_> {
    fn plans(&self) -> Vec<&Plan> {
        self.results.grid.plans()
    }

    fn blocks<'a>(&'a self, composer: &mut Composer<'a>, _: &[TrainingRecord<'a>]) -> (Vec<Block>, Vec<Block>) {
        let Self { name, results, findings, curves } = self;
        let (lang, grid) = (composer.lang, results.grid);
        let varied: Vec<_> = grid.axes.iter().map(|axis| axis.key.as_str()).collect();
        let mut numbers: Vec<_> =
            composer.references(name).into_iter().chain([facts::settings(&grid.plans(), &varied, lang)]).collect();
        let short = grid.parameters.iter().filter(|&&axis| grid.axes[axis].len() <= 16).take(6);
        let tables = [
            Some(tables::axes(grid, lang)),
            tables::best(results, findings, lang),
            findings.rates.as_ref().and_then(|rates| tables::rates(grid, rates, lang)),
            Some(tables::statuses(findings, lang)),
        ];
        numbers.extend(
            tables
                .into_iter()
                .flatten()
                .chain(short.map(|&axis| tables::effect(results, axis, lang)))
                .map(Block::Table),
        );
        numbers.extend(grid.reseeding_axis.map(|_| Block::text(say!(lang, "sweep-reseeded"))));
        numbers.push(file_links(
            name,
            ["best.csv", "runs.csv"].into_iter().chain(findings.rates.as_ref().map(|_| "rates.csv")),
            lang,
        ));
        (numbers, composer.figures(name, figures::sketches(results, findings, curves.as_ref(), lang)))
    }

    fn remarks(&self, lang: Lang) -> Vec<Remark> {
        conclusion::remarks(&self.results, &self.findings, lang)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Sweep(self.findings.counts.iter().map(|&(status, count, _)| (status, count)).collect()))
    }

    fn values(&self) -> Vec<(String, Value)> {
        let rates = self.findings.rates.as_ref();
        let working = rates.and_then(|rates| rates.shared(|slice| slice.working));
        let predicted = rates.and_then(|rates| rates.shared(|slice| slice.predicted));
        let numbers = [
            ("eta_from", working.map(|working| working.low)),
            ("eta_to", working.map(|working| working.high)),
            (
                "observed_limit",
                rates.and_then(|rates| rates.shared(|slice| slice.observed_limit)).map(|(last, _)| last),
            ),
            ("predicted_limit", predicted.map(|stability| stability.limit)),
            ("lambda", predicted.map(|stability| stability.lambda)),
        ];
        let counts = [("runs", self.findings.made()), ("solved", self.findings.solved())]
            .map(|(name, count)| (name.into(), Value::Count(count as u64)));
        numbers
            .into_iter()
            .filter_map(|(name, number)| Some((name.into(), Value::Number(number?))))
            .chain(counts)
            .collect()
    }

    fn repeat(&self) -> Option<Repeat> {
        let (grid, row) = (self.results.grid, self.findings.recommendation()?.run);
        let variant = grid.variant(row)?;
        let effective = grid.axes.iter().enumerate().filter(|(_, axis)| why_idle(&axis.key, &variant.method).is_none());
        let assignments =
            effective.map(|(at, axis)| format!("{}={}", axis.key, axis.word(grid.index(row, at)))).collect();
        Some(Repeat { assignments, standardizes: variant.standardizes })
    }
}
