// Replays that an earlier build recorded, which every later one must read. Never record them again.
#include "modes/modes.h"
#include "replay/playback.h"
#include "sim/items.h"
#include "support/check.h"

static Replay *opened(const char *path) {
    Error error;
    Replay *replay = replay_load(path, &error);
    if (!replay) {
        fail_msg("%s", error.message);
    }
    return replay;
}

TEST(a_saved_round_of_tag_has_its_scores_shots_and_kills) {
    Replay *replay = opened(FIXTURES "/tag-v1.replay");
    assert_string_equal(replay->label.mode_name, "tag");
    assert_string_equal(replay->tallies.names[0], "hits");
    assert_true(replay->standings[0].seat == 1 && replay->standings[0].score == 2);
    assert_true(replay->standings[1].seat == 2 && replay->standings[1].tallies[0] == 7);
    Level *level = level_build(&replay->track);
    Playback *playback = playback_create(replay, level, &tag_mode);
    int counts[EVENT_TYPE_COUNT] = {0};
    for (int tick = 1; tick <= replay->label.last_tick; tick++) {
        const World *world = playback_show(playback, tick);
        for (int i = 0; i < world->events.count; i++) {
            counts[world->events.items[i].type]++;
        }
    }
    assert_int_equal(counts[EVENT_SHOT], 40);
    assert_int_equal(counts[EVENT_HIT], 22);
    assert_int_equal(counts[EVENT_KILL], 3);
    playback_free(playback);
    level_free(level);
    replay_free(replay);
}

TEST(a_saved_item_race_has_its_order_and_its_boxes) {
    Replay *replay = opened(FIXTURES "/items-v1.replay");
    assert_true(items_are_on(&replay->setup));
    assert_int_equal(replay->label.last_tick, 25 * TICK_HZ);
    assert_true(replay->standings[0].seat == 1 && replay->standings[1].seat == 0);
    Level *level = level_build(&replay->track);
    Playback *playback = playback_create(replay, level, &race_mode);
    bool taken[MAX_ENTITIES] = {0};
    int taken_count = 0;
    for (int tick = 0; tick <= replay->label.last_tick; tick += TICK_HZ / 2) {
        const Entity *entities = playback_show(playback, tick)->state.entities;
        for (int i = 0; i < MAX_ENTITIES; i++) {
            if (entities[i].type == ENTITY_BOX && entities[i].box.gone_ticks > 0 && !taken[i]) {
                taken[i] = true;
                taken_count++;
            }
        }
    }
    assert_int_equal(taken_count, 2);
    playback_free(playback);
    level_free(level);
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_saved_round_of_tag_has_its_scores_shots_and_kills),
                                       cmocka_unit_test(a_saved_item_race_has_its_order_and_its_boxes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
