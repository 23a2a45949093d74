//! What brings a player back to the endless run: missions, outfits, today's course, the flag, the ghost and the music.

use runner_core::{Bot, ObstacleKind, Outcome, Setup};

use super::player::{Plan, Player};
use crate::host::Storage;
use crate::records::{Choice, Switch};
use crate::testing::{FakeHost, TODAY};
use crate::view::Outfit;
use crate::{Code, Control, Errand, Signal};

const LIVELY: &str = "obstacleChance = 0.65\ncoinChance = 1\ndistrictTime = 36\ncloseCallDistance = 16";
const RATE: u32 = 8000;

impl Player {
    /// Presses the real key as the bot would, up to `seconds` of the run.
    fn run_well(&mut self, seconds: f64) -> &mut Self {
        let mut is_down = false;
        self.game.director.play.session_mut().wake();
        while self.world().seconds() < seconds {
            let input = Bot::Perfect.input(self.world());
            if (input.jump || input.tap) && !is_down {
                self.down(Code::Space);
            }
            if !input.jump {
                self.signal(Signal::Up(Control::Key(Code::Space)));
            }
            is_down = input.jump;
            self.game.update(1.0 / 120.0);
            assert_eq!(self.world().outcome(), Outcome::Running);
        }
        self.signal(Signal::Up(Control::Key(Code::Space)))
    }

    fn give_up(&mut self) -> &mut Self {
        while !self.game.is_run_over() {
            self.wait(0.25);
        }
        self.wait(0.5).wait(0.0)
    }

    fn choose(&mut self, choice: Choice) -> &mut Self {
        self.game.director.services.records.choose(choice);
        self.wait(0.0)
    }

