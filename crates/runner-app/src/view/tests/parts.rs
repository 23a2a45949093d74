//! How the parts of a level, and its scenery, are drawn.

use glam::{Vec2, vec2};
use runner_core::{Clock, Controls, Input, Level, Scenery, Setup, State, Tuning, World};

use super::{RIGHT, Stage, check_scaling, color_at, tuning};
use crate::input::Device;
use crate::layout::Layout;
use crate::picture::{Area, Color, Layer, Picture, SCREEN, VIEW_SIZE, Viewport};
use crate::view::Outfit;
use crate::view::clearance::Clearance;
use crate::view::footing::Footing;
use crate::view::ninja::Paint;
use crate::view::palette::{CREAM, Fabric, GOLD, LIME, SCARF, mix, sky_at};
use crate::view::{Looks, Scene, hud};

const FLOOR: &str = "box = [{ x = 0, y = 0, width = 4000, height = 100 }]";
const CALM: Looks = Looks { is_calm: true, is_stark: false, outfit: Outfit::Midnight, belt: None };

fn setup(text: &str) -> Setup {
    Setup::in_level(tuning(""), Level::parse("parts.toml", text).unwrap())
}

/// The player starts at x = 100 on a floor whose top is y = 100.
fn on_the_floor(parts: &str) -> Stage {
    Stage::new(setup(&format!("start = [100, 100]\n{FLOOR}\n{parts}")))
}

/// The least area around all that is drawn in `color`.
fn extent(layers: &[Layer], color: Color) -> Option<Area> {
    let vertices = layers.iter().flat_map(|layer| &layer.vertices).filter(|vertex| vertex.color == color);
    let (least, most) = vertices
        .fold((Vec2::MAX, Vec2::MIN), |(least, most), vertex| (least.min(vertex.position), most.max(vertex.position)));
    (least.x <= most.x).then(|| Area::at(least, most - least))
}

fn positions(layers: &[Layer]) -> Vec<Vec2> {
    layers.iter().flat_map(|layer| &layer.vertices).map(|vertex| vertex.position).collect()
}

/// Every part, in a level of this `scenery` whose lengths are in art pixels.
fn every_part(tuning: Tuning, scenery: Scenery) -> Setup {
    let unit = tuning.view_scale();
    let parts = [
        ("[[box]]".to_owned(), [0.0, 0.0, 3000.0, 120.0]),
        ("[[slope]]\nrises = 'right'".to_owned(), [200.0, 120.0, 160.0, 80.0]),
        ("[[coin]]".to_owned(), [240.0, 180.0, 20.0, 20.0]),
        (format!("[[spring]]\nbounceHeight = {}", 300.0 * unit), [400.0, 120.0, 120.0, 16.0]),
        ("[[ladder]]".to_owned(), [100.0, 300.0, 40.0, 200.0]),
        ("[[checkpoint]]".to_owned(), [900.0, 120.0, 40.0, 88.0]),
        (format!("[[box]]\noneWay = true\nmoveBy = [0, {}]\nperiod = 2", 96.0 * unit), [920.0, 400.0, 120.0, 16.0]),
        (format!("[[hazard]]\nmoveBy = [{}, 0]\nperiod = 2", 96.0 * unit), [1200.0, 120.0, 40.0, 40.0]),
    ];
    let parts = parts.map(|(header, area)| {
        let [x, y, width, height] = area.map(|length| length * unit);
        format!("{header}\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n")
    });
    let text =
        format!("scenery = '{}'\nstart = [{}, {}]\n{}", scenery.name(), 100.0 * unit, 120.0 * unit, parts.concat());
    Setup::in_level(tuning, Level::parse("parts.toml", &text).unwrap())
}

#[test]
fn every_part_at_a_quarter_of_the_size_draws_the_same_picture() {
    let world = check_scaling("", |tuning| every_part(tuning, Scenery::Citadel), |_| RIGHT);
    assert!(world.coins() == 1 && world.respawns() > 0 && world.player().highest_y > 400.0);
}

#[test]
fn a_rider_keeps_its_place_on_its_platform_at_any_frame_rate() {
    // It turns back three quarters of the way through a tick.
    let lift = "{ x = 500, y = 290, width = 200, height = 10, oneWay = true, moveBy = [150, 90], period = 0.8125 }";
    let text = format!("start = [540, 300]\nbox = [{lift}, {{ x = 0, y = 0, width = 2000, height = 50 }}]");
    for frame_rate in [24, 60, 75, 144, 500] {
        let Stage { mut world, mut scene, .. } = Stage::new(setup(&text));
        let mut clock = Clock::new(world.setup().tuning());
        let seconds = 1.0 / f64::from(frame_rate);
        for frame in 0..frame_rate {
            for _ in 0..clock.advance(seconds) {
                scene.remember(&world, None);
                let events = world.step(Input::NONE);
                scene.react(&world, events);
            }
            if frame == frame_rate / 2 {
                // As after a rewind, which may be followed by a frame with no tick in it.
                scene.cut_to(&world);
            }
            scene.animate(
                &world,
                None,
                clock.blend(),
                seconds as f32,
                Looks { is_stark: true, is_calm: false, ..CALM },
            );
            let mut picture = Picture::new(Viewport::fit(VIEW_SIZE, SCREEN).unwrap());
            scene.draw_ground(&mut picture, &world);
            let deck = extent(&picture.into_layers(), Fabric::STARK.rim).unwrap();
            let body = scene.whereabouts(&world).body;
            let place = vec2(body.x, body.bottom()) - deck.top_left();
            assert!(place.distance(vec2(40.0, 0.0)) < 0.01, "{place} in frame {frame} of {frame_rate}");
        }
        assert!(world.player().is_riding());
    }
}

