"""One module a family of assets, each with `build() -> Assets`. The builder finds them all."""
