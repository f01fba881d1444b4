"""A small neural network that learns by Adam, compiled by numba. Its inputs are rows to add up.

Sums are taken in a fixed order, so that every PC learns the same weights.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from sim.errors import UserError

try:
    from llvmlite import ir  # type: ignore[import-untyped]
    from numba import njit, types
    from numba.extending import intrinsic
except ImportError as error:
    raise UserError("learning the weights of Wars needs numba: pip install numba") from error

# The compiled code allocates nothing, so it need not count references.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_Function = TypeVar("_Function")
compiled: Callable[[_Function], _Function] = njit(**OPTIONS)
inlined: Callable[[_Function], _Function] = njit(forceinline=True, **OPTIONS)

SLOTS = 3  # the evaluations that are kept for `backward`
_SPREAD = 0.18  # of the weights at the start
_DECAY = 0.02
_LIMIT = 1.98  # of a weight, so that it fits a byte
_MOMENTUM, _MEMORY, _TINY = 0.9, 0.995, 1e-6

_LANES = 32  # every layer's width is a multiple of it
_CACHE_LINE = 64

Array = np.ndarray
Network = Any  # a record of arrays, which `Trainer` lays out


@intrinsic
def _add_lanes(typing: Any, to: Any, source: Any, at: Any, factor: Any) -> Any:
    """to[at:] += source[at:] * factor, for _LANES numbers. As a loop it takes far longer."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        lanes = ir.VectorType(ir.FloatType(), _LANES)
        *rows, at, factor = arguments
        to, source = (
            builder.bitcast(
                builder.gep(context.make_array(kind)(context, builder, row).data, [at]),
                lanes.as_pointer(),
            )
            for kind, row in zip(signature.args, rows)
        )
        first = builder.insert_element(lanes(None), factor, ir.IntType(32)(0))
        factors = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), _LANES)(None))
        product = builder.fmul(builder.load(source, align=4), factors)
        builder.store(builder.fadd(builder.load(to, align=4), product), to, align=4)

    return types.void(to, source, types.intp, types.float32), build


@inlined
def _add(to: Array, source: Array, factor: float) -> None:
    for at in range(0, len(to), _LANES):
        _add_lanes(to, source, at, factor)  # type: ignore[call-arg]


@inlined
def _clear(row: Array) -> None:
    for unit in range(len(row)):
        row[unit] = 0


@inlined
def _fire(sums: Array, firing: Array) -> int:
    """List the units whose sums are positive, and return how many. The rest pass nothing on."""
    found = 0
    for unit in range(len(sums)):
        firing[np.uintp(found)] = unit
        found += sums[unit] > 0
    return found


@compiled
def share(net: Network, rows: tuple[int, ...]) -> None:
    """Take in the inputs that the next evaluations have in common."""
    _clear(net.sums.first[SLOTS])
    _clear(net.blame.first[SLOTS])
    for row in rows:
        _add(net.sums.first[SLOTS], net.weights.first[row], 1)


@compiled
def forward(net: Network, slot: int, rows: tuple[int, ...]) -> None:
    """Leave the outputs in `net.outputs[slot]`."""
    weights, first, second = net.weights, net.sums.first[slot], net.sums.second[slot]
    _clear(first)
    _clear(second)
    _add(first, net.sums.first[SLOTS], 1)
    for row in rows:
        _add(first, weights.first[row], 1)
    for at in range(_fire(first, net.firing)):
        _add(second, weights.second[net.firing[at]], first[net.firing[at]])
    for output in range(len(weights.last)):
        total = np.float32(0)
        for unit in range(len(second)):
            total += max(second[unit], np.float32(0)) * weights.last[output, unit]
        net.outputs[slot, output] = total


@compiled
def backward(net: Network, slot: int, rows: tuple[int, ...]) -> None:
    """Gather the slopes that move a slot's outputs by `net.wishes[slot]`."""
    slopes, first, second = net.slopes, net.sums.first[slot], net.sums.second[slot]
    first_blame, second_blame = net.blame.first[slot], net.blame.second[slot]
    _clear(first_blame)
    _clear(second_blame)
    for at in range(_fire(second, net.firing)):
        unit = net.firing[at]
        for output in range(len(slopes.last)):
            slopes.last[output, unit] += net.wishes[slot, output] * second[unit]
            second_blame[unit] += net.wishes[slot, output] * net.weights.last[output, unit]
        _add(first_blame, net.second_by_output[unit], second_blame[unit])
    for at in range(_fire(first, net.firing)):
        _add(slopes.second[net.firing[at]], second_blame, first[net.firing[at]])
    for unit in range(len(first)):
        first_blame[unit] *= np.float32(first[unit] > 0)
    for row in rows:
        _add(slopes.first[row], first_blame, 1)
    _add(net.blame.first[SLOTS], first_blame, 1)


@compiled
def backward_shared(net: Network, rows: tuple[int, ...]) -> None:
    """After `backward` for each slot, for the inputs that they shared."""
    for row in rows:
        _add(net.slopes.first[row], net.blame.first[SLOTS], 1)


def _arrays(**shapes: tuple[int, int]) -> list[tuple[Any, ...]]:
    return [(name, np.float32, shape) for name, shape in shapes.items()]


class Trainer:
    def __init__(
        self, inputs: int, first: int, second: int, outputs: int, rng: np.random.RandomState
    ) -> None:
        layers = _arrays(first=(inputs, first), second=(first, second), last=(outputs, second))
        units = _arrays(first=(SLOTS + 1, first), second=(SLOTS, second))
        layout = np.dtype([
            ("weights", layers), ("slopes", layers), ("sums", units), ("blame", units),
            *_arrays(
                second_by_output=(second, first), outputs=(SLOTS, outputs), wishes=(SLOTS, outputs)
            ),
            ("firing", np.uint32, first),
        ], align=True)  # fmt: skip
        memory = np.zeros(layout.itemsize + _CACHE_LINE, np.uint8)
        memory = memory[-memory.ctypes.data % _CACHE_LINE :][: layout.itemsize]
        self.net = memory.view(layout)[0]
        self.weights, self.slopes = memory[: 2 * layout[0].itemsize].view(np.float32).reshape(2, -1)
        self.weights[:] = rng.uniform(-_SPREAD, _SPREAD, len(self.weights))
        self._means, self._squares = np.zeros((2, len(self.weights)), np.float32)
        self.step(0)

    def step(self, rate: float) -> None:
        self.weights *= np.float32(1 - _DECAY * rate)
        _adam(self.weights, self.slopes, self._means, self._squares, float(rate))
        self.net["second_by_output"] = self.net["weights"]["second"].T


@compiled
def _adam(weights: Array, slopes: Array, means: Array, squares: Array, rate: float) -> None:
    real = np.float32
    for at in range(len(weights)):
        slope = slopes[at] + real(_TINY * _TINY)  # or an idle row's mean would sink to subnormals
        means[at] += (slope - means[at]) * real(1 - _MOMENTUM)
        squares[at] += (slope * slope - squares[at]) * real(1 - _MEMORY)
        weight = weights[at] + real(rate) * means[at] / (np.sqrt(squares[at]) + real(_TINY))
        weights[at] = max(real(-_LIMIT), min(real(_LIMIT), weight))
        slopes[at] = 0
