// Records rounds, saves them, and holds their playback against what really happened.
#include "replay/recorder.h"

#include "modes/modes.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "replay/reel.h"
#include "support/home.h"
#include "support/session/rig.h"

#include <string.h>

enum { SEATS = 2, WATCHED = SEATS + 1, MOST_TICKS = 400 * TICK_HZ, STRUCK = MAX_SEATS, UNTOUCHED };

typedef struct {
    Entity entities[WATCHED]; // the cars, then the obstacle that is struck
    HudValues hud;
    int impacts, laps;
} Truth;

typedef struct {
    Arena arena;
    Level *level;
    Truth *truths;  // from the first tick
    Replay *replay; // as read from its file
    size_t file_size;
    Ghost *early_ghost; // cut as the first lap ended
} Round;

static int entity_of(int watched) {
    return watched < SEATS ? watched : STRUCK;
}

static const Truth *truth_at(const Round *round, int tick) {
    return &round->truths[tick + COUNTDOWN_TICKS];
}

static Level *level_with_obstacles(void) {
    Level *bare = level_from_seed(5, THEME_ALPINE);
    Track *track = &bare->track;
    Pose start = bare->grid[1];
    track->obstacles[0] =
        (Obstacle){OBSTACLE_BARREL, v3_along(start.position, axes_of(start.orientation).forward, 4)};
    RoadSample far = road_at(&bare->road, bare->road.length_m / 2);
    track->obstacles[1] =
        (Obstacle){OBSTACLE_TYRES, v3_along(far.centre, far.axes.left, far.half_width_m + 20)};
    track->obstacle_count = 2;
    Level *level = level_build(track);
    level_free(bare);
    return level;
}

// The person in seat 0 drives into the scenery and resets, and then a bot takes over.
static void drive(Round *round, Match *match, Recorder *recorder) {
    const World *world = match_world(match);
    while (!world->state.over && world->state.tick < MOST_TICKS - COUNTDOWN_TICKS - 1) {
        int tick = world->state.tick;
        Command commands[MAX_SEATS] = {rig_command(tick > 5 * TICK_HZ ? 0.4f : 0, 1, 0)};
        commands[0].buttons |= tick == 10 * TICK_HZ ? BUTTON_RESET : 0;
        match_set_autopilot(match, 0, tick > 10 * TICK_HZ);
        match_step(match, commands);
        recorder_add_step(recorder, world);
        Truth *truth = &round->truths[tick + 1 + COUNTDOWN_TICKS];
        *truth = (Truth){.hud = world->setup.mode->hud(world, 0),
                         .impacts = rig_count_events(world, 0, EVENT_IMPACT),
                         .laps = rig_count_events(world, 0, EVENT_LAP)};
        for (int i = 0; i < WATCHED; i++) {
            truth->entities[i] = world->state.entities[entity_of(i)];
        }
        if (truth->laps > 0 && !round->early_ghost) {
            round->early_ghost = ghost_of_best_lap(recorder_replay(recorder), 0);
        }
    }
}

static int record_round(void **state) {
    Arena arena = {0};
    Round *round = *state = ARENA_NEW(&arena, Round);
    round->arena = arena;
    round->truths = ARENA_ARRAY(&round->arena, Truth, MOST_TICKS);
    round->level = level_with_obstacles();
    Setup setup = rig_setup(1, SEATS - 1, SKILL_HARD, 2);
    Match *match = match_create(round->level, &setup);
    Recorder *recorder = recorder_create(match_world(match), "race");
    drive(round, match, recorder);
    match_step(match, (Command[MAX_SEATS]){0});
    recorder_add_step(recorder, match_world(match));

    char path[PATH_SIZE];
    Error error;
    FileBytes file = {0};
    bool saved = home_create(state) == 0 && file_player_path(FOLDER_DATA, "a.replay", path, &error) &&
                 replay_save(path, recorder_replay(recorder), &error) &&
                 file_read(path, 1 << 20, &round->arena, &file, &error);
    round->file_size = file.size;
    round->replay = saved ? replay_load(path, &error) : NULL;
    recorder_free(recorder);
    match_free(match);
    return round->replay ? 0 : -1;
}

static int forget_round(void **state) {
    Round *round = *state;
    ghost_free(round->early_ghost);
    replay_free(round->replay);
    level_free(round->level);
    arena_free(&round->arena);
    return home_remove(state);
}

