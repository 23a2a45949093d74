//! The parts of a level, its `config` and its medals, in reports and plots.

use runner_core::check::Scenario;
use runner_core::{Level, Run, Script, Setup, Tuning};
use runner_tests::{Scratch, assert_near};

/// The player is 25 px wide, so its right edge is 600 px from the goal: 2 s at the default 300 px/s.
const STREET: &str = "start = [0, 50]\ngoal = { x = 625, y = 50, width = 20, height = 50 }\n\
    box = { x = 0, y = 0, width = 700, height = 50 }\n";
const COINS: &str = "coin = [{ x = 150, y = 60 }, { x = 150, y = 500 }]\n";
const CHECKPOINT: &str = "checkpoint = { x = 100, y = 50, width = 25, height = 50 }\n";
/// A walk meets it in tick 111, and from the checkpoint in 71 more.
const SAW: &str = "hazard = { x = 302, y = 50, width = 20, height = 20, name = 'saw' }\n";

/// A level that names `feel.toml`, which walks at 120 px/s, in a checkout whose own tuning walks at 600.
fn with_own_config() -> Scratch {
    let scratch = Scratch::default();
    scratch.write("configs/tuning.toml", "walkSpeed = 600").write("keys.txt", "120 right");
    scratch.write("own/feel.toml", "walkSpeed = 120");
    scratch.write("own/levels/slow.toml", format!("config = '../feel.toml'\n{STREET}"));
    scratch.write("own/levels/plain.toml", STREET);
    scratch
}

#[test]
fn only_a_flag_overrules_a_levels_config() {
    let scratch = with_own_config();
    let run =
        |flags: &str| scratch.headless(&format!("run --level own/levels/slow.toml --script keys.txt --json {flags}"));
    assert_near(&run("").json()["x"], 120.0);
    assert!(run("").stderr.contains("its own `config`, ../feel.toml"));
    assert_near(&run("--config classic").json()["x"], 300.0);
    assert!(!run("--config classic").stderr.contains("feel.toml"));
    // Speeding up for 1 s halves the way.
    assert_near(&run("--set timeToTopSpeed=1").json()["x"], 60.0);
    run("--trace own/feel.toml").exits(2).says(&["would overwrite"]);

    scratch.write("own/levels/slow.toml", format!("config = 'gone.toml'\n{STREET}"));
    run("").exits(2).says(&["slow.toml", "gone.toml"]);
    run("--config classic").exits(0);
}

#[test]
fn verify_gives_each_level_its_own_config_and_diff_skips_those() {
    let scratch = with_own_config();
    let json = scratch.headless("verify --level own/levels --json").exits(0).json();
    let [plain, slow] = [&json["levels"][0], &json["levels"][1]];
    assert!(plain["config"].is_null() && plain["time"].as_f64().unwrap() < 600.0 / 300.0);
    assert!(slow["config"] == "../feel.toml" && slow["time"].as_f64().unwrap() >= 600.0 / 120.0);
    scratch.headless("verify --level own/levels").says(&["under its own `config`, ../feel.toml"]);

    let json = scratch.headless("diff classic floaty --level own/levels --json").exits(0).json();
    let [plain, slow] = [&json["levels"][0], &json["levels"][1]];
    assert!(plain["skipped"] == false && plain["after"] == true && plain["note"].is_null());
    assert!(slow["skipped"] == true && slow["after"].is_null() && slow["note"].as_str().unwrap().contains("feel.toml"));
    scratch.headless("diff classic floaty --level own/levels").says(&["has its own config", "skipped (1 of 2)"]);
    scratch.headless("diff classic floaty --level own/levels/slow.toml").says(&["No level was checked"]);
}

#[test]
fn a_scenario_with_no_config_has_its_levels() {
    let scratch = with_own_config();
    for (name, x, rest) in [
        ("file", 120, "level = '../own/levels/slow.toml'".to_owned()),
        ("inline", 120, format!("[level]\nconfig = '../own/feel.toml'\n{STREET}")),
        ("own", 300, "level = '../own/levels/slow.toml'\nconfig = 'classic'".to_owned()),
        ("over", 60, "level = '../own/levels/slow.toml'\ntuning = { timeToTopSpeed = 1 }".to_owned()),
    ] {
        scratch.write(&format!("tests/{name}.toml"), format!("script = '120 right'\nexpect = {{ x = {x} }}\n{rest}"));
    }
    scratch.headless("test tests").exits(0).says(&["4 passed"]);
}

