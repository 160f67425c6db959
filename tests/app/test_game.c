#include "app/game.h"

#include "app/driving.h"
#include "core/random.h"
#include "support/hands.h"
#include "support/render/canvas.h"
#include "support/session/rig.h"

enum { LIMIT_TICKS = 4 * TICK_HZ, SEATS = 4 };

typedef struct {
    Canvas *canvas;
    Input *input;
    Telemetry telemetry;
    Game *game;
} Bench;

static const Command flat_out = {.throttle = COMMAND_AXIS_MAX};

static int load(void **state) {
    static Bench bench;
    static Track track;
    track_generate(&track, 1, THEME_NIGHT);
    bench.canvas = canvas_open(64, 64);
    bench.input = input_create(bench.canvas->window);
    GameDesc desc = {.track = &track,
                     .setup = rig_setup(1, SEATS - 1, SKILL_NORMAL, 3),
                     .halt_when_over = true,
                     .telemetry = &bench.telemetry};
    desc.setup.limit_ticks = LIMIT_TICKS;
    bench.game = game_load(&desc, bench.canvas->renderer);
    game_wait(bench.game);
    *state = &bench;
    return 0;
}

static int unload(void **state) {
    Bench *bench = *state;
    game_free(bench->game);
    input_free(bench->input);
    canvas_close(bench->canvas);
    return 0;
}

static Game *fresh_game(void **state) {
    Game *game = ((Bench *)*state)->game;
    game_restart(game);
    return game;
}

// The picture's clock must follow the real one at every frame.
static uint64_t hash_after_race(Game *game, double frame_s, float jitter) {
    Random random = random_stream(1, "frames");
    double clock_s = game_time_s(game);
    while (!game_world(game)->state.over) {
        assert_near(game_time_s(game), clock_s, 1e-4);
        double elapsed_s = frame_s * random_range(&random, 1 - jitter, 1 + jitter);
        game_advance(game, elapsed_s, flat_out);
        clock_s += elapsed_s;
    }
    assert_int_equal(game_world(game)->state.tick, LIMIT_TICKS);
    return world_hash(game_world(game));
}

TEST(every_frame_rate_gives_the_same_race) {
    uint64_t expected = hash_after_race(fresh_game(state), 1.0 / 60, 0);
    const int rates_hz[] = {1, 30, 144, 240};
    for (int i = 0; i < COUNT_OF(rates_hz); i++) {
        assert_int_equal(hash_after_race(fresh_game(state), 1.0 / rates_hz[i], 0), expected);
    }
    assert_int_equal(hash_after_race(fresh_game(state), 1.0 / 50, 0.95f), expected);
}

TEST(the_picture_moves_evenly_between_ticks) {
    Game *game = fresh_game(state);
    game_advance(game, 6, flat_out);
    for (int frame = 0; frame < 100; frame++) {
        Body before = game_shown(game)->entities[0].body;
        game_advance(game, 1.0 / 144, flat_out);
        float speed_mps =
            glms_vec3_distance(before.position, game_shown(game)->entities[0].body.position) * 144;
        assert_near(speed_mps / glms_vec3_norm(before.velocity), 1, 0.05);
    }
}

TEST(a_slow_frame_loses_no_event_and_no_telemetry) {
    Bench *bench = *state;
    Game *game = fresh_game(state);
    bench->telemetry.file = tmpfile();
    assert_non_null(bench->telemetry.file);
    game_advance(game, 9, flat_out);

    int count = 3;
    for (Event event; game_next_event(game, &event);) {
        if (event.type == EVENT_COUNTDOWN) {
            assert_int_equal(event.value, count--);
        }
    }
    assert_int_equal(count, -1);

    assert(bench->telemetry.file);
    assert_int_equal(fseek(bench->telemetry.file, 0, SEEK_SET), 0);
    int rows = 0;
    for (char line[256]; fgets(line, sizeof line, bench->telemetry.file); rows++) {
        assert_int_equal(strtol(line, NULL, 10), rows / SEATS);
    }
    assert_int_equal(rows, (LIMIT_TICKS + 1) * SEATS);
    Error error;
    assert_true(telemetry_close(&bench->telemetry, &error));
}

TEST(a_paused_game_stands_still) {
    Game *game = fresh_game(state);
    game_set_paused(game, true);
    assert_int_equal(game_advance(game, 5, flat_out), 0);
    game_set_paused(game, false);
    assert_int_equal(game_advance(game, 1, flat_out), TICK_HZ);
}

static void tap(Input *input, SDL_Scancode key) {
    hands_tap(key);
    InputEvent event;
    assert_true(input_next(input, &event));
    assert_false(input_next(input, &event));
}

TEST(a_tap_in_a_slow_frame_counts_but_is_not_held) {
    Input *input = ((Bench *)*state)->input;
    Game *game = fresh_game(state);
    game_advance(game, 5, (Command){0});
    const Car *car = &game_world(game)->state.entities[0].car;
    tap(input, SDL_SCANCODE_R);
    tap(input, SDL_SCANCODE_LEFT);
    driving_advance(game, input, 1);
    assert_int_equal(car->resets, 1);
    assert_near(car->steer, 0, 0.01);
}

TEST(a_tap_between_two_ticks_counts) {
    Input *input = ((Bench *)*state)->input;
    Game *game = fresh_game(state);
    game_advance(game, 5.001, (Command){0});
    tap(input, SDL_SCANCODE_R);
    for (int frame = 0; frame < 20; frame++) {
        driving_advance(game, input, 0.001);
    }
    assert_int_equal(game_world(game)->state.entities[0].car.resets, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_gives_the_same_race),
        cmocka_unit_test(the_picture_moves_evenly_between_ticks),
        cmocka_unit_test(a_slow_frame_loses_no_event_and_no_telemetry),
        cmocka_unit_test(a_paused_game_stands_still),
        cmocka_unit_test(a_tap_in_a_slow_frame_counts_but_is_not_held),
        cmocka_unit_test(a_tap_between_two_ticks_counts),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
