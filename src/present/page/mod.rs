//! A page as typed blocks, which the templates turn into HTML.

mod blocks;
mod composer;
pub mod highlight;
pub mod link;
pub mod math;
mod mathml;
mod paging;
mod remark;

pub use blocks::{Block, Cell, Fact, Page, Section, Table, Tone, Value};
pub use composer::{Composer, anchor, file_links};
pub use remark::{Remark, set_flags, shell_word};
