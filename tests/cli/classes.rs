use std::collections::BTreeSet;

use crate::students::{Homework, Neuron, Rate, printed};
use crate::support::{Lab, assert_has, files_in};

/// What a student makes of the spec and the data in these files.
fn solution(lab: &Lab, spec: &str, data: &str, cycles: f64, mistake: &'static str) -> Vec<[f64; 3]> {
    let spec: toml::Table = lab.read(spec).parse().unwrap();
    let number = |key: &str| spec[key].to_string().parse().unwrap();
    let work = Homework {
        neuron: Neuron::Sigmoid,
        rate: if spec["strategy"].as_str() == Some("adaptive") { Rate::Adaptive } else { Rate::Constant },
        is_online: false,
        shuffles: false,
        in_float: false,
        b: 1.0,
        eta: number("eta"),
        start: ["w0", "w1", "w2"].map(number),
        cycles: cycles as usize,
        samples: lab.rows(data).iter().map(|row| ["x1", "x2", "d"].map(|name| row.number(name))).collect(),
        only_mistakes: false,
        repeats: false,
        mistake,
    };
    work.train(false)
}

#[test]
fn a_new_lab_is_the_students_own_and_can_be_worked_by_hand() {
    let (lab, mut seen) = (Lab::new(), BTreeSet::new());
    for (at, flags) in ["--student 'Student A'", "--student 'Student B'", "--variant 2-3", "--variant 2-4 --scale 5,8"]
        .iter()
        .enumerate()
    {
        lab.ok(&format!("new {at} {flags}"));
        lab.ok(&format!("run {at}/lab.toml -o {at}/out --set figures=[]"));
        let result = lab.rows(&format!("{at}/out/summary.csv")).remove(0);
        assert_eq!(result.ending(), ("converged", "0"));
        let by_hand =
            solution(&lab, &format!("{at}/lab.toml"), &format!("{at}/out/main/data.csv"), result.number("cycles"), "");
        (0..3).for_each(|j| result.assert_near(&format!("final_w{j}"), by_hand.last().unwrap()[j], 1e-6));
        assert!(seen.insert(lab.read(&format!("{at}/out/main/data.csv"))));
    }
    assert_has(&lab.prose("0/out"), &["Student A"]);
}

#[test]
fn a_class_gets_own_tasks_of_like_difficulty_and_is_marked() {
    let lab = Lab::new();
    lab.ok("new .");
    lab.write("roster.csv", "name;group\nA;1\n=B;1\n<i>C;2\nD;2\nE;2\n");
    lab.ok("class lab.toml roster.csv -o class");
    let (before, keys) = (files_in(&lab.path("class/students")), lab.rows("class/keys.csv"));
    assert_eq!((before.len(), before.values().collect::<BTreeSet<_>>().len()), (15, 15));
    let log = |at: usize, mistake| {
        let file = |name: &str| format!("class/students/{}/{name}", at + 1);
        solution(&lab, &file("lab.toml"), &file("data.csv"), keys[at].number("cycles"), mistake)
    };
    for (at, key) in keys.iter().enumerate() {
        assert!(key.text("status") == "converged" && key.number("cycles") < 1.6 * keys[0].number("cycles"));
        key.assert_near("final_w1", log(at, "").last().unwrap()[1], 1e-6);
        assert_eq!(lab.rows(&format!("class/keys/{}/summary.csv", at + 1))[0].text("final_w1"), key.text("final_w1"));
        assert!(!lab.read(&format!("class/students/{}/task.html", at + 1)).contains(&key.text("final_w1")[..6]));
    }

    lab.write("logs/1.txt", printed(&log(0, ""), 1, 5, true));
    lab.write("logs/2/a-note.txt", "see the other file");
    lab.write("logs/2/output.txt", printed(&log(1, "no-derivative"), 0, 6, true));
    lab.write("logs/3.txt", printed(&log(0, ""), 2, 4, false));
    lab.write("logs/4.txt", [0xff, 0, 7, 0x80]);
    lab.ok("mark class logs");
    let marks = lab.rows("class/marks.csv");
    assert_eq!(
        marks
            .iter()
            .map(|mark| ["verdict", "line", "cause", "fits"].map(|name| mark.text(name)).join(","))
            .collect::<Vec<_>>(),
        ["follows,,,", "deviates,4,no-derivative,", "unreadable,,,1", "unreadable,,,", "missing,,,"]
    );
    assert!(marks[1].text("name") == "'=B" && !lab.read("class/marks.html").contains("<i>C"));

    lab.write("logs/1.txt", printed(&log(0, "")[..5], 1, 6, true));
    lab.write("logs/2/output.txt", lab.read("class/keys/2/main/trace.csv"));
    lab.write("logs/E.txt", printed(&log(4, ""), 1, 6, true));
    assert_has(&lab.ok("mark class logs").stderr, &["E.txt is named for no student"]);
    let caveats: Vec<_> = lab.rows("class/marks.csv").iter().map(|mark| mark.text("caveat").to_owned()).collect();
    assert_eq!(caveats, ["unfinished", "neuronlab-output", "", "", ""]);
    assert_has(&lab.read("class/marks.html"), &["right, but unfinished", "another student’s task", "E.txt"]);

    lab.write("roster.csv", "name;group\nF;1\nA;1\n=B;1\n<i>C;2\nD;2\nE;2\n");
    lab.ok("class lab.toml roster.csv -o class");
    let after = files_in(&lab.path("class/students"));
    assert!(after.len() == 18 && before.iter().all(|(path, bytes)| after[path] == *bytes));
}

