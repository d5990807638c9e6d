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
