//! Whatever a spec or a data file says, the page shows it as text and runs nothing of it.

use proptest::prelude::*;
use quick_xml::events::Event;

use crate::support::{Lab, files_in};

/// Every element, attribute and address that these try to bring in is spelled with `evil`.
const MARKUP: [&str; 22] = [
    "<evil>",
    "<script evil>evil()</script>",
    "</script><evil>",
    "</title><evil>",
    "</style><evil>",
    "<img src=evil onerror=evil()>",
    "\" evil=\"",
    "' evil='",
    "\"><evil x=\"",
    "</mo><mi evil=\"1\">",
    "</mo></math><evil>",
    "</mo><mtext><a href=\"javascript:evil()\">",
    "</mo><mrow style=\"evil:1\">",
    "javascript:evil()",
    "JaVaScRiPt&colon;evil()",
    " //evil",
    "<!--",
    "<![CDATA[",
    "<",
    "&",
    "&lt;evil&gt;",
    "ж",
];

/// The text goes in place of `@`.
const MARKDOWN: [&str; 8] = [
    "@",
    "`@`",
    "[@](<@> '@')",
    "![@](http://example.org/a.png '@')",
    "# @",
    "```@\n@\n```",
    "|@|\n|-|\n|@|",
    "<div>@",
];
const FORMULAS: [&str; 12] = [
    r"\operatorname{@}",
    r"\operatorname*{@}_x",
    r"\text{@}",
    r"\mathrm{@}",
    r"\mathop{@}",
    r"\mathbf{@}",
    r"\href{@}{@}",
    r"\eqref{@}",
    r"\color{@} x",
    r"\begin{align} x \tag{@} \end{align}",
    r"\begin{align} x \label{@} \end{align}",
    "@",
];

fn hostile() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&MARKUP[..]), 1..4).prop_map(|parts| parts.concat())
}

fn toml_text(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// Reads the markup with a parser that shares nothing with the program. Returns the elements' names.
fn assert_inert(markup: &str) -> Vec<String> {
    let mut elements = Vec::new();
    let mut rest = markup.trim_start_matches("<!DOCTYPE html>");
    while let Some(at) = rest.find('<') {
        let mut reader = quick_xml::Reader::from_str(&rest[at..]);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event().unwrap();
        rest = &rest[at + reader.buffer_position() as usize..];
        let tag = match event {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::End(_) | Event::Decl(_) => continue,
            other => panic!("{other:?}"),
        };
        let name = tag.name().as_ref().to_owned();
        assert!(!name.contains("evil"), "{tag:?}");
        for attribute in tag.attributes().map(Result::unwrap) {
            let key = attribute.key.as_ref();
            let value = attribute.value.to_lowercase();
            assert!(!key.contains("evil") && !key.starts_with("on"), "{tag:?}");
            assert!(key != "style" || !value.contains("evil"), "{tag:?}");
            let leads_astray = ["javascript:", "javascript&colon", "//"].iter().any(|to| value.trim().starts_with(to));
            assert!(!(matches!(key, "href" | "src") && leads_astray), "{tag:?}");
        }
        if matches!(&*name, "script" | "style") {
            let (code, after) = rest.split_once(&format!("</{name}")).unwrap();
            let is_data = tag.try_get_attribute("type").unwrap().is_some();
            assert!(!code.contains(if is_data { "<" } else { "evil" }), "{code}");
            rest = after;
        }
        elements.push(name);
    }
    elements
}

fn assert_report_is_inert(lab: &Lab) -> Vec<String> {
    let files = files_in(&lab.path("out")).into_iter();
    let pages = files.filter(|(path, _)| path.ends_with(".html") || path.ends_with(".svg"));
    pages.flat_map(|(_, bytes)| assert_inert(&String::from_utf8(bytes).unwrap())).collect()
}

#[test]
fn no_formula_brings_markup() {
    let lab = Lab::new();
    let mut spec = "train = false\n".to_owned();
    let formulas = FORMULAS.iter().flat_map(|formula| MARKUP.map(|markup| formula.replace('@', markup)));
    // Broken LaTeX is refused, and then no page is written.
    let converter = math_core::LatexToMathML::new(Default::default()).unwrap();
    let whole =
        formulas.filter(|latex| converter.convert_with_local_state(latex, math_core::MathDisplay::Block).is_ok());
    spec += &format!("notes = {}", toml_text(&whole.map(|latex| format!("$${latex}$$\n\n")).collect::<String>()));
    lab.run(&spec, "");
    assert!(assert_report_is_inert(&lab).iter().filter(|name| *name == "math").count() > 100);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        max_shrink_iters: 8,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_brings_markup(texts in prop::collection::vec(hostile(), 24)) {
        let lab = Lab::new();
        let text = toml_text(&texts.concat()[..].chars().take(400).collect::<String>());
        let notes = texts.iter().flat_map(|text| MARKDOWN.map(|form| form.replace('@', text) + "\n\n"));
        let notes = toml_text(&notes.collect::<String>());
        let cell = |at: usize| format!("\"{at}x{}\"", texts[at].replace('"', "\"\""));
        let [x1, x2, target, low, high] = [0, 1, 2, 3, 4].map(cell);
        let file = if cfg!(windows) { "data".into() } else { format!("x{}", texts[5].replace('/', "")) };
        lab.write(&file, format!("{x1},{x2},{target}\n0,0,{low}\n0,1,{low}\n5,5,{high}\n6,5,{high}\n"));
        lab.write("own.c", texts.join("\n"));
        let file = toml_text(&file);
        let case = toml_text(&format!("x{}", texts[6].chars().take(30).collect::<String>()));
        lab.write("spec.toml", format!(
            "dataset = {{ file = {file}, separator = ',', header = true }}\ntitle = {text}\nnotes = {notes}
            listing = ['own.c', {file}]\ntitle_page = {{ student = {text}, topic = {text}, city = {text} }}
            [[experiment]]\nname = 'single'\ntitle = {text}\nnotes = {notes}\npublished.status = {text}
            control = {{ file = {file}, separator = ',', header = true }}\nfigures = ['samples', 'confusion']
            [[experiment]]\nname = 'compared'
            compare = {{ repeats = 2, budget = 5, cases = [{{ name = {case}, strategy = 'adam' }}] }}"
        ));
        let flag = format!("title_page.group={text}");
        let output = lab.command("run spec.toml -o out --svg --set").arg(flag).output().unwrap();
        prop_assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let elements = assert_report_is_inert(&lab);
        prop_assert!(elements.iter().any(|name| name == "svg"));
        // The panel's data, and the program's own script.
        prop_assert_eq!(elements.iter().filter(|name| *name == "script").count(), 2);
    }
}
