use std::sync::Arc;

use runner_core::{
    Bot, DVec2, Event, Events, Input, Level, Mode, Outcome, Player, Problems, Quiz, Rect, Score, Setup, Side, State,
    Tuning, World,
};

use super::{assert_keeps, assert_near};
use crate::{level, tuning};

const RIGHT: Input = Input { left: false, right: true, jump: false, tap: false };

#[test]
fn signatures() {
    let _: [fn(Tuning, u32) -> Setup; 2] = [Setup::runner, Setup::ninja];
    let _: fn(Tuning, Level) -> Setup = Setup::in_level;
    let _: fn(Tuning, Arc<Level>) -> Setup = Setup::in_level;
    let _: fn(&Setup, Tuning) -> Setup = Setup::with_tuning;
    let _: fn(&Setup, u32) -> Setup = Setup::with_seed;
    let _: fn(&Setup) -> &Tuning = Setup::tuning;
    let _: fn(&Setup) -> Mode = Setup::mode;
    let _: fn(&Setup) -> Option<u32> = Setup::seed;
    let _: fn(&Setup) -> Option<&Level> = Setup::level;
    let _: fn(&Setup, u64) -> Option<f64> = Setup::x_after;
    let _: fn(&Setup) -> String = Setup::fingerprint;

    let _: fn(Setup) -> Result<World, Problems> = World::new;
    let _: fn(&mut World, Input) -> Events = World::step;
    let _: fn(&World) -> &Setup = World::setup;
    let _: fn(&World) -> u64 = World::tick;
    let _: fn(&World) -> f64 = World::seconds;
    let _: fn(&World) -> Outcome = World::outcome;
    let _: fn(&World) -> Player = World::player;
    let _: fn(&World) -> Option<&Quiz> = World::quiz;
    let _: fn(&World) -> bool = World::is_carrying;
    let _: fn(&World) -> Option<Score> = World::score;
    let _: fn(&World) -> String = World::checksum;

    let _: fn(&Player) -> Rect = Player::area;
    let _: fn(&Player, Side) -> bool = Player::touches;
    let _: fn(&Score, f64) -> bool = Score::beats;
    let _: fn(Bot, &World) -> Input = Bot::input;
    let _: fn(Events, Event) -> bool = Events::contains;
    let _: fn(Events) -> bool = Events::is_empty;

    let _: (&'static [Event], fn(Event) -> &'static str) = (Event::ALL, Event::name);
    let _: (&'static [Mode], fn(Mode) -> &'static str) = (Mode::ALL, Mode::name);
    let _: (&'static [Outcome], fn(Outcome) -> &'static str) = (Outcome::ALL, Outcome::name);
    let _: (&'static [State], fn(State) -> &'static str) = (State::ALL, State::name);
}

#[test]
fn variants_keep_their_names_and_order() {
    assert_eq!(State::ALL, [State::Grounded, State::Boosting, State::Rising, State::Falling, State::Terminal]);
    let states: Vec<_> = State::ALL.iter().map(|state| state.name()).collect();
    assert_eq!(states, ["grounded", "boosting", "rising", "falling", "terminal"]);

    let modes = [Mode::Runner, Mode::Ninja, Mode::Level];
    assert_keeps(Mode::ALL, &modes);
    assert_eq!(modes.map(Mode::name), ["runner", "ninja", "level"]);

    let outcomes = [Outcome::Running, Outcome::Died, Outcome::Finished];
    assert_keeps(Outcome::ALL, &outcomes);
    assert_eq!(outcomes.map(Outcome::name), ["running", "died", "finished"]);

    let events = [
        (Event::TimerInterrupted, "timerInterrupted"),
        (Event::CurrentTimerElapsed, "currentTimerElapsed"),
        (Event::PostTimerElapsed, "postTimerElapsed"),
        (Event::PlayerActionEvaluated, "playerActionEvaluated"),
        (Event::PreTimerElapsed, "preTimerElapsed"),
        (Event::Jumped, "jumped"),
        (Event::Apex, "apex"),
        (Event::Ceiling, "ceiling"),
        (Event::Wall, "wall"),
        (Event::Nudged, "nudged"),
        (Event::Hazard, "hazard"),
        (Event::Landed, "landed"),
        (Event::AnsweredRight, "answeredRight"),
        (Event::AnsweredWrong, "answeredWrong"),
        (Event::Carried, "carried"),
        (Event::Died, "died"),
        (Event::Finished, "finished"),
    ];
    let all: Vec<_> = Event::ALL.iter().map(|&event| (event, event.name())).collect();
    assert_keeps(&all, &events);
}

