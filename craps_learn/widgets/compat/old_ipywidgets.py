"""What differs in ipywidgets 7, which Colab comes with."""

from typing import Any

import ipywidgets

from ...common.errors import CrapsError


def open_widgets() -> dict[str, Any]:
    """Where ipywidgets keeps every widget until it is closed, by id."""
    module = ipywidgets.widgets.widget
    kept: dict[str, Any] = (
        module._instances if hasattr(module, "_instances") else module.Widget.widgets
    )
    return kept


def require_for_pages() -> None:
    """Refuse ipywidgets 7, whose widgets can talk only to a Jupyter kernel."""
    if ipywidgets.__version__.startswith("7."):
        raise CrapsError(
            f"Pages need ipywidgets 8, and this Python has {ipywidgets.__version__}. "
            "Run: python -m pip install --upgrade ipywidgets"
        )


class ShownAsAnywidget:
    """Goes just before a widget's ipywidgets base class."""

    # ipywidgets 7 displays a widget by this, which passes over every `_repr_mimebundle_`.
    if hasattr(ipywidgets.Widget, "_ipython_display_"):
        _ipython_display_ = None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """anywidget's names the widget manager that Colab must use, which even a box needs."""
        from anywidget import AnyWidget

        return AnyWidget._repr_mimebundle_(self, **kwargs)  # type: ignore[arg-type]
