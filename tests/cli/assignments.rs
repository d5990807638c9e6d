//! The task that a report opens with.

use crate::support::{Lab, assert_has};

/// The text of the page's first part, which must be the task.
#[track_caller]
fn opening(page: &str) -> String {
    let first = page.split("<section class=\"part\" id=\"").nth(1).unwrap();
    assert!(first.starts_with("assignment\""), "{}", &first[..20]);
    first.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect()
}

/// A lab with `task.png` in it.
fn lab_with_picture() -> Lab {
    let lab = Lab::new();
    lab.run("dataset = 'line.csv'\nfigures = []", "");
    assert!(!lab.read("out/index.html").contains("id=\"assignment\""), "no task is made up");
    std::fs::copy(lab.path("out/main/samples.png"), lab.path("task.png")).unwrap();
    lab
}

#[test]
fn a_report_opens_with_its_task_even_before_an_answer() {
    let lab = lab_with_picture();
    let spec = "dataset = 'line.csv'\nsweep.eta = [0.1, 0.2]\nassignment.en = 'Unused'\n\
        assignment.pl = 'Wzorców: {{ samples }}. <b> ![Rysunek](task.png)'";
    lab.run(spec, "--lang pl");
    let page = lab.read("out/index.html");
    assert_has(&opening(&page), &["Zadanie", "Wzorców: 10. &lt;b&gt;"]);
    assert_has(&page, &["<img src=\"inputs/task.png\" alt=\"Rysunek\"", "id=\"answer\""]);
    lab.ok("verify out");
}

#[test]
fn mistakes_in_a_task_are_found_before_training() {
    let lab = Lab::new();
    for (keys, message) in [
        ("assignment = '![](none.png)'", "none.png"),
        ("assignment = '{{ cylces }}'", "cycles"),
        ("task = 'Train a neuron.'", "`assignment`"),
        ("task = 'classify'", "it belongs to the dataset"),
        ("[[experiment]]\nname = 'a'\nassignment = 'Train.'", "it belongs to the whole report"),
    ] {
        assert_has(&lab.refusal(&format!("dataset = 'line.csv'\n{keys}")), &[message]);
    }
}

#[test]
fn a_new_variant_states_its_task_and_only_a_scale_that_was_set() {
    for (flags, expected, has_scale) in [
        ("--variant 2-7 --lang ru", "Вариант 2-7. Сигмоидальный нейрон; набор данных № 7.", false),
        ("--variant 1-5 --lang pl --scale 0.5,20", "Wariant 1-5. Perceptron; zbiór danych nr 5. Skala: 0,5 ", true),
        ("--variant instar-7", "Variant instar-7. Instar; data set 7.", false),
    ] {
        let lab = Lab::new();
        lab.ok(&format!("new lab {flags}"));
        lab.ok("run lab/lab.toml -o out --set figures=[]");
        let task = opening(&lab.read("out/index.html"));
        assert_has(&task, &[expected]);
        assert_eq!(task.contains("20"), has_scale, "{task}");
    }
}

#[test]
fn a_teachers_task_reaches_each_sheet_and_key_but_no_result_reaches_a_sheet() {
    let lab = lab_with_picture();
    let words = "Use the rate {{ eta }} on {{ samples }} samples; cycles: {{ cycles }}. ![Plan](./task.png)";
    lab.write("lab.toml", format!("dataset.variant = 7\nstop = 'classified'\neta = 0.25\nassignment = '{words}'"));
    lab.write("roster.csv", "name\nFirst\nSecond\n");
    lab.ok("class lab.toml roster.csv -o class");
    for row in lab.rows("class/keys.csv") {
        let id = row.text("id");
        let sheet = lab.read(&format!("class/students/{id}/task.html"));
        let key = lab.read(&format!("class/keys/{id}/index.html"));
        let given = "Use the rate 0.25 on 26 samples; cycles:";
        assert_has(&opening(&sheet), &[&format!("{given} —."), "Write a program"]);
        assert_has(&opening(&key), &[&format!("{given} {}.", row.text("cycles")), "Write a program"]);
        assert!(sheet.contains("alt=\"Plan\"") && !sheet.contains("task.png"), "the sheet holds its picture");
        lab.ok(&format!("verify class/keys/{id}"));
    }

    lab.write("inner/lab.toml", "dataset.variant = 7\nassignment = '![](../task.png)'");
    assert_has(&lab.ends_with(2, "class inner/lab.toml roster.csv -o refused").stderr, &["copy it next to the spec"]);
    assert!(!lab.path("refused").exists());
}

#[test]
fn a_choice_between_readings_is_put_in_the_specs_language() {
    let lab = Lab::new();
    lab.write("two.csv", "class,a,b\n0.5,1,0\n1.5,2,1\n2.5,3,0\n3.5,1,1\n4.5,2,0\n5.5,3,1\n");
    lab.piping("new lab --data two.csv --lang ru", b"");
    let spec = lab.read("lab/lab.toml");
    assert_has(
        &spec,
        &["столбец 1 (", "назван как целевой", "# этот столбец — целевой", "# последний столбец — целевой"],
    );
}