#[test]
fn no_seam_shows_where_a_slope_meets_a_box_in_any_scenery() {
    for scenery in Scenery::ALL {
        let stage = Stage::new(setup(&format!(
            "scenery = '{}'\nstart = [10, 100]
             box = [{{ x = 0, y = 0, width = 2000, height = 100 }}, {{ x = 400, y = 100, width = 60, height = 100 }}]
             slope = [{{ x = 200, y = 100, width = 200, height = 100, rises = 'right' }},
                      {{ x = 460, y = 100, width = 50, height = 100, rises = 'left' }}]",
            scenery.name()
        )));
        let fabric = Fabric::of(*scenery, &sky_at(0.0));
        let is_rim = |(x, y): (f64, f64)| [fabric.rim, fabric.turf()].contains(&color_at(&stage, x, y));
        assert!([(300.1, 151.4), (486.4, 150.1), (430.1, 201.0)].into_iter().all(is_rim), "{scenery:?}");
        for x in [399.1, 400.9, 459.1, 460.9] {
            assert!(!is_rim((x, 150.3)) && !is_rim((x - 90.0, 99.1)), "a seam by x = {x} in {scenery:?}");
        }
    }
}

#[test]
fn the_picture_of_a_huge_level_is_no_larger_than_that_of_a_small_one() {
    for scenery in Scenery::ALL {
        let vertices = |size: u32| {
            let coins: String = (0..size / 200).map(|index| format!("{{ x = {}, y = 300 }},", 200 * index)).collect();
            let text = format!(
                "scenery = '{}'\nstart = [100, 100]\ncoin = [{coins}]
                 box = [{{ x = 0, y = 0, width = {size}, height = 100 }},
                        {{ x = 0, y = 400, width = {size}, height = 10, oneWay = true, moveBy = [0, {size}], period = 900 }}]
                 slope = [{{ x = 600, y = 100, width = {size}, height = {size}, rises = 'right' }}]
                 ladder = [{{ x = 300, y = 100, width = 40, height = {size} }}]
                 spring = [{{ x = 200, y = 200, width = {size}, height = 20, bounceHeight = 100 }}]
                 hazard = [{{ x = 500, y = 500, width = {size}, height = {size}, moveBy = [10, 0], period = 1 }}]",
                scenery.name()
            );
            positions(&Stage::new(setup(&text)).draw()).len() as f64
        };
        assert!(vertices(200_000) < 1.1 * vertices(2000), "{scenery:?}");
    }
}

#[test]
fn with_reduced_motion_nothing_moves_by_itself() {
    for &scenery in Scenery::ALL {
        let mut stage = Stage::new(every_part(tuning(""), scenery));
        let mut after_a_while = |looks: Looks| {
            stage.scene.animate(&stage.world, None, 1.0, 0.1, looks);
            positions(&stage.draw()[..1])
        };
        assert_eq!(after_a_while(CALM), after_a_while(CALM));
        assert_ne!(after_a_while(Looks::default()), after_a_while(Looks::default()));
    }
}

#[test]
fn a_coin_goes_with_a_sparkle_and_a_checkpoint_lights() {
    let mut stage =
        on_the_floor("coin = [{ x = 200, y = 110 }]\ncheckpoint = [{ x = 300, y = 100, width = 40, height = 90 }]");
    let has_coin = |stage: &Stage| extent(&stage.draw()[..1], mix(GOLD, CREAM, 0.45)).is_some();
    let is_lit = |stage: &Stage| extent(&stage.draw()[..1], SCARF).is_some();
    while stage.world.coins() == 0 {
        assert!(has_coin(&stage) && !is_lit(&stage));
        stage.play(RIGHT, 1);
    }
    let sparks = extent(&stage.draw()[1..], mix(GOLD, CREAM, 0.4)).unwrap();
    assert!(!has_coin(&stage) && sparks.contains(stage.scene.lens().point(glam::dvec2(210.0, 120.0))));
    assert!(is_lit(stage.play(RIGHT, 60)));
}

