"""A simulated PyGamer or PyBadge, with a window or without one."""
