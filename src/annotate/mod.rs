//! One article to its statements, speakers, names, times and credits.

pub(crate) mod times;
