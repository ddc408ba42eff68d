//! Markdown. Its HTML and its entities are left for the stage that finds them in any text.

use std::borrow::Cow;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::mask::{BREAK, GAP, Mask, Masked};

pub(crate) fn mask(source: &str) -> Masked<'_> {
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    // The parser does not end every kind of line at a lone carriage return.
    let plain =
        if source.contains('\n') { Cow::from(source) } else { source.replace('\r', "\n").into() };
    // What the markup since the last text stands for, and how many asides are open.
    let (mut mask, mut kept, mut marks, mut asides) = (Mask::new(source), 0, String::new(), 0);
    for (event, bytes) in Parser::new_ext(&plain, extensions).into_offset_iter() {
        let is_aside = |tag: TagEnd| {
            matches!(
                tag,
                TagEnd::CodeBlock
                    | TagEnd::MetadataBlock(_)
                    | TagEnd::Image
                    | TagEnd::Strikethrough
            )
        };
        let mut mark = |mark| marks.push_str(if marks.ends_with(mark) { "" } else { mark });
        match event {
            Event::Start(tag) if is_aside(tag.to_end()) => {
                mark(if matches!(tag, Tag::CodeBlock(_)) { BREAK } else { "" });
                asides += 1;
            }
            Event::End(tag) if is_aside(tag) => asides -= 1,
            Event::Text(_) if asides > 0 => mask.count(bytes),
            _ if asides > 0 => {}
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. })
            | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            Event::Start(_) | Event::End(_) | Event::Rule => mark(BREAK),
            Event::SoftBreak | Event::HardBreak => mark("\n"),
            Event::Code(_) => {
                mask.count(bytes);
                mark(GAP);
            }
            Event::Text(_) | Event::Html(_) | Event::InlineHtml(_) if bytes.start >= kept => {
                mask.cover(kept..bytes.start, &marks);
                marks.clear();
                kept = bytes.end;
            }
            _ => {}
        }
    }
    mask.cover(kept..source.len(), &marks);
    mask.finish()
}
