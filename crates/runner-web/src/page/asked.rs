//! What the player has asked of the page, in a form that its scripts can read.

use runner_app::{Document, Errand};
use wasm_bindgen::prelude::*;

use crate::bundle::Bundle;
use crate::link;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Wanted {
    CopyResult,
    CopyLink,
    Files,
    /// `text` is the code.
    CopyCode,
    /// `text` is the name to replace, or empty.
    Name,
    /// `text` follows the link's `#`.
    HomeworkLink,
    /// `text` is the bundle for a copy of the page called `name`.
    HomeworkPage,
    ClassResults,
    /// `text` says why what was asked cannot be done.
    Refusal,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Asked {
    pub wanted: Wanted,
    pub text: String,
    pub name: String,
}

impl From<Errand> for Asked {
    fn from(errand: Errand) -> Self {
        let with = |wanted, text| Self { wanted, text, name: String::new() };
        let only = |wanted| with(wanted, String::new());
        match errand {
            Errand::CopyResult => only(Wanted::CopyResult),
            Errand::CopyLink => only(Wanted::CopyLink),
            Errand::Files => only(Wanted::Files),
            Errand::CopyCode(code) => with(Wanted::CopyCode, code),
            Errand::AskName(old) => with(Wanted::Name, old.unwrap_or_default()),
            Errand::CopyHomeworkLink(text) => match link::to_homework("this homework", &text) {
                Ok(fragment) => with(Wanted::HomeworkLink, fragment),
                Err(problems) => with(Wanted::Refusal, problems.to_string()),
            },
            Errand::SaveHomeworkPage(Document { name, text }) => {
                let bundle = Bundle { homework: Some(text), ..Bundle::default() };
                Self { wanted: Wanted::HomeworkPage, text: bundle.packed(), name }
            }
            Errand::ClassResults => only(Wanted::ClassResults),
        }
    }
}
