use super::paint::{OWN, PLAIN, Painter, paint};
use crate::input::Width;
use crate::testing::name;

#[test]
fn a_list_wraps_between_names_and_never_inside_one() {
    let painter = Painter::new(Width::new(20).unwrap(), None);
    let wrapped = painter.list("1팀: 김가람, Jo Kim, Abigail Stone, 이나래");
    assert_eq!(wrapped, "1팀: 김가람, Jo Kim,\n  Abigail Stone,\n  이나래\n");
}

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
