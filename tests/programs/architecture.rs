//! The code keeps to the layers in `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs::read_to_string;
use std::path::Path;

use runner_io::files_in;
use runner_tests::repo;

/// The row of each module in the table under a crate's heading, counted from the top.
fn rows(name: &str) -> BTreeMap<String, usize> {
    let page = read_to_string(repo("docs/architecture.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with(&format!("`{name}`"))).unwrap();
    let mut rows = BTreeMap::new();
    for (row, line) in section.lines().filter(|line| line.starts_with("| `")).enumerate() {
        for module in line.split('|').nth(1).unwrap().split(',') {
            rows.insert(module.trim().trim_matches('`').to_owned(), row);
        }
    }
    rows
}

/// The modules that `code` in `module` names, and should not.
fn imports_upward(module: &str, code: &str, rows: &BTreeMap<String, usize>) -> Vec<String> {
    let own_row = rows.get(module).unwrap_or_else(|| panic!("the page does not list `{module}`"));
    let before_tests = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    let named = paths.map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap());
    let is_below = |other: &str| rows.get(other).is_some_and(|row| row > own_row);
    named.filter(|&other| other != module && !is_below(other)).map(str::to_owned).collect()
}

fn is_only_for_tests(path: &Path) -> bool {
    path.iter().any(|part| ["tests", "tests.rs", "testing"].iter().any(|name| part == *name))
}

#[test]
fn imports_point_down_only() {
    for name in ["runner-core", "runner-maps", "runner-app"] {
        let rows = rows(name);
        let source = repo(&format!("crates/{name}/src"));
        for file in files_in(&source, &["rs"]).unwrap() {
            let path = file.strip_prefix(&source).unwrap();
            let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
            if module != "lib" && !is_only_for_tests(path) {
                let upward = imports_upward(module, &read_to_string(&file).unwrap(), &rows);
                assert_eq!(upward, [""; 0], "in {}", file.display());
            }
        }
    }
}

#[test]
fn an_import_from_above_or_beside_is_caught() {
    let code = "use crate::world::World;\nuse crate::quiz::Quiz;\nuse crate::motion::Body;\nuse crate::level::Map;";
    assert_eq!(imports_upward("level", code, &rows("runner-core")), ["world", "quiz"]);
}
