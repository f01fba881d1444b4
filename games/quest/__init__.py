"""The Quest: a trading-card campaign for Masters."""
