//! Works out a file's layout and tags from the way it opens.

use super::{Layout, Lines, Piece, Shape, cells, closes, divide, is_comment, structure, tokens};
use crate::chunks::lines;
use crate::tagset::Tagset;

impl Layout {
    /// The layout of a text that is known to be annotated.
    pub fn of(opening: &str) -> Self {
        Self::recognise(opening).unwrap_or_else(|| {
            let (joined, rows) = (joined(opening), rows(opening));
            let is_list =
                rows.iter().all(|row| row.contains('\t') || !row.contains([' ', '/', '_']));
            let list = Shape::Vertical { has_tabs: true, word: 0, tag: None };
            Self::with(if is_list { vertical(&rows).unwrap_or(list) } else { joined }, opening).0
        })
    }

    /// The layout of a text that could be anything, if it is annotated.
    pub fn recognise(opening: &str) -> Option<Self> {
        if is_prose(opening) {
            return None;
        }
        let rows = rows(opening);
        let is_tree = rows.first()?.starts_with('(') && opening.contains("))") && {
            let labels = opening.split('(').skip(1).filter(|it| it.starts_with(char::is_uppercase));
            labels.count() * 3 >= rows.iter().flat_map(|row| row.split_whitespace()).count()
        };
        if is_tree {
            return Some(Self::with(Shape::Brackets, opening).0);
        }
        vertical(&rows).into_iter().chain([joined(opening)]).find_map(|shape| {
            let (layout, tags) = Self::with(shape, opening);
            let tagged: Vec<_> = tags.iter().filter(|tag| !tag.is_empty()).collect();
            // Capitals show a tag of any set. Prose has pairs such as *and/or*, and lines of two words.
            let capitals = tagged.iter().filter(|tag| {
                tag.len() <= 12
                    && !tag.starts_with(|it: char| it.is_lowercase() || it.is_numeric())
                    && tag.chars().filter(|it| it.is_lowercase()).count() * 2 <= tag.len()
            });
            let has_capitals = capitals.count() * 10 >= tags.len() * 9;
            let is_tagged = match (layout.tags?, shape) {
                (Tagset::Unknown, Shape::Vertical { has_tabs: false, .. }) => false,
                (_, Shape::Vertical { has_tabs: false, .. }) => has_capitals && tags.len() >= 3,
                (Tagset::Unknown, _) => has_capitals && tags.len() >= 5,
                _ => tagged.len() * 10 >= tags.len() * 7 && tagged.len() >= 2,
            };
            is_tagged.then_some(layout)
        })
    }

    /// The layout with this shape, and the tag of each word.
    fn with(shape: Shape, opening: &str) -> (Self, Vec<&str>) {
        let mut tags = Vec::new();
        shape.read(opening, &mut |piece, _| match piece {
            Piece::Word { tag, .. } if tag != "-NONE-" => tags.push(tag),
            _ => {}
        });
        let marks_sentences = shape == Shape::Brackets || opening.contains("</s>");
        (Self { shape, tags: Tagset::of(tags.iter().copied()), marks_sentences }, tags)
    }
}

/// Whether a text has too few capitals and signs to have a tag on every word. Most files do, and
/// should cost no more than this.
fn is_prose(opening: &str) -> bool {
    let count = |test: fn(u8) -> bool| opening.bytes().filter(|&byte| test(byte)).count();
    let words = opening.split_ascii_whitespace().count();
    count(|byte| matches!(byte, b'/' | b'_' | b'(' | b'\t')) * 8 < words
        && count(|byte| byte.is_ascii_uppercase()) * 2 < words
}

/// The lines that may hold words.
fn rows(opening: &str) -> Vec<&str> {
    let is_row = |line: &&str| {
        let is_tag = structure(line).is_some() && line.matches('<').count() == 1;
        !line.is_empty() && !is_tag && !is_comment(line) && !line.starts_with("*x*")
    };
    lines(opening).map(|(_, line)| line.trim_matches(' ')).filter(is_row).collect()
}

/// The columns of rows that have a word each: the first that is no id, and one of tags after it.
fn vertical(rows: &[&str]) -> Option<Shape> {
    const COLUMNS: usize = 8;
    let has_tabs = rows.iter().filter(|row| row.contains('\t')).count() * 2 > rows.len();
    let rows = &rows[..rows.len().min(200)];
    let column = |at| rows.iter().map(move |row| cells(row, has_tabs).nth(at).unwrap_or_default());
    let is_mostly =
        |at, test: fn(&str) -> bool| column(at).filter(|it| test(it)).count() * 5 >= rows.len() * 4;
    let word = (0..COLUMNS)
        .find(|&at| !is_mostly(at, |it| it.contains(|it: char| it.is_ascii_digit())))?;
    is_mostly(word, |it| !it.is_empty() && !it.contains(' ')).then_some(())?;
    let filled = (word + 1..COLUMNS).filter(|&at| is_mostly(at, |it| !it.is_empty() && it != "_"));
    // The BNC has a fine and a coarse tag, and treebanks have Penn's beside the universal.
    let rank = |&at: &usize| match Tagset::of(column(at)) {
        None => 4,
        Some(Tagset::Unknown) => 3 - u8::from(is_mostly(at, |it| !it.contains(char::is_lowercase))),
        Some(set) => u8::from(set == Tagset::Universal),
    };
    Some(Shape::Vertical { has_tabs, word, tag: Some(filled.min_by_key(rank)?) })
}

fn joined(opening: &str) -> Shape {
    let rows: Vec<Vec<_>> = rows(opening)
        .iter()
        .map(|row| tokens(row).filter(|it| structure(it).is_none()).collect())
        .collect();
    let divided = |divider: &char| rows.iter().flatten().filter(|it| it.contains(*divider)).count();
    let divider = ['_', '/'].into_iter().max_by_key(divided).unwrap_or('/');
    let forms = |row: &Vec<&str>| {
        row.iter().filter_map(|it| Some(divide(it, divider)?.0.to_owned())).collect::<Vec<_>>()
    };
    let sentences: Vec<_> = rows.iter().map(forms).filter(|forms| !forms.is_empty()).collect();
    let count = |test: &dyn Fn(&[String]) -> bool| sentences.iter().filter(|it| test(it)).count();
    let is_stop = |form: &String| matches!(form.as_str(), "." | "?" | "!");
    let are_most = |test: &dyn Fn(&[String]) -> bool| count(test) * 10 >= sentences.len() * 7;
    let lines = if rows.iter().any(|row| row.contains(&"[")) {
        Lines::Phrases
    } else if opening.contains("</s>") || count(&|forms| forms.len() > 1) == 0 {
        Lines::Wrapped
    } else if count(&|forms| forms.iter().any(is_stop)) * 8 < sentences.len()
        || are_most(&|forms| {
            forms.iter().rfind(|it| !closes(it) && *it != "\"").is_some_and(is_stop)
        })
        || are_most(&|forms| !forms[0].starts_with(char::is_lowercase))
    {
        Lines::Sentences
    } else {
        Lines::Wrapped
    };
    Shape::Joined { divider, lines }
}
