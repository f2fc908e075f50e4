"""Car park tests, written from the spec and public interface only."""

import re

import pytest

from parking.audit import Mismatch, loss, mismatches
from parking.fees import fee
from parking.tickets import Ticket, read_tickets

GOOD = "abc1d23,08:00,09:30,1200"
GOOD_TICKET = Ticket(plate="ABC1D23", minutes=90, paid=1200)
A, B, C, D = "AAA1A11", "BBB2B22", "CCC3C33", "DDD4D44"


def error_for(text):
    with pytest.raises(ValueError) as caught:
        read_tickets(text)
    return str(caught.value)


def has_number(message, number):
    """Ignore digits inside a plate, time or amount that the message may echo."""
    return re.search(rf"(?<!\w)(?<!\d:){number}(?!\w|:\d)", message) is not None


# Tickets


def test_reads_the_spec_example():
    (ticket,) = read_tickets(GOOD)
    assert (ticket.plate, ticket.minutes, ticket.paid) == ("ABC1D23", 90, 1200)


def test_reads_every_line():
    text = f"{A},08:00,08:10,0\n{B},10:00,11:00,800\n{C},12:00,14:00,1250\n"
    assert sorted(read_tickets(text)) == [
        Ticket(A, 10, 0),
        Ticket(B, 60, 800),
        Ticket(C, 120, 1250),
    ]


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
        ("08:00", "08:00", 0),  # equal is not earlier, so it is the same day
        ("08:00", "08:01", 1),
        ("08:45", "09:10", 25),
        ("00:00", "23:59", 1439),
    ],
)
def test_stay_within_one_day(entry, leave, minutes):
    assert read_tickets(f"{A},{entry},{leave},800") == [Ticket(A, minutes, 800)]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [("23:59", "00:00", 1), ("22:30", "01:15", 165), ("08:01", "08:00", 1439)],
)
def test_earlier_exit_is_on_the_next_day(entry, leave, minutes):
    assert read_tickets(f"{A},{entry},{leave},800") == [Ticket(A, minutes, 800)]


@pytest.mark.parametrize("text", ["", "\n\n", "# note", f"#{GOOD}"])
def test_only_skipped_lines_give_no_tickets(text):
    assert read_tickets(text) == []


@pytest.mark.parametrize("skipped", ["", "   ", "#", "# note", f"#{GOOD}"])
def test_reading_continues_after_a_skipped_line(skipped):
    text = f"{A},08:00,09:00,800\n{skipped}\n{GOOD}"
    assert sorted(read_tickets(text)) == [Ticket(A, 60, 800), GOOD_TICKET]


@pytest.mark.parametrize(
    "line", ["abc1d23", "abc1d23,08:00,09:30", "abc1d23,08:00,09:30,1200,extra"]
)
def test_wrong_field_count_names_fields(line):
    assert "fields" in error_for(line)


@pytest.mark.parametrize("plate", ["", "   "])
def test_missing_plate_names_plate(plate):
    assert "plate" in error_for(f"{plate},08:00,09:30,1200")


@pytest.mark.parametrize(
    "template",
    ["abc1d23,{},09:30,1200", "abc1d23,08:00,{},1200"],
    ids=["entry", "exit"],
)
@pytest.mark.parametrize(
    "bad",
    ["24:00", "08:60", "-1:00", "8:00", "08:0", "0800", "08:00:00", "ab:cd", ""],
)
def test_bad_time_names_time(template, bad):
    assert "time" in error_for(template.format(bad))


@pytest.mark.parametrize("bad", ["", "abc", "12x", "12.50"])
def test_bad_amount_names_amount(bad):
    assert "amount" in error_for(f"abc1d23,08:00,09:30,{bad}")


@pytest.mark.parametrize("number", [1, 7])
@pytest.mark.parametrize(
    "line, word",
    [
        ("abc1d23,08:00,09:30", "fields"),
        (",08:00,09:30,1200", "plate"),
        ("abc1d23,24:00,09:30,1200", "time"),
        ("abc1d23,08:00,24:00,1200", "time"),
        ("abc1d23,08:00,09:30,abc", "amount"),
    ],
)
def test_error_gives_the_line_number(line, word, number):
    message = error_for("\n".join([GOOD] * (number - 1) + [line, GOOD]))
    assert word in message
    assert has_number(message, number), message


