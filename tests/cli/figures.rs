//! What is drawn where, in the figures of real runs.

use crate::support::{LINE, Lab, assert_has, files_in};

const BLUE: [u8; 3] = [0, 114, 178];
const VERMILLION: [u8; 3] = [213, 94, 0];
const END_STAR: [u8; 3] = [240, 228, 66];

struct Figure {
    pixels: Vec<u8>,
    width: usize,
    frames: serde_json::Value,
}

impl Figure {
    fn of(lab: &Lab, name: &str) -> Self {
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(std::fs::read(lab.path(&format!("out/main/{name}.png"))).unwrap()))
                .read_info()
                .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        assert!(info.width >= 1400 && info.height >= 900);
        let page = lab.read("out/index.html");
        let frames = page[..page.find(&format!("src=\"main/{name}.png\"")).unwrap()]
            .rsplit("data-frames=\"")
            .next()
            .unwrap()
            .split('"')
            .next()
            .unwrap();
        Self {
            pixels,
            width: info.width as usize,
            frames: serde_json::from_str(&frames.replace("&quot;", "\"")).unwrap(),
        }
    }

    /// The colour at a point of the first chart, whose axes are linear.
    fn at(&self, x: f64, y: f64) -> [u8; 3] {
        let (frame, number) = (&self.frames[0], |value: &serde_json::Value| value.as_f64().unwrap());
        let share = |value: f64, axis: &str| {
            (value - number(&frame[axis][0])) / (number(&frame[axis][1]) - number(&frame[axis][0]))
        };
        let [left, top, width, height] = ["left", "top", "width", "height"].map(|side| number(&frame["area"][side]));
        let at = (top + height * (1.0 - share(y, "y"))) as usize * self.width + (left + width * share(x, "x")) as usize;
        self.pixels[4 * at..][..3].try_into().unwrap()
    }
}

#[test]
fn the_trajectory_lies_on_the_curve_of_e() {
    let lab = Lab::new();
    lab.run(&format!("{LINE}w1 = 0\neta = 0.1\neps = 0.01"), "");
    let (figure, trace, samples) =
        (Figure::of(&lab, "trajectory"), lab.rows("out/main/trace.csv"), lab.rows("line.csv"));
    let error = |w: f64| {
        samples
            .iter()
            .map(|row| 1.0 / (1.0 + libm::exp(5.0 - w * row.number("x1"))) - row.number("d"))
            .map(|miss| miss * miss / 2.0)
            .sum()
    };
    assert_eq!([-0.1, 0.5, 1.15].map(|w| figure.at(w, error(w))), [BLUE; 3]);
    let colour_of = |cycle: usize| figure.at(trace[cycle].number("w1"), trace[cycle].number("error"));
    assert_eq!([0, 3, 4, 14].map(colour_of), [[255; 3], VERMILLION, VERMILLION, END_STAR]);
    assert_eq!(Figure::of(&lab, "error").at(4.0, trace[4].number("error")), BLUE);
}

#[test]
fn the_map_has_each_sample_on_its_own_side() {
    let lab = Lab::new();
    for neuron in ["sigmoid", "perceptron"] {
        lab.run(&format!("dataset = 'plane.csv'\nneuron = '{neuron}'"), "");
        let (map, result) = (Figure::of(&lab, "map"), lab.rows("out/summary.csv").remove(0));
        for sample in lab.rows("plane.csv") {
            assert_eq!(
                map.at(sample.number("x1"), sample.number("x2")),
                if sample.text("d") == "0" { BLUE } else { VERMILLION }
            );
        }
        let ([low_red, _, low_blue], [high_red, _, high_blue]) = (map.at(0.1, 0.25), map.at(0.78, 0.9));
        assert!(low_blue > low_red && high_red > high_blue);
        assert!(
            map.at(0.5, -(result.number("final_w0") + 0.5 * result.number("final_w1")) / result.number("final_w2"))
                .iter()
                .all(|&channel| channel < 60)
        );
    }
}

