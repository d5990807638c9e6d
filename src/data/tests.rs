use super::table::{Dialect, Table};
use super::*;
use crate::base::error::Problem;
use crate::base::mutation::{fuzz, refused};
use crate::base::random::{Random, Stream};

fn read(bytes: &[u8]) -> Result<table::Rows, Problem> {
    let table = Table::open("t.csv", bytes, &Dialect::default())?;
    table.read(&table.choices().select(None, None, true)?, false)
}

#[test]
fn any_table_reads_back_however_it_is_spelled() {
    let mut random = Random::new(3, Stream::Analysis);
    for _ in 0..3000 {
        let (rows, inputs) = (2 + random.below(12), 1 + random.below(5));
        let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
        let (separator, ending, trailing) = (
            pick(&[",", ";", "\t", " ", "   ", ", ", " ; "]),
            pick(&["\n", "\r\n", "\r", "\n\n"]),
            pick(&["", "", "+"]),
        );
        let (mark, minus) = (if separator.contains(',') { "." } else { pick(&[".", ","]) }, pick(&["-", "−"]));
        let (top, has_header, words) = (
            pick(&["", "", "# a note\n", "My data\n", "Вариант 7\n\n"]),
            pick(&["", "+"]) == "+",
            pick(&["", "+"]) == "+",
        );
        let x: Vec<_> = (0..rows * inputs).map(|_| (random.normal() * 300.0).round() / 100.0).collect();
        let line =
            |cells: Vec<String>| cells.join(separator) + if trailing.is_empty() { "" } else { separator } + ending;
        let mut text = top.to_owned();
        // Without a header, `Вариант 7` above two spaced columns is a row with a word in it.
        if has_header || top.starts_with('В') {
            text += &line((1..=inputs).map(|j| format!("x{j}")).chain(["class".into()]).collect());
        }
        for (k, row) in x.chunks(inputs).enumerate() {
            let label = if words { ["no", "yes"][k % 2].into() } else { (k % 2).to_string() };
            text += &line(
                row.iter().map(|x| x.to_string().replace('.', mark).replace('-', minus)).chain([label]).collect(),
            );
        }
        let found = read(text.as_bytes()).unwrap_or_else(|problem| panic!("{text:?}\n{problem}"));
        assert_eq!(found.x, x, "{text:?}");
        assert_eq!(found.labels.unwrap().values, (0..rows).map(|k| (k % 2) as f64).collect::<Vec<_>>(), "{text:?}");
    }
}

#[test]
fn a_big_table_is_whole_whichever_way_its_pieces_are_read() {
    let line = |k: usize| match k % 20_011 {
        7 => format!("# note\n\n{k}, 0.5 ,{}\n", k % 2),
        9 => format!("\"{k}\",0.5,{}\r\n", k % 2),
        _ => format!("{k},0.5,{}\n", k % 2),
    };
    let found = read((0..150_000).map(line).collect::<String>().as_bytes()).unwrap();
    assert!(found.x.chunks(2).enumerate().all(|(k, row)| row == [k as f64, 0.5]));
    assert_eq!((found.x.len(), found.labels.unwrap().values.len(), found.comments), (300_000, 150_000, 8));
}

#[test]
fn fuzz_tables() {
    let samples = [
        "x1,x2,d\n0.25,0.67,0\n0.4,0.73,1\n0.57,0.36,0\n",
        "Вариант 7\n№;x;y;класс\n1;0,25;−1 234,5;Да;\n2;1E-3;,5;нет;\r\n",
        "# note\n5,1 \t 3,5   Iris-setosa\n4,9\t3,0  Iris virginica\n",
        "\"a\",\"b c\",\"d\"\n\"0,5\",1.,\"x \"\"y\"\"\"\n1,2,z\n",
        "sep=;\n#;x;d\n1;2;0\n2;3;1\n",
    ];
    fuzz(&samples, 5000, |text| match read(text.as_bytes()) {
        Ok(rows) => {
            let count = rows.labels.unwrap().values.len();
            assert!(count > 0 && rows.x.len().is_multiple_of(count) && rows.x.iter().all(|x| x.is_finite()));
            true
        }
        Err(problem) => refused(&problem),
    });
}

