//! Placing charts, their legend and their colour bar on a sheet.

use super::frame::{Area, label_width};
use super::legend::Legend;
use super::theme::{HEIGHT, INK, MUTED, TEXT, WIDTH};
use super::{Anchor, Chart, Frame, Picture, Sheet, text};
use crate::present::lang::{Lang, say};

const MARGIN: f64 = 20.0;

/// Charts in rows of `columns`, under one legend and beside the first colour bar. An axis that all
/// of them share is labelled only at the edge.
pub fn panels(charts: Vec<Chart>, columns: usize, lang: Lang) -> Picture {
    let columns = columns.clamp(1, charts.len().max(1));
    let rows = charts.len().div_ceil(columns).max(1);
    let size = if charts.len() > 4 {
        0.8 * TEXT
    } else if charts.len() > 1 {
        0.92 * TEXT
    } else {
        TEXT
    };
    let sheet = Sheet::new([WIDTH, HEIGHT.max(300 * rows as u32 + 60)]);
    let [width, height] = sheet.size.map(f64::from);

    let is_shared = |of: fn(&Chart) -> (String, [f64; 2])| charts.iter().all(|chart| of(chart) == of(&charts[0]));
    let shared = [
        is_shared(|chart| (chart.x.label.clone(), chart.x.range())),
        is_shared(|chart| (chart.y.label.clone(), chart.y.range())),
    ];
    let legend = Legend::new(charts.iter().flat_map(|chart| &chart.legend), width - 3.0 * MARGIN, 0.94 * TEXT);
    let title_room = if charts.iter().any(|chart| !chart.title.is_empty()) { 1.7 * size } else { 0.3 * size };
    let (top, foot) = (MARGIN + legend.height(), 3.3 * size);
    let row_gap = if shared[0] { 0.6 * size } else { foot };
    let frame_height =
        ((height - top - MARGIN / 2.0 - foot - row_gap * (rows - 1) as f64) / rows as f64 - title_room).floor();

    let labels_of = |chart: &Chart| label_width(&chart.y.ticks(frame_height, size, false, lang), size);
    let labels: Vec<_> = (0..columns)
        .map(|column| charts.iter().skip(column).step_by(columns).map(labels_of).fold(0.0, f64::max))
        .collect();
    let before = |column: usize| {
        if column > 0 && shared[1] {
            1.3 * size
        } else {
            labels[column] + 1.8 * size + if column > 0 { 0.6 * size } else { 0.0 }
        }
    };
    let bar = charts.iter().find_map(|chart| chart.colour_bar.clone());
    let right = MARGIN + bar.as_ref().map_or(0.6 * size, |bar| bar.width(frame_height, size, lang));
    let frame_width =
        ((width - MARGIN / 2.0 - right - (0..columns).map(before).sum::<f64>()) / columns as f64).floor().max(20.0);
    let area_of = |at: usize| Area {
        left: (MARGIN / 2.0 + (0..=at % columns).map(before).sum::<f64>() + (at % columns) as f64 * frame_width)
            .round(),
        top: (top + title_room + (at / columns) as f64 * (frame_height + title_room + row_gap)).round(),
        width: frame_width,
        height: frame_height,
    };

    let (first, last, count) = (area_of(0), area_of(rows * columns - 1), charts.len());
    legend.draw(&sheet, (first.left + last.right()) / 2.0, MARGIN);
    if let Some(bar) = bar {
        bar.draw(&sheet, Area { top: first.top, height: last.bottom() - first.top, ..last }, size, lang);
    }
    let draw = |(at, chart): (usize, Chart)| {
        let labelled = [!shared[0] || at + columns >= count, !shared[1] || at % columns == 0];
        draw_chart(&sheet, chart, area_of(at), size, labelled, labels[at % columns], lang).placement()
    };
    let frames = charts.into_iter().enumerate().map(draw).collect();
    sheet.finish(frames)
}

fn draw_chart(
    sheet: &Sheet,
    chart: Chart,
    area: Area,
    size: f64,
    labelled: [bool; 2],
    label_width: f64,
    lang: Lang,
) -> Frame {
    let mut frame = Frame { area, x: chart.x, y: chart.y, text_size: size };
    if chart.equal_units {
        let length = |[low, high]: [f64; 2]| high - low;
        let ratio = length(frame.y.range()) / area.height / (length(frame.x.range()) / area.width);
        let [more_x, more_y] = [ratio, 1.0 / ratio].map(|ratio| ((ratio - 1.0) / 2.0).clamp(0.0, 1e6));
        (frame.x, frame.y) = (frame.x.widened(more_x, more_x), frame.y.widened(more_y, more_y));
    }
    let ticks = [frame.x.ticks(area.width, size, true, lang), frame.y.ticks(area.height, size, false, lang)];
    if !chart.layers.iter().any(|layer| layer.is_backdrop()) {
        frame.draw_grid(sheet, &ticks);
    }
    chart.layers.iter().filter(|layer| layer.is_backdrop()).for_each(|layer| layer.draw(sheet, &frame));
    frame.draw_axes(sheet, &ticks, labelled, label_width);
    chart.layers.iter().filter(|layer| !layer.is_backdrop()).for_each(|layer| layer.draw(sheet, &frame));
    if !chart.layers.iter().any(|layer| layer.is_visible(&frame)) {
        sheet.text(
            &text::fitted(&say!(lang, "plot-empty"), size, area.width),
            area.at([0.5, 0.5]),
            size,
            MUTED,
            Anchor::Middle,
        );
    }
    sheet.text(
        &text::fitted(&chart.title, size, area.width + size),
        [area.left + area.width / 2.0, area.top - 0.95 * size],
        size,
        INK,
        Anchor::Middle,
    );
    frame
}
