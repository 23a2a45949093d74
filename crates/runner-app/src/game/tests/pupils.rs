//! Several children on one device.

use runner_core::{Belt, Fact, History, Standing};

use super::player::{Plan, Player};
use crate::host::{Storage, Stored};
use crate::{Code, Errand, Pad};

const SEVENS: &str = "tables = [7]\nanswerBy = 'typing'\nupdateFrequency = 0.25\npractice = true\nquestions = 12";

fn at_the_menu(plan: Plan) -> Player {
    let mut player = plan.file(SEVENS).start();
    player.click("Math Ninja");
    player
}

fn history(player: &Player, name: &str) -> History {
    player.game.director.services.records.pupils().history_of(Some(name)).clone()
}

fn seven_times(row: i32) -> Fact {
    format!("7 x {row}").parse().unwrap()
}

#[test]
fn each_pupil_has_a_history_that_lasts_and_wins_belts() {
    let mut first = at_the_menu(Plan::title());
    first.click("Who is playing?").write("Ada Wm").keys(&[Code::Backspace, Code::Enter]);
    first.click("Play").keys(&[Code::Enter]).answer(12, 1.0, &[]);
    assert!(first.wait(3.0).sees("You won the orange belt") && first.sees("Know 12 more facts for the green belt"));
    first.click("Menu (Esc)").click("Who is playing?").click("New name").write("Ben").keys(&[Code::Enter]);
    let [(_, slow)] = first.click("Play").keys(&[Code::Enter]).answer(1, 5.0, &[])[..] else { panic!() };
    // Putting the game away twice counts it once.
    first.game.save();
    first.game.save();

    let mut later = at_the_menu(Plan::title().after(&first));
    let [ada, ben] = ["Ada W", "Ben"].map(|name| history(&later, name));
    assert_eq!((ada.games(), ada.known(), ada.belt()), (1, 12, Belt::Orange));
    assert_eq!((ben.games(), ben.standing(seven_times(slow)), ben.belt()), (1, Standing::Slow, Belt::White));
    assert!(later.sees("Ben") && later.click("Who is playing?").click("Ada W").click("My facts").sees("56 ✓"));
}

#[test]
fn the_end_offers_the_misses_and_the_next_game_leans_on_them() {
    const MISSES: [(i32, i32); 2] = [(7, 6), (7, 8)];
    let mut player = Plan::homework("tables = [7]\nquestions = 20").start();
    player.game.name_pupil(None, "Ada").unwrap();
    player.click("Start").keys(&[Code::Enter]).answer(20, 0.5, &MISSES);
    let mut practised = player.wait(3.0).click("Practise these").keys(&[Code::Enter]).answer(4, 5.0, &[]);
    practised.sort();
    assert_eq!(practised, [(7, 6), (7, 6), (7, 8), (7, 8)]);

    let asked = player.wait(3.0).click("Again (R)").keys(&[Code::Enter]).answer(20, 0.5, &[]);
    let times = |sum| asked.iter().filter(|&&other| other == sum).count();
    // Evenly, each of twelve facts would come at most twice in twenty.
    assert!(MISSES.into_iter().all(|miss| times(miss) > 2), "{asked:?}");
}

#[test]
fn a_name_is_typed_by_gamepad_fixed_and_removed() {
    let mut player = at_the_menu(Plan::title());
    player.host.outside().is_a_page = true;
    player.pad(&[Pad::Down, Pad::South, Pad::Down, Pad::Right, Pad::South, Pad::Left, Pad::South, Pad::Up, Pad::South]);
    assert!(player.sees("Ba"));
    player.game.name_pupil(None, "  Zoë   山 ").unwrap();
    player.click("Who is playing?").click("Fix my name");
    assert_eq!(player.game.take_errand(), Some(Errand::AskName(Some("Zoë 山".to_owned()))));

    let refusal = player.game.name_pupil(Some("Zoë 山".to_owned()), "BA").unwrap_err().to_string();
    assert!(refusal.contains("somebody here is called Ba already"), "{refusal}");
    assert!(player.game.name_pupil(None, " ").is_err());
    player.game.name_pupil(Some("Zoë 山".to_owned()), "Zoe").unwrap();
    player.game.name_pupil(None, "ba").unwrap();
    player.click("Who is playing?").click("Remove me").click("Yes, remove it");
    let later = Plan::title().after(&player).start();
    assert_eq!(later.game.director.services.records.pupils().names(), ["Zoe"]);
}

#[test]
fn one_damaged_history_costs_no_other_pupil_theirs() {
    let mut first = at_the_menu(Plan::title());
    for name in ["Ada", "Ben"] {
        first.game.name_pupil(None, name).unwrap();
        first.click("Play").keys(&[Code::Enter]).answer(1, 0.5, &[]);
        first.keys(&[Code::Escape]).click("Main menu").click("Math Ninja");
    }
    let Ok(Stored::Text(text)) = first.storage.read("pupils.toml") else { panic!() };
    first.storage.write("pupils.toml", &text.replacen(":quick:", ":qick:", 1)).unwrap();

    let later = Plan::title().after(&first).start();
    assert!(later.has_said("pupils.toml.damaged-1"));
    assert_eq!(["Ada", "Ben"].map(|name| history(&later, name).known()), [0, 1]);
}
