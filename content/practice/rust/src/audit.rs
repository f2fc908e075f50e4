use crate::fees::fee;

pub fn is_underpaid(minutes: i32, paid: i32) -> bool {
    paid < fee(minutes)
}

pub fn refund(minutes: i32, paid: i32) -> i32 {
    (paid - fee(minutes)).max(0)
}
