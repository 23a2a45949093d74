//! How the districts and obstacles of a course are drawn.

use runner_core::{Bot, District, ObstacleKind, Setup, Tally};

use super::{Stage, color_at, tuning};
use crate::view::Looks;
use crate::view::palette::INK;

fn stage() -> Stage {
    Stage::new(Setup::runner(tuning("obstacleChance=0.65 coinChance=0.35 districtTime=36"), 2))
}

impl Stage {
    fn run_until(&mut self, is_there: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_there(self) {
            self.play(Bot::Perfect.input(&self.world), 1);
        }
        self
    }

    /// The corners of the picture after `seconds` more in which the run stands still.
    fn corners_after(&mut self, seconds: f32, looks: Looks) -> Vec<glam::Vec2> {
        self.scene.animate(&self.world, None, 1.0, seconds, looks);
        self.draw()[0].vertices.iter().map(|vertex| vertex.position).collect()
    }
}

#[test]
fn with_reduced_motion_nothing_moves_of_itself_in_any_district_or_obstacle() {
    let mut stage = stage();
    let calm = Looks { is_calm: true, ..Looks::default() };
    for second in 1..280 {
        stage.run_until(|stage| stage.world.seconds() >= f64::from(second));
        // The first lets the shake of a landing die away.
        stage.corners_after(1.0, calm);
        assert!(stage.corners_after(0.1, calm) == stage.corners_after(0.1, calm), "at {second} s");
        assert!(stage.corners_after(0.1, Looks::default()) != stage.corners_after(0.1, Looks::default()));
    }
    assert!(stage.world.tally().unwrap().passed(ObstacleKind::SinkingRoof) > 0);
}

#[test]
fn each_district_has_its_own_sky_and_roofs_and_high_contrast_has_neither() {
    let mut stage = stage();
    let mut seen = Vec::new();
    for gates in 0..District::ALL.len() as u32 {
        stage.run_until(|stage| stage.world.tally().map(Tally::gates) == Some(gates));
        let tick = stage.world.tick();
        stage.run_until(|stage| stage.world.tick() >= tick + 180);
        let player = stage.world.player().position;
        let colors = |stage: &Stage| [color_at(stage, player.x, 719.0), color_at(stage, player.x, player.y - 40.0)];
        let [sky, wall] = colors(&stage);
        assert!(!seen.contains(&sky) && !seen.contains(&wall), "district {gates}");
        seen.extend([sky, wall]);
        stage.corners_after(0.0, Looks { is_stark: true, ..Looks::default() });
        assert_eq!(colors(&stage)[0], INK);
    }
}

#[test]
fn with_high_contrast_every_obstacle_stands_out_from_the_dark() {
    let mut stage = stage();
    for &kind in ObstacleKind::ALL.iter().filter(|kind| !matches!(kind, ObstacleKind::Gap | ObstacleKind::Hazard)) {
        let find = |stage: &Stage| stage.world.sections().find_map(|section| section.obstacle(kind).cloned());
        stage.run_until(|stage| {
            find(stage).is_some_and(|found| stage.world.player().position.x > found.area.left - 300.0)
        });
        stage.corners_after(0.0, Looks { is_stark: true, ..Looks::default() });
        let area = find(&stage).unwrap().area_at(stage.world.player().position.x);
        let heights = [0.02, 0.25, 0.5, 0.75, 0.98].map(|share| area.bottom + share * area.height().min(200.0));
        let points = (1..25).flat_map(|step| heights.map(|y| (area.left + 4.0 * f64::from(step) + 0.3, y)));
        let is_bright = |(x, y)| color_at(&stage, x, y).r > 0.6;
        assert!(points.filter(|&point| is_bright(point)).count() >= 2, "{kind:?}");
    }
}
