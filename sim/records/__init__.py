"""Game records: one deal as JSON, read, checked, replayed and written on the PC."""
