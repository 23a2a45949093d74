//! Each limit refuses with a message, and what is just inside it works, with memory capped at 1 GB.
#![cfg(target_os = "linux")]

use runner_core::limits;
use runner_tests::Scratch;

const CAP: &str = "ulimit -v 1000000;";

fn level(boxes: usize) -> String {
    let tile =
        |index| format!("\n[[box]] # a tile\nx = {index}.5\ny = 0.25\nwidth = 1.0\nheight = 49.75\noneWay = false\n");
    format!("start = [10, 50]\n{}", (0..boxes).map(tile).collect::<String>())
}

#[test]
fn a_file_with_no_end_is_refused() {
    let scratch = Scratch::default();
    for args in ["jump --config", "run --level", "run --script", "replay", "test"] {
        scratch.shell(&format!("{CAP} yes | \"$0\" {args} /dev/stdin")).exits(2).says(&["limit of"]);
    }
}

#[test]
fn the_most_boxes_play_and_one_more_is_refused() {
    let scratch = Scratch::default();
    scratch.write("keys.txt", "1200 right").write("l.toml", level(limits::BOXES));
    scratch
        .shell(&format!("{CAP} \"$0\" run --level l.toml --script keys.txt --record r && \"$0\" replay r"))
        .exits(0)
        .says(&["x = 3010, y = 50"]);
    scratch
        .write("l.toml", level(limits::BOXES + 1))
        .shell(&format!("{CAP} \"$0\" run --level l.toml"))
        .exits(2)
        .says(&["limit of 200000"]);
}

#[test]
fn everything_else_past_a_limit_is_refused() {
    let scratch = Scratch::default();
    for (flag, text, part) in [
        ("--config", format!("a = {}", "[".repeat(100_000)), "nest more than 16"),
        ("--config", "a.".repeat(100_000) + "b = 1", "nest more than 16"),
        ("--config", format!("tables = [{}]", "2,".repeat(10_001)), "limit is 10000"),
        ("--config", "jumpHeight = 5000\nfuel = 5\nterminalVelocity = 5".into(), "limit is 600 s"),
        ("--level", format!("box = [{}]", "{a=1},".repeat(3_000_000)), "limit of"),
        ("--level", (0..1_000_000).map(|index| format!("k{index}=1\n")).collect(), "limit of"),
        ("--level", level(1).replace("x = 0.5", "x = 100000001"), "to 100000000"),
        ("--script", "600000000\n400000001".into(), "limit of 1000000000"),
    ] {
        scratch.write("f", text).shell(&format!("{CAP} \"$0\" run {flag} f")).exits(2).says(&[part]);
    }
    for args in [
        "run --ticks 1000000001",
        "course --platforms 1000001",
        "verify --level workshop --effort 25000001",
        "verify --seeds 0..4294967297",
    ] {
        scratch.headless(args).exits(2);
    }
}

#[test]
fn the_far_corner_of_a_level_plays_like_the_origin() {
    let scratch = Scratch::default();
    let tiles: Vec<_> = (0..20)
        .map(|index| {
            format!("{{ x = {}, y = 99000000.1, width = 33.3, height = 0.2 }}", 99e6 + f64::from(index) * 33.3)
        })
        .collect();
    scratch
        .write("l.toml", format!("start = [99000000, 99000000.3]\nbox = [{}]", tiles.join(",")))
        .write("keys.txt", "120 right tap");
    scratch
        .headless("run --level l.toml --script keys.txt --set cornerCorrection=0")
        .exits(0)
        .says(&["running", "x = 99000300, y = 99000000.3"]);
}

#[test]
fn a_long_course_is_listed_in_flat_memory() {
    // Held whole, each of these listings takes over twice this much.
    const TIGHT_CAP: &str = "ulimit -v 30000;";
    let scratch = Scratch::default();
    let list = |flags: &str| scratch.shell(&format!("{TIGHT_CAP} \"$0\" course {flags}")).exits(0);

    for flags in ["--platforms 150000", "--platforms 150000 --plot p.svg"] {
        let text = list(flags).stdout;
        assert!(text.lines().any(|line| line.starts_with("149999 ")), "{flags}");
    }
    let json = list("--mode ninja --platforms 100000 --json").stdout;
    assert_eq!(json.matches("\"top\"").count(), 100_000);
    assert!(json.ends_with("\"target\":\"number\"}]}\n"));
}
