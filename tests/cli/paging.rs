//! The markup that printing relies on. tests/browser prints it.

use crate::support::{Lab, assert_has};

#[test]
fn every_heading_is_in_a_box_that_stays_whole_and_no_block_is_lost() {
    let lab = Lab::new();
    lab.write("neuron.c", "int main(void) {}\n");
    let experiments = "[[experiment]]\nname = 'a'\nnotes = 'Words.'\n[[experiment]]\nname = 'b'\nsweep.eta = [0.1, 1]";
    lab.run(&format!("dataset = 'plane.csv'\nlisting = ['neuron.c']\nfigures = ['error']\n{experiments}"), "");
    let page = lab.read("out/index.html");
    let main = &page[page.find("<main>").unwrap()..page.find("</main>").unwrap()];
    let lines: Vec<_> = main.lines().filter(|line| !line.is_empty()).collect();
    let before_headings = lines.windows(2).filter(|pair| pair[1].starts_with("<h2") || pair[1].starts_with("<h3"));
    let openers = ["<div class=\"together\">", "<div class=\"with-next\">", "</h2>"];
    let boxed = before_headings.filter(|pair| openers.iter().any(|opener| pair[0].ends_with(opener))).count();
    assert_eq!(boxed, main.matches("<section").count());
    assert_eq!(main.matches("<div").count(), main.matches("</div>").count());

    // Blocks are numbered before they are grouped, so one that was lost or repeated leaves a gap.
    for mark in ["id=\"formula-", "id=\"table-", "<figcaption><b>Figure "] {
        let digits = |rest: &str| rest.split(['"', '.']).next().unwrap().parse::<usize>().unwrap();
        let numbers: Vec<_> = main.split(mark).skip(1).map(digits).collect();
        assert!(numbers.len() > 5 && numbers.iter().copied().eq(1..=numbers.len()), "{mark}: {numbers:?}");
    }
}

#[test]
fn a_formulas_decimal_mark_follows_the_language() {
    let lab = Lab::new();
    for (lang, number) in [("en", "<mn>1.2</mn>"), ("ru", "<mn>1,2</mn>")] {
        lab.run("dataset = 'line.csv'\nstrategy = 'rprop'\nfigures = []", &format!("--lang {lang}"));
        assert_has(&lab.read("out/index.html"), &[number]);
    }
}
