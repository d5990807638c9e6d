//! A newer request cancels the older work of its kind.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::base::progress::CancelToken;

/// By lane, which is one page's requests of one kind: the latest number, and its work.
#[derive(Default)]
pub struct Turns(Mutex<HashMap<String, (u64, CancelToken)>>);

impl Turns {
    /// `turn` is a lane and a rising number: `view-5f3a 12`. A request that was overtaken on its way begins cancelled.
    pub fn begin(&self, turn: &str) -> CancelToken {
        let token = CancelToken::default();
        let Some((lane, Ok(number))) = turn.split_once(' ').map(|(lane, number)| (lane, number.parse())) else {
            return token;
        };
        let mut lanes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = lanes.entry(lane.into()).or_default();
        if number < latest.0 {
            token.cancel();
        } else {
            std::mem::replace(latest, (number, token.clone())).1.cancel();
        }
        token
    }
}

#[cfg(test)]
mod tests {
    use super::Turns;
    use crate::base::progress::Progress;

    #[test]
    fn only_the_highest_number_of_each_lane_goes_on() {
        let turns = Turns::default();
        let tokens = ["a 1", "b 1", "a 3", "a 2", "no number"].map(|turn| turns.begin(turn));
        assert_eq!(tokens.map(|token| token.is_cancelled()), [true, false, false, true, false]);
    }
}
