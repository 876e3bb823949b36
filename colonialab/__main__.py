"""`python -m colonialab` is the `colonialab` command."""

from colonialab.cli import main

raise SystemExit(main())
