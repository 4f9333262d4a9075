use super::paint::{OWN, PLAIN, Painter, paint};
use crate::input::Width;
use crate::testing::name;

#[test]
fn only_the_whole_of_ones_own_name_stands_out() {
    let me = name("Ann");
    let painter = Painter::new(Width::default(), Some(&me));
    let own = paint("Ann", OWN);
    assert_eq!(
        painter.with_own_name("Anna, Ann, JoAnn (Ann)", PLAIN),
        format!("Anna, {own}, JoAnn ({own})")
    );
}
