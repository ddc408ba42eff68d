"""Collect openly licensed text as one JSON Lines file a source, leaving out held-out text."""

import argparse
import bz2
import html
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import mwparserfromhell
import zstandard

from propbank import records
from prose import paragraphs
from treebank import read_treebank

PLAIN = ("fiction", "speeches", "parliament", "graded-news")
# MASC holds Wall Street Journal and Switchboard text, which the Penn Treebank also has.
LEFT_OUT = re.compile(r"wsj|^sw\d|tweets")
NOVELS_SHARE = 0.4
OVERLAP = 8  # a paragraph goes if it shares a run of this many words with held-out text


def document(record: dict[str, str]) -> str:
    """The name that MASC gives to the document of a Situation Entities paragraph."""
    return record["id"].split("#")[0].split("_", 1)[-1]


def runs(text: str) -> set[str]:
    words = re.findall(r"[a-z]+", text.lower())
    return {" ".join(words[i : i + OVERLAP]) for i in range(len(words) - OVERLAP + 1)}


def detokenize(text: str) -> str:
    text = re.sub(r" (?=[,.;:?!)\]%]|n't\b|'(?:s|re|ve|ll|d|m)\b)|(?<=[(\[$£]) ", "", text)
    text = re.sub(r"`` ?| ?''", '"', text)
    text = re.sub(r"` ?", "'", re.sub(r" '(?!\w)", "'", text))
    return re.sub(r'" ([^"]*?) ?"(?!\w)', r'"\1"', text) if re.search(r'(?:^| )" ', text) else text


def plain(path: Path) -> Iterator[str]:
    for record in records(path):
        for paragraph in re.split(r"\n\s*\n", record["text"]):
            # Fiction is hard-wrapped; in the other sources a line is a paragraph.
            yield from [paragraph] if "fiction" in path.name else paragraph.splitlines()


def novels(folder: Path) -> Iterator[str]:
    """A share of every novel's paragraphs, so that their century does not outweigh the rest."""
    rng = random.Random(0)
    for path in sorted(folder.glob("*.jsonl.zst")):
        with zstandard.open(path, "rt", encoding="utf-8") as stream:
            for line in stream:
                parts = re.split(r"\n\s*\n", json.loads(line)["text"])
                yield from (part for part in parts if rng.random() < NOVELS_SHARE)


def masc(folder: Path, skipped: set[str]) -> Iterator[str]:
    for path in sorted(folder.glob("*/*.txt")):
        if path.name not in skipped and not LEFT_OUT.search(path.name):
            for line in path.read_text(encoding="utf-8", errors="ignore").splitlines():
                yield detokenize(" ".join(word.rsplit("_", 1)[0] for word in line.split()))


def framenet(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("lu/*.xml")):
        found = re.findall(r"<sentence ([^>]*)>\s*<text>([^<]*)", path.read_text(encoding="utf-8"))
        # Sentences with a document come from the full-text part, which has newswire and MASC.
        yield from (detokenize(html.unescape(t)) for where, t in found if "docID" not in where)


def wordnet(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("data.*")):
        for example in re.findall(r'; "([^"]+)"', path.read_text(encoding="utf-8")):
            if len(example.split()) > 2:
                yield example


def wikipedia(dump: Path) -> Iterator[str]:
    with bz2.open(dump) as stream:
        for _, element in ElementTree.iterparse(stream):
            if element.tag.endswith("}text") and element.text:
                source = re.sub(r"(?s)<ref[^>]*/>|<ref.*?</ref>", "", element.text)
                for line in mwparserfromhell.parse(source).strip_code().splitlines():
                    if len(line.split()) > 7 and not re.search(r"[|{}<>=]|\(\W*\)", line):
                        yield line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data")
    parser.add_argument("--nltk", type=Path, required=True, help="nltk_data's corpora folder")
    parser.add_argument("--wordnet", type=Path, required=True, help="WordNet's database folder")
    parser.add_argument("--wikipedia", type=Path, required=True, help="a pages-articles .xml.bz2")
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()

    aspect = options.data / "aspect"
    dev = list(records(aspect / "stativity-dev.jsonl.gz"))
    held_out = {run for record in dev for run in runs(record["text"])}
    for path in (options.data / "treebanks/dev").glob("*.conllu.gz"):
        words = (word for p in read_treebank(path) for sentence in p for word in sentence)
        held_out |= runs("".join(word.form + " " * word.space_after for word in words))
    dev_documents = set(map(document, dev))
    train = [
        record
        for path in sorted(aspect.glob("*-train.jsonl.gz"))
        for record in records(path)
        if not LEFT_OUT.search(record["id"]) and document(record) not in dev_documents
    ]
    sources = {name: plain(options.data / f"text/{name}.jsonl.gz") for name in PLAIN} | {
        "novels": novels(options.data / "novels"),
        "propbank": (r["text"] for r in records(options.data / "propbank/examples-train.jsonl.gz")),
        "situations": (line for record in train for line in paragraphs(record["text"])),
        "masc": masc(options.nltk / "masc_tagged", dev_documents | set(map(document, train))),
        "framenet": framenet(options.nltk / "framenet_v17"),
        "wordnet": wordnet(options.wordnet),
        "wikipedia": wikipedia(options.wikipedia),
    }
    options.output.mkdir(parents=True, exist_ok=True)
    for name, texts in sources.items():
        unique = dict.fromkeys(" ".join(text.split()) for text in texts)
        kept = [text for text in unique if text and held_out.isdisjoint(runs(text))]
        lines = (json.dumps({"text": text}) + "\n" for text in kept)
        (options.output / f"{name}.jsonl").write_text("".join(lines))
        print(name, sum(len(text.split()) for text in kept), "words", flush=True)


if __name__ == "__main__":
    main()
