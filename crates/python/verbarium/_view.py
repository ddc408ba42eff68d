"""The command's views for reading, in a terminal or a notebook."""

import html
import re

CODE = re.compile(r"\x1b\[([0-9;]*)m")
RESET = "0"
STYLES = {
    "1": "font-weight: bold",
    "2": "opacity: 0.65",
    "33": "color: #c2410c",
    "36": "color: #0e8fa8",
}


class View:
    """A page as the command prints it. A notebook shows it in colour, and `str` gives its text."""

    def __init__(self, styled: str) -> None:
        self._styled = styled

    def __repr__(self) -> str:
        return CODE.sub("", self._styled).rstrip()

    def _repr_html_(self) -> str:
        parts = CODE.split(self._styled)
        styles: list[str] = []
        page = html.escape(parts[0])
        for code, text in zip(parts[1::2], parts[2::2], strict=True):
            styles = [] if code == RESET else [*styles, STYLES.get(code, "")]
            page += f'<span style="{"; ".join(styles)}">{html.escape(text)}</span>' if text else ""
        return f'<pre style="line-height: 1.3; white-space: pre; overflow-x: auto">{page}</pre>'
