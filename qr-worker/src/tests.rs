use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rules_core::exchange::Qr;

use super::*;

const WIDTH: usize = 600;
const WHITE: [f32; 3] = [1.0; 3];

struct Dice(u64);

impl Dice {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        low + (high - low) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    fn text(&mut self, letters: usize) -> String {
        (0..letters)
            .map(|_| char::from(self.between(65.0, 90.0) as u8))
            .collect()
    }
}

/// The code as a hand-held camera sees it: turned, tilted, off centre, soft, grainy, unevenly
/// lit and on a grey table.
fn photograph(code: &Qr, tint: [f32; 3], dice: &mut Dice) -> Picture {
    let side = code.side() as f32;
    let scale = dice.between(300.0, 400.0) / side;
    let (sin, cos) = dice.between(0.0, std::f32::consts::TAU).sin_cos();
    let [left, top] = [(); 2].map(|()| dice.between(285.0, 315.0));
    let [tilt_x, tilt_y] = [(); 2].map(|()| dice.between(-0.00025, 0.00025));
    let shade = |x: f32, y: f32| {
        let depth = scale * (1.0 + x * tilt_x + y * tilt_y);
        let across = (x * cos + y * sin) / depth + side / 2.0;
        let down = (y * cos - x * sin) / depth + side / 2.0;
        match code.is_dark(across as i32, down as i32) {
            _ if across.min(down) < 0.0 || across.max(down) > side => 90.0,
            true => 45.0,
            false => 190.0,
        }
    };
    let mut pixels = Vec::new();
    for index in 0..WIDTH * WIDTH {
        let (x, y) = ((index % WIDTH) as f32 - left, (index / WIDTH) as f32 - top);
        let soft = shade(x - 0.7, y) + shade(x + 0.7, y) + shade(x, y - 0.7) + shade(x, y + 0.7);
        let seen = soft / 4.0 + x / 10.0 + dice.between(-12.0, 12.0);
        let [red, green, blue] = tint.map(|share| (seen * share) as u8);
        pixels.extend([red, green, blue, 255]);
    }
    Picture {
        width: WIDTH,
        pixels,
    }
}

fn quircs_alone_reads(picture: &Picture) -> bool {
    let red: Vec<u8> = picture.pixels.iter().step_by(4).copied().collect();
    let mut search = quircs::Quirc::default();
    search
        .identify(WIDTH, WIDTH, &red)
        .flatten()
        .any(|code| code.decode().is_ok())
}

#[test]
fn nineteen_in_twenty_hand_held_pictures_of_full_frames_are_read() {
    let dice = &mut Dice(1);
    let (mut read, mut read_by_quircs) = (0, 0);
    for _ in 0..100 {
        let text = dice.text(755);
        let code = Qr::new(&text).unwrap();
        assert_eq!(code.version(), 15);
        let picture = photograph(&code, WHITE, dice);
        read += usize::from(text_in(&picture) == Some(text));
        read_by_quircs += usize::from(quircs_alone_reads(&picture));
    }
    println!("read {read} of 100; quircs's own search read {read_by_quircs}");
    assert!(read >= 95, "{read}");
    assert!(read > read_by_quircs, "quircs's own search would now do");
}

#[test]
fn small_codes_and_red_ones_are_read() {
    let dice = &mut Dice(2);
    for letters in [30, 60, 120, 250, 400] {
        for tint in [WHITE, [1.0, 0.1, 0.1]] {
            let text = dice.text(letters);
            let picture = photograph(&Qr::new(&text).unwrap(), tint, dice);
            assert_eq!(text_in(&picture), Some(text));
        }
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn noise_of_any_shape_holds_no_code(
        width in prop_oneof![0..60_usize, Just(usize::MAX)],
        pixels in prop::collection::vec(prop_oneof![Just(0_u8), any::<u8>()], 0..6000),
    ) {
        prop_assert_eq!(text_in(&Picture { width, pixels }), None);
    }
}
