#include "modes/modes.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "sim/items.h"
#include "support/home.h"
#include "support/session/rig.h"

enum { BOTS = 6, LOOKS = 40, LOOK_TICKS = 61 };

static void check_entity(const Entity *shown, const Entity *truth) {
    assert_int_equal(shown->type, truth->type);
    assert_between(glms_vec3_distance(shown->body.position, truth->body.position), 0, 0.5);
    if (truth->type == ENTITY_CAR) {
        assert_near(shown->car.items.shield_ticks, truth->car.items.shield_ticks,
                    5 + ITEM_SHIELD_TICKS * (truth->car.items.shield_ticks > ITEM_SHIELD_TICKS - 5));
    } else if (truth->type == ENTITY_BOX) {
        assert_near(shown->box.gone_ticks, truth->box.gone_ticks, 1);
    } else if (truth->type == ENTITY_SHORT_CUT) {
        assert_memory_equal(shown->short_cut.knots, truth->short_cut.knots, sizeof truth->short_cut.knots);
    }
}

TEST(an_item_race_plays_back_with_all_that_was_on_the_road_and_stays_small) {
    static WorldState truths[LOOKS];
    Level *level = level_from_seed(7, THEME_DESERT);
    Setup setup = rig_setup(0, BOTS, SKILL_HARD, 2);
    setup.twists.choices[TWIST_ITEMS] = 1;
    Match *match = match_create(level, &setup);
    const World *world = match_world(match);
    Recorder *recorder = recorder_create(world, "race");
    for (int look = 0; look < LOOKS; look++) {
        while (world->state.tick < look * LOOK_TICKS) {
            match_step(match, NULL);
            recorder_add_step(recorder, world);
        }
        truths[look] = world->state;
    }

    char path[PATH_SIZE];
    Error error;
    Arena arena = {0};
    FileBytes file;
    assert_true(file_player_path(FOLDER_DATA, "items.replay", path, &error));
    assert_true(replay_save(path, recorder_replay(recorder), &error));
    assert_true(file_read(path, 1 << 20, &arena, &file, &error));
    assert_between(file.size / 1024.0 / (BOTS * world->state.tick / (60.0 * TICK_HZ)), 1, 20);
    Replay *replay = replay_load(path, &error);
    Playback *playback = playback_create(replay, level, &race_mode);
    for (const WorldState *truth = truths; truth < truths + LOOKS; truth++) {
        const World *shown = playback_show(playback, truth->tick);
        assert_true(items_are_on(&shown->setup));
        for (int i = 0; i < MAX_ENTITIES; i++) {
            check_entity(&shown->state.entities[i], &truth->entities[i]);
        }
    }
    playback_free(playback);
    replay_free(replay);
    arena_free(&arena);
    recorder_free(recorder);
    match_free(match);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_race_plays_back_with_all_that_was_on_the_road_and_stays_small),
    };
    return cmocka_run_group_tests(tests, home_create, home_remove);
}
