//! The same cells come out of every format.

use super::support::*;
use crate::base::error::Problem;
use crate::base::property::{fuzz, holds, refused};
use crate::data::csv_text::escaped;
use crate::data::interpret::Purpose;
use crate::data::{DatasetCache, ReadingNote, same_label};

const BITS: [&str; 2] = ["0", "1"];

#[test]
fn other_programs_formats_give_the_same_samples() {
    let arff =
        "% points\n@RELATION p\n@attribute 'first one' numeric\n@attribute b real\n@attribute d {0,1}\n\n@DATA\n";
    let cases = [
        (arff, "{a}, {b},'{d}' % note\n", ""),
        (arff, "{0 {a}, 1 {b}, 2 {d}}\n", ""),
        ("", "{d} 1:{a} 2:{b} # note\n", ""),
        ("6 2 1\n", "{a} {b}\n{d}\n", ""),
        (
            "# Points\n\nSix, in 2 classes:\n\n| a | b | d |\n|--:|:-:|---|\n",
            "| {a} | {b} | **{d}** |\n",
            "\nThat is all.\n",
        ),
        ("Here:\n```csv\na,b,d\n", "{a},{b},{d}\n", "```\n"),
        ("", "{a}|{b}|{d}\n", ""),
        ("#define N 6\nconst int M = 3;\nfloat data[N][3] = { /* a, b */\n", "  { {a}f, {b}f, {d} }, // {k}\n", "};\n"),
        ("double[][] data = new double[][] {", "{ {a}, {b}, {d} },", "};"),
        ("import numpy as np\ndata = np.array([", "[{a}, {b}, {d}],\n", "], dtype=float)\n"),
        ("data = [\n", "  ([{a}, {b}], {d}),  # {k}\n", "]\n"),
        ("[", "[{a}  {b} {d}.]\n ", "]"),
        ("% points\nD = [", "{a} {b} {d};", "];\n"),
        ("D = [\n", "{a}, {b}, {d}\n", "]\n"),
        ("", "({a}, {b}, {d}),\n", ""),
        ("X = [", "[{a}, {b}], ", "]\ny = [0, 0, 0, 1, 1, 1]\n"),
        ("mass (kg),size [m],d\n", "{a},{b},{d}\n", ""),
    ];
    for (top, row, end) in cases {
        let text = [top, &each_point(row, BITS), end].concat();
        assert_eq!(outcome(read(&text, "")), expected("{a} {b}>{d}", BITS), "{text}");
    }
    assert_eq!(read(format!("{arff}1,2,0\n3,4,1\n"), "").unwrap().schema.inputs, ["first one", "b"]);
    assert_eq!(outcome(read("-1 2:5\n+1 1:3 3:7\n", "")), "0 5 0>-1|3 0 7>1");
    assert_eq!(outcome(read("P = [0 0 1 1; 0 1 0 1];\nT = [0 0 0 1];", "")), "0 0>0|0 1>0|1 0>0|1 1>1");
    assert_eq!(outcome(read("2 1 2\n5\n1 0\n7\n0 1\n", "")), "5>1|7>2");
}

#[test]
fn a_few_lines_do_not_make_a_decimal_comma_the_separator() {
    let text = "s0 1,5 -2,5 cat\ns1 2,5 -1,5 cat\ns2 3,5 -4,5 dog\ns3 4,5 -3,5 dog\ns4 6,25 125,5 dog\n";
    assert_eq!(outcome(read(text, "")), "1.5 -2.5>cat|2.5 -1.5>cat|3.5 -4.5>dog|4.5 -3.5>dog|6.25 125.5>dog");
    assert_eq!(outcome(read("Variant 7\n\nx1 d\n0,5 no\n1,5 yes\n", "")), "0.5>no|1.5>yes");
}

