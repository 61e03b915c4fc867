//! Difference covers: offsets whose differences reach every distance round a ring of n nodes,
//! so that any two rotations of them meet.

/// Up to here the smallest cover is found by search; beyond, the search would make the page wait.
const SEARCHED_UP_TO: u32 = 40;

pub fn offsets(n: u32) -> Vec<u32> {
    if n > SEARCHED_UP_TO {
        return wichmann_ruler(n / 2).into_iter().map(|mark| mark % n).collect();
    }
    let mut chosen = vec![0];
    let found = (1..=n).any(|size| extend(&mut chosen, 1, size, n));
    assert!(found, "all n offsets together are a cover");
    chosen
}

/// Grows `chosen` into the first cover of `size` in dictionary order. Bit d of `reached` is distance d.
fn extend(chosen: &mut Vec<u32>, reached: u64, size: u32, n: u32) -> bool {
    let missing = n / 2 + 1 - reached.count_ones();
    let pairs_to_come: u32 = (chosen.len() as u32..size).sum();
    if missing == 0 || missing > pairs_to_come {
        return missing == 0;
    }
    (chosen[chosen.len() - 1] + 1..n).any(|offset| {
        let distances = chosen.iter().map(|earlier| (offset - earlier).min(n - offset + earlier));
        let reached = distances.fold(reached, |bits, distance| bits | 1 << distance);
        chosen.push(offset);
        let done = extend(chosen, reached, size, n);
        if !done {
            chosen.pop();
        }
        done
    })
}

/// Marks that measure every length up to `reach`, about √(3 × reach) of them.
fn wichmann_ruler(reach: u32) -> Vec<u32> {
    let long_gaps = |r: u32| reach.saturating_sub(4 * r * (r + 2) + 3).div_ceil(4 * r + 3);
    let r = (0..=reach.isqrt()).min_by_key(|&r| 4 * r + long_gaps(r)).unwrap_or(0);
    let runs = [(1, r), (r + 1, 1), (2 * r + 1, r), (4 * r + 3, long_gaps(r)), (2 * r + 2, r + 1), (1, r)];
    let mut marks = vec![0];
    for gap in runs.into_iter().flat_map(|(gap, count)| (0..count).map(move |_| gap)) {
        marks.push(marks[marks.len() - 1] + gap);
    }
    marks
}
