"""Why a name cannot be ported, and what to do instead."""

from ...files.originals import is_toolbox_data
from ..spelling import guess
from .absent import why_absent
from .context import Context

_REASONS = {
    "it runs computed text as code. For numbered variables, use a cell: W{k}": "eval evalc",
    "it reaches into another workspace. Pass the value, or use global": "evalin assignin",
    "its text must be written out. Use an anonymous function, as in f = @(x) x.^2": "inline",
    "it takes only a script's name in quotes; name another folder in addpath": "run",
    "a script runs in its own folder. Use addpath, or a path to the file": "cd chdir",
    "all numbers are doubles; leave it out. Integers also round and saturate: use round, min "
    "and max": "single int8 int16 int32 int64 uint8 uint16 uint32 uint64",
    "complex numbers are out of scope; keep real and imaginary parts apart": "complex fft ifft",
    "images are out of scope. Save the pixels as a MAT-file or text, and load that": "imread "
    "imshow imwrite imresize imcrop imnoise im2bw im2double imbinarize rgb2gray edge",
    "tables are out of scope. Read the numbers with readmatrix or xlsread": "table readtable "
    "writetable table2array array2table",
    "string arrays are out of scope. Use single quotes, num2str and cells": "string strings",
    "windows with controls are out of scope. Set the values in the script": "uicontrol uimenu "
    "uigetfile uiputfile inputdlg questdlg guidata nntool nftool nprtool",
    "toolbox 1.0's maps are not known well enough. Use nbgrid and trainsm": "neighb1d neighb2d "
    "trainfm",
    "Simulink is out of scope; sim(net, P) runs the network": "gensim",
    "it changes the computer and not the numbers; do it outside the script": "rmdir "
    "movefile copyfile system dos unix urlread",
}
UNSUPPORTED = {name: reason for reason, names in _REASONS.items() for name in names.split()}


def why_unknown(context: Context, name: str, has_args: bool) -> str:
    if context.linker.has_file(name):
        if len(context.linker.definitions(name)) > 1 or context.linker.needed_on_path(name):
            return (
                f"{name}.m is a script that only addpath can lead to, which must then come first "
                "in the main script, with its folder written out"
            )
        return f"{name}.m is a script, so it takes no arguments and gives no results"
    if name not in context.facts.survey.assigned and (file := context.linker.in_another_case(name)):
        return (
            f"{name} may mean {file}, or another function of that name; spell it as the file does"
        )
    if name in context.facts.survey.assigned:
        also = " (complex numbers are not supported)" if name in ("i", "j") else ""
        return f"{name} is used before it has a value{also}"
    if name.lower() in UNSUPPORTED:
        return f"{name} is not supported: {UNSUPPORTED[name.lower()]}"
    if name in ("nargin", "nargout") and not context.function:
        return f"{name} has a value only inside a function"
    if name in ("i", "j"):
        return f"{name} has no value, and complex numbers are not supported"
    variables = {*context.facts.survey.assigned, *context.facts.loads.variables}
    variables.update(context.function.parameters if context.function else [])
    if (reason := why_absent(name)) and name.lower() not in map(str.lower, variables):
        if context.facts.loads.whole and not (has_args or is_toolbox_data(name)):
            return f"no file that is loaded holds {name}. If the function is meant, {reason}"
        return f"{name} is not supported: {reason}"
    kind = "function" if has_args else "function or variable"
    loaded = ", no file that is loaded holds it" if context.facts.loads.whole else ""
    missing = f"it is not built in{loaded}, and there is no {name}.m beside this file"
    if near := guess(name, variables):
        return f"unknown {kind} {name}. {near} Otherwise {missing} or in a folder of addpath"
    return f"unknown {kind} {name}: {missing}. Put it there, or name its folder in addpath"
