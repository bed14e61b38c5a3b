use std::collections::BTreeSet;

use tempfile::tempdir;

use crate::room::{BRIDGE, Reply, firsthand};

#[test]
fn a_report_holds_all_that_it_links_to_and_loads_nothing() {
    let folder = tempdir().unwrap();
    assert!(firsthand(folder.path()).args(["brief", BRIDGE, "--html", "out.html"]).status().unwrap().success());
    let report = Reply::of_file(&folder.path().join("out.html"));
    assert_eq!(report.texts("script, link, form, [src]"), [""; 0]);
    assert!(!report.body.contains("url(") && !report.body.contains(BRIDGE));

    let ids = report.values("[id]", "id");
    let anchors: BTreeSet<String> = ids.iter().map(|id| format!("#{id}")).collect();
    assert_eq!(anchors.len(), ids.len());
    let links = report.values("main a:not([target])", "href");
    assert!(links.len() > 100);
    assert_eq!(links.iter().find(|link| !anchors.contains(*link)), None);
}
