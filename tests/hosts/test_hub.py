"""Two users on a real JupyterHub, who share one data folder and join one live class."""

import json
import os
import secrets
import shutil
import subprocess
from contextlib import closing, suppress
from urllib.request import ProxyHandler, Request, build_opener

import pytest
import websocket

from lab_server import free_port, private_environment
from live_class import in_this_process, until

pytestmark = pytest.mark.slow

CONFIG = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "null"
c.Authenticator.allowed_users = {{"ann", "bob"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.ip = "127.0.0.1"
c.Spawner.args = ["--allow-root"]
c.Spawner.env_keep = ["PATH", "PYTHONPATH", "CRAPS_LEARN_HOME"]
c.Spawner.http_timeout = c.Spawner.start_timeout = 180
c.JupyterHub.services = [{{"name": "test", "api_token": {token!r}}}]
c.JupyterHub.load_roles = [
    {{"name": "test", "scopes": ["admin:servers", "access:servers"], "services": ["test"]}}
]
"""
JOINING = """
import craps_learn as cl
me = cl.start(4)
me.predict("guess the wins", {guess!r})
top = me._controller
top.do(top.header, "class address", {address!r})
top.do(top.header, "join class")
"""


class Hub:
    def __init__(self, port, token):
        self.address, self.headers = f"127.0.0.1:{port}", {"Authorization": f"token {token}"}

    def api(self, path, method="GET"):
        """None while it is not there."""
        request = Request(f"http://{self.address}/{path}", headers=self.headers, method=method)
        with suppress(OSError, ValueError), build_opener(ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "true")

    def run(self, user, kernel, code):
        """Run a cell, which must not fail."""
        address = f"ws://{self.address}/user/{user}/api/kernels/{kernel}/channels"
        options = {"header": self.headers, "timeout": 180, "http_no_proxy": ["*"]}
        with closing(websocket.create_connection(address, **options)) as line:
            id = secrets.token_hex(8)
            header = {"msg_id": id, "msg_type": "execute_request", "session": id, "version": "5.3"}
            cell = {"header": header, "content": {"code": code, "silent": False}}
            line.send(json.dumps(cell | {"parent_header": {}, "metadata": {}, "channel": "shell"}))
            while (reply := json.loads(line.recv()))["msg_type"] != "execute_reply":
                pass
        assert reply["content"]["status"] == "ok", reply["content"]


@pytest.fixture
def hub(hosts, tmp_path):
    path = os.pathsep.join([str(hosts.parent), os.environ["PATH"]])
    assert shutil.which("configurable-http-proxy", path=path)
    ports, token = [free_port() for _ in range(3)], secrets.token_hex(16)
    config = CONFIG.format(ports=ports, token=token, homes=str(tmp_path / "{username}"))
    (tmp_path / "jupyterhub_config.py").write_text(config)
    env = private_environment(tmp_path) | {"PATH": path}
    with subprocess.Popen([hosts, "-m", "jupyterhub"], cwd=tmp_path, env=env) as process:
        try:
            made = Hub(ports[0], token)
            until(lambda: made.api("hub/api/") or process.poll() is not None)
            assert process.poll() is None
            yield made
        finally:
            process.terminate()


def test_two_hub_users_keep_their_own_work_and_reach_the_board(hub, tmp_path):
    guesses = {"ann": "45%", "bob": "55%"}
    with in_this_process(tmp_path / "class") as served:
        for user in guesses:
            assert hub.api(f"hub/api/users/{user}/server", "POST")
        for user, guess in guesses.items():
            until(lambda user=user: hub.api(f"user/{user}/api/status"), 180)
            kernel = hub.api(f"user/{user}/api/kernels", "POST")["id"]
            hub.run(user, kernel, JOINING.format(guess=guess, address=served.students))
        until(lambda: len(served.school.live.marking().scripts) == 2)
        scripts = served.school.live.marking().scripts
        assert {each.handed.name: each.marks["guess the wins"].said for each in scripts} == guesses
