//! The library's stepping interface.

use neuronlab::{CancelToken, DataFiles, Detail, Error, Event, Job, Setup, SpecText, Status};

use crate::support::Lab;

#[test]
fn samples_are_stepped_as_by_hand() {
    let setup = Setup::parse("neuron = 'perceptron'\neta = 1\nshuffle = false\ndataset = [[0, 0], [2, 1]]").unwrap();
    let mut steps = setup.train_from(&[0.5, -1.0], Detail::Samples).unwrap();
    assert_eq!(steps.result(), None);
    let of_sample = |record: neuronlab::Record| match record.event {
        Event::Sample { row, u, .. } => Some((row, u, record.weights)),
        _ => None,
    };
    // w ← w + (d − y)·(1, x)
    let expected =
        [(0, 0.5, vec![-0.5, -1.0]), (1, -2.5, vec![0.5, 1.0]), (0, 0.5, vec![-0.5, 1.0]), (1, 1.5, vec![-0.5, 1.0])];
    assert_eq!(steps.by_ref().filter_map(of_sample).take(4).collect::<Vec<_>>(), expected);
    steps.by_ref().for_each(drop);
    assert_eq!(steps.result().map(|result| (result.status, result.cycles)), Some((Status::Converged, 3)));
    assert!(setup.train_from(&[1.0], Detail::Cycles).is_err());
}

#[test]
fn data_from_memory_steps_to_the_trace_of_a_report() {
    let (lab, text) = (Lab::new(), "dataset = 'plane.csv'\n");
    let summary = lab.train(text);
    let data = DataFiles::InMemory([("plane.csv".to_owned(), lab.read("plane.csv").into_bytes())].into());
    let setup = Setup::new(&SpecText { text: text.into(), data, ..SpecText::default() }).unwrap();
    let (cycles, trials): (Vec<_>, Vec<_>) =
        setup.train(Detail::Cycles).partition(|record| matches!(record.event, Event::Cycle { .. }));
    let traced =
        |row: &crate::support::Row| setup.weight_names().iter().map(|name| row.number(name)).collect::<Vec<_>>();
    assert!(cycles.into_iter().map(|record| record.weights).eq(lab.rows("out/main/trace.csv").iter().map(traced)));
    assert_eq!(trials.len() as f64 + 1.0, summary.number("evaluations"));
    assert!(Setup::parse(text).is_err_and(|error| error.to_string().contains("was supplied")));
}

#[test]
fn cancelled_work_ends_and_leaves_nothing() {
    let lab = Lab::new();
    for study in ["", "sweep.eta = [1e-9, 2e-9]", "compare.budget = 100000"] {
        lab.write(
            "spec.toml",
            format!("dataset = 'plane.csv'\neta = 1e-9\nstop = 'cycles'\nmax_cycles = 1000000\n{study}"),
        );
        let (job, token) =
            (Job { output: Some(lab.path("out")), ..Job::new(lab.path("spec.toml")) }, CancelToken::default());
        token.cancel();
        assert!(matches!(job.run(&token), Err(Error::Cancelled)), "{study}");
        assert!(!lab.path("out").exists());
    }
}
