"""`python -m vwnotebook`."""

from .cli import main

raise SystemExit(main())
