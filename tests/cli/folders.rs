//! Nothing lost, and proof.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;

use crate::support::{LINE, Lab, assert_has, files_in};

const QUICK: &str = "dataset = 'line.csv'\nfigures = []\n";

/// A run into `out` that would take hours, once it has begun to write.
fn endless_run(lab: &Lab) -> Child {
    lab.write("endless.toml", format!("{LINE}w1 = 2\nstop = 'cycles'\nmax_cycles = 1e9\n[sweep]\neta = [1e-12]"));
    let child = lab.command("run endless.toml -o out").spawn().unwrap();
    while !lab.path("out/.neuronlab/new/main/runs.csv").exists() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child
}

#[test]
fn a_killed_run_leaves_the_last_report_and_the_next_clears_up() {
    let lab = Lab::new();
    lab.run(QUICK, "");
    let (before, mut child) = (files_in(&lab.path("out")), endless_run(&lab));
    child.kill().unwrap();
    child.wait().unwrap();
    lab.ok("verify out");
    lab.run(QUICK, "");
    assert!(files_in(&lab.path("out")) == before);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_at_once_and_leaves_nothing() {
    let lab = Lab::new();
    let mut child = endless_run(&lab);
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().code(), lab.path("out").exists()), (Some(130), false));
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_report() {
    let lab = Lab::new();
    lab.run(QUICK, "");
    let before = files_in(&lab.path("out"));
    // A limit on the size of files makes writing fail just as a full disk does.
    let script = format!(
        "trap '' XFSZ; ulimit -f 20; exec '{}' run spec.toml -o out --set seed=1",
        env!("CARGO_BIN_EXE_neuronlab")
    );
    let output = std::process::Command::new("sh").args(["-c", &script]).current_dir(lab.path(".")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&output.stderr), &["cannot write out"]);
    assert!(files_in(&lab.path("out")) == before);
}

#[test]
fn a_move_that_was_cut_short_is_finished_by_the_next_run() {
    let lab = Lab::new();
    lab.run(QUICK, "");
    lab.ok("run spec.toml --set seed=1 -o new");
    for (path, bytes) in files_in(&lab.path("new")) {
        lab.write(&format!("out/{}{path}", if path == "main/trace.csv" { "" } else { ".neuronlab/new/" }), bytes);
    }
    assert_has(&lab.ends_with(1, "verify out").stderr, &["was stopped"]);
    assert!(!lab.ok("run spec.toml --set seed=1 -o out").stderr.contains("kept as"));
    assert!(files_in(&lab.path("out")) == files_in(&lab.path("new")));
}

#[test]
fn two_runs_into_one_folder_never_mix() {
    let lab = Lab::new();
    lab.write("spec.toml", QUICK);
    let children: Vec<_> =
        (0..6).map(|seed| lab.command(&format!("run spec.toml -o out --set seed={seed}")).spawn().unwrap()).collect();
    children
        .into_iter()
        .map(|child| child.wait_with_output().unwrap())
        .for_each(|output| assert!(output.status.success(), "{output:?}"));
    lab.ok("verify out");
    assert!(files_in(&lab.path("out")).keys().all(|path| !path.contains("yours") && !path.starts_with('.')));
}

#[test]
fn the_users_files_are_kept() {
    let lab = Lab::new();
    lab.run(&format!("{QUICK}[[experiment]]\nname = 'a'\n[[experiment]]\nname = 'b'\n[[experiment]]\nname = 'c'"), "");
    ["out/index.html", "out/b/trace.csv", "out/b/mine.txt", "out/d/trace.csv"]
        .into_iter()
        .for_each(|path| lab.write(path, "mine"));
    let said = lab.run(&format!("{QUICK}[[experiment]]\nname = 'a'\n[[experiment]]\nname = 'd'"), "").stderr;
    assert_has(&said, &["kept as", "index.yours.html"]);
    ["out/index.yours.html", "out/b/trace.yours.csv", "out/b/mine.txt", "out/d/trace.yours.csv"]
        .into_iter()
        .for_each(|path| assert_eq!(lab.read(path), "mine"));
    assert!(!lab.path("out/c").exists() && !lab.path("out/b/model.toml").exists());
    lab.write("out/index.html", "mine again");
    lab.ok("run spec.toml -o out");
    assert_eq!([lab.read("out/index.yours.html"), lab.read("out/index.yours-2.html")], ["mine", "mine again"]);
}

#[test]
fn a_folder_that_is_not_ours_is_refused() {
    let lab = Lab::new();
    lab.write("spec.toml", QUICK);
    lab.write("thesis/index.html", "mine");
    lab.write("crate/manifest.toml", "format = 1\nprogram = 'other'");
    let before = files_in(&lab.path("."));
    ["thesis", "crate", ".", "line.csv"]
        .into_iter()
        .for_each(|folder| assert_has(&lab.ends_with(1, &format!("run spec.toml -o {folder}")).stderr, &["help: "]));
    assert!(files_in(&lab.path(".")) == before);
}

