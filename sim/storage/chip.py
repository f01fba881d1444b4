"""How the firmware of each processor treats its two stores."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    nvm_size: int
    nvm_page: int
    shares_flash: bool  # the drive and the NVM are on the chip that holds the firmware


SAMD51 = Chip(nvm_size=8192, nvm_page=512, shares_flash=False)
RP2040 = Chip(nvm_size=4096, nvm_page=256, shares_flash=True)
