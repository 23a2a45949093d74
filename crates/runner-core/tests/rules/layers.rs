//! Laying values over a tuning: the typed calls, and the notes on keys that change unasked.

use runner_core::{Key, Layers, Problems, Tuning};

use crate::tuning;

/// A result with the places taken off its problems.
fn unplaced(result: Result<Tuning, Problems>) -> Result<Tuning, String> {
    let lines = |problems: Problems| -> Vec<String> {
        problems.iter().map(|problem| format!("error: {}\n    help: {}", problem.fault(), problem.cure())).collect()
    };
    result.map_err(|problems| lines(problems).join("\n"))
}

/// Checks that a typed call gives what `with` gives for `settings`, and that its problems have no place.
#[track_caller]
fn assert_same_as_with(typed: Result<Tuning, Problems>, below: &Tuning, settings: &[String]) {
    assert_eq!(typed.map_err(|problems| problems.to_string()), unplaced(below.with(settings)), "{settings:?}");
}

#[test]
fn numbers_follow_the_rules_of_settings() {
    let below = tuning("jumpHeight=80 timeToJumpApex=0.4 facts=7x8");
    let mut cases = vec![
        vec![],
        vec![(Key::JumpSpeed, 105.0), (Key::Gravity, 900.0)],
        vec![(Key::JumpHeight, 100.0), (Key::JumpSpeed, 105.0), (Key::Gravity, 900.0)],
        vec![(Key::Fuel, 0.5), (Key::Fuel, 0.1)],
        vec![(Key::Fuel, 20.0), (Key::Lives, 0.0), (Key::RunSpeed, 900.0)],
    ];
    // A switch or a choice is a number only in code.
    let named = [(Key::DropThrough, "true"), (Key::Practice, "true"), (Key::AnswerBy, "typing")];
    for (key, name) in named {
        assert_eq!(below.with_numbers(&[(key, 1.0)]), below.with(&[format!("{key}={name}")]));
        assert!(below.with_numbers(&[(key, 0.5)]).is_err());
    }
    for &key in Key::ALL.iter().filter(|&key| named.iter().all(|(other, _)| other != key)) {
        cases.extend([-3.0, 0.0, 0.1 + 0.2, 7.0, 60.5, 900.0, 1e9].map(|number| vec![(key, number)]));
    }
    for numbers in cases {
        let settings: Vec<_> = numbers.iter().map(|(key, number)| format!("{key}={number}")).collect();
        assert_same_as_with(below.with_numbers(&numbers), &below, &settings);
    }
}

#[test]
fn numbers_that_no_file_could_give_do_not_get_in() {
    for &key in Key::ALL {
        for number in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
            assert!(Tuning::default().with_numbers(&[(key, number)]).is_err(), "{key} = {number}");
        }
    }
    assert!(Tuning::default().with_numbers(&[(Key::Fuel, -0.0)]).unwrap()[Key::Fuel].is_sign_positive());
}

#[test]
fn a_typed_number_follows_the_rules_of_a_setting() {
    let below = tuning("jumpHeight=80");
    for key in [Key::Fuel, Key::Gravity, Key::RunSpeed] {
        for text in [" .5 ", "900", "0,2", "200 ms", "", "1\nlives = 9", "nan"] {
            assert_same_as_with(below.with_typed(key, text), &below, &[format!("{key}={text}")]);
        }
    }
}

#[test]
fn a_typed_list_leaves_the_other_lists_alone() {
    let below = tuning("tables=3 facts=7x8");
    assert_eq!(below.with_typed(Key::Tables, "7, 6"), Ok(tuning("tables=6,7 facts=7x8")));
    assert_eq!(below.with_typed(Key::Facts, "6 x 9"), Ok(tuning("tables=3 facts=6x9")));
    assert_eq!(below.with_typed(Key::Tables, ""), Ok(tuning("facts=7x8")));
    let refusal = below.with_typed(Key::Operations, "").unwrap_err().to_string();
    assert!(refusal.starts_with("error: the quiz has nothing to ask"), "{refusal}");
}

