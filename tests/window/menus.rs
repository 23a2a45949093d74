use runner_tests::Scratch;
use runner_tests::desktop::Game;

#[test]
#[ignore = "needs Xvfb"]
fn from_the_title_through_a_death_and_a_retry_to_a_best_score_at_the_next_start() {
    let scratch = Scratch::default();
    let game = Game::start(&scratch, "");
    assert_eq!(game.title(), "Runner: title");
    game.send("key space");
    game.wait_for_title("playing");
    game.wait_for_title("died");
    game.send("key r");
    game.wait_for_title("practice");
    game.wait_for_title("died");
    game.send("key Escape");
    game.wait_for_title("title");
    game.send("key Down Down Down Down Down Down Down Down Down Down Return");
    game.finish();

    let best = std::fs::read_dir(scratch.path("home/replays"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .find(|name| name.starts_with("best-"));
    let metres = scratch.headless(&format!("replay home/replays/{} --json", best.unwrap())).exits(0).json()["x"]
        .as_f64()
        .unwrap() as u64
        / 30;
    Game::start(&scratch, "").wait_for_title(&format!("title, best {metres} m"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_handed_folders_level_is_reached_from_the_menu_climbed_and_leads_to_the_next() {
    let level = "config = 'campaign'\nstart = [100, 100]\nbox = { x = 0, y = 0, width = 900, height = 100 }\n\
                 ladder = { x = 90, y = 100, width = 40, height = 500 }\n\
                 goal = { x = 90, y = 480, width = 40, height = 40 }";
    let scratch = Scratch::default();
    scratch.write("configs/levels/a.toml", level).write("configs/levels/b.toml", level);
    let game = Game::start(&scratch, "");
    game.send("key Down Down Return Return");
    game.wait_for_title("ready");
    game.send("keydown Up");
    game.wait_for_title("finished");
    game.send("keyup Up sleep 1.5 key space");
    game.wait_for_title("ready");
    game.send("key Escape Down Down Down Down Down Return");
    game.finish();
    assert!(scratch.read("home/scores.toml").contains("level-"));
}
