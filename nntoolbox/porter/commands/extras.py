"""Say what to install, before an import fails."""

from importlib.util import find_spec

from ..problems import PortError


def require_parser() -> None:
    if not all(map(find_spec, ("tree_sitter", "tree_sitter_matlab"))):
        raise PortError(
            'Porting needs the port extra. In the project\'s folder, run: pip install ".[port]"\n'
            'Or: pip install tree-sitter "tree-sitter-matlab<1.4"'
        )
