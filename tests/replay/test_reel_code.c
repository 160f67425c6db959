#include "replay/reel_code.h"

#include "replay/replay.h"
#include "support/check.h"

// As another version of the game might describe things: with channels and a kind that this one lacks, other
// steps, and surfaces in another order.
static const char *const other_surfaces[] = {"lava", "gravel", "tarmac"};
static const Channel other_channels[] = {
    {.name = "boost", .course = COURSE_STEADY},
    {.name = "rpm", .course = COURSE_LINEAR, .step_power = 8},
    {.name = "fl.surface", .high = 2, .names = other_surfaces},
    {.name = "fr.surface", .high = 2, .names = other_surfaces},
};
static const Layout other_layouts[] = {
    {.name = "hovercraft", .channels = other_channels, .channel_count = COUNT_OF(other_channels)},
    {.name = "car", .channels = other_channels, .channel_count = COUNT_OF(other_channels)},
};

TEST(a_file_from_other_tables_is_read_by_its_names) {
    Replay *written = replay_create(), *read = replay_create();
    for (int kind = 0; kind < COUNT_OF(other_layouts); kind++) {
        Reel *reel = &written->reels->of[kind][0];
        reel->layout = &other_layouts[kind];
        reel_add(reel, (int32_t[]){0, true, 77, 10 * kind, 1, 0});
        reel_add(reel, (int32_t[]){10, true, 99, 20 * kind, 2, 0});
    }
    Coder writer = coder_writer(0);
    reels_write(&writer, written->reels);
    coder_finish(&writer);
    Coder reader = coder_reader(writer.out, writer.at);
    reels_read(&reader, read->reels);
    assert_false(reader.failed);

    Entity entity = {.car.throttle = 1};
    assert_true(reel_read(&read->reels->of[LAYOUT_CAR][0], 5, &entity));
    assert_near(entity.car.rpm, 15 * 256, 0);
    assert_int_equal(entity.car.wheels[WHEEL_FRONT_LEFT].surface, SURFACE_GRAVEL);
    assert_int_equal(entity.car.wheels[WHEEL_FRONT_RIGHT].surface, SURFACE_TARMAC);
    assert_near(entity.car.throttle, 0, 0);
    assert_int_equal(read->reels->of[LAYOUT_SEAT][0].count, 0);
    coder_free(&reader);
    coder_free(&writer);
    replay_free(written);
    replay_free(read);
}

TEST(every_kind_of_entity_and_event_that_is_seen_has_a_layout) {
    for (int type = ENTITY_NONE + 1; type < ENTITY_TYPE_COUNT; type++) {
        assert_true(layout_find(ROLE_ENTITY, type) >= 0);
    }
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        assert_int_equal(layout_find(ROLE_EVENT, type) >= 0, type != EVENT_TRIGGER);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_from_other_tables_is_read_by_its_names),
        cmocka_unit_test(every_kind_of_entity_and_event_that_is_seen_has_a_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
