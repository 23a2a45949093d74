//! The platforms that a run met, and what was on them. Edges are stored, not sizes, so that no bit is lost to a sum.

use super::extras::{self, ExtrasSoFar};
use super::{MOST_ON_A_PLATFORM, MOST_RECORDS, area, edited, numbers, room_for_one_more};
use crate::course::{Feature, Platform, Section, Target, Window};
use crate::rect::Rect;
use crate::text::{Explanation, Lines, Problems, same_name};

const LEGEND: &str = "platform left right top, or hazard|number left right bottom top";

const JUMPS_LEGEND: &str = "jump firstTick lastTick holdTicks";

const PLATFORM: &str = "platform";
const JUMP: &str = "jump";
/// In pixels.
const NARROWEST_GAP: f64 = 1.0;

/// Who makes the jumps of a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Jumper {
    /// They are among the inputs.
    Player,
    /// They are listed with the course.
    Ninja,
}

/// What the lines for `sections` hold.
pub fn legend(sections: &[Section], jumper: Jumper) -> String {
    match jumper {
        Jumper::Ninja => format!("{LEGEND}, or {JUMPS_LEGEND}"),
        Jumper::Player if sections.iter().any(extras::has_any) => format!("{LEGEND}, {}", extras::LEGEND),
        Jumper::Player => LEGEND.to_owned(),
    }
}

/// Gaps are left out, since the platforms imply them.
pub fn write(sections: &[Section], jumper: Jumper) -> String {
    let mut text = String::new();
    for section in sections {
        let Section { platform, features, .. } = section;
        text += &format!("{PLATFORM} {} {} {}\n", platform.left, platform.right, platform.top);
        for feature in features.iter().filter(|feature| matches!(feature.target, Target::Hazard | Target::Number(_))) {
            let Rect { left, right, bottom, top } = feature.area;
            text += &format!("{} {left} {right} {bottom} {top}\n", feature.target.name());
        }
        extras::write(section, &mut text);
        if jumper == Jumper::Ninja {
            for Window { first_tick, last_tick, hold_ticks } in features.iter().filter_map(|feature| feature.window) {
                text += &format!("{JUMP} {first_tick} {last_tick} {hold_ticks}\n");
            }
        }
    }
    text
}

pub fn read(lines: Lines) -> Result<Vec<Section>, Problems> {
    let mut course = CourseSoFar::default();
    lines.each(|words| course.add(words[0], &words[1..]))?;
    course.end_section();
    Ok(course.sections)
}

#[derive(Default)]
struct CourseSoFar {
    sections: Vec<Section>,
    records: usize,
    next_number: u32,
    extras: ExtrasSoFar,
    /// Of the last section: one for each of its features, in order.
    jumps: Vec<Window>,
}

impl CourseSoFar {
    fn add(&mut self, kind: &str, edges: &[&str]) -> Result<(), Explanation> {
        room_for_one_more(self.records, MOST_RECORDS)?;
        self.records += 1;
        let number = Target::Number(self.next_number);
        if same_name(kind, PLATFORM) {
            self.add_platform(edges)
        } else if same_name(kind, Target::Hazard.name()) {
            self.add_feature(Target::Hazard, edges)
        } else if same_name(kind, number.name()) {
            self.next_number += 1;
            self.add_feature(number, edges)
        } else if same_name(kind, JUMP) {
            self.add_jump(edges)
        } else {
            self.extras.add(kind, edges, self.sections.last_mut())
        }
    }

    fn add_platform(&mut self, edges: &[&str]) -> Result<(), Explanation> {
        let [left, right, top] = numbers(edges)?;
        let last_right = self.sections.last().map_or(f64::MIN, |last| last.platform.right);
        if left < last_right + NARROWEST_GAP || right <= left {
            return Err(edited("this platform is not to the right of the last"));
        }
        if let Some(last) = self.sections.last_mut() {
            let area = Rect { left: last_right, right: left, bottom: 0.0, top };
            last.features.push(Feature { target: Target::Gap, area, window: None });
        }
        self.end_section();
        // Most have only their gap, and there may be millions.
        let features = Vec::with_capacity(1);
        self.sections.push(Section::new(Platform { left, right, top }, features));
        Ok(())
    }

    fn add_jump(&mut self, words: &[&str]) -> Result<(), Explanation> {
        room_for_one_more(self.jumps.len(), MOST_ON_A_PLATFORM)?;
        let [first_tick, last_tick, hold_ticks] = numbers(words)?.map(|ticks| ticks as u64);
        self.jumps.push(Window { first_tick, last_tick, hold_ticks });
        Ok(())
    }

    fn end_section(&mut self) {
        let features = self.sections.last_mut().into_iter().flat_map(|section| &mut section.features);
        for (feature, window) in features.zip(self.jumps.drain(..)) {
            feature.window = Some(window);
        }
    }

    fn add_feature(&mut self, target: Target, edges: &[&str]) -> Result<(), Explanation> {
        let Some(section) = self.sections.last_mut() else { return Err(edited("this comes before any platform")) };
        room_for_one_more(section.features.len(), MOST_ON_A_PLATFORM)?;
        section.features.push(Feature { target, area: area(edges)?, window: None });
        Ok(())
    }
}
