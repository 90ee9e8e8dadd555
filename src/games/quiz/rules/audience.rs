use crate::base::Random;

/// An audience that is right no more often than this, in percent, is only guessing.
const HUNCH: u32 = 45;

/// Percentages by answer, which add up to 100. One answer always leads outright, and in an
/// `is_expressive` audience the right one leads by more the better it is known.
pub(super) fn vote(
    standing: &[usize],
    correct: usize,
    percent: u32,
    is_expressive: bool,
    random: &mut Random,
) -> [u32; 4] {
    let wrong = standing.iter().copied().filter(|&answer| answer != correct);
    let leader =
        if random.chance(percent) { correct } else { random.pick(wrong).unwrap_or(correct) };
    let mut weights = [0; 4];
    standing.iter().for_each(|&answer| weights[answer] = 4 + random.below(30));
    weights[leader] = weights.iter().max().unwrap_or(&0) + 6 + random.below(50);
    if is_expressive && leader == correct {
        weights[leader] += percent.saturating_sub(HUNCH).pow(2) / 8;
    }
    as_percentages(weights)
}

/// What rounding leaves over goes to the leader.
pub(super) fn as_percentages(weights: [u32; 4]) -> [u32; 4] {
    let total = weights.iter().sum::<u32>().max(1);
    let mut shares = weights.map(|weight| weight * 100 / total);
    let leader = (0..4).max_by_key(|&answer| weights[answer]).unwrap_or(0);
    shares[leader] += 100 - shares.iter().sum::<u32>();
    shares
}
