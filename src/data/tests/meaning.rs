//! Each rule about what a column means, on a table of its kind.

use super::support::*;
use crate::data::interpret::Purpose;
use crate::data::{DatasetCache, Learner, ReadingNote};

const BITS: [&str; 2] = ["0", "1"];
const FRUIT: [&str; 2] = ["apple", "lemon"];

#[test]
fn clear_evidence_is_followed_and_noted() {
    let cases = [
        ("", "{k} {a} {b} {d}\n", BITS, "RowNumbers"),
        ("\"a\" \"b\" \"d\"\n", "\"{k}\" {a} {b} {d}\n", BITS, "RowNumbers"),
        ("\"a\" \"b\" \"d\"\n", "\"car {k}\" {a} {b} {d}\n", BITS, "Identifiers"),
        ("n,a,b,d\n", "{k},{a},{b},{d}\n", BITS, "RowNumbers"),
        ("a,sample_id,b,d\n", "{a},7{k}1,{b},{d}\n", BITS, "Identifiers"),
        ("a,b,kind,id\n", "{a},{b},{d},{k}\n", FRUIT, "RowNumbers"),
        ("", "s{k},{a},{b},{d}\n", BITS, "Identifiers"),
        ("", "{a} {b} {d} #{k}\n", BITS, "Identifiers"),
        ("", "-1 {a} {b} {d}\n", BITS, "Bias"),
        ("", "{a} {b} 1 {d}\n", BITS, "Bias"),
        ("a,b,d,note\n", "{a},{b},{d},checked\n", BITS, "Remarks"),
        ("a,b,kind,note\n", "{a},{b},{d},\n", FRUIT, "Remarks"),
        ("", "{d},{a},{b}\n", FRUIT, "Target"),
        ("", "{k},{d},{a},{b}\n", FRUIT, "Target"),
        ("class,a,b\n", "{d},{a},{b}\n", BITS, "Target"),
        ("y,x1,x2\n", "{d},{a},{b}\n", BITS, "Target"),
        ("6 2 1\n", "{a} {b} {d}\n", BITS, "Counted"),
        ("0,1,2\n", "{a},{b},{d}\n", BITS, "SkippedLines"),
        (",0,1,2\n", "{k},{a},{b},{d}\n", BITS, "RowNumbers"),
        ("label,c,d\n", "{d},{a},{b}\n", BITS, "Target"),
        ("6\n", "{a} {b} {d}\n", BITS, "Counted"),
        ("2 6\n", "{a} {b} {d}\n", BITS, "Counted"),
    ];
    for (top, row, classes, note) in cases {
        let text = top.to_owned() + &each_point(row, classes);
        assert_eq!(outcome(read(&text, "")), expected("{a} {b}>{d}", classes), "{text}");
        assert!(format!("{:?}", read(&text, "").unwrap().notes).contains(note), "{text}");
    }
}

#[test]
fn ordinary_tables_pass_without_a_word() {
    let cases = [
        ("1,0\n2,0\n3,0\n4,1\n5,1\n6,1\n", "1>0|2>0|3>0|4>1|5>1|6>1"),
        ("1,2.5\n2,4.5\n3,6.25\n4,8.5\n", "1>2.5|2>4.5|3>6.25|4>8.5"),
        ("0 0 0\n0 1 1\n1 0 1\n1 1 0\n", "0 0>0|0 1>1|1 0>1|1 1>0"),
        ("0 0 1\n0 1 0\n1 0 1\n1 1 0\n", "0 0>1|0 1>0|1 0>1|1 1>0"),
        ("smoker,age,cost\n0,31,1.5\n1,45,7.25\n0,52,2.5\n1,28,6.5\n", "0 31>1.5|1 45>7.25|0 52>2.5|1 28>6.5"),
        ("0 0 3\n1 0 1\n0 1 3.5\n1 1 0.5\n", "0 0>3|1 0>1|0 1>3.5|1 1>0.5"),
        ("a,b,c,d,e\n1,2,3,0,1\n5,1,2,0,0\n2,2,7,1,1\n4,0,1,1,0\n", "1 2 3 0>1|5 1 2 0>0|2 2 7 1>1|4 0 1 1>0"),
        ("x,y,z\n0,0,3\n1,0,1\n0,1,3.5\n1,1,0.5\n", "0 0>3|1 0>1|0 1>3.5|1 1>0.5"),
        ("1,2.5\n2,4.5\n\n3,6.25\n4,8.5\n", "1>2.5|2>4.5|3>6.25|4>8.5"),
    ];
    for (text, samples) in cases {
        assert_eq!(outcome(read(text, "")), samples);
        assert_eq!(read(text, "").unwrap().notes, [], "{text}");
    }
}