#[test]
fn a_spring_is_squashed_by_a_bounce_and_then_comes_to_rest() {
    let spring = "spring = [{ x = 90, y = 100, width = 60, height = 30, bounceHeight = 300 }]";
    let mut stage = Stage::new(setup(&format!("start = [100, 200]\n{FLOOR}\n{spring}")));
    let pad = |stage: &Stage| extent(&stage.draw()[..1], LIME).unwrap().bottom();
    let at_rest = pad(&stage);
    while stage.world.player().velocity.y <= 0.0 {
        assert_eq!(pad(&stage), at_rest);
        stage.play(Input::NONE, 1);
    }
    assert!(pad(&stage) > at_rest + 10.0);
    assert_eq!(pad(stage.play(RIGHT, 120)), at_rest);
}

#[test]
fn neither_player_nor_ghost_is_drawn_between_a_death_and_the_checkpoint() {
    let Stage { mut world, mut scene, .. } = on_the_floor(
        "checkpoint = [{ x = 150, y = 100, width = 40, height = 90 }]
         hazard = [{ x = 1500, y = 100, width = 40, height = 20 }]",
    );
    let step = |world: &mut World, scene: &mut Scene, input: Input| {
        scene.remember(world, Some(world));
        let events = world.step(input);
        scene.react(world, events);
        scene.animate(world, Some(world), 0.5, 1.0 / 120.0, Looks::default());
    };
    let mut view = scene.lens().view;
    while world.respawns() == 0 {
        view = scene.lens().view;
        step(&mut world, &mut scene, RIGHT);
    }
    let mut picture = Picture::new(Viewport::fit(VIEW_SIZE, SCREEN).unwrap());
    scene.draw_figures(&mut picture, &world, Some(&world));
    let layers = picture.into_layers();
    let middle = scene.lens().point(world.player().area().center());
    for paint in [Paint::PLAYER, Paint::GHOST] {
        assert!(middle.distance(extent(&layers, paint.suit).unwrap().center()) < 25.0);
    }

    // The picture stays on the death for a moment, and is at the checkpoint within half a second.
    assert!((scene.lens().view.left - view.left).abs() < 20.0);
    for _ in 0..60 {
        step(&mut world, &mut scene, Input::NONE);
    }
    assert_eq!(scene.lens().view.left, 0.0);
}

#[test]
fn the_feet_are_on_the_ground_all_the_way_over_a_hill() {
    let mut stage = Stage::new(setup(
        "start = [100, 100]
         box = [{ x = 0, y = 0, width = 2000, height = 100 }, { x = 300, y = 100, width = 100, height = 50 }]
         slope = [{ x = 200, y = 100, width = 100, height = 50, rises = 'right' },
                  { x = 400, y = 100, width = 25, height = 50, rises = 'left' }]",
    ));
    let ground_at = |x: f64| 100.0 + ((x - 200.0) / 2.0).min(2.0 * (425.0 - x)).clamp(0.0, 50.0);
    while stage.world.player().position.x < 500.0 {
        let body = stage.play(RIGHT, 1).world.player().area();
        let feet = body.bottom - Footing::under(&stage.world, &body).drop;
        assert!((feet - ground_at(body.center().x)).abs() < 1e-6, "{feet} at {body:?}");
    }
}

#[test]
fn a_climber_moves_its_limbs_only_while_it_climbs() {
    let mut stage = on_the_floor("ladder = [{ x = 90, y = 100, width = 40, height = 400 }]");
    let mut shape_after = |is_climbing: bool| {
        for _ in 0..12 {
            stage.scene.remember(&stage.world, None);
            let events = stage.world.step_with(Controls::NONE.with_up(is_climbing));
            stage.scene.react(&stage.world, events);
        }
        assert_eq!(stage.world.player().state, State::Climbing);
        stage.scene.animate(&stage.world, None, 1.0, 0.1, CALM);
        extent(&stage.draw(), Paint::PLAYER.suit).unwrap().size()
    };
    let shapes = [true, true, false].map(&mut shape_after);
    assert!(shapes[0].distance(shapes[1]) > 0.5 && shapes[1] == shapes[2], "{shapes:?}");
}

#[test]
fn the_display_counts_coins_and_shows_the_best_medal_still_in_reach() {
    let mut stage = on_the_floor("medals = [1, 2.5, 3]\ncoin = [{ x = 200, y = 110 }, { x = 200, y = 500 }]");
    let mut prizes_after = |ticks: u32| {
        let world = &stage.play(RIGHT, ticks).world;
        let layout = Layout::new(SCREEN, 1.0, Device::Keyboard).unwrap();
        let mut picture = Picture::new(layout.overlay);
        let medals = world.setup().level().unwrap().medals();
        hud::draw(&mut picture, &layout, &mut Clearance::new(&layout, None), world, medals, &[], None);
        let labels = picture.into_layers().into_iter().flat_map(|layer| layer.labels);
        labels.filter(|label| label.at.y > 100.0).map(|label| label.text).collect::<Vec<_>>()
    };
    assert_eq!(prizes_after(0), ["0 / 2", "1 s"]);
    assert_eq!(prizes_after(120), ["1 / 2", "1 s"]);
    assert_eq!(prizes_after(1), ["1 / 2", "2.5 s"]);
    assert_eq!(prizes_after(240), ["1 / 2"]);
}
