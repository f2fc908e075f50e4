"""Car park tests, written from the spec alone. Money is in cents."""
import re

import pytest

from parking.audit import Mismatch, loss, mismatches
from parking.fees import fee
from parking.tickets import Ticket, read_tickets

GOOD_LINE = "abc1d23,08:00,09:30,1200"
GOOD_TICKET = Ticket("ABC1D23", 90, 1200)
CAUSES = {"fields", "plate", "time", "amount"}
A, B, C, D = "AAA1A11", "BBB2B22", "CCC3C33", "DDD4D44"


def assert_error(text, number, cause):
    with pytest.raises(ValueError) as caught:
        read_tickets(text)
    message = str(caught.value)
    words = set(re.findall(r"\w+", message))
    assert str(number) in words, f"line {number} not given in {message!r}"
    assert cause in words, f"{cause!r} not named in {message!r}"
    assert not CAUSES <= words, f"{message!r} lists every cause"


def assert_bad_line(line, cause):
    # Line 7: no bad line has a lone 7, so echoing the input cannot pass.
    assert_error("\n".join([GOOD_LINE] * 6 + [line, GOOD_LINE]), 7, cause)


# Tickets


def test_reads_the_spec_example():
    (ticket,) = read_tickets(GOOD_LINE)
    assert isinstance(ticket, Ticket)
    assert (ticket.plate, ticket.minutes, ticket.paid) == ("ABC1D23", 90, 1200)
    assert isinstance(ticket.minutes, int)
    assert isinstance(ticket.paid, int)


def test_reads_every_line():
    text = f"{GOOD_LINE}\nxyz9k88,10:00,10:10,0\n"
    assert sorted(read_tickets(text)) == [GOOD_TICKET, Ticket("XYZ9K88", 10, 0)]


@pytest.mark.parametrize(
    "line",
    [
        "  abc1d23  ,08:00,09:30,1200",
        "abc1d23,  08:00  ,09:30,1200",
        "abc1d23,08:00,  09:30  ,1200",
        "abc1d23,08:00,09:30,  1200  ",
    ],
)
def test_spaces_around_a_field_are_dropped(line):
    assert read_tickets(line) == [GOOD_TICKET]


@pytest.mark.parametrize("plate", ["abc1d23", "aBc1D23", "ABC1D23"])
def test_plate_is_put_in_upper_case(plate):
    assert read_tickets(f"{plate},08:00,09:30,1200") == [GOOD_TICKET]


@pytest.mark.parametrize("paid", [0, 1, 3000, 3001])
def test_payment_is_read_as_written(paid):
    assert read_tickets(f"abc1d23,08:00,09:30,{paid}") == [Ticket("ABC1D23", 90, paid)]


