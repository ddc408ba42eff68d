//! Many rows as one cell of JSON.
//!
//! SQLite writes a row in about the time that it takes to analyse a word, and only on one thread.
//! Packing a verb's rows into a few cells moves nearly all of that work to the other threads, and
//! takes a third of the room.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use verbarium_evidence::Counted;
use xxhash_rust::xxh3::xxh3_64;

use crate::Problem;
use crate::keys::{Bounds, COUNT_LIMIT, Key, below};

/// One cell of packed rows.
#[derive(Default)]
pub(crate) struct Packed {
    pub json: String,
    checksum: [u8; 4],
}

/// Numbers by group and branch. Most counts are one, so each number is an item with its count less
/// one as a further, highest digit.
type Tree = BTreeMap<u32, BTreeMap<u32, Vec<u64>>>;

impl Packed {
    /// Packs rows as a list.
    pub fn list<Row: Serialize>(rows: impl Iterator<Item = Row>) -> Self {
        Self::new(&rows.collect::<Vec<_>>())
    }

    /// Packs sorted counts as a tree.
    pub fn tree<K: Key>(rows: &[Counted<K>], bounds: &Bounds) -> Self {
        let (mut tree, items) = (Tree::new(), K::items(bounds));
        // SQLite's integers end at 63 bits.
        let most = i64::MAX as u64 / items.max(1);
        let place = |row: &Counted<K>| (row.group, row.key.split(bounds).0);
        for rows in rows.chunk_by(|left, right| place(left) == place(right)) {
            let (group, branch) = place(&rows[0]);
            let numbers = tree.entry(group).or_default().entry(branch).or_default();
            numbers.reserve(rows.len());
            for &Counted { key, mut count, .. } in rows {
                while count > 0 {
                    numbers.push((count.min(most) - 1) * items + key.split(bounds).1);
                    count -= count.min(most);
                }
            }
        }
        Self::new(&tree)
    }

    /// The cell in a column of a result, with the checksum that is at `place` among `checksums`.
    pub fn read(
        row: &rusqlite::Row,
        column: usize,
        checksums: &[u8],
        place: usize,
    ) -> Result<Self, Problem> {
        let checksum = checksums.as_chunks().0.get(place).copied().unwrap_or_default();
        Ok(Self { json: row.get(column)?, checksum })
    }

    pub fn checksums(cells: &[Self]) -> Vec<u8> {
        cells.iter().flat_map(|cell| cell.checksum).collect()
    }

    /// The rows of a list. `check` gives none for a row that points at something missing.
    pub fn unpack_list<Stored: DeserializeOwned, Row>(
        &self,
        check: impl FnMut(Stored) -> Option<Row>,
    ) -> Result<Vec<Row>, Problem> {
        let rows: Vec<_> = serde_json::from_str(self.checked()?).map_err(Problem::damaged)?;
        rows.into_iter().map(check).collect::<Option<_>>().ok_or_else(stray)
    }

    /// The same, three times as quickly, where each row opens with `N` whole numbers. `check` gets
    /// those and whatever follows them.
    pub fn unpack_numbers<const N: usize, Row>(
        &self,
        mut check: impl FnMut([u64; N], &[u8]) -> Option<Row>,
    ) -> Result<Vec<Row>, Problem> {
        let (mut rest, mut rows) = (self.checked()?.as_bytes(), Vec::new());
        while let [b'[' | b',', b'[', row @ ..] = rest {
            rest = row;
            let numbers = std::array::from_fn(|_| {
                let number = take_number(&mut rest);
                rest = rest.strip_prefix(b",").unwrap_or(rest);
                number
            });
            let end = rest.iter().position(|&byte| byte == b']').ok_or_else(malformed)?;
            rows.push(check(numbers, &rest[..end]).ok_or_else(stray)?);
            rest = &rest[end + 1..];
        }
        matches!(rest, b"]" | b"[]").then_some(rows).ok_or_else(malformed)
    }

    /// The counts of a tree, by group and branch.
    pub fn unpack_tree<K: Key>(&self, bounds: &Bounds) -> Result<Vec<Counted<K>>, Problem> {
        let (mut rows, items) = (Vec::with_capacity(self.json.len() / 6), K::items(bounds));
        let (mut group, mut branch, mut depth) = (0, 0, 0_isize);
        // A tree has only numbers, and each one's depth says what it is. To build it would take
        // several times as long as to read them.
        let mut rest = self.checked()?.as_bytes();
        while let [byte, after @ ..] = rest {
            if !byte.is_ascii_digit() {
                match byte {
                    b',' | b'"' | b':' => {}
                    b'{' | b'[' => depth += 1,
                    b'}' | b']' => depth -= 1,
                    _ => return Err(malformed()),
                }
                rest = after;
                continue;
            }
            let number = take_number(&mut rest);
            match depth {
                1 => group = number.try_into().map_err(|_| stray())?,
                2 => branch = number.try_into().map_err(|_| stray())?,
                3 => {
                    let (more, item) = match number < items {
                        true => (0, number),
                        false => (number.checked_div(items).ok_or_else(stray)?, number % items),
                    };
                    let (key, count) = (K::join(branch, item, bounds), more.saturating_add(1));
                    rows.push(counted(group, key, count, bounds).ok_or_else(stray)?);
                }
                _ => return Err(malformed()),
            }
        }
        (depth == 0).then_some(rows).ok_or_else(malformed)
    }

    fn new(rows: &impl Serialize) -> Self {
        let json = serde_json::to_string(rows).expect("rows hold only numbers and text");
        Self { checksum: checksum(&json), json }
    }

    fn checked(&self) -> Result<&str, Problem> {
        (checksum(&self.json) == self.checksum)
            .then_some(&*self.json)
            .ok_or_else(|| Problem::damaged("some counts do not match their checksum"))
    }
}

/// A row, if it has a key and its numbers are in range.
pub(crate) fn counted<K>(
    group: u32,
    key: Option<K>,
    count: u64,
    bounds: &Bounds,
) -> Option<Counted<K>> {
    let row = Counted { group: below(group, bounds.groups)?, key: key?, count };
    (count < COUNT_LIMIT).then_some(row)
}

/// Reads the digits at the start of some text, and moves past them.
#[inline]
fn take_number(text: &mut &[u8]) -> u64 {
    let mut number = 0_u64;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        number = number.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
        *text = rest;
    }
    number
}

fn stray() -> Problem {
    Problem::damaged("some counts refer to rows that are missing")
}

fn malformed() -> Problem {
    Problem::damaged("some counts are not laid out as its format says")
}

fn checksum(json: &str) -> [u8; 4] {
    (xxh3_64(json.as_bytes()) as u32).to_be_bytes()
}
