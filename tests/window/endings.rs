//! However the game is ended, nothing is lost.

use runner_tests::Scratch;
use runner_tests::desktop::Game;

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_the_run_as_quit_does() {
    for signal in ["INT", "TERM", "HUP"] {
        let scratch = Scratch::default();
        let game = Game::start(&scratch, "--seed 0 --set runSpeed=10 --set runAcceleration=0 --record r.replay");
        game.send("key space sleep 0.3");
        game.wait_for_title("playing");
        let ending = game.interrupt(signal);
        assert_eq!(ending.status, None, "it still ends by the signal");

        for replay in ["r.replay", "home/replays/last.replay"] {
            let replayed = scratch.headless(&format!("replay {replay} --json")).exits(0).json();
            assert!(ending.stdout.contains(replayed["checksum"].as_str().unwrap()), "{ending:?}");
        }
        assert!(scratch.read("home/scores.toml").contains("runner-"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_labs_unsaved_changes_outlive_ctrl_c() {
    let scratch = Scratch::default();
    scratch.write("configs/tuning.toml", "jumpHeight = 100\n");
    let game = Game::start(&scratch, "--lab");
    // With Caps Lock on, Ctrl+Z still undoes the last of three steps.
    game.send("key equal equal equal Caps_Lock ctrl+z Caps_Lock p");
    game.wait_for_title("paused");
    game.interrupt("INT");
    assert_eq!(scratch.read("configs/tuning.toml"), "jumpHeight = 100\n");

    let game = Game::start(&scratch, "--lab");
    game.wait_for_stderr("unsaved changes are back: jumpHeight 100 → 120");
    game.send("key ctrl+s");
    game.wait_for_stderr("saved configs/tuning.toml");
    assert_eq!(scratch.read("configs/tuning.toml"), "jumpHeight = 120\n");
}
