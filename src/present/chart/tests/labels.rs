//! The words of a picture, for any ranges and any names.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::base::choice::Choice;
use crate::present::chart::picture::{Lettering, Primitive};
use crate::present::chart::theme::{BLUE, Marker, Pen, Ramp};
use crate::present::chart::ticks::Ticks;
use crate::present::chart::{Axis, Chart, ColourBar, HeightGrid, Picture, Surface, panels};
use crate::present::lang::Lang;

fn ranges() -> impl Strategy<Value = [f64; 2]> {
    let number = || {
        let size = select(&[1.0, 1.0, 1e3, 1e-4, 1e6, 1.7e9, 1e-17, 1e40, 1e-270, 1e300]);
        let odd = select(&[0.0, f64::MAX, f64::MIN, 1e-308, 5e-324, f64::NAN, f64::INFINITY]);
        prop_oneof![6 => (-9.0..9.0, size).prop_map(|(digits, size)| digits * size), 1 => odd]
    };
    let near = (number(), -14.0..1.0).prop_map(|(from, power)| [from, from * (1.0 + libm::pow(10.0, power))]);
    prop_oneof![[number(), number()], near]
}

fn axes(with_names: bool) -> impl Strategy<Value = Axis> {
    let names = prop::collection::vec("[a-zW0-9.-]{1,24}|[a-z]{1,2}", 0..40);
    let kinds = 0..5 + u8::from(with_names);
    ("[a-zЖ]{1,4}|[a-zЖ ]{60}", ranges(), names, kinds).prop_map(|(label, range, names, kind)| match kind {
        0 => Axis::linear(label, range),
        1 => Axis::fit(label, range),
        2 => Axis::whole(label, range.map(f64::round)),
        3 => Axis::log(label, range.map(f64::abs), 0.06),
        4 => Axis::signed_log(label, range),
        _ => Axis::names(label, names),
    })
}

fn letterings(picture: &Picture) -> impl Iterator<Item = &Lettering> {
    picture
        .primitives
        .iter()
        .filter_map(|primitive| if let Primitive::Text(text) = primitive { Some(text) } else { None })
}

/// Measured by the pixels that each text inks, not by the widths that the layout reckons with.
fn assert_legible(picture: &Picture) {
    let mut inked: Vec<(&str, [[i32; 2]; 2])> = Vec::new();
    for lettering in letterings(picture) {
        let mut spans = [[i32::MAX, i32::MIN]; 2];
        lettering.rasterise(|at, _| spans = [0, 1].map(|i| [spans[i][0].min(at[i]), spans[i][1].max(at[i])]));
        let words = &lettering.words;
        assert!((0..2).all(|i| spans[i][0] >= 0 && spans[i][1] < picture.size[i] as i32), "{words} is cut off");
        let touched =
            inked.iter().find(|(_, other)| (0..2).all(|i| spans[i][0] <= other[i][1] && other[i][0] <= spans[i][1]));
        assert!(touched.is_none(), "{words} at {spans:?} touches {touched:?}");
        inked.push((words, spans));
    }
    assert!(inked.len() >= 3);
}

