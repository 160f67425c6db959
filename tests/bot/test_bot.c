#include "bot/bot.h"
#include "support/session/rig.h"

typedef struct {
    Level *level;
    Match *match;
    World *world;
    int on_road_ticks[MAX_SEATS];
    int hard_contacts, contacts_with_people;
    Standing rows[MAX_SEATS];
} Race;

static Race race_start(uint32_t seed, int people, int bots, Skill skill) {
    Race race = {.level = level_from_seed(seed, THEME_NIGHT)};
    Setup setup = rig_setup(people, bots, skill, 1);
    race.match = match_create(race.level, &setup);
    race.world = match_world(race.match);
    while (race.world->state.tick < 0) {
        match_step(race.match, NULL);
    }
    return race;
}

static void race_run(Race *race, float seconds) {
    World *world = race->world;
    for (int tick = 0; tick < seconds * TICK_HZ && !world->state.over; tick++) {
        match_step(race->match, NULL);
        for (int seat = 0; seat < world->setup.seat_count; seat++) {
            const Car *car = &world->state.entities[seat].car;
            race->on_road_ticks[seat] +=
                fabsf(car->offset_m) <= race->level->road.samples[car->nav_cell].half_width_m;
        }
        for (int i = 0; i < world->events.count; i++) {
            const Event *event = &world->events.items[i];
            race->hard_contacts += event->type == EVENT_IMPACT && event->value > 300;
            race->contacts_with_people +=
                event->type == EVENT_IMPACT && event->other >= 0 && world->setup.seats[event->other].person;
        }
    }
    world->setup.mode->standings(world, race->rows);
}

static void race_free(Race *race) {
    match_free(race->match);
    level_free(race->level);
}

TEST(hard_bots_race_fast_and_clean) {
    for (uint32_t seed = 101; seed <= 106; seed++) {
        Race race = race_start(seed, 0, 8, SKILL_HARD);
        race_run(&race, 300);
        for (int i = 0; i < 8; i++) {
            assert_true(race.rows[i].finished);
            assert_int_equal(race.rows[i].resets, 0);
            assert_between(race.level->road.length_m * 1000 / race.rows[i].time_ms, 25, 60);
            assert_between(race.on_road_ticks[i] / (double)race.world->state.tick, 0.95, 1);
        }
        race_free(&race);
    }
}

TEST(gaps_follow_skill) {
    int32_t time_ms[SKILL_COUNT];
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        Race race = race_start(7, 0, 1, skill);
        race_run(&race, 300);
        assert_true(race.rows[0].finished);
        time_ms[skill] = race.rows[0].time_ms;
        race_free(&race);
    }
    assert_between(time_ms[SKILL_EASY] / (double)time_ms[SKILL_NORMAL], 1.05, 1.3);
    assert_between(time_ms[SKILL_NORMAL] / (double)time_ms[SKILL_HARD], 1.05, 1.3);
}

TEST(a_person_who_gives_a_bots_commands_drives_exactly_as_it_does) {
    Race race = race_start(7, 0, 1, SKILL_HARD);
    World *person = rig_world(race.level, 1, race.world->setup.seats[0].car_model);
    person->state = race.world->state;
    Arena arena = {0};
    Route route = route_build(race.level, world_car_spec(race.world, 0), SKILL_HARD, WEATHER_DRY, &arena);
    Bot bot = bot_create(race.world, 0, &route);
    for (int tick = 0; tick < 20 * TICK_HZ; tick++) {
        rig_hold(person, bot_drive(&bot, person), TICK_S);
    }
    race_run(&race, 20);
    assert_int_equal(world_hash(person), world_hash(race.world));
    arena_free(&arena);
    world_free(person);
    race_free(&race);
}

