mod cache;
mod expressions;
mod formats;
mod glyphs;
mod layouts;
mod meaning;
mod support;
