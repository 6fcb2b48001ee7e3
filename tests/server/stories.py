"""Drafts for the server's tests, and what the engine makes of them."""

from nutgraf import Analysis, Format, Settings

SENTENCES = (
    "A flood killed 12 people in the town of Wexmoor on Tuesday after the Tarn River burst its "
    "banks, police said.",
    "Rescue crews moved about 300 residents to a school on higher ground during the night.",
    "The water destroyed the Marlow Street bridge, which had carried the only road to the "
    "hospital.",
    "Mayor Ines Calloway said repairs would cost $9 million and take at least eight months.",
    "Forecasters expect more heavy rain across the valley before the weekend.",
    "Volunteers filled sandbags outside the library until well after midnight.",
    "The regional railway suspended all trains between Wexmoor and the coast.",
    "Farmers north of the town lost most of their barley crop.",
    "Engineers will inspect the Holloway dam on Friday.",
    "Insurers have opened an emergency office in the market square.",
    "Schools in the district will stay closed for two weeks.",
    "The last serious flood in the valley came in 1987.",
)
HEADLINE = "# Flood strikes Wexmoor\n\n"
BODY = "\n\n".join(SENTENCES) + "\n"
STORY = HEADLINE + BODY

TOLL = "Flood killed 12 people in Wexmoor on Tuesday, police said"
BRIDGE = "The water destroyed the Marlow Street bridge"

# Characters of two, three and four bytes, and those that only Python takes for line ends.
AWKWARD = (
    "# Flood strikes Wexmoor 🌊\r\n\r\n"
    "The café 🌧️ by the river\u2028flooded at dawn, its owner Zoë Hartnell said. "
    "“Everything 😢 is gone,” she told neighbors on Tuesday.\r\n\r\n"
    "<!-- desk \x85 note \x0c -->\r\n\r\n" + BODY.replace("\n", "\r\n")
)

FRENCH = (
    "Une inondation a tué douze personnes dans la ville de Valcombe mardi, selon la police. "
    "Les secours ont évacué environ trois cents habitants vers une école pendant la nuit. "
    "Le maire a déclaré que les réparations coûteraient neuf millions et dureraient huit mois.\n\n"
) * 4


def with_block(*bullets, body=BODY):
    items = "".join(f"- {bullet}\n" for bullet in bullets)
    return f"{HEADLINE}<!-- highlights -->\n{items}<!-- /highlights -->\n\n{body}"


def analysed(text, format=Format.MARKDOWN, **settings):
    return Analysis(text, format=format, settings=Settings(**{"model": "lead", **settings}))


def sources_of(text, format=Format.MARKDOWN, **settings):
    sources = analysed(text, format, **settings).sources
    return [text[source.sentence.start : source.sentence.end] for source in sources]


def bullets_in(text, format=Format.MARKDOWN, **settings):
    block = analysed(text, format, **settings).draft.block
    return [bullet.text for bullet in block.bullets] if block else []


def suggested(text, **settings):
    return [bullet.text for bullet in analysed(text, **settings).suggestion.bullets]
