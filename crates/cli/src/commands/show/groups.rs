//! A verb's commonest frames in each group.

use std::io::{self, Write};

use super::Page;
use super::frames::name;
use crate::output::{percent, printable, thousands, write_figures, write_heading};

const FRAMES: usize = 4;

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let frames = page.entry.used_frames().iter().take(FRAMES);
    let has_ages = page.entry.first_age().is_some();
    let mut header = vec![String::new(), "uses".to_owned()];
    header.extend(has_ages.then(|| "first age".to_owned()));
    header.extend(frames.clone().map(|frame| name(&frame.frame)));

    let mut rows = vec![header];
    for (values, entry) in &page.groups {
        let label = values.iter().map(|value| value.as_deref().map_or("unknown".into(), printable));
        let mut row = vec![label.collect::<Vec<_>>().join(", "), thousands(entry.uses())];
        row.extend(
            has_ages.then(|| entry.first_age().map(|age| format!("{age:.1}")).unwrap_or_default()),
        );
        row.extend(frames.clone().map(|frame| {
            let count =
                entry.frames.iter().find(|own| own.id == frame.id).map_or(0, |own| own.count);
            percent(count as f64 / entry.uses() as f64)
        }));
        rows.push(row);
    }

    write_heading(out, "Groups", "each frame's share of the group's uses")?;
    write_figures(out, &rows, 3)
}