#[test]
fn two_plausible_readings_are_each_given_their_line() {
    let cases = [
        ("{d},{a},{b}\n", BITS, ["{a} {b}>{d}", "{d} {a}>{b}"]),
        ("{k},{a},{b}\n", BITS, ["{a}>{b}", "{k} {a}>{b}"]),
        ("{a},{b},{d},{d}\n", BITS, ["{a} {b}>{d}", "{a} {b} {d}>{d}"]),
        ("200{k},{a},{b},{d}\n", BITS, ["{a} {b}>{d}", "200{k} {a} {b}>{d}"]),
    ];
    for (row, classes, readings) in cases {
        assert_eq!(both_readings(&each_point(row, classes)), readings.map(|pattern| expected(pattern, classes)));
    }
    let headed = both_readings(&format!("d,x,y\n{}", each_point("{d},{a},{b}\n", BITS)));
    assert_eq!(headed[0], expected("{a} {b}>{d}", BITS));
    assert_eq!(both_readings("A,0,1,1\nB,1,1,0\nC,1,0,0\n"), ["0 1 1>A|1 1 0>B|1 0 0>C", "0 1>1|1 1>0|1 0>0"]);
    let with_gaps: String = [1, 2, 4, 5, 6, 7, 8, 9].map(|k| format!("{k} {k}.5 {}\n", k / 6)).concat();
    assert!(both_readings(&with_gaps)[0].starts_with("1.5>0|2.5>0|4.5>0"));
    let miscounted = both_readings(&format!("7 2 1\n{}", each_point("{a} {b} {d}\n", BITS)));
    assert_eq!(miscounted[0], expected("{a} {b}>{d}", BITS));
    let one_hot_first = both_readings(&each_point("{d},{a},{b}\n", ["1,0", "0,1"]));
    assert_eq!(one_hot_first, [expected("{a} {b}>{d}", ["1", "2"]), expected("{d} {a}>{b}", ["1 0", "0 1"])]);
    assert_eq!(
        both_readings("4 2 1\n1 3 0\n2 4 0\n5 1 1\n6 2 1\n"),
        ["1 3>0|2 4>0|5 1>1|6 2>1", "4 2>1|1 3>0|2 4>0|5 1>1|6 2>1"]
    );
}

#[test]
fn several_target_columns_are_classes_or_outputs() {
    let three = "0.5,2,1,-1,-1\n1.5,3,-1,1,-1\n2.5,1,-1,-1,1\n0.25,2,1,-1,-1\n1.75,4,-1,1,-1\n";
    assert_eq!(outcome(read(three, "")), "0.5 2>1|1.5 3>2|2.5 1>3|0.25 2>1|1.75 4>2");
    let named = format!("a,b,red,green,blue\n{}", three.replace("-1", "0"));
    assert_eq!(outcome(read(&named, "")), "0.5 2>red|1.5 3>green|2.5 1>blue|0.25 2>red|1.75 4>green");
    let gates = "0,0,0,0\n0,1,0,1\n1,0,0,1\n1,1,1,1\n";
    for (top, keys) in [("", "target = [3, 4]"), ("x1,x2,d1,d2\n", "")] {
        assert_eq!(outcome(read(top.to_owned() + gates, keys)), "0 0>0 0|0 1>0 1|1 0>0 1|1 1>1 1");
    }
}

#[test]
fn classes_may_be_blocks_or_files() {
    let [first, second] = ["0.5 2.5\n1.25 2.75\n0.75 3.5\n", "3.5 0.25\n2.25 1.5\n4.5 0.75\n"];
    let numbered = expected("{a} {b}>{d}", ["1", "2"]);
    assert_eq!(outcome(read(format!("# one\n{first}\n\n# two\n{second}\n\n"), "")), numbered);
    assert_eq!(both_readings(&format!("{first}\n{second}")), [numbered, expected("{a}>{b}", BITS)]);

    let both = "file = ['data/cat.txt', 'dog.txt']";
    let files = [("data/cat.txt", first), ("dog.txt", second)];
    assert_eq!(outcome(read_files(&files, both)), expected("{a} {b}>{d}", ["cat", "dog"]));
    assert_eq!(outcome(read_files(&files, &format!("{both}\ntarget = 2"))), expected("{a}>{b}", BITS));
    let joined = [("data/cat.txt", "a,b,d\n1,2,0\n3,4,1\n"), ("dog.txt", "b,a,d\n6,5,1\n8,x,0\n7,7,0\n")];
    assert!(outcome(read_files(&joined, both)).contains("dog.txt:3:3"));
    let joined = [joined[0], ("dog.txt", "b,a,d\n6,5,1\n8,7,0\n")];
    assert_eq!(outcome(read_files(&joined, both)), "1 2>0|3 4>1|5 6>1|7 8>0");
}

#[test]
fn samples_may_be_columns() {
    let row = |pattern: &str| each_point(&format!(",{pattern}"), BITS);
    let named = format!("x1{}\nx2{}\nd{}\n", row("{a}"), row("{b}"), row("{d}"));
    assert_eq!(outcome(read(&named, "")), expected("{a} {b}>{d}", BITS));
    let bare = [row("{a}"), row("{b}"), row("{d}")].map(|line| line[1..].to_owned()).join("\n");
    assert_eq!(both_readings(&bare)[0], expected("{a} {b}>{d}", BITS));
    assert!(outcome(read("0 1 1\n1 0 1\n".repeat(5), "transpose = true")).contains("target = false"));
    assert_eq!(outcome(read("0 1 1\n1 0 1\n", "transpose = true\ntarget = false")), "0 1>|1 0>|1 1>");
}

