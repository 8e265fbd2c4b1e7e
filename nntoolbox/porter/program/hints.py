"""Where a name that a script lacks may be had."""

import os

from .library import Library


def whereabouts(library: Library, name: str) -> str:
    if strays := library.search.strays.get(name):
        *some, last = map(str, strays)
        return f"It could be {', '.join(some)} or {last}. Name the folder that is meant in addpath"
    given = {os.path.abspath(path) for path in library.request.earlier}
    files = library.nearby.giving(name)
    if cleared := [path for path in files if os.path.abspath(path) in given]:
        return f"{cleared[0]} gives it, so look for a later clear that removes it"
    if files:
        verbs = [
            f"{path} {'assigns' if path.suffix.lower() == '.m' else 'holds'} it" for path in files
        ]
        more = f", as do {len(files) - 3} more" if files[3:] else ""
        which = files[0] if len(files) == 1 else "FILE"
        listed = ", ".join(verbs[:3]) if verbs[2:] else " and ".join(verbs)
        return f"{listed}{more}; to start from there, add --with {which}"
    if path := library.nearby.function_outside(name):
        return (
            f"There is {path}; for that, write addpath('{library.search.from_home(path.parent)}')"
        )
    return ""
