//! Reads the model-labelled sentences that are kept beside this file.
//!
//! A line is a sentence with labels after slashes: `Ann/agent slept/V`. `V` marks the verb, and
//! any other label on a sentence with no `V` belongs to the verb itself: `Ann slept/atelic`.

use super::labelled::{Document, Label};

/// The id of each of their documents.
pub const SOURCE: &str = "written";

pub fn read(text: &str) -> Vec<Document> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(sentence).collect()
}

fn sentence(line: &str) -> Document {
    let mut text = String::new();
    let mut marks = Vec::new();
    for word in line.split(' ') {
        let (word, label) = word.split_once('/').unwrap_or((word, ""));
        marks.extend((!label.is_empty()).then(|| (text.chars().count(), label)));
        text.extend([word, " "]);
    }
    text.pop();
    text.push('.');
    text.get_mut(..1).map(str::make_ascii_uppercase);

    let verb = marks.iter().find(|(_, label)| *label == "V").map(|&(start, _)| start);
    let labels = marks.iter().filter(|(_, label)| *label != "V").map(|&(start, label)| Label {
        start: verb.unwrap_or(start),
        dependent: verb.map(|_| start),
        label: label.into(),
        function: String::new(),
    });
    Document { id: SOURCE.into(), text, labels: labels.collect(), ..Document::default() }
}
