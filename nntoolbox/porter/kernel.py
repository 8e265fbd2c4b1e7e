"""What a ported notebook sets up in its kernel."""

from ..plots.canvas.figures import is_inline, keep_pictures, pyplot, start_cell


def keep_figures_open() -> None:
    """After each cell, show the figures that it changed, and do not close them.

    Jupyter would close them, and ``hold on`` in the next section would then start from nothing.
    """
    from IPython import get_ipython

    pyplot().close(pyplot().figure())  # the backend sets itself up with its first figure
    if not (is_inline() and (shell := get_ipython())):
        return
    for callback in [*shell.events.callbacks["post_execute"]]:
        if getattr(callback, "__name__", "") == "flush_figures":
            shell.events.unregister("post_execute", callback)
    pyplot().ioff()  # or matplotlib renders after each cell, and forgets what the cell drew in
    shell.events.register("pre_execute", start_cell)
    shell.events.register("post_execute", keep_pictures)
