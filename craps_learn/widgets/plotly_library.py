"""The installed plotly's own JavaScript, sent once for all the charts on a page."""

import gzip
from functools import cache
from importlib.resources import files

import anywidget
import traitlets


class PlotlyLibrary(anywidget.AnyWidget):
    """Never displayed. It is a widget so that a reloaded or exported page still has it."""

    _esm = "export default { render() {} };\n"
    _gzipped = traitlets.Bytes().tag(sync=True)


_shared: PlotlyLibrary | None = None


def shared_library() -> PlotlyLibrary:
    """The kernel's one library, made afresh if somebody has closed it."""
    global _shared
    if _shared is None or _shared.comm is None:
        _shared = PlotlyLibrary(_gzipped=gzipped_source())
    return _shared


@cache
def gzipped_source() -> bytes:
    """plotly.min.js, at the quickest compression, which already saves two thirds."""
    source = files("plotly").joinpath("package_data").joinpath("plotly.min.js").read_bytes()
    return gzip.compress(source, compresslevel=1, mtime=0)


def plotly_version() -> str:
    """Tells one plotly from another, where two kernels share a page."""
    import plotly

    return str(plotly.__version__)
