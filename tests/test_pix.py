import pytest

from rules.refusal import Refusal
from tournaments.money.pix import pix_code, read_pix_key


def test_the_central_banks_example():
    assert pix_code("123e4567-e12b-12d1-a456-426655440000", "Fulano de Tal", "BRASILIA") == (
        "00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-426655440000"
        "5204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D"
    )


def test_an_amount_and_names_within_the_standards_limits():
    code = pix_code("a@b.br", "Associação Recreativa São João", "São José dos Campos", 2505)
    assert "5303986540525.055802BR5925Associacao Recreativa Sao6015Sao Jose dos Ca62" in code


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("123.456.789-09", "12345678909"),
        ("12345678909", "12345678909"),
        ("(11) 91234-5678", "+5511912345678"),
        ("+55 11 91234 5678", "+5511912345678"),
        ("11912345678", "+5511912345678"),
        ("(11) 9.1234-5678", "+5511912345678"),
        ("11 9.1234.5678", "+5511912345678"),
        ("\u202a+55 11\u00a091234\u20115678\u202c", "+5511912345678"),
        ("\u200e529.982.247\u201325", "52998224725"),
        ("\u200bclube@example.org\u200e", "clube@example.org"),
        ("11.222.333/0001-81", "11222333000181"),
        ("12.ABC.345/01DE-35", "12ABC34501DE35"),
        (" Clube@Example.org ", "clube@example.org"),
    ],
)
def test_a_key_as_it_is_typed(typed, key):
    assert read_pix_key(typed) == key


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("123.456.789-00", "do not add up"),
        ("111.111.111-11", "do not add up"),
        ("00.000.000/0000-00", "do not add up"),
        ("91234-5678", "DDD"),
        ("11912345684", "CPF or a phone"),
    ],
)
def test_a_doubtful_key_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_pix_key(typed)