/// Reads a label as a person would.
fn read(label: &str) -> f64 {
    let plain =
        |letter| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars()).find(|pair| pair.0 == letter).map(|pair| pair.1);
    let exponent: String = label.chars().filter_map(plain).collect();
    let digits = label.trim_end_matches(|letter| plain(letter).is_some()).replace('−', "-").replace(' ', "");
    let mantissa = || digits.strip_suffix("·10").unwrap_or(&digits[..digits.len() - 1]);
    if exponent.is_empty() { digits.parse() } else { format!("{}e{exponent}", mantissa()).parse() }.unwrap()
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn an_axis_has_a_few_labels_and_each_is_true(mut axis in axes(false), length in 160.0..1300.0, is_level: bool) {
        axis.label.clear();
        let ticks = Ticks::along(&axis, if is_level { [length, 0.0] } else { [0.0, length] }, 20.0, Lang::English);
        let (title, _) = ticks.title(20.0, 1000.0);
        let offset = if title.is_empty() { 0.0 } else { -read(&title) };
        prop_assert!((2..=30).contains(&ticks.major.len()), "{:?}", ticks.major);
        for (share, label) in &ticks.major {
            prop_assert!((axis.share(offset + read(label)) - share).abs() < 1e-3, "{label} with {title}");
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn labels_of_panels_never_touch_or_leave_the_picture(
        pairs in prop::collection::vec([axes(true), axes(true)], 1..3),
        bar in prop::option::of(ranges()),
        (count, columns) in (1..10_usize, 1..5_usize),
        (title, values) in ("|[a-zЖ ]{1,70}", [ranges(), ranges(), ranges()]),
        lang in select(Lang::ALL),
    ) {
        let chart = |(at, [x, y]): (usize, &[Axis; 2])| {
            let mut chart = Chart::new(x.clone(), y.clone());
            chart.title.clone_from(&title);
            chart.equal_units = at == 7;
            chart.colour_bar = bar.map(|range| ColourBar::banded(&title, range, Ramp::Viridis, count % 2 == 0));
            chart.series(values, Pen::series(7)).named(format!("{title}{at}")).arrowheads(values, BLUE);
            chart.band(values.map(|[x, y]| [x, y, -y]), BLUE).rule(0, values[0][0], Pen::series(0));
            chart.stretch(1, values[1], BLUE).arrow(values[0], values[2], Pen::series(0));
            if at % 3 == 1 {
                chart.strip(&title, vec![("lost".into(), Marker::series(1), values[0].into())]);
            }
            chart
        };
        let picture = panels(pairs.iter().cycle().take(count).enumerate().map(chart).collect(), columns, lang);
        assert_legible(&picture);
        prop_assert!(picture.png().len() > 1000);
    }

    #[test]
    fn labels_of_a_surface_never_touch_or_leave_the_picture(
        [x, y, z] in [axes(false), axes(false), axes(false)],
        shares in prop::collection::vec(0.0..1.0, 9),
        is_ridge: bool,
    ) {
        let grid = HeightGrid { size: [3, 3], values: shares.iter().map(|&share| z.value(share)).collect() };
        let facets = Surface::facets_of(&grid, &x, &y);
        let marks = vec![("samples".into(), Marker::series(0), facets[0].clone())];
        let surface = Surface { x, y, bar: ColourBar::smooth(z, Ramp::Viridis), facets, mesh: 0.1, is_ridge, marks };
        assert_legible(&surface.render(Lang::Russian));
    }

    #[test]
    fn any_label_stays_text_in_an_svg(label in r#"(?s:.|[\x00-\x7f\u{fffe}\u{ffff}]|<script>|</text>|]]>|&|'|<!--){0,6}"#) {
        let mut chart = Chart::new(Axis::names(&label, vec![label.clone()]), Axis::linear(&label, [0.0, 1.0]));
        chart.marks([[0.0, 0.5]], Marker::series(0)).named(format!("«{label}»"));
        let svg = chart.render(Lang::English).svg(&label);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let mut elements = document.descendants().filter(|node| node.is_element());
        let known = ["svg", "title", "rect", "polyline", "circle", "text", "tspan"];
        prop_assert!(elements.all(|node| known.contains(&node.tag_name().name())));
        if label.bytes().all(|byte| byte.is_ascii_graphic()) {
            let words: String = document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
            prop_assert!(words.contains(&format!("«{label}»")), "{words}");
        }
    }
}

#[test]
fn every_name_is_shown_whole_or_by_its_number() {
    let names = ["levenberg-marquardt+cosine", "barzilai-borwein", "0.000316", "猫", "黒い 犬", "كلب", "żółw"];
    let mut chart = Chart::new(Axis::names("", names.map(String::from).into()), Axis::fit("y", []));
    chart.legend_patch("control, 猫", BLUE);
    let picture = chart.render(Lang::English);
    let shown: Vec<_> = letterings(&picture).map(|lettering| lettering.words.replace('\u{2060}', "")).collect();
    for words in [names[0], names[1], names[2], "control, [1]", "[1]", "[2]", "[3]", "żółw"] {
        assert!(shown.iter().any(|shown| shown == words), "{words} is not in {shown:?}");
    }
    assert_eq!(picture.numbered, names[3..6]);
}
