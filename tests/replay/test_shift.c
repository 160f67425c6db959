// A recorded taxi shift, held against what really happened, and against a sample of the format.
#include "level/city/city_level.h"
#include "modes/modes.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "support/session/rig.h"

#include <string.h>

enum { TICKS = 40 * TICK_HZ, EVERY = 47 };

typedef struct {
    HudValues hud;
    Marker markers[MAX_MARKERS];
    Entity entities[MAX_ENTITIES];
} Truth;

static void assert_same_place(vec3s at, vec3s expected, float slack_m) {
    assert_between(glms_vec3_distance(at, expected), 0, slack_m);
}

// Returns how much traffic was near the cab.
static int assert_shows(const World *world, const Truth *truth) {
    HudValues hud = world->setup.mode->hud(world, 0);
    assert_true(hud.score == truth->hud.score && hud.goal.kind == truth->hud.goal.kind &&
                hud.fare.address == truth->hud.fare.address && hud.fare.tips == truth->hud.fare.tips);
    assert_near(hud.left_ms, truth->hud.left_ms, 2);
    assert_near(hud.fare.left_ms, truth->hud.fare.left_ms, 2);
    assert_near(hud.fare.pay, truth->hud.fare.pay, 1);
    assert_same_place(hud.goal.position, truth->hud.goal.position, 0.1f);
    Marker markers[MAX_MARKERS];
    mode_markers(world, markers);
    for (int i = 0; i < MAX_MARKERS; i++) {
        assert_int_equal(markers[i].kind, truth->markers[i].kind);
        assert_same_place(markers[i].position, truth->markers[i].position, 0.1f);
    }
    int near = 0;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &truth->entities[i];
        if (entity->type == ENTITY_TRAFFIC &&
            glms_vec3_distance(entity->body.position, truth->entities[0].body.position) < 100) {
            assert_int_equal(world->state.entities[i].traffic.kind, entity->traffic.kind);
            assert_same_place(world->state.entities[i].body.position, entity->body.position, 0.6f);
            near++;
        }
    }
    return near;
}

TEST(playback_shows_the_fares_the_meter_and_the_traffic) {
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    Truth *truths = ARENA_ARRAY(&arena, Truth, TICKS / EVERY + 1);
    city_generate(track, 2, THEME_NIGHT);
    Level *level = level_build(track);
    Setup setup = {.mode = &taxi_mode, .laps = 1, .skill = SKILL_HARD, .limit_ticks = TICKS};
    match_add_bots(&setup, 1, 2);
    Match *match = match_create(level, &setup);
    const World *world = match_world(match);
    Recorder *recorder = recorder_create(world, "taxi");
    while (!world->state.over) {
        match_step(match, NULL);
        recorder_add_step(recorder, world);
        if (world->state.tick >= 0 && world->state.tick % EVERY == 0) {
            Truth *truth = &truths[world->state.tick / EVERY];
            truth->hud = taxi_mode.hud(world, 0);
            mode_markers(world, truth->markers);
            memcpy(truth->entities, world->state.entities, sizeof truth->entities);
        }
    }

    Playback *playback = playback_create(recorder_replay(recorder), level, &taxi_mode);
    int near = 0;
    for (int tick = 0; tick < TICKS - EVERY; tick += EVERY) {
        near += assert_shows(playback_show(playback, tick), &truths[tick / EVERY]);
    }
    assert_true(near > 20 && taxi_mode.hud(world, 0).score > 0);
    playback_free(playback);
    recorder_free(recorder);
    match_free(match);
    level_free(level);
    arena_free(&arena);
}

TEST(a_saved_shift_opens) {
    Error error;
    Replay *replay = replay_load(FIXTURES "/taxi-v1.replay", &error);
    assert_non_null(replay);
    assert_string_equal(replay->tallies.names[0], "fares");
    assert_true(replay->standings[0].tallies[0] == 1 && replay->setup.limit_ticks == 30 * TICK_HZ);
    Level *level = level_build(&replay->track);
    Playback *playback = playback_create(replay, level, NULL);
    const World *world = playback_show(playback, 10 * TICK_HZ);
    assert_int_equal(world->setup.mode->hud(world, 0).goal.kind, MARKER_DESTINATION);
    assert_near(world->setup.mode->hud(world, 0).left_ms, 20000, 2);
    playback_free(playback);
    level_free(level);
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(playback_shows_the_fares_the_meter_and_the_traffic),
                                       cmocka_unit_test(a_saved_shift_opens)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
