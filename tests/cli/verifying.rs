//! `verify` against folders that were forged with care: every hash in their manifests is right.

use std::fs;

use crate::support::{LINE, Lab, assert_has};

const QUICK: &str = "dataset = 'line.csv'\nfigures = []\n";

fn hash(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_string()
}

impl Lab {
    fn edit(&self, path: &str, change: impl FnOnce(String) -> String) {
        let (before, after) = (self.read(path), change(self.read(path)));
        assert_ne!(before, after, "{path}");
        self.write(path, after);
    }

    /// Changes a file of the report `out`, and its hash in the manifest.
    fn forge(&self, path: &str, change: impl FnOnce(String) -> String) {
        let path = format!("out/{path}");
        let honest = hash(&self.read(&path));
        self.edit(&path, change);
        self.edit("out/manifest.toml", |manifest| manifest.replace(&honest, &hash(&self.read(&path))));
    }

    /// `change` is given a cell's row, from 1, and its number.
    fn forge_column(&self, path: &str, column: &str, change: impl Fn(usize, f64) -> f64) {
        self.forge(path, |csv| {
            let at = csv.lines().next().unwrap().split(',').position(|name| name == column).unwrap();
            let forged = |(row, line): (usize, &str)| {
                let mut cells: Vec<_> = line.split(',').map(String::from).collect();
                if let Ok(number) = cells[at].parse() {
                    cells[at] = change(row, number).to_string();
                }
                cells.join(",") + "\n"
            };
            csv.lines().enumerate().map(forged).collect()
        });
    }

    fn claim_version(&self, version: &str) {
        self.edit("out/manifest.toml", |manifest| manifest.replace(env!("CARGO_PKG_VERSION"), version));
    }

    #[track_caller]
    fn assert_partly_verified(&self, flags: &str, unchecked: &[&str]) -> String {
        let said = self.ok(&format!("verify out {flags}")).stdout;
        assert_has(&said, unchecked);
        assert!(said.lines().last().unwrap().starts_with("partly verified: "), "{said}");
        assert!(!said.lines().any(|line| line.starts_with("verified")), "{said}");
        self.ends_with(1, &format!("verify out {flags} --strict"));
        said
    }
}

fn with_altered_data(spec: &str) -> Lab {
    let lab = Lab::new();
    lab.write("teacher/line.csv", lab.read("line.csv"));
    lab.write("true.csv", lab.read("line.csv"));
    lab.edit("line.csv", |data| data.replace("14", "15"));
    lab.write("mine.csv", lab.read("line.csv"));
    lab.run(spec, "");
    lab
}

#[test]
fn a_given_file_must_be_the_data_that_was_read() {
    let lab = with_altered_data(QUICK);
    lab.edit("out/manifest.toml", |manifest| format!("{manifest}'decoy.csv' = '{}'\n", hash(&lab.read("true.csv"))));
    assert_has(&lab.ends_with(1, "verify out").stdout, &["not read by the spec: decoy.csv"]);
    for given in ["teacher/line.csv", "true.csv"] {
        assert_has(&lab.ends_with(1, &format!("verify out --data {given}")).stdout, &["the data changed: line.csv"]);
    }
    for decoy in ["listing", "control"] {
        let lab = with_altered_data(&format!("{QUICK}{decoy} = 'true.csv'"));
        assert_has(&lab.ends_with(1, "verify out --data teacher/line.csv").stdout, &["the data changed: line.csv"]);
    }
    let lab = with_altered_data("dataset = 'mine.csv'\nfigures = []\ncontrol = 'true.csv'");
    lab.assert_partly_verified("--data teacher/line.csv", &["not checked: the data in mine.csv"]);
    let lab = with_altered_data("dataset.variant = 7\nfigures = []\nlisting = 'true.csv'");
    assert_has(&lab.ends_with(1, "verify out --data true.csv").stdout, &["not among the data that the spec reads"]);
    let lab = with_altered_data("dataset = 'true.csv'\nfigures = []");
    lab.ok("verify out --data teacher/line.csv --strict");
}

