//! Seeded fuzzing for the parsers' tests. Each makes a fixed number of mutants; with
//! `NEURONLAB_FUZZ_SECONDS` set, it goes on for that long instead.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crate::base::random::{Random, Stream};

const PIECES: [&str; 44] = [
    "\n",
    "\r\n",
    "\r",
    ",",
    ";",
    "\t",
    " ",
    "  ",
    "\"",
    "'",
    "#",
    " # ",
    ".",
    "..",
    "-",
    "−",
    "e",
    "1e308",
    "1e-320",
    "0",
    "1",
    "99999999999999999999",
    "nan",
    "inf",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "=",
    ":",
    "^",
    "\\",
    "$",
    "{{",
    "ж",
    "\u{a0}",
    "\u{feff}",
    "\u{1d465}",
    "X",
    "true",
    "auto",
    "“",
];

fn mutant(samples: &[&str], random: &mut Random) -> String {
    let mut text = samples[random.below(samples.len())].to_owned();
    for _ in 0..=random.below(6) {
        let donor = samples[random.below(samples.len())];
        let span = |text: &str, longest: usize, random: &mut Random| {
            let start = text.floor_char_boundary(random.below(text.len() + 1));
            start..text.floor_char_boundary(start + random.below(longest + 1))
        };
        let (here, there) = (span(&text, 6, random), span(donor, 40, random));
        match random.below(6) {
            0 => text.replace_range(here, ""),
            1 => text.insert_str(here.start, &donor[there]),
            2 => text.insert_str(here.start, &text[here.clone()].repeat(1 + random.below(4) * random.below(40))),
            3 => text.insert_str(
                0,
                &format!("{}\n", donor.lines().nth(random.below(donor.lines().count())).unwrap_or_default()),
            ),
            4 => text.insert_str(here.start, PIECES[random.below(PIECES.len())]),
            _ => text.replace_range(here, PIECES[random.below(PIECES.len())]),
        }
    }
    text
}

/// `check` returns whether the text was accepted. Both outcomes must occur, or the mutants test little.
pub fn fuzz(samples: &[&str], count: usize, check: impl Fn(&str) -> bool) {
    let seconds = std::env::var("NEURONLAB_FUZZ_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    let (mut random, began, mut outcomes) =
        (Random::new(seconds.unwrap_or(0), Stream::Analysis), Instant::now(), [0; 2]);
    let mut slowest = (Duration::ZERO, String::new());
    while seconds.map_or(outcomes[0] + outcomes[1] < count, |seconds| began.elapsed().as_secs() < seconds) {
        let (text, started) = (mutant(samples, &mut random), Instant::now());
        let accepted =
            catch_unwind(AssertUnwindSafe(|| check(&text))).unwrap_or_else(|_| panic!("on this text: {text:?}"));
        outcomes[usize::from(accepted)] += 1;
        slowest = slowest.max((started.elapsed(), text));
    }
    println!("{} refused, {} accepted; the slowest took {:?}: {:?}", outcomes[0], outcomes[1], slowest.0, slowest.1);
    assert!(outcomes[0] > 0 && outcomes[1] > 0, "{outcomes:?}");
}

/// Always false; and a refusal must come with its remedy.
pub fn refused(problem: &crate::base::error::Problem) -> bool {
    assert!(problem.to_string().contains("help: "), "{problem}");
    false
}
