//! What a transcript's headers say of its speakers.

use compact_str::CompactString;
use serde_json::Value;

use crate::metadata::{DAYS_IN_A_MONTH, months};
use crate::names::unpacked;
use crate::{Metadata, limits};

/// What is known at some point of a transcript.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transcript {
    /// Whether an utterance that names no language is in another than English.
    pub(crate) is_foreign: bool,
    pub(crate) last_utterance: String,
    speakers: Vec<Speaker>,
    date: Option<Date>,
    /// Whether the date has changed, as it does in a diary, so that the first ages no longer hold.
    is_later: bool,
    /// The labels of the passages, called gems, that have been opened and not closed.
    gems: Vec<String>,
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
    birth: Option<Date>,
}

/// Months since the year 0, and the day of the month.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Date(u32, u8);

impl Transcript {
    /// Reads a header, with which the text `ahead` opens.
    pub(crate) fn read_header(&mut self, header: &str, ahead: &str) {
        let (name, value) = header.split_once(':').unwrap_or((header, ""));
        let (name, value) = (name.trim_end(), value.trim());
        match name {
            // Transcripts may have been joined into one file.
            "@End" => *self = Self::default(),
            "@Languages" => self.is_foreign = is_foreign(value, ahead),
            "@Participants" => value.split(',').for_each(|entry| self.read_participant(entry)),
            "@ID" => self.read_id(value),
            "@Date" => {
                self.is_later |= self.date.is_some() && self.date != Date::read(value);
                self.date = Date::read(value);
            }
            // This kind of gem lasts until the next.
            "@G" => self.gems = vec![value.to_owned()],
            "@Bg" if self.gems.len() < limits::FIELDS => self.gems.push(value.to_owned()),
            "@Eg" => {
                let open = self.gems.iter().rposition(|gem| gem == value);
                if let Some(at) = open.or(self.gems.len().checked_sub(1)) {
                    self.gems.remove(at);
                }
            }
            _ => match name
                .split_once(" of ")
                .and_then(|(name, code)| Some((name, self.speaker(code)?)))
            {
                Some(("@Age", speaker)) => speaker.months = months(value),
                Some(("@Birth", speaker)) => speaker.birth = Date::read(value),
                _ => {}
            },
        }
    }

    /// The metadata of one speaker's utterances in this file. `age` is the child's, whoever speaks.
    pub(crate) fn describe(&self, code: &str, file: &str) -> Metadata {
        let nobody = &Speaker::default();
        let speaker = self.speakers.iter().find(|it| it.code == code).unwrap_or(nobody);
        let mut targets: Vec<_> =
            self.speakers.iter().filter(|it| it.role == "Target_Child").collect();
        if targets.is_empty() {
            targets.extend(self.speakers.iter().find(|it| it.code == "CHI"));
        }
        let is_alone = targets.len() == 1;
        if speaker.role == "Target_Child" {
            targets = vec![speaker];
        }
        // An adult with two children speaks to either, so only what they share is known.
        let shared = |field: &dyn Fn(&Speaker) -> Value| {
            let first = targets.first().map_or(Value::Null, |child| field(child));
            if targets.iter().all(|child| field(child) == first) { first } else { Value::Null }
        };
        let known = |text: &str| if text.is_empty() { Value::Null } else { text.into() };
        let name = |child: &Speaker| match child.name.as_str() {
            "" | "Child" | "Target_Child" if is_alone => child.namesake(file).into(),
            "" | "Child" | "Target_Child" => {
                format!("{}:{}", child.namesake(file), child.code).into()
            }
            name => name.into(),
        };
        let corpus = Some(known(&speaker.corpus)).filter(|it| !it.is_null());
        let gem = if let [gem] = &self.gems[..] { known(gem) } else { self.gems.clone().into() };
        Metadata::from_iter([
            ("speaker", known(code)),
            ("role", known(&speaker.role)),
            ("speaker_age", self.age(speaker).into()),
            ("speaker_sex", known(&speaker.sex)),
            ("speaker_group", known(&speaker.group)),
            ("child", shared(&name)),
            ("age", shared(&|child| self.age(child).into())),
            ("child_sex", shared(&|child| known(&child.sex))),
            ("child_group", shared(&|child| known(&child.group))),
            ("corpus", corpus.unwrap_or_else(|| shared(&|child| known(&child.corpus)))),
            ("gem", if self.gems.is_empty() { Value::Null } else { gem }),
        ])
    }

    /// A speaker's age in months: as it is stated, or else from the dates.
    fn age(&self, speaker: &Speaker) -> Option<f64> {
        let reckoned = speaker.birth.zip(self.date).and_then(|(birth, date)| date.since(birth));
        if self.is_later { reckoned.or(speaker.months) } else { speaker.months.or(reckoned) }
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
            // The ages of adults are often in bare years.
            speaker.months = months(part(3)).or_else(|| months(&format!("{};", part(3))));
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

impl Speaker {
    /// What a child who has no name is known by. TalkBank gives a child who is followed over time a
    /// folder, and names each file there by the age. Any other file has a child of its own.
    fn namesake<'a>(&self, file: &'a str) -> &'a str {
        let file = unpacked(file).trim_end_matches(".cha");
        let age = self.months.map(|it| format!("{:02}{:02}", it as u32 / 12, it as u32 % 12));
        let is_age = |name: &str| name.len() >= 6 && age.is_some_and(|age| name.starts_with(&age));
        file.rsplit_once('/').filter(|(_, name)| is_age(name)).map_or(file, |(folder, _)| folder)
    }
}

impl Date {
    /// Reads `04-JUN-1964`.
    fn read(text: &str) -> Option<Self> {
        const MONTHS: &str = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC";
        let (day, rest) = text.split_once('-')?;
        let (month, year) = rest.split_once('-').filter(|(_, year)| year.len() == 4)?;
        let month = MONTHS.split(' ').position(|name| name.eq_ignore_ascii_case(month))?;
        let day = day.parse().ok().filter(|day| (1..=31).contains(day))?;
        Some(Self(year.parse::<u32>().ok()? * 12 + month as u32, day))
    }

    /// The months since an earlier date, to a hundredth.
    fn since(self, earlier: Self) -> Option<f64> {
        let days = (f64::from(self.1) - f64::from(earlier.1)) / DAYS_IN_A_MONTH;
        let months = f64::from(self.0) - f64::from(earlier.0) + days.clamp(-0.99, 0.99);
        (months >= 0.0).then(|| (months * 100.0).round() / 100.0)
    }
}

/// Whether the utterances that name no language are in another than English. They are in the first
/// that is listed, unless that is the one which the transcriber keeps naming.
fn is_foreign(languages: &str, ahead: &str) -> bool {
    let mut languages = languages.split([',', ' ', '\t']).filter(|it| !it.is_empty());
    let Some(first) = languages.next().filter(|first| !is_english(first)) else { return false };
    let ahead = ahead.split("@End").next().unwrap_or_default();
    let named = |language: &str| ahead.matches(&format!("[- {language}]")).count();
    let is_marked = named(first) * 10 >= ahead.matches('*').count().max(1);
    !languages
        .next()
        .is_some_and(|next| is_english(next) && is_marked && named(next) * 10 < named(first))
}

/// Older transcripts have two-letter codes.
pub(crate) fn is_english(language: &str) -> bool {
    ["eng", "en"].iter().any(|code| language.trim().eq_ignore_ascii_case(code))
}
