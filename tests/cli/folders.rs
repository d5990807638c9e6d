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

#[cfg(unix)]
#[test]
fn new_on_a_full_disk_leaves_nothing_in_the_way() {
    let lab = Lab::new();
    let script =
        format!("trap '' XFSZ; ulimit -f 0; exec '{}' new mine --data line.csv", env!("CARGO_BIN_EXE_neuronlab"));
    let output = std::process::Command::new("sh").args(["-c", &script]).current_dir(lab.path(".")).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), &["cannot write mine"]);
    lab.ok("new mine --data line.csv");
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_replaced_leaves_the_last_report_whole() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let lab = Lab::new();
    let set_mode = |path: &str, mode| fs::set_permissions(lab.path(path), fs::Permissions::from_mode(mode)).unwrap();
    // Nothing is read-only to root, so root runs the program as another user, from a place open to that user.
    let is_root = lab.path(".").metadata().unwrap().uid() == 0;
    let program = if is_root { lab.path("neuronlab") } else { env!("CARGO_BIN_EXE_neuronlab").into() };
    if is_root {
        fs::copy(env!("CARGO_BIN_EXE_neuronlab"), &program).unwrap();
        set_mode(".", 0o777);
    }
    let run = |names: [&str; 3], seed: u8| {
        let experiments = names.map(|name| format!("[[experiment]]\nname = '{name}'\n")).concat();
        lab.write("spec.toml", format!("{QUICK}seed = {seed}\n{experiments}"));
        // Through the shell, which may have to wait until no other test's child holds the new copy open.
        let script = "until \"$0\" --version; do sleep 0.1; done; exec \"$0\" run spec.toml -o out";
        let mut command = std::process::Command::new("sh");
        command.args(["-c", script]).arg(&program).current_dir(lab.path("."));
        if is_root { command.uid(65534) } else { &mut command }.output().unwrap()
    };
    assert!(run(["edited", "stale", "z"], 0).status.success());
    lab.write("out/edited/trace.csv", "mine");
    set_mode("out/z", 0o555);
    let before = files_in(&lab.path("out"));

    let output = run(["edited", "fresh", "z"], 1);
    let said = String::from_utf8_lossy(&output.stderr);
    assert_has(&said, &["cannot replace out/z/model.toml", "the folder is as it was"]);
    assert!(output.status.code() == Some(1) && !said.contains("kept as"));
    assert!(files_in(&lab.path("out")) == before && !lab.path("out/fresh").exists());
    set_mode("out/z", 0o755);
    assert!(run(["edited", "fresh", "z"], 1).status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_drive_without_locks_still_takes_a_report() {
    let lab = Lab::new();
    lab.write("no_locks.c", "#include <errno.h>\nint flock(int file, int how) { errno = ENOLCK; return -1; }");
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "no_locks.c", "-o", "no_locks.so"]).current_dir(lab.path("."));
    assert!(compiler.status().unwrap().success());
    lab.run(QUICK, "");
    let output = lab.command("run spec.toml -o there").env("LD_PRELOAD", lab.path("no_locks.so")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(files_in(&lab.path("there")) == files_in(&lab.path("out")));
}

#[cfg(unix)]
#[test]
fn copies_avoid_the_names_that_windows_reserves() {
    let lab = Lab::new();
    ["con.csv", "NUL", "com1.tar.c", "console.c"].iter().for_each(|name| lab.write(name, lab.read("line.csv")));
    lab.run("dataset = 'con.csv'\nfigures = []\nlisting = ['NUL', 'com1.tar.c', 'console.c']", "");
    let copies: Vec<_> = files_in(&lab.path("out/inputs")).into_keys().collect();
    assert_eq!(copies, ["1-NUL", "1-com1.tar.c", "1-con.csv", "console.c"]);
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
    assert_has(
        &elsewhere.ok("verify unzipped --run-templates --strict").stdout,
        &["verified with its own templates: all"],
    );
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

#[test]
fn a_file_replaced_by_an_older_one_during_a_run_is_seen_to_have_changed() {
    struct Replacing<'a>(&'a Lab, std::sync::Mutex<Vec<neuronlab::Watched>>);
    impl neuronlab::Progress for Replacing<'_> {
        fn begin(&self, _: &str, _: u64) {
            self.0.write("line.csv", self.0.read("line.csv").replace("14", "15"));
            let file = fs::File::options().write(true).open(self.0.path("line.csv")).unwrap();
            file.set_modified(std::time::UNIX_EPOCH).unwrap();
        }

        fn depends_on(&self, file: &neuronlab::Watched) {
            self.1.lock().unwrap().push(file.clone());
        }
    }
    let lab = Lab::new();
    lab.write("spec.toml", QUICK);
    let progress = Replacing(&lab, Default::default());
    neuronlab::Job { output: Some(lab.path("out")), ..neuronlab::Job::new(lab.path("spec.toml")) }
        .run(&progress)
        .unwrap();
    let files = progress.1.into_inner().unwrap();
    let changed: Vec<_> = files.iter().filter(|file| file.has_changed()).map(|file| file.path()).collect();
    assert_eq!(changed, [lab.path("line.csv")]);
}
