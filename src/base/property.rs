//! What the property tests share. They are seeded; `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make them search further.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::base::error::Problem;

/// Panics with the simplest value for which `test` does.
#[track_caller]
pub fn holds<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// One of the samples, with a few stretches replaced by awkward characters or by parts of the others.
fn edited(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    const AWKWARD: &str = r##"([\n\r,;\t "'#.eX01()\[\]{}=:^\\$|ж“−\u{a0}\u{feff}\u{1d465}-]|1e308|1e-320|9{20}|nan|inf|true|auto| # ){0,2}"##;
    let stretch = |text: &str, at: Index, length: usize| {
        let start = text.floor_char_boundary(at.index(text.len() + 1));
        start..text.floor_char_boundary(start + length)
    };
    let part = (select(samples), any::<Index>(), 0..40_usize, select(&[1, 1, 1, 2, 50][..]))
        .prop_map(move |(donor, at, length, times)| donor[stretch(donor, at, length)].repeat(times));
    let awkward = proptest::string::string_regex(AWKWARD).expect("the pattern is valid");
    let edits = prop::collection::vec((any::<Index>(), 0..5_usize, prop_oneof![3 => awkward, 1 => part]), 1..5);
    (select(samples), edits).prop_map(move |(sample, edits)| {
        edits.into_iter().fold(sample.to_owned(), |mut text, (at, length, new)| {
            text.replace_range(stretch(&text, at, length), &new);
            text
        })
    })
}

/// `accepts` must not panic on any edit of the samples. Both of its answers must occur, or the edits test little.
#[track_caller]
pub fn fuzz(samples: &'static [&'static str], cases: u32, accepts: impl Fn(&str) -> bool) {
    let seen = [Cell::new(false), Cell::new(false)];
    holds(cases, edited(samples), |text| seen[usize::from(accepts(&text))].set(true));
    assert!(seen.iter().all(Cell::get), "refused, accepted: {seen:?}");
}

/// Always false; and a refusal must come with its remedy.
pub fn refused(problem: &Problem) -> bool {
    assert!(problem.to_string().contains("help: "), "{problem}");
    false
}
