//! Finishing a level: medals, coins, and what comes next.

use runner_core::{Key, Outcome};
use runner_io::CAMPAIGN;

use super::player::{Plan, Player};
use crate::testing::FakeHost;
use crate::{Code, Control, Pad, Signal, Touch, TouchPhase};

/// With the preset `classic`, the walk to its goal takes just under 2 s, past one coin of two.
fn walk(number: usize) -> String {
    // Levels of one shape would share their records.
    let width = 2000 + number;
    format!(
        "name = 'Walk {number}'\nconfig = 'classic'\nmedals = [1.5, 2.5, 4]\nstart = [100, 100]\n\
         box = {{ x = 0, y = 0, width = {width}, height = 100 }}\ngoal = {{ x = 700, y = 100, width = 50, height = 90 }}\n\
         coin = [{{ x = 300, y = 110 }}, {{ x = 300, y = 600 }}]"
    )
}

/// Its campaign is of such walks, called "Walk 1" to "Walk 12".
fn host() -> FakeHost {
    let host = FakeHost::default();
    let walks = CAMPAIGN.iter().zip(1..).map(|(level, number)| (level.name, walk(number)));
    host.outside().edited_levels = walks.collect();
    host
}

fn in_the_first(plan: Plan) -> Player {
    let mut player = plan.start_on(host());
    player.click("Campaign");
    player
}

/// It waits until the result takes presses.
fn finish(player: &mut Player) -> &mut Player {
    assert_eq!(player.hold(Control::Key(Code::KeyD), 3.0).world().outcome(), Outcome::Finished);
    player
}

#[test]
fn the_result_and_the_list_have_the_medal_and_the_coins() {
    let mut first = in_the_first(Plan::title());
    assert!(finish(&mut first).sees("You won silver") && first.sees("1.50 s for gold") && first.sees("1 of 2 coins"));

    let mut second = Plan::title().after(&first).start_on(host());
    assert!(second.click("Levels").sees(&format!("silver · {:.2} s · 1/2", first.world().seconds())));
    assert_eq!(second.keys(&[Code::Enter]).level_name(), "Walk 2");
}

#[test]
fn a_slow_run_is_told_the_time_for_bronze_and_takes_no_medal_or_coin_away() {
    let mut player = in_the_first(Plan::title());
    finish(&mut player).keys(&[Code::KeyR]).hold(Control::Key(Code::KeyA), 0.1).wait(3.0);
    assert!(finish(&mut player).sees("4.00 s for bronze") && !player.sees("You won"));
    assert!(player.click("Menu (Esc)").sees("silver · "));
}

#[test]
fn only_a_ranked_run_with_the_levels_own_tuning_wins_a_medal() {
    let mut fast = in_the_first(Plan::title().set("walkSpeed=900"));
    assert!(fast.sees("no medals") && finish(&mut fast).sees("medals need") && !fast.sees("You won"));
    assert!(!fast.click("Menu (Esc)").sees("gold"));

    let mut edited = in_the_first(Plan::title());
    edited.keys(&[Code::Tab]).set(Key::WalkSpeed, 900.0).keys(&[Code::Tab, Code::KeyR]);
    assert!(!finish(&mut edited).sees("You won"));

    let mut practised = in_the_first(Plan::title());
    practised.keys(&[Code::Tab, Code::KeyN, Code::Tab]);
    assert!(finish(&mut practised).sees("practice") && !practised.sees("You won"));
    assert!(practised.click("Menu (Esc)").sees("0/2") && !practised.sees("1/2"));

    assert!(finish(&mut in_the_first(Plan::title().set("lives=9"))).sees("You won"), "the quiz has no say in a level");
}

#[test]
fn a_key_a_button_and_a_tap_each_lead_on_but_not_a_late_jump() {
    let ways: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.keys(&[Code::Space]),
        |player| player.keys(&[Code::Enter]),
        |player| player.pad(&[Pad::South]),
        |player| {
            let touch = |phase| Signal::Touch(Touch { finger: 0, phase, at: glam::vec2(100.0, 600.0) });
            player.signal(touch(TouchPhase::Landed)).signal(touch(TouchPhase::Lifted))
        },
    ];
    for go_on in ways {
        let mut player = in_the_first(Plan::title());
        go_on(finish(&mut player));
        assert_eq!((player.level_name(), player.world().tick()), ("Walk 2", 0));
    }
    let mut hasty = in_the_first(Plan::title());
    assert!(hasty.hold(Control::Key(Code::KeyD), 2.3).keys(&[Code::Space]).sees("You won"));
}

#[test]
fn in_the_lab_a_finished_level_starts_again() {
    let mut player = in_the_first(Plan::title());
    assert_eq!(finish(player.keys(&[Code::Tab])).keys(&[Code::Space]).level_name(), "Walk 1");
    assert_eq!((player.world().outcome(), player.x()), (Outcome::Running, 100.0));
}

#[test]
fn the_last_level_leads_to_an_ending_that_sums_up() {
    let mut player = in_the_first(Plan::title());
    for _ in CAMPAIGN {
        finish(&mut player).keys(&[Code::Space]);
    }
    for part in ["12 of 12 levels finished", "12 silver", "12 of 24 coins"] {
        assert!(player.sees(part), "{part}");
    }
    assert_eq!(player.click("Go for gold").level_name(), "Walk 1");
    assert!(Plan::title().after(&player).start_on(host()).click("Campaign").sees("12 silver"));
}

#[test]
fn a_death_after_a_checkpoint_is_no_ending_and_retry_starts_the_level_again() {
    let text = "start = [100, 100]\nbox = { x = 0, y = 0, width = 600, height = 100 }\n\
                checkpoint = { x = 200, y = 100, width = 40, height = 90 }";
    let mut player = Plan::level_text("l.toml", text).start();
    assert_eq!(player.hold(Control::Key(Code::KeyD), 2.0).wait(3.0).world().respawns(), 1);
    assert_eq!(player.game.title(), "Runner: playing");
    assert_eq!((player.keys(&[Code::KeyR]).x(), player.world().respawns()), (100.0, 0));
}

#[test]
fn a_death_after_a_climb_and_a_ride_gets_advice_and_its_retry_starts_on_the_platform() {
    let text = "config = 'classic'\nstart = [100, 100]\nladder = { x = 90, y = 100, width = 40, height = 200 }\n\
                box = [{ x = 0, y = 0, width = 200, height = 100 }, { x = 800, y = 0, width = 2000, height = 300 }, \
                { x = 130, y = 290, width = 500, height = 10, oneWay = true, moveBy = [20, 0], period = 4 }]";
    let mut player = Plan::level_text("l.toml", text).start();
    player.hold(Control::Key(Code::KeyW), 2.0).hold(Control::Key(Code::KeyD), 4.0).wait(0.0);
    assert_eq!(player.world().outcome(), Outcome::Died);
    assert!(player.sees("Retry jump") && !player.sees("Next"));
    assert!(player.keys(&[Code::KeyR]).world().player().is_riding());
}
