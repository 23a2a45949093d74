//! The line of news on screen.

use crate::layout::Form;
use crate::picture::{Color, Picture};
use crate::view::cards;
use crate::view::palette::{DANGER, GOLD, SCARF};

/// From the lightest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    News,
    /// Something may not be as it was meant.
    Caution,
    /// Something went wrong.
    Warning,
}

impl Urgency {
    fn accent(self) -> Color {
        match self {
            Self::News => SCARF,
            Self::Caution => GOLD,
            Self::Warning => DANGER,
        }
    }

    fn seconds_on_screen(self) -> f64 {
        match self {
            Self::News => 6.0,
            Self::Caution | Self::Warning => 12.0,
        }
    }
}

struct Notice {
    text: String,
    urgency: Urgency,
    seconds_shown: f64,
}

#[derive(Default)]
pub struct Notices(Option<Notice>);

impl Notices {
    /// It replaces the last notice. If that came this very moment, only news replaces news, and otherwise both show.
    pub fn show(&mut self, text: &str, urgency: Urgency) {
        match &mut self.0 {
            Some(last) if last.seconds_shown == 0.0 && last.urgency.max(urgency) > Urgency::News => {
                if !last.text.contains(text) {
                    last.text += &format!("\n{text}");
                }
                last.urgency = last.urgency.max(urgency);
            }
            _ => self.0 = Some(Notice { text: text.to_owned(), urgency, seconds_shown: 0.0 }),
        }
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn age(&mut self, seconds: f64) {
        if let Some(notice) = &mut self.0 {
            notice.seconds_shown += seconds;
            if notice.seconds_shown >= notice.urgency.seconds_on_screen() {
                self.clear();
            }
        }
    }

    pub fn draw(&self, picture: &mut Picture, form: Form) {
        if let Some(notice) = &self.0 {
            cards::notice(picture, &notice.text, notice.urgency.accent(), form);
        }
    }
}

#[test]
fn nothing_of_one_moment_hides_a_caution_or_a_warning() {
    let mut notices = Notices::default();
    let mut show = |seconds_later: f64, text: &str, urgency: Urgency| {
        notices.age(seconds_later);
        notices.show(text, urgency);
        notices.0.as_ref().map(|notice| (notice.text.replace('\n', " "), notice.urgency)).unwrap()
    };
    show(0.0, "a", Urgency::News);
    assert_eq!(show(0.0, "b", Urgency::News), ("b".to_owned(), Urgency::News));
    show(0.0, "c", Urgency::Warning);
    show(0.0, "d", Urgency::Caution);
    assert_eq!(show(0.0, "e", Urgency::News), ("b c d e".to_owned(), Urgency::Warning));
    assert_eq!(show(0.1, "f", Urgency::News), ("f".to_owned(), Urgency::News));
}
