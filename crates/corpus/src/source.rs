//! From the bytes of a file to decoded text in a known format: archives, compression, encoding.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use flate2::read::MultiGzDecoder;
use foldhash::HashSet;
use zip::ZipArchive;

use crate::chunks::{beginning, decode, last_line};
use crate::format::unreadable;
use crate::layout::Layout;
use crate::markup::elements::Dialect;
use crate::markup::{markdown, subtitles, tags};
use crate::outlet::Outlet;
use crate::problem::Halt;
use crate::segment::Kind;
use crate::{Event, Fault, Format, Options, chat, conllu, jsonl, limits, recognise, table, text};

/// The window of `zstd --long=31`, which public dumps use.
const LONGEST_ZSTD_WINDOW: u32 = 31;

/// Enough of a text to tell its format, past the comments that may open a treebank.
const BEGINNING: u64 = 8192;

#[derive(Clone, Copy, PartialEq)]
enum Packing {
    Plain,
    Gzip,
    Zstd,
    Zip,
}

/// Reads an input that may be an archive.
pub(crate) fn read_file(mut file: impl Read + Seek, outlet: &mut Outlet) -> Result<(), Halt> {
    let magic = beginning(&mut file, Packing::MAGIC)?;
    match Packing::of(outlet, &magic)? {
        Packing::Zip => read_archive(file, &Meter::new(outlet.position), outlet),
        _ => read_pipe(Cursor::new(magic).chain(file), outlet),
    }
}

/// Reads an input that can be read only once, from start to end.
pub(crate) fn read_pipe(pipe: impl Read, outlet: &mut Outlet) -> Result<(), Halt> {
    let meter = Meter::new(outlet.position);
    read_stream(Packed(pipe, &meter), &meter, outlet)
}

fn read_archive(
    mut file: impl Read + Seek,
    meter: &Meter,
    outlet: &mut Outlet,
) -> Result<(), Halt> {
    let damaged = |error: zip::result::ZipError| Fault::Damaged(error.to_string());
    let size = file.seek(SeekFrom::End(0))?;
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    // Members may overlap, so they are all measured against the one size of the archive.
    meter.packed.set(size);
    let mut members = Vec::new();
    for (index, name) in archive.file_names().enumerate() {
        let name = name.map_err(damaged)?.replace('\\', "/");
        let hidden = name.split('/').any(|part| part.starts_with('.') && !part.ends_with('.'));
        if !hidden && !name.ends_with('/') {
            members.push((name, index));
        }
    }
    members.sort_unstable();
    if !members.iter().any(|(name, _)| outlet.options.wants(name)) {
        return Err(Fault::NoKnownFiles.into());
    }
    for (name, index) in members {
        if !outlet.options.wants(&name) {
            outlet.send(Event::Ignored(format!("{}/{name}", outlet.file_name())))?;
            continue;
        }
        outlet.member(&name, |outlet| {
            let member = archive.by_index(index).map_err(damaged)?;
            meter.position.update(|position| position.saturating_add(member.compressed_size()));
            meter.allow(member.size())?;
            read_stream(Unpacked(member, meter), meter, outlet)
        })?;
    }
    let directory = archive.central_directory_start();
    for name in hidden_members(archive.into_inner(), directory)? {
        if outlet.options.wants(&name) {
            let fault = Fault::Repeated { what: "members of this archive", name: name.clone() };
            outlet.member(&name, |_| Err(fault.into()))?;
        }
    }
    Ok(())
}

/// The members that a later one of the same name hides. The `zip` crate lists only the last.
fn hidden_members(file: impl Read + Seek, directory: u64) -> io::Result<Vec<String>> {
    let mut file = io::BufReader::new(file);
    file.seek(SeekFrom::Start(directory))?;
    let (mut names, mut hidden, mut entry) = (HashSet::default(), Vec::new(), [0; 46]);
    while file.read_exact(&mut entry).is_ok() && entry.starts_with(b"PK\x01\x02") {
        let [name, extra, comment] =
            [28, 30, 32].map(|at| u16::from_le_bytes([entry[at], entry[at + 1]]));
        let name = names.replace(beginning(&mut file, name.into())?);
        hidden.extend(name.map(|name| String::from_utf8_lossy(&name).into_owned()));
        file.seek_relative(i64::from(extra) + i64::from(comment))?;
    }
    Ok(hidden)
}

fn read_stream(mut stream: impl Read, meter: &Meter, outlet: &mut Outlet) -> Result<(), Halt> {
    let magic = beginning(&mut stream, Packing::MAGIC)?;
    let packing = Packing::of(outlet, &magic)?;
    let mut stream = Cursor::new(magic).chain(stream);
    match packing {
        Packing::Plain => read_text(&mut stream, outlet),
        Packing::Gzip => read_text(&mut Unpacked(MultiGzDecoder::new(stream), meter), outlet),
        Packing::Zstd => {
            let mut decoder = zstd::Decoder::new(stream)?;
            decoder.window_log_max(LONGEST_ZSTD_WINDOW)?;
            read_text(&mut Unpacked(decoder, meter), outlet)
        }
        Packing::Zip => {
            let what = "a zip archive in a pipe or in another archive";
            Err(Fault::Unsupported { what, remedy: "save it as a file of its own" }.into())
        }
    }
}

