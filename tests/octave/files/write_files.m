% Run in GNU Octave, in this folder, to make the files beside it.
W = [1.5 -2 3000; 4 0.25 6]; n = 200; F = 'tansig';
save_header_format_string('# Created by Octave');
for format = {'v4', 'v6', 'v7', 'text', 'binary', 'hdf5'}
  save(['-' format{1}], [format{1} '.mat'], 'W', 'n', 'F');
end
