"""Run MATLAB snippets in GNU Octave, and get their variables in the form of README.md."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

DUMP = r"""
function text = dumped(x)
  shape = strtrim(sprintf('%d ', size(x)));
  if iscell(x)
    text = sprintf('{"cell":"%s","items":[%s]}', shape, listed(x));
  elseif isstruct(x)
    text = sprintf('{"struct":"%s","fields":"%s","items":[%s]}', shape, ...
                   strjoin(fieldnames(x)', ' '), listed(struct2cell(x)));
  elseif is_function_handle(x)
    text = sprintf('{"handle":"%s"}', undo_string_escapes(func2str(x)));
  else
    text = sprintf('"%s %s:%s"', merge(iscomplex(x), 'complex', class(x)), shape, ...
                   strtrim(sprintf(' %.17g', real(double(full(x))))));
  end
end
function text = listed(items)
  text = strjoin(cellfun(@dumped, items(:)', 'UniformOutput', false), ',');
end
"""
DRIVER = r"""
for k__ = 0:%d
  clear -v -x k__; clear -g;
  try
    eval(sprintf('case%%d;', k__)); clear ans; v__ = struct();
    for n__ = who()'
      if isempty(regexp(n__{1}, '__$')), v__.(n__{1}) = eval(n__{1}); end
    end
    printf('\n@%%d %%s\n', k__, dumped(v__));
  catch
    printf('\n!%%d %%s\n', k__, strrep(lasterr, char(10), ' '));
  end
end
"""


def run_in_octave(codes):
    """For each snippet, a dict of its variables, or the message of the error that stopped it."""
    with tempfile.TemporaryDirectory() as folder:
        for number, code in enumerate(codes):
            script, *functions = re.split(r"^(?=function)", code, maxsplit=1, flags=re.MULTILINE)
            Path(folder, f"case{number}.m").write_text(f"1;\n{''.join(functions)}\n{script}")
        driver = f"1; warning('off', 'all');{DUMP}{DRIVER % (len(codes) - 1)}"
        Path(folder, "driver.m").write_text(driver)
        command = ["octave-cli", "--traditional", "--quiet", "--norc", "driver.m"]
        done = subprocess.run(
            command, cwd=folder, input="", capture_output=True, text=True, errors="replace"
        )
    results = {}
    for mark, number, text in re.findall(r"^([@!])(\d+) (.*)", done.stdout, re.MULTILINE):
        if mark == "@":
            variables = json.loads(text)
            text = dict(zip(variables["fields"].split(), variables["items"]))
        results[int(number)] = text
    if len(results) < len(codes):
        raise RuntimeError(f"Octave stopped at: {codes[len(results)]}\n{done.stderr}")
    return [results[number] for number in range(len(codes))]
