//! Who the studio answers, and what a request can reach. What its page does is tested in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::{Lab, assert_has, files_in};

struct Running {
    child: Child,
    host: String,
    /// The path that holds the secret.
    root: String,
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Running {
    fn start(lab: &Lab, spec: &str) -> Self {
        lab.write("work/lab.toml", spec);
        let mut child = lab.command("studio work/lab.toml --no-open").spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        let (host, secret) = url.trim().strip_prefix("http://").unwrap().split_once('/').unwrap();
        assert!(host.starts_with("127.0.0.1:") && secret.len() > 32, "{url}");
        Self { child, host: host.into(), root: format!("/{secret}") }
    }

    /// The status and the whole answer.
    fn send(&self, line: &str, headers: &str, body: &[u8]) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = if headers.contains("Content-Length") {
            String::new()
        } else {
            format!("Content-Length: {}\r\n", body.len())
        };
        stream
            .write_all(
                &[format!("{line} HTTP/1.1\r\nConnection: close\r\n{length}{headers}\r\n\r\n").as_bytes(), body]
                    .concat(),
            )
            .unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let answer = String::from_utf8_lossy(&answer).into_owned();
        (answer[9..12].parse().unwrap(), answer)
    }

    fn ask(&self, method: &str, path: &str, body: &[u8]) -> (u16, String) {
        self.send(&format!("{method} {}{path}", self.root), &format!("Host: {}", self.host), body)
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let (_, answer) = self.ask("POST", path, body.to_string().as_bytes());
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn view(&self, text: &str) -> Value {
        self.post(
            "view",
            json!({ "draft": { "text": text }, "rooms": [[400, 300], [400, 300], [400, 300]], "axes": [], "depth": "figures" }),
        )
    }
}

const ROWS: &str = "dataset = [[0, 0, 0], [1, 2, 1], [2, 1, 1]]\n";

#[test]
fn a_request_needs_the_secret_and_the_studios_own_host_and_origin() {
    let lab = Lab::new();
    let studio = Running::start(&lab, ROWS);
    let (host, root) = (&studio.host, &studio.root);
    let change = json!({ "text": "changed", "base": ROWS }).to_string();
    let port = host.split_once(':').unwrap().1;
    for (path, headers) in [
        ("/".into(), format!("Host: {host}")),
        (format!("/{}/", "0".repeat(32)), format!("Host: {host}")),
        (format!("{}/", &root[..root.len() - 2]), format!("Host: {host}")),
        (root.clone(), format!("Host: example.test:{port}")),
        (root.clone(), "Accept: */*".into()),
        (root.clone(), format!("Host: {host}\r\nOrigin: http://example.test")),
        (root.clone(), format!("Host: {host}\r\nOrigin: http://127.0.0.1:1")),
        (root.clone(), format!("Host: {host}\r\nOrigin: null")),
    ] {
        assert_eq!(studio.send(&format!("GET {path}file"), &headers, b"").0, 403, "{path} {headers}");
        assert_eq!(studio.send(&format!("POST {path}save"), &headers, change.as_bytes()).0, 403, "{path} {headers}");
    }
    assert_eq!(lab.read("work/lab.toml"), ROWS);
    let own = format!("Host: {host}\r\nOrigin: http://{host}");
    assert_eq!(studio.send(&format!("POST {root}save"), &own, change.as_bytes()).0, 200);
    assert_eq!(lab.read("work/lab.toml"), "changed");
    // What was saved against an older text is not written.
    assert_eq!(studio.post("save", json!({ "text": "again", "base": ROWS })), json!({ "saved": false }));
    assert_eq!(lab.read("work/lab.toml"), "changed");
}

#[test]
fn nothing_that_is_sent_reads_or_writes_outside_the_specs_folder() {
    let lab = Lab::new();
    let private = "private,d\n1,0\n2,0\n5,1\n";
    ["private.csv", "work/.hidden.csv", "letters/a.txt"].iter().for_each(|path| lab.write(path, private));
    let studio = Running::start(&lab, "dataset = '../plane.csv'");
    let mut names =
        vec!["../private.csv".into(), "..\\private.csv".into(), "../privat.csv".into(), ".hidden.csv".into()];
    names.push(lab.path("private.csv").display().to_string());
    #[cfg(unix)]
    for (target, link, name) in
        [("private.csv", "link.csv", "link.csv"), (".", "up", "up/private.csv"), (".", "out", "out/privat.csv")]
    {
        std::os::unix::fs::symlink(lab.path(target), lab.path("work").join(link)).unwrap();
        names.push(name.into());
    }
    let mut specs = vec!["dataset.glyphs = '../letters'".to_owned()];
    for name in &names {
        specs.extend([
            format!("dataset = '{name}'"),
            format!("{ROWS}control = '{name}'"),
            format!("dataset.glyphs = '{name}'"),
        ]);
    }
    let record = "\n# How this report was run. These flags win over the settings above.\n[as_run]\n";
    specs.push(format!("dataset = 'a.csv'{record}[copies]\n'a.csv' = '../private.csv'"));
    let mut base = lab.read("work/lab.toml");
    for spec in specs.iter().cloned().chain(names.iter().map(|name| format!("{ROWS}listing = '{name}'"))) {
        let mut answers = Vec::from_iter((!spec.contains("listing")).then(|| studio.view(&spec)));
        assert_eq!(studio.post("save", json!({ "text": spec, "base": base }))["saved"], true);
        answers.push(studio.post("report", json!({})));
        for answer in answers {
            assert_has(&answer["problems"][0].to_string(), &["where the studio does not read"]);
            assert!(answer["run"].is_null() && answer["samples"].is_null(), "{spec}");
        }
        base = spec;
    }
    // The user has named this one, by starting the studio on it.
    assert_eq!(studio.view("dataset = '../plane.csv'\neta = 0.1")["problems"], json!([]));

    for path in [
        "report/../../lab.toml",
        "report/..%2f..%2f..%2fprivate.csv",
        "report//etc/hostname",
        "../private.csv",
        "lab.toml",
    ] {
        assert_eq!(studio.ask("GET", path, b"").0, 404, "{path}");
    }
    let outside = || files_in(&lab.path("letters"));
    let before = outside();
    for name in ["..%2fletters%2fa.txt", "..%5cletters%5cb.txt", "%2fb.txt", "..", ".bashrc", "lab.toml"] {
        let (_, answer) = studio.ask("POST", &format!("table/{name}"), b"x,d\n1,0\n3,1\n");
        let held = answer.rsplit('"').nth(1).unwrap();
        let spec = format!("dataset = '{held}'");
        assert_eq!(studio.post("save", json!({ "text": spec, "base": base }))["saved"], true);
        assert!(
            !held.contains(['/', '\\']) && !held.starts_with('.') && lab.path("work").join(held).is_file(),
            "{held}"
        );
        base = spec;
    }
    assert_eq!((outside(), lab.read("work/lab.toml")), (before, base));
}

#[test]
fn what_is_too_large_or_makes_no_sense_is_refused_and_the_studio_goes_on() {
    let lab = Lab::new();
    let studio = Running::start(&lab, ROWS);
    let announced = format!("Host: {}\r\nContent-Length: {}", studio.host, 1_u64 << 40);
    assert_eq!(studio.send(&format!("POST {}table/a.csv", studio.root), &announced, b"").0, 413);
    assert_has(&studio.view(&"#".repeat(2 << 20))["problems"].to_string(), &["limit of 1 MiB"]);
    for path in ["view", "steps", "edit", "convergence", "save", "merge"] {
        assert_eq!(studio.ask("POST", path, b"{").0, 422, "{path}");
    }
    let draft = json!({ "text": ROWS });
    let rooms = json!([[-1, 1e300], [0, 0], [1e9, 1]]);
    let view = json!({ "draft": draft, "rooms": rooms, "depth": "advice", "axes": [7, 7], "window": [[1e308, -1e308], [0, 0]], "question": [] });
    assert_eq!(studio.post("view", view)["problems"], json!([]));
    for wanted in
        [json!({ "cycles": [9, 3, u64::MAX, 0] }), json!({ "samples-of": 0 }), json!({ "samples-of": u64::MAX })]
    {
        let steps = json!({ "draft": draft, "wanted": wanted, "neuron": 5, "window": [[0, 0], [1e308, 0]] });
        assert!(studio.post("steps", steps).is_array());
    }
    for edit in [
        json!({ "kind": "sample", "at": 3, "class": "" }),
        json!({ "kind": "sample", "x": [1], "class": "a" }),
        json!({ "kind": "set", "assignments": ["templates=x"] }),
        json!({ "kind": "set", "assignments": ["eta"] }),
    ] {
        assert!(
            studio.post("edit", json!({ "draft": draft, "edit": edit }))["problems"][0]["help"].is_string(),
            "{edit}"
        );
    }
    for key in ["eta", "seed", "w9", "x"] {
        assert!(
            studio.post("convergence", json!({ "draft": draft, "key": key, "room": [1, 1] }))["problems"].is_array(),
            "{key}"
        );
    }
    assert_has(
        &lab.ends_with(2, &format!("studio --no-open --port {}", studio.host.split_once(':').unwrap().1)).stderr,
        &["--port"],
    );
    assert_has(&lab.ends_with(2, "studio --no-open work/lap.toml").stderr, &["did you mean `lab.toml`"]);
}
