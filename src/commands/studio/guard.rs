//! Who may ask, and what every answer is allowed to do in the browser.

use std::io::Cursor;

use tiny_http::{Header, Request, Response};

/// The page runs only its own scripts, and talks only to the studio.
const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
                           connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A report may have its user's own templates, so it gets an origin that the studio does not answer.
const REPORT_POLICY: &str = "sandbox allow-scripts allow-modals allow-popups allow-downloads";

pub struct Reply {
    status: u16,
    media_type: &'static str,
    policy: &'static str,
    body: Vec<u8>,
}

impl Reply {
    pub fn json(status: u16, value: &impl serde::Serialize) -> Self {
        let body = serde_json::to_vec(value).expect("replies have only strings for keys");
        Self { status, media_type: "application/json", policy: PAGE_POLICY, body }
    }

    pub fn refusal(status: u16, reason: &str) -> Self {
        Self { status, ..Self::file("", reason.into()) }
    }

    pub fn file(name: &str, body: Vec<u8>) -> Self {
        let media_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("jpg" | "jpeg") => "image/jpeg",
            Some("gif") => "image/gif",
            Some("webp") => "image/webp",
            Some("svg") => "image/svg+xml",
            _ => "text/plain; charset=utf-8",
        };
        Self { status: 200, media_type, policy: PAGE_POLICY, body }
    }

    pub fn of_report(name: &str, body: Vec<u8>) -> Self {
        Self { policy: REPORT_POLICY, ..Self::file(name, body) }
    }

    pub fn into_response(self) -> Response<Cursor<Vec<u8>>> {
        let headers = [
            ("Content-Type", self.media_type),
            ("Content-Security-Policy", self.policy),
            ("X-Content-Type-Options", "nosniff"),
            // The secret is in the address, which a link in a report must not pass on.
            ("Referrer-Policy", "same-origin"),
            ("Cache-Control", "no-store"),
        ];
        let response = Response::from_data(self.body).with_status_code(self.status).with_chunked_threshold(usize::MAX);
        headers
            .into_iter()
            .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
            .fold(response, Response::with_header)
    }
}

pub fn header<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    request.headers().iter().find(|header| header.field.equiv(name)).map(|header| header.value.as_str())
}

pub struct Guard {
    port: u16,
    secret: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, getrandom::Error> {
        Ok(Self { port, secret: format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?) })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    /// The rest of the path, after the secret.
    pub fn admit(&self, request: &Request) -> Result<String, Reply> {
        // Another site can point its own name at this machine, and can send requests that it cannot read.
        let is_ours = |host: &&str| {
            let (name, port) = host.split_once(':').unwrap_or((host, "80"));
            ["127.0.0.1", "localhost"].contains(&name) && port.parse() == Ok(self.port)
        };
        let host = header(request, "Host").filter(is_ours).ok_or_else(|| Reply::refusal(403, "unknown host"))?;
        if header(request, "Origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Err(Reply::refusal(403, "the request comes from another page"));
        }
        let path = request.url().split('?').next().unwrap_or_default();
        match path.trim_start_matches('/').split_once('/') {
            // Hashes are compared in constant time.
            Some((secret, rest)) if blake3::hash(secret.as_bytes()) == blake3::hash(self.secret.as_bytes()) => {
                Ok(percent_encoding::percent_decode_str(rest).decode_utf8_lossy().into_owned())
            }
            _ => Err(Reply::refusal(403, "Open the whole address that neuronlab studio has printed.")),
        }
    }
}
