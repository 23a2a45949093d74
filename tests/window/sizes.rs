//! Windows of every size, and a seeded mix of resizes, keys and clicks.

use rand::Rng;
use rand_pcg::Pcg32;
use runner_tests::Scratch;
use runner_tests::desktop::Game;

/// The ground of the lab's panels.
const PANEL: u32 = 0x1d1630;
const SIZES: [(u32, u32); 8] =
    [(1, 1), (200, 150), (800, 600), (640, 720), (1280, 720), (1920, 1080), (9000, 100), (90, 9000)];
const KEYS: [&str; 12] = ["space", "Return", "Escape", "Tab", "Tab", "Up", "Down", "Left", "r", "p", "b", "ctrl+z"];

/// Waits until the window shows the lab's side panel in these columns, near its top.
fn wait_for_panel(game: &Game, columns: std::ops::Range<usize>) {
    game.wait_for("the lab's panel", || {
        let top_row = game.screen().find(PANEL).into_iter().filter(|&(x, y)| y == 1 && columns.contains(&x));
        (top_row.count() == columns.len()).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lab_opens_in_a_resized_window() {
    // The panel is 350 points wide, and a point is 1.5 px in the first window and 0.8 px in the second.
    for (size, place, panel) in [("1920 1080", "-640 0", 760..1270), ("800 600", "0 0", 525..795)] {
        let scratch = Scratch::default();
        let game = Game::start(&scratch, "--seed 0");
        game.send(&format!("windowsize --sync WINDOW {size} windowmove -- WINDOW {place} sleep 0.3 key Tab"));
        wait_for_panel(&game, panel);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_wider_than_any_texture_plays() {
    let scratch = Scratch::default();
    let game = Game::start(&scratch, "--seed 0");
    // The view is 178 px wide, in the middle of the 8,192 px that the window is cut to.
    game.send("windowsize WINDOW 9000 100 sleep 0.5 windowmove -- WINDOW -4000 0 key space");
    game.wait_for_title("died");
    game.wait_for("the view", || (!game.screen().find(PANEL).is_empty()).then_some(()));
}

/// The command line and keys that lead to each screen, and what the window's title then says.
const SCREENS: [(&str, &str, &str); 13] = [
    ("", "", "title"),
    ("", "Down Down Return", "levels"),
    ("", "Down Down Down Return", "quiz"),
    ("", "Down Down Down Down Down Down Return", "missions"),
    ("", "Down Down Down Down Down Down Down Return", "seed"),
    ("", "Down Down Down Down Down Down Down Down Return", "feel"),
    ("", "Down Down Down Down Down Down Down Down Down Return", "settings"),
    ("", "Down Down Down Down Down Down Down Down Down Return Down Down Down Down Down Down Down Down Return", "keys"),
    ("--level 1-first-steps", "space", "playing"),
    ("--mode ninja", "Escape", "paused"),
    ("--seed 0", "space", "died"),
    ("--lab", "", "in the lab"),
    ("--lab", "equal Escape Down Down Down Down Down Return", "unsaved"),
];

#[test]
#[ignore = "needs Xvfb"]
fn resizes_keys_and_clicks_break_no_screen() {
    for (seed, (args, keys, title)) in SCREENS.into_iter().enumerate() {
        let scratch = Scratch::default();
        let game = Game::start(&scratch, args);
        game.send(&format!("mousemove 0 0 key shift {keys}"));
        game.wait_for_title(title);

        let commands = mischief(seed as u64);
        game.send(&commands);
        // A click may have landed on Quit, which is no fault.
        let ending = game.interrupt("TERM");
        let is_clean = ending.stdout.contains("checksum") && !ending.stderr.contains("panicked");
        let has_lost_its_window = ending.stderr.contains("stopped working");
        assert!(is_clean && !has_lost_its_window, "on {title}, after xdotool {commands}\n{ending:?}");
    }
}

/// An xdotool command. It resizes before anything else, so that each screen is drawn at another size.
fn mischief(seed: u64) -> String {
    let mut random = Pcg32::new(seed, 0);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let mut commands = String::new();
    for _ in 0..6 {
        let (width, height) = SIZES[below(SIZES.len())];
        commands += &format!("windowsize WINDOW {width} {height} sleep 0.15 ");
        for _ in 0..3 {
            let [x, y] = [width.min(1280), height.min(720)].map(|side| below(side as usize));
            let key = KEYS[below(KEYS.len())];
            commands += &format!("mousemove {x} {y} click {} key {key} sleep 0.03 ", [1, 1, 3, 5][below(4)]);
        }
    }
    commands + "sleep 0.3"
}
