//! The most forgiving route, and its windows.

use runner_core::check::{DEFAULT_EFFORT, Depth, Examiner, Leeway, MoveKind, Route, examine};
use runner_core::{Event, Outcome, World};

use crate::memory::in_slices;
use crate::room::{level_text, room, setup};

const UNFORGIVING: &str = "fuel=0 coyoteTime=0 jumpBuffer=0 cornerCorrection=0 tickRate=60";

/// It must really finish the level, and jump in each move that says so.
fn route(settings: &str, level: &str) -> Route {
    let setup = setup(settings, level);
    let route = examine(&setup, DEFAULT_EFFORT, Depth::Windows).unwrap().route.unwrap();
    let mut world = World::new(setup).unwrap();
    for keys in route.script.controls() {
        let made = route.moves.iter().find(|made| made.tick == world.tick() && made.kind == MoveKind::Jump);
        assert!(made.is_none_or(|made| made.position == world.player().position));
        assert!(world.step_with(keys).contains(Event::Jumped) || made.is_none());
    }
    assert_eq!((world.outcome(), world.tick(), world.respawns()), (Outcome::Finished, route.script.ticks(), 0));
    route
}

/// How many of its moves begin with a jump.
fn jumps_of(route: &Route) -> usize {
    route.moves.iter().filter(|made| made.kind == MoveKind::Jump).count()
}

/// Islands whose tops are at y = 0, each from one x to another, with the goal at the end of the last.
fn islands(spans: &[(f64, f64)]) -> String {
    let boxes = spans.iter().map(|&(left, right)| (left, -200.0, right - left, 200.0, false));
    let goal = format!("[goal]\nx = {}\ny = 0\nwidth = 5\nheight = 900\n", spans[spans.len() - 1].1 - 5.0);
    level_text((spans[0].0 + 1.0, 0.0), boxes) + &goal
}

#[test]
fn a_flat_gap_has_the_window_of_the_formula() {
    // A held jump boosts for 0.2 s and rises for 0.25, and then falls 260 px, the last 103.75 at terminal velocity.
    for (settings, rate, speed, air_seconds, width) in [
        ("", 60.0, 300.0, 0.5, 25.0),
        ("tickRate=120", 120.0, 300.0, 0.5, 25.0),
        ("walkSpeed=130 playerWidth=8", 60.0, 130.0, 0.5, 8.0),
        ("fuel=0.2", 60.0, 300.0, 0.45 + 0.3125 + 0.10375, 25.0),
        ("timeToTopSpeed=0.2 timeToStop=0.2", 60.0, 300.0, 0.5, 25.0),
    ] {
        for share in [0.2, 0.5, 0.8, 0.95] {
            let gap = width + share * speed * air_seconds;
            let route = route(&format!("{UNFORGIVING} {settings}"), &islands(&[(0.0, 600.0), (600.0 + gap, 1800.0)]));
            let formula = (speed * air_seconds + width - gap) / speed;
            let ticks_off = (route.window_seconds() - formula) * rate;
            assert!(ticks_off.abs() <= 2.0, "{settings}, a gap of {gap}: {} s, not {formula}", route.window_seconds());
        }
    }
}

#[test]
fn coyote_time_widens_a_window_and_an_open_floor_has_the_longest() {
    let level = islands(&[(0.0, 600.0), (760.0, 1800.0)]);
    let [without, with] =
        ["", "coyoteTime=0.1"].map(|keys| route(&format!("{UNFORGIVING} {keys}"), &level).window_seconds());
    assert!((with - without - 0.1).abs() < 0.02, "{without}, {with}");
    let walk = route(UNFORGIVING, &islands(&[(0.0, 900.0)]));
    assert_eq!(
        (walk.window_seconds(), walk.moves[0].kind, walk.moves[0].leeway()),
        (1.0, MoveKind::Walk, Leeway::Easy)
    );
}

#[test]
fn the_hardest_move_is_the_widest_gap() {
    let route = route(UNFORGIVING, &islands(&[(0.0, 600.0), (700.0, 1300.0), (1460.0, 2000.0), (2120.0, 2800.0)]));
    let hardest = route.hardest().unwrap();
    assert_eq!((jumps_of(&route), hardest.kind, hardest.leeway()), (3, MoveKind::Jump, Leeway::Harsh));
    assert!((1285.0..=1300.0).contains(&hardest.position.x), "{hardest:?}");
}

