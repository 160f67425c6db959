// Hovercraft bots on every kind of road.
#include "level/city/city_level.h"
#include "modes/modes.h"
#include "support/session/rig.h"
#include "support/shapes.h"

static Track track;

// Returns the winner's time.
static int32_t race_cleanly(int bots, Skill skill) {
    Level *level = level_build(&track);
    Setup setup = rig_setup(0, 0, skill, 1);
    match_add_bots_like(&setup, bots, 1, CAR_MODEL_CAB);
    setup.seats[0].car_model = car_class_model(CAR_CLASS_HOVER, 1);
    Match *match = match_create(level, &setup);
    World *world = match_world(match);
    int on_road_ticks = 0;
    while (!world->state.over && world->state.tick < 200 * TICK_HZ) {
        match_step(match, NULL);
        const Car *car = rig_car(world);
        on_road_ticks += fabsf(car->offset_m) < level->road.samples[car->nav_cell].half_width_m;
        for (const Event *event = world->events.items; event < world->events.items + world->events.count;
             event++) {
            assert_between(event->type == EVENT_IMPACT ? event->value : 0, 0, 300);
        }
    }
    assert_between(on_road_ticks / (double)(COUNTDOWN_TICKS + world->state.tick), 0.97, 1);
    Standing rows[MAX_SEATS];
    setup.mode->standings(world, rows);
    for (int i = 0; i < bots; i++) {
        assert_true(rows[i].finished);
        assert_int_equal(rows[i].resets, 0);
    }
    match_free(match);
    level_free(level);
    return rows[0].time_ms;
}

TEST(hovercraft_lap_a_circuit_at_a_pace_that_follows_their_skill) {
    race_mode.generate(&track, 103, THEME_NIGHT);
    int32_t easy_ms = race_cleanly(2, SKILL_EASY);
    int32_t normal_ms = race_cleanly(2, SKILL_NORMAL);
    assert_between(easy_ms / (double)normal_ms, 1.05, 1.3);
    assert_between(normal_ms / (double)race_cleanly(3, SKILL_HARD), 1.05, 1.3);
}

TEST(hovercraft_get_through_streets_and_over_a_pass) {
    city_generate_circuit(&track, 2, THEME_CAMPUS);
    race_cleanly(2, SKILL_HARD);
    shape_pass(&track, 2);
    race_cleanly(2, SKILL_HARD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hovercraft_lap_a_circuit_at_a_pace_that_follows_their_skill),
        cmocka_unit_test(hovercraft_get_through_streets_and_over_a_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