static void check_hud(HudValues shown, HudValues truth) {
    assert_int_equal(shown.place, truth.place);
    assert_int_equal(shown.lap, truth.lap);
    assert_int_equal(shown.warning, truth.warning);
    assert_int_equal(shown.best_lap_ms, truth.best_lap_ms);
    assert_int_equal(shown.finished, truth.finished);
    assert_near(shown.lap_ms, truth.lap_ms, 2);
    assert_near(shown.race_ms, truth.race_ms, 2);
}

TEST(every_tick_plays_back_as_it_happened_even_backwards) {
    const Round *round = *state;
    const ReplayLabel *label = &round->replay->label;
    Playback *playback = playback_create(round->replay, round->level, &race_mode);
    float worst_m = 0, rpm_error = 0, slip_error = 0;
    int impacts = 0;
    for (int tick = label->last_tick; tick > label->first_tick; tick--) {
        const World *world = playback_show(playback, tick);
        const Truth *truth = truth_at(round, tick);
        for (int i = 0; i < WATCHED; i++) {
            const Body *body = &world->state.entities[entity_of(i)].body;
            const Body *true_body = &truth->entities[i].body;
            float error_m = glms_vec3_distance(body->position, true_body->position);
            worst_m = i < SEATS ? fmaxf(worst_m, error_m) : worst_m;
            assert_between(error_m, 0, 0.055);
            assert_near(fabsf(glms_quat_dot(body->orientation, true_body->orientation)), 1,
                        i < SEATS ? 2e-4 : 0.01);
        }
        const Car *car = &world->state.entities[0].car, *true_car = &truth->entities[0].car;
        assert_int_equal(car->resets, true_car->resets);
        assert_near(road_gap_m(&round->level->road, car->distance_m, true_car->distance_m), 0, 2);
        rpm_error += fabsf(car->rpm - true_car->rpm);
        slip_error += fabsf(car->wheels[WHEEL_REAR_LEFT].slip - true_car->wheels[WHEEL_REAR_LEFT].slip);
        check_hud(world->setup.mode->hud(world, 0), truth->hud);
        assert_int_equal(rig_count_events(world, 0, EVENT_IMPACT), truth->impacts);
        assert_int_equal(rig_count_events(world, 0, EVENT_LAP), truth->laps);
        impacts += truth->impacts;
    }
    print_message("A car is at worst %.1f mm out.\n", 1000 * worst_m);
    assert_between(worst_m, 0, 0.025);
    assert_between(rpm_error / label->last_tick, 0, 40);
    assert_between(slip_error / label->last_tick, 0, 0.03);
    assert_true(impacts > 0 && truth_at(round, label->last_tick)->entities[0].car.resets > 0);
    playback_free(playback);
}

TEST(it_ends_with_the_round_and_is_small) {
    const Round *round = *state;
    const Replay *replay = round->replay;
    assert_near(replay->clock_ms, replay->label.last_tick * 1000.0 / TICK_HZ, 1);
    assert_true(replay_standing(replay, 0)->finished);
    assert_between(round->file_size / 1024.0 / SEATS / (replay->clock_ms / 60000.0), 0, 10);
    assert_int_equal(track_fingerprint(&replay->track), track_fingerprint(&round->level->track));
}

TEST(an_obstacle_costs_nothing_at_rest) {
    const Round *round = *state;
    const Reel *reels = round->replay->reels->of[layout_find(ROLE_ENTITY, ENTITY_OBSTACLE)];
    assert_int_equal(reels[UNTOUCHED].count, 1);
    const Reel *struck = &reels[STRUCK];
    assert_true(struck->count > 2 && reel_key(struck, 1)[KEY_TICK] > 0);
    assert_true(reel_key(struck, struck->count - 1)[KEY_TICK] < round->replay->label.last_tick);
}

TEST(obstacles_that_never_rest_are_kept_more_coarsely) {
    enum { TUMBLING = 8, TICKS = 60 * TICK_HZ };
    const Round *round = *state;
    World *world = rig_world(round->level, 1, 0);
    Recorder *recorder = recorder_create(world, "race");
    for (int tick = 0; tick < TICKS; tick++) {
        world->state.tick++;
        for (int i = 0; i < TUMBLING; i++) {
            world->state.entities[STRUCK + i] = (Entity){.type = ENTITY_OBSTACLE,
                                                         .body.position = v3(i, 0, tick % 7 * 0.2f),
                                                         .obstacle.moving_ticks = 1};
        }
        recorder_add(recorder, world, &world->state);
    }
    const Reel *reels = recorder_replay(recorder)->reels->of[layout_find(ROLE_ENTITY, ENTITY_OBSTACLE)];
    assert_between(reels[STRUCK].count, 2 * 60, 4 * 60);
    recorder_free(recorder);
    world_free(world);
}

