//! Placing charts, their legend and their colour bar on a sheet.

use plotters::chart::LabelAreaPosition::{Bottom, Left};

use super::axis::{Axis, Scale};
use super::geometry::Area;
use super::layers::{Chart, Strip};
use super::legend::Legend;
use super::paper::paper;
use super::picture::{Picture, Placement};
use super::plot::{Plot, TICK, frame};
use super::sheet::{Anchor, Sheet};
use super::text;
use super::theme::{HEIGHT, INK, MUTED, TEXT, WIDTH};
use super::ticks::{PITCH, Ticks};
use crate::present::lang::{Lang, say};

const MARGIN: f64 = 20.0;
/// The sheet grows rather than let a frame's side be shorter.
const LEAST_SIDE: f64 = 160.0;
/// The height of a lane in a strip.
const LANE: f64 = 22.0;

/// Where a chart goes, and how its axes are marked there.
struct Panel {
    area: Area,
    axes: [Axis; 2],
    ticks: [Ticks; 2],
}

/// The room for words around the frames.
#[derive(Clone, PartialEq)]
struct Gaps {
    /// One for each column.
    left: Vec<f64>,
    right: f64,
    /// Under a frame whose x axis is labelled.
    foot: f64,
    colour_bar: f64,
}

impl Strip {
    /// With its label above it and a gap below.
    fn room(&self, size: f64) -> f64 {
        self.lanes.len() as f64 * LANE + (2.4 * size).round()
    }

    fn draw(self, sheet: &Sheet, under: &Panel, size: f64) {
        let count = self.lanes.len() as f64;
        let height = count * LANE + 8.0;
        let area = Area { top: under.area.top - height - (0.9 * size).round(), height, ..under.area };
        let label = text::fitted(&self.label, 0.85 * size, area.width);
        sheet.text(&label, [area.left, area.top - 0.65 * size], 0.85 * size, MUTED, Anchor::Left);
        let context = frame(sheet, area, [under.ticks[0].bare(), Ticks::default()], &[], None);
        let axes = [under.axes[0].clone(), Axis::linear("", [-0.7, count - 0.3]).reversed()];
        let mut plot = Plot { sheet, context, area, axes, text_size: size, shows_data: false };
        for (lane, (marker, values)) in self.lanes.into_iter().enumerate() {
            let points: Vec<_> = values.into_iter().map(|x| [x, lane as f64]).collect();
            plot.marks(&points, marker.sized(marker.radius.min(0.4 * LANE)));
        }
    }
}

impl Chart<'_> {
    pub fn render(self, lang: Lang) -> Picture {
        panels(vec![self], 1, lang)
    }

    fn strip_room(&self, size: f64) -> f64 {
        self.strip.as_ref().map_or(0.0, |strip| strip.room(size))
    }

    fn panel(&self, area: Area, labelled: [bool; 2], size: f64, lang: Lang) -> Panel {
        let mut axes = [self.x.clone(), self.y.clone()];
        if self.equal_units {
            let [x, y] = [&self.x, &self.y].map(Axis::range).map(|[low, high]| high - low);
            let ratio = y / area.height / (x / area.width);
            let more = [ratio, 1.0 / ratio].map(|ratio| ((ratio - 1.0) / 2.0).clamp(0.0, 1e6));
            axes = [0, 1].map(|at| axes[at].clone().widened(more[at], more[at]));
        }
        let ticks = [0, 1].map(|at| {
            let ticks = Ticks::along(&axes[at], [[area.width, 0.0], [0.0, area.height]][at], size, lang);
            if labelled[at] { ticks } else { ticks.bare() }
        });
        Panel { area, axes, ticks }
    }

    fn draw(self, sheet: &Sheet, panel: Panel, [foot, left]: [f64; 2], size: f64, lang: Lang) -> Placement {
        let area = panel.area;
        let middle = area.left + area.width / 2.0;
        let title = text::fitted(&self.title, size, area.width + size);
        sheet.text(&title, [middle, area.top - self.strip_room(size) - 0.95 * size], size, INK, Anchor::Middle);
        self.strip.into_iter().for_each(|strip| strip.draw(sheet, &panel, size));
        let margins = [(Bottom, foot), (Left, left)].map(|(side, gap)| (side, (gap - 0.4 * size).max(TICK + 1.0)));
        let context = frame(sheet, area, panel.ticks, &margins, Some(1.12 * size));
        let mut plot = Plot { sheet, context, area, axes: panel.axes, text_size: size, shows_data: self.is_canvas };
        self.layers.into_iter().for_each(|layer| layer(&mut plot));
        if !plot.shows_data {
            let words = text::fitted(&say!(lang, "plot-empty"), size, area.width);
            sheet.text(&words, plot.pixel([0.5, 0.5]), size, MUTED, Anchor::Middle);
        }
        Placement {
            area,
            x: plot.axes[0].range(),
            y: plot.axes[1].range(),
            scales: plot.axes.each_ref().map(Axis::spacing),
        }
    }
}

