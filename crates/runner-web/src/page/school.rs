//! Names, homework and a class's hand-ins, for `page/school.js`. Hand-ins are never stored.

use runner_core::printable;
use runner_io::{FileKind, decode_text};
use runner_school::{Class, Homework, is_meant_as_hand_in};
use wasm_bindgen::prelude::*;

use super::{Page, in_words};
use crate::link;

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(js_name = isHomework)]
    pub fn is_homework(&self) -> bool {
        self.visit.game.is_homework()
    }

    /// `old` is empty for a new pupil. It throws a sentence for a child.
    #[wasm_bindgen(js_name = namePupil)]
    pub fn name_pupil(&mut self, old: String, name: &str) -> Result<(), String> {
        let named = self.visit.game.name_pupil(Some(old).filter(|old| !old.is_empty()), name);
        named.map_err(|problems| problems.iter().map(|one| format!("Oops, {}: {}.", one.fault(), one.cure())).collect())
    }

    /// What follows the `#` of a link to this file, if it is homework. It throws if that cannot be played.
    #[wasm_bindgen(js_name = homeworkLink)]
    pub fn homework_link(&self, name: &str, bytes: Vec<u8>) -> Result<Option<String>, String> {
        let name = printable(name);
        let file = decode_text(&name, bytes, FileKind::Homework).ok().filter(|file| Homework::is_meant(&file.text));
        let link = file.map(|file| link::to_homework(&name, &file.text));
        in_words(link.transpose())
    }

    #[wasm_bindgen(js_name = isHandIn)]
    pub fn is_hand_in(&self, bytes: Vec<u8>) -> bool {
        decode_text("", bytes, FileKind::HandIn).is_ok_and(|file| is_meant_as_hand_in(&file.text))
    }

    /// One that cannot be read is named in the report.
    #[wasm_bindgen(js_name = addHandIn)]
    pub fn add_hand_in(&mut self, name: &str, bytes: Vec<u8>) {
        let name = printable(name);
        match decode_text(&name, bytes, FileKind::HandIn) {
            Ok(file) => self.class.read(&name, &file.text),
            Err(problems) => self.class.refuse(problems),
        }
    }

    #[wasm_bindgen(js_name = forgetClass)]
    pub fn forget_class(&mut self) {
        self.class = Class::default();
    }

    #[wasm_bindgen(js_name = hasPupils)]
    pub fn has_pupils(&self) -> bool {
        !self.class.report().pupils.is_empty()
    }

    /// Empty until something has been added.
    #[wasm_bindgen(js_name = classHtml)]
    pub fn class_html(&self) -> String {
        let report = self.class.report();
        if report.pupils.is_empty() && report.unread.is_empty() { String::new() } else { report.html() }
    }

    #[wasm_bindgen(js_name = classCsv)]
    pub fn class_csv(&self) -> String {
        self.class.report().csv()
    }

    #[wasm_bindgen(js_name = setNextHomework)]
    pub fn set_next_homework(&mut self) {
        if let Some(homework) = self.class.report().next_homework() {
            self.visit.game.set_homework(homework);
        }
    }
}
