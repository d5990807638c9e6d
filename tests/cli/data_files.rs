use crate::support::{Lab, assert_has};

#[test]
fn a_table_trains_the_same_however_it_was_saved() {
    let lab = Lab::new();
    let (clean, expected) = (lab.read("plane.csv"), lab.train("dataset = 'plane.csv'"));
    let (body, european) = (clean.split_once('\n').unwrap().1, clean.replace(',', ";").replace('.', ","));
    let worded =
        |no: &str, yes: &str| european.replace(";0\n", &format!(";{no}\n")).replace(";1\n", &format!(";{yes}\n"));
    let numbered: String = body.lines().enumerate().map(|(k, line)| format!("{k},{line}\n")).collect();
    let utf16: Vec<u8> =
        format!("\u{feff}{}", european.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: Vec<Vec<u8>> = vec![
        body.into(),
        body.replace(',', "     ").replace("\n0", "\n   0").into(),
        format!("\u{feff}{}", clean.replace('\n', ",\r\n")).into(),
        format!("Lab 2, variant 7\n\n# typed by hand\n{}\n;;\n", european.replace("0,4;", "4E-1;")).into(),
        clean.replace("0.", ".").replace(",1\n", ",1.\n").replace(",0\n", ",−0  # low\n").into(),
        european.lines().map(|line| format!("\"{}\"\n", line.replace(';', "\",\""))).collect::<String>().into(),
        format!(",x1,x2,d\n{numbered}").into(),
        worded("No", "YES").replacen("No", "no", 2).into(),
        utf16,
        encoding_rs::WINDOWS_1251
            .encode(&format!(
                "Обучающие данные для нейрона\n{}",
                worded("здоров", "простужен").replace("x1;x2;d", "рост;вес;класс")
            ))
            .0
            .into(),
        encoding_rs::WINDOWS_1250
            .encode(&worded("mały", "średni").replace("x1;x2;d", "długość;szerokość;wielkość"))
            .0
            .into(),
        std::fs::read(lab.path("plane.xlsx")).unwrap(),
    ];
    let mut said = String::new();
    for bytes in spellings {
        lab.write("saved.dat", &bytes);
        said += &lab.run("dataset = 'saved.dat'\ncontrol = 'saved.dat'", "--set figures=[]").stderr;
        assert_eq!(
            lab.rows("out/summary.csv").remove(0).of_training(),
            expected,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
        assert_eq!(lab.ok("predict out/main/model.toml --file saved.dat").stdout.lines().count(), 11);
    }
    assert_eq!(said.matches("10 samples with 2 inputs. 2 classes").count(), 12);
    assert_has(
        &said,
        &[
            "No (6 samples) and YES (4)",
            "простужен (4)",
            "średni (4)",
            "Line 1 was taken for a title",
            "numbers the rows",
            "“Данные”",
        ],
    );
}

#[test]
fn a_broken_table_is_refused_with_its_line_column_and_key() {
    let cases: [(&str, &[&str]); 13] = [
        ("a,b,d\n1,2,0\n3,,1\n5,6,1\n", &["t.csv:3:3", "column 2 (`b`) is empty", "`inputs`"]),
        ("1,2,0\n3,4\n5,6,1\n7,8,1\n", &["t.csv:2", "column 3 is empty", "`separator`"]),
        ("1 2 0\n3 4 1 9\n5 6 1\n7 8 1\n", &["t.csv:2:7", "one too many"]),
        ("1,2,0\nNaN,4,1\n5,6,1\n", &["t.csv:2:1", "column 1"]),
        ("1;2;0\n#Н/Д;4;1\n5;6;1\n", &["t.csv:2:1", "#Н/Д"]),
        ("town,x,d\nA,1,0\nB,2,1\nC,4,1\nA,3,0\n", &["t.csv:2:1", "column 1 (`town`) holds text", "`inputs = [2]`"]),
        ("1,2,0\n3,4,0\n", &["one class `0`", "`target`"]),
        ("l.5,2,0\n3,4,1\n5,6,1\n", &["t.csv:1:1", "`l.5`"]),
        ("1,2,0\n3,4,l\n5,6,1\n7,8,0\n", &["t.csv:2:5", "among numbers", "task"]),
        ("x,y,d\n0,25,0,67,0\n0,4,0,73,1\n", &["t.csv:1", "3 names", "decimal commas"]),
        ("0.5;1,234;0\n1.5;2,5;1\n", &["t.csv:1:5", "thousands", "`decimal"]),
        ("1,2,\"a\n3,4,b\n5,6,a\n7,8,\"b\"\n9,9,b\n8,8,a\n", &["t.csv:1", "quotation mark"]),
        ("9\n1 2 0\n3 4 1\n5 6 1\n", &["t.csv:1", "`skip`"]),
    ];
    let lab = Lab::new();
    for (table, parts) in cases {
        lab.write("t.csv", table);
        assert_has(&lab.refusal("dataset = 't.csv'"), parts);
    }
    assert_has(&lab.refusal("dataset = { file = 'plane.xlsx', sheet = 'Dates' }"), &["plane.xlsx:3", "is a date"]);
    for bytes in [&b""[..], b"# only a note\n", b"\x00\x01\x02", b"PK\x03\x04broken"] {
        lab.write("t.csv", bytes);
        assert_has(&lab.refusal("dataset = 't.csv'"), &["t.csv"]);
    }
}

#[test]
fn the_keys_that_a_message_names_settle_it() {
    let lab = Lab::new();
    let expected = lab.train("dataset = [[1234, 0.5, 0], [2500, 1.5, 1]]");
    let cases = [
        ("1,234;0.5;0\n2,500;1.5;1\n", "decimal = '.'"),
        ("2\n1234 0.5 0\n2500 1.5 1\n", "skip = 1"),
        ("1,2,3\n1234,0.5,0\n2500,1.5,1\n", "header = true"),
        ("kind,who,b,a\n0,ann,0.5,1234\n1,bob,1.5,2500\n", "target = 1, inputs = ['A', 3]"),
    ];
    for (table, keys) in cases {
        lab.write("t.csv", table);
        assert_eq!(lab.train(&format!("dataset = {{ file = 't.csv', {keys} }}")), expected, "{keys}");
    }
}

#[test]
fn data_past_a_limit_is_refused() {
    let lab = Lab::new();
    lab.write("wide.csv", format!("{0}0\n{0}1\n", "1,".repeat(5000)));
    assert_has(&lab.refusal("dataset = 'wide.csv'"), &["5000 inputs", "4096"]);
    lab.write("many.csv", (0..300).map(|k| format!("{k},class{k}\n")).collect::<String>());
    assert_has(&lab.refusal("dataset = 'many.csv'"), &["256 classes"]);
    std::fs::File::create(lab.path("huge.csv")).unwrap().set_len((1 << 30) + 1).unwrap();
    assert_has(&lab.refusal("dataset = 'huge.csv'"), &["1024 MiB"]);
    assert_has(&lab.refusal("dataset = '.'"), &["is not a file"]);
    assert_has(&lab.refusal("dataset = { function = 'x1', count = 1e12 }"), &["10000000"]);
}

#[test]
fn an_ambiguous_table_is_refused_with_a_line_for_each_reading() {
    let lab = Lab::new();
    let first = |line: &str| line.rsplit_once(',').map(|(inputs, class)| format!("{class},{inputs}\n"));
    lab.write("t.csv", lab.read("plane.csv").lines().skip(1).filter_map(first).collect::<String>());
    assert_has(&lab.refusal("dataset = 't.csv'"), &["t.csv can be read in two ways", "target = 1  #", "target = 3  #"]);
    assert_eq!(lab.train("[dataset]\nfile = 't.csv'\ntarget = 1"), lab.train("dataset = 'plane.csv'"));
}

#[test]
fn how_a_table_was_read_is_said_in_each_language() {
    let lab = Lab::new();
    let table = "№;x;smoker;a;b;c\n1;0,5;no;1;0;0\n2;1,5;yes;0;1;0\n3;2,5;no;0;0;1\n4;0,7;yes;1;0;0\n5;1,7;no;0;1;0\n";
    lab.write("t.csv", encoding_rs::WINDOWS_1251.encode(table).0);
    let said = |lang: &str| lab.run("dataset = 't.csv'\nfigures = []", &format!("--lang {lang}")).stderr;
    assert_has(&said("ru"), &["5 примеров, 2 входа", "Столбец 1 («№») нумерует строки", "windows-1251"]);
    assert_has(&said("pl"), &["5 wzorców, 2 wejścia", "po jednej na klasę"]);
    assert_has(
        &said("en"),
        &[
            "3 classes: a (2 samples), b (2) and c (1)",
            "In column 3 (“smoker”), “no” is 0 and “yes” is 1",
            "Columns 4 (“a”), 5",
        ],
    );
    assert_eq!(lab.ok("predict out/main 1,5 yes").stdout, lab.ok("predict out/main 1.5 1").stdout);
    assert_eq!(lab.ok("predict out/main --file t.csv").stdout.lines().count(), 6);
}

#[test]
fn a_report_from_a_folder_of_glyphs_verifies_without_it() {
    let lab = Lab::new();
    for (path, glyph) in [("l1.txt", "X\nX\nXXX"), ("t/one.pbm", "P1 3 3 111010010"), ("l/one.pbm", "P1 3 3 100100110")]
    {
        lab.write(&format!("letters/{path}"), glyph);
    }
    assert_has(&lab.run("dataset.glyphs = 'letters'\nfigures = []", "").stderr, &["l (2 samples) and t (1)"]);
    assert!(lab.ok("predict out/main --file letters/t/one.pbm").stdout.ends_with(",t\n"));
    std::fs::remove_dir_all(lab.path("letters")).unwrap();
    lab.ok("verify out");
}

#[test]
fn several_two_valued_targets_have_a_neuron_each() {
    let lab = Lab::new();
    lab.write("t.csv", "p,q,and,or\n0,0,0,0\n0,1,0,1\n1,0,0,1\n1,1,1,1\n");
    let spec = |keys: &str| {
        format!("neuron = 'perceptron'\ninit = [0, 0]\ndataset = {{ file = 't.csv', inputs = [1, 2], {keys} }}\n")
    };
    let alone = ["and", "or"].map(|gate| lab.train(&spec(&format!("target = '{gate}'"))));
    lab.run(&(spec("target = [3, 4]") + "control = 't.csv'"), "");
    let both = lab.rows("out/summary.csv").remove(0);
    assert_eq!(both.ending(), ("converged", "0"));
    assert_eq!([both.text("final_w1_and"), both.text("final_w1_or")], alone.each_ref().map(|row| row.text("final_w1")));
    assert_eq!(lab.ok("predict out/main 0 1").stdout, "p,q,y_and,y_or,class\n0,1,0,1,\"(0, 1)\"\n");
    assert!(lab.rows("out/main/control.csv").iter().all(|row| row.text("class") == row.text("target")));
}

#[test]
fn several_continuous_targets_have_a_neuron_each() {
    let lab = Lab::new();
    // d1 = 1 + 2·x1 − x2 and d2 = 100·x2
    lab.write("t.csv", "x1,x2,d1,d2\n0,0,1,0\n1,0,3,0\n0,1,0,100\n2,3,2,300\n4,1,8,100\n");
    lab.run("neuron = 'linear'\neps = 1e-9\ndataset = 't.csv'\ncontrol = 't.csv'", "");
    let answer = crate::support::rows(&lab.ok("predict out/main 3 2").stdout).remove(0);
    answer.assert_near("y_d1", 5.0, 1e-4);
    answer.assert_near("y_d2", 200.0, 1e-4);
    assert_eq!(lab.rows("out/main/control.csv")[3].text("target_d2"), "300");
    assert_has(&lab.refusal("neuron = 'perceptron'\ndataset = 't.csv'"), &["two values each"]);
}