#[test]
fn an_input_is_four_keys() {
    assert_eq!(Input::NONE, Input { left: false, right: false, jump: false, tap: false });
    assert_eq!(Input::JUMP, Input { jump: true, ..Input::default() });
    assert_eq!(Input::TAP, Input { tap: true, ..Input::default() });
}

#[test]
fn a_setup_tells_what_it_was_made_from() {
    let ninja = Setup::ninja(tuning(""), 7).with_seed(8).with_tuning(tuning("lives=5"));
    assert_eq!((ninja.mode(), ninja.seed(), ninja.tuning()), (Mode::Ninja, Some(8), &tuning("lives=5")));
    assert!(ninja.level().is_none());

    let room = Setup::in_level(tuning(""), level("room")).with_seed(8);
    assert_eq!((room.mode(), room.seed(), room.x_after(1)), (Mode::Level, None, None));
    assert_eq!(room.level().map(Level::name), Some("A room"));
}

#[test]
fn a_tap_peaks_at_jump_height_after_time_to_jump_apex() {
    let mut world = World::new(Setup::runner(tuning("jumpHeight=120 timeToJumpApex=0.3"), 7)).unwrap();
    let ground = world.player().position.y;
    assert!(world.step(Input::TAP).contains(Event::Jumped));
    for _ in 2..36 {
        assert!(world.step(Input::NONE).is_empty());
    }
    assert_eq!(world.step(Input::NONE).iter().collect::<Vec<Event>>(), [Event::Apex]);
    assert_eq!((world.tick(), world.seconds()), (36, 0.3));
    assert_near(world.player().position.y - ground, 120.0);
    assert_eq!(world.setup().x_after(36), Some(world.player().position.x));
}

#[test]
fn a_held_jump_rises_at_jump_speed_and_burns_fuel() {
    let mut world = World::new(Setup::in_level(tuning(""), level("room"))).unwrap();
    for _ in 0..12 {
        world.step(Input { jump: true, ..RIGHT });
    }
    let player = world.player();
    let [position, velocity, size]: [DVec2; 3] = [player.position, player.velocity, player.size];
    assert!(position.abs_diff_eq(DVec2::new(100.0 + 30.0, 100.0 + 80.0), 1e-6), "{position}");
    assert!(velocity.abs_diff_eq(DVec2::new(300.0, 800.0), 1e-6), "{velocity}");
    assert_eq!(size, DVec2::new(25.0, 50.0));
    assert_eq!(player.state, State::Boosting);
    assert_near(player.fuel_seconds, 0.1);
    assert_near(player.highest_y, 180.0);
    assert_eq!(player.area(), Rect::new(position.x, position.y, 25.0, 50.0));
}

#[test]
fn a_wall_stops_the_player() {
    let mut world = World::new(Setup::in_level(tuning(""), level("ledge"))).unwrap();
    let walls = (0..120).filter(|_| world.step(RIGHT).contains(Event::Wall)).count();
    assert_eq!((walls, world.player().position.x), (1, 175.0));
    for side in [Side::Left, Side::Right, Side::Floor, Side::Ceiling] {
        let is_touched = match side {
            Side::Right | Side::Floor => true,
            Side::Left | Side::Ceiling => false,
        };
        assert_eq!(world.player().touches(side), is_touched, "{side:?}");
    }
}

#[test]
fn a_hazard_kills() {
    let mut world = World::new(Setup::in_level(tuning(""), level("room"))).unwrap();
    let events = (0..120).map(|_| world.step(RIGHT)).find(|events| !events.is_empty()).unwrap();
    assert_eq!(events.to_string(), "hazard died");
    assert_eq!((world.outcome(), world.score()), (Outcome::Died, None));
}

#[test]
fn the_bot_survives_and_scores_its_distance() {
    let mut world = World::new(Setup::runner(tuning("runAcceleration=0"), 7)).unwrap();
    let start = world.player().position.x;
    for _ in 0..30 * 120 {
        world.step(Bot::default().input(&world));
    }
    assert_eq!((Bot::default(), world.outcome()), (Bot::Perfect, Outcome::Running));
    let score = world.score().unwrap();
    assert_eq!(score.mode, Mode::Runner);
    assert_near(score.value, start + 30.0 * 360.0);
    assert!(score.beats(score.value - 1.0) && !score.beats(score.value));
    assert!(world.quiz().is_none() && !world.is_carrying());
}
