"""The function API of 1992-94, with one module for each family of networks.

The lecture's 14 functions are in:

    backprop              trainbp, trainbpm
    learning              deltalin, deltatan, deltalog, learnbp, learnbpm
    ..layers.transfer     tansig, logsig, purelin
    ..layers.starting     rands, nwtan, nwlog
    ..layers.performance  sumsqr

``trainer``, ``presenting``, ``arguments`` and ``parameters`` join the trainers to
``nntoolbox.training``.
"""
