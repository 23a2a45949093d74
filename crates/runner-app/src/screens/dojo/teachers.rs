//! The teacher's menu.

use super::{HomeworkForm, Wish};
use crate::host::{Errand, Platform};
use crate::screens::Command;
use crate::screens::menu::{Item, Sheet};
use crate::view::cards::{BODY, HINT, Prose, TITLE};

pub fn sheet(platform: Platform) -> Sheet {
    let prose = Prose::new("For teachers", TITLE)
        .and("Set homework, and send it to your class.", BODY)
        .and("Each pupil plays it, and hands in a small file or a code.", BODY)
        .and("There is no account. Answers stay on a pupil's device until they are handed in.", HINT);
    let set = Item::new("Set homework", Wish::Fill(HomeworkForm::default().into()));
    match platform {
        Platform::Page => {
            Sheet::new(prose).list([set, Item::new("Class results", Command::Errand(Errand::ClassResults))])
        }
        Platform::Desktop => {
            let results =
                "For the results, drop the hand-ins on Runner's web page, or run: runner-headless report FOLDER";
            Sheet::new(prose.and(results, HINT)).list([set])
        }
    }
    .list([Item::back()])
}
