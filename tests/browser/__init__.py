"""A package, so that its one JupyterLab closes before other tests start their own."""
