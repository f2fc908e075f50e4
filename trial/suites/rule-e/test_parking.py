"""Car park tests, written from the spec alone. Money is in cents."""
import re

import pytest

from parking.audit import Mismatch, loss, mismatches
from parking.fees import fee
from parking.tickets import Ticket, read_tickets

GOOD = "abc1d23,08:00,09:30,1200"
GOOD_TICKET = Ticket("ABC1D23", 90, 1200)
A, B, C, D = "BBB1B11", "DDD2D22", "AAA3A33", "CCC4C44"


def assert_bad_line(text, number, cause):
    """The error is a ValueError giving this line number and only this cause."""
    with pytest.raises(ValueError) as caught:
        read_tickets(text)
    message = str(caught.value)
    named = set(re.findall(r"\b(?:fields|plate|time|amount)\b", message))
    assert named == {cause}, message
    assert re.search(rf"\b{number}\b", message), message


def assert_bad_seventh_line(line, cause):
    # No bad line holds a lone 7, so an echo of it cannot pass for its number.
    assert_bad_line("\n".join([GOOD] * 6 + [line, GOOD]), 7, cause)


# Tickets


def test_reads_the_spec_example():
    (ticket,) = read_tickets(GOOD)
    assert isinstance(ticket, Ticket)
    assert (ticket.plate, ticket.minutes, ticket.paid) == ("ABC1D23", 90, 1200)
    assert isinstance(ticket.minutes, int)
    assert isinstance(ticket.paid, int)


def test_reads_every_line():
    text = f"{GOOD}\nxyz9k88,10:00,10:10,0\n"
    assert sorted(read_tickets(text)) == [GOOD_TICKET, Ticket("XYZ9K88", 10, 0)]


@pytest.mark.parametrize(
    "line",
    [
        "  abc1d23  ,08:00,09:30,1200",
        "abc1d23,  08:00  ,09:30,1200",
        "abc1d23,08:00,  09:30  ,1200",
        "abc1d23,08:00,09:30,  1200  ",
        " abc1d23 , 08:00 , 09:30 , 1200 ",
    ],
)
def test_spaces_around_a_field_are_dropped(line):
    assert read_tickets(line) == [GOOD_TICKET]


@pytest.mark.parametrize("plate", ["abc1d23", "aBc1D23", "ABC1D23"])
def test_plate_is_put_in_upper_case(plate):
    assert read_tickets(f"{plate},08:00,09:30,1200") == [GOOD_TICKET]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [
        ("00:00", "00:00", 0),
        ("08:00", "08:00", 0),
        ("23:59", "23:59", 0),
        ("00:00", "00:01", 1),
        ("08:59", "09:00", 1),
        ("08:45", "10:10", 85),
        ("00:00", "23:59", 1439),
    ],
)
def test_stay_within_one_day(entry, leave, minutes):
    assert read_tickets(f"{A},{entry},{leave},0") == [Ticket(A, minutes, 0)]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [
        ("23:59", "00:00", 1),
        ("22:30", "01:15", 165),
        ("08:01", "08:00", 1439),
        ("00:01", "00:00", 1439),
    ],
)
def test_earlier_exit_is_on_the_next_day(entry, leave, minutes):
    assert read_tickets(f"{A},{entry},{leave},0") == [Ticket(A, minutes, 0)]


@pytest.mark.parametrize("paid", [0, 1, 3000, 3001])
def test_payment_is_read_in_cents(paid):
    assert read_tickets(f"{A},08:00,09:30,{paid}") == [Ticket(A, 90, paid)]


@pytest.mark.parametrize("text", ["", "\n", "\n\n", "   ", "#", "# note", f"#{GOOD}"])
def test_text_without_tickets(text):
    assert read_tickets(text) == []


@pytest.mark.parametrize("skipped", ["", "   ", "# note", f"#{GOOD}"])
def test_reading_goes_on_after_a_skipped_line(skipped):
    text = "\n".join([skipped, GOOD, skipped, f"{A},10:00,10:10,0", skipped])
    assert sorted(read_tickets(text)) == [GOOD_TICKET, Ticket(A, 10, 0)]


@pytest.mark.parametrize(
    "line",
    [
        "abc1d23",
        "abc1d23,08:00",
        "abc1d23,08:00,09:30",
        "abc1d23,08:00,09:30,1200,extra",
        "abc1d23;08:00;09:30;1200",
    ],
)
def test_wrong_number_of_fields(line):
    assert_bad_seventh_line(line, "fields")


@pytest.mark.parametrize("plate", ["", "   "])
def test_missing_plate(plate):
    assert_bad_seventh_line(f"{plate},08:00,09:30,1200", "plate")


@pytest.mark.parametrize(
    "line", ["abc1d23,{},09:30,1200", "abc1d23,08:00,{},1200"], ids=["entry", "exit"]
)
@pytest.mark.parametrize(
    "value", ["24:00", "23:60", "00:60", "99:99", "-1:00", "08:-1"]
)
def test_time_out_of_range(line, value):
    assert_bad_seventh_line(line.format(value), "time")


@pytest.mark.parametrize(
    "line", ["abc1d23,{},09:30,1200", "abc1d23,08:00,{},1200"], ids=["entry", "exit"]
)
@pytest.mark.parametrize(
    "value",
    ["", "ab:cd", "0800", "08.00", "08:", ":00", "8:00", "08:0", "008:00", "08:00:00"],
)
def test_time_not_in_hh_mm_form(line, value):
    assert_bad_seventh_line(line.format(value), "time")


