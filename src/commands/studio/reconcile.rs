//! The keys that must give way to a change, found by trying.

use crate::spec::{Experiment, Settings, why_idle};
use crate::studies::Planner;

pub const STANDARDIZE: &str = "dataset.standardize";

pub fn key_of(assignment: &str) -> &str {
    assignment.split('=').next().unwrap_or_default().trim()
}

pub struct Reconciled {
    /// To be left to their defaults.
    pub retired: Vec<String>,
    /// Whether the run standardises, as it would if the change came from `--set`.
    pub standardizes: Option<bool>,
}

/// `assignments` are arguments of `--set`. If nothing makes them work, nothing gives way.
pub fn reconcile(experiment: &Experiment, planner: &Planner, assignments: &[String]) -> Reconciled {
    let without = |keys: &[String]| {
        let retiring = keys.iter().map(|key| format!("{key}={}", if key == STANDARDIZE { "false" } else { "auto" }));
        experiment.keys.settings_after(&assignments.iter().cloned().chain(retiring).collect::<Vec<_>>())
    };
    let fault = |settings: Option<Settings>| Some(planner.plan(&settings?).err()?.message().to_owned());
    // Data that could not be trained on before is not this change's doing.
    let old_fault = fault(Some(experiment.settings.clone()));
    let new_fault = |keys: &[String]| fault(without(keys)).filter(|fault| Some(fault) != old_fault.as_ref());

    let is_spare =
        |key: &&str| !["dataset", "neuron"].contains(key) && assignments.iter().all(|own| key_of(own) != *key);
    let given = experiment.settings.given().iter().map(|node| node.key.as_str());
    let spare: Vec<String> = given.chain([STANDARDIZE]).filter(is_spare).map(String::from).collect();
    let mut retired = Vec::new();
    while let Some(fault) = new_fault(&retired) {
        let helps = |key: &&String| {
            !retired.contains(*key) && new_fault(&[&retired[..], &[(*key).clone()]].concat()).as_ref() != Some(&fault)
        };
        match spare.iter().find(helps) {
            Some(key) => retired.push(key.clone()),
            None => return Reconciled { retired: Vec::new(), standardizes: None },
        }
    }
    // Some only changed the wording of a fault that another has cured.
    for key in retired.clone() {
        let fewer: Vec<_> = retired.iter().filter(|&own| *own != key).cloned().collect();
        if new_fault(&fewer).is_none() {
            retired = fewer;
        }
    }

    let Some(settings) = without(&retired) else { return Reconciled { retired, standardizes: None } };
    let (method, plan) = (settings.method().ok(), planner.plan(&settings).ok());
    let is_missing = |key: &str| {
        crate::spec::weight_number(key)
            .zip(plan.as_ref())
            .is_some_and(|(number, plan)| plan.slots.position_of(number).is_none())
    };
    let is_idle =
        |key: &&String| is_missing(key) || method.as_ref().is_some_and(|method| why_idle(key, method).is_some());
    retired.extend(spare.iter().filter(|key| settings.gives(key)).filter(is_idle).cloned());
    Reconciled { retired, standardizes: plan.map(|plan| plan.prepared.transform.standardizes()) }
}
