"""The main job outside plain JupyterLab."""

import json

import pytest
from browser.lab import MAIN_JOB, Notebook, Server, check_main_job, free_port, until


class Notebook7(Server):
    def command(self):
        return [
            "notebook",
            *super().command()[1:],
            "--JupyterNotebookApp.expose_app_in_browser=True",
        ]

    def open(self, page, name):
        notebook = Notebook(page, self, name, f"{self.url}/notebooks/{name}?token={self.token}")
        notebook.wait_for_kernel()
        notebook.run(None, 0)
        return notebook


class Voila(Server):
    def command(self):
        return [
            "voila",
            "--no-browser",
            "--Voila.ip=127.0.0.1",
            f"--port={self.port}",
            f"--token={self.token}",
        ]

    def open(self, page, name):
        return Notebook(page, self, name, f"{self.url}/voila/render/{name}?token={self.token}")


class Hub(Server):
    def command(self):
        kept = ["PATH", "VIRTUAL_ENV", *(name for name in self.environment if "JUPYTER" in name)]
        settings = {
            "JupyterHub": {
                "bind_url": self.url,
                "hub_bind_url": f"http://127.0.0.1:{free_port()}",
                "authenticator_class": "dummy",
                "spawner_class": "simple",
            },
            "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{free_port()}"},
            "DummyAuthenticator": {"password": self.token, "allow_all": True},
            "SimpleLocalProcessSpawner": {"home_dir_template": str(self.folder)},
            "Spawner": {
                "args": [a for a in super().command() if "LabApp" in a or "root" in a]
                + ["--LabApp.expose_app_in_browser=True"],
                "env_keep": kept,
            },
        }
        (self.folder / "hub.json").write_text(json.dumps(settings))
        return ["jupyterhub", "--config=hub.json"]

    def open(self, page, name):
        until(lambda: "JupyterHub is now running" in self.log.read_text(), 60)
        notebook = Notebook(
            page, self, name, f"{self.url}/hub/login?next=/hub/user-redirect/lab/tree/{name}"
        )
        page.get_by_label("Username").fill("student")
        page.get_by_label("Password").fill(self.token)
        page.get_by_role("button", name="Sign in").click()
        notebook.wait_for_kernel()
        notebook.run(None, 0)
        return notebook


@pytest.mark.parametrize("host", [Notebook7, Voila, Hub])
def test_the_main_job(browser, tmp_path, host):
    server = host(tmp_path)
    try:
        with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
            check_main_job(server.open(context.new_page(), server.write(MAIN_JOB)))
    finally:
        server.stop()
