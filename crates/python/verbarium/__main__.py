"""The `verbarium` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command on this process's arguments."""
    # Python would hear of Ctrl-C only when the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["verbarium", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
