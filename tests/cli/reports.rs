use crate::support::{LINE, Lab, assert_has, files_in};

fn attributes<'a>(page: &'a str, name: &str) -> Vec<&'a str> {
    page.split(&format!(" {name}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn every_shipped_report_is_whole_and_works_from_disk() {
    let lab = Lab::new();
    lab.copy("experiments", "experiments");
    for name in ["lab", "letters", "variants", "approximation", "schedules"] {
        lab.ok(&format!("run experiments/{name}.toml"));
        let (page, files) =
            (lab.read(&format!("reports/{name}/index.html")), files_in(&lab.path(&format!("reports/{name}"))));
        let ids = attributes(&page, "id");
        assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        for link in attributes(&page, "src").into_iter().chain(attributes(&page, "href")) {
            assert!(
                files.contains_key(link)
                    || link == "data:,"
                    || link.strip_prefix('#').is_some_and(|id| ids.contains(&id)),
                "{name}: {link}"
            );
        }
        assert_eq!(attributes(&page, "alt").len(), files.keys().filter(|path| path.ends_with(".png")).count());
        let prose = lab.prose(&format!("reports/{name}"));
        assert!(!prose.contains("{{") && !prose.contains("NaN"), "{name}");
    }
    let prose = lab.prose("reports/lab");
    assert_has(
        &prose,
        &[
            "reconstructions",
            "needs 914 cycles in place of 11",
            "Cycles914914",
            "w₀−4.19201−4.192",
            "(11)",
            "Figure 25.",
        ],
    );
    assert_eq!(prose.matches("passes the sum through the unipolar sigmoid").count(), 1);
    assert_has(
        &lab.read("reports/lab/index.html"),
        &["src/math/neuron/sigmoid.rs", "src/math/train/strategy/adaptive.rs", "src/math/train/plain.rs"],
    );
}

#[test]
fn the_report_describes_what_ran() {
    let lab = Lab::new();
    lab.run("dataset = 'plane.csv'\nneuron = 'tanh'\nmode = 'online'\nstop = 'classified'\nstrategy = 'adam'", "");
    let (prose, page) = (lab.prose("out"), lab.read("out/index.html"));
    assert_has(
        &prose,
        &[
            "hyperbolic tangent",
            "In online mode",
            "The adam strategy",
            "classification rule",
            "default, from the data",
            "standardised for training",
            "d = −1 for class 0",
            "All 10 samples are classified",
        ],
    );
    assert!(!prose.contains("offline") && page.contains("src/math/neuron/tanh.rs") && !page.contains("sigmoid.rs"));
}

#[test]
fn a_russian_or_polish_report_has_no_english_sentence() {
    let lab = Lab::new();
    lab.copy("experiments", "experiments");
    for (name, lang, parts) in [
        ("lab", "ru", ["за 914 циклов", "за 22 цикла", "−4,19201"]),
        ("letters", "pl", ["26 wzorców, 35 wejść", "2 wzorce", "ε = 0,001"]),
    ] {
        lab.ok(&format!("run experiments/{name}.toml --lang {lang} -o out"));
        let prose = lab.prose("out");
        assert_has(&prose, &parts);
        assert!(![" the ", " of ", " is ", " and ", "cycle"].iter().any(|word| prose.contains(word)), "{lang}");
    }
}

#[test]
fn the_users_text_stays_text() {
    let (lab, markup) = (Lab::new(), "</script><img src=x onerror=alert(1)>");
    lab.write("odd.csv", format!("=1+1,{markup},class\n0,0,=cmd()\n0,1,=cmd()\n5,5,@{markup}\n9,0,a;+b\n"));
    let notes = format!(
        "{markup} [link](javascript:alert(1)) ![picture](http://example.com/a.png) $\\text{{<b>bold</b>}}$ {{{{ 7 * 7 }}}} **strong**"
    );
    lab.run(&format!("dataset = 'odd.csv'\ncontrol = 'odd.csv'\ntitle = '{markup}'\nnotes = '{notes}'\ntitle_page.student = '{markup}'\n[[experiment]]\nname = 'a'\ntitle = '{markup}'\n[[experiment]]\nname = 'b'\ncompare = {{ repeats = 2, budget = 5, cases = [{{ name = '={markup}', strategy = 'adam' }}] }}"), "");
    let page = lab.read("out/index.html");
    assert!(
        !page.contains("<img src=x")
            && !page.contains("href=\"javascript")
            && !page.contains("src=\"http")
            && !page.contains("<b>bold")
    );
    assert_has(&page, &["&lt;/script&gt;", "{{ 7 * 7 }}", "<strong>strong</strong>"]);
    let written = files_in(&lab.path("out"))
        .into_iter()
        .filter(|(path, _)| path.ends_with(".csv") && !path.starts_with("inputs"))
        .map(|(_, bytes)| String::from_utf8(bytes).unwrap());
    for csv in written.chain([lab.ok("predict out/a/model.toml --file odd.csv").stdout]) {
        assert!(
            csv.split([',', ';', '\n']).all(|cell| !cell.trim_start_matches('"').starts_with(['=', '+', '@'])),
            "{csv}"
        );
    }
}

#[test]
fn a_spec_quotes_nothing_from_elsewhere_unless_allowed() {
    let lab = Lab::new();
    ["private/style.css", "theirs/.hidden"].into_iter().for_each(|path| lab.write(path, "/* private words */"));
    let mut keys = vec![
        "listing = '../private/style.css'".to_owned(),
        "templates = '../private'".into(),
        "listing = '.hidden'".into(),
        format!("listing = '{}'", lab.path("private/style.css").display()),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../private/style.css", lab.path("theirs/link.c")).unwrap();
        keys.push("listing = 'link.c'".into());
    }
    for key in keys {
        lab.write("theirs/spec.toml", format!("dataset = '../line.csv'\nfigures = []\n{key}"));
        assert_has(&lab.ends_with(2, "run theirs/spec.toml -o out").stderr, &["spec.toml:3", "--allow-outside"]);
        lab.ok("run theirs/spec.toml -o out --allow-outside");
        assert_has(&lab.read("out/index.html"), &["private words"]);
    }
}

#[test]
fn one_template_can_be_replaced() {
    let lab = Lab::new();
    lab.ok("templates look conclusion.html");
    lab.ends_with(2, "templates look conclusion.html");
    lab.write(
        "look/conclusion.html",
        lab.read("look/conclusion.html") + "<p>w = {{ results.main.final_w1 | number(digits=6) }}</p>",
    );
    let spec = format!("{LINE}w1 = 2\neta = 0.2\nfigures = []\ntemplates = 'look'");
    lab.run(&spec, "");
    assert_has(&lab.prose("out"), &["w = 1.02258", "Contents"]);
    lab.write("look/conclusion.html", "{% if %}");
    assert_has(&lab.refusal(&spec), &["conclusion.html:1"]);
    lab.write("look/conclusion.html", "{{ no_such_value }}");
    assert_has(&lab.refusal(&spec), &["no_such_value"]);
}

#[test]
fn a_single_file_needs_no_other() {
    let lab = Lab::new();
    lab.run("dataset = 'plane.csv'", "--single-file");
    let page = lab.read("out/index.html");
    assert!(attributes(&page, "src").len() > 5);
    assert!(
        attributes(&page, "src")
            .into_iter()
            .chain(attributes(&page, "href"))
            .all(|link| link.starts_with("data:") || link.starts_with('#'))
    );
    lab.ok("verify out");
}

#[test]
fn a_section_may_have_figures_and_no_training() {
    let lab = Lab::new();
    lab.run("train = false\nfigures = [{ kind = 'activation', b = [0.5, 1, 5] }]", "");
    assert!(lab.path("out/main/activation.png").exists() && !lab.path("out/main/trace.csv").exists());
}