fn pixels(text: &str) -> Vec<(Option<String>, String)> {
    let glyphs = glyphs::parse("g.txt", text).unwrap_or_else(|problem| panic!("{problem}"));
    let grid = glyphs::common_grid(glyphs.iter()).unwrap();
    glyphs
        .iter()
        .map(|glyph| (glyph.label.clone(), glyph.pixels(grid).unwrap().iter().map(f64::to_string).collect()))
        .collect()
}

#[test]
fn a_glyph_is_the_same_however_it_is_drawn() {
    let expected = [(Some("L".into()), "100100111".into()), (Some("X".into()), "101010101".into())];
    let spellings = [
        "L\nX..\nX..\nXXX\n\nX\nX.X\n.X.\nX.X\n",
        "L:\r\n#\r\n#\r\n###\r\n\r\nX:\r\n# #\r\n #\r\n# #\r\n",
        "L\nX\nX\nXXX\n\nX\nX X\n X \nX X",
        "# two letters\n[L]\n*..\n*..\n***\n[X]\n*.*\n.*.\n*.*\n",
        "L\n1 0 0\n1 0 0\n1 1 1\n\nX\n101\n010\n101\n",
        "L = 100 100 111\nX =101 010 101\n",
        "L 100 100 111\nX: 101 010 101\n",
        "L\n100 100 111\n\nX\n101 010 101\n",
    ];
    spellings.iter().for_each(|text| assert_eq!(pixels(text), expected, "{text:?}"));
    assert_eq!(pixels("X\nX\nXXX\n"), [(None, "100100111".into())]);
}

#[test]
fn fuzz_glyphs() {
    fuzz(
        &[
            "A\nXXX\nX.X\nXXX\n\nC:\n###\n#\n###\n",
            "p1 =11111 10001 10001\nB 111 101 110\n",
            "# note\n[0]\n1 0 1\n0 1 0\n",
            "..**.\r\n.*..*\r\n",
        ],
        5000,
        |text| match glyphs::parse("g.txt", text) {
            Ok(glyphs) => {
                let grid = glyphs::common_grid(glyphs.iter()).unwrap();
                assert!(grid.columns * grid.rows > 0);
                glyphs
                    .iter()
                    .filter_map(|glyph| glyph.pixels(grid).ok())
                    .all(|pixels| pixels.len() == grid.columns * grid.rows)
            }
            Err(problem) => refused(&problem),
        },
    );
}

#[test]
fn expressions_have_the_precedence_of_a_textbook() {
    let cases = [
        ("-x1^2", -9.0),
        ("2^3^2", 512.0),
        ("2^-1", 0.5),
        ("(-x1)^2", 9.0),
        ("1 - 2 - 3", -4.0),
        ("12 / x2 / 3", 2.0),
        ("1 + 2 * x1 ** 2", 19.0),
        ("−x² · x2", -18.0),
        ("sqrt(abs(-4e0)) + cos(pi)", 1.0),
        ("2 * -x1", -6.0),
    ];
    for (text, value) in cases {
        assert_eq!(Expression::parse(text).unwrap().evaluate(&[3.0, 2.0]), value, "{text}");
    }
    for (text, remedy) in [
        ("2x1", "2*x1"),
        ("sinn(x1)", "`sin`"),
        ("(1", "close every"),
        ("0,5*x1", "with a point"),
        (&"(".repeat(1000), "simplify"),
    ] {
        assert!(Expression::parse(text).unwrap_err().to_string().contains(remedy), "{text}");
    }
}

#[test]
fn fuzz_expressions() {
    fuzz(&["-x1^2 + sin(2 * pi * x2) / 1e-3", "exp(-(x - .5)**2) * abs(ln(x₁))", "((1))"], 5000, |text| {
        match Expression::parse(text) {
            Ok(expression) => {
                _ = expression.evaluate(&[0.5, 2.0][..expression.inputs()]);
                true
            }
            Err(problem) => refused(&problem),
        }
    });
}
