//! The user's pictures and links in notes.

use crate::support::{Lab, assert_has, files_in, project};

fn with_picture(paths: &[&str]) -> (Lab, Vec<u8>) {
    let lab = Lab::new();
    let picture = std::fs::read(project("tests/stored/format-1/main/samples.png")).unwrap();
    paths.iter().for_each(|path| lab.write(path, &picture));
    (lab, picture)
}

#[test]
fn a_local_picture_is_copied_and_shown() {
    let (lab, picture) = with_picture(&["plots/my task.png", "aux.png"]);
    let notes = "![The $E$ plot](plots/my%20task.png) ![b](aux.png) ![far](HTTPS://example.org/a.png) [link](HTTPS://example.org)";
    lab.run(&format!("train = false\nnotes = '{notes}'"), "");
    let shown = [
        r#"<img src="inputs/my_task.png" alt="The E plot""#,
        r#"src="inputs/1-aux.png""#,
        r#"> far <a href="HTTPS://example.org">"#,
    ];
    assert_has(&lab.read("out/index.html"), &shown);
    assert!(files_in(&lab.path("out"))["inputs/my_task.png"] == picture);

    std::fs::remove_dir_all(lab.path("plots")).unwrap();
    lab.ok("verify out --strict");
    lab.ok("run out/spec.toml --single-file -o alone");
    assert_has(&lab.read("alone/index.html"), &[r#"<img src="data:image/png;base64,iVBORw0KGgo"#]);
}

#[test]
fn a_picture_obeys_the_rules_of_a_listing() {
    let (lab, _) = with_picture(&["private.png", "theirs/.hidden.png"]);
    for name in ["../private.png", "%2E%2E/private.png", ".hidden.png"] {
        lab.write("theirs/spec.toml", format!("train = false\nnotes = '![]({name})'"));
        assert_has(&lab.ends_with(2, "run theirs/spec.toml -o out").stderr, &["spec.toml:2", "--allow-outside"]);
        lab.ok("run theirs/spec.toml -o out --allow-outside");
        lab.ok("verify out --strict");
    }
    assert_has(&lab.refusal("train = false\nnotes = '![](privat.png)'"), &["did you mean `private.png`"]);
    assert_has(&lab.refusal("train = false\nnotes = '![](line.csv)'"), &["is not a PNG"]);
}

#[test]
fn a_report_of_format_1_still_shows_a_pictures_description() {
    let lab = Lab::new();
    lab.copy("tests/stored/format-1", "old");
    lab.write("old/spec.toml", format!("notes = '![never copied](plot.png)'\n{}", lab.read("old/spec.toml")));
    lab.ok("run old/spec.toml -o out");
    assert_has(&lab.prose("out"), &["never copied"]);
}
