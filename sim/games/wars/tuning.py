"""How the weights of Wars are learned: a network for each number of players."""

from dataclasses import dataclass

from games.wars.judge import ONE, ROWS, SECOND_UNITS, UNITS, ZERO
from games.wars.rules import full_deck

_BATCH = 32  # deals, between two steps
_CRITIC_UNITS = 128
_RATE, _CRITIC_RATE = 0.003, 0.002
_FIRST_HEAT, _LAST_HEAT = 0.01, 0.001  # the reward for keeping several moves likely


@dataclass(frozen=True)
class Course:
    players: int
    games: int

    def learn(self) -> bytes:
        # Only now, so that PyPy can learn the other weights without numpy and numba.
        import numpy as np

        from sim.games.wars import selfplay
        from sim.games.wars.network import Trainer

        rng = np.random.RandomState(1)  # whose numbers numpy promises never to change
        player = Trainer(ROWS, UNITS, SECOND_UNITS, 1, rng)
        critic = Trainer(selfplay.CRITIC_ROWS, _CRITIC_UNITS, SECOND_UNITS, 3, rng)
        deck, steps = np.array(full_deck(self.players)), self.games // _BATCH
        room = np.zeros(selfplay.TABLES, selfplay.TABLE), np.zeros(1, selfplay.WORK)[0]
        for step in range(steps):
            left = 1 - step / steps
            order, luck = rng.random_sample((2, _BATCH, len(deck)))
            heat = _LAST_HEAT + (_FIRST_HEAT - _LAST_HEAT) * left
            decks = deck[order.argsort()]
            selfplay.learn(player.net, critic.net, *room, self.players, decks, luck, heat)
            player.step(_RATE * left)
            critic.step(_CRITIC_RATE * left)
        return bytes((np.round(player.weights * ONE) + ZERO).astype(np.uint8))


COURSES = {
    f"wars/weights{players}": Course(players, games)
    for players, games in ((2, 8_000_000), (3, 500_000), (4, 1_000_000))
}
