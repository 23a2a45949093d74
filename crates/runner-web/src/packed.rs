//! Text, compressed into letters that a link or a page can hold as they are: zlib, then base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const BEST_COMPRESSION: u8 = 9;

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Cut short or mistyped, which zlib's checksum shows.
    Damaged,
    TooLarge,
}

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION))
}

/// It stops as soon as the text passes `most_bytes`.
pub fn unpack(packed: &str, most_bytes: usize) -> Result<String, Refusal> {
    let compressed = URL_SAFE_NO_PAD.decode(packed.trim_end_matches('=')).map_err(|_| Refusal::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&compressed, most_bytes) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| Refusal::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::Damaged),
    }
}
