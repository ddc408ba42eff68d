//! Invented verbs, which show how much rests on knowing the word.

use verbarium_syntax::Tag;

/// These keep their names: they are auxiliaries too, and a reader could not do without them.
pub const KEPT: [&str; 6] = ["be", "have", "do", "go", "get", "let"];

/// The regular form of an invented stem that can stand for a real verb's form.
pub fn inflect(stem: &str, tag: Tag, real: &str) -> String {
    let mut form = stem.to_owned()
        + match tag {
            Tag::Vbz => "s",
            Tag::Vbg => "ing",
            Tag::Vbd | Tag::Vbn => "ed",
            _ => "",
        };
    if real.starts_with(char::is_uppercase) {
        form[..1].make_ascii_uppercase();
    }
    form
}
