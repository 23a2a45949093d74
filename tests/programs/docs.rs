use runner_core::Tuning;
use runner_tests::repo;

#[test]
fn the_tuning_reference_is_made_from_the_table_of_keys() {
    const MARK: &str =
        "<!-- Made from the table of keys. To refresh: UPDATE_DOCS=1 cargo test --workspace reference -->\n";
    let path = repo("docs/tuning.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (prose, tables) = page.split_once(MARK).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, format!("{prose}{MARK}{}", Tuning::reference())).unwrap();
    } else {
        assert_eq!(tables, Tuning::reference(), "{MARK}");
    }
}
