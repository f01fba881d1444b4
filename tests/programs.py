"""For tests that run a few lines of their own on a handheld, in place of code.py."""


def with_console(lines):
    """A program in which `console` is ready for these lines."""
    return "from pocket.startup import power_on\nconsole = power_on()\n" + lines
