"""``fft`` without complex numbers."""

from ..analysis.lattice import May, simplified
from ..analysis.rules.spectra import only_sizes_count
from ..emit.code import call
from .calls import Call, Site, special


@special("fft fft2")
def _sizes_of_spectrum(site: Site) -> Call | None:
    """Where no phase is used, the sizes stand for the complex values."""
    context, facts = site.context, site.context.facts
    scope = facts.survey, facts.loads, context.function, context.linker.has_file
    if not (0 < len(site.nodes) < 4 and only_sizes_count(site.nodes, *scope)):
        return None
    made = call(context.names.helper(f"abs_{site.key}"), *site.args())
    return Call(made, [simplified(may=May.NUMBER | May.CUBE)])