#[test]
fn a_saved_attempt_passes_whatever_config_its_level_names() {
    let level = Level::parse("l.toml", &format!("config = 'floaty'\n{STREET}{COINS}{CHECKPOINT}{SAW}")).unwrap();
    let mut run = Run::new(Setup::in_level(Tuning::default(), level)).unwrap();
    for controls in Script::parse("keys", "120 right\n60 tap").unwrap().controls() {
        run.step_with(controls);
    }
    let text = Scenario::text_of(&run, "saved", None);
    let scratch = Scratch::default();
    scratch.write("s.toml", &text).headless("test s.toml").exits(0);
    scratch.write("s.toml", text.replace("coins = 1", "coins = 2").replace("respawns = 1", "respawns = 0"));
    scratch.headless("test s.toml").exits(1).says(&["expected coins 2, actual 1", "expected respawns 0, actual 1"]);
}

#[test]
fn a_run_reports_its_coins_respawns_medal_and_killer() {
    let scratch = Scratch::default();
    scratch.write("keys.txt", "250 right");
    let run = |parts: &str, flags: &str| {
        scratch.write("l.toml", format!("{STREET}{parts}"));
        scratch.headless(&format!("run --level l.toml --script keys.txt {flags}")).exits(0)
    };
    let all = [COINS, CHECKPOINT, SAW].concat();
    let json = run(&all, "--json --record r").json();
    assert!(json["coins"] == 1 && json["respawns"] == 2 && json["outcome"] == "running", "{json}");
    assert_eq!(scratch.headless("replay r --json").exits(0).json(), json);
    run(&all, "").says(&["coins: 1 of 2\n", "respawns: 2, the last after hazard \"saw\"\n"]);
    run(SAW, "").says(&["cause: hazard \"saw\"\n"]);
    for (medals, words) in [("[3, 4, 5]", "gold"), ("[1, 1.5, 5]", "bronze"), ("[1, 1, 1]", "none")] {
        run(&format!("medals = {medals}"), "").says(&[&format!("medal: {words}, ")]);
    }
    assert!(!run(&format!("medals = [3, 4, 5]\n{SAW}"), "").stdout.contains("medal"));
    assert_eq!(run("", "").stdout.lines().count(), 2, "the end and the checksum");
}

#[test]
fn verify_medals_fails_for_a_gold_that_no_route_earns() {
    let scratch = Scratch::default();
    scratch.write("levels/fair.toml", format!("medals = [3, 4, 5]\n{STREET}")).write("levels/none.toml", STREET);
    scratch.headless("verify --level levels --medals").exits(0).says(&["route's medal: gold"]);

    scratch.write("levels/hard.toml", format!("medals = [1.9, 4, 5]\n{STREET}"));
    scratch.headless("verify --level levels").exits(0).says(&["route's medal: silver", "over the 1.9 s of gold"]);
    scratch.headless("verify --level levels --medals").exits(1).says(&["hard.toml: the route found does not show"]);
    let json = scratch.headless("verify --level levels --medals --json").exits(1).json();
    let medals: Vec<_> = json["levels"].as_array().unwrap().iter().map(|level| level["medal"].as_str()).collect();
    assert_eq!(medals, [Some("gold"), Some("silver"), None]);
    assert!(json["winnable"] == true && json["shortOfGold"] == serde_json::json!([json["levels"][1]["file"]]));

    let warnings = scratch.headless("verify --level levels/none.toml --medals").exits(0).stderr_lines("warning: ");
    assert!(warnings[0].contains("--medals is ignored"));
}

#[test]
fn verify_names_the_parts_that_a_route_uses_alike_on_any_number_of_threads() {
    // No jump gets near this goal. Each level has a second part of the same kind, out of reach.
    let room = "start = [10, 50]\ngoal = { x = 100, y = 600, width = 60, height = 20 }\n";
    let floor = "{ x = 0, y = 0, width = 200, height = 50 }";
    let scratch = Scratch::default();
    for (list, keys) in [
        ("ladder", "height = 600"),
        ("spring", "height = 10, bounceHeight = 600"),
        ("box", "height = 10, oneWay = true, moveBy = [0, 500], period = 4"),
    ] {
        let part = |x: u32, name: &str| format!("{{ x = {x}, y = 50, width = 60, {keys}, name = '{name}' }}");
        let parts = format!("{}, {}", part(3000, "far"), part(100, "near"));
        let lists = if list == "box" {
            format!("box = [{floor}, {parts}]")
        } else {
            format!("box = {floor}\n{list} = [{parts}]")
        };
        scratch.write(&format!("levels/{list}.toml"), format!("{room}{lists}"));
    }
    let on = |threads: &str| {
        let mut command = scratch.command("runner-headless", "verify --level levels");
        runner_tests::Ran::from(command.env("RAYON_NUM_THREADS", threads).output().unwrap()).exits(0).stdout
    };
    let text = on("3");
    let uses: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("    the route uses ")).collect();
    assert_eq!(uses, ["a moving platform (\"near\")", "a ladder (\"near\")", "a spring (\"near\")"]);
    assert_eq!(text, on("1"));
}

