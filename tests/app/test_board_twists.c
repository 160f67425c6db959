#include "app/boards.h"
#include "core/text.h"
#include "modes/modes.h"
#include "support/check.h"

static const Track circuit = {.closed = true};

static Contest contest_with(const char *mode, Twists twists) {
    return (Contest){.mode = text_find(mode, mode_names, MODE_COUNT), .laps = 3, .twists = twists};
}

TEST(a_plain_board_keeps_its_name_and_a_pursuit_has_another) {
    Twists foreign = {.choices[TWIST_TEAMS] = 1}, pursuit = {.choices[TWIST_PURSUIT] = 1};
    BoardKey plain = contest_key(contest_with("time-trial", foreign), &circuit);
    BoardKey chased = contest_key(contest_with("time-trial", pursuit), &circuit);
    assert_string_equal(plain.mode, "time-trial");
    assert_string_equal(chased.mode, "time-trial+pursuit=on");
}

TEST(twists_are_read_back_from_a_key_and_unknown_ones_are_refused) {
    Twists twists = {.choices = {[TWIST_FREQUENCIES] = 1, [TWIST_TEAMS] = 1, [TWIST_SCORE_LIMIT] = 3}};
    BoardKey key = contest_key(contest_with("tag", twists), &circuit);
    Contest contest;
    assert_true(contest_from_key(&key, &contest));
    assert_memory_equal(&contest.twists, &twists, sizeof twists);
    const char *const unknown[] = {
        "+", "tag+", "tag+teams", "tag+teams=7", "tag+gravity=low", "tag+pursuit=on"};
    for (int i = 0; i < COUNT_OF(unknown); i++) {
        text_copy(key.mode, sizeof key.mode, unknown[i]);
        assert_false(contest_from_key(&key, &contest));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_board_keeps_its_name_and_a_pursuit_has_another),
        cmocka_unit_test(twists_are_read_back_from_a_key_and_unknown_ones_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
