"""Pictures as data. docs/pictures.md says where they may differ from MATLAB's."""