def test_line_number_counts_skipped_lines():
    lines = ["# note", "", GOOD, "", "# note", "abc1d23,08:00,09:30,abc"]
    message = error_for("\n".join(lines))
    assert has_number(message, 6), message


# Fees


@pytest.mark.parametrize("minutes", [0, 1, 14, 15])
def test_up_to_15_minutes_is_free(minutes):
    assert fee(minutes) == 0


@pytest.mark.parametrize("minutes", [16, 30, 59, 60])
def test_first_hour_costs_800(minutes):
    assert fee(minutes) == 800


@pytest.mark.parametrize(
    "minutes, expected",
    [
        (61, 1200),
        (90, 1200),
        (120, 1200),
        (121, 1600),
        (180, 1600),
        (181, 2000),
        (240, 2000),
        (241, 2400),
        (300, 2400),
        (301, 2800),
        (360, 2800),
    ],
)
def test_each_further_started_hour_costs_400(minutes, expected):
    assert fee(minutes) == expected


@pytest.mark.parametrize("minutes", [361, 420, 421, 1439, 1441, 10000])
def test_no_stay_costs_more_than_3000(minutes):
    assert fee(minutes) == 3000


@pytest.mark.parametrize("minutes", [-1, -15, -61])
def test_negative_stay_is_an_error(minutes):
    with pytest.raises(ValueError):
        fee(minutes)


# Audit


def test_no_tickets_give_no_mismatches():
    assert mismatches([]) == []


def test_exact_payments_are_not_mismatches():
    tickets = [Ticket(A, 15, 0), Ticket(B, 61, 1200), Ticket(C, 600, 3000)]
    assert mismatches(tickets) == []


@pytest.mark.parametrize(
    "minutes, paid, gap",
    [(60, 799, -1), (60, 801, 1), (90, 0, -1200), (10, 800, 800), (600, 3200, 200)],
)
def test_gap_is_payment_minus_fee(minutes, paid, gap):
    (found,) = mismatches([Ticket(A, minutes, paid)])
    assert (found.plate, found.gap) == (A, gap)


def test_mismatches_are_listed_largest_first_whatever_the_sign():
    tickets = [
        Ticket(A, 60, 600),
        Ticket(B, 60, 1500),
        Ticket(C, 60, 850),
        Ticket(D, 90, 300),
    ]
    assert mismatches(tickets) == [
        Mismatch(D, -900),
        Mismatch(B, 700),
        Mismatch(A, -200),
        Mismatch(C, 50),
    ]


def test_equal_sized_gaps_are_all_listed():
    found = mismatches([Ticket(A, 60, 700), Ticket(B, 60, 900), Ticket(C, 60, 700)])
    assert sorted(found) == [Mismatch(A, -100), Mismatch(B, 100), Mismatch(C, -100)]


def test_each_ticket_for_a_plate_is_its_own_mismatch():
    found = mismatches([Ticket(A, 60, 900), Ticket(A, 60, 500)])
    assert found == [Mismatch(A, -300), Mismatch(A, 100)]


@pytest.mark.parametrize(
    "gaps, expected",
    [([], 0), ([-1], 1), ([-400, -250], 650), ([-300, -300], 600)],
)
def test_loss_is_the_total_left_unpaid(gaps, expected):
    assert loss([Mismatch(p, g) for p, g in zip([A, B], gaps)]) == expected


@pytest.mark.parametrize(
    "gaps, expected", [([1], 0), ([500, 200], 0), ([1000, -400, -250], 650)]
)
def test_overpayments_do_not_change_the_loss(gaps, expected):
    assert loss([Mismatch(p, g) for p, g in zip([A, B, C], gaps)]) == expected


def test_overpayment_by_the_same_plate_does_not_reduce_the_loss():
    assert loss([Mismatch(A, 500), Mismatch(A, -300)]) == 300


def test_from_text_to_loss():
    text = (
        "# one day\n"
        "abc1d23,08:00,09:30,1200\n"  # fee 1200
        "aaa1a11,23:30,01:31,1200\n"  # 121 minutes, fee 1600
        "\n"
        "bbb2b22, 10:00, 10:15, 800\n"  # free
        "ccc3c33,06:00,18:00,2000\n"  # capped at 3000
    )
    found = mismatches(read_tickets(text))
    assert found == [Mismatch(C, -1000), Mismatch(B, 800), Mismatch(A, -400)]
    assert loss(found) == 1400
