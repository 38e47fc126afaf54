"""The progress bar that shows while a file loads."""


def test_a_slow_load_shows_a_bar_and_takes_it_away(notebook):
    notebook.start(
        """
        import pathlib
        from unittest import mock
        from vwnotebook.formats.obj import builder

        def read_slowly(context):
            for i in range(1, 600):
                if not pathlib.Path("bar").exists():
                    time.sleep(0.05)
                    context.report_progress(i / 600)
            return vw.Scene(ball())

        with mock.patch.object(builder, "read", read_slowly):
            display(vw.show("slow.obj"))
        """
    )
    notebook.page.locator(".jp-OutputArea progress").wait_for()
    (notebook.server.folder / "bar").touch()
    notebook.finish()
    assert notebook.page.locator(".jp-OutputArea progress").count() == 0
