#include "view/hud/signs.h"

#include "level/stage/stage.h"
#include "support/check.h"

static Signs signs;

static float start_stage(void) {
    static Track track;
    stage_generate(&track, 3, THEME_NIGHT);
    Arena arena = {0};
    Road road;
    road_build(&road, &track, &arena);
    signs_start(&signs, &road);
    float finish_m = road_finish_m(&road);
    arena_free(&arena);
    return finish_m;
}

TEST(every_note_is_called_once_in_order_and_in_time) {
    const float dt_s = 0.02f;
    for (int speed_mps = 20; speed_mps <= 40; speed_mps += 20) {
        float finish_m = start_stage();
        int calls = 0;
        for (int step = 0; step * dt_s * speed_mps < finish_m; step++) {
            float distance_m = step * dt_s * speed_mps;
            const PaceNote *note = signs_follow(&signs, distance_m, speed_mps, dt_s);
            if (note) {
                assert_ptr_equal(note, &signs.notes.items[calls++]);
                assert_between((note->from_m - distance_m) / speed_mps, 0.5, 3.5);
            }
        }
        assert_int_equal(calls, signs.notes.count);
    }
}

TEST(a_car_that_is_put_back_hears_the_call_again) {
    start_stage();
    const PaceNote *note = &signs.notes.items[0];
    signs_follow(&signs, note->to_m + 300, 20, 1);
    assert_ptr_equal(signs_follow(&signs, note->from_m - 30, 0, 1), note);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_note_is_called_once_in_order_and_in_time),
        cmocka_unit_test(a_car_that_is_put_back_hears_the_call_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
