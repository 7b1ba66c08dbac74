"""Two checks that import-linter's contracts cannot make. It prints what breaks them.

There is no import circle, counting imports inside functions and under `TYPE_CHECKING`.
And no value in a front end has a type that holds the hidden cards, however it got there.
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter

import grimp
from mypy import build
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.types import CallableType

FRONT_ENDS = ("trettien.pages", "trettien.tui", "trettien.plain")
SECRET = re.compile(r"\btrettien\.[\w.]+\.(State|Game|SavedGame|Record)\b")


def circles():
    graph = grimp.build_graph("trettien", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        yield "An import circle: " + " -> ".join(reversed(error.args[1]))


def secrets_in_front_ends():
    options = Options()
    options.incremental = False
    options.export_types = options.preserve_asts = True
    program = build.build(create_source_list(["src"], options), options)
    for name, module in program.files.items():
        for expression in get_subexpressions(module) if name.startswith(FRONT_ENDS) else ():
            kind = program.types.get(expression)
            given = kind.ret_type if isinstance(kind, CallableType) else kind
            if secret := SECRET.search(str(given)):
                yield f"{module.path}:{expression.line}: a front end is handed {secret[0]}"


if __name__ == "__main__":
    sys.exit("\n".join(dict.fromkeys([*circles(), *secrets_in_front_ends()])) or 0)
