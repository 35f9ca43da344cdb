"""What the server gives, and to whom, and the commands that start it."""

import asyncio
import gzip
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from craps_learn import cli
from craps_learn.pages import serving as commands
from page_server import serving


def get(address, path, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


@pytest.fixture(scope="module")
def address():
    with serving({"index.html": "Hello"}.get, lambda page: None) as running:
        yield running


def test_a_bundle_is_compressed_and_kept_and_nothing_else_is_served(address):
    _, headers, body = get(address, "/static/page.js?v=1", **{"Accept-Encoding": "gzip"})
    assert "immutable" in headers["Cache-Control"]
    assert gzip.decompress(body) == get(address, "/static/page.js")[2]
    assert [get(address, path)[0] for path in ("/", "/no.html", "/static/../cli.py")] == [
        200,
        404,
        404,
    ]


def test_it_answers_only_to_this_computers_names(address):
    assert get(address, "/", Host="localhost:1")[0] == 200
    assert get(address, "/", Host="localhost.example.org")[0] == 404


def test_only_its_own_pages_may_open_the_socket(address):
    async def connect(origin):
        request = HTTPRequest(f"{address.replace('http', 'ws')}socket", headers={"Origin": origin})
        (await websocket_connect(request)).close()

    asyncio.run(connect(address.rstrip("/")))
    with pytest.raises(HTTPClientError, match="403"):
        asyncio.run(connect("http://example.org"))


@pytest.mark.parametrize("words", ["play --port 9 --no-browser", "--port 9 --no-browser play"])
def test_the_options_go_before_or_after_the_command(words, monkeypatch):
    served = []
    monkeypatch.setattr(
        commands, "serve_pages", lambda _, *page, **how: served.append((*page, how))
    )
    cli.main(words.split())
    cli.main(["pages"])
    assert served == [
        ("free-play.html", {"port": 9, "browser": False}),
        ("", {"port": None, "browser": True}),
    ]


def test_a_busy_port_is_refused(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["pages", f"--port={taken.getsockname()[1]}"]) == 1
    assert capsys.readouterr().err.endswith("Try another --port, or leave it out.\n")


@pytest.mark.parametrize("command", [["pages"], ["class", "period 3"]])
def test_ipywidgets_7_is_refused_with_the_cure(command, capsys, monkeypatch):
    monkeypatch.setattr("ipywidgets.__version__", "7.7.1")
    assert cli.main([*command, "--no-browser"]) == 1
    assert "has 7.7.1. Run: python -m pip install --upgrade ipywidgets" in capsys.readouterr().err


def test_play_prints_an_address_that_has_the_table():
    command = [sys.executable, "-m", "craps_learn", "play", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line.strip() for line in server.stdout if "http" in line)
            assert b'"module":"table"' in get(address, urlsplit(address).path)[2]
        finally:
            server.terminate()
