//! The rules of `docs/architecture.md` that the compiler does not keep.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::Regex;

/// The path of a module from its crate's root.
type Module = Vec<String>;

/// The source of each module under `root`, without its tests.
fn modules(root: &Path) -> BTreeMap<Module, String> {
    let files = walkdir::WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    let module = |file: std::path::PathBuf| {
        let name = file.strip_prefix(root).ok()?.to_str()?.strip_suffix(".rs")?;
        let mut path: Module = name.split(['/', '\\']).map(String::from).collect();
        path.pop_if(|last| ["mod", "lib", "main"].contains(&&**last));
        let source = std::fs::read_to_string(&file).unwrap();
        let is_foreign = path.first().is_some_and(|first| first == "bin") || name.ends_with("tests");
        (!is_foreign).then(|| (path, source.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()))
    };
    files.filter_map(module).collect()
}

/// Each path that `source` imports, with groups such as `a::{b, c}` spelt out.
fn imports(source: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for import in Regex::new(r"(?m)^(?:pub\S* )?use ([^;]+);").unwrap().captures_iter(source) {
        let (mut groups, mut path): (Vec<Module>, Module) = Default::default();
        for token in Regex::new(r"\w+|[{},]").unwrap().find_iter(&format!("{},", &import[1])) {
            match token.as_str() {
                "{" => groups.push(path.clone()),
                "}" => _ = groups.pop(),
                "," => paths.push(std::mem::replace(&mut path, groups.last().cloned().unwrap_or_default())),
                name => path.push(name.into()),
            }
        }
    }
    paths
}

/// The module that defines what `from` imports as `path`, through any re-export. None for another crate's.
fn home(all: &BTreeMap<Module, Vec<Module>>, from: &Module, path: &[String]) -> Option<Module> {
    let mut at = from.clone();
    for (step, name) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match &**name {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            _ if all.contains_key(&child) => at = child,
            _ if step == 0 => return None,
            _ => {
                let export = all[&at].iter().find(|import| import.last() == Some(name) && *import != path);
                return export.map_or(Some(at.clone()), |export| home(all, &at, export));
            }
        }
    }
    Some(at)
}

/// The modules that import a sibling that leads back to them. A folder counts as one with all that is in it.
fn in_circles(sources: &BTreeMap<Module, String>) -> Vec<Module> {
    let all: BTreeMap<_, _> =
        sources.iter().map(|(module, source)| (module.clone(), imports(source))).collect();
    let mut edges = BTreeSet::new();
    for (from, paths) in &all {
        for to in paths.iter().filter_map(|path| home(&all, from, path)) {
            let parting = from.iter().zip(&to).position(|(own, other)| own != other);
            edges.extend(parting.map(|depth| (from[..=depth].to_vec(), to[..=depth].to_vec())));
        }
    }
    // What is left when every import that starts or ends a chain has been taken away.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges == before {
            return edges.into_iter().map(|(from, _)| from).collect();
        }
    }
}

#[test]
fn no_crate_has_an_import_circle_or_grows_too_large() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = project.join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path().join("src"));
    for root in crates.chain(["src", "src/bin/kzdem", "web/engine/src"].map(|root| project.join(root))) {
        let sources = modules(&root);
        assert_eq!(in_circles(&sources), [] as [Module; 0], "in {}", root.display());
        let lines: usize = sources.values().map(|source| source.lines().count()).sum();
        let may_be_large = root.ends_with("analysis/src") || root.ends_with("coach/src");
        assert!(lines > 0 && (lines <= 8000 || may_be_large), "{} has {lines} lines", root.display());
    }
}

#[test]
fn a_circle_is_seen_through_a_folder_and_a_re_export() {
    let circles = |last_import: &str| {
        let sources = [
            ("", "pub use a::{Other, Thing};"),
            ("a", ""),
            ("a/inner", "use super::super::b::Item;"),
            ("b", last_import),
        ];
        let module = |path: &str| path.split_terminator('/').map(String::from).collect();
        in_circles(&sources.map(|(path, source)| (module(path), source.into())).into())
    };
    assert_eq!(circles("use crate::{Thing, b};"), [["a"], ["b"]]);
    assert!(circles("use std::Thing;").is_empty());
}
