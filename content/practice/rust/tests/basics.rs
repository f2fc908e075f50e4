//! Weak on purpose: these check very little.

use parking::{audit::is_underpaid, fees::fee};

#[test]
fn a_short_stay_is_free() {
    assert_eq!(fee(5), 0);
}

#[test]
fn a_long_stay_costs_something() {
    assert!(fee(150) > 0);
}

#[test]
fn finds_an_underpayment() {
    assert!(is_underpaid(90, 100));
}
