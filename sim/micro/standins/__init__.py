"""Stand-ins for CircuitPython's built-in modules. These files run on MicroPython.

The gate's, in this folder, take the heap that the real ones take and draw nothing: each call is
written to a log, which sim/micro reads. Those in pixels/ draw. Both use modules, layers and pins.
"""
