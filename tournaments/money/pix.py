"""A static Pix code, as the Central Bank's "Manual de Padrões para Iniciação do Pix" has it."""

import binascii
import re

from rules.phrases import phrase
from rules.refusal import Refusal
from tournaments.text.spelling import tidy, without_accents

_MAX_KEY_LENGTH = 77
_AREA_CODES = "[14689][1-9]|2[12478]|3[1-578]|5[1345]|7[134579]"


def pix_code(
    key: str, name: str, city: str, centavos: int | None = None, reference: str = ""
) -> str:
    """The "copia e cola" text, which is also what its QR code holds."""
    fields = {
        0: "01",
        26: _field(0, "br.gov.bcb.pix") + _field(1, key),
        52: "0000",
        53: "986",
        54: f"{centavos // 100}.{centavos % 100:02}" if centavos else "",
        58: "BR",
        59: plain_letters(name)[:25].strip(),
        60: plain_letters(city)[:15].strip(),
        62: _field(5, reference or "***"),
    }
    code = "".join(_field(number, value) for number, value in fields.items() if value) + "6304"
    return f"{code}{binascii.crc_hqx(code.encode(), 0xFFFF):04X}"


def plain_letters(text: str) -> str:
    return without_accents(text).encode("ascii", "ignore").decode().strip()


def read_pix_key(typed: str) -> str:
    """In the form that banks look up. A wrong key would send the fees to a stranger."""
    key = re.sub("[\u2010-\u2015\u2212]", "-", tidy(typed).lower())  # a chat's own hyphens
    is_random = re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", key)
    is_address = re.fullmatch(r"[!-?A-~]+@[a-z0-9-]+(\.[a-z0-9-]+)+", key)
    if is_random or (is_address and len(key) <= _MAX_KEY_LENGTH):
        return key
    bare = re.sub(r"[\s.()/+-]", "", key).upper()
    phone = re.fullmatch(rf"(?:55|0)?((?:{_AREA_CODES})9[0-9]{{8}})", bare)
    is_written_as_a_phone = re.search(r"[(+]|[0-9]{4} ?[-. ] ?[0-9]{4}$", key)
    readings = {f"+55{phone[1]}"} if phone and (is_written_as_a_phone or "." not in key) else set()
    if not is_written_as_a_phone and _has_check_digits(bare):
        readings.add(bare)
    if len(readings) == 1:
        return readings.pop()
    reason = phrase("A Pix key is a CPF, a CNPJ, a mobile with its DDD, an e-mail or a random key.")
    if readings:
        reason = phrase(
            "That could be a CPF or a phone. Type it as 123.456.789-09 or (11) 91234-5678."
        )
    elif bare.isdigit() and len(bare) in (11, 14) and not is_written_as_a_phone:
        reason = phrase("The digits of that CPF or CNPJ do not add up. Check them.")
    raise Refusal("invalid_pix_key", None, reason)


def _has_check_digits(document: str) -> bool:
    """A CPF, or a CNPJ, which may hold letters."""
    if not re.fullmatch(r"[0-9]{11}|[0-9A-Z]{12}[0-9]{2}", document):
        return False
    if len({*document}) == 1:  # 111.111.111-11 adds up, but is never issued
        return False
    values, cycle = [ord(c) - ord("0") for c in document], 10 if len(document) == 11 else 8
    for end in (-2, -1):
        weighted = sum(value * (2 + n % cycle) for n, value in enumerate(reversed(values[:end])))
        if values[end] != -weighted % 11 % 10:
            return False
    return True


def _field(number: int, value: str) -> str:
    return f"{number:02}{len(value):02}{value}"
