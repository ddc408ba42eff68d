//! Where the tags of HTML and XML stand. One forgiving tokeniser reads both, since corpora that call
//! themselves XML are often SGML or not well formed.

use std::ops::Range;

use html5gum::{Emitter, Error, State, Tokenizer, naive_next_state};

/// A start or end tag, or both in one. A comment or a declaration is one with no name.
#[derive(Default)]
pub(super) struct Tag {
    pub name: String,
    pub opens: bool,
    pub closes: bool,
    pub bytes: Range<usize>,
}

/// Hands over each tag of a text. In HTML, what a script holds is no tag, however it looks.
pub(super) fn each_tag(text: &str, is_html: bool, each: impl FnMut(&Tag)) {
    let (tag, last_opened, position) = Default::default();
    let finder = TagFinder { each, is_html, tag, last_opened, position };
    let Ok(()) = Tokenizer::new_with_emitter(text, finder).finish();
}

/// The library's own emitters copy every attribute and check every byte, which is most of the work
/// in a corpus that has a tag around each word.
struct TagFinder<F> {
    each: F,
    is_html: bool,
    tag: Tag,
    last_opened: String,
    position: usize,
}

impl<F: FnMut(&Tag)> TagFinder<F> {
    fn begin(&mut self, opens: bool, closes: bool) {
        self.tag.name.clear();
        (self.tag.opens, self.tag.closes) = (opens, closes);
    }

    fn emit(&mut self) {
        self.tag.bytes.end = self.position;
        (self.each)(&self.tag);
    }

    fn emit_nameless(&mut self) {
        self.begin(true, true);
        self.emit();
    }
}

#[rustfmt::skip]
impl<F: FnMut(&Tag)> Emitter for TagFinder<F> {
    type Token = std::convert::Infallible;

    fn emit_current_tag(&mut self) -> Option<State> {
        self.emit();
        self.last_opened.clear();
        if self.tag.opens && self.is_html {
            self.last_opened.push_str(&self.tag.name);
        }
        naive_next_state(self.last_opened.as_bytes())
    }

    fn push_tag_name(&mut self, bytes: &[u8]) {
        // Names come in pieces, and one that is not ASCII only has to match itself.
        self.tag.name.extend(bytes.iter().copied().map(char::from));
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        !self.tag.opens && !self.last_opened.is_empty() && self.tag.name == self.last_opened
    }

    fn move_position(&mut self, by: isize) { self.position = self.position.wrapping_add_signed(by) }
    fn start_open_tag(&mut self) { self.tag.bytes.start = self.position - 1 }
    fn init_start_tag(&mut self) { self.begin(true, false) }
    fn init_end_tag(&mut self) { self.begin(false, true) }
    fn set_self_closing(&mut self) { self.tag.closes = true }
    fn emit_current_comment(&mut self) { self.emit_nameless() }
    fn emit_current_doctype(&mut self) { self.emit_nameless() }
    fn emit_current_processing_instruction(&mut self) { self.emit_nameless() }
    fn should_emit_errors(&mut self) -> bool { false }
    fn pop_token(&mut self) -> Option<Self::Token> { None }

    fn emit_eof(&mut self) {}
    fn emit_error(&mut self, _: Error) {}
    fn emit_string(&mut self, _: &[u8]) {}
    fn init_attribute(&mut self) {}
    fn init_comment(&mut self) {}
    fn init_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_attribute_name(&mut self, _: &[u8]) {}
    fn push_attribute_value(&mut self, _: &[u8]) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
}
