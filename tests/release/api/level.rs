use runner_core::{DVec2, Level, Material, Piece, Problems, Rect, Setup, World};

use crate::{level, tuning};

#[test]
fn signatures() {
    let _: fn(&str, &str) -> Result<Level, Problems> = Level::parse;
    let _: fn(&Level) -> &str = Level::name;
    let _: fn(&Level) -> Option<&str> = Level::hint;
    let _: fn(&Level) -> DVec2 = Level::start;
    let _: fn(&Level) -> &[Piece] = Level::pieces;
    let _: fn(&Level) -> Option<Rect> = Level::goal;
    let _: fn(&Level) -> Rect = Level::bounds;

    let _: fn(f64, f64, f64, f64) -> Rect = Rect::new;
    let _: [fn(&Rect) -> f64; 2] = [Rect::width, Rect::height];
    let _: fn(&Rect) -> DVec2 = Rect::center;
    let _: fn(&Rect, &Rect) -> bool = Rect::overlaps;
    let _: fn(&Rect, f64) -> Rect = Rect::grown;
    let _: fn(&Rect, &Rect) -> Rect = Rect::union;
}

#[test]
fn a_level_lists_its_boxes_then_its_hazards_then_its_goal() {
    let room = level("room");
    let goal = Rect::new(700.0, 100.0, 80.0, 110.0);
    assert_eq!((room.name(), room.hint()), ("A room", Some("Hop the spikes.")));
    assert_eq!((room.start(), room.goal()), (DVec2::new(100.0, 100.0), Some(goal)));
    assert_eq!(room.bounds(), Rect::new(0.0, 0.0, 800.0, 300.0));

    let pieces: Vec<(Material, Rect)> = room.pieces().iter().map(|piece| (piece.material, piece.area)).collect();
    let expected = [
        (Material::Solid, Rect::new(0.0, 0.0, 800.0, 100.0)),
        (Material::OneWay, Rect::new(500.0, 286.0, 100.0, 14.0)),
        (Material::Hazard, Rect::new(300.0, 100.0, 40.0, 20.0)),
        (Material::Goal, goal),
    ];
    assert_eq!(pieces, expected);
}

#[test]
fn a_world_gives_the_pieces_in_a_view() {
    let room = level("room");
    let world = World::new(Setup::in_level(tuning(""), room.clone())).unwrap();
    // The pieces outlive the view.
    let pieces = world.pieces_in(&Rect::new(0.0, 0.0, 400.0, 200.0));
    assert_eq!(pieces.collect::<Vec<&Piece>>(), [&room.pieces()[0], &room.pieces()[2]]);
}

#[test]
fn a_rect_is_four_edges() {
    let rect = Rect { left: 1.0, right: 4.0, bottom: 2.0, top: 6.0 };
    assert_eq!(Rect::new(1.0, 2.0, 3.0, 4.0), rect);
    assert_eq!((rect.width(), rect.height(), rect.center()), (3.0, 4.0, DVec2::new(2.5, 4.0)));
    assert_eq!(rect.grown(1.0), Rect::new(0.0, 1.0, 5.0, 6.0));

    let neighbour = Rect::new(4.0, 2.0, 1.0, 1.0);
    assert!(!rect.overlaps(&neighbour) && rect.grown(0.5).overlaps(&neighbour));
    assert_eq!(rect.union(&neighbour), Rect { right: 5.0, ..rect });
}
