//! The questions that a game of Math Ninja asked.

use super::{MOST_RECORDS, edited, room_for_one_more};
use crate::quiz::{Offer, Question, Reply};
use crate::text::{Explanation, Lines, Problems};
use crate::tuning::Fact;

pub const LEGEND: &str = "the sum, then index=value for each number that floats for it";

/// As in `7 x 8`, and in `? x 8 = 56`.
const WORDS_IN_A_SUM: usize = 3;
const WORDS_IN_AN_EQUATION: usize = 5;
/// It ends the line of a question that a crash excused.
const EXCUSED: &str = "excused";

/// Whether the first release could not read or play it.
pub fn is_later(question: &Question) -> bool {
    question.fact.has_a_missing_term() || question.reply == Reply::Excused
}

pub fn write(questions: &[Question]) -> String {
    let mut text = String::new();
    for question in questions {
        text += &question.fact.ascii();
        for offer in &question.offers {
            text += &format!(" {}={}", offer.number, offer.value);
        }
        if question.reply == Reply::Excused {
            text += &format!(" {EXCUSED}");
        }
        text.push('\n');
    }
    text
}

pub fn read(lines: Lines) -> Result<Vec<Question>, Problems> {
    let mut questions = Vec::new();
    lines.each(|words| {
        room_for_one_more(questions.len(), MOST_RECORDS)?;
        let (words, reply) = match words.split_last() {
            Some((last, rest)) if last.eq_ignore_ascii_case(EXCUSED) => (rest, Reply::Excused),
            _ => (words, Reply::Open),
        };
        let length = if words.get(WORDS_IN_A_SUM) == Some(&"=") { WORDS_IN_AN_EQUATION } else { WORDS_IN_A_SUM };
        let (sum, offers) = words.split_at(words.len().min(length));
        let fact = Fact::parse(&sum.join(" ")).map_err(|fault| edited(format!("this question {fault}")))?;
        let offers = offers.iter().map(|word| read_offer(word)).collect::<Result<_, _>>()?;
        questions.push(Question { reply, ..Question::new(fact, offers) });
        Ok(())
    })?;
    Ok(questions)
}

fn read_offer(word: &str) -> Result<Offer, Explanation> {
    if let Some((number, value)) = word.split_once('=')
        && let Ok(number) = number.parse()
        && let Ok(value) = value.parse()
    {
        return Ok(Offer { number, value });
    }
    Err(edited(format!("`{word}` is not NUMBER=VALUE")))
}