#[test]
fn copying_keys_is_laying_their_settings() {
    let below = tuning("maxRunSpeed=400 tables=3 operations=+");
    let other = tuning("jumpSpeed=105 gravity=900 fuel=0.1 runSpeed=500 facts=7x8,56/7");
    let mut cases: Vec<&[Key]> = vec![&[], Key::ALL];
    cases.extend(Key::ALL.chunks(1));
    for keys in cases {
        assert_same_as_with(below.with_keys_of(&other, keys), &below, &other.settings(keys));
    }
    assert_eq!(below.with_keys_of(&other, Key::ALL), Ok(other));
}

fn notes(file: &str, settings: &str) -> Vec<String> {
    let settings: Vec<_> = settings.split_whitespace().collect();
    Layers::default().file("t.toml", file).settings(&settings).notes().to_vec()
}

#[test]
fn a_key_that_was_written_and_changes_unasked_gets_a_note() {
    let cases = [
        (
            "jumpSpeed = 105\ngravity = 900",
            "gravity=1000",
            "--set gravity=1000: `gravity` also changes `jumpSpeed` from 105 px/s (given at t.toml:1) to \
             116.6667 px/s; to keep it, give `jumpSpeed` too",
        ),
        (
            "jumpHeight = 100",
            "jumpSpeed=400 gravity=1000",
            "--set gravity=1000: `jumpSpeed` and `gravity` also change `jumpHeight` from 100 px (given at t.toml:1) to \
             80 px; two jump keys decide the other two, so to keep it, give `jumpHeight` and only one other",
        ),
        (
            "fullJumpHeight = 260",
            "jumpHeight=50 lives=1",
            "--set jumpHeight=50: `jumpHeight` also changes `fullJumpHeight` from 260 px (given at t.toml:1) to \
             130 px; to keep it, give `fullJumpHeight` too",
        ),
        (
            "fuel = 0.2",
            "fullJumpHeight=180",
            "--set fullJumpHeight=180: `fullJumpHeight` also changes `fuel` from 0.2 s (given at t.toml:1) to 0.1 s; \
             each decides the other, so to keep it, give `fuel` in place of `fullJumpHeight`",
        ),
        (
            "tables = [6, 7]",
            "facts=7x8",
            "--set facts=7x8: `facts` also changes `tables` from [6, 7] (given at t.toml:1) to []; \
             to keep it, give `tables` too",
        ),
        (
            "facts = ['7 x 8']",
            "tables=6",
            "--set tables=6: `tables` also changes `facts` from [\"7 * 8\"] (given at t.toml:1) to []; \
             to keep it, give `facts` too",
        ),
    ];
    for (file, settings, note) in cases {
        assert_eq!(notes(file, settings), [note]);
    }
}

#[test]
fn a_key_that_is_named_kept_or_only_a_default_gets_no_note() {
    for (file, settings) in [
        ("", "gravity=1000 facts=7x8"),
        ("jumpSpeed = 105\ngravity = 900", "gravity=1000 jumpSpeed=105"),
        ("jumpSpeed = 105\ngravity = 900", "gravity=900"),
        ("jumpSpeed = 105\ngravity = 900", "fuel=0 lives=1"),
        ("jumpSpeed = 105\ngravity = 900", "gravity=1"),
        ("jumpHeight = 80\ntimeToJumpApex = 0.4\nfuel = 0.1", "jumpHeight=50"),
        ("tables = [6, 7]", "facts=7x8 operations=+"),
    ] {
        assert_eq!(notes(file, settings), [""; 0], "{file:?} under {settings}");
    }
}

#[test]
fn a_note_names_the_layer_whose_value_was_in_force_and_comes_once() {
    let layers = Layers::default().file("t.toml", "jumpSpeed = 800").settings(&["jumpSpeed=600"]);
    let layers = layers.settings(&["gravity=1600"]).settings(&["gravity=800"]);
    let [note] = layers.notes() else { panic!("{:?}", layers.notes()) };
    assert!(note.contains("from 600 px/s (given at --set jumpSpeed=600) to 400 px/s"), "{note}");
}
