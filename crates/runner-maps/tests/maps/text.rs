//! Rows of characters.

use crate::{assert_noted, assert_refused, open, parts, try_open};

const ROWS: &str = "P o  =G\n/#\\^H-.\nXXXXXXX\n";
const PARTS: [&str; 9] = [
    "box 0 0 70 10",
    "box 10 10 10 10",
    "coin 20 20 10 10",
    "goal 60 20 10 10",
    "hazard 30 10 10 10",
    "ladder 40 10 10 10",
    "oneWay 50 20 10 10",
    "slope 0 10 10 10 right",
    "slope 20 10 10 10 left",
];

#[test]
fn each_character_is_its_part_however_the_file_was_saved() {
    for text in [
        ROWS.to_owned(),
        ROWS.trim_end().to_owned(),
        ROWS.replace('\n', "\r\n"),
        ROWS.replace('\n', "\r"),
        ROWS.replace('\n', " \t \n"),
        ROWS.replace(' ', "\u{a0}"),
        format!("\u{feff}\n\n{ROWS}  \n\n\u{1a}"),
    ] {
        let level = open(&[("l.toml", "map = 'm.txt'\ntileSize = 10"), ("m.txt", &text)]);
        assert_eq!(
            (parts(&level), level.start().to_array()),
            (PARTS.map(String::from).into(), [0.0, 20.0]),
            "{text:?}"
        );
    }
}

#[test]
fn text_in_a_level_file_may_be_indented_as_far_as_its_closing_quotes() {
    let indented: String = ROWS.lines().map(|row| format!("\t{row}\n")).collect();
    for grid in [format!("'''\n{ROWS}'''"), format!("'''\n{indented}\t'''")] {
        assert_eq!(parts(&open(&[("l.toml", &format!("tileSize = 10\ngrid = {grid}"))])), PARTS);
    }
}

#[test]
fn a_blank_row_inside_counts_and_a_bare_file_has_tiles_of_50_px() {
    let level = open(&[("m.txt", " P\n\n##")]);
    assert_eq!((level.name(), level.start().to_array()), ("m", [50.0, 100.0]));
    assert_noted(&level, "guessed: a character is 50 px square");
}

#[test]
fn any_other_character_needs_a_role_and_a_role_goes_over_the_usual_one() {
    let rows = "P E\nBb?o";
    assert_refused(
        &[("m.txt", rows)],
        &["m.txt:1: `E`, in column 3, has no role, and nor has any of: B b ?", "map = \"m.txt\""],
    );
    let wrapper = "map = 'm.txt'\ntileSize = 1\n[roles]\nsolid = ['b', '?', 'S']\nhazard = ['B', 'o']\nignore = 'E'";
    assert_eq!(
        parts(&open(&[("l.toml", wrapper), ("m.txt", rows)])),
        ["box 1 0 2 1", "hazard 0 0 1 1", "hazard 3 0 1 1"]
    );
    assert_refused(&[("l.toml", "grid = 'P#'\nroles.solid = 'ab'")], &["l.toml:2: `ab` is not one character"]);
}

#[test]
fn a_place_is_the_line_and_column_of_the_file_that_holds_the_text() {
    let level = open(&[("l.toml", "name = 'A'\ngrid = '''\n\n  ...P\n  ####\n  '''")]);
    assert_eq!(level.cell_at(level.start()).unwrap().to_string(), "line 4, column 6");
    assert_refused(&[("l.toml", "name = 'A'\ngrid = '''\nP\n#\t#\n'''")], &["l.toml:4: this row has a tab"]);
}

#[test]
fn text_with_no_start_or_nothing_in_it_says_what_to_draw() {
    assert_refused(&[("m.txt", "###")], &["has no start", "put a `P`"]);
    assert_refused(&[("l.toml", "grid = '###'")], &["l.toml: the map has no start", "in this file"]);
    assert_refused(&[("l.toml", "grid = ' '")], &["the map is empty"]);
}

#[test]
fn a_level_file_is_one_by_its_text_whatever_its_name() {
    let plain = "start = [0, 1]\n[[box]]\nx = 0\ny = 0\nwidth = 5\nheight = 1";
    for name in ["l.txt", "l.toml.txt", "l.json", "l.tmx", "l"] {
        assert!(open(&[(name, plain)]).drawing().is_none(), "{name}");
    }
    assert!(open(&[("m.txt", "ooo = o\nP ====\n######")]).drawing().is_some());
}

#[test]
fn each_cure_can_be_followed_and_no_place_is_on_line_zero() {
    let refusal = try_open(&[("l.toml", "grid = 'P.E#'")]).unwrap_err().to_string();
    assert!(refusal.contains("help: list each under [roles]"), "{refusal}");
    assert_refused(&[("m.txt", "P..G")], &["nothing to stand on", "solid = [\"B\"]"]);

    let level = open(&[("m.txt", "P.G\n###")]);
    let above = level.drawing().unwrap().grid.cell_at([60.0, 120.0].into());
    assert_eq!(above.to_string(), "column 2, above the first line");
}
