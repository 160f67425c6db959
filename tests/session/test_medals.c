#include "session/medals.h"

#include "level/ring.h"
#include "modes/modes.h"
#include "support/check.h"

static Level *ring(void) {
    static Track track;
    ring_track(&track, 70, 0);
    return level_build(&track);
}

TEST(medals_are_in_order_repeatable_and_slower_in_rain) {
    Level *level = ring();
    MedalsDesc desc = {.level = level, .mode = &time_trial_mode};
    Medals dry = medals_work_out(&desc), again = medals_work_out(&desc);
    assert_memory_equal(&dry, &again, sizeof dry);
    assert_between(dry.ms[MEDAL_GOLD], 12000, 22000);
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        assert_int_equal(medal_earned(&dry, dry.ms[medal]), medal);
        assert_int_equal(medal_earned(&dry, dry.ms[medal] + 1), medal - 1);
    }
    assert_int_equal(medal_earned(&dry, 0), MEDAL_NONE);
    desc.weather = WEATHER_RAIN;
    assert_true(medals_work_out(&desc).ms[MEDAL_GOLD] > dry.ms[MEDAL_GOLD]);
    level_free(level);
}

TEST(cancelled_work_gives_no_medals) {
    Level *level = ring();
    atomic_bool cancel = true;
    Medals medals = medals_work_out(&(MedalsDesc){.level = level, .mode = &rally_mode, .cancel = &cancel});
    assert_int_equal(medal_earned(&medals, 1), MEDAL_NONE);
    level_free(level);
}

TEST(a_hovercraft_has_medals_of_its_own) {
    Level *level = ring();
    Medals car = medals_work_out(&(MedalsDesc){.level = level, .mode = &time_trial_mode});
    Medals cab =
        medals_work_out(&(MedalsDesc){.level = level, .mode = &time_trial_mode, .car_model = CAR_MODEL_CAB});
    assert_between(cab.ms[MEDAL_GOLD], 12000, 22000);
    assert_between(cab.ms[MEDAL_BRONZE] / (double)cab.ms[MEDAL_GOLD], 1.1, 1.5);
    assert_memory_not_equal(&car, &cab, sizeof car);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medals_are_in_order_repeatable_and_slower_in_rain),
        cmocka_unit_test(cancelled_work_gives_no_medals),
        cmocka_unit_test(a_hovercraft_has_medals_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
