//! Refuses TOML that would take too much memory or stack, before the parser sees it.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::limits;

/// The parser spends about 1 kB on a table, and 50 bytes on a token. Both leave room for the largest level.
const TABLES: usize = limits::BOXES + 100;
const TOKENS: usize = 56 * TABLES;
/// No table of ours has fifty, and the parser slows down as one grows.
const MOST_KEYS: usize = 10_000;
const VALUES: usize = 6 * TABLES;

/// The offset at which `text` passes a limit, with the fault and its cure.
pub(super) fn excess(text: &str) -> Option<(usize, String, &'static str)> {
    let (mut tables, mut values, mut depth, mut dots) = (0, 0, 0_usize, 0);
    let (mut previous, mut line_is_blank, mut keys_in_table) = (TokenKind::Newline, true, 0);
    for (count, token) in Source::new(text).lex().enumerate() {
        let kind = token.kind();
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                let doubled = kind == TokenKind::LeftSquareBracket && previous == kind && depth == 1;
                tables += usize::from(!doubled);
                depth += 1;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
                // Each dot of a header opens a table too.
                tables += if line_is_blank { dots } else { 0 };
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals => (tables, values, dots, line_is_blank) = (tables + dots, values + 1, 0, false),
            TokenKind::Comma => (values, dots) = (values + usize::from(depth < 2), 0),
            TokenKind::Newline => (dots, line_is_blank) = (0, true),
            _ => {}
        }
        keys_in_table = match kind {
            TokenKind::LeftSquareBracket if line_is_blank => 0,
            _ => keys_in_table + usize::from(kind == TokenKind::Equals && depth == 0),
        };
        previous = kind;
        let offset = token.span().start();
        if depth.max(dots) > limits::NESTING {
            let fault = format!("brackets or dots nest more than {} deep", limits::NESTING);
            return Some((offset, fault, "close each bracket that you open"));
        }
        if tables > TABLES || values > VALUES || count > TOKENS || keys_in_table > MOST_KEYS {
            let fault = format!(
                "the file holds more than the limit of {} boxes and hazards, or as much of something else",
                limits::BOXES
            );
            return Some((offset, fault, "split it, or join neighbouring boxes into one"));
        }
    }
    None
}
