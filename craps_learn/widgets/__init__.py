"""The notebook widgets. Only this folder imports anywidget, ipywidgets or traitlets."""
