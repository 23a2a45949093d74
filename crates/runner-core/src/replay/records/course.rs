//! The platforms that a run met, and what was on them. Edges are stored, not sizes, so that no bit is lost to a sum.

use super::extras::{self, ExtrasSoFar};
use super::{MOST_ON_A_PLATFORM, MOST_RECORDS, area, edited, numbers, room_for_one_more};
use crate::course::{Feature, Platform, Section, Target};
use crate::rect::Rect;
use crate::text::{LineFault, Lines, Problems, same_name};

const LEGEND: &str = "platform left right top, or hazard|number left right bottom top";

const PLATFORM: &str = "platform";
/// In pixels.
const NARROWEST_GAP: f64 = 1.0;

/// What the lines for `sections` hold.
pub fn legend(sections: &[Section]) -> String {
    if sections.iter().any(extras::has_any) { format!("{LEGEND}, {}", extras::LEGEND) } else { LEGEND.to_owned() }
}

/// Gaps are left out, since the platforms imply them.
pub fn write(sections: &[Section]) -> String {
    let mut text = String::new();
    for section in sections {
        let Section { platform, features, .. } = section;
        text += &format!("{PLATFORM} {} {} {}\n", platform.left, platform.right, platform.top);
        for feature in features.iter().filter(|feature| matches!(feature.target, Target::Hazard | Target::Number(_))) {
            let Rect { left, right, bottom, top } = feature.area;
            text += &format!("{} {left} {right} {bottom} {top}\n", feature.target.name());
        }
        extras::write(section, &mut text);
    }
    text
}

pub fn read(lines: Lines) -> Result<Vec<Section>, Problems> {
    let mut course = CourseSoFar::default();
    lines.each(|words| course.add(words[0], &words[1..]))?;
    Ok(course.sections)
}

#[derive(Default)]
struct CourseSoFar {
    sections: Vec<Section>,
    records: usize,
    next_number: u32,
    extras: ExtrasSoFar,
}

impl CourseSoFar {
    fn add(&mut self, kind: &str, edges: &[&str]) -> Result<(), LineFault> {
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
        } else {
            self.extras.add(kind, edges, self.sections.last_mut())
        }
    }

    fn add_platform(&mut self, edges: &[&str]) -> Result<(), LineFault> {
        let [left, right, top] = numbers(edges)?;
        let last_right = self.sections.last().map_or(f64::MIN, |last| last.platform.right);
        if left < last_right + NARROWEST_GAP || right <= left {
            return Err(edited("this platform is not to the right of the last"));
        }
        if let Some(last) = self.sections.last_mut() {
            let area = Rect { left: last_right, right: left, bottom: 0.0, top };
            last.features.push(Feature { target: Target::Gap, area, window: None });
        }
        // Most have only their gap, and there may be millions.
        let features = Vec::with_capacity(1);
        self.sections.push(Section::new(Platform { left, right, top }, features));
        Ok(())
    }

    fn add_feature(&mut self, target: Target, edges: &[&str]) -> Result<(), LineFault> {
        let Some(section) = self.sections.last_mut() else { return Err(edited("this comes before any platform")) };
        room_for_one_more(section.features.len(), MOST_ON_A_PLATFORM)?;
        section.features.push(Feature { target, area: area(edges)?, window: None });
        Ok(())
    }
}
