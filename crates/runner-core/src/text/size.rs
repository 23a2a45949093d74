//! Refuses TOML that would take too much memory or stack, before the parser sees it.

use toml_parser::lexer::TokenKind;

use super::Explanation;
use crate::limits;

/// The parser spends about 1 kB on a table, and 50 bytes on a token. These leave room for the largest level.
const MOST_TABLES: usize = limits::BOXES + SPARE_TABLES;
const MOST_TOKENS: usize = TOKENS_PER_TABLE * MOST_TABLES;
const MOST_VALUES: usize = VALUES_PER_TABLE * MOST_TABLES;
const SPARE_TABLES: usize = 100;
const TOKENS_PER_TABLE: usize = 56;
const VALUES_PER_TABLE: usize = 6;
/// No table of ours has a hundred keys, and the parser slows down as one grows.
const MOST_KEYS: usize = 10_000;

/// Where a text passes a limit, and which.
pub(super) struct Excess {
    pub offset: usize,
    pub explanation: Explanation,
}

pub(super) fn excess(text: &str) -> Option<Excess> {
    let mut counts = TokenCounts::default();
    for (tokens_before, token) in toml_parser::Source::new(text).lex().enumerate() {
        counts.count(token.kind());
        if let Some(explanation) = counts.limit_passed(tokens_before) {
            return Some(Excess { offset: token.span().start(), explanation });
        }
    }
    None
}

/// What the parser would have built by now, judged from the tokens alone.
#[derive(Default)]
struct TokenCounts {
    /// Lists count too: they cost as much.
    tables: usize,
    values: usize,
    keys_in_table: usize,
    open_brackets: usize,
    /// In the key or header being read. Each opens a table.
    dots: usize,
    /// Until it has, a bracket is a header's.
    line_has_key: bool,
    follows_square_bracket: bool,
}

impl TokenCounts {
    fn count(&mut self, token: TokenKind) {
        match token {
            TokenKind::LeftSquareBracket => {
                let is_second_of_a_pair = self.follows_square_bracket && self.open_brackets == 1;
                if !is_second_of_a_pair {
                    self.tables += 1;
                }
                if !self.line_has_key {
                    self.keys_in_table = 0;
                }
                self.open_brackets += 1;
            }
            TokenKind::LeftCurlyBracket => {
                self.tables += 1;
                self.open_brackets += 1;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                if !self.line_has_key {
                    self.tables += self.dots;
                }
            }
            TokenKind::Dot => self.dots += 1,
            TokenKind::Equals => self.count_key(),
            TokenKind::Comma => {
                // Deeper in, it separates keys, which count at their `=`.
                if self.open_brackets <= 1 {
                    self.values += 1;
                }
                self.dots = 0;
            }
            TokenKind::Newline => {
                self.dots = 0;
                self.line_has_key = false;
            }
            _ => {}
        }
        self.follows_square_bracket = token == TokenKind::LeftSquareBracket;
    }

    fn count_key(&mut self) {
        self.tables += self.dots;
        self.dots = 0;
        self.values += 1;
        self.line_has_key = true;
        if self.open_brackets == 0 {
            self.keys_in_table += 1;
        }
    }

    fn limit_passed(&self, tokens: usize) -> Option<Explanation> {
        if self.open_brackets.max(self.dots) > limits::NESTING {
            let fault = format!("brackets or dots nest more than {} deep", limits::NESTING);
            return Some(Explanation::new(fault, "close each bracket that you open"));
        }
        if self.tables > MOST_TABLES
            || self.values > MOST_VALUES
            || tokens > MOST_TOKENS
            || self.keys_in_table > MOST_KEYS
        {
            let fault = format!(
                "the file holds more than the limit of {} boxes and other parts, or as many other values",
                limits::BOXES
            );
            return Some(Explanation::new(fault, "split it, or join neighbouring boxes into one"));
        }
        None
    }
}
