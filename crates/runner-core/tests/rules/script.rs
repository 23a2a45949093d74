use runner_core::{Input, Script};

fn inputs(text: &str) -> Vec<Input> {
    Script::parse("keys.txt", text).unwrap().inputs().collect()
}

#[test]
fn keys_are_held_and_a_tap_is_only_the_first_tick() {
    let right = Input { right: true, ..Input::NONE };
    let expected = [
        Input::NONE,
        Input { tap: true, ..right },
        right,
        Input::JUMP,
        Input { tap: true, ..Input::JUMP },
        Input::JUMP,
    ];
    assert_eq!(inputs("# wait\n1\n2 right tap # hop\n\n1 jump\n2 tap jump\n"), expected);
    assert_eq!(inputs("\u{feff}1\r\n2.0\tRIGHT Tap  \r\n1 Jump\r\n2 jump tap"), expected);
}

#[test]
fn a_script_prints_as_it_reads() {
    let script = Script::parse("keys.txt", "3 jump\n2 jump\n1 tap\n1 tap\n4\n2 left right").unwrap();
    assert_eq!(script.to_string(), "5 jump\n1 tap\n5 tap\n2 left right\n");
    assert_eq!(script.inputs().collect::<Script>(), script);
}

#[test]
fn every_bad_line_is_named_with_its_cure() {
    let text =
        Script::parse("keys.txt", "10 jmup\njump 10\n0.5 left\n5 left,jump\n99999999999").unwrap_err().to_string();
    for part in [
        "keys.txt:1",
        "did you mean `jump`",
        "keys.txt:2",
        "keys.txt:3",
        "not seconds",
        "only spaces",
        "keys.txt:5",
        "limit",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}
