//! Runs from start to end, and what they count for.

use runner_core::{Key, Replay, State};

use super::player::{Plan, Player};
use crate::records::{Choice, Switch};
use crate::{Code, Sound};

#[test]
fn a_death_is_explained_and_retried_as_practice_and_the_best_returns_as_a_ghost() {
    let mut player = Plan::seed(0).start();
    assert!(player.wait(1.0).sees("tap to hop, hold to go higher"));
    player.keys(&[Code::KeyW]).wait(5.0);
    assert!(player.sees("You did not jump.") && player.sees("New best"));
    assert_eq!(player.game.take_sounds(), [Sound::Jump, Sound::Land, Sound::Death, Sound::NewBest]);

    player.keys(&[Code::KeyR]);
    assert!(player.world().player().state == State::Grounded && player.world().seconds() > 1.5);
    assert!(player.wait(5.0).sees("it sets no record"));
    assert!(player.keys(&[Code::ArrowUp]).game.director.play.session().ghost().is_some());
    assert!(player.game.title().starts_with("Runner: playing, best"));
}

#[test]
fn only_a_run_that_a_person_played_straight_through_sets_a_record() {
    let sets_a_record = |plan: Plan, meddle: fn(&mut Player) -> &mut Player| {
        let mut player = plan.start();
        meddle(player.keys(&[Code::Space]).wait(1.0)).wait(0.5).game.save();
        player.storage.text("scores.toml").is_some()
    };
    assert!(sets_a_record(Plan::seed(0), |player| player));
    assert!(sets_a_record(Plan::seed(0).lab(), |player| player.keys(&[Code::KeyP, Code::KeyP])));
    assert!(!sets_a_record(Plan::seed(0).bot(), |player| player));
    assert!(!sets_a_record(Plan::seed(0).lab(), |player| player.keys(&[Code::KeyB, Code::KeyP])));
    assert!(!sets_a_record(Plan::seed(0).lab(), |player| player.keys(&[Code::KeyN, Code::KeyP])));
    assert!(!sets_a_record(Plan::seed(0).lab(), |player| player.keys(&[Code::KeyV])));
    assert!(!sets_a_record(Plan::seed(0).lab(), |player| player.set(Key::Fuel, 0.3)));
    assert!(!sets_a_record(Plan::seed(0), |player| player.edit_file("fuel = 0.3")));
}

#[test]
fn a_best_set_as_the_game_was_put_away_is_still_new_at_the_end() {
    let mut player = Plan::seed(0).start();
    player.keys(&[Code::Space]).wait(1.0).game.save();
    assert!(player.storage.text("scores.toml").is_some());
    assert!(player.wait(5.0).sees("New best"));
    assert!(!player.keys(&[Code::Space]).wait(5.0).sees("New best"), "the same distance again is no better");
}

#[test]
fn a_friends_run_is_raced_as_a_ghost_and_never_stored() {
    let mut friend = Plan::seed(3).bot().start();
    let mut plan = Plan::seed(3);
    plan.0.rival = friend.wait(10.0).game.showing().inputs;
    let mut player = plan.start();
    assert!(player.keys(&[Code::Space]).wait(2.5).sees("racing a friend"));
    let ghost = player.game.director.play.session().ghost().unwrap().world();
    assert_eq!(ghost.checksum(), Plan::seed(3).bot().start().wait(2.5).world().checksum());
    assert_eq!(player.storage.text("scores.toml"), None);
    assert!(player.wait(5.0).keys(&[Code::Space]).sees("racing a friend"));
    assert!(!player.set(Key::Fuel, 0.3).keys(&[Code::KeyR]).sees("racing a friend"));
}

#[test]
fn a_finished_level_shows_its_time_and_the_list_keeps_it() {
    let mut player = Plan::title().start();
    player.click("Levels").click("Extras").click("First steps").down(Code::KeyD);
    let play = |player: &mut Player, ticks: u64| {
        let until = player.world().tick() + ticks;
        while player.world().tick() < until {
            player.game.update(1.0 / 256.0);
        }
    };
    // The keys of tests/scripts/1-first-steps.txt: 1,112 ticks in all, or 9.27 s.
    play(&mut player, 148);
    for ticks in [104, 148, 176, 148, 128, 116, 144] {
        play(player.keys(&[Code::Space]), ticks);
    }
    assert!(player.sees("Finished in 9.27 s"));
    assert!(Plan::title().after(&player).start().click("Levels").click("Extras").sees("9.27 s"));
}

#[test]
fn slow_mode_plays_the_same_run_at_half_the_pace() {
    let mut usual = Plan::seed(4).bot().start();
    let mut slow = Plan::seed(4).bot().start();
    slow.keys(&[Code::Escape]).click("Settings");
    for _ in 0..9 {
        slow.click("◀");
    }
    slow.click("Reduced motion").click("High contrast").click("A sound when it is time to jump");
    slow.click("Back").click("Go on");
    let replay = |player: &mut Player| Replay::of(player.game.run().unwrap()).to_string();
    assert_eq!(replay(slow.wait(20.0)), replay(usual.wait(10.0)));
    assert!(slow.game.take_sounds().contains(&Sound::Cue) && !usual.game.take_sounds().contains(&Sound::Cue));
}

#[test]
fn the_cue_is_played_as_early_as_the_speaker_is_late() {
    // 50 ms is 6 ticks, or 3 at half speed.
    for (delay_seconds, speed_percent, ticks_early) in [(0.0, 100, 0), (0.05, 100, 6), (0.05, 50, 3)] {
        let mut player = Plan::seed(4).bot().start();
        player.host.outside().sound_delay_seconds = delay_seconds;
        player.game.director.services.records.choose(Choice::On(Switch::WindowCue));
        player.game.director.services.records.choose(Choice::SpeedPercent(speed_percent));
        let opens = player.world().features().find_map(|feature| feature.window).unwrap().first_tick;
        while !player.game.take_sounds().contains(&Sound::Cue) {
            player.game.update(1.0 / 256.0);
        }
        assert_eq!(player.world().tick(), opens - ticks_early);
    }
}

#[test]
fn memory_is_flat_over_thirty_minutes_of_the_bot_but_for_its_inputs() {
    let mut player = Plan::seed(1).bot().start();
    let mut minutes = |count: u32| {
        for frame in 0..count * 60 * 16 {
            player.game.update(1.0 / 16.0);
            player.game.take_sounds();
            if frame % 16 == 0 {
                player.frame();
            }
        }
    };
    minutes(1);
    // About 1,600 jumps, at two script lines of 12 bytes each.
    let growth = allocation_counter::measure(|| minutes(30)).bytes_current;
    assert!(growth < 64 << 10 && player.world().seconds() == 1860.0, "{growth} bytes");
}
