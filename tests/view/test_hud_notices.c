#include "view/hud/notices.h"

#include "support/check.h"

static const World world = {
    .setup = {.laps = 3, .seat_count = 2, .seats = {{.name = "You"}, {.name = "100%s"}}}};

TEST(a_checkpoint_shows_its_split_and_any_gap) {
    Notices notices = {0};
    notices_hear(&notices, &world,
                 &(Event){EVENT_CHECKPOINT, .value = 2, .time_ms = 21500, .gap_ms = EVENT_NO_GAP});
    assert_string_equal(notices.items[0].value.text, "0:21.500");
    assert_string_equal(notices.items[0].gap.text, "");
    notices_hear(&notices, &world, &(Event){EVENT_CHECKPOINT, .value = 3, .time_ms = 30000, .gap_ms = -120});
    assert_int_equal(notices.count, 1);
    assert_string_equal(notices.items[0].gap.text, "−0.120");
}

TEST(a_run_of_overtakes_does_not_push_out_the_lap) {
    Notices notices = {0};
    notices_hear(&notices, &world, &(Event){EVENT_LAP, .value = 2, .time_ms = 80000, .gap_ms = 300});
    for (int place = 7; place > 1; place--) {
        notices_hear(&notices, &world, &(Event){EVENT_OVERTAKE, .other = 1, .value = place});
    }
    assert_int_equal(notices.count, 2);
    assert_string_equal(notices.items[0].caption.text, "UP TO P2");
    assert_string_equal(notices.items[0].value.text, "Passed 100%s");
    assert_string_equal(notices.items[1].caption.text, "ONE LAP TO GO");
}

TEST(a_notice_is_gone_within_three_seconds) {
    Notices notices = {0};
    notices_hear(&notices, &world, &(Event){EVENT_LAP, .value = 1});
    notices_hear(&notices, &world, &(Event){EVENT_IMPACT, .value = 900});
    notices_advance(&notices, 2);
    assert_int_equal(notices.count, 1);
    notices_advance(&notices, 1);
    assert_int_equal(notices.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_shows_its_split_and_any_gap),
        cmocka_unit_test(a_run_of_overtakes_does_not_push_out_the_lap),
        cmocka_unit_test(a_notice_is_gone_within_three_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
