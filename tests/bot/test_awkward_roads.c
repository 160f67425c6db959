#include "level/nav.h"
#include "sim/car.h"
#include "support/session/rig.h"
#include "support/shapes.h"

static Track track;

// Everybody must finish without a reset. Returns for how many ticks obstacles moved.
static int race(int bots, Skill skill) {
    Level *level = level_build(&track);
    Setup setup = rig_setup(0, bots, skill, 1);
    Match *match = match_create(level, &setup);
    World *world = match_world(match);
    int knocks = 0;
    while (!world->state.over && world->state.tick < 150 * TICK_HZ) {
        match_step(match, NULL);
        for (int i = 0; i < track.obstacle_count; i++) {
            knocks += world->state.entities[MAX_SEATS + i].obstacle.moving_ticks > 0;
        }
    }
    Standing rows[MAX_SEATS];
    world->setup.mode->standings(world, rows);
    for (int i = 0; i < bots; i++) {
        assert_true(rows[i].finished);
        assert_int_equal(rows[i].resets, 0);
    }
    if (!level->road.closed && bots > 1) {
        const Entity *winner = &world->state.entities[rows[0].seat];
        assert_between(winner->car.distance_m, road_finish_m(&level->road), level->road.length_m - 4);
    }
    match_free(match);
    level_free(level);
    return knocks;
}

TEST(bots_of_every_skill_get_over_mountain_passes) {
    for (uint32_t seed = 1; seed <= SKILL_COUNT; seed++) {
        shape_pass(&track, seed);
        race(8, seed % SKILL_COUNT);
    }
}

TEST(bots_lap_a_kart_track_and_a_figure_of_eight) {
    shape_paperclip(&track, 75, 5, 6, THEME_CAMPUS);
    race(8, SKILL_HARD);
    shape_eight(&track, 40, 6.2f, 8, THEME_NIGHT);
    race(8, SKILL_NORMAL);
}

static void straight_road(void) {
    Pen pen = pen_start(&track, 12, THEME_DESERT);
    pen_straight(&pen, 700, 0);
}

TEST(a_bot_steers_round_tyres_and_pushes_through_a_row_of_barrels) {
    straight_road();
    for (int i = 0; i < 6; i++) {
        int gap = i / 3;
        track.obstacles[track.obstacle_count++] =
            (Obstacle){OBSTACLE_TYRES, v3(300 + 120 * gap, (i % 3 - 1) * 1.5f, 0)};
    }
    assert_int_equal(race(1, SKILL_HARD), 0);
    straight_road();
    for (int i = 0; i < 19; i++) {
        track.obstacles[track.obstacle_count++] = (Obstacle){OBSTACLE_BARREL, v3(300, i - 9, 0)};
    }
    assert_true(race(1, SKILL_HARD) > 0);
}

TEST(bots_park_before_the_end_of_an_open_road) {
    straight_road();
    Level *level = level_build(&track);
    Setup setup = rig_setup(1, 4, SKILL_HARD, 1);
    Match *match = match_create(level, &setup);
    World *world = match_world(match);
    const Command commands[MAX_SEATS] = {{0}};
    while (world->state.tick < 40 * TICK_HZ) {
        match_step(match, commands);
    }
    for (const Entity *bot = &world->state.entities[1]; bot <= &world->state.entities[4]; bot++) {
        assert_between(bot->car.distance_m, road_finish_m(&level->road), level->road.length_m - 4);
        assert_near(glms_vec3_norm(bot->body.velocity), 0, 0.3);
        assert_int_equal(bot->car.resets, 0);
    }
    match_free(match);
    level_free(level);
}

TEST(a_car_that_falls_from_a_bridge_is_put_back_on_it) {
    shape_eight(&track, 50, 6.5f, 12, THEME_NIGHT);
    World *world = rig_world(level_build(&track), 1, 0);
    float bridge_m = world->level->road.length_m / 2;
    car_place(world, 0, bridge_m);
    rig_body(world)->position.z -= 6.5f;
    assert_int_equal(rig_drive(world, (Command){0}, 1, EVENT_RESET), 1);
    assert_near(rig_car(world)->distance_m, bridge_m, 2);
    assert_between(rig_body(world)->position.z, 6.5, 7.5);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_of_every_skill_get_over_mountain_passes),
        cmocka_unit_test(bots_lap_a_kart_track_and_a_figure_of_eight),
        cmocka_unit_test(a_bot_steers_round_tyres_and_pushes_through_a_row_of_barrels),
        cmocka_unit_test(bots_park_before_the_end_of_an_open_road),
        cmocka_unit_test(a_car_that_falls_from_a_bridge_is_put_back_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