#[test]
fn a_mistake_in_another_format_is_shown_on_its_line() {
    for (text, place) in [
        ("@relation r\n@attribute a real\n@attribute d real\n@data\n1,0\n\n?,1\n3,1\n", "t.csv:7"),
        ("@relation r\n@attribute a real\n@attribute d real\n@data\n1,0\n1,2,3\n", "t.csv:6"),
        ("1 1:2\n0 1:3 x\n", "t.csv:2:7"),
        ("3 2 1\n1 2\n0\n3 4\n1\n", "t.csv:1"),
        ("a = [\n [1, 2, 0],\n [3, 4, 1],\n [5, 1],\n [6, 7, 1]]", "t.csv:4"),
        ("a = [[1, 2], [3, 4]]\nb = [[5, 6], [7, 8]]", "two arrays"),
    ] {
        let message = outcome(read(text, ""));
        assert!(message.contains(place), "{message}");
    }
}

#[test]
fn a_label_is_not_cut_at_a_hash_or_a_line_break() {
    for (row, written, classes) in [
        ("{a},{b},{d} # note\n", ["\"lot # 1\"", "\"lot # 2\""], ["lot # 1", "lot # 2"]),
        ("{a} {b} {d}\n", ["\"# a\"", "\"# b\""], ["# a", "# b"]),
        ("{a} {b} {d}\n", ["#1", "#2"], ["#1", "#2"]),
        ("{d},{a},{b}\n", ["#1", "#2"], ["#1", "#2"]),
        ("{d},{a},{b}\n", ["#1", "other"], ["#1", "other"]),
        ("{a},{b},{d}\r\n", ["\"small\r\nfruit\"", "\"large\nfruit\""], ["small fruit", "large fruit"]),
    ] {
        assert_eq!(outcome(read(each_point(row, written), "")), expected("{a} {b}>{d}", classes), "{row}");
    }
    assert_eq!(outcome(read("1,2,0\n#3,4,0\n5,6,1\n", "")), "1 2>0|5 6>1");
}

#[test]
fn one_label_typed_in_several_ways_is_one_class() {
    let data = read("1,café\n3,cafe\u{301}\n2,CAFÉ.\n7,ｃａｆé\n9,café\n5,tea\n", "").unwrap();
    assert_eq!(data.targets[0].words, ["café", "tea"]);
}

#[test]
fn the_labels_that_we_write_read_back() {
    holds(500, "[-+=@#;,\"a'][-+=@#;,\"a' ]{0,4}[a+-]|[-+]", |label| {
        let cell = String::from_utf8(escaped(&label)).unwrap();
        let data = read(format!("x,class\n1.5,{cell}\n2.5,zz\n3.5,{cell}\n4.5,zz\n"), "separator = ','").unwrap();
        let found = data.targets[0].name_of(data.targets[0].values[0]);
        // An apostrophe of the label's own, before a sign, cannot be told from a guard.
        assert!(
            same_label(&found.replace('\'', ""), &label.replace('\'', "")) && found.len() <= label.len(),
            "{found}"
        );
    });
    assert_eq!([escaped("+"), escaped("-"), escaped("=a")], [&b"+"[..], b"-", b"'=a"]);
}

#[test]
fn the_language_or_a_key_settles_a_short_legacy_text() {
    let bytes = encoding_rs::WINDOWS_1251.encode("№;x;вид\n1;0,5;да\n2;1,5;нет\n").0;
    let mut inputs = in_memory(&[("t", &bytes)]);
    inputs.region = Some("ru");
    let hinted = DatasetCache::new(&inputs).read(&recipe("file = 't'"), &Purpose::Training(TAUGHT)).unwrap();
    assert_eq!((&*shown(&hinted), &hinted.notes[0]), ("0.5>да|1.5>нет", &ReadingNote::Encoding("windows-1251")));
    let koi = encoding_rs::KOI8_R.encode("0,5;я\n1,5;ю\n").0;
    assert_eq!(outcome(read(koi, "encoding = 'koi8-r'")), "0.5>я|1.5>ю");
}

