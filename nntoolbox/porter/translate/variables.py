"""The variables of one script or function: how each is spelt, known and owned."""

from dataclasses import replace

from ..analysis.flow import Flow, Presence, Slot
from ..analysis.lattice import ANYTHING, Form, Known, May
from ..analysis.spans import Symbol
from ..analysis.survey import Survey
from ..emit.code import Binding, Code
from ..emit.names import Names

_UNCHANGING = (Form.SCALAR, Form.STRING, Form.FUNCTION)


class Variables:
    def __init__(self, survey: Survey, names: Names, in_function: bool) -> None:
        self._survey, self._names, self._in_function = survey, names, in_function
        self.flow = Flow()
        self.statement = 0  # the number of the one in hand
        self.sharing: set[str] = set()  # those that may hold another's array
        self.start_unset: set[str] = set()  # looked at where Python may not have them yet

    # Whether a name is declared global or persistent at this point flows like a variable.

    def link(self, name: str) -> Slot | None:
        return self.flow.get(f"global {name}") if name in self._survey.globals else None

    def set_link(self, name: str, presence: Presence | None) -> None:
        self.flow.update({f"global {name}": None if presence is None else Slot(ANYTHING, presence)})

    def linked(self, *, in_doubt: bool = False) -> list[str]:
        """The names that may be declared by now; with ``in_doubt``, those that may also not be."""
        links = ((name, self.link(name)) for name in sorted(self._survey.globals))
        return [name for name, link in links if link and (link.presence or not in_doubt)]

    def doubt_links(self) -> None:
        """After a call that may clear globals. A script's own variables find out by themselves."""
        for name in self.linked() if self._in_function else []:
            if name not in self._survey.persistent:
                self.set_link(name, Presence.UNDEFINED)

    def _is_elsewhere(self, name: str) -> bool:
        """A script holds its globals as variables of its own, and a function does not."""
        return self._in_function and self.link(name) is not None

    def spelling(self, name: str) -> str:
        if not self._is_elsewhere(name):
            return self._names.variable(name)
        is_kept = name in self._survey.persistent
        holder = self._names.fresh("kept") if is_kept else self._names.helper("shared")
        return f"{holder}.{self._names.variable(name)}"

    def present(self) -> list[str]:
        """All that may have a value."""
        own = (name for name, _ in self.flow.items() if name.isidentifier())
        return [n for n in dict.fromkeys([*own, *self.linked()]) if n not in ("nargin", "nargout")]

    def slot(self, name: str) -> Slot | None:
        slot = Slot(ANYTHING) if self._is_elsewhere(name) else self.flow.get(name)
        # Any function may have assigned a global.
        return Slot(ANYTHING, slot.presence) if slot and self.link(name) else slot

    def is_sure(self, name: str) -> bool:
        return (slot := self.slot(name)) is not None and slot.presence is Presence.SURE

    def may_be_undefined(self, name: str) -> bool:
        """Whether it is a variable on some ways here, and not on others."""
        return (slot := self.slot(name)) is not None and slot.presence is Presence.UNDEFINED

    def read(self, name: str) -> Code | None:
        if (slot := self.slot(name)) is None:
            return None
        return Code(self.spelling(name), slot.known, aliases=frozenset([name]), is_variable=True)

    def read_or_unset(self, name: str) -> Code:
        """For the few things that may be done to a variable that has no value."""
        if self.may_be_undefined(name):
            self.start_unset.add(name)
        return self.read(name) or Code(self._names.helper("unset"), ANYTHING)

    def bind(
        self, name: str, known: Known, presence: Presence = Presence.SURE, is_private: bool = False
    ) -> None:
        if self._is_elsewhere(name):
            return
        known = known.stored()
        rows, columns, value = (
            span.named(Symbol(self.statement, f"{name} {part}"))
            for part, span in enumerate((known.rows, known.columns, known.value))
        )
        if known.form is not Form.SCALAR:
            value = known.value
        self.flow.update(
            {
                name: Slot(
                    replace(known, rows=rows, columns=columns, value=value), presence, is_private
                )
            }
        )

    def name_sizes(self, names: set[str]) -> None:
        """After a loop, so that what is then made from their sizes is known to fit them."""
        for name in sorted(names):
            if slot := self.flow.get(name):
                self.bind(name, *slot)

    def lengthen(self, name: str, position: int, subscripts: int, least: int) -> None:
        """Note that a loop has assigned up to ``least`` in this subscript."""
        if not (slot := self.flow.get(name)) or May.CUBE in slot.known.may or self.link(name):
            return
        sizes = [slot.known.rows, slot.known.columns]
        if subscripts == 1:
            if sizes[0].is_one == sizes[1].is_one:
                return
            position = int(sizes[0].is_one)
        if not sizes[position].fixed and sizes[position].low < least <= sizes[position].high:
            sizes[position] = replace(sizes[position], low=least)
            known = replace(slot.known, rows=sizes[0], columns=sizes[1])
            self.flow.update({name: slot._replace(known=known)})

    def copied(self, code: Code) -> Code:
        """``code`` with memory of its own."""
        if not code.aliases or code.known.form in _UNCHANGING:
            return code
        if code.known.form is Form.ARRAY:
            return Code(f"{code.within(Binding.ATOM)}.copy()", code.known)
        is_lazy = code.known.may & (May.CELL | May.STRUCT)
        return self._names.helped("lazy_copy" if is_lazy else "copy", code.known, code)

    def lent(self, code: Code) -> Code:
        """``code`` for a helper that keeps a copy, which of a plain ``Struct`` would be whole."""
        is_struct = code.known.may == May.STRUCT or code.is_single
        return self.copied(code) if is_struct and not code.is_spread else code

    def is_private(self, name: str) -> bool:
        slot = self.flow.get(name)
        return slot is not None and slot.is_private and name not in self._survey.globals

    def lend(self, name: str) -> None:
        """From here on, something else may hold what this struct's fields hold."""
        if (slot := self.flow.get(name)) and slot.is_private:
            self.flow.update({name: slot._replace(is_private=False)})

    def kept_apart(self, name: str, code: Code) -> Code:
        """``code`` such that after ``name = code`` no change in place shows in two variables."""
        others, changed = code.aliases - {name}, self._survey.changed_in_place
        if not others or code.known.form in _UNCHANGING:
            return code
        # A container copies what it holds before changing it, if something else holds that too.
        if name in changed or (others & changed and not code.is_inner):
            return self.copied(code)
        for other in others:
            self.lend(other)
        self.sharing.add(name)
        return code
