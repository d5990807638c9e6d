//! What the page can ask for.

use std::collections::BTreeMap;
use std::io::Read;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tiny_http::{Method, Request};

use super::guard::{Reply, header};
use super::shown::ShownProblem;
use super::turns::Turns;
use super::workspace::Workspace;
use super::{convergence, edit, view};
use crate::base::choice::Choice;
use crate::base::error::{Error, Problem, Result};
use crate::base::limits;
use crate::base::progress::CancelToken;
use crate::present::lang::Lang;

macro_rules! assets {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../../studio/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets!(
    "index.html" "style.css" "icon.svg" "main.js" "backdrop.js" "controls.js" "convergence.js" "dom.js" "draft.js" "figure.js"
    "file.js" "glyphs.js" "intake.js" "player.js" "points.js" "search.js" "server.js" "text.js" "verdict.js" "view.js" "words.js" "cursor.js" "memory.js" "notices.js"
);

/// The page's text, and the file's text that it was made from.
#[derive(Deserialize)]
struct Versions {
    text: String,
    base: Option<String>,
}

pub struct Routes {
    pub workspace: Workspace,
    turns: Turns,
}

fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let problem = |error| Problem::new(format!("the studio does not understand this request: {error}"));
    Ok(serde_json::from_slice(body).map_err(|error| problem(error).help("reload the page"))?)
}

fn too_large() -> Reply {
    let problem = Problem::new(format!("the studio takes at most {} MiB at once", limits::REQUEST_BYTES >> 20))
        .help("put the file next to the spec, and name it in `dataset`");
    Reply::json(413, &json!({ "problems": ShownProblem::all(&problem.into()) }))
}

impl Routes {
    pub fn new(workspace: Workspace) -> Self {
        Self { workspace, turns: Turns::default() }
    }

    pub fn answer(&self, path: &str, request: &mut Request, threads: usize) -> Reply {
        let reply = match request.method() {
            Method::Get => self.get(path),
            Method::Post if request.body_length().is_some_and(|length| length as u64 > limits::REQUEST_BYTES) => {
                Ok(too_large())
            }
            Method::Post => {
                let token = self.turns.begin(header(request, "Studio-Turn").unwrap_or_default());
                let mut body = Vec::new();
                let read = request.as_reader().take(limits::REQUEST_BYTES + 1).read_to_end(&mut body);
                match (read, rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(16 << 20).build()) {
                    (Ok(length), _) if length as u64 > limits::REQUEST_BYTES => Ok(too_large()),
                    (Ok(_), Ok(pool)) => pool.install(|| self.post(path, body, &token)),
                    (Err(error), _) => Ok(Reply::refusal(400, &error.to_string())),
                    (_, Err(error)) => Ok(Reply::refusal(503, &error.to_string())),
                }
            }
            _ => Ok(Reply::refusal(405, "only GET and POST")),
        };
        reply.unwrap_or_else(|error| match error {
            Error::Cancelled => Reply::json(409, &json!({ "cancelled": true })),
            error => Reply::json(422, &json!({ "problems": ShownProblem::all(&error) })),
        })
    }

    fn get(&self, path: &str) -> Result<Reply> {
        let asset =
            |name: &str| ASSETS.iter().find(|(own, _)| *own == name).map(|&(_, text)| Reply::file(name, text.into()));
        let found = match path.split_once('/').unwrap_or((path, "")) {
            ("", "") => asset("index.html"),
            ("file", "") => Some(Reply::json(200, &self.workspace.state()?)),
            ("words", lang) => {
                Lang::named(lang).map(|lang| Reply::json(200, &lang.messages_from("ui-").collect::<BTreeMap<_, _>>()))
            }
            ("report", name) => self.workspace.report_file(name).map(|bytes| Reply::of_report(name, bytes)),
            _ => asset(path),
        };
        Ok(found.unwrap_or_else(|| Reply::refusal(404, "there is no such page")))
    }

    fn post(&self, path: &str, body: Vec<u8>, token: &CancelToken) -> Result<Reply> {
        let workspace = &self.workspace;
        Ok(match path.split_once('/').unwrap_or((path, "")) {
            ("view", "") => Reply::json(200, &view::view(workspace, &parsed(&body)?, token)?),
            ("steps", "") => Reply::json(200, &view::steps(workspace, &parsed(&body)?, token)?),
            ("edit", "") => Reply::json(200, &edit::apply(workspace, parsed(&body)?)?),
            ("convergence", "") => Reply::json(200, &convergence::map(workspace, &parsed(&body)?, token)?),
            // Taking its turn has done the work.
            ("cancel", "") => Reply::json(200, &json!({})),
            ("table", name) => Reply::json(200, &json!({ "name": workspace.hold(name, body) })),
            ("merge", "") => {
                let Versions { text, base } = parsed(&body)?;
                Reply::json(200, &workspace.merge(&text, &base.unwrap_or_default())?)
            }
            ("save", "") => {
                let Versions { text, base } = parsed(&body)?;
                Reply::json(200, &json!({ "saved": workspace.save(&text, base.as_deref())? }))
            }
            ("report", "") => Reply::json(200, &json!({ "page": workspace.report(token)?.display().to_string() })),
            _ => Reply::refusal(404, "there is no such request"),
        })
    }
}