#[test]
fn workbooks_of_every_kind_are_read() {
    let open = |name: &str, keys: &str| {
        let bytes = std::fs::read(format!("{}/tests/workbooks/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        read(bytes, keys)
    };
    let samples = expected("{a} {b}>{d}", BITS);
    for (name, keys) in
        [("points.xls", ""), ("points.ods", ""), ("sheets.xlsx", ""), ("sheets.xlsx", "sheet = 'pasted'")]
    {
        assert_eq!(outcome(open(name, keys)), samples, "{name} {keys}");
    }
    assert_eq!(outcome(open("sheets.xlsx", "sheet = 'hidden'")), "9>0|8>1");
    let merged = open("sheets.xlsx", "sheet = 'merged'").unwrap();
    assert_eq!(shown(&merged), expected("{a} {b}>{d}", ["apple", "lemon"]));
    assert_eq!((merged.schema.inputs, merged.schema.target), (vec!["a".into(), "b".into()], Some("kind".into())));
    assert_eq!(outcome(open("sheets.xlsx", "sheet = 'truth'")), "0 0>false|0 1>false|1 0>false|1 1>true");
    let message = outcome(open("sheets.xlsx", "sheet = 'formulas'"));
    assert!(message.contains("column 3 (`result`) has no stored value") && message.contains("t.csv:2"), "{message}");
}

#[test]
fn a_big_table_is_whole_whichever_way_its_pieces_are_read() {
    for two_lines in ["odd", "\"o\ndd\""] {
        let line = |k: usize| match (k % 20_011, k % 2) {
            (7, _) => format!("# note\n\n{k}, 0.5 ,even\n"),
            (9, _) => format!("\"{k}\",0.5,even\r\n"),
            (_, 0) => format!("{k},0.5,even\n"),
            _ => format!("{k},0.5,{two_lines}\n"),
        };
        let data = read((0..150_000).map(line).collect::<String>(), "inputs = [1, 2]").unwrap();
        let is_odd = |k: usize| k % 2 == 1 && ![7, 9].contains(&(k % 20_011));
        assert!(data.rows().enumerate().all(|(k, row)| row == [k as f64, 0.5]));
        assert!(data.targets[0].values.iter().copied().eq((0..150_000).map(|k| f64::from(is_odd(k)))));
        assert_eq!(data.notes, [ReadingNote::Comments(8)]);
    }
}

#[test]
fn fuzz_tables() {
    let samples = &[
        "x1,x2,d\n0.25,0.67,0\n0.4,0.73,1\n0.57,0.36,0\n",
        "Вариант 7\n№;x;y;класс\n1;0,25;−1 234,5;Да;\n2;1E-3;,5;нет;\r\n",
        "# note\n5,1 \t 3,5   Iris-setosa\n4,9\t3,0  Iris virginica\n",
        "\"a\",\"b c\",\"d\"\n\"0,5\",1.,\"x \"\"y\"\"\"\n1,2,z\n",
        "sep=;\n#;x;d\n1;2;0\n2;3;1\n",
        "1 .5 1 0 0\n2 .7 0 1 0\n3 .1 0 0 1\n4 .2 1 0 0\n\n\n5 .9 0 1 0\n",
        "@relation r\n@attribute a real\n@attribute d {x,y}\n@data\n1,x\n{0 2, 1 y}\n",
        "1 1:2 3:4\n-1 2:5\n",
        "2 2 1\n1 2\n0\n3 4\n1\n",
        "|a|d|\n|--|--|\n|1|0|\n|2|1|\n",
        "X = [[1, 2], [3, 4]]'\ny = [0; 1]\n",
        "x1,1,2,3\nx2,no,yes,no\nd,0,1,1\n",
    ];
    for keys in ["", "transpose = true\nmissing = 'drop'", "target_file = 't.csv'"] {
        fuzz(samples, 3000, |text| match read(text, keys) {
            Ok(data) => {
                assert!(data.count() > 0 && data.x.iter().all(|x| x.is_finite()));
                assert!(data.targets.iter().all(|labels| labels.values.len() == data.count()));
                true
            }
            Err(failure) => refused(&Problem::from(failure)),
        });
    }
}
