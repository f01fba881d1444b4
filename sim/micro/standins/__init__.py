"""Thin stand-ins for CircuitPython's built-in modules. These files run on desktop MicroPython.

They take the heap that the real ones take and draw nothing: each call is written to a log, which
sim/micro reads. Every name in them is interned too, so they use few of their own.
"""
