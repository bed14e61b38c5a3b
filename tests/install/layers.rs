//! The order of the modules, which ARCHITECTURE.md explains.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use regex::Regex;

/// Each may import only from the rows above its own.
const LAYERS: [&[&str]; 9] = [
    &["id", "text", "version"],
    &["article", "model"],
    &["findings", "read"],
    &["annotate", "corrections"],
    &["trace"],
    &["claims"],
    &["case", "check"],
    &["report"],
    &["serve"],
];

type Module = Vec<String>;

fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module.clone(), vec![name.to_owned()]].concat();
        match name {
            _ if path.is_dir() => sources(&path, &child, found),
            "lib" | "main" | "tests" => {}
            _ => {
                _ = found.insert(if name == "mod" { module.clone() } else { child }, fs::read_to_string(path).unwrap())
            }
        }
    }
}

/// Each module with each module that it names a path into. A parent does not use a child by passing its names on.
fn imports() -> BTreeSet<(Module, Module)> {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut files);
    let no_use =
        Regex::new(r"(?m)//.*|^pub(\([^)]*\))? use [^;]*;|pub\(in [^)]*\)|#\[cfg\(test\)\]\nmod tests \{(?s:.*)")
            .unwrap();
    let paths = Regex::new(r"(?:^|[^\w:])((?:\w+::)+)(\w+|\{[^}]*\})").unwrap();
    let mut imports = BTreeSet::new();
    for (from, source) in &files {
        for found in paths.captures_iter(&no_use.replace_all(source, "")) {
            for last in found[2].trim_matches(['{', '}']).split(',').map(str::trim).filter(|it| !it.is_empty()) {
                let steps: Vec<&str> = found[1].split_terminator("::").chain([last]).collect();
                let mut to = from.clone();
                for &step in &steps {
                    let child = [to.clone(), vec![step.to_owned()]].concat();
                    match step {
                        "crate" => to.clear(),
                        "super" => _ = to.pop(),
                        "self" => {}
                        _ if files.contains_key(&child) => to = child,
                        _ => break,
                    }
                }
                imports.extend((to != *from).then(|| (from.clone(), to)));
            }
        }
    }
    assert!(imports.len() > files.len());
    imports
}

#[test]
fn a_stage_imports_only_from_those_below_it() {
    let layer =
        |name: &str| LAYERS.iter().position(|row| row.contains(&name)).or((name == "cli").then_some(usize::MAX));
    for (from, to) in imports() {
        assert!(!to.is_empty(), "{from:?} imports through lib.rs");
        let [ours, theirs] = [&from, &to].map(|it| layer(&it[0]).unwrap_or_else(|| panic!("{it:?} is in no layer")));
        assert!(from[0] == to[0] || theirs < ours, "{from:?} imports from {to:?}");
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let (mut graph, mut nodes) = (DiGraph::<String, ()>::new(), BTreeMap::new());
    for (from, to) in imports() {
        // Where their paths part, a whole folder counts as one.
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let [a, b] = [from, to].map(|it| it[..it.len().min(shared + 1)].join("::"));
        let [a, b] = [a, b].map(|name| *nodes.entry(name.clone()).or_insert_with(|| graph.add_node(name)));
        graph.update_edge(a, b, ());
    }
    let circles = kosaraju_scc(&graph).into_iter().filter(|circle| circle.len() > 1);
    let circles: Vec<Vec<&String>> = circles.map(|circle| circle.iter().map(|&node| &graph[node]).collect()).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}
