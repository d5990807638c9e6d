//! Every spec and command that the manual shows is run, a page at a time, from top to bottom.
//!
//! A block tagged `toml` is a whole spec, saved under the name in its first comment if that is a
//! file's name. One tagged `csv NAME` or `text NAME` is a file. In `sh`, the lines that call the
//! program are run. `toml fragment` and `console` are for what cannot run by itself.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::support::{Lab, files_in, project};

fn shell(lab: &Lab, page: &str, line: &str) {
    let program = Path::new(env!("CARGO_BIN_EXE_neuronlab")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", line])
        .env("PATH", format!("{}:{}", program.display(), env::var("PATH").unwrap()))
        .current_dir(lab.path("."))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    assert!(output.status.success(), "{page}: {line}\n{}", String::from_utf8_lossy(&output.stderr));
}

/// Returns how many commands it ran.
fn follow(page: &str, text: &str) -> usize {
    let (lab, mut commands) = (Lab::new(), Vec::new());
    lab.copy("experiments", "experiments");
    for (tag, body) in text.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        let done = commands.len();
        match tag.split_once(' ').unwrap_or((tag, "")) {
            ("toml", "") => {
                let name = body.lines().next().and_then(|line| line.strip_prefix("# "));
                let name = name.filter(|name| name.ends_with(".toml")).unwrap_or("unnamed.toml");
                lab.write(name, format!("{body}\n"));
                commands.push(format!("neuronlab run {name}"));
            }
            ("csv" | "text", name) if !name.is_empty() => lab.write(name, format!("{body}\n")),
            ("sh", _) => commands.extend(
                body.replace("\\\n", "")
                    .replace("cargo run --release --", "neuronlab")
                    .lines()
                    .filter(|line| line.starts_with("neuronlab ") || line.contains("| neuronlab "))
                    .map(String::from),
            ),
            _ => {}
        }
        commands[done..].iter().for_each(|line| shell(&lab, page, line));
    }
    commands.len()
}

#[test]
fn the_readme_can_be_followed() {
    assert!(follow("README.md", &fs::read_to_string(project("README.md")).unwrap()) >= 5);
}

#[test]
fn every_page_of_the_docs_can_be_followed() {
    let pages = files_in(&project("docs")).into_iter().filter(|(name, _)| name.ends_with(".md"));
    let commands: usize = pages.map(|(name, bytes)| follow(&name, &String::from_utf8(bytes).unwrap())).sum();
    assert!(commands >= 20, "{commands}");
}

#[test]
fn the_reference_of_keys_is_the_programs_own() {
    assert!(
        neuronlab::key_reference() == fs::read_to_string(project("docs/keys.md")).unwrap(),
        "run: neuronlab keys > docs/keys.md"
    );
}

#[test]
fn every_key_of_the_reference_is_read_somewhere() {
    let contexts: [(&str, &[&str]); 11] = [
        ("The report", &["KEY = 1"]),
        ("An experiment", &["[[experiment]]\nKEY = 1"]),
        ("Training", &["KEY = 1"]),
        ("Numbers", &["KEY = 1"]),
        (
            "`dataset`",
            &[
                "dataset.KEY = 1",
                "dataset = { file = 'a', KEY = 1 }",
                "dataset = { variant = 7, KEY = 1 }",
                "dataset = { function = 'x', KEY = 1 }",
            ],
        ),
        ("A cluster", &["dataset.clusters = [{ shape = 'SHAPE', KEY = 1 }]", "dataset.clusters = [{ KEY = 1 }]"]),
        ("`control`", &["control.KEY = 1"]),
        ("A range", &["sweep.eta = { from = 1, to = 2, KEY = 1 }", "sweep.eta = { KEY = 1 }"]),
        ("`compare`", &["compare.KEY = 1"]),
        (
            "A figure",
            &[
                "figures = [{ kind = 'trajectory', KEY = 1 }]",
                "figures = [{ kind = 'activation', KEY = 1 }]",
                "figures = [{ KEY = 'error' }]",
            ],
        ),
        ("`title_page`", &["title_page.KEY = 1"]),
    ];
    let is_read = |spec: &String| {
        let said = neuronlab::Setup::parse(spec).err().map(|error| error.to_string()).unwrap_or_default();
        ["unknown key", "is not a key", "not valid TOML", "does not say where", "`kind` is missing"]
            .iter()
            .all(|refusal| !said.contains(refusal))
    };
    let reference = neuronlab::key_reference();
    for (section, (heading, specs)) in reference.split("\n## ").skip(1).zip(contexts) {
        assert!(section.starts_with(heading), "{section}");
        let is_known = |key: &str| {
            let shaped = |spec: &&str| {
                ["circle", "rectangle", "gaussian", "polygon"]
                    .map(|shape| spec.replace("KEY", key).replace("SHAPE", shape))
            };
            specs.iter().flat_map(shaped).any(|spec| is_read(&spec))
        };
        let cells = section.lines().filter_map(|line| line.strip_prefix("| `")?.split(" |").next());
        cells
            .flat_map(|cell| cell.split('`').step_by(2))
            .filter(|key| !key.is_empty() && !key.contains('…'))
            .for_each(|key| assert!(is_known(key), "{heading}: {key}"));
        assert!(!is_known("nonesuch"), "{heading}");
    }
}

#[test]
fn the_manual_is_short_and_its_links_lead_somewhere() {
    let mut pages = files_in(&project("docs"));
    pages.insert("../README.md".into(), fs::read(project("README.md")).unwrap());
    let pages: Vec<_> = pages
        .iter()
        .filter(|(name, _)| name.ends_with(".md"))
        .map(|(name, bytes)| (name, str::from_utf8(bytes).unwrap()))
        .collect();
    let words: usize = pages.iter().map(|(_, text)| text.split_whitespace().count()).sum();
    assert!(words <= 15_000, "{words} words");

    let anchor = |heading: &str| {
        heading
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "")
            .trim()
            .replace(' ', "-")
    };
    for (name, text) in pages {
        let page = project("docs").join(name);
        let prose: String = text.split('`').step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.starts_with("https:"))
        {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_place = || {
                fs::read_to_string(&target).unwrap().lines().any(|line| line.starts_with('#') && anchor(line) == place)
            };
            assert!(target.exists() && (place.is_empty() || has_place()), "{name}: {link}");
        }
    }
}

#[test]
fn the_teachers_changes_end_as_the_manual_says() {
    let (lab, page) = (Lab::new(), fs::read_to_string(project("docs/lab.md")).unwrap());
    lab.ok("new . --variant 2-7");
    let rows =
        page.lines().filter_map(|line| line.split_once(" | `--set")).filter_map(|(_, rest)| rest.split_once("` | "));
    let rows: Vec<_> = rows.map(|(flags, said)| (format!("--set{}", flags.replace('"', "'")), said)).collect();
    assert!(rows.len() > 5);
    for (flags, said) in
        rows.into_iter().chain([(String::new(), page.lines().find(|line| line.starts_with("The lab above")).unwrap())])
    {
        lab.ok(&format!("run lab.toml -o out --set figures=[] {flags}"));
        let result = lab.rows("out/summary.csv").remove(0);
        assert_eq!(result.text("status"), if said.contains("`stalled`") { "stalled" } else { "converged" }, "{flags}");
        let cycles = said.split_once(" cycles").and_then(|(before, _)| before.rsplit(' ').next());
        cycles.iter().for_each(|cycles| assert_eq!(cycles.replace(',', ""), result.text("cycles"), "{flags}"));
    }
}
