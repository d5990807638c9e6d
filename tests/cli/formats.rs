//! What users stored in each format version keeps opening. The folders under `tests/stored/` are
//! never written again; a new format adds one.

use crate::support::{Lab, assert_has, rows};

fn with_stored_report() -> Lab {
    let lab = Lab::new();
    lab.copy("tests/stored/format-1", "stored");
    lab
}

#[test]
fn a_stored_model_answers_as_its_weights_say() {
    let answers = rows(&with_stored_report().piping("predict stored/main/model.toml", b"0.5,0.55\n").stdout);
    let u = -38.300297946786436 + 33.250273120113896 * 0.5 + 39.9361047096505 * 0.55;
    answers[0].assert_near("y", 1.0 / (1.0 + libm::exp(-u)), 1e-12);
}

#[test]
fn a_stored_spec_gives_the_same_numbers() {
    let lab = with_stored_report();
    lab.ok("run stored/spec.toml -o again");
    assert_eq!(lab.rows("again/summary.csv"), lab.rows("stored/summary.csv"));
    assert_eq!(lab.rows("again/main/trace.csv"), lab.rows("stored/main/trace.csv"));
}

#[test]
fn a_stored_report_is_checked_and_replaced_as_ours() {
    let lab = with_stored_report();
    // The page and the pictures change with the program; the numbers do not.
    let said = lab.piping("verify stored", b"").stdout;
    assert_has(&said, &["verified"]);
    assert!(!["missing", "edited", ".csv", "could not"].iter().any(|fault| said.contains(fault)), "{said}");
    lab.run("dataset = 'line.csv'\nfigures = []", "");
    lab.ok("run spec.toml -o stored");
    assert_eq!(lab.rows("stored/summary.csv"), lab.rows("out/summary.csv"));
    assert!(!lab.path("stored/inputs/plane.csv").exists());
}