@pytest.mark.parametrize(
    "entry, exit_, minutes",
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
def test_stay_within_one_day(entry, exit_, minutes):
    assert read_tickets(f"{A},{entry},{exit_},0") == [Ticket(A, minutes, 0)]


@pytest.mark.parametrize(
    "entry, exit_, minutes",
    [
        ("23:59", "00:00", 1),
        ("22:00", "01:30", 210),
        ("08:00", "07:59", 1439),
        ("00:01", "00:00", 1439),
    ],
)
def test_earlier_exit_is_on_the_next_day(entry, exit_, minutes):
    assert read_tickets(f"{A},{entry},{exit_},0") == [Ticket(A, minutes, 0)]


@pytest.mark.parametrize("text", ["", "\n\n", "   ", "#", "# note", "#" + GOOD_LINE])
def test_text_without_tickets_gives_an_empty_list(text):
    assert read_tickets(text) == []


@pytest.mark.parametrize("skipped", ["", "   ", "# note", "#" + GOOD_LINE])
def test_reading_continues_after_a_skipped_line(skipped):
    assert read_tickets(f"{skipped}\n{GOOD_LINE}\n{skipped}\n") == [GOOD_TICKET]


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
    assert_bad_line(line, "fields")


@pytest.mark.parametrize("plate", ["", "   "])
def test_missing_plate(plate):
    assert_bad_line(f"{plate},08:00,09:30,1200", "plate")


@pytest.mark.parametrize(
    "template", ["abc1d23,{},09:30,1200", "abc1d23,08:00,{},1200"], ids=["entry", "exit"]
)
@pytest.mark.parametrize(
    "value",
    [
        "24:00", "23:60", "00:60", "99:99", "-1:00", "08:-1",
        "", "ab:cd", "0800", "08.00", "08:", ":30",
        "8:00", "08:0", "008:00", "08:000", "08:00:00",
    ],
)
def test_bad_time(template, value):
    assert_bad_line(template.format(value), "time")


@pytest.mark.parametrize("amount", ["", "   ", "abc", "12x", "12.50"])
def test_bad_amount(amount):
    assert_bad_line(f"abc1d23,08:00,09:30,{amount}", "amount")


@pytest.mark.parametrize("number", [1, 2, 13])
def test_error_gives_the_number_of_the_bad_line(number):
    lines = [GOOD_LINE] * (number - 1) + ["abc1d23,08:00,09:30,abc"]
    assert_error("\n".join(lines), number, "amount")


def test_skipped_lines_count_towards_the_line_number():
    lines = ["", "# note", GOOD_LINE, "", "abc1d23,08:00,09:30,abc"]
    assert_error("\n".join(lines), 5, "amount")


# Fees


@pytest.mark.parametrize("minutes", [0, 1, 14, 15])
def test_up_to_15_minutes_is_free(minutes):
    assert fee(minutes) == 0


@pytest.mark.parametrize("minutes", [16, 59, 60])
def test_first_hour_costs_800(minutes):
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
def test_each_further_started_hour_costs_400(minutes, expected):
    charged = fee(minutes)
    assert charged == expected
    assert isinstance(charged, int)


@pytest.mark.parametrize("minutes", [361, 420, 421, 1439, 1440, 1441, 100_000])
def test_no_stay_costs_more_than_3000(minutes):
    assert fee(minutes) == 3000


@pytest.mark.parametrize("minutes", [-1, -15, -16, -1440])
def test_negative_stay_is_an_error(minutes):
    # The spec gives no message here, so only the type is checked.
    with pytest.raises(ValueError):
        fee(minutes)


# Audit


def test_no_tickets_no_mismatches():
    assert mismatches([]) == []


@pytest.mark.parametrize("minutes, paid", [(0, 0), (15, 0), (16, 800), (61, 1200), (361, 3000)])
def test_exact_payment_is_not_a_mismatch(minutes, paid):
    assert mismatches([Ticket(A, minutes, paid)]) == []


@pytest.mark.parametrize(
    "minutes, paid, gap",
    [(60, 799, -1), (60, 801, 1), (15, 800, 800), (1439, 0, -3000), (361, 3200, 200)],
)
def test_gap_is_payment_minus_fee(minutes, paid, gap):
    (found,) = mismatches([Ticket(A, minutes, paid)])
    assert isinstance(found, Mismatch)
    assert (found.plate, found.gap) == (A, gap)


@pytest.mark.parametrize("step", [1, -1], ids=["forwards", "backwards"])
def test_largest_gap_comes_first_whatever_its_sign(step):
    tickets = [Ticket(A, 60, 900), Ticket(B, 60, 100), Ticket(C, 60, 500), Ticket(D, 60, 1300)]
    assert mismatches(tickets[::step]) == [
        Mismatch(B, -700), Mismatch(D, 500), Mismatch(C, -300), Mismatch(A, 100),
    ]


def test_gaps_of_equal_size_are_all_listed():
    # The spec gives no order for ties.
    found = mismatches([Ticket(A, 60, 900), Ticket(B, 60, 700), Ticket(C, 60, 900)])
    assert sorted(found) == [Mismatch(A, 100), Mismatch(B, -100), Mismatch(C, 100)]


def test_each_ticket_of_one_plate_is_its_own_mismatch():
    found = mismatches([Ticket(A, 60, 900), Ticket(A, 60, 500)])
    assert found == [Mismatch(A, -300), Mismatch(A, 100)]


def test_auditing_a_negative_stay_is_an_error():
    with pytest.raises(ValueError):
        mismatches([Ticket(A, -1, 0)])


@pytest.mark.parametrize(
    "gaps, expected",
    [([], 0), ([-1], 1), ([-400, -400], 800), ([-3000, -800, -1], 3801)],
)
def test_loss_is_the_total_left_unpaid(gaps, expected):
    assert loss([Mismatch(p, gap) for p, gap in zip((A, B, C), gaps)]) == expected


@pytest.mark.parametrize(
    "gaps, expected",
    [([1], 0), ([500, 200], 0), ([400, -400], 400), ([-800, 500, -100], 900)],
)
def test_overpayments_do_not_change_the_loss(gaps, expected):
    assert loss([Mismatch(p, gap) for p, gap in zip((A, B, C), gaps)]) == expected


def test_overpayment_by_the_same_plate_does_not_reduce_the_loss():
    assert loss([Mismatch(A, 500), Mismatch(A, -300)]) == 300


def test_from_text_to_loss():
    text = (
        "# Monday\n"
        "abc1d23,08:00,09:30,1200\n"  # fee 1200
        "\n"
        " aaa1a11 , 23:30 , 00:31 , 800 \n"  # fee 1200
        "bbb2b22,10:00,10:15,800\n"  # free
        "ccc3c33,06:00,20:00,2000\n"  # fee 3000
    )
    found = mismatches(read_tickets(text))
    assert found == [Mismatch(C, -1000), Mismatch(B, 800), Mismatch(A, -400)]
    assert loss(found) == 1400