#[test]
fn no_manifest_entry_or_link_reaches_outside() {
    let lab = Lab::new();
    lab.run(QUICK, "");
    let (manifest, hash) = (lab.read("out/manifest.toml"), blake3::hash(lab.read("plane.csv").as_bytes()));
    for entry in ["../plane.csv".into(), lab.path("plane.csv").display().to_string()] {
        lab.write("out/manifest.toml", manifest.replace("[files]", &format!("[files]\n'{entry}' = '{hash}'")));
        assert_has(&lab.ends_with(1, "run spec.toml -o out").stderr, &["is not a file of the report"]);
    }
    #[cfg(unix)]
    {
        lab.write("out/manifest.toml", manifest.replace("[files]", &format!("[files]\n'link/plane.csv' = '{hash}'")));
        fs::remove_dir_all(lab.path("out/main")).unwrap();
        ["out/link", "out/main"].into_iter().for_each(|link| std::os::unix::fs::symlink("..", lab.path(link)).unwrap());
        lab.ok("run spec.toml -o out");
        assert!(!lab.path("trace.csv").exists() && lab.path("out/main/trace.csv").exists());
    }
    assert!(lab.path("plane.csv").exists());
}

#[test]
fn verify_works_on_a_moved_report_and_names_what_differs() {
    let lab = Lab::new();
    lab.write("look/style.css", "body { color: navy }");
    lab.write("mine.c", "int main() {}");
    lab.write("spec.toml", format!("{QUICK}templates = 'look'\nlisting = 'mine.c'\ncontrol = './line.csv'"));
    lab.ok("sweep spec.toml eta=0.1,0.2 --set b=2 --lang pl -o out");
    let elsewhere = Lab::new();
    fs::remove_file(elsewhere.path("line.csv")).unwrap();
    files_in(&lab.path("out"))
        .into_iter()
        .for_each(|(path, bytes)| elsewhere.write(&format!("unzipped/{path}"), bytes));
    assert_has(&elsewhere.ok("verify unzipped").stdout, &["verified: all"]);
    elsewhere.ok("run unzipped/spec.toml -o again");
    assert!(files_in(&elsewhere.path("again")) == files_in(&lab.path("out")));

    // A forged result with a matching hash is still caught, by running again.
    let (honest, forged) = (lab.read("out/main/runs.csv"), lab.read("out/main/runs.csv").replace("0.2,", "0.3,"));
    lab.write("out/main/runs.csv", &forged);
    assert_has(&lab.ends_with(1, "verify out").stdout, &["edited since it was written: main/runs.csv"]);
    let hash = |text: &str| blake3::hash(text.as_bytes()).to_string();
    lab.write(
        "out/manifest.toml",
        lab.read("out/manifest.toml")
            .replace(&hash(&honest), &hash(&forged))
            .replace("version = \"", "version = \"0.0.0-"),
    );
    fs::remove_file(lab.path("out/main/cost.png")).unwrap();
    assert_has(
        &lab.ends_with(1, "verify out").stdout,
        &["differs when the spec is run again: main/runs.csv", "missing: main/cost.png", "the program changed"],
    );
    elsewhere.write("unzipped/inputs/2-line.csv", "1,0\n2,1\n");
    assert_has(&elsewhere.ends_with(1, "verify unzipped").stdout, &["the data changed: line.csv"]);
}

#[test]
fn data_too_large_to_copy_is_given_to_verify() {
    let lab = Lab::new();
    lab.write("large.csv", format!("{}{}", lab.read("line.csv"), format!("#{}\n", "x".repeat(1000)).repeat(9000)));
    lab.run("dataset = 'large.csv'\nfigures = []", "");
    assert_has(&lab.ends_with(1, "verify out").stderr, &["`large.csv` was too large", "--data"]);
    lab.ok("verify out --data large.csv");
    assert_has(&lab.ends_with(1, "verify out --data line.csv").stdout, &["the data changed: large.csv"]);
}

#[test]
fn watch_rebuilds_and_survives_a_mistake() {
    let lab = Lab::new();
    lab.write("spec.toml", "dataset = 'later.csv'\nfigures = []");
    let mut child = lab.command("run spec.toml -o out --watch").spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut until = |words: &str| {
        assert!(lines.any(|line| line.contains(words)) && lines.any(|line| line.contains("watching")), "{words}")
    };
    until("cannot read");
    lab.write("later.csv", "1,0\n2,1\n");
    until("2 samples");
    lab.write("spec.toml", "dataset = 'later.csv'\neta = 0,5");
    until("write: eta = 0.5");
    assert_has(&lab.prose("out"), &["2 samples"]);
    lab.write("spec.toml", "dataset = 'plane.csv'\nfigures = []");
    until("10 samples");
    assert_has(&lab.prose("out"), &["10 samples"]);
    child.kill().unwrap();
    child.wait().unwrap();
}
