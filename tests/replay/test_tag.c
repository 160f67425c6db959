// A recorded round of tag, played by a hand that is never still, and held against what really happened.
#include "core/random.h"
#include "level/court/court.h"
#include "modes/modes.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "sim/pod.h"
#include "support/disk.h"
#include "support/session/rig.h"

enum { SEATS = 2, TICKS = 30 * TICK_HZ, LOOKED_AT_EVERY = 3 };

typedef struct {
    Entity pods[SEATS];
    int events[EVENT_TYPE_COUNT];
} Truth;

static void count_events(const World *world, int counts[EVENT_TYPE_COUNT]) {
    for (int i = 0; i < world->events.count; i++) {
        counts[world->events.items[i].type]++;
    }
}

static void fidget(Random *random, Command *command) {
    const int shake = 400;
    command->aim_yaw = (int16_t)(command->aim_yaw + random_below(random, 2 * shake + 1) - shake);
    command->aim_pitch = (int16_t)(random_below(random, 2 * shake + 1) - shake);
    if (random_chance(random, 0.1f)) {
        command->throttle = command_axis(random_below(random, 3) - 1);
        command->strafe = command_axis(random_below(random, 3) - 1);
        command->frequency = random_below(random, FREQUENCY_COUNT);
    }
}

static void assert_shows(const Entity *shown, const Entity *truth) {
    const Pod *pod = &shown->car.pod, *expected = &truth->car.pod;
    assert_between(glms_vec3_distance(shown->body.position, truth->body.position), 0, 0.07);
    assert_between(glms_vec3_distance(pod_aim(shown), pod_aim(truth)), 0, 0.015);
    assert_near(pod->heat, expected->heat, 0.12);
    assert_true(pod->frequency == expected->frequency && pod->health == expected->health &&
                pod->overheated == expected->overheated && pod_is_alive(pod) == pod_is_alive(expected));
}

TEST(playback_shows_pods_and_their_shots_within_the_budget) {
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    Truth *truths = ARENA_ARRAY(&arena, Truth, TICKS + 1);
    court_generate(track, 2, THEME_NIGHT);
    Level *level = level_build(track);
    Setup setup = {.mode = &tag_mode, .laps = 1, .limit_ticks = TICKS};
    match_add_bots(&setup, SEATS, 2);
    World *world = world_create(level, &setup);
    Recorder *recorder = recorder_create(world, "tag");
    Random random = random_stream(2, "hand");
    Command commands[MAX_SEATS] = {{.buttons = BUTTON_FIRE}, {.buttons = BUTTON_FIRE}};
    while (!world->state.over) {
        fidget(&random, &commands[0]);
        fidget(&random, &commands[1]);
        commands[1].buttons |= world->state.tick == TICKS * 3 / 4 ? BUTTON_RESET : 0;
        world_step(world, commands);
        recorder_add_step(recorder, world);
        if (world->state.tick > 0) {
            truths[world->state.tick] = (Truth){{world->state.entities[0], world->state.entities[1]}, {0}};
            count_events(world, truths[world->state.tick].events);
        }
    }

    Error error;
    char path[PATH_SIZE];
    assert_true(file_player_path(FOLDER_DATA, "tag.replay", path, &error) &&
                replay_save(path, recorder_replay(recorder), &error));
    Replay *replay = replay_load(path, &error);
    assert_non_null(replay);
    Playback *playback = playback_create(replay, level, &tag_mode);
    for (int tick = 1; tick <= TICKS; tick++) {
        const World *shown = playback_show(playback, tick);
        int events[EVENT_TYPE_COUNT] = {0};
        count_events(shown, events);
        assert_memory_equal(events, truths[tick].events, sizeof events);
        for (int seat = 0; seat < SEATS && tick % LOOKED_AT_EVERY == 0; seat++) {
            assert_shows(&shown->state.entities[seat], &truths[tick].pods[seat]);
        }
    }
    const World *last = playback_show(playback, TICKS);
    assert_true(last->setup.mode->hud(last, 1).tag.deaths > 0);
    assert_between(disk_read(path, &arena).size / 1024.0 / SEATS / (TICKS / (60.0 * TICK_HZ)), 1, 20);
    playback_free(playback);
    replay_free(replay);
    recorder_free(recorder);
    world_free(world);
    level_free(level);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playback_shows_pods_and_their_shots_within_the_budget)};
    return cmocka_run_group_tests(tests, home_create, home_remove);
}
