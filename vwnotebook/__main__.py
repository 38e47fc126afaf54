"""The entry point of `python -m vwnotebook`, which runs the `vwnotebook` command."""

from .cli import main

raise SystemExit(main())
