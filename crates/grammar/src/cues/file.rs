//! The layout of a file of cues: `name: body  # example`, with indented lines carrying on.

use super::CuesError;

/// A cue or, if its name starts with `@`, a word list.
pub(super) struct Definition {
    pub line: usize,
    pub name: String,
    pub body: String,
    pub example: String,
}

pub(super) const HINT: &str = "write one as `name: pattern`, such as `double-object: NP V NP NP`";

pub(super) fn definitions(text: &str) -> Result<Vec<Definition>, CuesError> {
    let mut definitions = Vec::<Definition>::new();
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let (code, comment) = text.split_once('#').unwrap_or((text, ""));
        if code.trim().is_empty() {
            continue;
        }
        let heading = code.split_once(':').filter(|(name, _)| is_name(name.trim()));
        let body = match heading {
            Some((name, body)) => {
                let name = name.trim().to_owned();
                definitions.push(Definition { line, name, body: "".into(), example: "".into() });
                body
            }
            None => code,
        };
        let carries_on = heading.is_some() || code.starts_with(char::is_whitespace);
        let Some(definition) = definitions.last_mut().filter(|_| carries_on) else {
            let found = code.trim().escape_debug();
            let message = format!("`{found}` does not start with a one-word name; {HINT}");
            return Err(CuesError { line, message });
        };
        append(&mut definition.body, body);
        append(&mut definition.example, comment);
    }
    match definitions.iter().find(|definition| definition.body.is_empty()) {
        Some(Definition { line, name, .. }) => {
            Err(CuesError { line: *line, message: format!("nothing follows `{name}:`; {HINT}") })
        }
        None => Ok(definitions),
    }
}

fn is_name(name: &str) -> bool {
    let name = name.strip_prefix('@').unwrap_or(name);
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
}

fn append(text: &mut String, more: &str) {
    for word in more.split_whitespace() {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(word);
    }
}
