"""Cursors, dialogs and forms, for any screen to use."""
