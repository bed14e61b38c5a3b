//! `firsthand serve` and `firsthand brief --html`, as a browser meets them. `tests/browser` drives a real one.

mod corrections;
mod intake;
mod pages;
mod removal;
mod report;
mod room;
mod routes;
mod safety;
mod saving;
