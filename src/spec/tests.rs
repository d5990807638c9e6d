use super::fields::Problems;
use super::*;
use crate::base::digits::shortest;
use crate::base::error::Error;
use crate::base::property::{fuzz, refused};
use crate::base::random::{Random, Stream};
use crate::data::inputs::Inputs;
use crate::math::parameter::Allowed;
use crate::math::real::Width;
use crate::studies::Planner;

fn axis(text: &str) -> Result<Vec<f64>, Vec<crate::base::error::Problem>> {
    let mut problems = Problems::default();
    let values = problems.keep(flags::axis(text)).and_then(|node| axis_numbers(&node, Allowed::Any, &mut problems));
    values.filter(|_| problems.found.is_empty()).ok_or(problems.found)
}

fn printed(text: &str) -> String {
    axis(text).unwrap().into_iter().map(shortest).collect::<Vec<_>>().join(" ")
}

#[test]
fn ranges_keep_both_ends_and_print_as_typed() {
    assert_eq!(printed("w1=0..0.7:8"), "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7");
    assert_eq!(printed("w1=-0.3..0.3:step=0.1"), "-0.3 -0.2 -0.1 0 0.1 0.2 0.3");
    assert_eq!(printed("w1=0..1:step=0.3"), "0 0.3 0.6 0.9 1");
    assert_eq!(printed("w1=1..0:3"), "1 0.5 0");
    assert_eq!(printed("eta=0.001..10:5:log"), "0.001 0.01 0.1 1 10");
    assert_eq!(printed("seed=3..6"), "3 4 5 6");
    assert_eq!(printed("eta=0.1,.2,5e-1"), "0.1 0.2 0.5");
}

#[test]
fn a_range_of_decimals_has_exactly_those_decimals() {
    let mut random = Random::new(5, Stream::Analysis);
    for _ in 0..2000 {
        let (first, step, count, exponent) = (
            random.below(2000) as i64 - 1000,
            1 + random.below(300) as i64,
            2 + random.below(60) as i64,
            random.below(16) as i32 - 12,
        );
        let typed = |at: i64| format!("{}e{exponent}", first + at * step);
        let expected: Vec<f64> = (0..count).map(|at| typed(at).parse().unwrap()).collect();
        for spacing in [count.to_string(), format!("step={step}e{exponent}")] {
            let text = format!("w1={}..{}:{spacing}", typed(0), typed(count - 1));
            assert_eq!(axis(&text).unwrap(), expected, "{text}");
        }
    }
}

#[test]
fn fuzz_ranges() {
    fuzz(
        &[
            "w1=0..10:101",
            "eta=0.001..1:31:log",
            "w0=-1..1:step=0.25",
            "eta=0.1,0.2,0.5",
            "seed=0..49",
            "b={ from = 1, to = 2, count = 3 }",
        ],
        3000,
        |text| match axis(text) {
            Ok(values) => {
                assert!(!values.is_empty() && values.iter().all(|value| value.is_finite()));
                true
            }
            Err(problems) => problems.iter().any(refused),
        },
    );
}

#[test]
fn fuzz_specs() {
    let samples = &[
        "dataset = [[1, 0], [6, 1]]\nw0 = -5\nw1 = 0\nfreeze = [\"w0\"]\neta = 0.1\neps = 0.01\nb = 1\nnotes = 'a $x^{{ b }}$ {{ main.cycles }}'\n",
        "title.en = \"T\"\nlang = \"ru\"\ndataset = { variant = 7, scale = [5, 5], add = [[1, 1, 0]] }\ncontrol.fresh = 3\n[[experiment]]\nname = \"a\"\nneuron = \"wta\"\nunits = 2\n[[experiment]]\nname = \"b\"\nfigures = [\"map\", { kind = \"error-curve\", w0 = [1, 2] }]\npublished.cycles = 3\n",
        "dataset = { rows = [['a', 'b', 'c'], [1, 2, 'x'], [2, 1, 'y'], [2, 2, 'y']], inputs = ['b'], positive = 'x' }\ncontrol.split = 0.4\n[sweep]\neta = { from = 0.1, to = 1, count = 3, log = true }\nstrategy = [\"adam\", \"adaptive\"]\nmode = [\"online\"]\n",
        "dataset = { function = \"sin(x1)\", range = [0, 1], count = 9, noise = 0.1 }\nneuron = \"linear\"\n[compare]\nrepeats = 2\neta = [0.1, 1]\ncases = [{ name = \"p\", strategy = \"adaptive\", patience = 1 }]\n",
        "init = [-1, 1]\nstop = \"classified\"\ndataset.clusters = [{ shape = \"polygon\", vertices = [[0, 0], [1, 0], [0, 1]], count = 4 }, { axes = [1, 2], hole = 0.5, class = \"b\" }]\n[title_page]\nyear = 2027\n",
    ];
    fuzz(samples, 1500, |text| {
        let (spec, mut problems) = match Spec::parse("s.toml", text, &Flags::default(), &crate::studies::readers()) {
            Ok(parsed) => parsed,
            Err(Error::Input(problems)) => return problems.iter().any(refused),
            Err(other) => panic!("{other}"),
        };
        let inputs = Inputs { folder: "no such folder".into(), ..Inputs::default() };
        let planner = Planner::new(&inputs, Width::Scalar);
        for experiment in &spec.experiments {
            match crate::studies::design(experiment, &planner) {
                Ok(design) => assert!(design.is_some() || !problems.is_empty(), "an experiment is dropped in silence"),
                Err(problem) => problems.push(problem),
            }
        }
        crate::report::Material::gather(&spec, &inputs, &mut problems);
        problems.is_empty() || problems.iter().any(refused)
    });
}
