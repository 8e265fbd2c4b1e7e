"""Pictures as data. docs/reference/files.md says where they may differ from MATLAB's."""
