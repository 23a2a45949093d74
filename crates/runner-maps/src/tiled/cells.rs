//! Unpacks the cells of a tile layer.
//!
//! The `tiled` crate does not do it here: it unpacks without a limit, lacks the plain XML encoding, and needs C for zstd.

use std::io::Read;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::read::{GzDecoder, ZlibDecoder};
use runner_core::limits;
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;

const BYTES_A_CELL: usize = 4;
/// In bytes. zstd may unpack this much before it gives any of it; its usual levels need 8 MiB at most.
const LARGEST_WINDOW: u64 = (limits::MAP_CELLS * BYTES_A_CELL) as u64;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// How the cells of a layer are written, as its `data` says.
pub struct Packing {
    encoding: String,
    compression: String,
}

impl Packing {
    pub fn of(data: &Element) -> Self {
        let attribute = |key| data.get(key).unwrap_or_default().trim().to_lowercase();
        Self { encoding: attribute("encoding"), compression: attribute("compression") }
    }

    /// The `count` cells in `holder`. An error says what is wrong with them, in words that follow the layer's name.
    pub fn unpack(&self, holder: Element, count: usize) -> Result<Vec<u32>, String> {
        let cells = match self.encoding.as_str() {
            "" | "csv" if holder.text.is_empty() => holder.cells,
            "" | "csv" => listed(&holder.text, count)?,
            "base64" => self.unpack_bytes(&holder.text, count)?,
            other => return Err(format!("has an unknown encoding, `{other}`")),
        };
        match cells.len() {
            found if found > count => Err(format!("holds more than the {count} cells that its width and height make")),
            found if found < count => Err(format!("holds {found} cells, but its width and height make {count}")),
            _ => Ok(cells),
        }
    }

    /// It stops one cell past `count`, however much more there is.
    fn unpack_bytes(&self, text: &str, count: usize) -> Result<Vec<u32>, String> {
        let letters: Vec<_> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let packed = BASE64.decode(letters).map_err(|error| format!("is not base64: {error}"))?;
        let packed = packed.as_slice();
        let broken = |error: &dyn std::fmt::Display| format!("cannot be unpacked as {}: {error}", self.compression);
        let unpacker: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(packed),
            "zlib" => Box::new(ZlibDecoder::new(packed)),
            "gzip" => Box::new(GzDecoder::new(packed)),
            "zstd" => Box::new(
                StreamingDecoder::new_with_max_window_size(packed, LARGEST_WINDOW).map_err(|error| broken(&error))?,
            ),
            other => return Err(format!("has an unknown compression, `{other}`")),
        };
        let mut bytes = Vec::new();
        unpacker.take(((count + 1) * BYTES_A_CELL) as u64).read_to_end(&mut bytes).map_err(|error| broken(&error))?;
        match bytes.as_chunks::<BYTES_A_CELL>() {
            (cells, []) => Ok(cells.iter().map(|&cell| u32::from_le_bytes(cell)).collect()),
            _ => Err("ends in the middle of a cell".to_owned()),
        }
    }
}

fn listed(text: &str, count: usize) -> Result<Vec<u32>, String> {
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|word| !word.is_empty());
    // Some exporters write a flipped tile as a negative number with the same bits.
    let number = |word: &str| word.parse::<u32>().or_else(|_| word.parse::<i32>().map(i32::cast_unsigned));
    words
        .take(count + 1)
        .map(|word| number(word).map_err(|_| format!("holds `{word:.20}`, which is no tile's number")))
        .collect()
}
