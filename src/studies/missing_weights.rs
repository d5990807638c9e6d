//! Start weights that the spec gives and the neuron does not have.

use super::plan::Plan;
use super::study::Design;
use crate::base::error::{Place, Problem};
use crate::spec::Spec;

/// Whether a `--set` flag can take this weight away from a spec that has it without the flag.
fn can_remove(setting: &str, weight: usize) -> bool {
    const KEEP_INPUTS: [&str; 8] = ["scale", "standardize", "seed", "positive", "add", "count", "noise", "missing"];
    let key = setting.split('=').next().unwrap_or_default().trim();
    match (weight, key.split_once('.')) {
        (0, _) => ["bias", "neuron", "teacher"].contains(&key),
        (_, Some((table, inner))) => table == "dataset" && !KEEP_INPUTS.contains(&inner),
        (_, None) => key == "dataset",
    }
}

/// Weights that are given and that no experiment which they reach has. One from the top level may
/// serve some experiments only; and with flags that change the inputs, the file is not to blame.
pub fn missing_weights(spec: &Spec, designs: &[Box<dyn Design + '_>]) -> Vec<Problem> {
    let mut uses: Vec<(usize, &Place, Option<&Plan>)> = Vec::new();
    for plan in designs.iter().flat_map(|design| design.plans()) {
        for (number, _) in plan.settings.weights() {
            let Some(place) = plan.settings.place_of(&format!("w{number}")) else { continue };
            let lacking = plan.slots.position_of(number).is_none().then_some(plan);
            match uses.iter_mut().find(|(known, known_place, _)| *known == number && known_place.span == place.span) {
                Some((.., first_lacking)) => *first_lacking = first_lacking.and(lacking),
                None => uses.push((number, place, lacking)),
            }
        }
    }
    let is_excused = |number: usize, place: &Place| {
        let reshaped = spec.flags.set.iter().any(|setting| can_remove(setting, number));
        !place.is_on_command_line()
            && (reshaped || (designs.len() < spec.names.len() && place.span.start < spec.first_table))
    };
    uses.into_iter()
        .filter(|&(number, place, _)| !is_excused(number, place))
        .filter_map(|(number, place, lacking)| {
            Some(place.locate(lacking.filter(|plan| plan.slots.units == 1)?.slots.no_such_weight(number)))
        })
        .collect()
}
