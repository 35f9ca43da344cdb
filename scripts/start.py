"""Set everything up and open the lessons: python scripts/start.py [options of craps-learn]"""

# Any Python, however old, must be able to read this file, or it could not say what is wrong.
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(
        "This needs Python 3.10 or newer, and you ran it with Python "
        + sys.version.split()[0]
        + '.\nTry "python3 scripts/start.py", or get a newer Python from https://www.python.org.'
    )

if __name__ == "__main__":
    from starter import main

    sys.exit(main(sys.argv[1:]))
