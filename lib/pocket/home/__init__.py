"""The screens on which no game is loaded, so that there is room for Adafruit's widgets."""
