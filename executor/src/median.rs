//! The middle value. Unlike a mean, it is not moved by one freak run or one interrupted sample.

pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_is_the_middle_value_or_halfway_between_the_middle_two() {
        assert_eq!([median([9.0, 1.0, 2.0]), median([4.0, 9.0, 1.0, 2.0]), median([])], [Some(2.0), Some(3.0), None]);
    }
}
