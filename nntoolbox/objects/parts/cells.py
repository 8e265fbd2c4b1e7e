"""How a network's data is shown under MATLAB's names: named parts, and cell-like properties."""

import copy
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, ClassVar, Generic, NoReturn, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike

from ...core.checks import Matrix, count, describe
from ...core.containers import (
    Cell,
    LiveCells,
    LiveRecord,
    Value,
    cell_of,
    duplicate,
    is_cell,
)
from ...core.speech import item, spoken
from ..data.arguments import Argument, nearest, one_of
from ..data.types import Attribute
from ..model import Model
from .properties import PROPERTIES

Array = TypeVar("Array", Matrix, Cell)
State = TypeVar("State")
Item = TypeVar("Item", bound=Value)
Subscripts = int | tuple[int, int]


def read_only(array: Array) -> Array:
    """A value worked out from the network, where a change in place would be lost unnoticed."""
    array.flags.writeable = False
    return array


class Part(LiveRecord, Generic[State]):
    """A view of one piece of a network, whose properties are listed under ``_kind``."""

    _kind: ClassVar[str]

    def __init__(self, model: Model, state: State) -> None:
        self._model, self._state = model, state

    def _spelt(self, name: str) -> str:
        names = PROPERTIES[self._kind]
        right = name if name in names else next((n for n in names if n.lower() == name.lower()), "")
        if not right:
            raise AttributeError(
                f"a{'n' if self._kind[0] in 'io' else ''} {self._kind} has no property {name!r}. "
                f"The nearest is {nearest(name, names)}"
            )
        return right

    def __getattr__(self, name: str) -> Value:
        return object.__getattribute__(self, name if name.startswith("_") else self._spelt(name))

    def __setattr__(self, name: str, value: "Argument | Cells") -> None:
        if name.startswith("_"):
            return super().__setattr__(name, value)
        right, model = self._spelt(name), self._model
        if right != name and self._kind != "network" and not model.release.ignores_case:
            raise AttributeError(
                f"release {model.release_number} needs the spelling {right}, not {name}"
            )
        entry = PROPERTIES[self._kind][right]
        model.edits += 1
        if entry.subscripts:
            getattr(self, right).assign(value)
        elif getattr(type(self), right).fset is None:
            raise AttributeError(f"{right} follows from other properties, and cannot be assigned")
        else:
            super().__setattr__(right, value)

    def __dir__(self) -> list[str]:
        return list(PROPERTIES[self._kind])

    def __repr__(self) -> str:
        shown = [n for n, p in PROPERTIES[self._kind].items() if p.gives in ("number", "text")]
        return f"{self._kind}({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


def attribute(get: Callable[..., Item], put: Callable[..., None]) -> Attribute[Item]:
    """A property whose type a checker can see."""
    return cast("Attribute[Item]", property(get, put))


def stored(field: str, kind: type[Item]) -> Attribute[Item]:
    """A property that holds whatever it is given, which is usually of this kind."""
    return attribute(
        lambda part: getattr(part._state, field),
        lambda part, value: setattr(part._state, field, duplicate(value)),
    )


def chosen(field: str, name: str, known: list[str]) -> Attribute[str]:
    """A property that names one of the ``known`` functions."""
    return attribute(
        lambda part: getattr(part._state, field),
        lambda part, value: setattr(part._state, field, one_of(value, name, known)),
    )


class Cells(LiveCells, Generic[Item]):
    """A cell-like property such as ``net.IW``. Subscripts count from 0, and one runs by columns."""

    name: str
    shape: tuple[int, int]
    _get: Callable[[int, int], Item]
    _put: Callable[[int, int, Argument], None]

    def __init__(
        self,
        name: str,
        shape: tuple[int, int],
        get: Callable[[int, int], Item],
        put: Callable[[int, int, Argument], None],
    ) -> None:
        vars(self).update(name=name, shape=shape, _get=get, _put=put)

    if not TYPE_CHECKING:  # a type checker would take any name for one that it has

        def __getattr__(self, name: str) -> NoReturn:
            raise AttributeError(
                f"{vars(self).get('name')} is a cell, and has no {name}. Pick one of its items, "
                f"as in {item(str(vars(self).get('name')), 0)}.{name}"
            )

        def __setattr__(self, name: str, value: Argument) -> NoReturn:
            self.__getattr__(name)

    def _place(self, key: Subscripts) -> tuple[int, int]:
        keys = key if isinstance(key, tuple) else (key,)
        i, j = keys if len(keys) == 2 else (key, 0)
        if type(i) is type(j) is int and 0 <= i < self.shape[0] and 0 <= j < self.shape[1]:
            return i, j
        if len(keys) not in (1, 2) or any(isinstance(k, slice) for k in keys):
            raise IndexError(
                f"{self.name} takes one or two whole numbers; np.asarray(...) gives the whole cell"
            )
        place = []
        for given, length in zip(keys, self.shape if len(keys) == 2 else [len(self)]):
            index = given if isinstance(given, (int, np.integer)) else count(given, "a subscript")
            if not -length <= index < length:
                absent = item("", *map(int, np.ravel(keys))) + spoken(
                    "", ". Subscripts count from 0"
                )
                raise IndexError(f"{self.name} is {describe(self.shape)}, so it has no {absent}")
            place.append(int(index) % length)
        if len(place) == 2:
            return place[0], place[1]
        return place[0] % self.shape[0], place[0] // self.shape[0]

    def __getitem__(self, key: Subscripts) -> Item:
        return self._get(*self._place(key))

    def __setitem__(self, key: Subscripts, value: Argument) -> None:
        self._put(*self._place(key), value)

    def __len__(self) -> int:
        return self.shape[0] * self.shape[1]

    def __iter__(self) -> Iterator[Item]:
        return (self[index] for index in range(len(self)))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Cell:
        return cell_of(map(duplicate, self), self.shape)

    def __deepcopy__(self, memo: dict[int, Cell]) -> Cell:
        return self.__array__()

    def __repr__(self) -> str:
        return f"{self.name}: {describe(self.shape)} cell\n" + "\n".join(
            f"[{', '.join(map(str, self._place(k)))}] {item!r}" for k, item in enumerate(self)
        )

    def assign(self, whole: "Argument | Cells") -> None:
        """Replace every item from a cell or a list, or none if one of them does not fit."""
        if isinstance(whole, (list, tuple)):
            whole = cell_of(whole)
        cell = np.asarray(whole)
        if not is_cell(cell):
            raise TypeError(f"{self.name} is a cell; to set one item, assign to {self.name}[...]")
        if cell.shape != self.shape and not (1 in self.shape and cell.size == len(self)):
            raise ValueError(
                f"{self.name} must be a {describe(self.shape)} cell, not {describe(cell.shape)}"
            )
        before = [copy.deepcopy(entry) for entry in self]
        try:
            for index, entry in enumerate(cell.ravel("F")):
                self[index] = entry
        except (TypeError, ValueError):
            for index, entry in enumerate(before):
                self[index] = entry
            raise