TEST(bots_started_upside_down_backwards_or_facing_a_wall_finish) {
    Race race = race_start(4, 0, 4, SKILL_NORMAL);
    Entity *cars = race.world->state.entities;
    Axes grid = race.level->road.samples[0].axes;
    cars[0].body.orientation = orientation_facing(grid.forward, v3(0, 0, -1));
    cars[0].body.position.z += 0.6f;
    cars[1].body.orientation = orientation_facing(glms_vec3_negate(grid.forward), grid.up);
    cars[2].body.orientation = orientation_facing(grid.left, grid.up);

    const Barrier *rail = &race.level->barriers[0];
    vec3s along = glms_vec3_sub(rail->points[rail->count / 2], rail->points[rail->count / 2 - 1]);
    vec3s outwards = glms_vec3_normalize(glms_vec3_cross(v3(0, 0, rail->side == SIDE_LEFT ? 1 : -1), along));
    cars[3].body.position = v3_along(v3_along(rail->points[rail->count / 2], outwards, -2.5f), grid.up, 0.8f);
    cars[3].body.orientation = orientation_facing(outwards, grid.up);

    race_run(&race, 400);
    for (int i = 0; i < 4; i++) {
        assert_true(race.rows[i].finished);
        assert_between(race.rows[i].resets, 0, 2);
    }
    race_free(&race);
}

TEST(a_car_reset_at_any_point_of_a_lap_makes_progress) {
    Race race = race_start(8, 1, 0, SKILL_HARD);
    const Command reset[MAX_SEATS] = {{.buttons = BUTTON_RESET}};
    int resets = 0;
    while (!race.world->state.over) {
        float from_m = rig_car(race.world)->distance_m;
        match_set_autopilot(race.match, 0, false);
        match_step(race.match, reset);
        match_set_autopilot(race.match, 0, true);
        race_run(&race, 3);
        assert_int_equal(rig_car(race.world)->resets, ++resets);
        assert_between(road_gap_m(&race.level->road, from_m, rig_car(race.world)->distance_m),
                       race.world->state.over ? 0 : 10, 60);
    }
    assert_true(race.rows[0].finished);
    race_free(&race);
}

TEST(bots_drive_round_cars_parked_on_their_line) {
    Race race = race_start(9, 5, 3, SKILL_HARD);
    const Road *road = &race.level->road;
    for (int seat = 0; seat < 5; seat++) {
        int sample = (seat + 1) * road->count / 7;
        rig_launch_on_road(race.world, seat, sample * road->spacing_m, race.level->line_offsets_m[sample], 0);
    }
    race_run(&race, 160);
    assert_int_equal(race.hard_contacts, 0);
    assert_int_equal(race.contacts_with_people, 0);
    for (int i = 0; i < 3; i++) {
        assert_true(race.rows[i].finished);
        assert_int_equal(race.rows[i].resets, 0);
    }
    race_free(&race);
}

TEST(a_faster_bot_overtakes_a_slower_one) {
    Race race = race_start(10, 0, 2, SKILL_HARD);
    Arena arena = {0};
    const Route routes[] = {
        route_build(race.level, world_car_spec(race.world, 0), SKILL_EASY, WEATHER_DRY, &arena),
        route_build(race.level, world_car_spec(race.world, 1), SKILL_HARD, WEATHER_DRY, &arena)};
    rig_launch_on_road(race.world, 1, -100, 0, 0);
    Bot bots[] = {bot_create(race.world, 0, &routes[0]), bot_create(race.world, 1, &routes[1])};
    for (int tick = 0; tick < 55 * TICK_HZ; tick++) {
        Command commands[MAX_SEATS] = {bot_drive(&bots[0], race.world), bot_drive(&bots[1], race.world)};
        world_step(race.world, commands);
    }
    assert_int_equal(race.world->setup.mode->hud(race.world, 1).place, 1);
    arena_free(&arena);
    race_free(&race);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_bots_race_fast_and_clean),
        cmocka_unit_test(gaps_follow_skill),
        cmocka_unit_test(a_person_who_gives_a_bots_commands_drives_exactly_as_it_does),
        cmocka_unit_test(bots_started_upside_down_backwards_or_facing_a_wall_finish),
        cmocka_unit_test(a_car_reset_at_any_point_of_a_lap_makes_progress),
        cmocka_unit_test(bots_drive_round_cars_parked_on_their_line),
        cmocka_unit_test(a_faster_bot_overtakes_a_slower_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
