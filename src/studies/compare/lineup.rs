//! Who is compared, checked against each dataset.

use super::table::{CompareTable, Contender, DatasetEntry};
use super::tuning::REFINEMENTS;
use crate::base::error::Problem;
use crate::base::limits;
use crate::spec::Experiment;
use crate::studies::plan::{Plan, Planner};

/// The contenders that suit one dataset.
pub struct Lineup<'a> {
    pub table: &'a CompareTable,
    pub dataset: Option<&'a str>,
    pub plans: Vec<(&'a Contender, Plan)>,
    pub pilot: Plan,
}

pub struct CompareDesign<'a> {
    pub experiment: &'a Experiment,
    pub table: &'a CompareTable,
    pub lineups: Vec<Lineup<'a>>,
}

impl<'a> Lineup<'a> {
    fn new(table: &'a CompareTable, heat: &'a DatasetEntry, planner: &Planner) -> Result<Self, Problem> {
        let with_starts = |mut plan: Plan| {
            let free = if table.random_starts { plan.slots.free.clone() } else { Vec::new() };
            for knobs in plan.folds.iter_mut().map(|fold| &mut fold.knobs).chain([&mut plan.knobs]) {
                free.iter().for_each(|&position| knobs.weights[position] = None);
            }
            plan
        };
        let mut plans = Vec::new();
        for contender in &heat.contenders {
            match planner.plan(&contender.settings) {
                Err(problem) if problem.is_conflict() && !contender.is_named && !plans.is_empty() => {}
                plan => plans.push((contender, with_starts(plan?))),
            }
        }
        // The experiment's own settings may make sense only with the cases'.
        let pilot = planner.plan(&heat.pilot).ok().filter(|pilot| pilot.method.rule.is_some()).map(with_starts);
        let pilot = pilot.or(plans.first().map(|(_, plan)| plan.clone()));
        let pilot = pilot.ok_or_else(|| {
            table.place.problem("no strategy suits these settings").help("name some in `strategies` to see why")
        })?;
        Ok(Self { table, dataset: heat.dataset.as_deref(), plans, pilot })
    }
}

impl<'a> CompareDesign<'a> {
    pub fn new(experiment: &'a Experiment, table: &'a CompareTable, planner: &Planner) -> Result<Self, Problem> {
        let candidates = table.rates.as_ref().map_or(25, Vec::len) + REFINEMENTS;
        let runs = (table.heats.iter().map(|heat| heat.contenders.len()).sum::<usize>() * (1 + candidates)) as u64
            * table.repeats;
        if runs > limits::COMPARED_RUNS {
            let message = format!("the comparison may need {runs} runs, and the limit is {}", limits::COMPARED_RUNS);
            return Err(table.place.problem(message).help("lower `repeats`, or try fewer rates"));
        }
        let lineups = table.heats.iter().map(|heat| Lineup::new(table, heat, planner)).collect::<Result<_, _>>()?;
        Ok(Self { experiment, table, lineups })
    }
}
