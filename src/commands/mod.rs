//! A file for each thing that the library does.

pub mod check;
pub mod class;
pub mod job;
pub mod predict;
pub mod starter;
pub mod stepping;
pub mod studio;
pub mod summary;
pub mod verify;