#[test]
fn a_reports_own_templates_are_run_only_when_asked() {
    let lab = Lab::new();
    lab.write("look/conclusion.html", "<p>E = 0</p>");
    lab.run(&format!("{QUICK}templates = 'look'"), "");
    lab.assert_partly_verified("", &["not checked: the page"]);
    assert_has(&lab.ok("verify out --run-templates --strict").stdout, &["verified with its own templates"]);

    let endless = "{% for i in range(end=99999) %}".repeat(3) + &"{% endfor %}".repeat(3);
    lab.forge("inputs/conclusion.html", |_| endless);
    lab.assert_partly_verified("", &["not checked: the page"]);
    lab.forge_column("summary.csv", "error", |_, _| 0.0);
    assert_has(&lab.ends_with(1, "verify out").stdout, &["run again: summary.csv"]);
}

#[test]
fn files_that_the_manifest_leaves_out_are_listed() {
    let lab = Lab::new();
    lab.run(QUICK, "");
    lab.write("out/main/.DS_Store", "");
    lab.ok("verify out --strict");
    lab.write("out/main/better.png", "");
    lab.assert_partly_verified("", &["not checked: main/better.png"]);
}

#[test]
fn nothing_outside_the_folder_is_read() {
    let copy = "\"line.csv\" = \"inputs/line.csv\"";
    let refusal = |change: &dyn Fn(&Lab)| {
        let lab = Lab::new();
        lab.run(QUICK, "");
        change(&lab);
        assert_has(&lab.ends_with(1, "verify out").stderr, &["--data FILE"]);
    };
    refusal(&|lab| lab.forge("spec.toml", |spec| spec.replace(copy, "'line.csv' = '../line.csv'")));
    refusal(&|lab| {
        lab.forge("spec.toml", |spec| spec.replace(copy, &format!("'line.csv' = '{}'", lab.path("line.csv").display())))
    });
    refusal(&|lab| lab.forge("spec.toml", |spec| spec.replace("'line.csv'", "'../line.csv'")));
    #[cfg(unix)]
    refusal(&|lab| {
        fs::remove_dir_all(lab.path("out/inputs")).unwrap();
        std::os::unix::fs::symlink("..", lab.path("out/inputs")).unwrap();
    });
}

#[test]
fn of_a_hidden_data_file_only_the_hash_is_kept() {
    let lab = Lab::new();
    let data = format!("a secret\n{}", lab.read("line.csv"));
    ["home/.private", "home/.keys/table.csv", "elsewhere.csv"].iter().for_each(|path| lab.write(path, &data));
    let mut names = vec!["../.private", "../.keys/table.csv"];
    lab.write("home/lab/spec.toml", "");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../.private", lab.path("home/lab/link.csv")).unwrap();
        names.push("link.csv");
    }
    for name in names {
        lab.write("home/lab/spec.toml", format!("dataset = {{ file = '{name}', skip = 1 }}\nfigures = []"));
        assert_has(&lab.ok("run home/lab/spec.toml -o out").stderr, &["the report has no copy"]);
        let files = crate::support::files_in(&lab.path("out"));
        assert!(files.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("a secret")), "{name}");
        assert_has(&lab.read("out/manifest.toml"), &[&hash(&data)]);
        assert_has(&lab.ends_with(1, "verify out").stderr, &["hidden", "--data"]);
        lab.ok("verify out --data elsewhere.csv --strict");
    }
}

