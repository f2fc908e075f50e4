"""Car park tests, written from the spec and public interface only. Money is in cents."""
import re

import pytest

from parking.audit import Mismatch, loss, mismatches
from parking.fees import fee
from parking.tickets import Ticket, read_tickets

GOOD_LINE = "abc1d23,08:00,09:30,1200"
GOOD_TICKET = Ticket(plate="ABC1D23", minutes=90, paid=1200)


def error_for(text):
    with pytest.raises(ValueError) as caught:
        read_tickets(text)
    return str(caught.value)


# Tickets


def test_reads_the_example_line():
    (ticket,) = read_tickets(GOOD_LINE)
    assert (ticket.plate, ticket.minutes, ticket.paid) == ("ABC1D23", 90, 1200)


def test_reads_one_ticket_per_line():
    found = read_tickets(GOOD_LINE + "\nxyz9k88,10:00,10:10,0\n")
    assert sorted(found) == [GOOD_TICKET, Ticket("XYZ9K88", 10, 0)]


@pytest.mark.parametrize("line", [
    "  abc1d23  ,08:00,09:30,1200",
    "abc1d23,  08:00  ,09:30,1200",
    "abc1d23,08:00,  09:30  ,1200",
    "abc1d23,08:00,09:30,  1200  ",
])
def test_spaces_around_a_field_are_dropped(line):
    assert read_tickets(line) == [GOOD_TICKET]


@pytest.mark.parametrize("plate", ["abc1d23", "aBc1D23", "ABC1D23"])
def test_plate_is_put_in_upper_case(plate):
    assert read_tickets(f"{plate},08:00,09:30,1200") == [GOOD_TICKET]


@pytest.mark.parametrize("entry, exit_, minutes", [
    ("08:00", "08:00", 0),  # not earlier, so the same day
    ("08:00", "08:01", 1),
    ("08:45", "10:10", 85),
    ("00:00", "23:59", 1439),
])
def test_stay_within_a_day(entry, exit_, minutes):
    assert read_tickets(f"ABC1D23,{entry},{exit_},0") == [Ticket("ABC1D23", minutes, 0)]


@pytest.mark.parametrize("entry, exit_, minutes", [
    ("23:59", "00:00", 1),
    ("22:30", "01:15", 165),
    ("08:01", "08:00", 1439),
])
def test_earlier_exit_is_on_the_next_day(entry, exit_, minutes):
    assert read_tickets(f"ABC1D23,{entry},{exit_},0") == [Ticket("ABC1D23", minutes, 0)]


@pytest.mark.parametrize("text", ["", "\n\n", "# note", "#" + GOOD_LINE])
def test_text_without_tickets(text):
    assert read_tickets(text) == []


@pytest.mark.parametrize("skipped", ["", "# note"])
def test_reading_continues_after_a_skipped_line(skipped):
    assert read_tickets(f"{skipped}\n{GOOD_LINE}\n") == [GOOD_TICKET]


@pytest.mark.parametrize("line", ["ABC1D23", "ABC1D23,08:00,09:30", GOOD_LINE + ",0"])
def test_wrong_field_count_names_fields(line):
    assert "fields" in error_for(line)


@pytest.mark.parametrize("plate", ["", "   "])
def test_missing_plate_names_plate(plate):
    assert "plate" in error_for(f"{plate},08:00,09:30,1200")


@pytest.mark.parametrize("template", ["ABC1D23,{},09:30,1200", "ABC1D23,08:00,{},1200"],
                         ids=["entry", "exit"])
@pytest.mark.parametrize("bad", [
    "24:00", "08:60", "-1:00", "08:-1", "0800", "08:00:00", "8:00", "08:5", "ab:cd", "",
])
def test_bad_time_names_time(template, bad):
    assert "time" in error_for(template.format(bad))


@pytest.mark.parametrize("paid", ["", "abc", "12x", "12.50"])
def test_bad_amount_names_amount(paid):
    assert "amount" in error_for(f"ABC1D23,08:00,09:30,{paid}")


# The expected line numbers do not occur in the bad lines, so echoing the input cannot pass.
@pytest.mark.parametrize("number", [1, 7])
@pytest.mark.parametrize("line", [
    "ABC2D23,08:00,09:30",
    ",08:00,09:30,800",
    "ABC2D23,25:00,09:30,800",
    "ABC2D23,08:00,25:00,800",
    "ABC2D23,08:00,09:30,abc",
])
def test_error_gives_the_line_number(line, number):
    text = "\n".join([GOOD_LINE] * (number - 1) + [line, GOOD_LINE])
    assert str(number) in re.findall(r"\d+", error_for(text))


