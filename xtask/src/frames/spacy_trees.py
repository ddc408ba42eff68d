"""Parse a JSON list of paragraphs with the named spaCy model, and print CoNLL-U.

spaCy's English labels are not Universal Dependencies, so they are converted: otherwise a right
analysis would be scored as wrong.
"""

import json
import sys
from typing import Any

import spacy

RELATIONS = {
    "ROOT": "root",
    "acomp": "xcomp",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "neg": "advmod",
    "npadvmod": "obl:unmarked",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "poss": "nmod:poss",
    "prt": "compound:prt",
    "relcl": "acl:relcl",
}
SHARED = "acl advcl advmod amod appos aux case cc ccomp compound conj csubj det expl mark nmod"
SHARED += " nsubj nummod parataxis punct xcomp"
PREDICATES = ("VERB", "AUX", "ADJ", "ADV")

Links = dict[int, tuple[int, str]]  # each token's head and relation


def links(doc: Any) -> Links:
    tree = {}
    for token in doc:
        known = token.dep_ if token.dep_ in SHARED.split() else "dep"
        relation = "mark" if token.tag_ == "TO" and token.dep_ == "aux" else None
        tree[token.i] = (token.head.i, relation or RELATIONS.get(token.dep_, known))
    for token in doc:
        if token.dep_ in ("prep", "agent", "dative") and token.pos_ not in ("NOUN", "PRON"):
            demote_preposition(token, tree)
        elif token.dep_ == "ccomp" and token.i > token.head.i:
            raise_subject(token, tree)
    return tree


def demote_preposition(preposition: Any, tree: Links) -> None:
    """Make the complement the head of the phrase."""
    inner = next((it for it in preposition.children if it.dep_ == "prep"), preposition)
    below = [*preposition.children, *inner.children]
    complement = next((it for it in below if it.dep_ in ("pobj", "pcomp")), None)
    if complement is None or tree[complement.i][1] != "dep":
        return
    on_predicate, is_clause = preposition.head.pos_ in PREDICATES, complement.dep_ == "pcomp"
    relation = (("nmod", "acl"), ("obl", "advcl"))[on_predicate][is_clause]
    relation = "obl:agent" if preposition.dep_ == "agent" else relation
    tree[complement.i] = (preposition.head.i, relation)
    tree[preposition.i] = (complement.i, "mark" if is_clause else "case")


def raise_subject(predicate: Any, tree: Links) -> None:
    """In `want him to go` and `make it work`, the treebanks see an object and a complement."""
    chain = [it for it in predicate.children if it.dep_ in ("aux", "auxpass", "mark")]
    subjects = [it for it in predicate.children if it.dep_.startswith("nsubj")]
    first = min([*chain, predicate], key=lambda it: it.i)
    if subjects and first.dep_ != "mark" and first.tag_ not in ("VBD", "VBP", "VBZ", "MD"):
        tree[subjects[0].i] = (predicate.head.i, "obj")
        tree[predicate.i] = (predicate.head.i, "xcomp")


def print_paragraph(doc: Any) -> None:
    """Sentences with no space between them are printed as one, so that places stay the same."""
    tree = links(doc)
    starts = [s.start for s in doc.sents if s.start == 0 or doc[s.start - 1].whitespace_]
    print("# newpar")
    for start, end in zip(starts, [*starts[1:], len(doc)], strict=True):
        root = next(i for i in range(start, end) if tree[i][1] == "root")
        for token in doc[start:end]:
            head, relation = tree[token.i]
            if relation == "root" and token.i != root:
                head, relation = root, "list"
            row = (token.i - start + 1, token.text, token.lemma_, token.pos_, token.tag_, "_")
            link = (0 if token.i == root else head - start + 1, relation, "_")
            print(*row, *link, "_" if token.whitespace_ else "SpaceAfter=No", sep="\t")
        print()


if __name__ == "__main__":
    paragraphs = [" ".join(text.split()) for text in json.load(sys.stdin)]
    for parsed in spacy.load(sys.argv[1], exclude=["ner"]).pipe(paragraphs):
        print_paragraph(parsed)
