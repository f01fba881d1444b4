"""The site that `pocket web` builds: page/ is its HTML and JavaScript, and inside/ its Python."""
