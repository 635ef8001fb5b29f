"""Brings each catalogue up to date with the source.

Lists the messages that still need translating, and exits with 1 if there are any.
"""

import argparse
import io
import sys
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

import game
from game.ui.i18n import LANGUAGES, LOCALES

SOURCE = Path(game.__file__).parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]
# The other headers name dates and people, which the history already records.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


def extracted(source: Path = SOURCE) -> Catalog:
    """Every message in the source, file by file."""
    template = Catalog()
    for _, _, id, _, context in extract_from_dir(source, keywords=DEFAULT_KEYWORDS):
        template.add(id, context=context)
    return template


def load(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem)
    with path.open("rb") as file:
        return read_po(file, path.stem, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's id or translation as one string for each plural form."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def missing(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))]


def merged(template: Catalog, old: Catalog) -> Catalog:
    """The template's messages with the translations that we have. Unused ones are dropped."""
    new = Catalog(old.locale, fuzzy=False)
    for message in template:
        if not message.id:
            continue
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        entry = new.add(message.id, blank, context=message.context)
        entry.flags.clear()
        known = old.get(forms(message.id)[0], message.context)
        if known and forms(known.id) == forms(message.id):
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    return new


def written(catalogue: Catalog) -> str:
    body = io.BytesIO()
    write_po(body, catalogue, width=100, no_location=True, omit_header=True)
    headers = [
        f'"{name}: {value}\\n"' for name, value in catalogue.mime_headers if name in _HEADERS
    ]
    return "\n".join(['msgid ""', 'msgstr ""', *headers, "", body.getvalue().decode().strip(), ""])


def update(path: Path, template: Catalog) -> list[Message]:
    """Rewrites one catalogue, and returns what is left to translate."""
    catalogue = merged(template, load(path))
    path.write_text(written(catalogue), encoding="utf-8", newline="\n")
    return missing(catalogue)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    template, complete = extracted(), True
    for code in TRANSLATED:
        left = update(LOCALES / f"{code}.po", template)
        print(f"{code}.po: {len(template) - len(left)} of {len(template)} messages translated")
        for message in left:
            print(" ", *([f"({message.context})"] if message.context else []), repr(message.id))
        complete &= not left
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