/// Charts in rows of `columns`, under one legend and beside the first colour bar. An axis that all
/// of them share is labelled only at the edge.
pub fn panels(charts: Vec<Chart>, columns: usize, lang: Lang) -> Picture {
    let Some(first) = charts.first() else { return Sheet::new([WIDTH, HEIGHT]).finish(Vec::new()) };
    let columns = columns.clamp(1, charts.len());
    let rows = charts.len().div_ceil(columns) as f64;
    let size = TEXT * [1.0, 0.92, 0.92, 0.92].get(charts.len() - 1).unwrap_or(&0.8);
    let shares_x = charts.iter().all(|chart| chart.x == first.x);
    let shares_y = charts.iter().all(|chart| chart.y == first.y);
    let legend = Legend::new(charts.iter().flat_map(|chart| &chart.legend));
    let bar = charts.iter().find_map(|chart| chart.colour_bar.clone());
    let title_room = size * if charts.iter().any(|chart| !chart.title.is_empty()) { 1.7 } else { 0.4 };
    let head = |row: &[Chart]| title_room + row.iter().map(|chart| chart.strip_room(size)).fold(0.0, f64::max);
    let heads: Vec<_> = charts.chunks(columns).map(head).collect();
    let names = |chart: &Chart| if let Scale::Names(names) = &chart.y.scale { names.len().min(40) } else { 0 };
    let most_names = charts.iter().map(names).max().unwrap_or(0) as f64;
    let least_height = LEAST_SIDE.max(paper()[1] * 8.0 / 15.0 / rows).max(most_names * PITCH * size + 1.0);

    // Labels depend on the frames' size, and that on the labels. Gaps only grow, so this soon settles.
    let mut gaps = Gaps { left: vec![0.65 * size; columns], right: 0.65 * size, foot: 0.0, colour_bar: 0.0 };
    let (panels, extent) = loop {
        let row_gap = if shares_x { 0.6 * size } else { gaps.foot };
        let beside = MARGIN * 1.5 + gaps.left.iter().map(|left| left + gaps.right).sum::<f64>() + gaps.colour_bar;
        let between = MARGIN * 1.5 + legend.height() + heads.iter().sum::<f64>() + row_gap * (rows - 1.0) + gaps.foot;
        let usual = [paper()[0], paper()[1].max(300.0 * rows + 60.0)];
        let width = ((usual[0] - beside) / columns as f64).max(LEAST_SIDE).floor();
        let height = ((usual[1] - between) / rows).max(least_height).floor();

        let mut needed = gaps.clone();
        let mut panels = Vec::new();
        for (at, chart) in charts.iter().enumerate() {
            let [row, column] = [at / columns, at % columns];
            let left = MARGIN / 2.0 + gaps.left[..=column].iter().sum::<f64>() + column as f64 * (width + gaps.right);
            let top = MARGIN + legend.height() + heads[..=row].iter().sum::<f64>() + row as f64 * (height + row_gap);
            let labelled = [!shares_x || at + columns >= charts.len(), !shares_y || column == 0];
            let panel = chart.panel(Area { left: left.round(), top: top.round(), width, height }, labelled, size, lang);
            let [x, y] = &panel.ticks;
            let with_title = |labels: f64| (2.0 * TICK + labels + 1.9 * size).ceil();
            let [before, after] = [0.0, 1.0].map(|end| (x.overhang(end, width) + 0.2 * size).ceil());
            let left = if labelled[1] { with_title(y.widest()) } else { 0.0 };
            needed.left[column] = needed.left[column].max(left).max(before);
            needed.right = needed.right.max(after);
            needed.foot = needed.foot.max(with_title(if x.is_turned { x.widest() } else { 0.75 * size }));
            panels.push(panel);
        }
        let span = panels[panels.len() - 1].area.bottom() - panels[0].area.top;
        needed.colour_bar = bar.iter().map(|bar| bar.width(span, size, lang).ceil()).fold(gaps.colour_bar, f64::max);
        if needed == gaps {
            break (panels, [usual[0].max(beside + width * columns as f64), usual[1].max(between + height * rows)]);
        }
        gaps = needed;
    };

    let sheet = Sheet::new(extent.map(|side| side.round() as u32));
    let [first, rightmost, lowest] = [0, columns - 1, panels.len() - 1].map(|at| panels[at].area);
    legend.draw(&sheet, (first.left + rightmost.right()) / 2.0, MARGIN);
    let draw = |(at, (chart, panel)): (usize, (Chart, Panel))| {
        chart.draw(&sheet, panel, [gaps.foot, gaps.left[at % columns]], size, lang)
    };
    let frames = charts.into_iter().zip(panels).enumerate().map(draw).collect();
    if let Some(bar) = bar {
        let corner = [rightmost.right() + gaps.right + 0.4 * size, first.top];
        bar.draw(&sheet, corner, lowest.bottom() - first.top, size, lang);
    }
    sheet.finish(frames)
}
