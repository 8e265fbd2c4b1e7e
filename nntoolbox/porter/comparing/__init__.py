"""Find the start from which a script prints the numbers of a book.

Text: ``numbers`` reads it, ``output`` tells results from prose, and ``pairing`` and ``matching``
set the book beside a run.
Runs: ``workers`` are processes, each with a ``bench`` that runs the ``script`` in a ``sandbox``,
fitted with ``instruments``, a ``screen`` and a ``keyboard``.
Starts: ``search`` chooses them from ``lanes`` and ``raw``, ``runs`` tries them, ``luck`` judges.
Commands: ``public`` hands a ``job`` to ``single`` or ``marking``, and ``report`` words the result.
"""
