//! The questions that a game of Math Ninja asked.

use super::{MOST_RECORDS, edited, room_for_one_more};
use crate::quiz::{Offer, Question};
use crate::text::{LineFault, Lines, Problems};
use crate::tuning::Fact;

pub const LEGEND: &str = "the sum, then index=value for each number that floats for it";

/// As in `7 x 8`.
const WORDS_IN_A_SUM: usize = 3;

pub fn write(questions: &[Question]) -> String {
    let mut text = String::new();
    for question in questions {
        text += &question.fact.ascii();
        for offer in &question.offers {
            text += &format!(" {}={}", offer.number, offer.value);
        }
        text.push('\n');
    }
    text
}

pub fn read(lines: Lines) -> Result<Vec<Question>, Problems> {
    let mut questions = Vec::new();
    lines.each(|words| {
        room_for_one_more(questions.len(), MOST_RECORDS)?;
        let (sum, offers) = words.split_at(words.len().min(WORDS_IN_A_SUM));
        let fact = Fact::parse(&sum.join(" ")).map_err(|fault| edited(format!("this question {fault}")))?;
        let offers = offers.iter().map(|word| read_offer(word)).collect::<Result<_, _>>()?;
        questions.push(Question::new(fact, offers));
        Ok(())
    })?;
    Ok(questions)
}

fn read_offer(word: &str) -> Result<Offer, LineFault> {
    if let Some((number, value)) = word.split_once('=')
        && let Ok(number) = number.parse()
        && let Ok(value) = value.parse()
    {
        return Ok(Offer { number, value });
    }
    Err(edited(format!("`{word}` is not NUMBER=VALUE")))
}
