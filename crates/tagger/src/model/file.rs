//! The model file: a magic string, a format version, a hash of the rest, and then sections that
//! each open with their length. Numbers are little-endian.

use std::borrow::Cow;
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::{Calibration, Tables};
use crate::features::PAIR_SLOTS;
use crate::network::{Block, Linear, Network};

pub(super) const MAGIC: &[u8] = b"verbarium tagger";
pub(super) const VERSION: u32 = 2;
const HEADER: usize = MAGIC.len() + 4 + 8;

/// Why a model file was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// It is some other kind of file.
    #[error("this is no Verbarium model; `cargo xtask train tagger` writes one")]
    Foreign,
    /// It was made for another version of the program.
    #[error(
        "this model has format {0}, and this program reads format {VERSION}; train it again with this version"
    )]
    Version(u32),
    /// It is cut short or altered.
    #[error("this model is damaged or cut short; copy it again")]
    Damaged,
}

/// Checks the hash, which means reading the whole file.
pub(super) fn verify(bytes: &[u8]) -> Result<(), ModelError> {
    if fingerprint(bytes)? == xxh3_64(&bytes[HEADER..]) { Ok(()) } else { Err(ModelError::Damaged) }
}

pub(super) fn read(bytes: Cow<'static, [u8]>) -> Result<Tables, ModelError> {
    let fingerprint = fingerprint(&bytes)?;
    read_body(bytes, fingerprint).ok_or(ModelError::Damaged)
}

fn fingerprint(bytes: &[u8]) -> Result<u64, ModelError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(ModelError::Foreign)?;
    let (version, rest) = rest.split_first_chunk().ok_or(ModelError::Damaged)?;
    match u32::from_le_bytes(*version) {
        VERSION => rest.first_chunk().copied().map(u64::from_le_bytes).ok_or(ModelError::Damaged),
        other => Err(ModelError::Version(other)),
    }
}

fn read_body(bytes: Cow<'static, [u8]>, fingerprint: u64) -> Option<Tables> {
    let mut body = Reader { bytes: &bytes, position: HEADER };
    let (embeddings, slots, spellings) = (body.section()?, body.section()?, body.section()?);
    let pairs = body.numbers(PAIR_SLOTS, u32::from_le_bytes)?;
    let (link_calibration, frame_calibration) =
        (Calibration(body.floats()?), Calibration(body.floats()?));
    let mut network =
        Network { outputs: body.linear()?, relations: body.linear()?, blocks: Vec::new() };
    while body.position < bytes.len() {
        network.blocks.push(Block {
            threshold: body.floats::<1>()?[0],
            input: body.linear()?,
            mixing: body.floats()?,
            output: body.linear()?,
        });
    }
    Some(Tables {
        bytes,
        fingerprint,
        embeddings,
        slots,
        spellings,
        pairs,
        network,
        link_calibration,
        frame_calibration,
    })
}

struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl Reader<'_> {
    fn section(&mut self) -> Option<Range<usize>> {
        let length = u32::from_le_bytes(*self.bytes[self.position..].first_chunk()?);
        let start = self.position + 4;
        self.position =
            start.checked_add(length as usize).filter(|&end| end <= self.bytes.len())?;
        Some(start..self.position)
    }

    fn numbers<T>(&mut self, count: usize, decode: fn([u8; 4]) -> T) -> Option<Vec<T>> {
        let numbers = self.bytes[self.section()?].as_chunks().0;
        (numbers.len() == count).then(|| numbers.iter().copied().map(decode).collect())
    }

    fn floats<const N: usize>(&mut self) -> Option<[f32; N]> {
        let values = self.numbers(N, f32::from_le_bytes)?;
        values.iter().all(|value| value.is_finite()).then(|| values.try_into().ok())?
    }

    fn linear<const IN: usize, const OUT: usize>(&mut self) -> Option<Linear<IN, OUT>> {
        let matrix = bytemuck::cast_slice(&self.bytes[self.section()?]);
        Linear::new(matrix, self.floats()?, self.floats()?)
    }
}
