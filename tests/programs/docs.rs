//! The docs say what the programs do.

use runner_core::check::Scenario;
use runner_core::{Group, Level, Tuning};
use runner_tests::{Scratch, repo};

/// Every key with its default, range and meaning, as Markdown tables.
fn reference() -> String {
    let defaults = Tuning::default();
    let mut text = String::new();
    for group in Group::ALL {
        text += &format!(
            "\n### `[{}]`\n\n| Key | Default | Range | What it does |\n| --- | --- | --- | --- |\n",
            group.name()
        );
        for key in group.keys() {
            text += &format!(
                "| `{key}` | `{}` | {} | {} |\n",
                defaults.text(key),
                key.range_in_words().replace('*', "\\*"),
                key.meaning()
            );
        }
    }
    text
}

fn examples(page: &str) -> Vec<String> {
    let page = std::fs::read_to_string(repo(page)).unwrap();
    assert!(page.contains("```toml"), "it has no example");
    page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

fn example(page: &str) -> String {
    examples(page).remove(0)
}

#[test]
fn the_examples_of_maps_can_be_won() {
    let scratch = Scratch::default();
    for name in ["castle.tmx", "castle.tsx"] {
        scratch.write(name, std::fs::read(repo(&format!("configs/maps/{name}"))).unwrap());
    }
    for example in examples("docs/maps.md") {
        let ran = scratch.write("l.toml", example).headless("verify --level l.toml").exits(0).says(&["winnable in"]);
        assert_eq!(ran.stderr_lines("warning:"), [""; 0]);
    }
}

#[test]
fn the_examples_in_the_docs_work() {
    Tuning::parse("tuning.md", &example("docs/tuning.md")).unwrap();
    Level::parse("levels.md", &example("docs/levels.md")).unwrap();
    assert!(Scenario::is_meant(&example("docs/ci.md")));
    let scratch = Scratch::default();
    scratch
        .write("l.toml", example("docs/levels.md"))
        .write("parts.toml", example("docs/parts.md"))
        .write("tests/scenarios/s.toml", example("docs/ci.md"))
        .write("configs/tuning.toml", "");
    scratch.headless("verify --level l.toml --level parts.toml").exits(0);
    scratch.headless("test tests/scenarios").exits(0);
}

#[test]
fn the_tuning_reference_is_made_from_the_table_of_keys() {
    const MARK: &str =
        "<!-- Made from the table of keys. To refresh: UPDATE_DOCS=1 cargo test --workspace reference -->\n";
    let path = repo("docs/tuning.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (prose, tables) = page.split_once(MARK).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, format!("{prose}{MARK}{}", reference())).unwrap();
    } else {
        assert_eq!(tables, reference(), "{MARK}");
    }
}
