//! A comparison as a study.

use super::contest::{Contest, STAGES};
use super::findings::{ContestVerdict, Judged};
use super::lineup::CompareDesign;
use super::overall::Overall;
use super::score::Criterion;
use super::{conclusion, csv, figures, table, tables};
use crate::base::digits::shortest;
use crate::base::error::Result;
use crate::present::lang::{Lang, sentences};
use crate::present::page::{Block, Composer, Remark, Value, file_links};
use crate::spec::{Objective, StudyReader};
use crate::studies::context::StudyContext;
use crate::studies::facts;
use crate::studies::outcome::{Outcome, Standing};
use crate::studies::plan::Plan;
use crate::studies::study::{Design, Repeat, Study, StudyKind, TrainingRecord};

pub const KIND: StudyKind = StudyKind {
    reader: StudyReader { key: "compare", read: table::read, keys: table::KEYS },
    design: |experiment, planner| {
        let design = experiment.table().map(|table| CompareDesign::new(experiment, table, planner)).transpose()?;
        Ok(design.map(|design| Box::new(design) as _))
    },
    values: &["target", "budget"],
};

struct Compared<'a> {
    design: &'a CompareDesign<'a>,
    /// One for each dataset.
    all: Vec<Judged<'a>>,
}

impl Design for CompareDesign<'_> {
    fn plans(&self) -> Vec<&Plan> {
        // A dataset's first plan comes before any other's second, since only the first few are announced.
        let firsts = self.lineups.iter().map(|lineup| &lineup.plans[0].1);
        firsts.chain(self.lineups.iter().flat_map(|lineup| &lineup.plans[1..]).map(|(_, plan)| plan)).collect()
    }

    fn run(&self, context: StudyContext) -> Result<Box<dyn Study + '_>> {
        context.progress.begin(context.name, STAGES * self.plans().len() as u64);
        let judge = |lineup| {
            let contest = Contest::run(lineup, context.progress)?;
            Ok(Judged { verdict: contest.verdict(context.progress)?, contest })
        };
        let all: Vec<_> = self.lineups.iter().map(judge).collect::<Result<_>>()?;
        context.append("runs.csv", &csv::runs(&all))?;
        context.append("comparison.csv", &csv::comparison(&all))?;
        if self.lineups[0].dataset.is_some() {
            context.append("overall.csv", &csv::overall(&Overall::of(&all)))?;
        }
        Ok(Box::new(Compared { design: self, all }))
    }
}

impl Study for Compared<'_> {
    fn plans(&self) -> Vec<&Plan> {
        self.design.plans()
    }

    fn blocks<'a>(&'a self, composer: &mut Composer<'a>, _: &[TrainingRecord<'a>]) -> (Vec<Block>, Vec<Block>) {
        let (lang, name) = (composer.lang, &self.design.experiment.name);
        let mut numbers: Vec<_> = composer.references(name).into_iter().collect();
        numbers.push(facts::settings(&self.plans(), &["strategy", "eta", "stop", "max_cycles", "seed"], lang));
        numbers.push(Block::text(tables::method(&self.all[0].contest, lang)));
        if self.all.len() > 1 {
            let telling: Vec<_> = self
                .all
                .iter()
                .filter(|judged| judged.is_telling())
                .filter_map(|judged| judged.contest.lineup.dataset)
                .collect();
            numbers.push(Block::Table(tables::overall(&Overall::of(&self.all), &telling, lang)));
        }
        for Judged { contest, .. } in &self.all {
            let heading = contest.lineup.dataset.map(|dataset| format!("{}:", tables::dataset_name(dataset)));
            numbers.extend(
                (contest.criterion == Criterion::ExpectedCost)
                    .then(|| Block::text(sentences([heading, Some(tables::target(contest, lang))]))),
            );
            numbers.push(Block::Table(tables::ranking(contest, lang)));
        }
        let overall = self.all[0].contest.lineup.dataset.map(|_| "overall.csv");
        numbers.push(file_links(name, overall.into_iter().chain(["comparison.csv", "runs.csv"]), lang));
        let sketches = figures::sketches(&self.all, composer);
        (numbers, composer.figures(name, sketches))
    }

    fn remarks(&self, lang: Lang) -> Vec<Remark> {
        conclusion::remarks(&self.all, lang)
    }

    fn outcome(&self) -> Option<Outcome> {
        let standings = self.all.iter().flat_map(|Judged { contest, verdict }| {
            contest.everyone().enumerate().map(move |(place, entry)| Standing {
                strategy: entry.name.into(),
                dataset: contest.lineup.dataset.map(str::to_owned),
                eta: entry.tuned.chosen.eta,
                solved: entry.score.solved,
                repeats: entry.runs.len(),
                median_evaluations: entry.score.median,
                expected_evaluations: entry.score.expected,
                median_error: entry.score.median_error,
                median_control_error: entry
                    .plan
                    .has_control_scores()
                    .then(|| Criterion::ControlError.of(entry.runs.iter())),
                leads: place == 0 && *verdict == ContestVerdict::Leads,
            })
        });
        Some(Outcome::Comparison(standings.collect()))
    }

    fn values(&self) -> Vec<(String, Value)> {
        let target = Value::Number(self.all[0].contest.entries[0].target.total());
        vec![("target".into(), target), ("budget".into(), Value::Count(self.design.table.budget))]
    }

    /// A solved scoring run of the first row, of median cost.
    fn repeat(&self) -> Option<Repeat> {
        let Judged { contest, .. } = self.all.iter().find(|judged| judged.is_telling())?;
        let (entry, table) = (&contest.entries[0], self.design.table);
        let mut runs: Vec<_> = entry.runs.iter().filter(|run| run.is_solved() || entry.score.solved == 0).collect();
        runs.sort_by_key(|run| run.result.evaluations);
        let plan = entry.plan;

        let mut assignments = entry.contender.assignments.clone();
        assignments.push(format!("eta={}", shortest(entry.tuned.chosen.eta)));
        assignments.extend(entry.tuned.chosen.keys.iter().map(|&(name, value)| format!("{name}={}", shortest(value))));
        assignments.extend((table.objective == Objective::Cost).then(|| format!("eps={}", entry.eps())));
        let given = plan
            .settings
            .weights()
            .filter(|&(number, _)| plan.slots.position_of(number).is_some_and(|at| plan.knobs.weights[at].is_none()));
        assignments.extend(given.map(|(number, _)| format!("w{number}=auto")));
        if contest.terms.is_random {
            assignments.push(format!("seed={}", runs[(runs.len() - 1) / 2].seed));
            // All seeds were run on the data of the first.
            assignments.extend(
                plan.settings.data_depends_on_seed().then(|| format!("dataset.seed={}", contest.terms.first_seed)),
            );
        }
        Some(Repeat { assignments, standardizes: plan.prepared.transform.standardizes() })
    }
}
