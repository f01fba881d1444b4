"""One module a subcommand, with `run(arguments) -> int` and any `add_arguments(parser)`."""
