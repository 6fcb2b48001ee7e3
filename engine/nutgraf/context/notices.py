"""A publisher's words to its readers, about itself or about the page."""

import re

_REQUEST = re.compile(
    r"(?:Also, )?(?:Please|Thanks? (?:you )?for|Let us know|(?:Tell|Contact|E-?mail|Write to) us"
    r"|[Ff]eel free to|Sign [Uu]p|Click|Join the conversation|Send (?:us|a tip|tips|letters|your)"
    r"|(?:Get|View|Visit) .{0,50}?\b(?:news|newsletters?|stories|articles|alerts|access|updates)"
    r"|You (?:may|can) opt|You agree to|We (?:welcome|want|value|['’]re looking for) your)\b"
)
_ABOUT_ITSELF = re.compile(
    r"(?:[A-Z][\w.'’-]* ){1,6}(?:\(\w+\) )?is (?:"
    r"an? (?:[\w-]+,? ){0,2}?(?:non-?profit|not-for-profit|independent|nonpartisan|reader-\w+)"
    r",? (?:[\w-]+,? ){0,3}?(?:newsroom|news \w+|journalism|publication)"
    r"|(?:created|produced|written) by (?:\w+ ){0,4}?(?:journalists|editors|staff)"
    r"|an? (?:\w+ )?(?:column|newsletter) (?:by|from|that))"
    r"|This (?:story|article|post|report|interview|conversation|transcript|site|page) "
    r"(?:has been|was|will be|is) (?:\w+ly )?(?:updated|edited|condensed|produced|republished"
    r"|protected|supported|funded)"
    r"|Our (?:\w+ ){0,2}?(?:journalism|reporting|newsroom|coverage|work) (?:is|depends|relies) "
    r"(?:on|supported|funded|made possible)"
)
_ABOUT_THE_PAGE = re.compile(
    r" (?:your (?:inbox|spam folder|subscription|feedback)|unsubscribe (?:at|from)"
    r"|our (?:newsletters?|journalism)|this page\b|rush transcript|edited transcript of our"
    r"|registered trademark of|permission is prohibited|editorially independent"
    r"|may not be in its final form|[\w.]+@\w+\.[a-z]{2})"
)


def is_notice(text: str) -> bool:
    """A plea or thanks in quotation marks is somebody's in the story."""
    if text.count('"') % 2 or text.count("“") != text.count("”"):
        return False
    return bool(_REQUEST.match(text) or _ABOUT_ITSELF.match(text) or _ABOUT_THE_PAGE.search(text))
