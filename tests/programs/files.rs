//! Files as people save them.

use runner_tests::{Ran, Scratch};

use crate::checks::LEDGE;

type Saver = fn(&str) -> Vec<u8>;

fn wide(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
}

const SAVERS: [(&str, Saver); 11] = [
    ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("UTF-16 LE", |text| wide(text, u16::to_le_bytes)),
    ("UTF-16 BE", |text| wide(text, u16::to_be_bytes)),
    ("tabs", |text| text.replace(' ', "\t").replace('\n', "\n\t").into()),
    ("trailing spaces", |text| text.replace('\n', "  \n").into()),
    ("no final newline", |text| text.trim_end().into()),
    ("capitals", |text| text.to_uppercase().into()),
    ("comments in any language", |text| format!("# Größe, 跳跃, прыжок 🥷\n{text}").into()),
    ("a comment in Shift JIS", |text| [b"# \x83W\x83\x83\x83\x93\x83v \x95\\\n", text.as_bytes()].concat()),
];

#[test]
fn every_kind_of_file_gives_the_same_result_however_it_was_saved() {
    let scratch = Scratch::default();
    scratch.write("l.toml", LEDGE).headless("run --mode ninja --bot --ticks 900 --record r").exits(0);
    for (args, text) in [
        ("run --bot --ticks 900 --config", "[jump]\njumpHeight = 120\nfuel = 1\n[quiz]\nfacts = ['7 x 8']\n"),
        ("run --bot --level", LEDGE),
        ("run --level l.toml --script", "20 right # go\n30 right jump\n40 right tap\n"),
        ("test", "script = '''\n30 tap\n'''\n[tuning]\njumpHeight = 80\n[[expect]]\npeakHeight = 80\nevent = 'apex'\n"),
        ("replay", &scratch.read("r")),
    ] {
        let result = |bytes: Vec<u8>| {
            let name = "mes fichiers/saut élevé.toml";
            scratch.write(name, bytes);
            Ran::from(scratch.command("runner-headless", args).args([name, "--json"]).output().unwrap())
        };
        let clean = result(text.into()).exits(0).stdout;
        for (how, save) in SAVERS {
            let ran = result(save(text));
            assert_eq!(ran.stdout, clean, "{args} with {how}: {}", ran.stderr);
        }
    }
}

#[test]
fn the_wrong_kind_of_file_is_named_for_what_it_is() {
    let scratch = Scratch::default();
    scratch
        .write("l.toml", LEDGE)
        .write("t.toml", "fuel = 0")
        .write("folder/x", "")
        .write("p.png", b"\x89PNG\r\n\x1a\n\0\0");
    scratch.write("fence.toml", "```toml\nfuel = 0\n```").headless("run --ticks 1 --record r.replay");
    for (args, parts) in [
        ("jump --config l.toml", ["a level", "--level"]),
        ("jump --config r.replay", ["a replay", "--replay"]),
        ("run --level t.toml", ["a tuning file", "--config"]),
        ("replay t.toml", ["not a replay", "--record"]),
        ("jump --config folder", ["a folder", "a file inside"]),
        ("run --script folder", ["a folder", "script"]),
        ("jump --config p.png", ["not a text file", "right file"]),
        ("jump --config t", ["no such", "did you mean t.toml"]),
        ("jump --config fence.toml", ["fence.toml:1", "Markdown fence"]),
    ] {
        scratch.headless(args).exits(2).says(&parts);
    }
}

#[test]
fn a_scenario_takes_a_file_beside_it_before_the_preset_of_that_name() {
    let scratch = Scratch::default();
    let scenario = |peak: u32| format!("config = 'workshop'\nscript = '60 tap'\nexpect = {{ peakHeight = {peak} }}");
    scratch.write("a/s.toml", scenario(50)).headless("test a/s.toml").exits(0);
    scratch.write("a/workshop.toml", "jumpHeight = 33").write("a/s.toml", scenario(33));
    scratch.headless("test a/s.toml").exits(0);
}

#[test]
fn a_file_that_would_be_passed_over_is_not() {
    let scratch = Scratch::default();
    scratch
        .write("a/good.toml", "expect = { x = 0 }")
        .write("a/notepad.toml.txt", "expect = { x = 9 }")
        .headless("test a")
        .exits(1)
        .says(&["1 passed, 1 failed"]);
    scratch.write("a/empty.toml", "").headless("test a").exits(2).says(&["checks nothing"]);
    scratch.write("floaty.toml", "jumpHeight = 33").headless("jump --config floaty").exits(0).says(&["jumpHeight 33"]);
    assert!(scratch.write("configs/tuning.toml.txt", "").headless("jump").stderr.contains("rename it"));
    scratch
        .write("l.toml", "start = [0, 9]\n[[box]]\nx = 0\ny = 0\nwidth = 9\nheight = 9\ngoal = 1")
        .headless("run --level l.toml")
        .exits(2)
        .says(&["l.toml:7", "above the first"]);
}
