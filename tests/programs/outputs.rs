//! Nothing is lost, and a user's text stays text.

use runner_tests::Scratch;

use crate::checks::LEDGE;

#[test]
fn an_output_never_overwrites_an_input_or_another_output() {
    let scratch = Scratch::default();
    scratch.write("configs/tuning.toml", "fuel = 0.3").write("levels/l.toml", LEDGE).write("k.txt", "5");
    scratch.write("s.toml", "level = 'levels/l.toml'\nexpect = { x = 10 }").headless("run --ticks 1 --record r");
    let files = ["configs/tuning.toml", "levels/l.toml", "k.txt", "s.toml", "r"];
    let before = files.map(|name| scratch.read(name));
    for args in [
        "jump --plot configs/../configs/tuning.toml",
        "course --plot configs/tuning.toml",
        "run --script k.txt --trace ./k.txt",
        "run --level levels/l.toml --record levels/l.toml",
        "run --trace out --record ./out",
        "replay r --trace r",
        "verify --level levels --plot levels/l.toml",
        "diff floaty configs/tuning.toml --plot configs/tuning.toml",
        "test s.toml --junit levels/l.toml",
        "test --junit s.toml r",
        "jump --plot levels/l.toml",
        "run --record levels/l.toml",
    ] {
        scratch.headless(args).exits(2).says(&["would overwrite"]);
    }
    scratch.run("runner-ggez", "--replay r --record r").exits(2).says(&["would overwrite"]);
    assert_eq!(files.map(|name| scratch.read(name)), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_exit_2_and_leaves_the_old_file_whole() {
    let scratch = Scratch::default();
    scratch.write("out/old", "precious");
    for flag in ["--trace", "--record", "--plot"] {
        // A cap on file size fails a write half way, as a full disk does.
        scratch
            .shell(&format!("trap '' XFSZ; ulimit -f 2; \"$0\" run --bot {flag} out/old"))
            .exits(2)
            .says(&["out/old: cannot write", "unchanged"]);
    }
    scratch.shell("chmod a-w out/old; \"$0\" jump --plot out/old").exits(2).says(&["read-only"]);
    assert_eq!(scratch.read("out/old"), "precious");
    assert_eq!(std::fs::read_dir(scratch.path("out")).unwrap().count(), 1);

    scratch.headless("jump --plot missing/p.svg").exits(2).says(&["create its folder"]);
    scratch.headless("jump --plot new/").exits(2).says(&["not a folder"]);
    scratch.headless("jump --plot /proc/p.svg").exits(2).says(&["cannot write"]);
    scratch.shell("\"$0\" jump > /dev/full").exits(2).says(&["stdout: cannot write"]);
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_is_no_error() {
    for args in ["course --platforms 20000", "course --platforms 20000 --json", "run --bot --trace /dev/stdout"] {
        let ran = Scratch::default().shell(&format!("set -o pipefail; \"$0\" {args} | head -c 10")).exits(0);
        assert_eq!(ran.stderr, "tuning: the defaults\n");
    }
}

#[test]
#[cfg(unix)]
fn an_output_sent_to_a_redirected_stdout_arrives_whole() {
    let scratch = Scratch::default();
    let summary = scratch.headless("run --ticks 5 --trace trace.csv").exits(0).stdout;
    for name in ["-", "/dev/stdout"] {
        scratch.shell(&format!("\"$0\" run --ticks 5 --trace {name} > both.txt")).exits(0);
        assert_eq!(scratch.read("both.txt"), scratch.read("trace.csv") + &summary);
    }
    assert!(!scratch.path("-").exists());
}

#[test]
fn a_name_stays_text_in_every_output() {
    const NAME: &str = r#"name = "</text><b>&\"|`x` @all\u001b[31m\n=1+1""#;
    const SHOWN: &str = r#"</text><b>&"|`x` @all\u{1b}[31m\u{a}=1+1"#;
    let scratch = Scratch::default();
    scratch
        .write("l.toml", format!("{NAME}\n{LEDGE}"))
        .write("s.toml", format!("{NAME}\nexpect = {{ x = 9 }}"))
        .write("t.toml", "");

    scratch.headless("verify --level l.toml --plot p.svg --record r").exits(0);
    let svg = scratch.read("p.svg");
    assert!(
        roxmltree::Document::parse(&svg)
            .unwrap()
            .descendants()
            .any(|node| node.text().is_some_and(|text| text.starts_with(SHOWN)))
    );
    let terminal = scratch.headless("test s.toml --junit j.xml").exits(1).says(&[SHOWN]).stdout;
    let xml = scratch.read("j.xml");
    assert!(roxmltree::Document::parse(&xml).unwrap().descendants().any(|node| node.attribute("name") == Some(SHOWN)));
    scratch
        .headless("diff t.toml t.toml --set fuel=0 --level l.toml --markdown")
        .exits(1)
        .says(&[&format!("- `` {} ``: ", SHOWN.replace('|', "\\|"))]);
    scratch.headless("replay r --trace t.csv").exits(0);
    assert!(!scratch.read("t.csv").contains("=1+1"));
    let error = scratch.write("t.toml", "\u{1b}[2Jfuel = 1").headless("jump --config t.toml").exits(2).stderr;
    assert!(!(terminal + &error).contains('\u{1b}'));
}

#[test]
fn both_programs_give_their_version_and_examples() {
    for program in ["runner-headless", "runner-ggez"] {
        let ask = |flag| Scratch::default().run(program, flag).exits(0);
        ask("--version").says(&[&format!("{program} {}", env!("CARGO_PKG_VERSION"))]);
        ask("--help").says(&["Examples:"]);
    }
}

#[test]
#[cfg(unix)]
fn the_next_write_removes_the_draft_of_a_killed_program_but_not_of_a_live_one() {
    let scratch = Scratch::default();
    scratch.write("out/mine", "");
    let files = || -> Vec<_> { std::fs::read_dir(scratch.path("out")).unwrap().map(Result::unwrap).collect() };
    let has_started = || files().iter().any(|file| file.metadata().is_ok_and(|metadata| metadata.len() > 0));

    let mut command = scratch.command("runner-headless", "run --bot --ticks 1000000000 --trace out/t.csv");
    let mut writer = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    while !has_started() {
        assert_eq!(writer.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    let beside_live_draft = scratch.headless("jump --plot out/p.svg");
    writer.kill().unwrap();
    writer.wait().unwrap();
    beside_live_draft.exits(0);
    assert_eq!(files().len(), 3, "the user's file, the plot and the draft");

    scratch.headless("jump --plot out/p.svg").exits(0);
    assert_eq!(files().len(), 2, "the user's file and the plot");
}

#[test]
fn a_plot_that_is_named_as_another_format_gets_a_warning() {
    let warnings =
        |name: &str| Scratch::default().headless(&format!("jump --plot {name}")).exits(0).stderr_lines("warning");
    assert!(warnings("jump.PNG")[0].contains("jump.PNG: a plot is SVG"));
    assert!(warnings("jump.svg").is_empty());
}
