"""A file a board, named by its `board.board_id`. They are installed as source, to be copied."""
