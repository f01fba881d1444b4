"""One module a subcommand, with `run(arguments) -> int` and any `add_arguments(parser)`.

The first line of its docstring is its line in `pocket --help`.
"""
