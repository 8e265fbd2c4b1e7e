"""What a network prints."""

from collections.abc import Iterator

from ...core.containers import Value
from ...core.speech import item
from ..model import Model
from ..parameters import function_of


def _shown(setting: Value) -> str:
    """Most settings are checked only by ``train``, so they can hold anything."""
    return f"{setting:g}" if isinstance(setting, (int, float)) else str(setting)


def _heading(model: Model) -> str:
    sizes = [layer.size for layer in model.layers]
    if model.inputs:
        sizes.insert(0, sum(model.input_sizes()) * all(model.input_sizes()))
    transfers = ", ".join(layer.transfer.name for layer in model.layers)
    total = sum(weight.value.size for weight in model.weights())
    state = f"{total} weights and biases" if model.is_configured() else "not yet configured"
    shape = "-".join(str(size or "?") for size in sizes)
    return f"Network {shape} ({transfers}), release {model.release_number}, {state}"


def _structure(model: Model) -> Iterator[str]:
    """What sets it apart from layers of plain products."""
    for layer in model.layers:
        if layer.distance_fcn:
            sides = "x".join(map(str, layer.dimensions or [layer.size]))
            yield f"map: {sides}, {layer.topology_fcn}, {layer.distance_fcn}"
    for k, port in sorted(model.outputs.items()):
        if port.feedback_mode != "none":
            through = (
                "" if port.feedback_input is None else f", as {item('inputs', port.feedback_input)}"
            )
            yield f"{item('outputs', k)}: {port.feedback_mode} feedback{through}"
    for name, weights in [("IW", model.input_weights), ("LW", model.layer_weights)]:
        for (i, j), weight in sorted(weights.items()):
            notes = [] if weight.weight_fcn == "dotprod" else [weight.weight_fcn]
            if weight.delays != (0,):
                notes.append(f"delays {list(weight.delays)}")
            if notes:
                yield f"{item(name, i, j)}: {', '.join(notes)}"


def _learning(model: Model) -> Iterator[str]:
    if not (trainer := function_of(model.training)):
        return
    measure, fields = function_of(model.performance), vars(model.training)
    epochs = fields.get("epochs", "unknown")
    line = f"training: {trainer}{measure and f' on {measure}'}, epochs {_shown(epochs)}"
    yield f"{line}, goal {_shown(fields['goal'])}" if measure and "goal" in fields else line
    if "min_grad" not in fields:  # the trainer applies each weight's own rule
        rules = [
            f"{name} (lr {vars(w.learning)['lr']})" if "lr" in vars(w.learning) else name
            for w in model.weights()
            if w.learns and (name := function_of(w.learning))
        ]
        yield f"learning: {', '.join(dict.fromkeys(rules)) or 'none'}"


def _data(model: Model) -> Iterator[str]:
    for role, ports in [("inputs", model.inputs), ("outputs", list(model.outputs.values()))]:
        if names := dict.fromkeys(function_of(step) for port in ports for step in port.processes):
            yield f"{role}: {', '.join(names)}"
    if divider := function_of(model.division):
        ratios = [_shown(v) for name, v in vars(model.division).items() if name.endswith("Ratio")]
        yield f"division: {divider} {'/'.join(ratios)}".rstrip()


def summary(model: Model) -> str:
    return "\n  ".join([_heading(model), *_structure(model), *_learning(model), *_data(model)])
