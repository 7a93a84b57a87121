"""Filling in a page's forms."""


def submit(visitor, button, **fields):
    form = visitor.page.locator("form").filter(has=visitor.page.get_by_role("button", name=button))
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    form.get_by_role("button").click()
