//! `export`, as far as it needs no other engine. `tests/engines` runs the code.

use runner_tests::Scratch;

#[test]
fn exporting_again_replaces_only_what_nobody_has_edited() {
    let scratch = Scratch::default();
    scratch.write("g/README.md", "My own game").headless("export godot g --config mario-like").exits(0);
    let script = scratch.read("g/runner_player.gd");
    assert!(script.contains("jump_height: float = 20.73\n") && script.contains("sprint_speed: float = 150.0\n"));
    assert!(scratch.read("g/project.godot").contains("ticks_per_second=60\n"));

    let edited = script.replace("signal landed", "signal landed\nsignal dashed");
    scratch
        .write("g/runner_player.gd", &edited)
        .write("g/project.godot", scratch.read("g/project.godot").replace('\n', "\r\n"));
    let same = scratch.headless("export godot g --config mario-like --json").exits(0).json();
    assert!(same["kept"].as_array().unwrap().len() == 2 && !scratch.path("g/runner_player.gd.new").exists());

    let again = scratch.headless("export godot g --set jumpHeight=80").exits(0).says(&["kept g/runner_player.gd"]);
    assert!(again.stderr_lines("warning: g/runner_player.gd is not as")[0].ends_with("g/runner_player.gd.new"));
    assert_eq!([scratch.read("g/runner_player.gd"), scratch.read("g/README.md")], [edited, "My own game".into()]);
    assert!(scratch.read("g/runner_player.gd.new").contains("jump_height: float = 80.0\n"));
    assert!(scratch.read("g/project.godot").contains("ticks_per_second=120\n"));
}

#[test]
fn an_export_takes_a_levels_own_tuning_and_says_what_it_leaves_out() {
    let scratch = Scratch::default();
    scratch.headless("export godot g --level chimney").exits(0).says(&["not carried over: cornerCorrection"]);
    assert!(scratch.read("g/runner_player.gd").contains("wall_jump_speed: float = 130.0\n"));
    assert!(scratch.read("g/level.tscn").contains("size = Vector2(8, 11)"));
    scratch.headless("export csharp deep/c --config workshop --set airJumps=2").exits(0);
    let code = scratch.read("deep/c/RunnerMotion.cs");
    assert!(code.contains("TimeToJumpApex = 0.1666666667;") && code.contains("int AirJumps = 2;"));
    scratch.write("file", "").headless("export csharp file").exits(2).says(&["file: cannot make this folder"]);
}

#[test]
fn any_jump_gets_ground_to_stand_on() {
    for settings in ["jumpHeight=1 --set playerHeight=1.5 --set playerWidth=1", "jumpHeight=5000 --set walkSpeed=20000"]
    {
        let scratch = Scratch::default();
        scratch.headless(&format!("export godot g --set {settings}")).exits(0);
        assert!(scratch.read("g/level.tscn").contains("name=\"Box0\""), "{settings}");
    }
}
