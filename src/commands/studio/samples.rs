//! The samples that can be changed by hand: labelled points on a line or in the plane, or glyphs.

use serde::Serialize;

use crate::base::limits;
use crate::base::statistics::extent;
use crate::data::{ColumnRef, Dataset, Labels, PixelGrid, Recipe, SampleSource, number, same_label};
use crate::present::chart::Axis;
use crate::present::chart::theme::{Colour, colour};
use crate::present::figure::Figure;
use crate::present::lang::Lang;
use crate::spec::Settings;
use crate::studies::single::figures::live::bare_plane;
use crate::studies::{Plan, Planner, Window};

#[derive(Clone, Serialize)]
pub struct HandSample {
    pub x: Vec<f64>,
    pub class: String,
}

#[derive(Serialize)]
pub struct HandSamples {
    /// Of the inputs, and last of the target.
    pub names: Vec<String>,
    pub samples: Vec<HandSample>,
    /// Each with its colour in the figures.
    classes: Vec<(String, Colour)>,
    pub grid: Option<PixelGrid>,
    /// Whether the spec's `rows` are these very samples, after a header if there is one more.
    #[serde(skip)]
    pub are_rows: bool,
}

pub fn labelled(data: &Dataset) -> Vec<HandSample> {
    let class = |k: usize| data.labels().map(|labels| labels.name_of(labels.values[k])).unwrap_or_default();
    (0..data.count()).map(|k| HandSample { x: data.row(k).into(), class: class(k) }).collect()
}

/// The header and the samples of inline rows that are one or two numbers and a label. They need not be enough to train on.
fn written_rows(recipe: &Recipe) -> Option<(Vec<String>, Vec<HandSample>)> {
    let SampleSource::Rows(rows) = &recipe.source else { return None };
    let inputs = Some(rows[0].len() - 1).filter(|inputs| (1..=2).contains(inputs) && recipe.scale.is_none())?;
    let sample = |row: &Vec<crate::base::error::Located<String>>| {
        let x = row[..inputs].iter().map(|cell| number(&cell.value)).collect::<Option<_>>()?;
        Some(HandSample { x, class: row[inputs].value.clone() })
    };
    let has_header = sample(&rows[0]).is_none();
    let names = match has_header {
        true => rows[0].iter().map(|cell| cell.value.clone()).collect(),
        false => (1..=inputs).map(|j| format!("x{j}")).chain(["d".into()]).collect(),
    };
    Some((names, rows[usize::from(has_header)..].iter().map(sample).collect::<Option<_>>()?))
}

fn states_its_columns(recipe: &Recipe, inputs: usize) -> bool {
    let positions =
        recipe.columns.inputs.iter().chain(&recipe.columns.target).flatten().map(|column| column.value.clone());
    positions.eq((1..=inputs + 1).map(ColumnRef::Position))
}

impl HandSamples {
    /// None where they are too many, are no classes, or cannot be drawn.
    pub fn of(settings: &Settings, planner: &Planner, plan: Option<&Plan>) -> Option<Self> {
        let recipe = settings.dataset.as_ref()?;
        let written = written_rows(recipe);
        let (names, samples, grid, are_rows) = match written {
            Some((names, samples)) if states_its_columns(recipe, names.len() - 1) => (names, samples, None, true),
            _ => {
                let data = planner.whole_data(settings).ok()?.training;
                let schema = &data.schema;
                let fits = match schema.grid {
                    Some(_) => data.count() <= limits::HAND_GLYPHS && data.inputs() <= limits::HAND_PIXELS,
                    None => data.count() <= limits::HAND_POINTS && data.inputs() <= 2,
                };
                data.labels().filter(|labels| fits && labels.are_few_or_classes())?;
                let samples = labelled(&data);
                let are_rows =
                    written.is_some_and(|(_, rows)| rows.iter().map(|row| &row.x).eq(samples.iter().map(|own| &own.x)));
                let names =
                    schema.inputs.iter().cloned().chain([schema.target.clone().unwrap_or("d".into())]).collect();
                (names, samples, schema.grid, are_rows)
            }
        };
        let labels = Labels::from_cells(samples.iter().map(|sample| sample.class.as_str()));
        let sorted =
            labels.distinct(limits::CLASSES)?.into_iter().map(|(value, _)| labels.name_of(value)).collect::<Vec<_>>();
        let drawn = plan.map(|plan| plan.prepared.labelling.names()).unwrap_or_default();
        let series = |at: usize| match drawn.iter().position(|name| same_label(name, &sorted[at])) {
            Some(series) => series,
            // With `positive`, all other classes are drawn as the first.
            None if recipe.positive.is_some() => 0,
            None => at,
        };
        let classes = (0..sorted.len()).map(|at| (sorted[at].clone(), colour(series(at)))).collect();
        Some(Self { names, samples, classes, grid, are_rows })
    }

    pub fn inputs(&self) -> usize {
        self.names.len() - 1
    }

    fn is_plane(&self) -> bool {
        self.grid.is_none() && self.inputs() == 2
    }

    /// `asked`, widened to hold every point; or with nothing asked, the points with room to add more.
    pub fn window(&self, asked: Option<Window>, plan: Option<&Plan>) -> Option<Window> {
        let control = plan.and_then(|plan| plan.prepared.control.as_ref()).filter(|_| asked.is_none());
        let side = |j: usize| {
            let points = self
                .samples
                .iter()
                .map(|sample| sample.x[j])
                .chain(control.into_iter().flat_map(|(data, _)| data.column(j)));
            match asked {
                Some(asked) => Axis::linear("", extent(points.chain(asked[j])).unwrap_or_default().into()),
                None => Axis::fit("", points).widened(0.08, 0.08),
            }
            .range()
        };
        self.is_plane().then(|| [side(0), side(1)])
    }

    pub fn bare_plane(&self, window: Window, lang: Lang) -> Option<impl FnOnce() -> Figure> {
        let of_class = |(class, _): &(String, Colour)| {
            let own = self.samples.iter().filter(|sample| same_label(&sample.class, class));
            (class.clone(), own.map(|sample| [sample.x[0], sample.x[1]]).collect())
        };
        self.is_plane().then_some(move || {
            bare_plane(
                [0, 1].map(|j| Axis::linear(&self.names[j], window[j])),
                self.classes.iter().map(of_class).collect(),
                lang,
            )
        })
    }
}
