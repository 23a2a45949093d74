use runner_tests::Scratch;
use runner_tests::desktop::{Game, Screen};

const CREAM: u32 = 0xfff2d9;
const GOLD: u32 = 0xffc45c;

/// A floor, and a wall of this height between the start and the goal.
fn walled_level(height: u32) -> String {
    format!(
        "start = [300, 100]\ngoal = {{ x = 900, y = 100, width = 80, height = 600 }}\n\
         box = [{{ x = 0, y = 0, width = 2000, height = 100 }}, {{ x = 500, y = 100, width = 100, height = {height} }}]\n"
    )
}

#[test]
#[ignore = "needs Xvfb"]
fn real_keys_finish_a_level_after_a_save_lowers_its_wall() {
    let scratch = Scratch::default();
    scratch.write("l.toml", walled_level(500));
    let game = Game::start(&scratch, "--config classic --level l.toml");
    let is_at = |x: usize| game.screen().ninja().filter(|at| at.0.abs_diff(x + 12) < 12);
    game.send("keydown a");
    game.wait_for("the left edge", || is_at(0));
    game.send("keyup a keydown Right");
    game.wait_for("the wall", || is_at(475));
    game.send("keyup Right");

    scratch.write("l.toml", walled_level(0));
    game.wait_for_stderr("l.toml:3: this box has no area");
    scratch.write("l.toml", walled_level(80));
    game.wait_for_stderr("reloaded l.toml");
    game.send("sleep 0.3");
    game.wait_for("the same place", || is_at(475));
    game.send("keydown d key space");
    game.wait_for_title("finished");
}

#[test]
#[ignore = "needs Xvfb"]
fn math_ninja_shows_a_question_its_countdown_and_numbers() {
    let scratch = Scratch::default();
    Game::spawn(&scratch, "--mode ninja --seed 1 --ticks 200 --screenshot s.png").finish();
    let screen = Screen::open(&scratch.path("s.png"));
    let count = |color: u32, rows: std::ops::Range<usize>| {
        screen.find(color).iter().filter(|(x, y)| (400..880).contains(x) && rows.contains(y)).count()
    };
    assert!(count(CREAM, 20..85) > 1000, "the question");
    assert!(count(GOLD, 95..115) > 1500, "the countdown");
    assert!(count(CREAM, 300..400) > 2000, "a lantern");
}

#[test]
#[ignore = "needs Xvfb, and a font for each script"]
fn a_levels_name_is_drawn_in_its_own_script() {
    let name_as_drawn = |name: &str| {
        let scratch = Scratch::default();
        scratch.write("l.toml", format!("name = \"{name}\"\n{}", walled_level(50)));
        Game::spawn(&scratch, "--level l.toml --ticks 1 --screenshot s.png").finish();
        let mut corner = Screen::open(&scratch.path("s.png")).find(CREAM);
        corner.retain(|&(x, y)| x > 900 && y < 60);
        corner
    };
    // Letters that no font has are all the same box.
    for (one, other) in [("山道", "跳过"), ("산길", "바다"), ("ภเขา", "ทะเล"), ("पहल", "नमक")]
    {
        assert_ne!(name_as_drawn(one), name_as_drawn(other), "{one} and {other} look the same");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn saving_a_maps_tileset_changes_the_running_game() {
    let tileset =
        |class: &str| format!("<tileset tilewidth='400' tileheight='400'><tile id='1' type='{class}'/></tileset>");
    let map = "<map width='3' height='2' tilewidth='400' tileheight='400'><tileset firstgid='1' source='set.tsx'/>
        <layer width='3' height='2'><data encoding='csv'>0,2,0,1,1,1</data></layer>
        <objectgroup><object name='start' x='300' y='400'/><object name='goal' x='820' y='300' width='80' height='100'/></objectgroup></map>";
    let scratch = Scratch::default();
    scratch.write("m.tmx", map).write("set.tsx", tileset("wall"));
    let game = Game::start(&scratch, "--config classic --level m.tmx");
    game.send("keydown Right");
    scratch.write("set.tsx", "<tileset");
    game.wait_for_stderr("set.tsx:1: the file is cut short");
    assert!(!game.title().contains("finished"));

    scratch.write("set.tsx", tileset("water"));
    game.wait_for_stderr("note: m.tmx: left out: tile `water`");
    game.wait_for_title("finished");
}
