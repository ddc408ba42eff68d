//! What a transcript's headers say of its speakers.

use compact_str::CompactString;
use serde_json::Value;

use crate::metadata::months;
use crate::{Metadata, limits};

/// What is known at some point of a transcript.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transcript {
    /// Whether an utterance that names no language is in another than English.
    pub(crate) is_foreign: bool,
    pub(crate) last_utterance: String,
    speakers: Vec<Speaker>,
}

/// An empty field is unknown.
#[derive(Clone, Debug, Default)]
struct Speaker {
    code: CompactString,
    name: CompactString,
    role: CompactString,
    corpus: CompactString,
    sex: CompactString,
    group: CompactString,
    months: Option<f64>,
}

impl Transcript {
    pub(crate) fn read_header(&mut self, header: &str) {
        let (name, value) = header.split_once(':').unwrap_or((header, ""));
        match name.trim_end() {
            // Transcripts may have been joined into one file.
            "@End" => (self.is_foreign, self.speakers) = Default::default(),
            "@Languages" => {
                let first = value.trim_start().split([',', ' ']).next().unwrap_or_default();
                self.is_foreign = !first.is_empty() && !is_english(first);
            }
            "@Participants" => value.split(',').for_each(|entry| self.read_participant(entry)),
            "@ID" => self.read_id(value),
            name => {
                if let Some(speaker) = name.strip_prefix("@Age of ").and_then(|it| self.speaker(it))
                {
                    speaker.months = months(value);
                }
            }
        }
    }

    /// The metadata of one speaker's utterances. The age is the child's, whoever speaks.
    pub(crate) fn describe(&self, code: &str) -> Metadata {
        let nobody = &Speaker::default();
        let speaker = self.speakers.iter().find(|it| it.code == code).unwrap_or(nobody);
        let is_target = |it: &&Speaker| it.role == "Target_Child";
        let child = (Some(speaker).filter(is_target))
            .or_else(|| self.speakers.iter().filter(is_target).min_by_key(|it| it.code != "CHI"))
            .or_else(|| self.speakers.iter().find(|it| it.code == "CHI"))
            .unwrap_or(nobody);
        let known = |text: &str| if text.is_empty() { Value::Null } else { text.into() };
        Metadata::from_iter([
            ("speaker", known(code)),
            ("role", known(&speaker.role)),
            ("child", known(&child.name)),
            ("age", child.months.into()),
            ("child_sex", known(&child.sex)),
            ("child_group", known(&child.group)),
            (
                "corpus",
                known(if speaker.corpus.is_empty() { &child.corpus } else { &speaker.corpus }),
            ),
        ])
    }

    fn read_participant(&mut self, entry: &str) {
        let parts: Vec<_> = entry.split_whitespace().collect();
        if let [code, name @ .., role] = parts.as_slice()
            && let Some(speaker) = self.speaker(code)
        {
            (speaker.name, speaker.role) = (name.join(" ").into(), (*role).into());
        }
    }

    fn read_id(&mut self, id: &str) {
        let parts: Vec<_> = id.split('|').map(str::trim).collect();
        let part = |at: usize| parts.get(at).copied().unwrap_or_default();
        if let Some(speaker) = self.speaker(part(2)) {
            speaker.corpus = part(1).into();
            speaker.months = months(part(3));
            (speaker.sex, speaker.group) = (part(4).into(), part(5).into());
            if speaker.role.is_empty() {
                speaker.role = part(7).into();
            }
        }
    }

    fn speaker(&mut self, code: &str) -> Option<&mut Speaker> {
        let has_room = !code.is_empty() && self.speakers.len() < limits::FIELDS;
        if has_room && self.speakers.iter().all(|it| it.code != code) {
            self.speakers.push(Speaker { code: code.into(), ..Speaker::default() });
        }
        self.speakers.iter_mut().find(|it| it.code == code)
    }
}

/// Older transcripts have two-letter codes.
pub(crate) fn is_english(language: &str) -> bool {
    ["eng", "en"].iter().any(|code| language.trim().eq_ignore_ascii_case(code))
}
