"""Install what the checks need and run them: python scripts/check.py [names of checks]"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("The checks need Python 3.10 or newer, and this is Python " + sys.version.split()[0])

if __name__ == "__main__":
    from check_runner import main

    sys.exit(main(sys.argv[1:]))
