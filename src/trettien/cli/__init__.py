"""The `trettien` command. Its imports come late, so that a Ctrl+C during them is caught."""

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run a command line, by default the program's own, and return the exit status."""
    try:
        from trettien.cli.running import run_command

        return run_command(argv)
    except BaseException as error:
        # Python 3.11 wraps a Ctrl+C that comes while a class is being made.
        if KeyboardInterrupt in (type(error), type(error.__cause__)):
            return INTERRUPTED
        raise