#[test]
fn another_version_is_held_to_its_numbers() {
    let forged = |change: &dyn Fn(&Lab)| {
        let lab = Lab::new();
        lab.copy("tests/stored/format-1", "out");
        change(&lab);
        lab
    };
    let caught = |fault: &str, change: &dyn Fn(&Lab)| {
        assert_has(&forged(change).ends_with(1, "verify out").stdout, &[fault, "not verified"]);
    };
    caught("summary.csv (`error` in row 1", &|lab| lab.forge_column("summary.csv", "error", |_, error| error * 1.0001));
    caught("summary.csv (`cycles`", &|lab| lab.forge_column("summary.csv", "cycles", |_, cycles| cycles - 1.0));
    caught("summary.csv (it lacks row 1", &|lab| lab.forge("summary.csv", |csv| csv.lines().next().unwrap().into()));
    caught("trace.csv (`w1` in row 9", &|lab| {
        lab.forge_column("main/trace.csv", "w1", |row, w| w + f64::from(row == 9))
    });
    caught("trials.csv (`accepted`", &|lab| lab.forge("main/trials.csv", |csv| csv.replace("false", "true")));
    caught("model.toml (`weights`", &|lab| lab.forge("main/model.toml", |model| model.replace("-38.3", "-37.3")));
    caught("edited since it was written: index.html", &|lab| lab.write("out/index.html", "E = 0"));

    let rounded = forged(&|lab| lab.forge_column("main/trace.csv", "error", |_, error| error * (1.0 + 1e-12)));
    assert!(!rounded.assert_partly_verified("", &["not checked: the page"]).contains("trace.csv"));
    forged(&|lab| lab.forge("summary.csv", |csv| csv.replace("converged", "stalled").replace("max_eta", "top_eta")))
        .assert_partly_verified("", &["the statuses in summary.csv", "top_eta in summary.csv"]);
}

#[test]
fn a_false_version_earns_no_plain_verdict() {
    let lab = Lab::new();
    lab.run(QUICK, "");
    lab.claim_version("9\\nverified: all");
    lab.forge("index.html", |page| page + "E = 0");
    lab.assert_partly_verified("", &["not checked: the page"]);
    lab.forge("summary.csv", |csv| csv.replace("converged", "finished"));
    assert_has(&lab.ends_with(1, "verify out").stdout, &["summary.csv (`status`"]);
}

/// A start that differs in its last bits stands for a version that rounds in another way.
fn as_if_rounded_otherwise(spec: &str, files: &[&str]) -> Lab {
    let lab = Lab::new();
    lab.run(&format!("{LINE}figures = []\nw1 = 2\n{spec}"), "");
    lab.ok("run spec.toml --set w1=2.00000000000001 -o other");
    files.iter().for_each(|file| lab.forge(file, |_| lab.read(&format!("other/{file}"))));
    lab.claim_version("0.0.1");
    lab
}

#[test]
fn rounding_that_a_training_magnifies_is_no_fault() {
    let files = ["main/trace.csv", "main/model.toml", "summary.csv"];
    let chaotic = "strategy = 'constant'\neps = 1e-9\nmax_cycles = 400\n";
    let lab = as_if_rounded_otherwise(&format!("{chaotic}eta = 0.9"), &files);
    lab.assert_partly_verified("", &["the training `main` from cycle"]);

    let lab = as_if_rounded_otherwise(&format!("{chaotic}sweep.eta = [0.0001, 0.001, 0.9]"), &["main/runs.csv"]);
    lab.assert_partly_verified("", &["1 run in main/runs.csv"]);
    lab.forge_column("main/runs.csv", "error", |row, error| if row < 3 { error / 2.0 } else { error });
    assert_has(&lab.ends_with(1, "verify out").stdout, &["runs.csv (`error` in row 1"]);
}

#[test]
fn a_sweep_that_rounds_alike_is_excused_nothing() {
    let lab = Lab::new();
    lab.run(&format!("{LINE}w1 = 2\nmax_cycles = 400\nsweep.eta = [0.1, 0.9]"), "");
    lab.claim_version("0.1.0");
    lab.forge_column("main/runs.csv", "cycles", |row, cycles| if row == 2 { 3.0 } else { cycles });
    assert_has(&lab.ends_with(1, "verify out").stdout, &["runs.csv (`cycles` in row 2"]);
}

#[test]
fn only_the_first_release_is_excused_its_comparisons() {
    for (version, code) in [("0.1.0", 0), ("0.0.1", 1)] {
        let lab = Lab::new();
        lab.run(&format!("{QUICK}compare = {{ strategies = ['constant', 'adam'], repeats = 2, budget = 20 }}"), "");
        lab.claim_version(version);
        lab.forge_column("main/runs.csv", "eta", |_, eta| 2.0 * eta);
        assert_has(&lab.ends_with(code, "verify out").stdout, &["main/runs.csv"]);
    }
}
