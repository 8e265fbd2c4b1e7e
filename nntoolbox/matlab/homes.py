"""Where each name is defined. Written by scripts/generate.py."""

# fmt: off

BUILT_IN = {  # by MATLAB name, but for those of the catalogue
    ".builtins.algebra.factorizations": """chol eig lu null orth qr svd""",
    ".builtins.algebra.matrices": """cond cross det dot expm inv linsolve norm pinv rank rcond rref
        sqrtm trace vecnorm""",
    ".builtins.algebra.polynomials": """deconv detrend poly polyder polyfit polyint polyval
        roots""",
    ".builtins.algebra.signals": """conv conv2 filter filter2 gradient interp1 interp2 movmean pchip
        smooth spline xcorr""",
    ".builtins.arrays.counting": """accumarray confusionmat histc sparse""",
    ".builtins.arrays.making": """blkdiag diag eye kron linspace logspace magic meshgrid ndgrid ones
        toeplitz tril triu zeros""",
    ".builtins.arrays.patterned": """hankel hilb peaks vander""",
    ".builtins.arrays.rearranging": """circshift flip flipdim fliplr flipud permute repelem repmat
        reshape rot90 squeeze""",
    ".builtins.arrays.reductions": """all any cummax cummin cumprod cumsum diff max min nanmax
        nanmin prod sum trapz""",
    ".builtins.arrays.sets": """intersect ismember setdiff setxor union unique""",
    ".builtins.arrays.sizes": """find ind2sub iscolumn isempty ismatrix isrow isscalar isvector
        length ndims nnz nonzeros numel sub2ind""",
    ".builtins.arrays.sorting": """issorted sort sortrows""",
    ".builtins.console.diary": """diary""",
    ".builtins.console.echo": """disp display format""",
    ".builtins.console.keyboard": """drawnow input menu pause shg waitforbuttonpress""",
    ".builtins.console.timing": """clock cputime date datenum datestr etime now tic toc""",
    ".builtins.containers.cells": """cell cell2mat cellstr deal mat2cell num2cell""",
    ".builtins.containers.classes": """class isa iscell iscellstr ischar isequal isequaln
        isequalwithequalnans isfloat isinteger islogical isnumeric isreal isstr isstruct""",
    ".builtins.containers.mapping": """arrayfun cellfun structfun""",
    ".builtins.containers.structs": """cell2struct fieldnames getfield isfield orderfields rmfield
        setfield struct struct2cell""",
    ".builtins.elements.elementwise": """and atan2 cart2pol hypot mod not nthroot or pol2cart rem
        round xor""",
    ".builtins.elements.integers": """bi2de bitand bitget bitor bitset bitshift bitxor de2bi gcd
        isprime lcm nchoosek perms primes""",
    ".builtins.elements.ufuncs": """abs acos acosd acosh asin asind asinh atan atand atanh ceil conj
        cos cosd cosh cot coth csc csch deg2rad erf erfc erfinv exp expm1 factorial finite fix floor
        full gamma gammaln humps imag isfinite isinf isnan log log10 log1p log2 nextpow2 pow2
        rad2deg real sec sech sign sin sinc sind sinh sqrt tan tand tanh""",
    ".builtins.errors.catching": """getreport lasterr lasterror mexception rethrow throw""",
    ".builtins.errors.messages": """assert error nargchk warning""",
    ".builtins.io.datafiles": """csvread csvwrite dlmread dlmwrite readmatrix xlsread xlswrite""",
    ".builtins.io.fileio": """fclose feof fgetl fgets fopen fprintf frewind""",
    ".builtins.io.folders": """dir fileparts fileread filesep fullfile isdir isfile isfolder mkdir
        pwd""",
    ".builtins.io.importing": """importdata""",
    ".builtins.io.scanning": """fscanf sscanf textread textscan""",
    ".builtins.stats.averages": """kurtosis mad mean median mode nanmean nanmedian nanstd nansum
        nanvar prctile quantile range rms skewness std sumsq var zscore""",
    ".builtins.stats.clusters": """kmeans mvnrnd nngenc""",
    ".builtins.stats.correlation": """corr corrcoef cov pdist pdist2 squareform""",
    ".builtins.stats.distributions": """normcdf norminv normpdf""",
    ".builtins.stats.normalizing": """normalize rescale""",
    ".builtins.stats.random": """crossvalind normrnd randi randint randperm randsample unidrnd
        unifrnd""",
    ".builtins.text.formatting": """base2dec bin2dec dec2base dec2bin dec2hex hex2dec int2str
        mat2str num2str sprintf""",
    ".builtins.text.patterns": """regexp regexpi regexprep""",
    ".builtins.text.searching": """contains endswith findstr startswith strcmp strcmpi strfind
        strmatch strncmp strncmpi strrep""",
    ".builtins.text.strings": """blanks char deblank isletter isspace isstrprop lower newline setstr
        str2mat strcat strjoin strsplit strtok strtrim strvcat upper""",
    ".builtins.text.typed": """str2double str2num""",
    ".builtins.toolbox.internals": """alabel nncopy nncpy nncpyd nncpyi nndef nnfmc nnmaxr nnminr
        nnsumr plotmap tbp1 tbp2 tbp3 tbpx1 tbpx2 tbpx3 tlm1 tlm2 tlm3""",
    ".graphics.axes": """axes axis box cla daspect gca grid hold ishold subplot view xlim xtickangle
        xticklabels xticks ylim yticklabels yticks zlim""",
    ".graphics.charts": """area bar bar3 barh fill hist histogram patch pie""",
    ".graphics.colours": """autumn bone caxis clim colorbar colormap cool copper gray hot hsv jet
        lines parula pink spring summer winter""",
    ".graphics.guides": """rectangle xline yline""",
    ".graphics.labels": """gtext legend sgtitle suptitle text title xlabel ylabel zlabel""",
    ".graphics.letters": """plotchar""",
    ".graphics.lines": """comet errorbar ezplot fplot line loglog plot plot3 plotyy polar polarplot
        semilogx semilogy stairs stem stem3""",
    ".graphics.points": """gscatter quiver scatter scatter3""",
    ".graphics.properties": """set""",
    ".graphics.reading": """findobj get isgraphics ishandle ishghandle""",
    ".graphics.saving": """print saveas savefig""",
    ".graphics.surfaces": """camlight clabel contour contour3 contourf imagesc lighting mesh meshc
        meshz pcolor surf surfc waterfall""",
    ".graphics.windows": """clf clg close delete figure gcf ginput waitbar web""",
    ".language.calls": """feval func2str str2func""",
    ".language.joining": """cat horzcat vertcat""",
    ".language.operators": """bsxfun eq ge gt le lt minus mldivide mpower mrdivide mtimes ne plus
        power rdivide times transpose""",
    ".language.search": """addpath genpath rmpath""",
    ".language.values": """double logical""",
    ".language.workspace": """load""",
}
OTHERS = {  # what else the package exports
    "..core.containers": """Handle Struct Unset unset""",
    "..files.sheets.reading": """xlsread""",
    "..layers.starting": """minmax""",
    "..objects.functions.performance": """mse""",
    ".builtins.algebra.factorizations": """abs_eig""",
    ".builtins.arrays.making": """filled""",
    ".builtins.console.echo": """answers""",
    ".builtins.containers.classes": """class_""",
    ".builtins.elements.elementwise": """and_ not_ or_""",
    ".builtins.errors.catching": """caught""",
    ".builtins.errors.messages": """assert_""",
    ".builtins.stats.averages": """range_""",
    ".builtins.text.searching": """endsWith startsWith""",
    ".graphics.saving": """print_figure""",
    ".graphics.windows": """delete_drawn""",
    ".language.access": """content contents field fields member peek put put_each record remove""",
    ".language.assigning": """assign grown""",
    ".language.calls": """given optional_arguments outputs""",
    ".language.control": """Return columns either holds matches span through unsupported""",
    ".language.globals": """clear_all clear_functions clear_globals declare_global persistent shared
        unlink_globals use_globals""",
    ".language.indexing": """delete index""",
    ".language.joining": """cells""",
    ".language.own": """OwnFunctions""",
    ".language.search": """OnPath exist_file is_on_path""",
    ".language.sharing": """lazy_copy unshared""",
    ".language.subscripts": """among at between last""",
    ".language.training": """draws_training like_matlab""",
    ".language.values": """column copy has_value item matrix needed operand row""",
    ".language.workspace": """Workspace existing load_into load_matrix load_value load_variables""",
}
DRAW_IF_ASKED = """newrb solverb tbp1 tbp2 tbp3 tbpx1 tbpx2 tbpx3 tlm1 tlm2 tlm3 train train_online
        trainbp trainbpa trainbpm trainbpx trainc trainelm trainlm trainlvq trainp trainpn trainsm
        trainwh"""