fn read_text(bytes: &mut dyn Read, outlet: &mut Outlet) -> Result<(), Halt> {
    let mut text = decode(bytes, outlet.options.encoding);
    let first = beginning(&mut text, BEGINNING)?;
    if first.get(257..262) == Some(b"ustar") && first.contains(&0) {
        return Err(Fault::Unsupported { what: "a tar archive", remedy: "unpack it first" }.into());
    }
    let mut opening = String::from_utf8_lossy(&first).into_owned();
    if first.len() == BEGINNING as usize {
        opening.truncate(last_line(&opening, |_| true).unwrap_or(opening.len()));
    }
    let Options { format, text_field, .. } = outlet.options;
    let named = Format::of(outlet.file_name());
    let text = &mut Cursor::new(first).chain(text);
    match format.unwrap_or_else(|| recognise::format(named, &opening, text_field)) {
        Format::Text if text::opens_with_heading(&opening) => {
            text::read_headed(text, Kind::Text, outlet)
        }
        Format::Text => text::read(text, Kind::Text, outlet),
        Format::Tagged => text::read_headed(text, Kind::Annotated(Layout::of(&opening)), outlet),
        Format::Html => text::read_masked(text, |it| tags::mask(it, Dialect::Html), outlet),
        Format::Xml => text::read_masked(text, |it| tags::mask(it, Dialect::Xml), outlet),
        Format::Markdown => text::read_masked(text, markdown::mask, outlet),
        Format::Subtitles => text::read_masked(text, subtitles::mask, outlet),
        Format::Frames => text::read(text, Kind::Frames, outlet),
        Format::Jsonl => jsonl::read(text, outlet),
        Format::Csv => table::read(text, b',', outlet),
        Format::Tsv => table::read(text, b'\t', outlet),
        Format::Chat => chat::read(text, outlet),
        Format::Conllu => conllu::read(text, outlet),
    }
}

impl Packing {
    const MAGIC: u64 = 6;

    fn of(outlet: &Outlet, magic: &[u8]) -> Result<Self, Fault> {
        let name = outlet.file_name();
        let refusal = |like: &str| unreadable(like).map_or(Ok(Self::Plain), Err);
        if outlet.options.format.is_none() || magic.starts_with(b"PK") {
            refusal(name)?;
        }
        let extension = name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
        match (magic, extension.as_str()) {
            ([0x1f, 0x8b, ..], _) => Ok(Self::Gzip),
            // The second is a skippable frame, which parallel compressors write first.
            ([0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..], _) => {
                Ok(Self::Zstd)
            }
            ([b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..], _) => Ok(Self::Zip),
            (b"\xfd7zXZ\0" | [b'B', b'Z', b'h', _, b'1', b'A'], _) => refusal(".xz"),
            ([b'%', b'P', b'D', b'F', b'-', _], _) => refusal(".pdf"),
            (b"{\\rtf1", _) => refusal(".rtf"),
            (_, "gz") => Err(Fault::Misnamed("gzip file")),
            (_, "zst" | "zstd") => Err(Fault::Misnamed("zstd file")),
            (_, "zip") => Err(Fault::Misnamed("zip archive")),
            _ => Ok(Self::Plain),
        }
    }
}

/// The bytes that one input has taken and given.
struct Meter<'a> {
    /// The bytes taken from this input and those before it.
    position: &'a Cell<u64>,
    packed: Cell<u64>,
    unpacked: Cell<u64>,
}

impl<'a> Meter<'a> {
    fn new(position: &'a Cell<u64>) -> Self {
        Self { position, packed: Cell::new(0), unpacked: Cell::new(0) }
    }

    fn allow(&self, more: u64) -> Result<(), Fault> {
        let limit = limits::EXPANSION_ALLOWANCE.max(self.packed.get() * limits::EXPANSION_RATIO);
        if self.unpacked.get().saturating_add(more) > limit {
            Err(Fault::Expansion)
        } else {
            Ok(())
        }
    }
}

/// An input as it is stored.
struct Packed<'a, R>(R, &'a Meter<'a>);

impl<R: Read> Read for Packed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.packed.update(|packed| packed + length as u64);
        self.1.position.update(|position| position.saturating_add(length as u64));
        Ok(length)
    }
}

/// What comes out of a decompressor.
struct Unpacked<'a, R>(R, &'a Meter<'a>);

impl<R: Read> Read for Unpacked<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer).map_err(|error| match Fault::from(error) {
            Fault::Io(error) if error.raw_os_error().is_some() => error,
            Fault::Io(error) => io::Error::other(Fault::Damaged(error.to_string())),
            fault => io::Error::other(fault),
        })?;
        self.1.allow(length as u64).map_err(io::Error::other)?;
        self.1.unpacked.update(|unpacked| unpacked + length as u64);
        Ok(length)
    }
}
