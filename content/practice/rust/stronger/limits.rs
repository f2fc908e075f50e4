//! Each side of each boundary.

use parking::audit::{is_underpaid, refund};
use parking::fees::fee;

#[test]
fn fee_on_each_side_of_each_boundary() {
    let minutes = [15, 16, 60, 61, 360, 361];
    assert_eq!(minutes.map(fee), [0, 800, 800, 1200, 2800, 3000]);
}

#[test]
fn only_less_than_the_fee_is_underpaid() {
    assert!(is_underpaid(60, 799));
    assert!(!is_underpaid(60, 800));
}

#[test]
fn refunds_only_what_was_paid_over_the_fee() {
    assert_eq!(refund(60, 799), 0);
    assert_eq!(refund(60, 1000), 200);
}
