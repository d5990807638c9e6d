//! The `[sweep]` table.

use crate::spec::{ExperimentKeys, Node, Problems, Settings, StudyTable, SweepAxis, find, read_axes};

pub struct SweepTable {
    /// The last changes fastest.
    pub axes: Vec<SweepAxis>,
    /// One for each combination of the axes of choices, in the same order. The numeric axes stand at
    /// their first values.
    pub variants: Vec<Settings>,
}

impl StudyTable for SweepTable {
    fn variants(&self) -> Vec<&Settings> {
        self.variants.iter().collect()
    }
}

pub fn read(table: &Node, keys: &ExperimentKeys, problems: &mut Problems) -> Option<Box<dyn StudyTable>> {
    let (axes, choices) = read_axes(table, problems)?;
    let objective = find(table.table().ok()?, "objective");
    let count: usize = choices.iter().map(Vec::len).product();
    let variant = |index: usize| {
        let mut stride = count;
        let chosen = choices.iter().map(|values| {
            stride /= values.len();
            &values[index / stride % values.len()]
        });
        keys.settings(&chosen.chain(objective).cloned().collect::<Vec<_>>(), problems)
    };
    Some(Box::new(SweepTable { axes, variants: (0..count).map(variant).collect() }))
}
