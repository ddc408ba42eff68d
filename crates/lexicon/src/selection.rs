//! Picking, pooling and splitting the groups that a lexicon keeps apart.

use std::collections::BTreeMap;

use verbarium_evidence::{Group, GroupValues, Level, Size, compare_groups};

use crate::{Error, Lexicon, Problem};

/// Some of a lexicon's groups, to be pooled, and which frames to list their uses under.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    groups: Vec<u32>,
    pub(crate) level: Level,
}

impl Selection {
    /// The same groups, with entries that list core frames in place of full ones. A lexicon of
    /// format 1 has only full frames.
    #[must_use]
    pub fn by_core_frames(self) -> Self {
        Self { level: Level::Core, ..self }
    }

    /// The ids of the groups, in order.
    pub fn groups(&self) -> &[u32] {
        &self.groups
    }

    /// Whether it holds a group.
    pub fn contains(&self, group: u32) -> bool {
        self.groups.binary_search(&group).is_ok()
    }

    /// Whether it holds no group.
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }
}

/// How much text a selection holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Documents, each counted once however many of the groups it spans.
    pub documents: u64,
    /// Words.
    pub words: u64,
    /// Uses of verbs.
    pub uses: u64,
    /// Clauses whose frame is in doubt.
    pub doubtful: u64,
}

impl Lexicon {
    /// All the groups.
    pub fn everything(&self) -> Selection {
        self.select(|_| true)
    }

    /// The groups that meet a condition.
    pub fn select(&self, mut condition: impl FnMut(&Group) -> bool) -> Selection {
        let groups = (0..).zip(self.groups()).filter(|(_, group)| condition(group));
        Selection { groups: groups.map(|(id, _)| id).collect(), level: Level::Full }
    }

    /// The place of a field among a [`Group`]'s values.
    ///
    /// # Errors
    ///
    /// If the lexicon does not keep evidence apart by that field.
    pub fn field(&self, name: &str) -> Result<usize, Error> {
        let fields = || self.provenance().fields();
        self.reading(|| {
            fields().position(|field| field == name).ok_or_else(|| Problem::UnknownField {
                field: name.to_owned(),
                fields: fields().map(str::to_owned).collect(),
            })
        })
    }

    /// Splits a selection by some fields, and pools it over the others. Each piece comes with its
    /// values for those fields, in order. With no fields there is one piece.
    ///
    /// # Errors
    ///
    /// As for [`Lexicon::field`].
    pub fn split(
        &self,
        selection: &Selection,
        fields: &[impl AsRef<str>],
    ) -> Result<Vec<(GroupValues, Selection)>, Error> {
        let places = fields.iter().map(|name| self.field(name.as_ref()));
        let places = places.collect::<Result<Vec<_>, _>>()?;
        let mut pieces = BTreeMap::<GroupValues, Selection>::new();
        for &id in selection.groups() {
            let values = &self.groups()[id as usize].values;
            let values = places.iter().map(|&place| values[place].clone()).collect();
            let empty = Selection { groups: Vec::new(), ..*selection };
            pieces.entry(values).or_insert(empty).groups.push(id);
        }
        let mut pieces: Vec<_> = pieces.into_iter().collect();
        pieces.sort_by(|left, right| compare_groups(&left.0, &right.0));
        Ok(pieces)
    }

    /// How much text a selection holds.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn totals(&self, selection: &Selection) -> Result<Totals, Error> {
        let documents = match selection.groups() {
            all if all.len() == self.groups().len() => self.bounds.documents as u64,
            &[only] => self.groups()[only as usize].documents,
            _ => {
                let (mut documents, mut last) = (0, None);
                self.each_size(|document, group, _| {
                    let is_new =
                        selection.contains(group) && last.replace(document) != Some(document);
                    documents += u64::from(is_new);
                })?;
                documents
            }
        };
        let Size { words, uses, doubtful } = self.size(selection);
        Ok(Totals { documents, words, uses, doubtful })
    }

    /// The words and clauses in a selection.
    pub fn size(&self, selection: &Selection) -> Size {
        let mut size = Size::default();
        selection.groups().iter().for_each(|&id| size += self.groups()[id as usize].size);
        size
    }

    /// For each group, which of the selections holds it.
    pub(crate) fn places(&self, selections: &[Selection]) -> Vec<Option<usize>> {
        let mut places = vec![None; self.groups().len()];
        for (place, selection) in selections.iter().enumerate() {
            selection.groups().iter().for_each(|&group| places[group as usize] = Some(place));
        }
        places
    }
}
