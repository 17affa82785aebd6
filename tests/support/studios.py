"""A running studio, and a maker's hand on it."""

from playwright.sync_api import expect

from tests.support.servers import Server

_PATIENCE_MS = 120_000


class Studio(Server):
    """One `puzzlewright studio`."""

    def __init__(self, *flags, port=0):
        super().__init__("studio", "--no-open", "--port", port, *flags)
        self.http.base_url = self.http.base_url.join("/")


class Maker:
    """Someone at the studio. `page` is Playwright's, and `hand` the one that `visit` gives."""

    def __init__(self, hand, folder):
        self.hand, self.page, self.folder = hand, hand.page, folder
        self.page.set_default_timeout(_PATIENCE_MS)

    def start(self, title):
        """From the first screen, choose what to make."""
        self.page.locator(".maker", has_text=title).click()
        return self.previewed()

    def previewed(self):
        """Wait until the preview has caught up with the form."""
        self.page.locator(".stage:not([aria-busy])").wait_for()
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def field(self, label):
        """The one in view that has this label."""
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def fill(self, label, value):
        self.field(label).fill(str(value))
        return self.previewed()

    def choose(self, label):
        self.page.get_by_role("radio", name=label, exact=True).check()
        return self.previewed()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).filter(visible=True).first.click()

    def give(self, button, *files):
        """Press a button that asks for files."""
        with self.page.expect_file_chooser() as asked:
            self.press(button)
        asked.value.set_files(files)

    def download(self, button="Download"):
        """The path of the file that a button gives."""
        with self.page.expect_download() as started:
            self.press(button)
        started.value.save_as(path := self.folder / started.value.suggested_filename)
        return path

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible(timeout=_PATIENCE_MS)

    def mistake_at(self, label):
        """What is said beside a field."""
        return self.field(label).locator("xpath=../p[@class='mistake']").text_content()
