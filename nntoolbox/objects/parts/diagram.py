"""What a network's diagram says."""

import base64
import html

import numpy as np

from ...plots.diagram.layout import Block, Diagram, Entry, Terminal
from ...plots.diagram.showing import as_png
from ..model import Feed, Model, Port
from .summary import summary

_LONGEST = 40  # letters of a name


def _short(text: object, most: int = _LONGEST) -> str:
    line = " ".join(str(text).split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def _delays(delays: tuple[int, ...]) -> str:
    """As one would type them."""
    first, last, steps = delays[0], delays[-1], {*np.diff(delays).tolist()}
    if steps == {1}:
        return f"{first}:{last}"
    if len(steps) == 1 and len(delays) > 3:
        return f"{first}:{steps.pop()}:{last}"
    shown = delays if len(delays) <= 6 else [*delays[:4], "…", last]
    return ",".join(map(str, shown)) if last else ""


def _entry(feed: Feed) -> Entry:
    source = (0, feed.source) if feed.from_input else (feed.source + 1, 0)
    function = feed.weight.weight_fcn
    return Entry(source, _delays(feed.weight.delays), "" if function == "dotprod" else function)


def _block(model: Model, index: int) -> Block:
    layer, name = model.layers[index], model.layers[index].transfer.name
    if competes := name in ("compet", "softmax"):
        sample = layer.transfer.value(np.array([[0.0], [0.8], [1.5], [0.3]]))
    else:
        with np.errstate(all="ignore"):  # a user's own function may not take all of these
            sample = layer.transfer.value(np.linspace(-3, 3, 61)[np.newaxis])
    sides = layer.dimensions if len(layer.dimensions) > 1 else [layer.size or "?"]
    return Block(
        name=_short(layer.name) or f"Layer {index + 1}",
        size="×".join(map(str, sides)) + (" neuron" if layer.size == 1 else " neurons"),
        entries=tuple(map(_entry, model.feeds(index))),
        has_bias=index in model.biases,
        sign="×" if layer.net_input_fcn == "netprod" else "+",
        transfer=_short(name),
        sample=tuple(np.nan_to_num(sample, posinf=0, neginf=0).ravel().tolist()),
        competes=competes,
    )


def _names(ports: dict[int, Port], word: str, letter: str | None) -> dict[int, str]:
    """Their own names, or else ``word``, or in a time series ``letter``, numbered if need be."""
    names = {}
    for number, (key, port) in enumerate(ports.items(), 1):
        own, usual = _short(port.name), letter or word
        if len(ports) > 1:
            usual += f"{number}" if letter else f" {number}"
        names[key] = usual if own in ("", word, letter) else own
    return names


def diagram_of(model: Model) -> Diagram:
    in_time = bool(model.input_depth() or model.layer_depth() or model.feedback_inputs())
    now, ends = "(t)" * in_time, dict(sorted(model.outputs.items()))
    loops = {j: k for k, j in model.feedback_inputs().items()}
    ordinary = {j: port for j, port in enumerate(model.inputs) if j not in loops}
    outputs = _names(ends, "Output", "y" if in_time else None)
    inputs = _names(ordinary, "Input", "x" if in_time else None)
    inputs |= {j: outputs[k] for j, k in loops.items()}

    def output(k: int, size: int) -> Terminal:
        ahead = ends[k].feedback_delay
        name = outputs[k] + (f"(t{ahead:+d})" if ahead else now)
        return Terminal(name, str(size or "?"), k in loops.values())

    return Diagram(
        _short(model.name, 2 * _LONGEST),
        tuple(
            Terminal(inputs[j] + now, str(size or "?"), j in loops)
            for j, size in enumerate(model.input_sizes())
        ),
        tuple(_block(model, index) for index in range(len(model.layers))),
        tuple(((k + 1, 0), output(k, size)) for k, size in zip(ends, model.output_sizes())),
    )


def for_notebook(model: Model) -> str:
    """The diagram above the summary, as HTML."""
    picture = base64.b64encode(as_png(diagram_of(model))).decode()
    return (
        f'<img src="data:image/png;base64,{picture}" alt="The diagram of the network">'
        f"<pre>{html.escape(summary(model))}</pre>"
    )
