"""A view with sliders in Notebook 7, Voilà and JupyterHub.

Each host's `open` opens the named notebook in a page, with its first cell run.
"""

import json

import pytest
from browser.lab import MAIN_JOB, Notebook, Server, check_main_job, free_port, wait_until


class Notebook7(Server):
    """A server of Jupyter Notebook 7."""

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
    """A Voilà server, which runs a notebook's cells as it is opened."""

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
    """A JupyterHub with a dummy login, which spawns JupyterLab as a local process."""

    def command(self):
        jupyter_variables = [name for name in self.environment if "JUPYTER" in name]
        lab_options = [
            option for option in super().command() if "LabApp" in option or "root" in option
        ]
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
                "args": [*lab_options, "--LabApp.expose_app_in_browser=True"],
                "env_keep": ["PATH", "VIRTUAL_ENV", *jupyter_variables],
            },
        }
        (self.folder / "hub.json").write_text(json.dumps(settings))
        return ["jupyterhub", "--config=hub.json"]

    def open(self, page, name):
        wait_until(lambda: "JupyterHub is now running" in self.log.read_text(), 60)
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
def test_a_model_shows_and_follows_a_drag_and_a_slider(browser, tmp_path, host):
    server = host(tmp_path)
    try:
        with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
            check_main_job(server.open(context.new_page(), server.write(MAIN_JOB)))
    finally:
        server.stop()