#[test]
fn a_roster_may_give_variants_and_scales_and_its_mistakes_are_placed() {
    let lab = Lab::new();
    lab.ok("new .");
    for (roster, part) in [
        ("who\nA\n", "no column `name`"),
        ("id,name\n../x,A\n", "roster.csv:2"),
        ("id,name\nx,A\nX,B\n", "used twice"),
        ("name,scale\nA,5,200\n", "double quotes"),
        ("name,variant\nA,9-9\n", "roster.csv:2"),
    ] {
        lab.write("roster.csv", roster);
        assert_has(&lab.ends_with(2, "class lab.toml roster.csv -o class").stderr, &[part]);
        assert!(!lab.path("class").exists());
    }
    lab.write("roster.csv", "id,name,variant,scale\na,A,1-5,\nb,B,12,\"5,200\"\n");
    lab.ok("class lab.toml roster.csv -o class");
    assert!(lab.rows("class/keys.csv").iter().all(|key| key.ending() == ("converged", "0")));
    assert_has(&lab.read("class/students/a/lab.toml"), &["perceptron"]);
    // The teacher's own variant is nobody's, and each sheet has the control points that its task asks about.
    let (sheet, answers) = (lab.read("class/students/a/task.html"), lab.rows("class/keys/a/main/control.csv"));
    assert!(!sheet.contains("2-7") && !sheet.contains("Sigmoid") && answers.len() == 8);
    answers.iter().for_each(|point| {
        assert_has(&sheet.replace('−', "-"), &[&format!("({}, {})", point.text("x1"), point.text("x2"))])
    });

    lab.copy("tests/workbooks", ".");
    lab.ok("class lab.toml roster.xlsx -o from-workbook");
    assert_eq!(
        lab.rows("from-workbook/keys.csv").iter().map(|key| key.text("name")).collect::<Vec<_>>(),
        ["Студент, первый", "Second"]
    );
    assert!(lab.rows("class/students/b/data.csv").iter().any(|row| row.number("x2") > 50.0));
}

#[test]
fn a_class_can_be_set_a_neuron_for_each_of_several_classes() {
    let lab = Lab::new();
    let cluster = |[x, y]: [f64; 2]| format!("{{ center = [{x:?}, {y:?}], axes = [0.3, 0.3], count = 6 }}");
    let clusters = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(cluster).join(", ");
    lab.write("lab.toml", format!("neuron = 'sigmoid'\nstop = 'classified'\nmode = 'offline'\nstrategy = 'constant'\ndataset.clusters = [{clusters}]\n"));
    lab.write("roster.csv", "name\nA\nB\n");
    lab.ok("class lab.toml roster.csv -o class");
    for (id, mistake) in [(1, ""), (2, "wrong-sign")] {
        let [spec, data] = ["lab.toml", "data.csv"].map(|name| format!("class/students/{id}/{name}"));
        let samples = lab.rows(&data);
        let classes: BTreeSet<_> = samples.iter().map(|row| row.text("d")).collect();
        let of_class = |class: &&str| {
            let line = |row: &crate::support::Row| {
                format!("{},{},{}\n", row.text("x1"), row.text("x2"), u8::from(row.text("d") == *class))
            };
            lab.write("one.csv", samples.iter().map(line).fold("x1,x2,d\n".to_owned(), |all, line| all + &line));
            printed(&solution(&lab, &spec, "one.csv", 40.0, mistake), 1, 6, true)
        };
        assert_eq!(classes.len(), 4);
        lab.write(&format!("logs/{id}.txt"), classes.iter().map(of_class).collect::<String>());
    }
    let [key, report] = ["class/keys.csv", "class/keys/1/summary.csv"].map(|path| lab.rows(path).remove(0));
    ["final_w0_0", "final_w2_3"].into_iter().for_each(|name| assert_eq!(key.text(name), report.text(name)));
    lab.ok("mark class logs");
    let marks = lab.rows("class/marks.csv");
    assert_eq!([marks[0].text("verdict"), marks[1].text("cause")], ["follows", "wrong-sign"]);
}
