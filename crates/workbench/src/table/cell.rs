//! The values that rows hold, and their types.

use std::borrow::Cow;

use verbarium_corpus::Fields;

use super::Column;

/// One value in a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cell<'a> {
    /// Null in JSON, and otherwise blank.
    #[default]
    Empty,
    /// Text, or a [`Json`] object.
    Text(Cow<'a, str>),
    /// A whole number.
    Count(u64),
    /// A finite number, rounded only in an aligned table.
    Real(f64),
    /// True or false.
    Flag(bool),
    /// The items of a list, or the cells of a row within a row.
    List(Vec<Cell<'a>>),
}

/// The type of a column.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Text.
    Text,
    /// A whole number.
    Count,
    /// A number with a fraction.
    Real,
    /// True or false.
    Flag,
    /// A JSON object whose fields are the corpus's own.
    Json,
    /// A list. The flat formats put spaces between its items.
    List(Box<Kind>),
    /// A row within a row.
    Row(Vec<Column>),
}

impl Kind {
    /// The columns of the rows that it holds, if any.
    pub fn nested_columns(&self) -> &[Column] {
        match self {
            Self::List(item) => item.nested_columns(),
            Self::Row(columns) => columns,
            _ => &[],
        }
    }
}

/// A JSON object, already written.
pub struct Json<'a>(pub Cow<'a, str>);

impl Json<'_> {
    /// Writes some metadata.
    pub fn of(fields: &Fields) -> Self {
        Self(serde_json::to_string(fields).expect("metadata is made of JSON's own values").into())
    }
}

/// What a column's getter can give.
pub trait Value<'a> {
    /// The type of the column.
    fn kind() -> Kind;

    /// The cell for this value.
    fn cell(self) -> Cell<'a>;
}

/// The name of an enum's variant, for a getter to give.
pub fn named(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

macro_rules! values {
    ($($type:ty: $kind:ident, |$value:ident| $cell:expr;)*) => {$(
        impl<'a> Value<'a> for $type {
            fn kind() -> Kind {
                Kind::$kind
            }

            fn cell(self) -> Cell<'a> {
                let $value = self;
                $cell
            }
        }
    )*};
}

values! {
    &'a str: Text, |text| Cell::Text(text.into());
    &'a String: Text, |text| Cell::Text(text.into());
    String: Text, |text| Cell::Text(text.into());
    Cow<'a, str>: Text, |text| Cell::Text(text);
    Json<'a>: Json, |json| Cell::Text(json.0);
    u64: Count, |count| Cell::Count(count);
    usize: Count, |count| Cell::Count(count as u64);
    bool: Flag, |flag| Cell::Flag(flag);
    f64: Real, |real| if real.is_finite() { Cell::Real(real) } else { Cell::Empty };
    // Widening alone would print 0.97 as 0.9700000286102295.
    f32: Real, |real| ((f64::from(real) * 1e4).round() / 1e4).cell();
}

impl<'a, V: Value<'a>> Value<'a> for Option<V> {
    fn kind() -> Kind {
        V::kind()
    }

    fn cell(self) -> Cell<'a> {
        self.map_or(Cell::Empty, V::cell)
    }
}

impl<'a, V: Value<'a>> Value<'a> for Vec<V> {
    fn kind() -> Kind {
        Kind::List(Box::new(V::kind()))
    }

    fn cell(self) -> Cell<'a> {
        Cell::List(self.into_iter().map(V::cell).collect())
    }
}