    /// How loud the next second of the music is.
    fn music(&mut self) -> f32 {
        self.game.take_music(RATE as usize, RATE).iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn first_tick_of(&self, kind: ObstacleKind) -> u64 {
        let setup: &Setup = self.world().setup();
        let left = setup.course().unwrap().find_map(|section| Some(section.obstacle(kind)?.area.left)).unwrap();
        setup.tick_at(left).unwrap()
    }
}

#[test]
fn a_mission_is_announced_kept_and_replaced_and_it_unlocks_an_outfit() {
    let mut player = Plan::seed(3).file("closeCallDistance = 1").start();
    assert!(player.run_well(1.0).sees("Run 150 m"));
    assert!(player.run_well(12.2).sees("Mission done"));
    assert!(player.give_up().sees("New outfit in Missions: Bamboo"));

    let mut later = Plan::title().file(LIVELY).after(&player).start();
    later.click("Missions");
    assert!(later.sees("Jump 2 barrels"));
    assert!(later.sees("Take 10 coins") && !later.sees("Run 150 m"));
    later.click("Wanderer: 3 missions");
    assert_eq!(later.game.director.services.outfit(), Outfit::Midnight);
    later.click("Bamboo");
    assert_eq!(Plan::title().after(&later).start().game.director.services.outfit(), Outfit::Bamboo);
}

#[test]
fn an_outfit_changes_the_picture_and_not_the_run() {
    let ends = [Outfit::Midnight, Outfit::Emperor].map(|outfit| {
        let plan = Plan::seed(3).file(LIVELY);
        plan.1.write("feats.toml", &format!("format = 1\nmissionsDone = {:?}", Vec::from_iter(0..24))).unwrap();
        let mut player = plan.start();
        player.choose(Choice::Outfit(outfit.name())).run_well(8.0);
        (player.world().checksum(), player.frame().layers.iter().map(|layer| layer.vertices.len()).sum::<usize>())
    });
    assert!(ends[0].0 == ends[1].0 && ends[0].1 < ends[1].1, "{ends:?}");
}

#[test]
fn neither_the_bot_nor_practice_does_a_mission() {
    let mut watched = Plan::seed(3).file(LIVELY).bot().start();
    watched.wait(14.0).game.save();
    let mut practised = Plan::seed(3).file(LIVELY).start();
    practised.game.director.play.session_mut().make_practice();
    practised.run_well(14.0).give_up();
    for player in [watched, practised] {
        assert_eq!(player.game.director.services.records.feats().missions_done(), 0);
    }
}

#[test]
fn todays_course_keeps_a_best_and_a_streak_and_gives_a_result_to_copy() {
    let on_day = |days_gone: u32, earlier: Option<&Player>, seconds: f64| {
        let host = FakeHost::default();
        host.outside().days_gone = days_gone;
        let plan = Plan::title().file(LIVELY);
        let mut player = if let Some(earlier) = earlier { plan.after(earlier) } else { plan }.start_on(host);
        player.click("Today's course").run_well(seconds).give_up();
        player
    };
    let mut first = on_day(0, None, 6.0);
    let metres = (first.x() / 30.0) as u64;
    first.click("Copy result");
    assert_eq!(first.game.take_errand(), Some(Errand::CopyResult));
    let result = first.game.daily_result().unwrap();
    assert!(
        result.contains(&format!(": {metres} m, ")) && result.contains(&format!("1 day (seed {TODAY}, tuning ")),
        "{result}"
    );

    let mut worse = on_day(0, Some(&first), 1.0);
    assert!(worse.sees(&format!("today's best {metres} m")) && worse.sees("streak: 1 day"));
    let mut next_day = on_day(1, Some(&worse), 1.0);
    assert!(next_day.sees("streak: 2 days") && !next_day.sees(&format!("today's best {metres} m")));
    assert!(on_day(3, Some(&next_day), 1.0).sees("streak: 1 day"));
    assert!(!Plan::seed(3).start().run_well(1.0).give_up().sees("Copy result"));
}

#[test]
fn a_flag_stands_at_the_best_distance_and_the_ghost_has_a_name() {
    let mut first = Plan::seed(3).file(LIVELY).start();
    let best = first.run_well(9.0).give_up().x();
    let mut second = Plan::seed(3).file(LIVELY).after(&first).start();
    let flags = |player: &mut Player| {
        let label = format!("best {} m", (best / 30.0) as u64);
        // The corner says the same, with a shadow.
        Vec::from_iter(
            player.texts().into_iter().filter(|(text, area)| *text == label && area.y > 100.0).map(|(_, area)| area),
        )
    };
    assert!(second.run_well(2.0).sees("your best") && flags(&mut second).is_empty());
    second.run_well(9.0);
    let expected_x = 256.0 + (best - second.x()) as f32;
    assert!((flags(&mut second)[0].center().x - expected_x).abs() < 8.0);
}

#[test]
fn a_new_obstacle_is_named_in_good_time_and_explained_if_it_kills() {
    let mut player = Plan::seed(3).file(LIVELY).start();
    let barrel = player.first_tick_of(ObstacleKind::Barrel) as f64 / 120.0;
    assert!(player.run_well(barrel - 2.0).sees("jump early"));
    assert!(player.run_well(barrel - 1.0).give_up().sees(ObstacleKind::Barrel.explanation()));
    assert!(player.sees("You did not jump."));
}

#[test]
fn nobody_is_told_to_stay_down_with_a_jump_still_to_make() {
    for seed in 0..8 {
        let mut player = Plan::seed(seed).file(LIVELY).bot().start();
        let crows = player.first_tick_of(ObstacleKind::Birds);
        let mut frames_told = 0;
        player.wait(crows as f64 / 120.0 - 5.0);
        while player.world().tick() < crows {
            if player.wait(0.05).sees("stay down") {
                frames_told += 1;
                let windows = Vec::from_iter(player.world().features().filter_map(|feature| feature.window));
                assert!(
                    windows.iter().all(|window| !(player.world().tick()..crows).contains(&window.last_tick)),
                    "seed {seed}"
                );
            }
        }
        assert!(frames_told > 25, "seed {seed}: {frames_told}");
    }
}

#[test]
fn the_result_of_a_run_leaves_its_death_in_view() {
    let mut player = Plan::title().file(LIVELY).start();
    player.click("Today's course").run_well(13.0).give_up().wait(1.0);
    let body = player.game.director.play.session().scene().whereabouts(player.world()).body;
    let words = player.texts().into_iter().filter(|(text, _)| !text.contains(" here"));
    assert!(words.into_iter().all(|(_, area)| area.x > body.right() + 100.0));
}

#[test]
fn the_music_has_its_own_volume_and_plays_only_in_the_endless_run() {
    let loudness = |choice: Choice| Plan::seed(3).start().choose(choice).run_well(1.0).music();
    let [full, half] = [100, 50].map(|percent| loudness(Choice::MusicPercent(percent)));
    assert!(full > 0.05 && (half / full - 0.25).abs() < 1e-3, "{full} {half}");
    for silencer in [Choice::MusicPercent(0), Choice::VolumePercent(0), Choice::On(Switch::Mute)] {
        assert_eq!(loudness(silencer), 0.0);
    }
    let mut quiet = Plan::seed(3).start();
    assert!(quiet.choose(Choice::MusicPercent(0)).game.gain() > 0.0);
    assert_eq!(Plan::seed(3).start().run_well(1.0).keys(&[Code::Escape]).music(), 0.0);
    assert_eq!(Plan::ledge().start().keys(&[Code::Space]).wait(0.2).music(), 0.0);
}

#[test]
fn nothing_is_drawn_off_the_scale_in_five_minutes_of_any_look() {
    for switch in [Switch::Mute, Switch::ReducedMotion, Switch::HighContrast] {
        let mut player = Plan::seed(2).file(LIVELY).bot().start();
        player.choose(Choice::On(switch));
        for _ in 0..600 {
            for layer in player.wait(0.5).frame().layers {
                assert!(layer.vertices.len() < 40_000, "{} at {}", layer.vertices.len(), player.x());
                assert!(
                    layer.vertices.iter().all(|vertex| vertex.position.abs().max_element() < 20_000.0),
                    "at {}",
                    player.x()
                );
            }
        }
    }
}

#[test]
fn a_change_of_tuning_before_the_start_brings_that_tunings_best_bonus() {
    let best_bonus = |player: &Player| player.game.director.play.quest().unwrap().best_bonus();
    let mut first = Plan::seed(3).file(LIVELY).start();
    first.run_well(14.0).give_up();
    let mut second = Plan::seed(3).file(LIVELY).after(&first).start();
    assert!(best_bonus(&second) > 0);
    assert_eq!(best_bonus(second.edit_file(&format!("tickRate = 240\n{LIVELY}"))), 0);
}
