"""A file of the owner's, which a PC has put where the save file used to be."""

from sim.storage.flash import Flash


class OwnersFile:
    """A handle that is still open remembers these clusters, and this file's directory entry."""

    def __init__(self, clusters: Flash, content: bytes) -> None:
        self.entry_lost = False  # closing such a handle has written the save file's over it
        self._clusters = clusters
        self._content = content
        clusters.load(content)

    @property
    def is_harmed(self) -> bool:
        return self.entry_lost or self._clusters.read(0, len(self._content)) != self._content
