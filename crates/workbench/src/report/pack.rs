//! The page's data: lines of JSON, gzipped and then in Base64, which can never be taken for markup.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

pub struct Pack(GzEncoder<Vec<u8>>);

impl Default for Pack {
    fn default() -> Self {
        Self(GzEncoder::new(Vec::new(), Compression::default()))
    }
}

impl Pack {
    pub fn push(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.0, "{line}")
    }

    pub fn finish(self) -> io::Result<String> {
        Ok(STANDARD.encode(self.0.finish()?))
    }
}
