//! What a figure is drawn of.

use crate::present::lang::Lang;
use crate::studies::plan::Plan;
use crate::studies::single::training::Training;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub plan: &'a Plan,
    pub training: Option<&'a Training<'a>>,
    pub lang: Lang,
}
