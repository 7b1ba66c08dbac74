import sys

from trettien.cli import main

if __name__ == "__main__":
    sys.exit(main())
