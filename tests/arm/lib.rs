#![allow(dead_code, unused_imports, reason = "the rest of the library is left out")]

#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/text/mod.rs"]
mod text;

/// Without them, the tests of the kernels would hold the portable one against itself.
#[test]
fn the_processor_has_dot_products() {
    assert!(std::arch::is_aarch64_feature_detected!("dotprod"));
}
