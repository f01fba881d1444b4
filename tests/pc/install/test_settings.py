import tomllib

import pytest

from sim.install.settings import with_our_settings, without_our_settings

KEY = "CIRCUITPY_PYSTACK_SIZE"


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("", 4096),
        ('WIFI = "café"', 4096),
        ('# mine\r\nWIFI = "a"\r\n', 4096),
        (f"# {KEY} = 9000\n", 4096),
        (f"  {KEY}=2048  # small\nA = 1\n", 4096),
        (f'{KEY} = "big"\n', 4096),
        (f"{KEY} = 0x2000 # mine\n", 8192),
        (f"{KEY} = 8_192\n", 4096),
        (f"{KEY} = 8192{' ' * 12}# too long for the board\n", 4096),
        (f"A = 1\n[table]\n{KEY} = 9000\n", 4096),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_stack_is_deep_enough_and_every_other_key_is_kept(text, size, encoding):
    original = text.encode(encoding)
    merged = with_our_settings(original)
    assert tomllib.loads(merged.decode()) == tomllib.loads(text) | {KEY: size}
    assert with_our_settings(merged) == merged
    assert without_our_settings(merged, original) == original


@pytest.mark.parametrize("text", ["A = 1\n", f"{KEY}=2048\r\nA = 1\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_undoing_keeps_keys_added_since(text, encoding):
    original = text.encode(encoding)
    edited = with_our_settings(original) + b"NEW = 2\n"
    assert without_our_settings(edited, original) == text.encode() + b"NEW = 2\n"
