"""Find a Chromium-family browser on this machine, using only the standard library."""

import os
import shutil
from pathlib import Path

SETTING = "CRAPS_LEARN_CHROMIUM"

_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_APPS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def find_chromium() -> str | None:
    """The browser named by the setting, else one on PATH, else one in a usual place."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"{SETTING} is set to {chosen}, which is not a program.")
    for candidate in (*_COMMANDS, *_usual_places()):
        if found := shutil.which(candidate):
            return found
    return None


def _usual_places() -> list[str]:
    mac = [
        Path(root, f"{app}.app/Contents/MacOS/{app}").expanduser()
        for root in ("/Applications", "~/Applications")
        for app in _MAC_APPS
    ]
    windows = [
        Path(os.environ[root], app)
        for root in _WINDOWS_ROOTS
        if root in os.environ
        for app in _WINDOWS_APPS
    ]
    return [str(place) for place in (*mac, *windows)]