#[test]
fn targets_may_have_a_file_of_their_own() {
    let inputs = each_point("{a};{b}\n", BITS);
    let with = |targets: &str| outcome(read_files(&[("x", &*inputs), ("y", targets)], "file = 'x'\ntarget_file = 'y'"));
    let big = ["big apple", "lemon"];
    for (top, row, written, classes) in [
        ("", "{d}\n", BITS, BITS),
        ("", "{d} ", BITS, BITS),
        ("", "{d},", FRUIT, FRUIT),
        ("kind\n", "{d}\n", big, big),
        ("id,kind\n", "{k},{d}\n", FRUIT, FRUIT),
        ("", "{d}\n", ["1,0", "0,1"], ["1", "2"]),
        ("", "{d}\n", ["2,5", "7,25"], ["2.5", "7.25"]),
    ] {
        assert_eq!(with(&(top.to_owned() + &each_point(row, written))), expected("{a} {b}>{d}", classes), "{row}");
    }
    assert!(with("0\n0\n0\n0\n1\n1\n1\n").contains("y has 7 rows, and the data has 6 samples"));
}

#[test]
fn two_words_are_an_input() {
    let table = |[low, high]: [&str; 2]| format!("a,b,d\n1.5,{high},0\n2.5,{low},0\n3.5,{high},1\n4.5,{low},1\n");
    for pair in [["no", "Yes"], ["нет", "да"], ["female", "male"]] {
        assert_eq!(outcome(read(table(pair), "")), "1.5 1>0|2.5 0>0|3.5 1>1|4.5 0>1");
    }
    let logic = "p,q,and\nfalse,false,false\nfalse,true,false\ntrue,false,false\ntrue,true,true\n";
    assert_eq!(outcome(read(logic, "")), "0 0>false|0 1>false|1 0>false|1 1>true");
}

#[test]
fn missing_cells_and_totals_are_not_samples() {
    let text = "a,b,note,d\n1,2,,0\n3,,x,1\n5,6,y,NA\n7,8,z,1\n";
    assert!(outcome(read(text, "inputs = [1, 2]")).contains("missing = \"drop\""));
    let dropped = read(text, "inputs = [1, 2]\nmissing = 'drop'").unwrap();
    assert_eq!((&*shown(&dropped), &dropped.notes[..]), ("1 2>0|7 8>1", &[ReadingNote::DroppedRows(2)][..]));
    assert_eq!(outcome(read("id,a,d\n1,2,0.5\n2,4,1.5\n3,5,2\nTotal,11,4\n", "")), "2>0.5|4>1.5|5>2");
}

#[test]
fn equal_samples_of_different_classes_are_noted() {
    let notes = read("5,5,0\n1,2,0\n5,5,0\n1,2,1\n1,2,0\n7,1,1\n", "").unwrap().notes;
    assert_eq!(notes, [ReadingNote::Contradictions { count: 3, example: [2, 4] }]);
}

#[test]
fn a_neuron_without_a_bias_keeps_the_constant_column() {
    let inputs = in_memory(&[("t", each_point("1 {a} {d}\n", BITS))]);
    let purpose = Purpose::Training(Learner { has_bias: false, ..TAUGHT });
    assert_eq!(outcome(DatasetCache::new(&inputs).read(&recipe("file = 't'"), &purpose)), expected("1 {a}>{d}", BITS));
}

#[test]
fn control_points_are_matched_to_the_training_columns() {
    let ask = |training: &str, control: &str| {
        let purpose = Purpose::Questions(read(training, "").unwrap().schema.into());
        outcome(DatasetCache::new(&in_memory(&[("c", control)])).read(&recipe("file = 'c'"), &purpose))
    };
    let numbered = each_point("{k} {a} {b} {d}\n", BITS);
    for (row, samples) in [("{k} {a} {b}\n", "{a} {b}>"), ("{a} {b} {d}\n", "{a} {b}>{d}"), ("{a} {b}\n", "{a} {b}>")] {
        assert_eq!(ask(&numbered, &each_point(row, BITS)), expected(samples, BITS), "{row}");
    }
    let plain = each_point("{a} {b} {d}\n", BITS);
    assert_eq!(ask(&plain, &numbered), expected("{a} {b}>{d}", BITS));
    assert!(ask(&plain, &each_point("{k} {a} {b}\n", BITS)).contains("may number the rows"));

    let worded = "a,pet,d\n1.5,cat,0\n2.5,dog,0\n3.5,cat,1\n";
    assert_eq!(ask(worded, "pet,a\nDog,1\ndog,2\n"), "1 1>|2 1>");
    assert!(ask(worded, "a,pet\n1,dog\n2,fox\n").contains("neither `cat` nor `dog`"));
    let one_hot = "a,p,q,r\n.5,1,0,0\n1.5,0,1,0\n2.5,0,0,1\n.7,1,0,0\n1.7,0,1,0\n";
    assert_eq!(ask(one_hot, "a,r,q,p\n7,1,0,0\n8,0,0,1\n"), "7>r|8>p");
}
