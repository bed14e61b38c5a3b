//! One article to its statements, speakers, names, times and credits.

mod times;
