//! What users stored with each released version keeps opening. The folders under `tests/stored/` are
//! never written again; a release adds one.

use std::fs;

use crate::support::{Lab, Row, assert_has, files_in, project, rows};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn toml_in(lab: &Lab, path: &str) -> toml::Table {
    lab.read(path).parse().unwrap()
}

/// Each stored report, as `stored` in a lab of its own, with the version that made it.
fn stored_reports() -> Vec<(Lab, String)> {
    let with_copy = |entry: std::io::Result<fs::DirEntry>| {
        let lab = Lab::new();
        lab.copy(&format!("tests/stored/{}", entry.unwrap().file_name().display()), "stored");
        let version = toml_in(&lab, "stored/manifest.toml")["version"].as_str().unwrap().to_owned();
        (lab, version)
    };
    let reports: Vec<_> = fs::read_dir(project("tests/stored")).unwrap().map(with_copy).collect();
    assert!(!reports.is_empty());
    reports
}

fn assert_same_numbers(stored: &[Row], again: &[Row]) {
    assert_eq!(stored.len(), again.len());
    for (stored, again) in stored.iter().zip(again) {
        for (column, text) in &stored.0 {
            match text.parse::<f64>() {
                Ok(number) => again.assert_near(column, number, 1e-9 * number.abs()),
                Err(_) => assert_eq!(again.text(column), text),
            }
        }
    }
}

#[test]
fn a_stored_model_answers_as_its_weights_say() {
    for (lab, version) in stored_reports() {
        let mut sigmoids = 0;
        for path in files_in(&lab.path("stored")).into_keys().filter(|path| path.ends_with("/model.toml")) {
            let model = toml_in(&lab, &format!("stored/{path}"));
            let x: Vec<_> =
                (0..model["data"]["inputs"].as_array().unwrap().len()).map(|j| 0.5 + 0.05 * j as f64).collect();
            let typed: Vec<_> = x.iter().map(f64::to_string).collect();
            let answer = rows(&lab.ok(&format!("predict stored/{path} {}", typed.join(" "))).stdout).remove(0);
            let weights: Vec<Vec<f64>> = model["weights"].clone().try_into().unwrap();
            let is_plain =
                weights.len() == 1 && weights[0].len() == x.len() + 1 && model["data"].get("scale").is_none();
            if is_plain
                && model["neuron"].as_str() == Some("sigmoid")
                && model["output"]["kind"].as_str() == Some("classes")
            {
                let u = weights[0][0] + weights[0][1..].iter().zip(&x).map(|(w, x)| w * x).sum::<f64>();
                let b = model["parameters"]["b"].as_float().unwrap();
                answer.assert_near("y", 1.0 / (1.0 + libm::exp(-b * u)), 1e-12);
                sigmoids += 1;
            }
        }
        assert!(sigmoids > 0, "the report of {version} should have a sigmoid neuron with two classes");
    }
}

#[test]
fn a_stored_spec_gives_the_same_numbers() {
    for (lab, _) in stored_reports() {
        lab.ok("run stored/spec.toml -o again");
        let paths = files_in(&lab.path("stored")).into_keys();
        for path in paths.filter(|path| path == "summary.csv" || path.ends_with("/trace.csv")) {
            assert_same_numbers(&lab.rows(&format!("stored/{path}")), &lab.rows(&format!("again/{path}")));
        }
        assert_has(&lab.ok("verify again --strict").stdout, &["verified: all"]);
    }
}

#[test]
fn a_stored_report_verifies_as_far_as_its_version_allows() {
    for (lab, version) in stored_reports() {
        let said = lab.ok("verify stored").stdout;
        if version == VERSION {
            assert!(said.starts_with("verified: all"), "{said}");
            continue;
        }
        assert_has(&said, &["not checked: the page", "\npartly verified: "]);
        assert!(!said.contains("trace.csv") && !said.contains("summary.csv") && !said.contains("\nverified"), "{said}");
        lab.ends_with(1, "verify stored --strict");
    }
}

#[test]
fn a_stored_report_is_replaced_as_ours() {
    for (lab, _) in stored_reports() {
        lab.run("dataset = 'line.csv'\nfigures = []", "");
        lab.ok("run spec.toml -o stored");
        assert!(files_in(&lab.path("stored")) == files_in(&lab.path("out")));
    }
}

#[test]
fn a_report_keeps_its_edition_of_the_defaults() {
    let lab = Lab::new();
    let edition = |folder: &str| toml_in(&lab, &format!("{folder}/spec.toml"))["pinned"]["defaults"].as_integer();
    lab.copy("tests/stored/format-1", "old");
    lab.ok("run old/spec.toml --set seed=1 -o again");
    lab.ok("run again/spec.toml -o once-more");
    lab.run("dataset = 'line.csv'\nfigures = []", "");
    lab.ok("run out/spec.toml -o new-again");
    assert_eq!(["again", "once-more", "out", "new-again"].map(edition), [1, 1, 2, 2].map(Some));

    lab.write("out/spec.toml", lab.read("out/spec.toml").replace("defaults = 2", "defaults = 99"));
    assert_has(&lab.ends_with(2, "run out/spec.toml -o never").stderr, &["edition 99"]);
}

#[test]
fn format_1_keeps_its_ties_as_rounding_left_them() {
    let lab = Lab::new();
    lab.copy("tests/stored/format-1", "old");
    let and = "--set neuron=perceptron --set dataset=[[0,0,0],[0,1,0],[1,0,0],[1,1,1]] --set init=[0,0] --set shuffle=false --set eta=0.1";
    let pinned = lab.read("old/spec.toml");
    lab.write(
        "old/spec.toml",
        format!("figures = []\n{}", &pinned[pinned.find("# How this report was run").unwrap()..]),
    );
    lab.ok(&format!("run old/spec.toml -o again {and}"));
    // Version 0.1.0 takes 4 cycles; on paper it is 6.
    assert_eq!(lab.rows("again/summary.csv")[0].text("cycles"), "4");
}

/// `verify` expects the same bytes from the same version.
#[test]
fn output_changes_only_with_the_version() {
    const BLESS: &str = "BLESS=1 cargo test --test cli output_changes";
    let lab = Lab::new();
    lab.copy("tests/fingerprint", ".");
    let mut now = format!("{VERSION}\n");
    for lang in ["en", "ru", "pl"] {
        lab.ok(&format!("run spec.toml --lang {lang} --svg -o {lang}"));
        now += &format!("{lang} {}\n", blake3::hash(lab.read(&format!("{lang}/manifest.toml")).as_bytes()));
    }
    if now != lab.read("hashes.txt") {
        let is_released = stored_reports().iter().any(|(_, version)| version == VERSION);
        assert!(
            !is_released,
            "the output of {VERSION} has changed since its release: raise the version, then run {BLESS}"
        );
        assert!(std::env::var_os("BLESS").is_some(), "the output has changed; if that is meant, run {BLESS}");
        fs::write(project("tests/fingerprint/hashes.txt"), now).unwrap();
    }
}
