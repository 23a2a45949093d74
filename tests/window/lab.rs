use runner_tests::desktop::Game;
use runner_tests::{Scratch, assert_near};

const FILE: &str = "# Größe\r\n[jump]\r\njump_height = 100   # mine\r\ntimeToJumpApex = 0.30\r\ncoyoteTime = 0.0833333\r\n\r\n[course]\r\nmaxRunSpeed = 5000\r\n";

#[test]
#[ignore = "needs Xvfb"]
fn a_dragged_slider_is_saved_as_that_one_value_and_then_measured() {
    let scratch = Scratch::default();
    scratch.write("configs/tuning.toml", FILE);
    let game = Game::start(&scratch, "--lab");
    // The first slider is `jumpHeight`.
    game.send("key ctrl+s sleep 0.5 mousemove 1128 229 sleep 0.5 mousedown 1 sleep 0.3 mousemove 1140 229 sleep 0.3 mousemove 1152 229 sleep 0.5 mouseup 1 sleep 0.5");
    assert_eq!(scratch.read("configs/tuning.toml"), FILE, "saving with nothing touched changes no byte");
    game.send("key ctrl+s");
    game.wait_for_stderr("saved configs/tuning.toml: jumpHeight\n");

    let saved = scratch.read("configs/tuning.toml");
    let height = saved.split_once("jump_height = ").unwrap().1.split(' ').next().unwrap();
    assert_eq!(saved, FILE.replace("= 100", &format!("= {height}")));
    assert!(height.parse::<f64>().unwrap() > 120.0);
    assert_near(&scratch.headless("jump --json").json()["tap"]["height"], height.parse().unwrap());

    game.send("key space sleep 1.5 key t");
    game.wait_for_stderr("runner-headless test configs/scenarios/feel-1.toml");
    scratch.headless("test configs/scenarios").exits(0);
    scratch.headless("test configs/scenarios --set jumpHeight=100").exits(1);
}