#[test]
fn the_convergence_map_has_a_colour_for_each_status() {
    let lab = Lab::new();
    let runs = lab.sweep(&format!("{LINE}max_cycles = 300\n[sweep]\neta = {{ from = 0.05, to = 0.7, count = 14 }}\nw1 = {{ from = 0.5, to = 13.5, count = 14 }}"));
    let (map, mut colours) =
        (Figure::of(&lab, "map"), std::collections::BTreeMap::<_, std::collections::BTreeSet<_>>::new());
    // Off the cells' centres, where the limit and the best run are marked.
    for run in &runs {
        let kind = if run.text("solved") == "true" { "solved" } else { run.text("status") };
        colours.entry(kind).or_default().insert(map.at(run.number("eta") - 0.018, run.number("w1") + 0.4));
    }
    assert_eq!(
        colours.iter().map(|(kind, colours)| (*kind, colours.len().min(9))).collect::<Vec<_>>(),
        [("oscillating", 1), ("out-of-cycles", 1), ("solved", 9), ("stalled", 1)]
    );
    assert_eq!(
        colours.values().flatten().collect::<std::collections::BTreeSet<_>>().len(),
        colours["solved"].len() + 3
    );
}

#[test]
fn every_neuron_draws_every_odd_dataset() {
    let datasets = [
        "[[1, 1, 0], [1, 1, 1]]",
        "[[0, 0], [1e100, 1], [-1e100, 2], [5, 2], [6, 1], [7, 0]]",
        "[[1e-200, 0, 3, 'a'], [0, 0, 3, 'b']]",
        "'plane.csv'\neta = 1e300",
    ];
    let neurons = ["sigmoid", "linear", "sign", "radial", "instar", "wta", "hebb", "oja"];
    let lab = Lab::new();
    for dataset in datasets {
        let experiments: String =
            neurons.iter().map(|neuron| format!("[[experiment]]\nname = '{neuron}'\nneuron = '{neuron}'\n")).collect();
        lab.run(&format!("max_cycles = 30\ndataset = {dataset}\n{experiments}"), "");
        assert_eq!(lab.rows("out/summary.csv").len(), neurons.len());
    }
}

#[test]
fn svg_puts_one_beside_each_png_and_is_repeated_by_verify() {
    let lab = Lab::new();
    lab.write("spec.toml", format!("{LINE}max_cycles = 30"));
    for command in ["run spec.toml", "sweep spec.toml eta=0.1,0.2", "compare spec.toml constant adam"] {
        let stems = |extension: &str| {
            let files = files_in(&lab.path("out"));
            files.keys().filter_map(|path| path.strip_suffix(extension).map(String::from)).collect::<Vec<_>>()
        };
        lab.ok(&format!("{command} -o out"));
        assert!(stems(".svg").is_empty());
        lab.ok(&format!("{command} -o out --svg --threads 1"));
        assert!(stems(".png").len() > 3 && stems(".svg") == stems(".png"));
        for stem in stems(".svg") {
            let svg = lab.read(&format!("out/{stem}.svg"));
            assert!(roxmltree::Document::parse(&svg).unwrap().descendants().any(|node| node.has_tag_name("text")));
        }
        lab.ok("verify out --threads 3");
    }
}

#[test]
fn classes_in_a_script_that_the_font_lacks_are_numbered_with_a_key() {
    let lab = Lab::new();
    lab.run("dataset = [[0, 0, '犬'], [0, 1, '犬'], [1, 0, '猫'], [1, 1, '猫']]", "--svg");
    let key = "[1]\u{a0}\u{2068}犬\u{2069}, [2]\u{a0}\u{2068}猫\u{2069}.";
    assert_has(&lab.prose("out"), &[key]);
    assert_has(&lab.read("out/main/map.svg"), &[key, ">[1]</text>", ">[2]</text>"]);
}
