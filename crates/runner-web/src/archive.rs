//! An export as one ZIP file, since a page cannot save a folder.

use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use runner_export::Export;

const USUAL_COMPRESSION: u8 = 6;

pub fn of(export: &Export) -> Vec<u8> {
    write(export).expect("writing to memory cannot fail")
}

fn write(export: &Export) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in &export.files {
        let (mut entry, config) = archive.new_file(file.name).compression_method(CompressionMethod::DEFLATE).start()?;
        entry.write_all(&compress_to_vec(file.text.as_bytes(), USUAL_COMPRESSION))?;
        let mut tally = config.wrap(io::sink());
        tally.write_all(file.text.as_bytes())?;
        entry.finish(tally.finish()?.1)?;
    }
    archive.finish()
}
