//! The studio: one page, served on 127.0.0.1, on which a spec is changed and trained at once.
//!
//! The page holds nothing but the spec's text. Each request brings that `draft`; `edit` answers with a changed
//! text, and `view` with what the text gives. So a saved spec cannot differ from what was on the screen.

mod controls;
mod convergence;
mod document;
mod draft;
mod edit;
mod guard;
mod reconcile;
mod routes;
mod samples;
mod shown;
mod turns;
mod view;
mod workspace;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use crate::base::error::{Error, Problem, Result};
use crate::present::lang::Lang;
use guard::Guard;
use routes::Routes;
use workspace::Workspace;

/// A studio that listens, and answers once it is told to [`serve`](Self::serve).
pub struct Studio {
    server: tiny_http::Server,
    guard: Guard,
    routes: Routes,
}

impl Studio {
    /// For a spec on the disk. Port 0 is any free one.
    pub fn open(spec: &Path, port: u16) -> Result<Self> {
        Self::listen(Workspace::open(spec)?, port)
    }

    /// For a working example, which is saved in `folder` under a name that is free.
    pub fn with_example(folder: &Path, lang: Lang, port: u16) -> Result<Self> {
        Self::listen(Workspace::with_example(folder, lang)?, port)
    }

    fn listen(workspace: Workspace, port: u16) -> Result<Self> {
        let refused = |reason: &dyn std::fmt::Display| {
            Error::from(
                Problem::new(format!("cannot listen on port {port}: {reason}"))
                    .help("give another --port, or 0 for any free one"),
            )
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| refused(&error))?;
        // Connections inherit this. Without it the end of an answer can wait 40 ms for an acknowledgement.
        _ = socket2::SockRef::from(&listener).set_tcp_nodelay(true);
        let address = listener.local_addr().map_err(|error| refused(&error))?;
        Ok(Self {
            server: tiny_http::Server::from_listener(listener, None).map_err(|error| refused(&error))?,
            guard: Guard::new(address.port()).map_err(|error| refused(&error))?,
            routes: Routes::new(workspace),
        })
    }

    /// The page's address. Whoever has it can use the studio.
    pub fn url(&self) -> String {
        self.guard.url()
    }

    /// The file that Save writes.
    pub fn spec(&self) -> &Path {
        self.routes.workspace.path()
    }

    /// Answers until the process ends. Each request has as many threads as the current rayon pool.
    pub fn serve(&self) {
        let threads = rayon::current_num_threads();
        std::thread::scope(|scope| {
            for mut request in self.server.incoming_requests() {
                // Threads of its own keep a quick answer from queueing behind a long map or report.
                scope.spawn(move || {
                    let reply = match self.guard.admit(&request) {
                        Ok(path) => self.routes.answer(&path, &mut request, threads),
                        Err(refusal) => refusal,
                    };
                    // A page that has been closed needs no answer.
                    _ = request.respond(reply.into_response());
                });
            }
        });
    }
}
