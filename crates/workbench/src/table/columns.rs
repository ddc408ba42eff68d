//! Declaring columns.

use std::borrow::Cow;
use std::fmt::Display;

use verbarium_evidence::Verb;

use super::{Cell, Kind, Value};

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
    declared: Vec<Column>,
    cells: Vec<Cell<'r>>,
    /// A cell that is not wanted is not worked out.
    wanted: &'r [bool],
}

impl Column {
    pub(super) fn new(name: String, description: String, kind: Kind) -> Self {
        Self { name, description, kind, shape: Shape::Any, is_key: false, is_sparse: false }
    }
}

impl<'r, R: Row> Columns<'r, R> {
    /// Every column of a row.
    pub fn declared() -> Vec<Column> {
        let mut columns = Self { row: None, declared: Vec::new(), cells: Vec::new(), wanted: &[] };
        R::declare(&mut columns);
        columns.declared
    }

    pub(crate) fn cells(row: &'r R, wanted: &'r [bool]) -> Vec<Cell<'r>> {
        let cells = Vec::with_capacity(wanted.len().max(12));
        let mut columns = Self { row: Some(row), declared: Vec::new(), cells, wanted };
        R::declare(&mut columns);
        columns.cells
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
        self.add_cell(&name, &description, V::kind, |row| get(row).cell())
    }

    /// Adds a column that holds a list of rows, for the formats that can nest.
    pub fn rows<P: Row + 'r>(
        &mut self,
        name: &str,
        description: &str,
        get: impl FnOnce(&'r R) -> &'r [P],
    ) -> &mut Self {
        let kind = || Kind::List(Box::new(Kind::Row(Columns::<P>::declared())));
        let row = |row| Cell::List(Columns::cells(row, &[]));
        self.add_cell(&name, &description, kind, |it| Cell::List(get(it).iter().map(row).collect()))
            .only(Shape::Nested)
    }

    /// Adds the columns of a part of the row.
    pub fn part<P: Row + 'r>(&mut self, get: impl FnOnce(&'r R) -> &'r P) {
        let (declared, cells) =
            (std::mem::take(&mut self.declared), std::mem::take(&mut self.cells));
        let mut part = Columns { row: self.row.map(get), declared, cells, wanted: self.wanted };
        P::declare(&mut part);
        (self.declared, self.cells) = (part.declared, part.cells);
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
        self.declared.last_mut().map(change);
        self
    }

    fn add_cell(
        &mut self,
        name: &dyn Display,
        description: &dyn Display,
        kind: fn() -> Kind,
        get: impl FnOnce(&'r R) -> Cell<'r>,
    ) -> &mut Self {
        let is_wanted = self.wanted.get(self.cells.len()) != Some(&false);
        match self.row {
            Some(row) => self.cells.push(if is_wanted { get(row) } else { Cell::Empty }),
            None => declare(&mut self.declared, name, description, kind),
        }
        self
    }
}

/// Apart from the generic code, which is compiled once for every column.
fn declare(
    to: &mut Vec<Column>,
    name: &dyn Display,
    description: &dyn Display,
    kind: fn() -> Kind,
) {
    to.push(Column::new(name.to_string(), description.to_string(), kind()));
}
