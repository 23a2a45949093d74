//! `viewHeight` and `tileSize` in reports and plots.

use runner_tests::Scratch;

use crate::checks::LEDGE;
use crate::movement::row;

#[test]
fn every_report_gives_tiles_beside_pixels_only_with_a_tile_size() {
    let scratch = Scratch::default();
    scratch.write("l.toml", LEDGE).headless("run --level l.toml --ticks 1 --record r").exits(0);
    for (command, tiles) in [
        ("jump", "jumpHeight 100 px (4 tiles)"),
        ("diff classic classic --markdown", "| full height, px | 260 | 260 |  | 10.4 |"),
        ("run --level l.toml --ticks 1", "x = 10, y = 50 (0.4, 2 in tiles)"),
        ("replay r", "50 (2 tiles)"),
        ("course --platforms 2", "tiles) wide"),
        ("verify --level l.toml --set fuel=0", "x = 125, y = 150 (5, 6 in tiles)"),
    ] {
        let with = scratch.headless(&format!("{command} --set tileSize=25 --plot with.svg")).says(&[tiles]);
        let without = scratch.headless(&format!("{command} --plot without.svg"));
        assert_eq!(with.status, without.status, "{command}");
        assert!(scratch.read("with.svg").contains(", px (tiles)</text>"), "{command}");
        assert!(!(without.stdout + &scratch.read("without.svg")).contains("tile"), "{command}");
    }
}

#[test]
fn a_small_jump_keeps_its_digits() {
    let scratch = Scratch::default();
    scratch.write("old.toml", "jumpHeight = 5.69\ntileSize = 8");
    let text = scratch.headless("diff old.toml old.toml --set jumpHeight=5.72 --plot p.svg").exits(0).stdout;
    assert_eq!(row(&text, "tap height, px"), ["5.69", "5.72", "+0.5%", "0.71", "0.71"]);
    assert!(scratch.read("p.svg").contains("tap 5.72 px"));
}

#[test]
fn a_game_at_a_quarter_of_the_size_has_the_same_picture() {
    let level = |size: u32| {
        let [start, floor, length] = [40, 20, 400].map(|pixels| pixels * size);
        format!("start = [{start}, {floor}]\nbox = {{ x = 0, y = 0, width = {length}, height = {floor} }}")
    };
    let scratch = Scratch::default();
    scratch.write("big.toml", level(4)).write("small.toml", level(1));
    let boxes = |args: &str| {
        scratch.headless(&format!("run --ticks 0 --plot p.svg {args}")).exits(0);
        let svg = scratch.read("p.svg");
        svg.lines().filter(|line| line.contains("<rect")).map(str::to_owned).collect::<Vec<_>>()
    };
    let big = boxes("--level big.toml");
    assert!(!big.is_empty());
    assert_eq!(big, boxes("--level small.toml --set viewHeight=180"));
}

#[test]
fn a_view_too_low_for_the_platforms_refuses_only_courses() {
    let scratch = Scratch::default();
    scratch.write("t.toml", "viewHeight = 180").write("l.toml", LEDGE);
    for command in ["run", "course", "verify --seeds 0..1"] {
        scratch.headless(&format!("{command} --config t.toml")).exits(2).says(&["t.toml", "`maxPlatformHeight`"]);
    }
    scratch.headless("jump --config t.toml").exits(0);
    scratch.headless("run --config t.toml --level l.toml --bot").exits(0).says(&["finished"]);

    scratch.headless("diff classic t.toml").exits(1).says(&["The endless runner", "Math Ninja"]);
    let json = scratch.headless("diff t.toml t.toml --set jumpHeight=110 --json").exits(0).json();
    assert_eq!(json["breaks"], serde_json::json!([]));
    assert!(json["course"]["widestGap"]["old"].is_null());
}