/// The elements of `class` in the panels of a plot, which leaves out the legend.
fn drawn<'a>(svg: &'a roxmltree::Document, class: &str) -> Vec<roxmltree::Node<'a, 'a>> {
    let in_panels = svg.descendants().filter(|node| node.parent_element() != Some(svg.root_element()));
    in_panels.filter(|node| node.attribute("class") == Some(class)).collect()
}

#[test]
fn a_plot_draws_and_lists_each_part_that_the_level_has() {
    let scratch = Scratch::default();
    scratch.headless("run --level @tests/levels/every-part.toml --ticks 0 --plot p.svg").exits(0);
    let text = scratch.read("p.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    for (class, count, entry) in [
        ("slope", 2, "slope"),
        ("ladder", 1, "ladder"),
        ("spring", 1, "spring"),
        ("bounce", 1, "bounce height"),
        ("checkpoint", 1, "checkpoint"),
        ("coin", 3, "coin"),
        ("far-end", 2, "moving hazard turns"),
        ("taken", 0, "coin taken"),
    ] {
        assert_eq!(drawn(&svg, class).len(), count, "{class}");
        assert_eq!(text.contains(&format!(">{entry}<")), count > 0, "{entry}");
    }
    for label in [">tower ladder<", ">ferry, every 6 s<", ">360 px<", ">gate<"] {
        assert!(text.contains(label), "{label}");
    }
}

#[test]
fn a_plot_has_no_line_from_a_death_to_its_checkpoint() {
    let scratch = Scratch::default();
    scratch.write("l.toml", [STREET, COINS, CHECKPOINT, SAW].concat()).write("keys.txt", "250 right");
    scratch.headless("run --level l.toml --script keys.txt --plot p.svg").exits(0);
    let text = scratch.read("p.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(["death", "coin", "taken"].map(|class| drawn(&svg, class).len()), [2, 1, 1]);
    let lines = drawn(&svg, "grounded");
    assert_eq!(lines.len(), 3, "one for each life");
    for line in lines {
        let points = line.attribute("points").unwrap().split(' ');
        let xs = points.map(|point| point.split(',').next().unwrap().parse::<f64>().unwrap());
        assert!(xs.is_sorted(), "the player only walks right");
    }
}

#[test]
fn a_long_level_is_drawn_in_rows() {
    let scratch = Scratch::default();
    for (width, rows) in [(3000, 1), (9000, 3), (9_000_000, 60)] {
        scratch.write("l.toml", format!("start = [0, 50]\nbox = {{ x = 0, y = 0, width = {width}, height = 50 }}"));
        scratch.headless("run --level l.toml --ticks 0 --plot p.svg").exits(0);
        assert_eq!(scratch.read("p.svg").matches(">x, px<").count(), rows, "{width}");
    }
}

#[test]
fn a_folder_of_levels_may_hold_their_tunings_and_scenarios_and_a_deadly_checkpoint_gets_a_warning() {
    let level = "start = [0, 0]
        checkpoint = { x = 500, y = 0, width = 40, height = 90 }
        box = { x = 0, y = -9, width = 99, height = 9 }";
    let scratch = Scratch::default();
    scratch.write("pack/cave.toml", level).write("pack/feel.toml", "fuel = 0");
    scratch.write("pack/test.toml", "level = 'cave.toml'\n[[expect]]\nx = 0");
    for command in ["verify --level pack", "run --level pack/cave.toml"] {
        let output = scratch.headless(command).exits(0);
        assert!(
            output.stderr.contains("cave.toml:2: the checkpoint at x = 500, y = 0 is over a pit"),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn a_zone_that_is_not_as_expected_fails_a_level_that_can_be_won() {
    let scratch = Scratch::default();
    let level = |expect: &str| {
        "start = [0, 0]\ngoal = { x = 300, y = 0, width = 9, height = 9 }\n\
         box = { x = 0, y = -9, width = 400, height = 9 }\n\
         [[zone]]\nname = 'loft'\nx = 100\ny = 90\nwidth = 9\nheight = 9\nexpect = "
            .to_owned()
            + expect
    };
    scratch.write("levels/l.toml", level("'reachable'"));
    let zones = scratch.headless("verify --level levels --json").exits(0).json()["levels"][0]["zones"].clone();
    assert_eq!(zones, serde_json::json!([{ "name": "loft", "expect": "reachable", "holds": true, "proved": true }]));
    scratch.write("levels/l.toml", level("'unreachable'"));
    let failure = "FAIL the zone `loft` at x = 100, y = 90 should be unreachable, but the player can touch it";
    scratch.headless("verify --level levels").exits(1).says(&["winnable in", failure]);
}
