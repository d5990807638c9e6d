//! The size of the sheet that charts are laid out on. Text and marks keep their size, so on a small sheet they stay legible.

use std::cell::Cell;

use super::theme::{HEIGHT, WIDTH};

thread_local! {
    static PAPER: Cell<[f64; 2]> = const { Cell::new([WIDTH as f64, HEIGHT as f64]) };
}

/// In pixels.
pub(super) fn paper() -> [f64; 2] {
    PAPER.get()
}

/// Gives the size to whatever `draw` renders on this thread, so that no figure need pass it on.
pub fn on_paper<T>(size: [f64; 2], draw: impl FnOnce() -> T) -> T {
    let before = PAPER.replace(size);
    let drawn = draw();
    PAPER.set(before);
    drawn
}
