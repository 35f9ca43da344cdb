"""`python -m craps_learn` is the `craps-learn` command."""

from craps_learn.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