def test_line_number_counts_skipped_lines():
    text = "\n".join(["", "# note", GOOD_LINE, "", "# note", GOOD_LINE, "bad"])
    assert "7" in re.findall(r"\d+", error_for(text))


# Fees


@pytest.mark.parametrize("minutes", [0, 1, 14, 15])
def test_up_to_15_minutes_is_free(minutes):
    assert fee(minutes) == 0


@pytest.mark.parametrize("minutes", [16, 59, 60])
def test_first_hour_costs_800(minutes):
    assert fee(minutes) == 800


@pytest.mark.parametrize("minutes, expected", [
    (61, 1200), (90, 1200), (120, 1200), (121, 1600), (180, 1600), (181, 2000),
    (240, 2000), (241, 2400), (300, 2400), (301, 2800), (360, 2800),
])
def test_each_further_started_hour_costs_400(minutes, expected):
    assert fee(minutes) == expected


@pytest.mark.parametrize("minutes", [361, 421, 1439, 1441, 10000])
def test_no_stay_costs_more_than_3000(minutes):
    assert fee(minutes) == 3000


@pytest.mark.parametrize("minutes", [-1, -60])
def test_negative_stay_is_an_error(minutes):
    with pytest.raises(ValueError):
        fee(minutes)


# Audit


def test_no_tickets_no_mismatches():
    assert mismatches([]) == []


@pytest.mark.parametrize("minutes, paid", [(15, 0), (60, 800), (90, 1200), (600, 3000)])
def test_exact_payment_is_not_a_mismatch(minutes, paid):
    assert mismatches([Ticket("ABC1D23", minutes, paid)]) == []


@pytest.mark.parametrize("minutes, paid, gap", [
    (90, 1199, -1), (90, 1201, 1), (90, 0, -1200), (10, 800, 800), (600, 3200, 200),
])
def test_gap_is_payment_minus_fee(minutes, paid, gap):
    (found,) = mismatches([Ticket("ABC1D23", minutes, paid)])
    assert (found.plate, found.gap) == ("ABC1D23", gap)


def test_largest_gap_first_whatever_its_sign():
    tickets = [
        Ticket("AAA1A11", 60, 500),
        Ticket("BBB2B22", 60, 1700),
        Ticket("CCC3C33", 60, 800),
        Ticket("DDD4D44", 60, 900),
        Ticket("EEE5E55", 90, 0),
    ]
    assert mismatches(tickets) == [
        Mismatch("EEE5E55", -1200),
        Mismatch("BBB2B22", 900),
        Mismatch("AAA1A11", -300),
        Mismatch("DDD4D44", 100),
    ]


def test_gaps_of_equal_size_are_all_listed():
    found = mismatches([Ticket("AAA1A11", 60, 900), Ticket("BBB2B22", 60, 700)])
    assert sorted(found) == [Mismatch("AAA1A11", 100), Mismatch("BBB2B22", -100)]


def test_each_ticket_of_one_plate_is_audited():
    found = mismatches([Ticket("ABC1D23", 60, 900), Ticket("ABC1D23", 60, 500)])
    assert found == [Mismatch("ABC1D23", -300), Mismatch("ABC1D23", 100)]


@pytest.mark.parametrize("gaps, expected", [
    ([], 0), ([-1], 1), ([-1200, -300], 1500), ([-400, -400], 800),
])
def test_loss_is_the_total_left_unpaid(gaps, expected):
    assert loss([Mismatch("ABC1D23", gap) for gap in gaps]) == expected


@pytest.mark.parametrize("gaps, expected", [
    ([1], 0), ([900, -300], 300), ([-1200, 900, -300], 1500),
])
def test_overpayments_do_not_change_the_loss(gaps, expected):
    assert loss([Mismatch(f"ABC1D2{i}", gap) for i, gap in enumerate(gaps)]) == expected


def test_from_text_to_loss():
    found = mismatches(read_tickets(
        "# Monday\n"
        "abc1d23,08:00,09:30,1200\n"
        "\n"
        " def4g56 , 23:30 , 01:31 , 1200 \n"  # 121 minutes, fee 1600
        "ghi7j89,12:00,12:15,800\n"  # free
        "jkl0m12,06:00,20:00,1000\n"  # capped at 3000
    ))
    assert found == [
        Mismatch("JKL0M12", -2000), Mismatch("GHI7J89", 800), Mismatch("DEF4G56", -400),
    ]
    assert loss(found) == 2400
