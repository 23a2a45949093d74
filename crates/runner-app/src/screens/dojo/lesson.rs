//! What a miss shows: the fact, an easier one to lean on, and counters.

use runner_core::Answer;
use runner_school::{Lesson, with_minus_signs};

use crate::input::{Code, Device};
use crate::picture::Style;
use crate::screens::menu::{Figure, Item, Sheet};
use crate::screens::{Command, hints};
use crate::view::cards::{BODY, Prose, TITLE};
use crate::view::counters::{KNOWN, MORE};
use crate::view::palette::MIST;

const FACT: Style = Style { size: 64.0, ..TITLE };
const STEP: Style = Style { size: 30.0, ..TITLE };

pub fn sheet(answer: &Answer, device: Device) -> Sheet {
    let verdict = match answer.given {
        Some(given) => with_minus_signs(&format!("Not {given}. Have a look:")),
        None => "Time is up. Have a look:".to_owned(),
    };
    let Lesson { steps: [first, second], counters } = Lesson::of(answer.fact);
    let prose = Prose::new(verdict, Style { color: MIST, ..BODY })
        .and(with_minus_signs(&answer.fact.solved()), FACT)
        .and(first, Style { color: KNOWN, ..STEP })
        .and(second, Style { color: MORE, ..STEP });
    let sheet =
        Sheet::new(prose).list([Item::new("Got it", Command::Back).with_value(hints::choose(Code::Enter, device))]);
    match counters {
        Some(counters) => sheet.figure(Figure::Counters(counters)),
        None => sheet,
    }
}
