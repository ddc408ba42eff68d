//! Declaring columns.

use std::borrow::Cow;
use std::fmt::Display;

use compact_str::CompactString;
use verbarium_evidence::Verb;

use super::line::{Line, json_key};
use super::{Cell, Format, Kind, Value};

/// A type whose values are the rows of a table.
///
/// ```
/// use verbarium_workbench::table::{Columns, Format, Row, Table, Writer};
///
/// struct Word(&'static str);
///
/// impl Row for Word {
///     fn declare(columns: &mut Columns<Self>) {
///         columns.add("word", "The word as written", |it| it.0);
///         columns.add("bytes", "Its length", |it| it.0.len());
///     }
/// }
///
/// let mut csv = Vec::new();
/// Table::of::<Word>(Format::Csv).write(&mut Writer::new(&mut csv, Format::Csv), [Word("go")])?;
/// assert_eq!(csv, b"word,bytes\ngo,2\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub trait Row: Sized {
    /// Adds each column, in order. This runs once to learn the columns, and again for each row.
    fn declare(columns: &mut Columns<Self>);
}

/// One column of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its name.
    pub name: String,
    /// What it holds, in Markdown, for the reference.
    pub description: String,
    /// The type of its values. Any of them may be empty.
    pub kind: Kind,
    /// The formats that have it.
    pub shape: Shape,
    /// Whether it says which row this is, and so is written whichever columns are chosen.
    pub is_key: bool,
    /// Whether JSON leaves it out where it is empty or false.
    pub is_sparse: bool,
    pub(super) source: Source,
    /// Its name as JSON, which would be slow to escape for every row.
    pub(super) json_key: String,
}

/// Where a column's cells come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// This place among the columns that the row declares.
    Row(usize),
    /// This place among the values of the row's group.
    Group(usize),
}

/// The formats that have a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// All of them.
    #[default]
    Any,
    /// Those that cannot nest: CSV, TSV and the aligned table.
    Flat,
    /// Those that can: JSON Lines and Arrow.
    Nested,
    /// All but the aligned table.
    Full,
    /// Only the aligned table, where it stands for other columns.
    Brief,
}

/// Takes a [`Row`]'s columns: their declarations, or else one row's cells.
pub struct Columns<'r, R> {
    row: Option<&'r R>,
    walk: Walk<'r>,
}

/// How far a walk through a row's columns has come.
#[derive(Default)]
struct Walk<'r> {
    declared: Vec<Column>,
    /// The columns that have been passed.
    place: usize,
    /// Those that still need a cell, in the order of the table. No other cell is worked out.
    wanted: &'r [Column],
    /// The cells go to the line if there is one.
    line: Option<Line<'r>>,
    cells: Vec<Cell<'r>>,
}

impl Column {
    pub(super) fn new(name: String, description: String, kind: Kind, source: Source) -> Self {
        let (shape, json_key) = (Shape::Any, json_key(&name));
        Self { name, description, kind, shape, is_key: false, is_sparse: false, source, json_key }
    }
}

impl<'r, R: Row> Columns<'r, R> {
    /// Every column of a row.
    pub fn declared() -> Vec<Column> {
        let mut columns = Self { row: None, walk: Walk::default() };
        R::declare(&mut columns);
        columns.walk.declared
    }

    /// A row's cells in some columns.
    pub(crate) fn cells(
        row: &'r R,
        wanted: &'r [Column],
        group: &'r [Option<CompactString>],
    ) -> Vec<Cell<'r>> {
        let cells = Vec::with_capacity(wanted.len());
        Self::fill(row, group, Walk { wanted, cells, ..Walk::default() }).cells
    }

    /// Writes those cells at the end of some text.
    pub(super) fn write(
        row: &'r R,
        wanted: &'r [Column],
        group: &'r [Option<CompactString>],
        text: &'r mut String,
        format: Format,
    ) {
        let walk = Walk { wanted, line: Some(Line::start(text, format)), ..Walk::default() };
        Self::fill(row, group, walk).line.into_iter().for_each(Line::finish);
    }

    /// It takes one walk through the row, and another wherever the table has changed their order.
    fn fill(row: &'r R, group: &'r [Option<CompactString>], walk: Walk<'r>) -> Walk<'r> {
        let mut columns = Self { row: Some(row), walk };
        while let [column, rest @ ..] = columns.walk.wanted {
            match column.source {
                Source::Group(place) => {
                    columns.walk.wanted = rest;
                    columns.walk.push(column, group[place].as_deref().cell());
                }
                Source::Row(place) => {
                    columns.walk.place = 0;
                    R::declare(&mut columns);
                    assert!(place < columns.walk.place, "the row is of another table");
                }
            }
        }
        columns.walk
    }
}