TEST(a_ghost_drives_its_lap_from_the_lap_s_own_start) {
    const Round *round = *state;
    const Standing *standing = replay_standing(round->replay, 0);
    assert_int_equal(ghost_time_ms(round->early_ghost), standing->lap_ms[0]);
    Ghost *ghost = ghost_of_best_lap(round->replay, 0);
    assert_int_equal(ghost_time_ms(ghost), standing->lap_ms[1]);
    double start_s = standing->lap_ms[0] / 1000.0;
    for (int tick = (int)ceil(start_s * TICK_HZ); tick < standing->time_ms * TICK_HZ / 1000; tick++) {
        vec3s between = glms_vec3_center(truth_at(round, tick)->entities[0].body.position,
                                         truth_at(round, tick + 1)->entities[0].body.position);
        Entity car = ghost_car(ghost, (tick + 0.5) / TICK_HZ - start_s);
        assert_between(glms_vec3_distance(car.body.position, between), 0, 0.025);
    }
    assert_true(ghost_runs_on(ghost, &round->level->track));
    Replay *edited = replay_copy(round->replay);
    edited->track.points[3].width_m += 1;
    assert_false(ghost_runs_on(ghost, &edited->track));
    replay_free(edited);
    ghost_free(ghost);
}

TEST(things_come_and_go_and_missed_ticks_are_bridged) {
    const Round *round = *state;
    World *world = rig_world(round->level, 1, 0);
    Recorder *recorder = recorder_create(world, "race");
    int first = world->state.tick;
    Entity *visitor = &world->state.entities[MAX_ENTITIES - 1];
    for (int ticks = 10; ticks <= 100; ticks += 10) {
        world->state.tick = first + ticks;
        *visitor = (Entity){.type = ticks >= 20 && ticks < 70 ? ENTITY_OBSTACLE : ENTITY_NONE,
                            .body = {.position = v3(ticks, 0, 0), .velocity = v3(TICK_HZ, 0, 0)}};
        recorder_add(recorder, world, &world->state);
    }
    Playback *playback = playback_create(recorder_replay(recorder), round->level, NULL);
    for (int ticks = 0; ticks <= 100; ticks++) {
        const Entity *shown = &playback_show(playback, first + ticks)->state.entities[MAX_ENTITIES - 1];
        bool there = ticks >= 20 && ticks < 70;
        assert_int_equal(shown->type, there ? ENTITY_OBSTACLE : ENTITY_NONE);
        assert_near(shown->body.position.x, there ? min_int(ticks, 60) : 0, 0.01);
    }
    assert_null(ghost_of_best_lap(recorder_replay(recorder), 0));
    playback_free(playback);
    recorder_free(recorder);
    world_free(world);
}

TEST(a_late_joiner_s_replay_starts_where_the_round_has_got_to) {
    const Round *round = *state;
    World *world = rig_world(round->level, 1, 0);
    Recorder *recorder = recorder_create(world, "race");
    world->state.tick = 1000;
    recorder_add(recorder, world, &world->state);
    assert_int_equal(recorder_replay(recorder)->label.first_tick, 1000);
    assert_int_equal(reel_key(&recorder_replay(recorder)->reels->of[LAYOUT_CAR][0], 0)[KEY_TICK], 1000);
    recorder_free(recorder);
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_plays_back_as_it_happened_even_backwards),
        cmocka_unit_test(it_ends_with_the_round_and_is_small),
        cmocka_unit_test(an_obstacle_costs_nothing_at_rest),
        cmocka_unit_test(obstacles_that_never_rest_are_kept_more_coarsely),
        cmocka_unit_test(a_ghost_drives_its_lap_from_the_lap_s_own_start),
        cmocka_unit_test(things_come_and_go_and_missed_ticks_are_bridged),
        cmocka_unit_test(a_late_joiner_s_replay_starts_where_the_round_has_got_to),
    };
    return cmocka_run_group_tests(tests, record_round, forget_round);
}
