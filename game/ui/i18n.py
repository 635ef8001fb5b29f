"""The window's language, through gettext."""

import gettext
import io
import os
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from pathlib import Path

import pygame
from babel.core import negotiate_locale, parse_locale
from babel.lists import format_list

LANGUAGES = {"en": "English", "cs": "Čeština"}
LOCALES = Path(__file__).parent / "locales"

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """An empty or unknown code follows the system."""
    global _language
    _language = code if code in LANGUAGES else system_language()


def system_language() -> str:
    """The first language that we have among those the system prefers."""
    # gettext's variables come first; SDL knows the settings of Windows and macOS.
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next((name for name in names if name), "")
    wanted = chosen.split(":") if chosen else []
    wanted = wanted or [locale["language"] for locale in pygame.system.get_pref_locales()]
    known = []
    for code in wanted:
        with suppress(ValueError):
            known.append(parse_locale(code.replace("-", "_"))[0])
    return negotiate_locale(known, LANGUAGES, aliases={}) or "en"


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    source = LOCALES / f"{code}.po"
    if not source.exists():
        return gettext.NullTranslations()
    # Compiled here, so that there is no binary copy to go stale.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(message: str) -> str:
    return _catalogue(_language).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(_language).ngettext(one, many, abs(count))


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _catalogue(_language).npgettext(context, one, many, abs(count))


def listed(things: list[str]) -> str:
    """As in "a, b and c"."""
    return format_list(things, locale="en_GB" if _language == "en" else _language)


def signed(number: float, digits: int = 0) -> str:
    """+3, −1.5 or 0, with a true minus sign and the language's decimal mark."""
    sign = "" if not round(number, digits) else "+" if number > 0 else "−"
    return sign + decimal(abs(number), digits)


def decimal(number: float, digits: int = 1) -> str:
    return f"{number:.{digits}f}".replace(".", pgettext("decimal mark", "."))


def percent(share: float) -> str:
    return _("{number}%").format(number=round(share * 100))


def day_words(day: date) -> str:
    return pgettext("date", "{year}-{month:02}-{day:02}").format(
        year=day.year, month=day.month, day=day.day
    )


def date_and_time(moment: datetime) -> str:
    """In figures, which every system can write in any language."""
    template = pgettext("date and time", "{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
    parts = ("year", "month", "day", "hour", "minute")
    return template.format(**{part: getattr(moment, part) for part in parts})