#[test]
fn a_long_way_round_is_taken_if_it_is_more_forgiving() {
    let direct = islands(&[(0.0, 600.0), (770.0, 1800.0)]);
    assert!(route(UNFORGIVING, &direct).window_seconds() < 0.04);
    let plank = |x, y, width| format!("[[box]]\nx = {x}\ny = {y}\nwidth = {width}\nheight = 5\noneWay = true\n");
    assert!(route(UNFORGIVING, &(direct + &plank(0, 75, 200) + &plank(0, 155, 1000))).window_seconds() > 0.3);
}

#[test]
fn each_key_and_part_gives_a_window_that_a_person_could_hit() {
    let cliff = |part| room(&["box 400 0 400 300", "goal 700 300 20 20", "box 800 0 9 900", part]);
    let nothing = "coin 10 0 5 5";
    for (settings, level) in [
        ("airJumps=3", cliff(nothing)),
        ("wallJumpSpeed=300 wallJumpLock=0.05 wallSlideSpeed=40 jumpBuffer=0.15", cliff(nothing)),
        ("fuel=0.4", cliff(nothing)),
        ("", cliff("slope 150 0 250 300 rises='right'")),
        ("", cliff("ladder 330 0 70 300")),
        ("", cliff("spring 300 0 90 10 bounceHeight=350")),
        ("", cliff("plank 300 0 100 10 moveBy=[0,290] period=6")),
        ("", room(&["hazard 400 0 30 30 moveBy=[0,200] period=4", "goal 700 0 20 20"])),
        ("sprintSpeed=600 timeToTopSpeed=0.5 timeToStop=0.5", islands(&[(0.0, 600.0), (820.0, 1800.0)])),
        ("apexSpeed=400 apexGravityScale=0.5", islands(&[(0.0, 600.0), (790.0, 1800.0)])),
    ] {
        let route = route(&format!("{UNFORGIVING} {settings}"), &level);
        assert!(route.window_seconds() >= 0.1, "{settings}: {:?}\n{level}", route.hardest());
    }
}

#[test]
fn several_jumps_are_one_move_only_where_the_player_cannot_stop() {
    let level = islands(&[(0.0, 900.0), (1000.0, 1060.0), (1160.0, 2000.0)]);
    assert_eq!(jumps_of(&route(UNFORGIVING, &level)), 2);
    let icy =
        route(&format!("{UNFORGIVING} timeToTopSpeed=2 timeToStop=4 timeToTurn=4 airControl=0 airFriction=0"), &level);
    assert!(jumps_of(&icy) == 1 && icy.window_seconds() > 0.1, "{icy:?}");
}

#[test]
fn a_level_that_is_won_by_falling_has_no_moves() {
    let level =
        level_text((10.0, 300.0), [(0.0, -10.0, 99.0, 10.0, false)]) + "[goal]\nx = 0\ny = 0\nwidth = 50\nheight = 5\n";
    let route = route(UNFORGIVING, &level);
    assert_eq!((route.hardest(), route.window_seconds()), (None, 1.0));
}

#[test]
fn an_examination_goes_in_small_slices_to_the_same_result() {
    let level = setup("", &room(&["box 200 0 50 200", "coin 500 200 9 9", "goal 900 0 50 50"]));
    let mut examiner = Examiner::new(&level, DEFAULT_EFFORT, Depth::Whole).unwrap();
    let (in_parts, slices) = in_slices(|| examiner.advance());
    let whole = examine(&level, DEFAULT_EFFORT, Depth::Whole).unwrap();
    assert!(slices > 20 && whole.route.is_some());
    assert_eq!((in_parts.route, in_parts.reach), (whole.route, whole.reach));
    let quick = examine(&level, DEFAULT_EFFORT, Depth::Quick).unwrap();
    assert!(quick.search.winnable() == Some(true) && quick.route.is_none() && quick.reach.is_none());
}
