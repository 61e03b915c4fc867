//! Projective planes as cyclic difference sets, by Singer's construction.

/// The order q of the plane with `points` = q² + q + 1, if q is 1 or a prime power.
pub fn order(points: u32) -> Option<u32> {
    let q = points.isqrt();
    (q >= 1 && q * q + q + 1 == points && (q == 1 || prime_base(q).is_some())).then_some(q)
}

/// Offsets whose rotations are the lines of the plane of order `q`.
pub fn offsets(q: u32) -> Vec<u32> {
    let Some(prime) = prime_base(q) else { return vec![0, 1] }; // Order 1: the triangle.
    let field = Field::new(prime, q);
    (0..q * q * q)
        .filter(|code| code % q != 0)
        .find_map(|code| zeros_of_recurrence(&field, [code % q, code / q % q, code / q / q]))
        .expect("every finite field has a primitive cubic")
}

/// A three-term recurrence walks over the plane's points. If it visits all of them before it
/// repeats, the places where it is zero form a line.
fn zeros_of_recurrence(field: &Field, coefficients: [u32; 3]) -> Option<Vec<u32>> {
    let points = field.size * field.size + field.size + 1;
    let mut window = [0, 0, 1];
    let mut zeros = Vec::new();
    for position in 0..points {
        match window {
            [0, 0, _] if position > 0 => return None,
            [0, _, _] => zeros.push(position),
            _ => {}
        }
        let next = (0..3).fold(0, |sum, i| field.add(sum, field.multiply(coefficients[i], window[i])));
        window = [window[1], window[2], next];
    }
    Some(zeros)
}

fn prime_base(power: u32) -> Option<u32> {
    let prime = (2..=power).find(|divisor| power.is_multiple_of(*divisor))?;
    (prime.pow(power.ilog(prime)) == power).then_some(prime)
}

/// A finite field. An element's digits in base `prime` are the coefficients of a polynomial in x.
struct Field {
    prime: u32,
    size: u32,
    powers: Vec<u32>,
    logarithms: Vec<usize>,
}

impl Field {
    fn new(prime: u32, size: u32) -> Self {
        let mut field = Self { prime, size, powers: Vec::new(), logarithms: vec![0; size as usize] };
        field.powers = (1..size)
            .find_map(|overflow| field.powers_of_x(overflow))
            .expect("every finite field has a generator");
        for (exponent, &element) in field.powers.iter().enumerate() {
            field.logarithms[element as usize] = exponent;
        }
        field
    }

    /// The powers of x when its first power past the top digit equals `overflow`, if they fill the field.
    fn powers_of_x(&self, overflow: u32) -> Option<Vec<u32>> {
        let mut powers = vec![1];
        let mut element = 1;
        for exponent in 1..self.size {
            let shifted = element * self.prime;
            element = (0..shifted / self.size).fold(shifted % self.size, |sum, _| self.add(sum, overflow));
            if element == 1 {
                return (exponent == self.size - 1).then_some(powers);
            }
            powers.push(element);
        }
        None
    }

    fn add(&self, a: u32, b: u32) -> u32 {
        let (mut sum, mut place) = (0, 1);
        while place < self.size {
            sum += (a / place + b / place) % self.prime * place;
            place *= self.prime;
        }
        sum
    }

    fn multiply(&self, a: u32, b: u32) -> u32 {
        if a == 0 || b == 0 {
            return 0;
        }
        self.powers[(self.logarithms[a as usize] + self.logarithms[b as usize]) % self.powers.len()]
    }
}
