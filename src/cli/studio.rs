//! `studio`.

use std::path::Path;

use neuronlab::{Lang, Result, Studio};

use super::terminal::{self, tell};

pub fn studio(spec: Option<&Path>, port: u16, opens: bool, lang: Lang) -> Result<()> {
    let studio =
        spec.map_or_else(|| Studio::with_example(Path::new("."), lang, port), |spec| Studio::open(spec, port))?;
    terminal::leave_nothing_on_interrupt();
    terminal::print(&format!("{}\n", studio.url()))?;
    tell(&format!("Save writes {}; Ctrl-C stops the studio", studio.spec().display()));
    if opens && let Err(error) = open::that_detached(studio.url()) {
        tell(&format!("cannot start a browser ({error}); open the address yourself"));
    }
    studio.serve();
    Ok(())
}
