//! The documents of a run, held compressed: a corpus of utterances has tens of millions.

use std::mem::take;
use std::ops::Range;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::Size;
use crate::numbers::Interner;

/// So many documents are compressed together.
const BLOCK: usize = 2048;

/// Fewer are left as they are, since starting the compressor takes as long as analysing a sentence.
const WORTH_COMPRESSING: usize = 64;

/// A document that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// Its id, or its place in its file.
    pub name: String,
    /// The hash of its text.
    pub hash: u64,
    /// The hash of its text and the text before it, which tells a copy from a chance repetition.
    pub link: u64,
    /// The length of its text, in bytes other than white space.
    pub length: u32,
    /// The [sketch](crate::Wording::sketch) of its sentences, if it is a file or is long.
    pub wording: Option<u64>,
    /// The metadata that is kept, as a JSON object, or nothing.
    pub metadata: String,
    /// How much of it fell in each group, by the group's number.
    pub sizes: Vec<(u32, Size)>,
}

/// A document, as [`Evidence::document`](crate::Evidence::document) knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DocumentId {
    pub(crate) file: u32,
    pub(crate) number: u32,
}

impl DocumentId {
    /// The document of the same file that has another number.
    pub fn sibling(self, number: u32) -> Self {
        Self { number, ..self }
    }
}

/// Documents in the order of their files' names, and then of their numbers.
#[derive(Default)]
pub(crate) struct Documents {
    pub files: Interner<CompactString>,
    /// One more than the highest number.
    pub numbers: u32,
    blocks: Vec<Block>,
    /// The documents that are not yet in a block, which are all of one file.
    loose: Vec<(DocumentId, Document)>,
}

struct Block {
    first: DocumentId,
    /// The documents' numbers, which are mostly in a row.
    numbers: Vec<Range<u32>>,
    /// Each document's hash and link. Among the rest, they would spoil its compression.
    hashes: Box<[[u64; 2]]>,
    bytes: Box<[u8]>,
    is_compressed: bool,
}

impl Documents {
    pub fn push(&mut self, id: DocumentId, document: Document) {
        let follows =
            |&(last, _): &(DocumentId, _)| last.file == id.file && last.number < id.number;
        if self.loose.len() == BLOCK || !self.loose.last().is_none_or(follows) {
            self.close_block();
        }
        self.numbers = self.numbers.max(id.number + 1);
        self.loose.push((id, document));
    }

    /// What documents are sorted by.
    pub fn key(&self, id: DocumentId) -> (&str, u32) {
        (&self.files[id.file], id.number)
    }

    /// Puts the documents in order, and gives the place of each by its number.
    pub fn sort(&mut self) -> Vec<u32> {
        self.close_block();
        let mut blocks = take(&mut self.blocks);
        blocks.sort_unstable_by(|left, right| self.key(left.first).cmp(&self.key(right.first)));
        let mut places = vec![u32::MAX; self.numbers as usize];
        let numbers = blocks.iter_mut().flat_map(|block| take(&mut block.numbers)).flatten();
        numbers.zip(0..).for_each(|(number, place)| places[number as usize] = place);
        self.blocks = blocks;
        places
    }

    /// The sorted documents, each with the name of its file.
    pub fn into_sorted(self) -> impl Iterator<Item = (CompactString, Document)> + Send {
        self.blocks.into_iter().flat_map(move |block| {
            let bytes = match block.is_compressed {
                true => zstd::decode_all(&*block.bytes).expect("the block was made here"),
                false => block.bytes.into_vec(),
            };
            let documents: Vec<_> = postcard::from_bytes(&bytes).expect("the block was made here");
            let whole = |(rest, [hash, link]): (_, [u64; 2])| Document { hash, link, ..rest };
            let documents = documents.into_iter().zip(block.hashes).map(whole);
            std::iter::repeat(self.files[block.first.file].clone()).zip(documents)
        })
    }

    fn close_block(&mut self) {
        let Some(&(first, _)) = self.loose.first() else { return };
        let (numbers, mut documents): (Vec<_>, Vec<Document>) =
            self.loose.drain(..).map(|(id, document)| (id.number, document)).unzip();
        let runs = numbers.chunk_by(|last, next| last + 1 == *next);
        let numbers = runs.map(|run| run[0]..run[0] + run.len() as u32).collect();
        let hashes =
            documents.iter_mut().map(|it| [take(&mut it.hash), take(&mut it.link)]).collect();
        let mut bytes = postcard::to_allocvec(&documents).expect("documents are numbers and text");
        let is_compressed = documents.len() >= WORTH_COMPRESSING;
        if is_compressed {
            bytes = zstd::bulk::compress(&bytes, 1).expect("there is room for the worst case");
        }
        self.blocks.push(Block { first, numbers, hashes, bytes: bytes[..].into(), is_compressed });
    }
}