@pytest.mark.parametrize("value", ["", "   ", "abc", "12x", "12.50"])
def test_amount_that_is_not_a_number_of_cents(value):
    assert_bad_seventh_line(f"abc1d23,08:00,09:30,{value}", "amount")


@pytest.mark.parametrize("number", [1, 2, 15])
def test_error_gives_the_line_number(number):
    lines = [GOOD] * (number - 1) + ["abc1d23,08:00,09:30,abc"]
    assert_bad_line("\n".join(lines), number, "amount")


def test_line_number_counts_skipped_lines():
    text = "\n".join(["", "# note", GOOD, "", "abc1d23,08:00,09:30,abc"])
    assert_bad_line(text, 5, "amount")


# Fees


@pytest.mark.parametrize("minutes", [0, 1, 14, 15])
def test_up_to_15_minutes_is_free(minutes):
    assert fee(minutes) == 0


@pytest.mark.parametrize("minutes", [16, 59, 60])
def test_first_hour(minutes):
    assert fee(minutes) == 800


@pytest.mark.parametrize(
    "minutes, expected",
    [
        (61, 1200), (90, 1200), (120, 1200),
        (121, 1600), (180, 1600),
        (181, 2000), (240, 2000),
        (241, 2400), (300, 2400),
        (301, 2800), (360, 2800),
    ],
)
def test_each_further_hour_once_started(minutes, expected):
    assert fee(minutes) == expected
    assert isinstance(fee(minutes), int)


@pytest.mark.parametrize("minutes", [361, 420, 421, 1439, 1440, 1441, 10**6])
def test_no_stay_costs_more_than_3000(minutes):
    assert fee(minutes) == 3000


@pytest.mark.parametrize("minutes", [-1, -15, -16, -(10**6)])
def test_negative_stay_is_an_error(minutes):
    # The spec gives no wording. The same size without the sign is accepted,
    # which shows that the sign is the cause.
    fee(-minutes)
    with pytest.raises(ValueError):
        fee(minutes)


# Audit


def test_no_tickets_no_mismatches():
    assert mismatches([]) == []


def test_exact_payments_are_not_mismatches():
    tickets = [Ticket(A, 0, 0), Ticket(B, 16, 800), Ticket(C, 361, 3000)]
    assert mismatches(tickets) == []


@pytest.mark.parametrize(
    "minutes, paid, gap",
    [
        (60, 799, -1),
        (60, 801, 1),
        (15, 1, 1),
        (16, 0, -800),
        (1439, 0, -3000),
        (361, 3200, 200),
    ],
)
def test_gap_is_payment_minus_fee(minutes, paid, gap):
    (found,) = mismatches([Ticket(A, minutes, paid)])
    assert isinstance(found, Mismatch)
    assert (found.plate, found.gap) == (A, gap)


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (2, 0, 3, 1)])
def test_largest_gap_first_whatever_its_sign(order):
    tickets = [
        Ticket(A, 60, 100),
        Ticket(B, 60, 1300),
        Ticket(C, 60, 301),
        Ticket(D, 60, 801),
    ]
    assert mismatches([tickets[i] for i in order]) == [
        Mismatch(A, -700),
        Mismatch(B, 500),
        Mismatch(C, -499),
        Mismatch(D, 1),
    ]


def test_gaps_of_equal_size_are_both_listed():
    found = mismatches([Ticket(A, 60, 700), Ticket(B, 60, 900)])
    assert sorted(found) == sorted([Mismatch(A, -100), Mismatch(B, 100)])


def test_each_ticket_of_one_plate_is_judged_alone():
    found = mismatches([Ticket(A, 60, 700), Ticket(A, 60, 1000)])
    assert found == [Mismatch(A, 200), Mismatch(A, -100)]


def test_auditing_a_negative_stay_is_an_error():
    assert mismatches([Ticket(A, 1, 0)]) == []
    with pytest.raises(ValueError):
        mismatches([Ticket(A, -1, 0)])


@pytest.mark.parametrize(
    "gaps, expected",
    [([], 0), ([-1], 1), ([-3000], 3000), ([-400, -400], 800), ([-3000, -800, -1], 3801)],
)
def test_loss_is_the_total_left_unpaid(gaps, expected):
    assert loss([Mismatch(p, g) for p, g in zip((A, B, C), gaps)]) == expected


@pytest.mark.parametrize(
    "gaps, expected",
    [([1], 0), ([500, 200], 0), ([400, -400], 400), ([-800, 500, -100], 900)],
)
def test_overpayments_do_not_reduce_the_loss(gaps, expected):
    assert loss([Mismatch(p, g) for p, g in zip((A, B, C), gaps)]) == expected


def test_overpayment_by_the_same_plate_does_not_reduce_the_loss():
    assert loss([Mismatch(A, 500), Mismatch(A, -300)]) == 300


def test_from_text_to_loss():
    text = "\n".join(
        [
            "# one day",
            GOOD,  # 90 minutes, fee 1200
            "def2e34, 23:30, 00:31, 800",  # 61 minutes, fee 1200
            "",
            "ghi3f45,10:00,10:15,800",  # 15 minutes, free
            "jkl4g56,06:00,18:00,2000",  # 720 minutes, fee 3000
        ]
    )
    found = mismatches(read_tickets(text))
    assert found == [
        Mismatch("JKL4G56", -1000),
        Mismatch("GHI3F45", 800),
        Mismatch("DEF2E34", -400),
    ]
    assert loss(found) == 1400
