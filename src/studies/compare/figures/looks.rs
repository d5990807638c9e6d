//! How contenders look, and how many curves share a figure.

use std::collections::HashMap;

use crate::present::chart::theme::{FAINT, MUTED, Pen, colour, mix};
use crate::present::chart::{Axis, Chart, Picture, Point, panels};
use crate::present::figure::Figure;
use crate::present::lang::Lang;
use crate::present::page::Composer;
use crate::studies::compare::contest::{Contest, Entry};
use crate::studies::compare::tables::dataset_name;

/// More than this many curves on one chart cannot be followed.
pub const MOST_TOGETHER: usize = 5;

#[derive(Clone)]
pub struct ContestView<'a> {
    pub contest: &'a Contest<'a>,
    /// Each contender's number in the whole report, and its place in this spec's list.
    numbers: HashMap<&'a str, (usize, usize)>,
    pub lang: Lang,
}

pub fn grey() -> Pen {
    Pen::new(mix(FAINT, MUTED, 0.1), 1.0)
}

pub fn columns(panels: usize) -> usize {
    match panels {
        4 => 2,
        ..=9 => 3,
        _ => 4,
    }
}

impl<'a> ContestView<'a> {
    pub fn of(contest: &'a Contest<'a>, composer: &mut Composer) -> Self {
        let names = contest.lineup.plans.iter().map(|(contender, _)| contender.name.as_str());
        Self {
            contest,
            numbers: names.enumerate().map(|(place, name)| (name, (composer.series_of(name), place))).collect(),
            lang: composer.lang,
        }
    }

    /// A contender keeps its colour through the report. Those that share a chart each have a dash of their own.
    pub fn pen(&self, name: &str) -> Pen {
        let (series, place) = self.numbers.get(name).copied().unwrap_or_default();
        Pen { colour: colour(series), ..Pen::distinct(if self.numbers.len() <= MOST_TOGETHER { place } else { 0 }) }
    }

    pub fn with_dataset(&self, figure: Figure) -> Figure {
        let Some(dataset) = self.contest.lineup.dataset else { return figure };
        Figure { caption: format!("{}: {}", dataset_name(dataset), figure.caption), ..figure }
    }

    /// The named curves on one chart if they are few, and else in a panel each. `finish` adds what belongs
    /// to the curve with that number, in its pen; `common` what every chart has.
    pub fn curves(
        &self,
        [x, y]: [Axis; 2],
        curves: Vec<(&str, Vec<Point>)>,
        finish: impl Fn(&mut Chart, usize, Pen),
        common: impl Fn(&mut Chart),
    ) -> Picture {
        let blank = || {
            let mut chart = Chart::new(x.clone(), y.clone());
            common(&mut chart);
            chart
        };
        if curves.len() <= MOST_TOGETHER {
            let mut chart = blank();
            for (at, (name, curve)) in curves.into_iter().enumerate() {
                finish(chart.line(curve, self.pen(name)).named(name), at, self.pen(name));
            }
            return chart.render(self.lang);
        }
        let panel = |(at, (name, own)): (usize, &(&str, Vec<Point>))| {
            let mut chart = blank();
            curves.iter().for_each(|(_, other)| _ = chart.line(other.iter().copied(), grey()));
            chart.title = (*name).into();
            finish(chart.line(own.iter().copied(), self.pen(name)), at, self.pen(name));
            chart
        };
        panels(curves.iter().enumerate().map(panel).collect(), columns(curves.len()), self.lang)
    }

    pub fn each(&self, curve: impl Fn(&Entry) -> Vec<Point>) -> Vec<(&'a str, Vec<Point>)> {
        self.contest.entries.iter().map(|entry| (entry.name, curve(entry))).collect()
    }
}