impl<'r, R> Columns<'r, R> {
    /// Adds a column, whose type is that of the getter. Use `format_args!` for a name that is
    /// put together, since that costs nothing for each row.
    pub fn add<V: Value<'r>>(
        &mut self,
        name: impl Display,
        description: impl Display,
        get: impl FnOnce(&'r R) -> V,
    ) -> &mut Self {
        if let Some((row, column)) = self.next(&name, &description, V::kind) {
            self.walk.push(column, get(row).cell());
        }
        self
    }

    /// Adds a column that holds a list of rows, for the formats that can nest.
    pub fn rows<P: Row + 'r>(
        &mut self,
        name: &str,
        description: &str,
        get: impl FnOnce(&'r R) -> &'r [P],
    ) -> &mut Self {
        let kind = || Kind::List(Box::new(Kind::Row(Columns::<P>::declared())));
        if let Some((row, column)) = self.next(&name, &description, kind) {
            let (rows, wanted) = (get(row), column.kind.nested_columns());
            match &mut self.walk.line {
                Some(line) => line.push_rows(column, rows, |text, row| {
                    Columns::write(row, wanted, &[], text, Format::Jsonl);
                }),
                None => {
                    let rows = rows.iter().map(|row| Cell::List(Columns::cells(row, wanted, &[])));
                    self.walk.cells.push(Cell::List(rows.collect()));
                }
            }
        }
        self.only(Shape::Nested)
    }

    /// Adds the columns of a part of the row.
    pub fn part<P: Row + 'r>(&mut self, get: impl FnOnce(&'r R) -> &'r P) {
        let mut part = Columns { row: self.row.map(get), walk: std::mem::take(&mut self.walk) };
        P::declare(&mut part);
        self.walk = part.walk;
    }

    /// Adds `lemma`, `particle` and `entry`.
    pub fn verb(&mut self, get: impl Fn(&'r R) -> Option<&'r Verb>) {
        self.add("lemma", "The verb's dictionary form", |it| Some(&*get(it)?.lemma)).key();
        self.add("particle", "Its particle, if it has one", |it| get(it)?.particle.as_deref())
            .key();
        let description =
            "The lemma with its particle, as in `give up`. Never empty, so group by this";
        let entry = |verb: &'r Verb| match &verb.particle {
            Some(particle) => Cow::Owned([&*verb.lemma, " ", particle].concat()),
            None => Cow::Borrowed(&*verb.lemma),
        };
        self.add("entry", description, |it| get(it).map(entry)).key();
    }

    /// Keeps the last column to some formats.
    pub fn only(&mut self, shape: Shape) -> &mut Self {
        self.amend(|column| column.shape = shape)
    }

    /// Makes the last column a [key](Column::is_key).
    pub fn key(&mut self) -> &mut Self {
        self.amend(|column| column.is_key = true)
    }

    /// Makes the last column [sparse](Column::is_sparse).
    pub fn sparse(&mut self) -> &mut Self {
        self.amend(|column| column.is_sparse = true)
    }

    fn amend(&mut self, change: impl FnOnce(&mut Column)) -> &mut Self {
        self.walk.declared.last_mut().map(change);
        self
    }

    /// Declares a column or, if there is a row, gives it with the column that wants its cell.
    #[inline]
    fn next(
        &mut self,
        name: &dyn Display,
        description: &dyn Display,
        kind: fn() -> Kind,
    ) -> Option<(&'r R, &'r Column)> {
        let Some(row) = self.row else {
            self.walk.declare(name, description, kind());
            return None;
        };
        let source = Source::Row(self.walk.place);
        self.walk.place += 1;
        let (column, rest) = self.walk.wanted.split_first().filter(|it| it.0.source == source)?;
        self.walk.wanted = rest;
        Some((row, column))
    }
}

/// These stay apart from the generic code, which is compiled once for every column.
impl<'r> Walk<'r> {
    fn declare(&mut self, name: &dyn Display, description: &dyn Display, kind: Kind) {
        let source = Source::Row(self.declared.len());
        self.declared.push(Column::new(name.to_string(), description.to_string(), kind, source));
    }

    fn push(&mut self, column: &Column, cell: Cell<'r>) {
        match &mut self.line {
            Some(line) => line.push(column, &cell),
            None => self.cells.push(cell),
        }
    }
}
