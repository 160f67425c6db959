#include "bot/bot.h"
#include "level/city/routes.h"
#include "support/town.h"

static void work_a_shift(uint32_t seed, int cabs, Skill skill, Weather weather) {
    Level *level = town_level(seed);
    Setup setup = town_setup(cabs, skill, 180);
    setup.weather = weather;
    Match *match = match_create(level, &setup);
    const World *world = match_world(match);
    while (!world->state.over) {
        match_step(match, NULL);
    }
    Standing rows[MAX_SEATS];
    setup.mode->standings(world, rows);
    for (int i = 0; i < cabs; i++) {
        assert_in_range(rows[i].tallies[0], 2, 12);
        assert_int_equal(rows[i].resets, 0);
    }
    match_free(match);
    level_free(level);
}

TEST(every_bot_delivers_two_fares_in_three_minutes_with_no_reset) {
    work_a_shift(11, 1, SKILL_HARD, WEATHER_DRY);
    work_a_shift(12, 8, SKILL_EASY, WEATHER_RAIN);
}

TEST(from_any_street_and_facing_any_way_it_stops_at_an_address) {
    Level *level = town_level(6);
    const City *city = level->city;
    Mode deserted = taxi_mode;
    deserted.traffic = false;
    Setup setup = town_setup(1, SKILL_NORMAL, 3600);
    setup.mode = &deserted;
    World *world = world_create(level, &setup);
    world->state.tick = 0;
    for (int trial = 0; trial < 20; trial++) {
        const Street *street = &city->streets[trial * (city->street_count - 1) / 19];
        const StreetPlan *plan = &street_plans[street->kind];
        float by_wall_m = plan->half_width_m + plan->pavement_m - 2.6f;
        vec2s start = street_point(city, street, street->length_m / 2, trial % 2 ? by_wall_m : -by_wall_m);
        town_put_cab(world, 0, start, v2_heading(1.1f * trial), 0);
        BotGoal goal = {.pace = 1,
                        .place = city->addresses[trial * 37 % city->address_count].position,
                        .radius_m = MARKER_RADIUS_M};
        Way way = routes_find(city, routes_locate(city, start), routes_locate(city, v3_xy(goal.place)),
                              v2(0, 0), 0);
        int due_tick = world->state.tick + (int)((10 + way.length_m / 12) * TICK_HZ);
        CabDriver driver = {0};
        const Body *body = &world->state.entities[0].body;
        while (glms_vec3_distance(body->position, goal.place) > goal.radius_m ||
               glms_vec3_norm(body->velocity) > 1) {
            assert_true(world->state.tick < due_tick);
            const Command commands[MAX_SEATS] = {cab_drive(&driver, world, 0, goal, 1)};
            world_step(world, commands);
        }
    }
    assert_int_equal(world->state.entities[0].car.resets, 0);
    world_free(world);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bot_delivers_two_fares_in_three_minutes_with_no_reset),
        cmocka_unit_test(from_any_street_and_facing_any_way_it_stops_at_an_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
