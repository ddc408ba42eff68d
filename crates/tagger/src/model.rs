//! The trained model, and the file that holds it.

mod calibration;
mod file;
#[cfg(feature = "training")]
pub mod weights;
#[cfg(feature = "training")]
pub mod word_list;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

pub use calibration::Calibration;
pub use file::ModelError;
use prefetch_index::prefetch_index;

use crate::dictionary::Dictionary;
use crate::network::Network;
use crate::scheme::WIDTH;

/// The trained weights and word tables. Clones share them.
#[derive(Clone)]
pub struct Model(pub(crate) Arc<Tables>);

impl Model {
    /// The model that is built into the program.
    pub fn embedded() -> Self {
        let tables = file::read(Cow::Borrowed(include_bytes!("../model/english.bin")));
        Self(Arc::new(tables.expect("the embedded model is checked by a test")))
    }

    /// Reads a model that `cargo xtask train` wrote.
    ///
    /// # Errors
    ///
    /// If the bytes are no model, a damaged one, or one of another format version.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, ModelError> {
        file::verify(&bytes)?;
        Ok(Self(Arc::new(file::read(Cow::Owned(bytes))?)))
    }

    /// A hash of the model's contents, which tells models apart.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }
}

/// A model in memory. The large tables stay in `bytes`, where only the rows in use are touched.
pub(crate) struct Tables {
    bytes: Cow<'static, [u8]>,
    fingerprint: u64,
    embeddings: Range<usize>,
    slots: Range<usize>,
    spellings: Range<usize>,
    pub pairs: Vec<u32>,
    pub network: Network,
    pub link_calibration: Calibration,
    pub frame_calibration: Calibration,
}

/// Embeddings are summed as integers, in steps of this size.
pub(crate) const EMBEDDING_STEP: f32 = 1.0 / 1024.0;

/// A row of the embedding table in the file: its values, and then their common multiplier.
type Row = [u8; WIDTH + 1];

impl Tables {
    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary {
            slots: self.bytes[self.slots.clone()].as_chunks().0,
            spellings: &self.bytes[self.spellings.clone()],
        }
    }

    #[inline(always)]
    fn rows(&self) -> &[Row] {
        self.bytes[self.embeddings.clone()].as_chunks().0
    }

    /// Sends for a row that will soon be added.
    #[inline(always)]
    pub fn prefetch_row(&self, row: u32) {
        let start = self.embeddings.start + row as usize * size_of::<Row>();
        for byte in [0, WIDTH / 2, WIDTH] {
            prefetch_index(&*self.bytes, start + byte);
        }
    }

    /// Adds a row of the embedding table to a vector.
    #[inline(always)]
    pub fn add_row(&self, row: u32, sum: &mut [i16; WIDTH]) {
        if let Some([values @ .., multiplier]) = self.rows().get(row as usize) {
            for (total, &value) in sum.iter_mut().zip(values) {
                *total = total.saturating_add(i16::from(value as i8) * i16::from(*multiplier));
            }
        }
    }
}
